#pragma once

// What the Arena refuses to go beyond. docs/arena.md lists these.

#include <cstddef>
#include <cstdint>

#include "arena/text.h"

namespace soi::arena {

inline constexpr int kFormatVersion = 1;

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t kMaxNesting = 64;
inline constexpr std::size_t kMaxValues = 10'000'000;
inline constexpr std::size_t kMaxListEntries = 500'000;  ///< Structures, events and any other list.
inline constexpr std::size_t kMaxObjectKeys = 1'000;
inline constexpr std::size_t kMaxShapes = 10'000;  ///< Hills, roads, lakes, forests and so on.
inline constexpr std::size_t kMaxRoadPoints = 100'000;
inline constexpr std::size_t kMaxRiverPoints = 10'000;
inline constexpr std::size_t kMaxLakes = 1'000;  ///< Or bridges.
inline constexpr float kWidestRiver = 500.0F;
inline constexpr float kWidestLake = 1000.0F;
inline constexpr Range kBridgeLengths{0.1, 500.0};
inline constexpr std::size_t kMaxAlarms = 256;  ///< At one time, with those that have lately ended.
inline constexpr std::size_t kMaxBuildingsInSquare = 1'000;
inline constexpr float kHeapSquare = 16.0F;  ///< That square's side, in world units.
inline constexpr std::size_t kMaxChecks = 1'000;
inline constexpr std::size_t kMaxLineup = 1'000;
inline constexpr std::size_t kMaxPacks = 100;  ///< Of one scenario.

inline constexpr Range kCoordinates{-100'000.0, 100'000.0};
inline constexpr Range kSeconds{0.0, 1e9};
inline constexpr Range kHours{0.0, 24.0};
inline constexpr Range kCameraDistances{0.1, 100'000.0};

inline constexpr std::int64_t kMaxSteps = 10'000'000;
inline constexpr std::int64_t kMaxCaptures = 100'000;
inline constexpr int kMaxPictureSide = 8192;

}  // namespace soi::arena
