#include "arena/checks/check_run.h"

#include <algorithm>

namespace soi::arena {

CheckRun::CheckRun(std::span<const Check> checks, RunConditions run) : run_(std::move(run)) {
  for (const Check& check : checks) {
    const auto reason = reason_to_skip(check, run_);
    cases_.push_back({&check, reason ? nullptr : make_judge(check, run_), reason.value_or("")});
  }
}

void CheckRun::observe(const TraceStep& step) {
  drew_anything_ = drew_anything_ || !step.plumes.empty() || !step.lamps.empty() ||
                   !step.dressings.empty() || !step.actors.empty() || !step.stooks.empty() ||
                   !step.ripe_glows.empty() || !step.flares.empty() || !step.numbers.empty();
  for (Case& entry : cases_) {
    const Check& check = *entry.check;
    const bool early = step.time < check.from;
    if (!entry.judge || step.time > check.to || (early && check.kind != CheckKind::Stops)) continue;
    select(step, check.list, check.where, selected_);
    if (early) {
      entry.judge->observe_earlier(selected_);
    } else {
      entry.judge->observe(step, selected_);
      entry.had_a_step = true;
    }
  }
}

/// What in the run, rather than in the town, may have kept the check from seeing its subject.
std::string CheckRun::excuse_for(const Check& check) const {
  constexpr double kShortestBeat = 0.2;
  const bool starts_late =
      check.kind == CheckKind::Stops ? run_.first_step >= check.from : run_.first_step > check.from;
  if (starts_late || run_.last_step + run_.step_seconds * 0.999 < check.to) {
    return "the run covers only part of its time";
  }
  if (run_.step_seconds > kShortestBeat) return "the steps are too far apart";
  if (check.kind != CheckKind::Never && check.kind != CheckKind::Speed) return "";
  for (const std::string& condition : run_.changed) {
    const bool hides = condition == kCameraCondition || condition == kFogCondition ||
                       condition == kQualityCondition || condition == kHourCondition;
    const bool needed = std::count(check.needs.begin(), check.needs.end(), condition) > 0;
    if (hides && !needed) return "this run changes the scenario's " + condition;
  }
  return run_.ambient && !run_.reduced_motion ? "" : "this run leaves things out";
}

CheckResult CheckRun::result_of(const Case& entry) const {
  const Check& check = *entry.check;
  const auto skipped = [&](const std::string& reason) {
    return CheckResult{check.name, Verdict::Skipped, "skipped: " + reason};
  };
  if (!entry.judge) return skipped(entry.skip_reason);
  if (!entry.had_a_step) return skipped("no step falls in its time");

  Finding finding = entry.judge->finding();
  if (finding.kind == Finding::Kind::Held && !drew_anything_) {
    finding = {Finding::Kind::NotSeen, "nothing lived in the picture at all"};
  }
  if (finding.kind == Finding::Kind::Held) return {check.name, Verdict::Passed, finding.detail};
  const std::string excuse = finding.kind == Finding::Kind::NotSeen ? excuse_for(check) : "";
  if (excuse.empty()) return {check.name, Verdict::Failed, finding.detail};
  return skipped(excuse + " (" + finding.detail + ")");
}

std::vector<CheckResult> CheckRun::results() const {
  std::vector<CheckResult> results;
  results.reserve(cases_.size());
  for (const Case& entry : cases_) results.push_back(result_of(entry));
  return results;
}

}  // namespace soi::arena
