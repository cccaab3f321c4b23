#pragma once

// The parts of the built-in pack "town".

#include "soi/ambient/routine.h"

namespace soi::ambient {

/// Visits along links.
[[nodiscard]] std::vector<Routine> town_errands();
/// What people do at their own house, yard, stall or altar.
[[nodiscard]] std::vector<Routine> town_trades();
[[nodiscard]] std::vector<Routine> town_animals();

inline constexpr double kChildSize = 0.62;

}  // namespace soi::ambient
