#include "render/draw/view.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <limits>

namespace soi::render {
namespace {

glm::vec3 toward_eye(float tilt_deg, float yaw_deg) {
  const float tilt = glm::radians(tilt_deg);
  const float yaw = glm::radians(yaw_deg);
  return {std::sin(yaw) * std::cos(tilt), std::sin(tilt), std::cos(yaw) * std::cos(tilt)};
}

}  // namespace

View::View(const CameraPose& camera_pose, glm::ivec2 picture_size)
    : pose(camera_pose),
      size(picture_size),
      eye(pose.center + pose.distance * toward_eye(pose.tilt_deg, pose.yaw_deg)),
      near_plane(pose.distance * 0.05F),
      far_plane(120.0F + pose.distance * 3.0F),
      // The up vector is square to the line of sight, so looking straight down is no special case.
      view(glm::lookAt(eye, pose.center, toward_eye(pose.tilt_deg + 90.0F, pose.yaw_deg))),
      projection(glm::perspective(glm::radians(pose.fov_y_deg),
                                  static_cast<float>(size.x) / static_cast<float>(size.y),
                                  near_plane, far_plane)),
      view_projection(projection * view) {
  place_side_planes();
}

std::optional<View> View::of(const glm::dmat4& world_to_clip, glm::ivec2 picture_size,
                             bool reversed_depth) {
  const double volume = glm::determinant(world_to_clip);
  if (!std::isfinite(volume) || volume == 0.0) return std::nullopt;
  const double depth_scale = glm::length(glm::dvec3(glm::row(world_to_clip, 3)));
  View result;
  result.size = picture_size;
  result.orthographic = depth_scale < 1e-12 * std::abs(world_to_clip[3].w);
  const glm::dmat4 to_clip =
      result.orthographic ? glm::row(world_to_clip / world_to_clip[3].w, 3, {0.0, 0.0, 0.0, 1.0})
                          : world_to_clip / depth_scale;
  const glm::dvec3 x(glm::row(to_clip, 0));
  const glm::dvec3 y(glm::row(to_clip, 1));
  const glm::dmat4 to_world = glm::inverse(to_clip);
  const glm::dvec3 ahead =
      result.orthographic ? glm::normalize(glm::dvec3(to_world[2])) * (reversed_depth ? -1.0 : 1.0)
                          : glm::dvec3(glm::row(to_clip, 3));
  const glm::dvec3 start =
      result.orthographic ? glm::dvec3(to_world[3]) : glm::dvec3(to_world[2]) / to_world[2].w;
  // The focus is where the line of sight meets y = 0. It sets only how far details may trail.
  double distance = start.y / std::max(-ahead.y, 1e-3);
  if (!result.orthographic) distance = std::clamp(distance, 5.0, 200.0);
  const glm::dvec3 focus =
      start + ahead * (result.orthographic && ahead.y > -0.05 ? 0.0 : distance);
  constexpr double kLongLens = 200.0;
  if (result.orthographic) distance = kLongLens / glm::length(y);
  const glm::dvec3 eye = focus - ahead * distance;

  const glm::dmat4 view = glm::lookAt(eye, focus, y);
  glm::dmat4 projection = to_clip * glm::inverse(view);
  if (result.orthographic) {
    projection = glm::perspective(2.0 * std::atan(1.0 / kLongLens), 1.0, 1.0, 2.0 * distance);
    projection[0][0] = glm::dot(x, glm::dvec3(glm::row(view, 0))) * distance;
  }
  result.pose = {
      .center = focus,
      .distance = static_cast<float>(distance),
      .fov_y_deg = static_cast<float>(glm::degrees(2.0 * std::atan(1.0 / projection[1][1])))};
  result.eye = eye;
  result.near_plane = 0.1F;
  result.far_plane = std::numeric_limits<float>::max();
  result.view = view;
  result.projection = projection;
  result.view_projection = to_clip;
  result.place_side_planes();
  return result;
}

void View::place_side_planes() {
  const glm::vec4 x = glm::row(view_projection, 0);
  const glm::vec4 y = glm::row(view_projection, 1);
  const glm::vec4 w = glm::row(view_projection, 3);
  side_planes = {w + x, w - x, w + y, w - y};
  for (glm::vec4& plane : side_planes) plane /= glm::length(glm::vec3(plane));
}

bool View::sees(glm::vec3 center, float radius) const {
  const auto inside = [&](const glm::vec4& plane) {
    return glm::dot(glm::vec3(plane), center) + plane.w >= -radius;
  };
  return std::all_of(side_planes.begin(), side_planes.end(), inside) &&
         glm::distance(center, eye) - radius <= far_plane;
}

glm::vec3 View::ray_through(glm::vec2 pixel) const {
  const glm::vec2 clip = pixel / glm::vec2(size) * 2.0F - 1.0F;
  const glm::vec3 ahead{(clip.x + projection[2][0]) / projection[0][0],
                        (projection[2][1] - clip.y) / projection[1][1], -1.0F};
  return glm::normalize(glm::transpose(glm::mat3(view)) * ahead);
}

glm::vec3 View::to_screen(glm::vec3 point) const {
  const glm::vec4 clip = view_projection * glm::vec4(point, 1.0F);
  const glm::vec2 unit = glm::vec2(clip.x, -clip.y) / clip.w * 0.5F + 0.5F;
  return {unit * glm::vec2(size), clip.w};
}

}  // namespace soi::render
