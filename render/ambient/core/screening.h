#pragma once

// Whether one building may show anything at all, for the frame's scan and for the inspector alike.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <tuple>

#include "render/ambient/core/frame_context.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// A sphere around a building's origin that holds all that its style can show, shadows included.
struct StyleBounds {
  float local_radius = 0.0F;  ///< Scales with the building.
  float margin = 0.0F;        ///< World units on top, for people.
  bool usable = false;        ///< It has a nation.
  std::size_t nations = 0;    ///< How many a building of it can be given to.
  bool is_public = false;

  [[nodiscard]] bool is_alive_in(Condition condition) const {
    return condition == Condition::Normal || (condition == Condition::Neutral && is_public);
  }
};

struct Screening {
  Reason reason = Reason::Shown;  ///< Shown, BadData, Ineligible, Fogged or OutOfView.
  Sight sight = Sight::Unseen;    ///< A remembered building passes as Shown.
  std::uint32_t Stats::*fault = nullptr;
  float radius = 0.0F;  ///< Of all that it can show, in world units.
  bool wholly_in_view = false;
};

[[nodiscard]] inline bool has_finite_state(const Home& home) {
  return std::isfinite(home.night_when_seen) && home.height_share > 0.0F &&
         home.height_share <= 1.0F;
}

[[nodiscard]] inline bool has_finite_state(const Field& field) {
  return std::isfinite(field.growth) &&
         (field.growth < 1.0F || !field.has_ripe_since || std::abs(field.ripe_since) <= kMaxTime);
}

[[nodiscard]] inline NationId given_nation(const Home& home) {
  return home.nation;
}

[[nodiscard]] inline NationId given_nation(const Field& /*field*/) {
  return kNationOfStyle;
}

[[nodiscard]] inline float height_left(const Home& home) {
  return home.height_share;
}

[[nodiscard]] inline float height_left(const Field& /*field*/) {
  return 1.0F;
}

/// Of two reasons, the one to give: see Reason.
[[nodiscard]] inline Reason most_basic(Reason a, Reason b) {
  return a == Reason::Shown || b == Reason::Shown ? std::max(a, b) : std::min(a, b);
}

/// The building's largest scale along any of its axes.
[[nodiscard]] inline float largest_scale(const glm::mat4x3& m) {
  return std::sqrt(std::max({glm::dot(m[0], m[0]), glm::dot(m[1], m[1]), glm::dot(m[2], m[2])}));
}

/// Its style is one of `styles`.
template <class Building>
[[nodiscard]] float radius_of(const Building& building, std::span<const StyleBounds> styles) {
  const StyleBounds& bounds = styles[static_cast<std::size_t>(building.style)];
  return bounds.local_radius * largest_scale(building.transform) + bounds.margin;
}

/// The part of screen() that can change for a building that does not: Shown, Fogged or OutOfView.
template <class Building>
[[nodiscard, gnu::always_inline]] inline Screening screen_sound(const Building& building,
                                                                float radius,
                                                                const FrameContext& frame,
                                                                const Host& host) {
  const glm::vec3 origin = building.transform[3];
  const float depth = frame.depth_in_view(origin);
  if (!frame.sees_at_depth(depth, radius, true)) return {.reason = Reason::OutOfView};
  const Sight sight = host.building_sight(building.id, {origin.x, origin.z});
  if (sight != Sight::Visible && sight != Sight::Remembered) return {.reason = Reason::Fogged};
  return {.sight = sight, .radius = radius, .wholly_in_view = depth >= radius};
}

template <class Building>
[[nodiscard]] Screening screen(const Building& building, std::span<const StyleBounds> styles,
                               const FrameContext& frame, const Host& host) {
  // Larger numbers would overflow in the schedules, so they count as infinite.
  constexpr float kMaxPositionSquared = 1e18F;
  constexpr float kMaxScaleSquared = 1e8F;
  const glm::mat4x3& m = building.transform;
  if (!(glm::dot(m[3], m[3]) < kMaxPositionSquared)) {
    return {.reason = Reason::BadData, .fault = &Stats::non_finite};
  }

  const auto style = static_cast<std::size_t>(building.style);
  const float scales = glm::dot(m[0], m[0]) + glm::dot(m[1], m[1]) + glm::dot(m[2], m[2]);
  std::uint32_t Stats::*fault = nullptr;
  if (!(scales < kMaxScaleSquared) || !has_finite_state(building)) {
    fault = &Stats::non_finite;
  } else if (std::abs(glm::dot(m[0], glm::cross(m[1], m[2]))) < 1e-9F) {
    fault = &Stats::zero_scale;
  } else if (style >= styles.size() || !styles[style].usable ||
             (given_nation(building) != kNationOfStyle &&
              static_cast<std::size_t>(given_nation(building)) >= styles[style].nations)) {
    fault = &Stats::unknown_style;
  }

  // Sight comes before the fault, so that not even a count tells of an unseen building.
  const Screening seen =
      screen_sound(building, fault != nullptr ? 0.0F : radius_of(building, styles), frame, host);
  if (seen.reason != Reason::Shown) return seen;
  if (fault != nullptr) return {.reason = Reason::BadData, .sight = seen.sight, .fault = fault};
  if (!styles[style].is_alive_in(building.condition))
    return {.reason = Reason::Ineligible, .sight = seen.sight};
  return seen;
}

[[nodiscard, gnu::always_inline]] inline int compare_bits(const glm::mat4x3& a,
                                                          const glm::mat4x3& b) {
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): any fixed order of the bits will do.
  return std::memcmp(&a, &b, sizeof(a));
}

template <class Building>
[[nodiscard]] bool same_placement(const Building& a, const Building& b) {
  return a.style == b.style && given_nation(a) == given_nation(b) &&
         height_left(a) == height_left(b) && compare_bits(a.transform, b.transform) == 0;
}

/// All that same_placement() leaves out.
inline void copy_state(const Home& from, Home& to) {
  to.night_when_seen = from.night_when_seen;
  to.condition = from.condition;
}
inline void copy_state(const Field& from, Field& to) {
  to = from;
}

/// Whether an id has passed to a new building, as against a building that was nudged, or that
/// has moved with the eye because the host has shifted its origin.
template <class Building>
[[nodiscard]] bool is_another_building(const Building& now, const Building& was,
                                       glm::vec3 eye_step) {
  constexpr float kNudge = 0.5F;
  const glm::vec3 step = now.transform[3] - was.transform[3];
  const float moved = glm::length(step);
  return now.style != was.style || (moved > kNudge && glm::distance(step, eye_step) > 0.5F * moved);
}

[[nodiscard]] inline auto state_of(const Home& home) {
  return std::tuple(home.style, home.night_when_seen, home.nation, home.height_share);
}

[[nodiscard]] inline auto state_of(const Field& field) {
  return std::tuple(field.style, field.growth, field.harvests, field.has_builder,
                    field.growth < 1.0F || !field.has_ripe_since ? 0.0 : field.ripe_since);
}

/// By id, and buildings with one id in an order that does not depend on the input's.
template <class Building>
[[nodiscard]] bool sorts_before(const Building& a, const Building& b) {
  if (a.id != b.id) return a.id < b.id;
  const int placement = compare_bits(a.transform, b.transform);
  return placement != 0 ? placement < 0 : state_of(a) < state_of(b);
}

}  // namespace soi::ambient
