#pragma once

#include <QPointF>
#include <QPolygonF>
#include <optional>
#include <span>

#include "game/snapshot/render_snapshot.h"
#include "render/draw/view.h"

namespace soi::arena {

/// Between the town and the pixels of the item that shows it.
struct Lens {
  render::View view{};
  game::SnapshotHandle snapshot{};  ///< Never null.

  /// Nothing for what lies behind the eye.
  [[nodiscard]] std::optional<QPointF> pixel_of(glm::vec3 point) const;
  [[nodiscard]] glm::vec3 on_ground(glm::vec2 point) const;
  [[nodiscard]] QPolygonF pixels_on_ground(std::span<const glm::vec2> points) const;
  [[nodiscard]] bool is_near(QPointF pixel, glm::vec3 point) const;

  /// The (x, z) at which the line of sight comes down to that height.
  [[nodiscard]] std::optional<glm::vec2> level_at(QPointF pixel, float height) const;
  /// Likewise, to that height above the ground.
  [[nodiscard]] std::optional<glm::vec2> ground_at(QPointF pixel, float above = 0.0F) const;
};

}  // namespace soi::arena
