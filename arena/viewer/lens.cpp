#include "arena/viewer/lens.h"

#include <QLineF>

namespace soi::arena {

std::optional<QPointF> Lens::pixel_of(glm::vec3 point) const {
  const glm::vec3 pixel = view.to_screen(point);
  return pixel.z > view.near_plane ? std::optional(QPointF(pixel.x, pixel.y)) : std::nullopt;
}

glm::vec3 Lens::on_ground(glm::vec2 point) const {
  return {point.x, snapshot->terrain->height(point), point.y};
}

QPolygonF Lens::pixels_on_ground(std::span<const glm::vec2> points) const {
  QPolygonF line;
  for (const glm::vec2 point : points) {
    if (const auto pixel = pixel_of(on_ground(point))) line.append(*pixel);
  }
  return line;
}

bool Lens::is_near(QPointF pixel, glm::vec3 point) const {
  constexpr double kGripPixels = 10.0;
  const auto there = pixel_of(point);
  return there && QLineF(*there, pixel).length() <= kGripPixels;
}

std::optional<glm::vec2> Lens::level_at(QPointF pixel, float height) const {
  const glm::vec3 ray = view.ray_through({pixel.x(), pixel.y()});
  const float length = (height - view.eye.y) / ray.y;
  if (!(length > 0.0F && length < view.far_plane)) return std::nullopt;
  return glm::vec2(view.eye.x + ray.x * length, view.eye.z + ray.z * length);
}

std::optional<glm::vec2> Lens::ground_at(QPointF pixel, float above) const {
  const glm::vec3 ray = view.ray_through({pixel.x(), pixel.y()});
  constexpr float kStride = 0.25F;
  const auto clearance = [&](float length) {
    const glm::vec3 point = view.eye + ray * length;
    return point.y - snapshot->terrain->height({point.x, point.z}) - above;
  };
  for (int step = 0; static_cast<float>(step) * kStride < view.far_plane; ++step) {
    const float length = static_cast<float>(step) * kStride;
    const float before = clearance(length);
    const float after = clearance(length + kStride);
    if (before <= 0.0F || after > 0.0F) continue;
    const glm::vec3 point = view.eye + ray * (length + kStride * before / (before - after));
    return glm::vec2(point.x, point.z);
  }
  return std::nullopt;
}

}  // namespace soi::arena
