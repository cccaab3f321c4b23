#include "render/ambient/content/report.h"

#include <algorithm>

#include "render/ambient/core/knob_text.h"

namespace soi::ambient {

std::string Problem::text() const {
  return table + " \"" + name + '"' + (member.empty() ? "" : ", " + member) + ": " + cause;
}

void Report::enter_step(const char* list, std::size_t step) {
  place_.list = list;
  place_.step = step;
}

void Report::leave_step() {
  place_.list.clear();
  place_.step.reset();
}

void Report::add(Severity severity, const Member& member, std::string cause) {
  const bool first_error = severity == Severity::Error && !has_error_;
  has_error_ = has_error_ || first_error;
  if (++count_ > kMostProblems && !first_error) return;
  Problem& problem = problems_->emplace_back(place_);
  problem.severity = severity;
  problem.member = member.in_code;
  if (place_.step) {
    problem.member = place_.list + '[' + std::to_string(*place_.step) + ']' +
                     (member.in_code.empty() ? "" : '.' + member.in_code);
  }
  problem.key = member.in_pack.empty() ? member.in_code : member.in_pack;
  problem.cause = std::move(cause);
}

void Report::error(const Member& member, std::string cause) {
  add(Severity::Error, member, std::move(cause));
}

void Report::warn(const Member& member, std::string cause) {
  add(Severity::Warning, member, std::move(cause));
}

void Report::unknown(const Member& member, const char* kind, const std::string& name,
                     std::span<const std::string> names) {
  if (has_error_ && count_ >= kMostProblems) return;
  error(member, std::string("there is no ") + kind + " \"" + name + '"' +
                    (names.empty() ? "" : "; the nearest is \"" + nearest_name(name, names) + '"'));
}

float AmountReader::read(const Amount& amount, Bounds bounds, const char* key,
                         Report& report) const {
  double value = amount.number;
  if (!amount.knob.empty()) {
    const Knob* knob = find_knob(amount.knob);
    if (knob == nullptr) {
      report.unknown({key}, "knob", amount.knob, names_of(knobs()));
    } else if (const KnobValue set = tuning->get(*knob, nation); set.index() == 0) {
      value = *std::get_if<double>(&set);
    } else {
      report.error({key}, amount.knob + " is a colour, and " + key + " takes a number");
    }
  } else if (!(value >= bounds.least && value <= bounds.most)) {
    report.error({key}, std::string(key) + " takes a number from " + format_number(bounds.least) +
                            " to " + format_number(bounds.most) + ", not " + format_number(value));
  }
  return static_cast<float>(value >= bounds.least ? std::min(value, bounds.most) : bounds.least);
}

}  // namespace soi::ambient
