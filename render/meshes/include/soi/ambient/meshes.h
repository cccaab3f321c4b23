#pragma once

// The built-in people, animals, buildings and things as plain data, for any graphics API. Link
// SoiAmbient::meshes. All of it is in the library's own space; model.h describes a Model.
//
// Each call builds its model afresh, so keep what you get.

#include <memory>
#include <string_view>

#include "soi/ambient/model.h"
#include "soi/ambient/output.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient {

/// The Arena's: "roman_republic" and "carthage", each with a house and a field, and the figures
/// below. add_town_life() adds the town's places to it.
[[nodiscard]] Catalog standard_catalog();
[[nodiscard]] Tuning standard_tuning();

/// For a catalog of your own whose people are drawn with the built-in meshes. It adds their clips
/// and props, and the animals, each with its Rig::model. Every nation without a Rig::model gets the
/// civilian's timings, so that no foot skates. Call it after adding nations and before any pack.
void use_standard_figures(Catalog& catalog);

/// The person that `actor` asks for, by its nation, seed, role, scale and outfit, with a ModelRig.
/// Its clips are named as in the catalog and posed for that outfit. What comes with one clip, such
/// as a rope, is there if it is `actor.clip`. Null if the actor is an animal or has a Rig::model:
/// see rig_of() in rigs.h. The levels go from about 80 pixels tall and up to a speck in a crowd.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> civilian_model(
    const Catalog& catalog, const ActorRequest& actor);

/// The building that fits a style's anchors, in its local units, with the tints and clutter of
/// `id`. It is the style's own Model if it has one, and a plain block if it is not a built-in
/// style. Null if the catalog lacks the style or its nation.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> building_model(
    const Catalog& catalog, HomeStyleId style, EntityId id);

/// What that building's transform should be scaled by, along its own axes, to suit the people.
[[nodiscard]] glm::vec3 building_scale(const HomeStyle& style);

/// A nation's level farm with its crop, grown from 0 to 1. Null if the catalog lacks the nation.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> farm_model(
    const Catalog& catalog, NationId nation, EntityId id, float growth);

/// A leaf, a cloth or a line, to be multiplied by Prop::color and placed by panel_transform().
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> panel_model(PropKind kind);
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] glm::mat4x3 panel_transform(const Prop& prop);

/// The wares of a Pile::kind, about their foot, at size 1 and yaw 0.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> pile_model(
    std::string_view kind);

/// All its sheaves, in its colour, turned and sloped, about its position.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::shared_ptr<const Model> stook_model(const Stook& stook);

}  // namespace soi::ambient
