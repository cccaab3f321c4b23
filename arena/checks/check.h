#pragma once

// What a scenario expects of its trace. docs/arena.md describes the language.

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "arena/scenario/names.h"
#include "soi/ambient/output.h"

namespace soi::arena {

enum class TraceList : std::uint8_t {
  Plumes,
  Lamps,
  Lights,
  Shutters,
  OpenShutters,
  Washing,
  WashingPieces,
  Actors,
  Residents,
  Workers,
  Builders,
  Walkers,
  Animals,
  Townsfolk,
  Stooks,
  RipeGlows,
  Flares,
  Numbers,
  Spill,
  Nap,
};
inline constexpr Names<20> kTraceListNames{
    "plumes", "lamps",      "lights",  "shutters", "open_shutters", "washing", "washing_pieces",
    "actors", "residents",  "workers", "builders", "walkers",       "animals", "townsfolk",
    "stooks", "ripe_glows", "flares",  "numbers",  "spill",         "nap"};

[[nodiscard]] constexpr bool lists_people(TraceList list) {
  return list >= TraceList::Actors && list <= TraceList::Townsfolk;
}

/// An entry must match one value of each member that is not empty.
struct CheckFilter {
  std::vector<ambient::EntityId> owners{};
  std::vector<ambient::Role> roles{};
  std::vector<ambient::Doing> doings{};
  std::vector<ambient::RoutineId> routines{};  ///< Further doings: these two count as one member.
  std::vector<ambient::Clip> clips{};
  std::vector<ambient::Outfit> props{};
  std::vector<ambient::CreatureLOD> lods{};
  std::vector<std::string> texts{};
  std::vector<ambient::EntityId> visited{};
  std::vector<ambient::BodyId> bodies{};
};

enum class CheckKind : std::uint8_t { Always, Ever, Never, Stops, Cap, Gag, Changes, Speed };

/// Ways in which a run can differ from its scenario, beside the names of knobs.
inline constexpr std::string_view kCameraCondition = "camera";
inline constexpr std::string_view kFogCondition = "fog";
inline constexpr std::string_view kQualityCondition = "quality";
inline constexpr std::string_view kHourCondition = "hour";
inline constexpr std::string_view kStylesCondition = "styles";
inline constexpr Names<5> kConditionNames{kCameraCondition, kFogCondition, kQualityCondition,
                                          kHourCondition, kStylesCondition};

struct Check {
  static constexpr double kNoLimit = std::numeric_limits<double>::infinity();

  std::string name{};
  CheckKind kind = CheckKind::Ever;
  TraceList list = TraceList::Plumes;
  CheckFilter where{};
  double from = 0.0;  ///< Seconds, both ends included. For Stops, `from` is the moment.
  double to = 0.0;
  double min = 0.0;       ///< The count; for Changes, their total.
  double max = kNoLimit;  ///< The count; for Changes, within a window; for Speed, units a second.
  double max_turn = kNoLimit;  ///< Speed: degrees a second.
  double within = 0.1;         ///< Changes: the window, in seconds.
  double share = 0.5;          ///< Cap: of the steps, which must fill it.
  std::vector<std::string> needs{};
  std::vector<std::string> despite{};
};

}  // namespace soi::arena
