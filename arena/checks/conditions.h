#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/checks/check.h"
#include "soi/ambient/tuning.h"

namespace soi::arena {

/// How one run stands to its scenario.
struct RunConditions {
  double first_step = 0.0;  ///< Seconds.
  double last_step = 0.0;
  double step_seconds = 1.0 / 30.0;
  bool ambient = true;
  bool reduced_motion = false;
  ambient::Budget budget{};
  double magnification = 1.0;  ///< Pixels to a world unit, against the scenario at 1280x720.
  std::vector<std::string> changed{};  ///< Out of kConditionNames and the names of knobs.
  bool has_townsfolk = false;          ///< Some routine is for neither residents nor workers.
};

/// The names of the knobs that differ, for all or for any nation of the catalog.
[[nodiscard]] std::vector<std::string> changed_knobs(const ambient::Tuning& tuning,
                                                     const ambient::Tuning& defaults,
                                                     const ambient::Catalog& catalog);

/// The most that the list may hold, if it has a budget of its own.
[[nodiscard]] std::optional<std::uint32_t> budget_of(TraceList list, const ambient::Budget& budget);

/// Why the check would mean nothing in this run, if it would.
[[nodiscard]] std::optional<std::string> reason_to_skip(const Check& check,
                                                        const RunConditions& run);

}  // namespace soi::arena
