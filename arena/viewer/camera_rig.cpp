#include "arena/viewer/camera_rig.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "arena/limits.h"

namespace soi::arena {

const render::CameraPose& CameraRig::pose_under(const render::CameraPose& scripted) {
  if (following_) pose_ = scripted;
  return pose_;
}

void CameraRig::visit(glm::vec2 point, float distance) {
  pose_.center = {point.x, 0.0F, point.y};
  pose_.distance = std::min(pose_.distance, distance);
  take_over();
}

void CameraRig::go_to(const render::CameraPose& pose) {
  pose_ = pose;
  take_over();
  emit sent();
}

void CameraRig::trail(glm::vec2 point) {
  const glm::vec3 way = glm::vec3(point.x, 0.0F, point.y) - pose_.center;
  if (glm::length(way) < 0.02F) return;
  pose_.center += 0.3F * way;
  take_over();
}

void CameraRig::pan(double right, double down) {
  if (right != 0.0 || down != 0.0) emit sent();
  const float picture_height =
      2.0F * pose_.distance * std::tan(glm::radians(pose_.fov_y_deg) / 2.0F);
  const float foreshortening = std::max(std::sin(glm::radians(pose_.tilt_deg)), 0.3F);
  const glm::vec2 drag = glm::vec2(right, down) * picture_height / glm::vec2(1.0F, foreshortening);
  const float yaw = glm::radians(pose_.yaw_deg);
  pose_.center -= glm::vec3(std::cos(yaw), 0.0F, -std::sin(yaw)) * drag.x +
                  glm::vec3(std::sin(yaw), 0.0F, std::cos(yaw)) * drag.y;
  const auto bound = static_cast<float>(kCoordinates.max);
  pose_.center = glm::clamp(pose_.center, -bound, bound);
  take_over();
}

void CameraRig::orbit(double yaw_degrees, double tilt_degrees) {
  pose_.yaw_deg = std::remainder(pose_.yaw_deg + static_cast<float>(yaw_degrees), 360.0F);
  pose_.tilt_deg = std::clamp(pose_.tilt_deg + static_cast<float>(tilt_degrees), 15.0F, 85.0F);
  take_over();
}

void CameraRig::zoom(double notches) {
  pose_.distance =
      std::clamp(pose_.distance * std::pow(0.87F, static_cast<float>(notches)), 4.0F, 300.0F);
  take_over();
}

void CameraRig::follow() {
  following_ = true;
  emit sent();
  emit moved();
}

void CameraRig::take_over() {
  following_ = false;
  emit moved();
}

}  // namespace soi::arena
