#include "render/ambient/core/view.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "render/ambient/core/curves.h"

namespace soi::ambient {
namespace {

// Written so that NaN fails each test.
bool is_near(glm::vec3 point) {
  return glm::dot(point, point) < 1e18F;
}

std::array<glm::vec3, 4> side_normals(const Camera& camera, float half_height) {
  const float half_width = half_height * camera.viewport.x / camera.viewport.y;
  const glm::vec3 ahead = glm::normalize(camera.focus - camera.eye);
  const glm::vec3 level_right{-ahead.z, 0.0F, ahead.x};
  if (glm::dot(level_right, level_right) < 1e-8F) {
    // Looking straight down says nothing of the yaw, so take a view that holds every yaw.
    const float corner = std::sqrt(half_width * half_width + half_height * half_height);
    const auto side = [&](float x, float z) {
      return glm::normalize(ahead * corner + glm::vec3(x, 0.0F, z));
    };
    return {side(1.0F, 0.0F), side(-1.0F, 0.0F), side(0.0F, 1.0F), side(0.0F, -1.0F)};
  }
  const glm::vec3 right = glm::normalize(level_right);
  const glm::vec3 up = glm::cross(right, ahead);
  return {glm::normalize(ahead * half_width + right), glm::normalize(ahead * half_width - right),
          glm::normalize(ahead * half_height + up), glm::normalize(ahead * half_height - up)};
}

std::optional<ViewVolume> from_eye_and_focus(const Camera& camera) {
  const glm::vec3 line = camera.focus - camera.eye;
  if (!(is_near(camera.eye) && is_near(line) && glm::dot(line, line) > 1e-12F &&
        camera.fov_y > 1e-4F && camera.fov_y < kPi - 1e-4F)) {
    return std::nullopt;
  }
  const auto half_height = static_cast<float>(std::tan(0.5 * static_cast<double>(camera.fov_y)));
  return ViewVolume{camera.eye,
                    camera.focus,
                    side_normals(camera, half_height),
                    {},
                    0.5F * camera.viewport.y / half_height};
}

/// The point that lies in all three planes.
glm::dvec3 meeting_of(const glm::dvec4& a, const glm::dvec4& b, const glm::dvec4& c) {
  return glm::inverse(glm::transpose(glm::dmat3(glm::dvec3(a), glm::dvec3(b), glm::dvec3(c)))) *
         -glm::dvec3(a.w, b.w, c.w);
}

/// It reads no depth from the matrix, so any convention for that will do.
std::optional<ViewVolume> from_matrix(const Camera& camera) {
  const glm::dmat4 rows = glm::transpose(glm::dmat4(*camera.view_projection));
  const glm::dvec3 across(rows[0]);
  const glm::dvec3 up(rows[1]);
  const glm::dvec3 ahead(rows[3]);
  ViewVolume view{.focus = camera.focus,
                  .orthographic = glm::length(ahead) <= 1e-7 * glm::length(up)};
  const std::array<glm::dvec4, 4> sides{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                                        rows[3] - rows[1]};
  const auto holds_focus = [&](const glm::dvec4& side) {
    return glm::dot(side, glm::dvec4(view.focus, 1.0F)) >= 0.0;
  };
  if (!std::all_of(sides.begin(), sides.end(), holds_focus)) {
    const glm::vec3 middle(meeting_of(rows[0], rows[1], {0.0, 1.0, 0.0, -camera.focus.y}));
    if (is_near(middle)) view.focus = middle;
  }
  const double half_viewport = 0.5 * static_cast<double>(camera.viewport.y);
  if (view.orthographic) {
    constexpr double kStandOff = 30.0;
    const glm::dvec3 line = glm::normalize(glm::cross(across, up));
    view.eye = view.focus + glm::vec3(line * (line.y < 0.0 ? -kStandOff : kStandOff));
    view.pixels = static_cast<float>(half_viewport * glm::length(up) / rows[3].w);
  } else {
    view.eye = glm::vec3(meeting_of(rows[0], rows[1], rows[3]));
    view.pixels = static_cast<float>(half_viewport * glm::length(glm::cross(up, ahead)) /
                                     glm::dot(ahead, ahead));
  }
  float sum = 0.0F;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const glm::dvec4 plane = sides[i] / glm::length(glm::dvec3(sides[i]));
    view.inward_normals[i] = glm::vec3(plane);
    view.eye_depths[i] = static_cast<float>(glm::dot(plane, glm::dvec4(view.eye, 1.0F)));
    sum += std::abs(view.eye_depths[i]);
  }
  const bool sound = is_near(view.eye) && is_near(view.focus) && view.eye != view.focus &&
                     view.pixels > 0.0F && view.pixels < 1e12F && sum < 1e12F;
  return sound ? std::optional(view) : std::nullopt;
}

}  // namespace

std::optional<ViewVolume> view_volume_of(const Camera& camera) {
  const glm::vec2 viewport = camera.viewport;
  if (!(viewport.x >= 1.0F && viewport.y >= 1.0F && viewport.x + viewport.y < 1e9F))
    return std::nullopt;
  return camera.view_projection ? from_matrix(camera) : from_eye_and_focus(camera);
}

}  // namespace soi::ambient
