// Turns the .inc files into the public table, and a Tuning into the structs that schedules read.

#include <cstddef>

#include "render/ambient/core/knob_sets.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient {
namespace {

// The arguments are literals and member names, which take no brackets.
// NOLINTBEGIN(bugprone-macro-parentheses)

/// Calls `visit(knob, member)` for every row, in the table's order.
template <class Visit>
void for_each_knob(KnobSet& set, Visit visit) {
  std::string_view section;
#define SECTION(heading) section = heading;
// Each argument is named, since MSVC's own preprocessor passes __VA_ARGS__ on as one.
#define ROW(key, type, value, min, max, unit, meaning, per_nation, review)                 \
  visit(Knob{TABLE_NAME "." #key, section, KnobType::type, value, min, max, unit, meaning, \
             per_nation, review},                                                          \
        set.TABLE.key);
#define NUMBER(key, value, min, max, unit, meaning) \
  ROW(key, Number, double{value}, min, max, unit, meaning, true, false)
#define INTEGER(key, value, min, max, unit, meaning) \
  ROW(key, Integer, double{value}, min, max, unit, meaning, true, false)
#define TOWN_NUMBER(key, value, min, max, unit, meaning) \
  ROW(key, Number, double{value}, min, max, unit, meaning, false, false)
#define TOWN_INTEGER(key, value, min, max, unit, meaning) \
  ROW(key, Integer, double{value}, min, max, unit, meaning, false, false)
#define FLAG(key, value, meaning) ROW(key, Flag, double{value}, 0, 1, "", meaning, true, false)
#define COLOR(key, value, meaning) \
  ROW(key, Color, color_from_hex(value), 0, 1, "", meaning, true, false)
#define REVIEW_FLAG(key, value, meaning) \
  ROW(key, Flag, double{value}, 0, 1, "", meaning, true, true)
#define REVIEW_NUMBER(key, value, min, max, unit, meaning) \
  ROW(key, Number, double{value}, min, max, unit, meaning, false, true)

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

template <class Type>
void assign(const KnobValue& value, Type& member) {
  using Stored = std::conditional_t<std::is_same_v<Type, glm::vec3>, glm::vec3, double>;
  if (const Stored* stored = std::get_if<Stored>(&value)) member = static_cast<Type>(*stored);
}

}  // namespace

std::span<const Knob> knobs() {
  // Not a constant, since GLM_FORCE_INTRINSICS takes constexpr from a colour.
  static const std::vector<Knob> kTable = [] {
    std::vector<Knob> table;
    KnobSet set;
    for_each_knob(set, [&](const Knob& knob, const auto&) { table.push_back(knob); });
    return table;
  }();
  return kTable;
}

KnobSet resolve_knobs(const Tuning& tuning, std::string_view nation) {
  KnobSet set;
  std::size_t row = 0;
  for_each_knob(
      set, [&](const Knob&, auto& member) { assign(tuning.get(knobs()[row++], nation), member); });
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
