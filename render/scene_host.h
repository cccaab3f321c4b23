#pragma once

#include "render/scene.h"
#include "soi/ambient/input.h"

namespace soi::render {

/// Answers the library's questions from the snapshot, and so from what the player knows.
class SceneHost final : public ambient::Host {
 public:
  /// `scene` outlives it.
  explicit SceneHost(const Scene& scene) : scene_(&scene) {}

  [[nodiscard]] float ground_height(glm::vec2 point) const override;
  [[nodiscard]] ambient::Sight sight(glm::vec2 point) const override;
  [[nodiscard]] ambient::Sight building_sight(ambient::EntityId id,
                                              glm::vec2 origin) const override;
  [[nodiscard]] bool path_blocked(ambient::EntityId owner, glm::vec2 from, glm::vec2 to,
                                  float radius) const override;
  [[nodiscard]] bool lens_occluded(glm::vec3 head) const override;

 private:
  const Scene* scene_;
};

}  // namespace soi::render
