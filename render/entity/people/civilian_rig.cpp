#include "render/entity/people/civilian_rig.h"

#include "render/entity/people/clip_items.h"
#include "render/entity/people/farm_worker_props.h"
#include "render/entity/people/household_props.h"
#include "render/entity/people/town_props.h"
#include "soi/ambient/town_figures.h"

namespace soi::render {

NationLooks looks_of(const NationCivilianRig& rig) {
  // The pipeline works out every combination of these, among them the five field archetypes: hat
  // with either tool, hat and sheaf, sheaf alone, and hat over the face.
  NationLooks looks{rig.man, rig.woman, rig.builder, household_props(), clip_items()};
  looks.equipment.insert(
      looks.equipment.end(),
      {straw_hat(), straw_hat_over_face(), rig.tending_tool, rig.reaping_tool, wheat_sheaf()});
  for (const Equipment& equipment : town_equipment()) looks.equipment.push_back(equipment);
  return looks;
}

void register_clips_and_props(const NationLooks& looks, const CreaturePipeline& pipeline,
                              ambient::Catalog& catalog) {
  for (const ambient::PropInfo& prop : ambient::town_props()) {
    if (!catalog.find_prop(prop.name)) catalog.add_prop(prop);
  }
  for (const Equipment& equipment : looks.equipment) {
    if (catalog.find_prop(equipment.prop)) continue;
    catalog.add_prop({.name = std::string(equipment.prop),
                      .gait = equipment.grip == Grip::Bowl    ? "carry_bowl"
                              : equipment.grip == Grip::Sheaf ? "carry_sheaf"
                                                              : "",
                      .worn = equipment.socket == Socket::Head});
  }
  for (const ambient::ClipInfo& clip : pipeline.clips()) {
    if (!catalog.find_clip(clip.name)) catalog.add_clip(clip);
  }
}

ambient::NationId register_nation_civilian_rig(const NationCivilianRig& rig,
                                               CreaturePipeline& pipeline,
                                               ambient::Catalog& catalog) {
  const NationLooks looks = looks_of(rig);
  register_clips_and_props(looks, pipeline, catalog);
  const ambient::NationId nation = catalog.add(ambient::Nation{rig.nation, pipeline.rig()});
  pipeline.register_nation(nation, looks);
  pipeline.follow(catalog);
  return nation;
}

}  // namespace soi::render
