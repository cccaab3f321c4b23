#include "render/scene_host.h"

#include <algorithm>
#include <optional>

namespace soi::render {
namespace {

/// The block that every ordinary house and barracks fills solidly. It is smaller than any model,
/// because hiding someone who shows would be a fault, while drawing someone hidden is only a cost.
constexpr game::Area kSolidCore{{-1.2F, -1.2F}, {1.2F, 1.1F}};
constexpr float kSolidCoreHeight = 1.7F;
constexpr float kSolidCoreReach = 1.7F;
constexpr float kFurthestOccluder = 12.0F;

}  // namespace

float SceneHost::ground_height(glm::vec2 point) const {
  return scene_->ground.footing(point);
}

ambient::Sight SceneHost::sight(glm::vec2 point) const {
  const game::Fog fog = scene_->snapshot->fog.at(point);
  if (fog == game::Fog::Visible) return ambient::Sight::Visible;
  return fog == game::Fog::Explored ? ambient::Sight::Remembered : ambient::Sight::Unseen;
}

ambient::Sight SceneHost::building_sight(ambient::EntityId id, glm::vec2 origin) const {
  if (!scene_->snapshot->fog.enabled()) return ambient::Sight::Visible;
  const game::Building* building = scene_->snapshot->buildings.find(id);
  if (building == nullptr) return ambient::Sight::Unseen;
  // A house is drawn as soon as a corner of it is seen, but its hearth is in its middle.
  const bool hearth_unseen =
      building->type == game::BuildingType::Home && sight(origin) != ambient::Sight::Visible;
  return building->is_remembered() || hearth_unseen ? ambient::Sight::Remembered
                                                    : ambient::Sight::Visible;
}

bool SceneHost::path_blocked(ambient::EntityId owner, glm::vec2 from, glm::vec2 to,
                             float radius) const {
  const game::Area walk = game::Area::spanning(from, to).grown(1.5F * radius);
  const game::Area near_houses = walk.grown(game::layout::kHomeReach);
  bool blocked = false;
  bool on_own_grounds = false;
  scene_->snapshot->buildings.for_each_in(
      walk.grown(scene_->snapshot->buildings.reach()), [&](const game::Building& other) {
        if (other.type == game::BuildingType::Home && !other.design &&
            !near_houses.contains(other.position())) {
          return;
        }
        if (!other.is_solid()) return;
        if (other.id != owner) {
          blocked = blocked || other.met_at(from, to, radius);
          return;
        }
        const game::Area inside = other.grounds().grown(-radius);
        on_own_grounds = inside.contains(other.placement.to_local(from)) &&
                         inside.contains(other.placement.to_local(to));
      });
  const game::Terrain& terrain = *scene_->snapshot->terrain;
  if (!on_own_grounds && !terrain.waters().empty()) {
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F})
      blocked = blocked || terrain.is_wet(glm::mix(from, to, share), radius);
  }
  // Nothing grows on a building's grounds, which spares a field's workers the search.
  return blocked || (!on_own_grounds && scene_->ground.plant_in_the_way(from, to, radius));
}

bool SceneHost::lens_occluded(glm::vec3 head) const {
  // Only the stretch of the line of sight that is still below the roofs can be blocked.
  const glm::vec3 to_eye = scene_->view.eye - head;
  const glm::vec2 from = level(head);
  const float run = std::max(std::abs(to_eye.x), std::abs(to_eye.z));
  const float share = std::min({1.0F, kSolidCoreHeight / std::max(to_eye.y, 1e-3F),
                                kFurthestOccluder / std::max(run, 1e-3F)});
  const glm::vec2 to = from + level(to_eye) * share;
  bool hidden = false;
  scene_->snapshot->buildings.for_each_in(
      game::Area::spanning(from, to).grown(kSolidCoreReach), [&](const game::Building& other) {
        if (hidden || other.type == game::BuildingType::Farm || other.design || other.is_ruin() ||
            !other.is_solid()) {
          return;
        }
        const std::optional<float> at =
            kSolidCore.entered_at(other.placement.to_local(from), other.placement.to_local(to));
        // Someone in the building's own doorway is not behind it.
        hidden = at && *at > 0.0F &&
                 head.y + to_eye.y * share * *at < scene_->origin_of(other).y + kSolidCoreHeight;
      });
  return hidden;
}

}  // namespace soi::render
