#pragma once

// The two things that a house's schedules run on: cycles of time, and the one passage of dusk.

#include <algorithm>
#include <array>
#include <cstdint>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/hash.h"

namespace soi::ambient {

/// Simulation time in 2^-24 s. Convert it once a frame.
struct Instant {
  Instant(double seconds)  // NOLINT(google-explicit-constructor): a time is a time
      : ticks(static_cast<std::uint64_t>(floor_to_int(seconds * 0x1p24))) {}
  std::uint64_t ticks = 0;
};

/// One turn of a sine, in steps too fine to see in a flame or a hem.
inline constexpr std::size_t kSineSteps = 2048;
extern const std::array<float, kSineSteps> kSineTable;

/// A cycle with its own rate and offset. Whole cycles fall off the top of an integer product, so a
/// phase costs one multiplication and is as exact after years as at the start.
class Rhythm {
 public:
  Rhythm() = default;
  Rhythm(float hertz, float offset)
      : rate_(static_cast<std::uint64_t>(static_cast<std::int64_t>(hertz * 0x1p40F))),
        offset_(static_cast<std::uint64_t>(static_cast<std::int64_t>(offset * 0x1p24F)) << 40U) {}

  /// From 0 up to 1.
  [[nodiscard]] float phase(Instant now) const {
    const auto top = static_cast<std::int32_t>((rate_ * now.ticks + offset_) >> 40U);
    return static_cast<float>(top) * 0x1p-24F;
  }

  /// The sine of the phase, or of a phase that is `lead` (0-1) ahead of it.
  [[nodiscard]] float sine(Instant now, float lead = 0.0F) const {
    const std::uint64_t step = (rate_ * now.ticks + offset_) / (~std::uint64_t{0} / kSineSteps + 1);
    return kSineTable[(step + static_cast<std::uint64_t>(lead * kSineSteps)) % kSineSteps];
  }

  [[nodiscard]] double period() const { return 0x1p40 / static_cast<double>(rate_); }

 private:
  std::uint64_t rate_ = 0;
  std::uint64_t offset_ = 0;
};

/// 0 to 1 for something that is lit for the first `duty` of each cycle. It rises and falls inside
/// that stretch, each time over 1 / `ramps_per_cycle` of a cycle.
[[nodiscard]] inline float lit_share(float phase, float duty, float ramps_per_cycle) {
  const float inside = std::min(phase, duty - phase) * ramps_per_cycle;
  if (inside >= 1.0F || duty >= 1.0F) return 1.0F;
  // A stretch that nearly fills its cycle dips less and less, rather than stopping all at once.
  const float floor = 1.0F - (1.0F - duty) * ramps_per_cycle;
  return ease(std::max(inside, floor));
}

/// One change that comes with dusk, as a stretch of the night factor.
struct DuskChange {
  float begins = 0.0F;
  float steepness = 1.0F;

  /// Brought forward, and if need be shortened, so that it is over by `complete`.
  [[nodiscard]] static DuskChange over(float begins, float length, float complete) {
    const float latest = 0.999F * complete;
    const float span = std::min(length, latest);
    return {std::min(begins, latest - span), 1.0F / span};
  }

  /// 0 before, 1 after.
  [[nodiscard]] float done(float night) const { return ease((night - begins) * steepness); }
  [[nodiscard]] float ends() const { return begins + 1.0F / steepness; }
};

/// One of `count` equally likely places.
[[nodiscard]] inline std::size_t roll_index(Seed seed, Salt salt, std::size_t count) {
  return static_cast<std::size_t>(((ambient_hash(seed.value ^ salt.value) >> 32U) * count) >> 32U);
}

}  // namespace soi::ambient
