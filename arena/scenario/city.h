#pragma once

#include <string>

namespace soi::arena {

struct CitySize {
  int houses = 10'000;
  int fields = 1'000;
};

/// The scenario file of a city around the origin: a grid of roads, with blocks of houses and of
/// fields from both nations. It is the same on every call.
[[nodiscard]] std::string city_json(CitySize size);

}  // namespace soi::arena
