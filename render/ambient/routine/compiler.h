#pragma once

#include <map>
#include <string>
#include <vector>

#include "render/ambient/content/report.h"
#include "render/ambient/routine/program.h"

namespace soi::ambient {

/// Looks up the names in a catalog's routines, and checks that their steps can be played.
class RoutineCompiler {
 public:
  /// `catalog` has been mended, and outlives this.
  explicit RoutineCompiler(const Catalog& catalog);

  /// One program for each routine, up to kMaxRoutines.
  [[nodiscard]] std::vector<Program> compile(const AmountReader& amounts,
                                             std::vector<Problem>& problems) const;

 private:
  const Catalog* catalog_;
  std::map<std::string, std::vector<std::string>> spots_by_site_;  ///< Sorted.
};

/// Reports the steps that make no sense together, or under the routine's trigger.
void check_program(const Program& program, const Routine& routine, const Catalog& catalog,
                   Report& report);

}  // namespace soi::ambient
