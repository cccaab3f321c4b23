#pragma once

#include <memory>
#include <string>

#include "arena/viewer/stage.h"

namespace soi::arena {

/// The search for a moment at which a routine plays at one building. It goes by the real schedule,
/// and only where that has no run does it force one.
class Audition {
 public:
  /// Holds the stage's hour inside the routine's, if it is not.
  void begin(const ambient::Routine& routine, Stage& stage);
  void end() { *this = {}; }

  /// The routine that the next frame is to look for, once. Otherwise empty.
  [[nodiscard]] std::string take_sought();
  /// After a search in vain: asks for another, with the routine at every building, at all hours and
  /// before its rivals. Returns false if that was the one.
  bool force(const Settings& settings);
  /// What to draw in place of the real settings. May be null.
  [[nodiscard]] const std::shared_ptr<const Settings>& forced() const { return forced_; }
  [[nodiscard]] const std::string& routine() const { return routine_; }

 private:
  std::string routine_;
  bool is_due_ = false;
  std::shared_ptr<const Settings> forced_;
};

}  // namespace soi::arena
