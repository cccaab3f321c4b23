#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "game/snapshot/render_snapshot.h"
#include "render/draw/detail_views.h"
#include "render/draw/ground_plan.h"
#include "render/draw/mesh.h"
#include "render/draw/view.h"

namespace soi::render {

/// The ground as it is drawn: the game's terrain with level pads under the houses and barracks
/// that the player knows of, its paint, what grows on it, and the fog of war. Every answer depends
/// on the last snapshot alone. Use it from one thread.
class Ground {
 public:
  Ground();
  ~Ground();
  Ground(Ground&&) noexcept;
  Ground& operator=(Ground&&) noexcept;

  /// Takes constant time. Until the first call the ground is an empty plain.
  void update(game::SnapshotHandle snapshot);

  /// Within 2 mm of the drawn triangles wherever people can be seen. It takes nanoseconds near
  /// where it was last asked, and tens of microseconds for a new tile of 32 units.
  [[nodiscard]] float height(glm::vec2 point) const;

  /// What someone stands on there: a bridge's deck, or else height().
  [[nodiscard]] float footing(glm::vec2 point) const;

  /// The y of the origin of a building that stands here. It fills no cache, so ask for any number.
  [[nodiscard]] float base_height(glm::vec2 position) const;

  /// Whether a trunk, a shrub or a boulder that is drawn stands within `radius` of a straight walk.
  /// It reads every tile that the walk spans, so keep the walk short.
  [[nodiscard]] bool plant_in_the_way(glm::vec2 from, glm::vec2 to, float radius) const;

  /// Replaces `plan`, which holds until the next update(), and adds plants, stones and bridges to
  /// `meshes`.
  void plan(const View& view, const DetailViews& detail, GroundPlan& plan, MeshQueue& meshes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace soi::render
