#pragma once

#include <string>

#include "render/creature/creature_pipeline.h"
#include "render/creature/looks.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// A nation's people, stated once. Its residents, field workers and builders all derive from it.
struct NationCivilianRig {
  std::string nation{};  ///< Its name in the catalog, in maps and in tuning files.
  BodyLook man{};
  BodyLook woman{};
  BodyLook builder{};
  Equipment tending_tool{};  ///< The civilian's.
  Equipment reaping_tool{};  ///< The builder's.
};

/// Nation "roman_republic": belted tunics, and long stolas.
[[nodiscard]] NationCivilianRig roman_civilian_rig();

/// Nation "carthage": long robes, caps and kerchiefs.
[[nodiscard]] NationCivilianRig carthage_civilian_rig();

/// Its people, with the shared field and household props hung on them.
[[nodiscard]] NationLooks looks_of(const NationCivilianRig& rig);

/// Adds those of the baked clips and of the modelled props that the catalog lacks.
void register_clips_and_props(const NationLooks& looks, const CreaturePipeline& pipeline,
                              ambient::Catalog& catalog);

/// Adds the nation to the catalog with the baked clips and the modelled props, and gives the
/// pipeline its people.
ambient::NationId register_nation_civilian_rig(const NationCivilianRig& rig,
                                               CreaturePipeline& pipeline,
                                               ambient::Catalog& catalog);

}  // namespace soi::render
