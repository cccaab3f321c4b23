#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "arena/checks/judges.h"

namespace soi::arena {

enum class Verdict : std::uint8_t { Passed, Failed, Skipped };

struct CheckResult {
  std::string name{};
  Verdict verdict = Verdict::Skipped;
  std::string detail{};
};

/// Judges a run as its steps go by, in memory that does not grow with their number.
class CheckRun {
 public:
  /// `checks` must outlive it.
  CheckRun(std::span<const Check> checks, RunConditions run);
  CheckRun(const CheckRun&) = delete;
  CheckRun& operator=(const CheckRun&) = delete;

  /// Steps come in order of time.
  void observe(const TraceStep& step);

  [[nodiscard]] std::vector<CheckResult> results() const;

 private:
  struct Case {
    const Check* check = nullptr;
    std::unique_ptr<Judge> judge{};  ///< Null if it is skipped from the start.
    std::string skip_reason{};
    bool had_a_step = false;
  };
  [[nodiscard]] CheckResult result_of(const Case& entry) const;
  [[nodiscard]] std::string excuse_for(const Check& check) const;

  RunConditions run_;
  std::vector<Case> cases_;
  std::vector<Selected> selected_;
  bool drew_anything_ = false;
};

}  // namespace soi::arena
