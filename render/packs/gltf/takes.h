#pragma once

// What is done to an animation's poses so that the library can play them: in place, in a loop, on
// the ground and without skating.

#include "render/packs/gltf/skeleton.h"

namespace soi::ambient::gltf {

/// Poses at even times, from phase 0 to phase 1. There are at least two.
using Take = std::vector<Pose>;

/// Takes out the level way that the body has made by the end. A gait makes it evenly.
void hold_in_place(Take& take, const Skeleton& skeleton, bool is_gait);

/// Spreads what the last pose lacks of the first over the whole.
void close_loop(Take& take);

/// The level way, as (x, z), that the feet on the ground carry the body in a take that is in place.
[[nodiscard]] glm::vec2 way_walked(const Take& take, const Skeleton& skeleton,
                                   std::span<const std::size_t> feet);

/// For a looping gait that is in place. Returns its stride, and moves the body to and fro by as
/// much as the planted foot would otherwise slip at that stride. It changes nothing if there is
/// none.
float plant_feet(Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet);

/// Makes a loop begin where this foot, planted, passes under the body.
void begin_over_foot(Take& take, const Skeleton& skeleton, std::size_t foot);

/// Lifts or lowers a gait so that its soles meet the ground.
void set_on_ground(Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet);

/// From one pose into another, on the ground all the way.
[[nodiscard]] Take blended(const Pose& from, const Pose& to, std::size_t intervals,
                           const Skeleton& skeleton);

}  // namespace soi::ambient::gltf
