#pragma once

#include <optional>
#include <string_view>

#include "render/creature/animals/animal_pose.h"
#include "soi/ambient/catalog.h"

namespace soi::render::animal {

/// Feet land and lift on multiples of one over this, so a planted foot is still between frames.
inline constexpr int kGaitIntervals = 40;

/// That clip at a phase from 0 to 1, or nothing if no animal has a clip of the name. A gait covers
/// `timing.stride`, with at least one foot planted throughout.
[[nodiscard]] std::optional<Stance> stance_in(std::string_view clip, const Anatomy& anatomy,
                                              ambient::ClipTiming timing, float phase);

}  // namespace soi::render::animal
