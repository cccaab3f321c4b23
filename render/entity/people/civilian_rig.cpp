#include "render/entity/people/civilian_rig.h"

namespace soi::render {

NationCivilianRig roman_civilian_rig() {
  return {.nation = "roman_republic"};
}

NationCivilianRig carthage_civilian_rig() {
  return {.nation = "carthage"};
}

ambient::NationId register_nation_civilian_rig(const NationCivilianRig& rig,
                                               CreaturePipeline& pipeline,
                                               ambient::Catalog& catalog) {
  const ambient::NationId nation = catalog.add(ambient::Nation{rig.nation, pipeline.rig()});
  pipeline.register_nation(nation, {rig.man, rig.woman, rig.builder, {}});
  return nation;
}

}  // namespace soi::render
