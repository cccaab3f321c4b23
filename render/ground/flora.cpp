#include "render/ground/flora.h"

#include "render/ground/plant_meshes.h"

namespace soi::render {
namespace {

// In pixels for one world unit.
constexpr float kClosePixels = 72.0F;
constexpr float kNearPixels = 30.0F;
constexpr float kMiddlePixels = 9.0F;
constexpr float kFirstCoverPixels = 14.0F;
constexpr float kFullCoverPixels = 38.0F;
constexpr float kFewestTreePixels = 1.9F;
/// In world units. Both limits fall short of where the tiles that hold no trees begin.
constexpr float kFurthestTree = 660.0F;
/// A shrub or boulder shrinks away at this height on screen.
constexpr float kSmallestPixels = 2.6F;

MeshHandle lazy_plant(Mesh (*build)(PlantDetail), PlantDetail detail, MeshHandle shadow = nullptr) {
  return std::make_shared<const MeshSource>([=] { return build(detail); }, MeshTraits{},
                                            std::move(shadow));
}

MeshHandle lazy_cover(Mesh (*build)()) {
  return std::make_shared<const MeshSource>(build, MeshTraits{.casts_shadow = false});
}

/// Things grow out of the ground as the camera nears, rather than appear.
void place_growth(const Growth& growth, const MeshHandle& mesh, float share, float coverage,
                  const FloraFrame& frame) {
  const game::Fog sight = sight_of(growth, frame.fog);
  if (sight == game::Fog::Unseen) return;
  MeshInstance instance = growth.instance;
  instance.coverage = coverage;
  for (int axis = 0; axis < 3; ++axis) instance.transform[axis] *= share;
  if (sight != game::Fog::Visible) instance.roof.a = 0;
  frame.meshes.add(mesh, instance);
}

float cover_density(float pixels) {
  return (pixels - kFirstCoverPixels) / (kFullCoverPixels - kFirstCoverPixels);
}

}  // namespace

Flora::Flora() {
  const auto plant = [](Mesh (*build)(PlantDetail), PlantDetail finest, PlantDetail coarsest) {
    const MeshHandle shadow = lazy_plant(build, PlantDetail::Shadow);
    const MeshHandle near = lazy_plant(build, PlantDetail::Near, shadow);
    Lods lods{near, near, near, lazy_plant(build, PlantDetail::Far)};
    // Close up, the shadow has to be dappled.
    if (finest != PlantDetail::Near) lods.close = lazy_plant(build, finest, near);
    if (coarsest != PlantDetail::Near) lods.middle = lazy_plant(build, coarsest, shadow);
    return lods;
  };
  const auto single = [](const MeshHandle& mesh) { return Lods{mesh, mesh, mesh, mesh}; };
  lods_ = {plant(olive_mesh, PlantDetail::Close, PlantDetail::Middle),
           plant(cypress_mesh, PlantDetail::Near, PlantDetail::Near),
           plant(pine_mesh, PlantDetail::Near, PlantDetail::Middle),
           plant(shrub_mesh, PlantDetail::Near, PlantDetail::Near),
           single(std::make_shared<const MeshSource>(boulder_mesh)),
           single(lazy_cover(tuft_mesh)),
           single(lazy_cover(flowers_mesh)),
           single(lazy_cover(pebble_mesh))};
}

void Flora::submit(const LandTile& tile, const ChosenTile& chosen, const FloraFrame& frame) const {
  const float most_pixels =
      frame.view.pixels_per_unit(frame.view.eye + glm::vec3(chosen.distance, 0.0F, 0.0F));
  if (most_pixels > kFewestTreePixels) submit_woods(tile, frame);
  if (chosen.drawn && chosen.key.level == 0 && most_pixels > kFirstCoverPixels) {
    submit_cover(tile, most_pixels, frame);
  }
}

void Flora::submit_woods(const LandTile& tile, const FloraFrame& frame) const {
  for (const Growth& growth : tile.woods()) {
    const float height = size_of(growth.species).height * growth.scale;
    const glm::vec3 middle = growth.position() + glm::vec3(0.0F, 0.5F * height, 0.0F);
    // A low sun throws its shadow into the picture from well outside.
    if (!frame.view.sees(middle, std::min(height * 3.0F, kOffscreenReach))) continue;
    const float pixels = frame.view.pixels_per_unit(middle);
    const float spare = std::min({pixels / kFewestTreePixels, pixels * height / kSmallestPixels,
                                  kFurthestTree / glm::distance(middle, frame.view.eye)});
    if (spare <= 1.0F) continue;
    const Lods& lods = lods_of(growth.species);
    const bool in_view = frame.view.sees(middle, 0.75F * height);
    const auto mesh_for = [&](float shown) {
      if (shown > kClosePixels) return lods.close.get();
      // One that only casts a shadow needs no detail, but keeps the shadow that it has in view.
      if (shown > kNearPixels && in_view) return lods.near.get();
      return (shown * std::min(height * 0.6F, 1.0F) > kMiddlePixels ? lods.middle : lods.far).get();
    };
    for_each_detail(frame.detail.now.pixels_per_unit(middle), frame.detail.change_at(middle),
                    mesh_for, [&](const MeshSource* mesh, float coverage) {
                      place_growth(growth, mesh->shared_from_this(),
                                   ease_between(1.0F, 1.25F, spare), coverage, frame);
                    });
  }
}

void Flora::submit_cover(const LandTile& tile, float most_pixels, const FloraFrame& frame) const {
  for (const Growth& growth : tile.cover()) {
    if (growth.rank >= cover_density(most_pixels)) break;
    if (!frame.view.sees(growth.position(), 0.45F)) continue;
    const float spare = cover_density(frame.view.pixels_per_unit(growth.position())) - growth.rank;
    if (spare > 0.0F)
      place_growth(growth, lods_of(growth.species).near, ease_between(0.0F, 0.15F, spare), 1.0F,
                   frame);
  }
}

}  // namespace soi::render
