#include "render/local_lights.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>
#include <utility>

#include "render/entity/nations.h"
#include "render/pulse.h"
#include "render/scene_walk.h"

namespace soi::render {
namespace {

constexpr float kBrazierLightRadius = 5.5F;
constexpr float kBrazierLightIntensity = 0.9F;
/// A light dims over this distance as another overtakes it for the last place.
constexpr float kHandoverDistance = 2.0F;

/// A blocker is this much smaller than its wall, so that the wall's own face is lit.
constexpr float kBlockerInset = 0.06F;
/// The nearest are kept. Only buildings that overlap can bring so many within a lamp's reach.
constexpr std::size_t kMostBlockersPerLight = 32;

float darkness(const Scene& scene) {
  return glm::smoothstep(0.1F, 0.6F, scene.night);
}

}  // namespace

float brazier_fire(const Scene& scene, const game::Building& building) {
  if (building.type != game::BuildingType::Barracks || !building.is_working() ||
      building.is_remembered() || building.owner == game::kNeutralPlayer) {
    return 0.0F;
  }
  if (scene.reduced_motion) return darkness(scene);
  const auto wobble = [&](double hertz, std::int64_t stream) {
    return breath_at(cycle_phase(scene.snapshot->time * hertz + own_share(building.id, stream)));
  };
  return darkness(scene) * (1.0F - 0.04F * wobble(0.7, 0) - 0.03F * wobble(2.3, 1));
}

void plan_game_lights(const Scene& scene, std::span<const SceneEntry> entries,
                      std::vector<ambient::Light>& lights) {
  lights.clear();
  if (darkness(scene) <= 0.0F) return;
  const auto offer = [&](const ambient::Light& light) {
    if (light.intensity > 0.0F && scene.view.sees(light.position, light.radius)) {
      lights.push_back(light);
    }
  };
  for (const SceneEntry& entry : entries) {
    const game::Building& building = *entry.building;
    if (building.type != game::BuildingType::Barracks) continue;
    // One light stands for both flames: every light is paid for at every pixel.
    const glm::vec3 local = (kBarracksBraziers[0] + kBarracksBraziers[1]) / 2.0F;
    const glm::vec2 spot = building.placement.to_world({local.x, local.z + 0.4F});
    offer({.owner = building.id,
           .position = {spot.x, entry.origin.y + local.y + 0.3F, spot.y},
           .radius = kBrazierLightRadius,
           .color = kBrazierColor,
           .intensity = kBrazierLightIntensity * brazier_fire(scene, building)});
  }
  for (const game::LocalLight& light : scene.snapshot->lights) {
    offer({.position = {light.position.x, scene.ground.base_height(light.position) + light.height,
                        light.position.y},
           .radius = light.radius,
           .color = light.color,
           .intensity = light.intensity * darkness(scene)});
  }
  if (lights.size() <= kMaxLocalLights) return;

  const auto from_focus = [&](const ambient::Light& light) {
    return glm::distance(light.position, scene.view.pose.center);
  };
  const auto rank = [&](const ambient::Light& light) {
    return std::tuple(from_focus(light), light.owner, light.position.x, light.position.z);
  };
  std::partial_sort(lights.begin(), lights.begin() + kMaxLocalLights + 1, lights.end(),
                    [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  const float first_left_out = from_focus(lights[kMaxLocalLights]);
  lights.resize(kMaxLocalLights);
  for (ambient::Light& light : lights) {
    light.intensity *= std::min((first_left_out - from_focus(light)) / kHandoverDistance, 1.0F);
  }
}

void plan_light_blockers(const Scene& scene, const ModelLibrary& models,
                         std::span<const ambient::Light> lights,
                         std::vector<LightBlocker>& blockers) {
  blockers.clear();
  std::vector<std::pair<float, LightBlocker>> by_distance;
  for (std::size_t index = 0; index < lights.size(); ++index) {
    const ambient::Light& light = lights[index];
    const auto add_walls = [&](const game::Building& building) {
      const game::Placement& place = building.placement;
      const glm::vec2 local = place.to_local(level(light.position));
      const game::Area& grounds = building.grounds();
      if (!grounds.grown(light.radius).contains(local)) return;
      // A lamp hangs inside its own house, and has its facing to keep it from the walls.
      if (building.id == light.owner && light.facing != glm::vec3(0.0F)) return;
      const SceneEntry entry{&building, scene.origin_of(building)};
      const bool is_wall = building.type == game::BuildingType::Wall;
      if (is_wall && !building.is_working()) return;
      const SolidWall town_wall{grounds.min, grounds.max, building.height()};
      const auto own_walls = models.walls_of(to_draw(scene, entry));
      for (const SolidWall& wall :
           is_wall ? std::span(&town_wall, 1) : std::span<const SolidWall>(own_walls)) {
        const glm::vec2 nearest = glm::clamp(local, wall.min, wall.max);
        const float distance = glm::distance(local, nearest);
        if (distance <= 0.0F || distance >= light.radius) continue;
        const float base = is_wall || building.type == game::BuildingType::Farm
                               ? scene.ground.height(place.to_world(nearest))
                               : entry.origin.y;
        by_distance.emplace_back(
            distance,
            LightBlocker{index, place.to_world((wall.min + wall.max) / 2.0F), place.forward,
                         (wall.max - wall.min) / 2.0F - kBlockerInset, base + wall.height});
      }
    };
    by_distance.clear();
    scene.snapshot->buildings.for_each_in(
        game::Area::around(level(light.position), light.radius + scene.snapshot->buildings.reach()),
        add_walls);
    std::stable_sort(by_distance.begin(), by_distance.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    by_distance.resize(std::min(by_distance.size(), kMostBlockersPerLight));
    for (const auto& [distance, blocker] : by_distance) blockers.push_back(blocker);
  }
}

}  // namespace soi::render
