#include "render/ambient/routine/spots.h"

#include <algorithm>
#include <map>

#include "render/ambient/core/placement.h"

namespace soi::ambient {

std::string_view family_of(std::string_view name) {
  const std::size_t last = name.find_last_not_of("0123456789");
  const bool numbered = last != std::string_view::npos && last > 0 && last + 1 < name.size();
  return numbered && name[last] == '_' ? name.substr(0, last) : name;
}

std::vector<NamedPoint> named_points(const std::vector<Spot>& spots) {
  // Shorter names first puts "seller_10" after "seller_9".
  std::map<std::pair<std::size_t, std::string_view>, glm::vec3> by_name;
  for (const Spot& spot : spots) by_name.insert({{spot.name.size(), spot.name}, spot.position});
  const auto with_suffix = [&](std::string_view name, const char* suffix) {
    for (const std::string_view stem : {name, family_of(name)}) {
      const std::string wanted = std::string(stem) + suffix;
      const auto found = by_name.find({wanted.size(), wanted});
      if (found != by_name.end()) return std::optional(flattened(found->second));
    }
    return std::optional<glm::vec2>();
  };
  constexpr float kOffTheGround = 0.05F;
  std::vector<NamedPoint> points;
  points.reserve(spots.size());
  for (const auto& [key, position] : by_name) {
    const std::string_view name = key.second;
    points.push_back({.name = Salt::of(name).value,
                      .family = Salt::of(family_of(name)).value,
                      .point = flattened(position),
                      .look = with_suffix(name, "_look"),
                      .via = with_suffix(name, "_via"),
                      .height = position.y,
                      .is_stood_on = position.y < kOffTheGround && !name.ends_with("_look") &&
                                     !name.ends_with("_via")});
  }
  return points;
}

}  // namespace soi::ambient
