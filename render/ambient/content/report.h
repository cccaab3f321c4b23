#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "soi/ambient/tuning.h"
#include "soi/ambient/validate.h"

namespace soi::ambient {

/// One member of a catalog's entry, by its two names.
struct Member {
  std::string in_code{};
  std::string in_pack{};  ///< Empty where it is the same.
};

/// Collects the problems of one entry of a catalog.
class Report {
 public:
  Report(std::vector<Problem>& problems, std::string table, std::string name)
      : problems_(&problems), place_{.table = std::move(table), .name = std::move(name)} {}

  /// What follows is in this step of a routine, until leave_step().
  void enter_step(const char* list, std::size_t step);
  void leave_step();

  void error(const Member& member, std::string cause);
  void warn(const Member& member, std::string cause);
  /// An error for a name that is none of `names`.
  void unknown(const Member& member, const char* kind, const std::string& name,
               std::span<const std::string> names);

  [[nodiscard]] bool has_error() const { return has_error_; }

 private:
  /// After this many, more would only repeat the same mistake.
  static constexpr int kMostProblems = 12;

  void add(Severity severity, const Member& member, std::string cause);

  std::vector<Problem>* problems_;
  Problem place_;
  int count_ = 0;
  bool has_error_ = false;
};

template <class Entries>
[[nodiscard]] std::vector<std::string> names_of(const Entries& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.emplace_back(entry.name);
  return names;
}

/// The values that an Amount may take.
struct Bounds {
  double least = 0.0;
  double most = 1.0;
};

/// Turns amounts into numbers for one nation. A knob's value is brought within the bounds, and a
/// number outside them is an error.
struct AmountReader {
  const Tuning* tuning = nullptr;
  std::string_view nation{};

  [[nodiscard]] float read(const Amount& amount, Bounds bounds, const char* key,
                           Report& report) const;
};

}  // namespace soi::ambient
