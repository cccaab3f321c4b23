// From what validate() finds to places in the file.

#include <algorithm>
#include <unordered_set>

#include "render/packs/reading.h"
#include "render/packs/words.h"
#include "soi/ambient/validate.h"

namespace soi::ambient::packs {
namespace {

/// As near to the problem's key as the table goes.
Place place_within(const Node& table, const Problem& problem) {
  const Node* node = &table;
  if (problem.step) {
    const Node* list = table.find(problem.list);
    if (list == nullptr) return table.name_place;
    if (*problem.step >= list->children.size()) return list->name_place;
    node = &list->children[*problem.step];
  }
  const std::size_t dot = problem.key.find('.');
  const Node* value = node->find(problem.key.substr(0, dot));
  if (value == nullptr) return node->name_place;
  const Node* inner = dot != std::string::npos ? value->find(problem.key.substr(dot + 1)) : nullptr;
  return (inner != nullptr ? inner : value)->place;
}

/// A pack can spoil an entry that it has no table for, as a changed clip does a routine. The blame
/// then goes to the first of its tables that the problem names, or else to its first table.
class Blame {
 public:
  explicit Blame(const Reading& reading) : reading_(reading) {
    for (const auto& [entry, table] : reading.tables) {
      by_name_.emplace(entry.second, table->name_place);
      if (first_.line == 0 || table->name_place < first_) first_ = table->name_place;
    }
  }

  [[nodiscard]] Place place_of(const Problem& problem) const {
    const auto own = reading_.tables.find({problem.table, problem.name});
    if (own != reading_.tables.end()) return place_within(*own->second, problem);
    const std::string& cause = problem.cause;
    for (std::size_t from = 0, to = 0; from < cause.size(); from = to + 1) {
      to = std::min(cause.find_first_not_of(kBareKeyLetters, from), cause.size());
      const auto named = by_name_.find(cause.substr(from, to - from));
      if (named != by_name_.end()) return named->second;
    }
    return first_;
  }

 private:
  const Reading& reading_;
  std::unordered_map<std::string, Place> by_name_;
  Place first_;
};

std::string cause_of(const Problem& problem) {
  std::string subject = problem.table + ' ' + printable(problem.name);
  if (problem.step) {
    subject += (problem.list == "steps" ? ", step " : ", " + problem.list + " step ") +
               std::to_string(*problem.step + 1);
  }
  if (!problem.key.empty()) subject += ", " + printable(problem.key);
  return subject + ": " + problem.cause;
}

}  // namespace

void report_problems(Reading& reading, const Catalog& before) {
  if (reading.tables.empty()) return;
  const std::vector<Problem> problems = validate(reading.catalog);
  if (problems.empty()) return;
  std::unordered_set<std::string> old_ones;
  for (const Problem& problem : validate(before)) old_ones.insert(problem.text());

  // Version 1 took any anchors within their ranges, and its files must keep opening.
  const bool is_plain_tuning =
      reading.version == 1 &&
      std::all_of(reading.tables.begin(), reading.tables.end(), [](const auto& entry) {
        return entry.first.first == "house" || entry.first.first == "field";
      });
  const Blame blame(reading);
  std::optional<Remark> first_error;
  for (const Problem& problem : problems) {
    if (old_ones.contains(problem.text())) continue;
    Remark remark{blame.place_of(problem), cause_of(problem)};
    if (problem.severity == Severity::Warning || is_plain_tuning) {
      reading.notes.push_back(std::move(remark));
    } else if (!first_error || remark.place < first_error->place) {
      first_error = std::move(remark);
    }
  }
  if (first_error) refuse(first_error->place, first_error->cause);
}

}  // namespace soi::ambient::packs
