#pragma once

// Cheap curves in plain arithmetic, which give the same bits under every compiler and libm.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <numbers>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

// The schedules count on infinities and on exact rounding, and bad input is found by its NaNs.
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Compile SOI Ambient's sources with -fno-fast-math, as its CMake targets do."
#endif

namespace soi::ambient {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTau = 2.0F * kPi;
inline constexpr float kDegree = kPi / 180.0F;

[[nodiscard]] inline float saturate(float value) {
#ifdef __SSE__
  // GCC makes branches of the plain form, and across thousands of houses nothing predicts them.
  return _mm_cvtss_f32(
      _mm_min_ps(_mm_set1_ps(1.0F), _mm_max_ps(_mm_setzero_ps(), _mm_set1_ps(value))));
#else
  return std::min(std::max(value, 0.0F), 1.0F);
#endif
}

[[nodiscard]] inline float mix(float from, float to, float share) {
  return from + (to - from) * share;
}

/// 0 to 1 with a level start and end. Its steepest slope is 1.5.
[[nodiscard]] inline float ease(float share) {
  const float t = saturate(share);
  return t * t * (3.0F - 2.0F * t);
}

/// ease() of how far `elapsed` is through `length`. A length of 0 is a step.
[[nodiscard]] inline float ease_over(float elapsed, float length) {
  return ease(elapsed / std::max(length, 1e-6F));
}

/// Rounds down without a call into libm. `value` must be within 2^62 of zero.
[[nodiscard]] inline std::int64_t floor_to_int(double value) {
  const auto truncated = static_cast<std::int64_t>(value);
  return truncated - static_cast<std::int64_t>(value < static_cast<double>(truncated));
}

/// The fraction of a count of cycles, 0-1. This is where a long time may become a float.
[[nodiscard]] inline float phase_of(double cycles) {
  return static_cast<float>(cycles - static_cast<double>(floor_to_int(cycles)));
}

/// The nearest whole number, for values within 2^22 of zero.
[[nodiscard]] inline float nearest_whole(float value) {
  constexpr float kNoFractionBits = 0x1.8p23F;
  return (value + kNoFractionBits) - kNoFractionBits;
}

/// sin(2 pi turns) to within 0.0011, without branches, so that loops over it vectorise.
[[nodiscard]] inline float sin_turns(float turns) {
  const float x = turns - nearest_whole(turns);
  const float parabola = x * (8.0F - 16.0F * std::abs(x));
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// The same angle, from -pi to pi.
[[nodiscard]] inline float wrap_angle(float radians) {
  return radians - kTau * nearest_whole(radians * (1.0F / kTau));
}

/// The level direction (x, z) that this yaw faces.
[[nodiscard]] inline glm::vec2 heading(float yaw) {
  const float turns = yaw * (1.0F / kTau);
  return {sin_turns(turns), sin_turns(turns + 0.25F)};
}

/// The yaw that faces along (x, z), to within 0.0003. A zero vector gives 0.
[[nodiscard]] inline float yaw_of(glm::vec2 direction) {
  const float x = std::abs(direction.x);
  const float z = std::abs(direction.y);
  const float ratio = std::min(x, z) / std::max(std::max(x, z), 1e-20F);
  const float square = ratio * ratio;
  float yaw = ((-0.0464964749F * square + 0.15931422F) * square - 0.327622764F) * square * ratio;
  yaw += ratio;
  if (x > z) yaw = 0.5F * kPi - yaw;
  if (direction.y < 0.0F) yaw = kPi - yaw;
  return direction.x < 0.0F ? -yaw : yaw;
}

}  // namespace soi::ambient
