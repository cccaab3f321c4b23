#pragma once

#include <array>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/core/store.h"
#include "render/ambient/core/view.h"
#include "soi/ambient/input.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

/// Times beyond this many seconds (3,000 years) are refused, which keeps cycle counts in range.
inline constexpr double kMaxTime = 1e11;

/// The host's Frame after checking, with what follows from it and from the frame before.
struct FrameContext : Frame {
  std::uint32_t number = 0;  ///< Counts the frames.
  double previous_time = 0.0;
  float fade_step = 0.0F;  ///< How far a fade moves in this frame. 1 on a cut.
  bool forget = false;     ///< First frame, rewind or new world: all memory goes. Implies `cut`.
  bool real_clock_stood = false;
  bool orthographic = false;
  float bedtime = 0.0F;  ///< Frame::evening, or else the night.
  glm::vec3 eye_step{0.0F};
  float eye_travel = 0.0F;
  float pixels_at_one_unit = 1.0F;  ///< See ViewVolume::pixels.
  float newcomers_share = 1.0F;     ///< Of a limit, that something must come within to be shown.
  float holder_advantage = 0.0F;
  /// Of the view's sides: by axis and then by side, which vectorises.
  alignas(16) std::array<std::array<float, 4>, 3> inward_normals{};
  std::array<float, 4> eye_depths{};
  const Host* host = nullptr;  ///< Null outside begin_frame() to end_frame().
  Output* output = nullptr;
  Store* store = nullptr;
  std::uint32_t news = 1;            ///< Changes whenever the alarms, the showers or the links do.
  std::vector<Alarm> kept_alarms{};  ///< What `alarms` and `showers` point into.
  std::vector<Shower> kept_showers{};

  /// Takes the host's next frame. A bad member keeps its last good value and is counted.
  void advance(const Frame& frame, const CommonKnobs& knobs, bool forget_all, Stats& stats);

  void look_through(const ViewVolume& view, float hysteresis);

  /// How far inside the view a point is; negative outside.
  [[nodiscard, gnu::always_inline]] float depth_in_view(glm::vec3 point) const {
    const glm::vec3 ray = point - camera.eye;
    std::array<float, 4> depths{};
    for (std::size_t side = 0; side < depths.size(); ++side) {
      depths[side] = inward_normals[0][side] * ray.x + inward_normals[1][side] * ray.y +
                     inward_normals[2][side] * ray.z + eye_depths[side];
    }
    return glm::min(glm::min(depths[0], depths[1]), glm::min(depths[2], depths[3]));
  }

  /// Whether a sphere counts as in view. What is `held` stays for a little further, so that a
  /// jittering camera cannot trade a budget place back and forth at the edge.
  [[nodiscard, gnu::always_inline]] bool sees(glm::vec3 center, float radius, bool held) const {
    return sees_at_depth(depth_in_view(center), radius, held);
  }
  [[nodiscard]] bool sees_at_depth(float depth, float radius, bool held) const {
    constexpr float kHolderMargin = 1.0F;
    return depth >= -(held && !cut ? radius + kHolderMargin : radius);
  }

  /// The distance at which something of this height covers that many pixels. It is in proportion to
  /// the height, and goes through limit()  before it is compared.
  [[nodiscard]] float reach(float height, float pixels) const {
    return height * pixels_at_one_unit / glm::max(pixels, 1e-3F);
  }
  /// A reach() as a limit on the distance. To an orthographic camera, all distances are alike.
  [[nodiscard]] float limit(float reach) const {
    constexpr float kAnyDistance = 1e9F;
    return !orthographic ? reach : reach >= 1.0F ? kAnyDistance : 0.0F;
  }

  /// Whether `distance` is inside `limit`. What is not `held` must come a little further in.
  [[nodiscard]] bool within(float distance, float limit, bool held) const {
    return distance <= (held ? limit : limit * newcomers_share);
  }
};

}  // namespace soi::ambient
