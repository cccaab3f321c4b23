#include "render/picking.h"

#include <algorithm>
#include <vector>

namespace soi::render {
namespace {

constexpr float kPickStep = 0.08F;
constexpr float kRuinHeightShare = 0.5F;

}  // namespace

std::optional<game::EntityId> pick_building(const Scene& scene, std::span<const SceneEntry> entries,
                                            glm::vec2 pixel) {
  const View& view = scene.view;
  const glm::vec3 ray = view.ray_through(pixel);
  std::vector<SceneEntry> under_ray;
  for (const SceneEntry& entry : entries) {
    if (entry.building->met_at(level(view.eye), level(view.eye + ray * view.far_plane), 0.0F)) {
      under_ray.push_back(entry);
    }
  }
  // Fields are draped over hills, so the ray is marched rather than cut against boxes.
  const float step = std::max(kPickStep, view.far_plane * 1e-4F);
  const int steps = under_ray.empty() ? 0 : static_cast<int>(view.far_plane / step);
  for (int taken = 0; taken < steps; ++taken) {
    const glm::vec3 point = view.eye + ray * (step * static_cast<float>(taken));
    const float above_ground = point.y - scene.ground.base_height(level(point));
    for (const SceneEntry& entry : under_ray) {
      const game::Building& building = *entry.building;
      const glm::vec2 local = building.placement.to_local(level(point));
      if (!building.grounds().contains(local)) continue;
      const bool draped =
          building.type == game::BuildingType::Farm || !building.footprint().contains(local);
      const float height = building.height() * (building.is_ruin() ? kRuinHeightShare : 1.0F);
      if (draped ? above_ground <= game::layout::kFarmHeight : point.y <= entry.origin.y + height) {
        return building.id;
      }
    }
    if (above_ground < 0.0F) break;
  }
  return std::nullopt;
}

}  // namespace soi::render
