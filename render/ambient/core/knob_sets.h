#pragma once

// The knob table as plain structs, which is how the schedules read it.
//
// Each .inc file lists one table of the tuning file, a row a knob:
//   NUMBER(key, default, min, max, unit, meaning), and INTEGER likewise
//   FLAG(key, default, meaning) and COLOR(key, 0xRRGGBB, meaning)
//   TOWN_NUMBER and TOWN_INTEGER, which no nation can override
//   REVIEW_FLAG and REVIEW_NUMBER, switches that a shipped game skips. The number is the town's.
//   SECTION(heading), for the rows below it

#include <glm/vec3.hpp>
#include <string_view>

namespace soi::ambient {

class Tuning;

[[nodiscard]] inline glm::vec3 color_from_hex(unsigned hex) {
  return {static_cast<float>((hex >> 16U) & 255U) / 255.0F,
          static_cast<float>((hex >> 8U) & 255U) / 255.0F, static_cast<float>(hex & 255U) / 255.0F};
}

#define SECTION(heading)
#define NUMBER(key, value, ...) float key = static_cast<float>(value);
#define INTEGER(key, value, ...) int key = (value);
#define FLAG(key, value, ...) bool key = (value);
#define COLOR(key, value, ...) glm::vec3 key = color_from_hex(value);
#define TOWN_NUMBER NUMBER
#define TOWN_INTEGER INTEGER
#define REVIEW_FLAG FLAG
#define REVIEW_NUMBER NUMBER

struct CommonKnobs {
#include "render/ambient/core/common_knobs.inc"
};
struct BudgetKnobs {
#include "render/ambient/core/budget_knobs.inc"
};
struct HomeKnobs {
#include "render/ambient/core/home_knobs.inc"
};
struct FarmKnobs {
#include "render/ambient/core/farm_knobs.inc"
};

#undef SECTION
#undef NUMBER
#undef INTEGER
#undef FLAG
#undef COLOR
#undef TOWN_NUMBER
#undef TOWN_INTEGER
#undef REVIEW_FLAG
#undef REVIEW_NUMBER

/// Every knob's value for one nation, or for the town.
struct KnobSet {
  CommonKnobs common{};
  BudgetKnobs budget{};
  HomeKnobs home{};
  FarmKnobs farm{};
};

[[nodiscard]] KnobSet resolve_knobs(const Tuning& tuning, std::string_view nation = {});

}  // namespace soi::ambient
