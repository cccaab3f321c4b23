#pragma once

// One judge for each kind of check. None keeps more than a short window of steps.

#include <memory>
#include <span>
#include <string>

#include "arena/checks/conditions.h"
#include "arena/checks/selection.h"

namespace soi::arena {

struct Finding {
  enum class Kind : std::uint8_t {
    Held,
    Broken,
    NotSeen,  ///< Nothing broke it, but what it waits for, or something to judge, never came.
  };
  Kind kind = Kind::NotSeen;
  std::string detail{};
};

class Judge {
 public:
  virtual ~Judge() = default;

  /// Called for each step in the check's time, with the entries that match it.
  virtual void observe(const TraceStep& step, std::span<const Selected> selected) = 0;

  /// The same for the steps before that time.
  virtual void observe_earlier(std::span<const Selected> /*selected*/) {}

  [[nodiscard]] virtual Finding finding() const = 0;
};

/// Both must outlive the judge.
[[nodiscard]] std::unique_ptr<Judge> make_judge(const Check& check, const RunConditions& run);

}  // namespace soi::arena
