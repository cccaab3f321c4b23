#include "render/scene_walk.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/draw/lighting.h"
#include "render/entity/nations.h"
#include "render/entity/town/blueprint.h"

namespace soi::render {
namespace {

static_assert(kFarmHalfSize.x == game::layout::kFarmFootprint.max.x &&
                  kHouseHalfSize.x == game::layout::kHomeFootprint.max.x &&
                  kBarracksHalfSize.x == game::layout::kBarracksFootprint.max.x &&
                  kHouseHeight == game::layout::kHomeHeight &&
                  kFarmHeight == game::layout::kFarmHeight &&
                  kBarracksYardCenter.x == game::layout::kYardDropPoint.x,
              "The models and the simulation must agree on where buildings stand.");

/// Smoke, residents, lamplight and glows stay within this of a building's own bounds.
constexpr float kAmbientReach = 5.0F;
constexpr float kEaveReach = 0.3F;
constexpr float kTallestCaster = 3.6F;
constexpr float kLongestShadow = 40.0F;

BuildingModel model_of(game::BuildingType type) {
  if (type == game::BuildingType::Barracks) return BuildingModel::Barracks;
  return type == game::BuildingType::Farm ? BuildingModel::Farm : BuildingModel::House;
}

/// The style of any building but a farm, or null if the catalog lacks it or its nation.
const ambient::HomeStyle* style_of(const Scene& scene, const game::Building& building) {
  const ambient::NationId nation = scene.nation_of(building.nation);
  if (nation == kUnknownNation || building.type == game::BuildingType::Farm) return nullptr;
  const std::vector<ambient::HomeStyle>& styles = scene.catalog->home_styles;
  if (const game::Design* design = building.design.get()) {
    const auto matches = [design](const ambient::HomeStyle& style) {
      return style.name == design->name && style.site == design->site;
    };
    // The catalog may have been edited since the world was made.
    if (design->place < styles.size() && matches(styles[design->place]))
      return &styles[design->place];
    const auto moved = std::ranges::find_if(styles, matches);
    return moved != styles.end() ? &*moved : nullptr;
  }
  const auto ordinary = scene.catalog->find_site(
      building.type == game::BuildingType::Barracks ? "barracks" : "home", nation);
  return ordinary ? &styles[static_cast<std::size_t>(*ordinary)] : nullptr;
}

ambient::HomeStyleId id_of(const Scene& scene, const ambient::HomeStyle* style) {
  return static_cast<ambient::HomeStyleId>(
      style != nullptr ? style - scene.catalog->home_styles.data() : 0xffff);
}

/// Holds all the ground in view.
game::Area ground_in_view(const View& view, const game::Terrain& terrain) {
  const game::Area within_reach = game::Area::around(level(view.eye), view.far_plane);
  const float drop = std::max(view.eye.y - terrain.height_range(within_reach).x, 0.0F);
  const glm::vec2 size = view.size;
  const glm::vec3 ahead = view.ray_through(size / 2.0F);
  game::Area area = game::Area::around(level(view.eye), 0.0F);
  for (const glm::vec2 corner : {glm::vec2(0.0F), {size.x, 0.0F}, {0.0F, size.y}, size}) {
    const glm::vec3 ray = view.ray_through(corner);
    float length = view.far_plane / glm::dot(ray, ahead);
    if (ray.y < 0.0F) length = std::min(length, drop / -ray.y);
    const glm::vec2 end = level(view.eye + ray * length);
    area = {glm::min(area.min, end), glm::max(area.max, end)};
  }
  return {glm::max(area.min, within_reach.min), glm::min(area.max, within_reach.max)};
}

glm::mat4x3 transform_of(const SceneEntry& entry, const ambient::HomeStyle* style = nullptr) {
  const glm::vec2 forward = entry.building->placement.forward;
  const glm::vec3 scale = style != nullptr ? world_scale(*style) : glm::vec3(1.0F);
  return {glm::vec3(forward.y, 0.0F, -forward.x) * scale.x, glm::vec3(0.0F, scale.y, 0.0F),
          glm::vec3(forward.x, 0.0F, forward.y) * scale.z, entry.origin};
}

Upkeep upkeep_of(const game::Building& building) {
  constexpr float kDamageShowsBelow = 0.7F;
  if (building.state == game::BuildingState::Dismantling) return Upkeep::Dismantling;
  return building.is_solid() && building.health < kDamageShowsBelow ? Upkeep::Damaged
                                                                    : Upkeep::Sound;
}

ambient::Condition condition_of(const game::Building& building) {
  switch (building.state) {
    case game::BuildingState::Preview:
      return ambient::Condition::Preview;
    case game::BuildingState::PendingRemoval:
      return ambient::Condition::PendingRemoval;
    case game::BuildingState::Dying:
      return ambient::Condition::Dying;
    case game::BuildingState::Dismantling:
      return ambient::Condition::Dismantling;
    case game::BuildingState::Normal:
      break;
  }
  if (building.is_ruin()) return ambient::Condition::Ruined;
  return building.owner == game::kNeutralPlayer ? ambient::Condition::Neutral
                                                : ambient::Condition::Normal;
}

}  // namespace

float measure_night(const game::DayTime& day) {
  const Lighting light = mediterranean_summer(day.hour);
  const float measured = ambient::night_factor(light.primary_color, light.primary_intensity);
  return std::clamp(day.night(measured), 0.0F, 1.0F);
}

void gather_entries(const Scene& scene, glm::vec3 to_light, std::vector<SceneEntry>& entries) {
  const View& view = scene.view;
  const game::BuildingTable& buildings = scene.snapshot->buildings;
  const auto shadow_of = [&](float height) {
    return glm::vec3(-to_light.x, 0.0F, -to_light.z) *
           std::min(height / std::max(to_light.y, 1e-3F), kLongestShadow);
  };
  const std::array radii{bounding_radius(BuildingModel::House),
                         bounding_radius(BuildingModel::Farm),
                         bounding_radius(BuildingModel::Barracks)};
  const glm::vec3 usual_shadow = shadow_of(kTallestCaster);
  const glm::vec3 longest_shadow = shadow_of(std::max(kTallestCaster, buildings.height()));
  const float margin = std::max(*std::max_element(radii.begin(), radii.end()), buildings.reach()) +
                       std::max(kAmbientReach, glm::length(longest_shadow));

  entries.clear();
  const game::Area area = ground_in_view(view, *scene.snapshot->terrain).grown(margin);
  buildings.for_each_in(area, [&](const game::Building& building) {
    const glm::vec3 origin = scene.origin_of(building);
    const game::Design* design = building.design.get();
    const float radius = design != nullptr
                             ? std::hypot(design->reach() + kEaveReach, design->height)
                             : radii[static_cast<std::size_t>(model_of(building.type))];
    const glm::vec3 shadow = design != nullptr ? shadow_of(design->height) : usual_shadow;
    const bool drawn = view.sees(origin, radius) ||
                       view.sees(origin + shadow * 0.5F, radius + glm::length(shadow) * 0.5F);
    if (drawn || view.sees(origin, radius + kAmbientReach)) {
      entries.push_back({&building, origin, drawn});
    }
  });
}

ambient::DayClock to_day_clock(const game::RenderSnapshot& snapshot) {
  ambient::DayClock clock;
  if (!snapshot.hours) {
    clock.set(snapshot.time, snapshot.day.hour);
    return clock;
  }
  for (const game::HourStretch& stretch : *snapshot.hours) {
    clock.set(stretch.since, stretch.hour, stretch.hours_per_second);
  }
  return clock;
}

bool has_household(const Scene& scene, const game::Building& building) {
  return is_home_or_site(building.type) || style_of(scene, building) != nullptr;
}

ambient::Home to_home(const Scene& scene, const SceneEntry& entry) {
  const game::Building& building = *entry.building;
  const ambient::HomeStyle* style = style_of(scene, building);
  const ambient::NationId nation = scene.nation_of(building.nation);
  return {.id = building.id,
          .transform = transform_of(entry, style),
          .night_when_seen = building.last_seen ? measure_night(*building.last_seen) : scene.night,
          .style = id_of(scene, style),
          .condition = condition_of(building),
          .nation = style != nullptr && style->nation != nation ? nation : ambient::kNationOfStyle};
}

ambient::Field to_field(const Scene& scene, const SceneEntry& entry) {
  const game::Building& building = *entry.building;
  const float growth = building.crop.growth(scene.snapshot->time);
  const ambient::NationId nation = scene.nation_of(building.nation);
  const ambient::FieldStyleId style = nation != kUnknownNation
                                          ? field_style_of(*scene.catalog, nation)
                                          : ambient::FieldStyleId{0xffff};
  glm::mat4x3 transform = transform_of(entry);
  if (const auto place = static_cast<std::size_t>(style);
      place < scene.catalog->field_styles.size()) {
    for (int axis = 0; axis < 3; ++axis)
      transform[axis] *= scene.catalog->field_styles[place].scale;
  }
  return {.id = building.id,
          .transform = transform,
          .ripe_since = growth < 1.0F ? 0.0 : building.crop.ripe_since(),
          .growth = growth,
          .harvests = building.crop.harvests,
          .style = style,
          .condition = condition_of(building),
          .has_builder = building.has_builder};
}

BuildingDraw to_draw(const Scene& scene, const SceneEntry& entry) {
  const game::Building& building = *entry.building;
  const ambient::HomeStyle* style = style_of(scene, building);
  return {.model = model_of(building.type),
          .nation = scene.nation_of(building.nation),
          .id = building.id,
          .transform = transform_of(entry, style),
          .ruined = building.is_ruin(),
          .preview = building.state == game::BuildingState::Preview,
          .remembered = building.is_remembered(),
          .growth = building.crop.growth(scene.snapshot->time),
          .pixels_per_unit = scene.detail.now.pixels_per_unit(entry.origin),
          .style = id_of(scene, style),
          .change = scene.detail.change_at(entry.origin),
          .upkeep = upkeep_of(building),
          .has_standard = building.type == game::BuildingType::Barracks && style != nullptr &&
                          blueprint_of(*style) != nullptr};
}

}  // namespace soi::render
