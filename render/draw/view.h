#pragma once

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>

namespace soi::render {

/// An RTS camera as a scenario states it. At yaw 0 it stands on the +Z side of `center`.
struct CameraPose {
  glm::vec3 center{0.0F};
  float distance = 30.0F;
  float tilt_deg = 45.0F;  ///< Above the horizon.
  float yaw_deg = 0.0F;
  float fov_y_deg = 45.0F;
};

/// A camera worked out for one picture.
struct View {
  View() : View(CameraPose{}, {1280, 720}) {}
  View(const CameraPose& camera_pose, glm::ivec2 picture_size);

  /// A host's camera, from any matrix that carries the world to clip space: off centre, rolled,
  /// mirrored or orthographic. `reversed_depth` says that nearer things get a greater depth. It has
  /// no tilt, yaw or planes of its own. Nothing if the matrix is not that of a camera.
  [[nodiscard]] static std::optional<View> of(const glm::dmat4& world_to_clip,
                                              glm::ivec2 picture_size, bool reversed_depth);

  /// Whether any of the sphere may be in the picture.
  [[nodiscard]] bool sees(glm::vec3 center, float radius) const;

  /// The height on screen of one world unit at this point, from its true distance to the eye.
  [[nodiscard]] float pixels_per_unit(glm::vec3 point) const {
    const float distance = std::max(glm::distance(point, eye), near_plane);
    return 0.5F * static_cast<float>(size.y) * projection[1][1] / distance;
  }

  /// The unit direction from the eye through a pixel, counted from the top left.
  [[nodiscard]] glm::vec3 ray_through(glm::vec2 pixel) const;

  /// Pixels from the top left in x and y; z is the depth ahead of the eye, negative behind it.
  [[nodiscard]] glm::vec3 to_screen(glm::vec3 point) const;

  CameraPose pose;
  glm::ivec2 size;
  glm::vec3 eye;
  float near_plane;
  float far_plane;  ///< Haze hides everything by this distance.
  glm::mat4 view;
  glm::mat4 projection;
  glm::mat4 view_projection;
  std::array<glm::vec4, 4> side_planes{};
  /// Then only `view_projection` is so. The rest is a far eye with a long lens, which sees the
  /// same.
  bool orthographic = false;

 private:
  void place_side_planes();
};

}  // namespace soi::render
