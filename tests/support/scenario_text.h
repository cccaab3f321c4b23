#pragma once

#include <string>

#include "arena/errors.h"
#include "arena/scenario/loader.h"

namespace soi::test {

/// A scenario with house 1 and field 2, and these further keys.
inline std::string hamlet_json(const std::string& keys = "") {
  return R"({"structures": [{"type": "home", "player_id": 1, "x": -10, "z": 0},
                            {"type": "farm", "player_id": 1, "x": 6, "z": 0, "growth": 0.5}])" +
         (keys.empty() ? "" : ", " + keys) + "}";
}

inline arena::Scenario scenario_from(const std::string& json) {
  return arena::parse_scenario(json, "s.json");
}

/// The loader's message, or "accepted".
inline std::string refusal_of(const std::string& json) {
  try {
    scenario_from(json);
  } catch (const arena::InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace soi::test
