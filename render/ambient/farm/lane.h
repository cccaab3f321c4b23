#pragma once

// The loop of steps, work and breather, for the lane workers and for the hand on a growing crop.
//
// A worker walks out along one side of the lane and back along the other, with a half circle at
// each end, and so always strides forward and works the nearer row.

#include <array>

#include "render/ambient/farm/cycle.h"
#include "render/ambient/farm/roster.h"

namespace soi::ambient::farm {

inline constexpr std::size_t kBoutsPerLoop = 3;

/// The parts of one bout, in order. Only the headland hand kneels and rises.
enum class BoutPart : std::uint8_t { Steps, Kneel, Work, Rise, Breather };
inline constexpr std::size_t kBoutParts = static_cast<std::size_t>(BoutPart::Breather) + 1;

using BoutCycle = Cycle<kBoutsPerLoop, kBoutParts>;

struct Bout {
  float step_length = 0.0F;
  float reached = 0.0F;  ///< Distance from the start of the loop to this bout's spot.
  float tilt = 0.0F;     ///< Radians turned toward the crop.
  float strokes = 0.0F;  ///< A whole number, as is the next.
  float reaping_strokes = 0.0F;
  float breath_phase = 0.0F;  ///< At the start of the breather.
};

/// One worker's rolled loop, in world (x, z).
struct LaneLoop {
  BoutCycle cycle{};
  double origin = 0.0;  ///< When lap 0 of the cycle begins.
  std::array<Bout, kBoutsPerLoop> bouts{};
  Manner manner{};

  glm::vec2 middle{0.0F};
  Leg straight{};            ///< The way out, between the two half circles.
  float turn_length = 0.5F;  ///< Of each half circle, with which every pass begins.
  float side = 1.0F;         ///< 1 or -1: the sign of the turn toward the nearer row.
  float crop_side = 0.0F;    ///< On the headland, that sign toward the crop on the way out; else 0.
  float speed = 0.7F;
  float stroke_seconds = 2.6F;
  std::int32_t loops_per_pass = 1;
  Outfit hat = Outfit::Hat;

  [[nodiscard]] bool kneels() const { return crop_side != 0.0F; }
};

/// The loop of that slot's worker: on its lane, or for the hand on the headland.
[[nodiscard]] LaneLoop farm_activity_lane(const Field& field, std::size_t slot,
                                          const FieldKit& kit);

/// What the worker does at `time`. `ripe_since` changes the clip and the tool, never the place.
[[nodiscard]] TimedBeat lane_beat(const LaneLoop& loop, double ripe_since, double time);

/// Whether the loop keeps the worker on one spot for the `seconds` after `time`.
[[nodiscard]] bool farm_worker_stays_put(const LaneLoop& loop, double time, double seconds);

}  // namespace soi::ambient::farm
