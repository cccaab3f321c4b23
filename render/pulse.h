#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include "game/snapshot/digest.h"

namespace soi::render {

/// A draw from 0 up to 1 that belongs to one building. Each `stream` is independent.
[[nodiscard]] inline float own_share(std::uint64_t id, std::int64_t stream) {
  return static_cast<float>(game::Digest().add(id, stream).value() >> 40U) * 0x1p-24F;
}

/// The fraction of a count of cycles. This is where a long time may become a float.
[[nodiscard]] inline float cycle_phase(double cycles) {
  return static_cast<float>(cycles - std::floor(cycles));
}

/// 0 at whole phases and 1 halfway between, smoothly.
[[nodiscard]] inline float breath_at(float phase) {
  return 0.5F - 0.5F * std::cos(2.0F * std::numbers::pi_v<float> * phase);
}

}  // namespace soi::render
