#include "render/entity/model_library.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/model_meshes.h"
#include "render/entity/nations.h"
#include "render/entity/parts/farm_plan.h"

namespace soi::render {
namespace {

// Pixels per unit from which each level is drawn.
constexpr float kNearDetailFrom = 33.0F;
constexpr float kMiddleDetailFrom = 12.0F;
constexpr float kSingleEarsFrom = 120.0F;

// A farm is so wide that its near edge is this much larger on screen than its origin.
constexpr float kFarmNearEdge = 1.17F;
// A barracks has broad, bare faces, which look unfinished at a size where a house's do not.
constexpr float kBarracksProminence = 1.4F;

// About what is left of a ruin's walls, which are broken unevenly.
constexpr float kRuinStandingShare = 0.3F;

std::vector<SolidWall> boundary_walls() {
  constexpr float kHeight = kFarmWallHeight;
  constexpr float kOut = kFarmHalfSize.x;
  constexpr float kIn = kOut - kFarmWallThickness;
  return {{{-kOut, -kOut}, {kOut, -kIn}, kHeight},
          {{-kOut, kIn}, {kOut, kOut}, kHeight},
          {{-kOut, -kOut}, {-kIn, kOut}, kHeight},
          {{kIn, -kOut}, {kOut, -kGateHalfWidth}, kHeight},
          {{kIn, kGateHalfWidth}, {kOut, kOut}, kHeight}};
}

Detail detail_for(const BuildingDraw& building, float pixels_per_unit) {
  if (building.model == BuildingModel::Farm) pixels_per_unit *= kFarmNearEdge;
  if (building.model == BuildingModel::Barracks) pixels_per_unit *= kBarracksProminence;
  if (pixels_per_unit >= kNearDetailFrom) return Detail::Near;
  return pixels_per_unit >= kMiddleDetailFrom ? Detail::Middle : Detail::Far;
}

struct Level {
  Detail detail = Detail::Near;
  bool single_ears = false;
  bool operator==(const Level&) const = default;
};

Level level_for(const BuildingDraw& building, float pixels_per_unit) {
  return {
      detail_for(building, pixels_per_unit),
      building.model == BuildingModel::Farm && pixels_per_unit * kFarmNearEdge >= kSingleEarsFrom};
}

std::size_t draw_index(std::size_t count, Dice& dice) {
  return std::min(static_cast<std::size_t>(dice.between(0.0F, static_cast<float>(count))),
                  count - 1);
}

// One of the palette, a little toward another, so that no two draws are quite alike.
glm::vec3 draw_tint(const std::vector<glm::vec3>& palette, Dice& dice) {
  const glm::vec3 main = palette[draw_index(palette.size(), dice)];
  const glm::vec3 other = palette[draw_index(palette.size(), dice)];
  return glm::mix(main, other, dice.between(0.0F, 0.2F));
}

MeshInstance dress_building(const BuildingDraw& building, const Architecture& architecture,
                            Dice& dice) {
  const float wear = dice.between(0.1F, 0.9F);
  MeshInstance instance{
      .transform = building.transform,
      .wall = pack_color(draw_tint(architecture.wall_tints, dice), building.ruined ? 1.0F : wear),
      .roof =
          pack_color(draw_tint(architecture.roof_tints, dice), building.remembered ? 0.0F : 1.0F),
      .paint = pack_color(draw_tint(architecture.paint_tints, dice))};
  if (building.preview) {
    constexpr glm::vec3 kGhost = rgb(0xe4f0f6);
    instance.wall = instance.roof = pack_color(kGhost, 0.0F);
    instance.paint = pack_color(kGhost, 0.45F);
  } else if (!building.remembered && !building.ruined && building.lamp_intensity > 0.0F) {
    instance.glow = pack_color(building.lamp_color, building.lamp_intensity);
  }
  return instance;
}

// `outer` after a placement that only moves and yaws.
glm::mat4x3 placed_within(const glm::mat4x3& outer, const Placement& placement) {
  const float sine = std::sin(placement.yaw);
  const float cosine = std::cos(placement.yaw);
  return {outer[0] * cosine - outer[2] * sine, outer[1], outer[0] * sine + outer[2] * cosine,
          outer * glm::vec4(placement.at, 1.0F)};
}

void submit_clutter(const ModelMeshes& meshes, const HouseMeshes& style, const MeshInstance& house,
                    Detail detail, Dice& dice, MeshQueue& queue) {
  // Stepping through the kinds keeps one house from having the same group side by side.
  std::size_t kind = draw_index(meshes.clutter.size(), dice);
  for (const Placement& place : style.clutter_places) {
    if (dice.chance(0.35F)) continue;
    kind = (kind + 1 + draw_index(2, dice)) % meshes.clutter.size();
    MeshInstance group = house;
    group.transform = placed_within(house.transform, place);
    queue.add(meshes.clutter[kind][detail], group);
  }
}

void submit_crop(const NationMeshes& nation, const BuildingDraw& farm, MeshInstance instance,
                 Level level, Dice& dice, MeshQueue& queue) {
  const CropState crop = crop_state(farm.growth);
  // It grows from the soil, not from the origin.
  instance.transform[3] +=
      instance.transform[1] * (nation.soil_height * (1.0F - crop.height_share));
  instance.transform[1] *= crop.height_share;
  instance.wall.a = 0;
  const float warmth = dice.between(0.92F, 1.0F);
  instance.paint = pack_color(glm::vec3(1.0F, 1.0F, warmth) * dice.between(0.94F, 1.0F));
  const auto stage = static_cast<std::size_t>(crop.stage);
  queue.add(level.single_ears ? nation.close_crops[stage] : nation.crops[stage][level.detail],
            instance);
}

// The flames grow as night falls, and leap as their light wavers.
void submit_flames(const MeshHandle& flame, const BuildingDraw& barracks, float coverage,
                   MeshQueue& queue) {
  const float fire = std::min(barracks.lamp_intensity, 1.0F);
  for (const glm::vec3& brazier : kBarracksBraziers) {
    MeshInstance instance{
        .transform =
            placed_within(barracks.transform, {brazier - glm::vec3(0.0F, 0.1F, 0.0F), brazier.x}),
        .glow = pack_color(rgb(0xffe070), 1.0F),
        .coverage = coverage};
    instance.transform[0] *= fire;
    instance.transform[1] *= fire * fire * fire;
    instance.transform[2] *= fire;
    queue.add(flame, instance);
  }
}

/// Null unless it is a house or site whose style is known.
const HouseMeshes* house_of(const ModelMeshes& meshes, const BuildingDraw& building) {
  const auto style = static_cast<std::size_t>(building.style);
  const bool known = building.model == BuildingModel::House && style < meshes.houses.size();
  return known ? &meshes.houses[style] : nullptr;
}

SolidWall house_walls(const HouseMeshes& house, const BuildingDraw& building) {
  const glm::mat4x3& axes = building.transform;
  const glm::vec3 scale =
      glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) / house.scale;
  const SolidWall& walls = house.architecture.house_walls;
  const glm::vec2 across{scale.x, scale.z};
  return {walls.min * across, walls.max * across, walls.height * scale.y};
}

const DetailLevels& in_its_state(const BuildingMeshes& meshes, const BuildingDraw& building,
                                 std::size_t variant) {
  if (building.ruined) return meshes.ruin;
  if (building.upkeep == Upkeep::Sound) return meshes.variants[variant];
  return building.upkeep == Upkeep::Damaged ? meshes.damaged : meshes.dismantling;
}

void submit_building(const ModelMeshes& meshes, const NationMeshes& nation,
                     const BuildingDraw& building, Level level, float coverage, MeshQueue& queue) {
  const Detail detail = level.detail;
  const bool lived_in = !building.ruined && !building.preview;
  Dice dice(building.id);
  const HouseMeshes* house = house_of(meshes, building);
  if (building.model == BuildingModel::House && house == nullptr) return;
  if (building.imported && building.model != BuildingModel::Farm) return;
  MeshInstance instance =
      dress_building(building, house != nullptr ? house->architecture : nation.architecture, dice);
  instance.coverage = coverage;
  switch (building.model) {
    case BuildingModel::House: {
      for (int axis = 0; axis < 3; ++axis) instance.transform[axis] /= house->scale[axis];
      const std::size_t variant = draw_index(house->building.variants.size(), dice);
      queue.add(in_its_state(house->building, building, variant)[detail], instance);
      if (lived_in && house->yard) queue.add((*house->yard)[detail], instance);
      if (lived_in && detail != Detail::Far)
        submit_clutter(meshes, *house, instance, detail, dice, queue);
      break;
    }
    case BuildingModel::Farm:
      if (!building.imported) {
        queue.add((building.ruined ? nation.farm_ruins
                                   : nation.farms)[draw_index(kFarmVariants, dice)][detail],
                  instance);
      }
      if (lived_in) submit_crop(nation, building, instance, level, dice, queue);
      break;
    case BuildingModel::Barracks:
      queue.add(in_its_state(nation.barracks, building, 0)[detail], instance);
      if (const auto style = static_cast<std::size_t>(building.style);
          building.has_standard && lived_in && style < meshes.houses.size()) {
        queue.add(meshes.houses[style].building.variants[0][detail], instance);
      }
      if (instance.glow.a > 25 && detail != Detail::Far)
        submit_flames(meshes.flame, building, coverage, queue);
      break;
  }
}

}  // namespace

float bounding_radius(BuildingModel model) {
  return model == BuildingModel::House ? 3.8F : model == BuildingModel::Farm ? 9.8F : 8.0F;
}

ModelLibrary::ModelLibrary(const ambient::Catalog& catalog)
    : meshes_(std::make_unique<ModelMeshes>(catalog)) {}
ModelLibrary::ModelLibrary(ModelLibrary&& other) noexcept = default;
ModelLibrary& ModelLibrary::operator=(ModelLibrary&& other) noexcept = default;
ModelLibrary::~ModelLibrary() = default;

void ModelLibrary::submit(const BuildingDraw& building, MeshQueue& queue) const {
  const auto index = static_cast<std::size_t>(building.nation);
  if (index >= meshes_->nations.size()) return;
  const HouseMeshes* house = house_of(*meshes_, building);
  const float prominence = house != nullptr ? house->prominence : 1.0F;
  for_each_detail(
      building.pixels_per_unit, building.change,
      [&](float pixels) { return level_for(building, pixels * prominence); },
      [&](Level level, float coverage) {
        submit_building(*meshes_, meshes_->nations[index], building, level, coverage, queue);
      });
}

std::vector<SolidWall> ModelLibrary::walls_of(const BuildingDraw& building) const {
  const auto index = static_cast<std::size_t>(building.nation);
  if (index >= meshes_->nations.size() || building.preview) return {};
  std::vector<SolidWall> walls;
  if (const HouseMeshes* house = house_of(*meshes_, building))
    walls = {house_walls(*house, building)};
  if (building.model == BuildingModel::Barracks)
    walls = {meshes_->nations[index].architecture.barracks_walls};
  if (building.model == BuildingModel::Farm) walls = boundary_walls();
  for (SolidWall& wall : walls) wall.height *= building.ruined ? kRuinStandingShare : 1.0F;
  return walls;
}

const std::shared_ptr<const PanelAssets>& ModelLibrary::panel_assets() const {
  return meshes_->panels;
}

void ModelLibrary::submit(const ambient::Pile& pile, MeshQueue& queue, float pixels_per_unit,
                          const DetailChange& change) const {
  glm::mat4x3 sized(pile.size);
  sized[3] = pile.position;
  const DetailLevels& levels = meshes_->wares[static_cast<std::size_t>(wares_named(pile.kind))];
  for_each_detail(
      pixels_per_unit, change,
      [](float pixels) { return pixels >= kNearDetailFrom ? Detail::Near : Detail::Middle; },
      [&](Detail detail, float coverage) {
        queue.add(levels[detail], {.transform = placed_within(sized, {.yaw = pile.yaw}),
                                   .paint = pack_color(glm::vec3(1.0F), pile.opacity),
                                   .coverage = coverage});
      });
}

void ModelLibrary::submit(const ambient::Stook& stook, MeshQueue& queue) const {
  constexpr int kMostSheaves = 25;
  const int count = std::min<int>(stook.sheaves, kMostSheaves);
  const glm::mat4x3 on_slope{
      {1.0F, stook.slope.x, 0.0F}, {0.0F, 1.0F, 0.0F}, {0.0F, stook.slope.y, 1.0F}, stook.position};
  const float ring = 0.13F + 0.018F * static_cast<float>(count);
  Dice dice(stook.owner);
  for (int sheaf = 0; sheaf < count; ++sheaf) {
    const float yaw = stook.yaw + 2.0F * kHalfTurn *
                                      (static_cast<float>(sheaf) + dice.spread(0.1F)) /
                                      static_cast<float>(count);
    glm::mat4x3 transform = placed_within(on_slope, {.yaw = yaw});
    transform[3] += transform[2] * ring;
    // Each leans in until the heads meet.
    transform[1] = (transform[1] - transform[2] * ring * 1.25F) * dice.between(0.92F, 1.04F);
    queue.add(meshes_->sheaf,
              {.transform = transform,
               .paint = pack_color(stook.color * dice.between(0.96F, 1.06F), stook.opacity)});
  }
}

}  // namespace soi::render
