#include "render/entity/people/civilian_rig.h"

#include "render/entity/people/farm_worker_props.h"
#include "render/entity/people/household_props.h"

namespace soi::render {

ambient::NationId register_nation_civilian_rig(const NationCivilianRig& rig,
                                               CreaturePipeline& pipeline,
                                               ambient::Catalog& catalog) {
  // The pipeline works out every combination of these, among them the five field archetypes: hat
  // with either tool, hat and sheaf, sheaf alone, and hat over the face.
  const NationLooks looks{
      rig.man,
      rig.woman,
      rig.builder,
      {straw_hat(), straw_hat_over_face(), scrubbing_brush(), water_pail(), twig_broom(),
       rig.tending_tool, rig.reaping_tool, wheat_sheaf(), soup_bowl()}};
  const ambient::NationId nation = catalog.add(ambient::Nation{rig.nation, pipeline.rig()});
  pipeline.register_nation(nation, looks);
  return nation;
}

}  // namespace soi::render
