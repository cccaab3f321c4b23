// Turns the .inc files into the public table, and a Tuning into the structs that schedules read.

#include <array>
#include <cstddef>

#include "render/ambient/core/knob_sets.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient {
namespace {

// The arguments are literals and member names, which take no brackets.
// NOLINTBEGIN(bugprone-macro-parentheses)

/// Calls `visit(knob, member)` for every row, in the table's order.
template <class Visit>
constexpr void for_each_knob(KnobSet& set, Visit visit) {
  std::string_view section;
#define SECTION(heading) section = heading;
#define ROW(key, type, value, ...) \
  visit(Knob{TABLE_NAME "." #key, section, KnobType::type, value, __VA_ARGS__}, set.TABLE.key);
#define NUMBER(key, value, ...) ROW(key, Number, double{value}, __VA_ARGS__, true)
#define INTEGER(key, value, ...) ROW(key, Integer, double{value}, __VA_ARGS__, true)
#define TOWN_NUMBER(key, value, ...) ROW(key, Number, double{value}, __VA_ARGS__, false)
#define TOWN_INTEGER(key, value, ...) ROW(key, Integer, double{value}, __VA_ARGS__, false)
#define FLAG(key, value, meaning) ROW(key, Flag, double{value}, 0, 1, "", meaning, true)
#define COLOR(key, value, meaning) ROW(key, Color, color_from_hex(value), 0, 1, "", meaning, true)
#define REVIEW_FLAG(key, value, meaning) \
  ROW(key, Flag, double{value}, 0, 1, "", meaning, true, true)
#define REVIEW_NUMBER(key, value, ...) ROW(key, Number, double{value}, __VA_ARGS__, false, true)

#define TABLE home
#define TABLE_NAME "home"
#include "render/ambient/core/home_knobs.inc"
#undef TABLE
#undef TABLE_NAME
#define TABLE farm
#define TABLE_NAME "farm"
#include "render/ambient/core/farm_knobs.inc"
#undef TABLE
#undef TABLE_NAME
#define TABLE common
#define TABLE_NAME "common"
#include "render/ambient/core/common_knobs.inc"
#undef TABLE
#undef TABLE_NAME
#define TABLE budget
#define TABLE_NAME "budget"
#include "render/ambient/core/budget_knobs.inc"
#undef TABLE
#undef TABLE_NAME

#undef SECTION
#undef ROW
#undef NUMBER
#undef INTEGER
#undef TOWN_NUMBER
#undef TOWN_INTEGER
#undef FLAG
#undef COLOR
#undef REVIEW_FLAG
#undef REVIEW_NUMBER
}

// NOLINTEND(bugprone-macro-parentheses)

constexpr std::size_t count_knobs() {
  KnobSet set;
  std::size_t count = 0;
  for_each_knob(set, [&](const Knob&, const auto&) { ++count; });
  return count;
}

constexpr auto kKnobTable = [] {
  std::array<Knob, count_knobs()> table{};
  KnobSet set;
  std::size_t row = 0;
  for_each_knob(set, [&](const Knob& knob, const auto&) { table[row++] = knob; });
  return table;
}();

template <class Type>
void assign(const KnobValue& value, Type& member) {
  using Stored = std::conditional_t<std::is_same_v<Type, glm::vec3>, glm::vec3, double>;
  if (const Stored* stored = std::get_if<Stored>(&value)) member = static_cast<Type>(*stored);
}

}  // namespace

std::span<const Knob> knobs() {
  return kKnobTable;
}

KnobSet resolve_knobs(const Tuning& tuning, std::string_view nation) {
  KnobSet set;
  std::size_t row = 0;
  for_each_knob(set, [&](const Knob&, auto& member) {
    assign(tuning.get(kKnobTable[row++], nation), member);
  });
  return set;
}

Budget budget_for(Quality quality, const Tuning& tuning) {
  const BudgetKnobs table = resolve_knobs(tuning).budget;
  const auto row = [&](int plumes, int residents, int workers_per_field, int workers,
                       int townsfolk) {
    const auto count = [](int value) { return static_cast<std::uint32_t>(value); };
    return Budget{count(plumes),  count(residents),    count(workers_per_field),
                  count(workers), count(table.lights), count(townsfolk),
                  quality};
  };
  switch (quality) {
    case Quality::Medium:
      return row(table.medium_plumes, table.medium_residents, table.medium_workers_per_field,
                 table.medium_workers, table.medium_townsfolk);
    case Quality::High:
      return row(table.high_plumes, table.high_residents, table.high_workers_per_field,
                 table.high_workers, table.high_townsfolk);
    case Quality::Ultra:
      return row(table.ultra_plumes, table.ultra_residents, table.ultra_workers_per_field,
                 table.ultra_workers, table.ultra_townsfolk);
    case Quality::Unlimited:
      return {kUnlimited, kUnlimited, 3, kUnlimited, static_cast<std::uint32_t>(table.lights),
              kUnlimited, quality};
    case Quality::Low:
      break;
  }
  return row(0, 0, 0, 0, 0);
}

}  // namespace soi::ambient
