#include "arena/batch/terminal.h"

#include <iostream>

#include "arena/text.h"
#include "platform/platform.h"

namespace soi::arena {
namespace {
constexpr std::string_view kEraseLine = "\r\033[K";
}

Progress::Progress(std::string name, std::int64_t steps, std::int64_t captures)
    : name_(std::move(name)),
      steps_(steps),
      captures_(captures),
      on_terminal_(platform::output_is_terminal()) {}

Progress::~Progress() {
  if (on_terminal_) std::cout << kEraseLine << std::flush;
}

void Progress::show(std::int64_t steps_done, std::int64_t captures_done) {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < std::chrono::milliseconds(on_terminal_ ? 100 : 5000)) return;
  last_shown_ = now;
  std::cout << (on_terminal_ ? kEraseLine : "") << printable(name_) << ": "
            << 100 * steps_done / steps_ << "%, step " << steps_done << " of " << steps_;
  if (captures_ > 0) std::cout << ", capture " << captures_done << " of " << captures_;
  std::cout << (on_terminal_ ? "" : "\n") << std::flush;
}

void print_summary(const Report& report, const std::string& folder) {
  static constexpr Names<3> kVerdicts{"ok   ", "FAIL ", "skip "};
  for (const std::string& note : report.notes) std::cout << "  note " << note << '\n';
  for (const CheckResult& check : report.checks) {
    std::cout << "  " << name_in(kVerdicts, check.verdict) << printable(check.name) << ": "
              << check.detail << '\n';
  }
  std::cout << printable(report.scenario) << ": " << (report.passed() ? "passed" : "FAILED")
            << " (checks: " << report.count(Verdict::Passed) << " ok, "
            << report.count(Verdict::Failed) << " failed, " << report.count(Verdict::Skipped)
            << " skipped; steps: " << report.steps << "; captures: " << report.captures
            << "), output in " << folder << std::endl;
}

}  // namespace soi::arena
