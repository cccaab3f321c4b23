#pragma once

#include <span>

namespace soi::arena {
struct Scenario;
}

namespace soi::bench {

/// It is timed as "NAME/1" with `count` of its things, and as "NAME/4" with four times as many.
struct GrowthCase {
  const char* name = "";
  int count = 0;
  void (*fill)(arena::Scenario& scenario, int count) = nullptr;
};

[[nodiscard]] std::span<const GrowthCase> growth_cases();
void register_growth_cases();

}  // namespace soi::bench
