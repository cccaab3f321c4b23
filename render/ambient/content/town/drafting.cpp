#include "render/ambient/content/town/drafting.h"

#include <algorithm>
#include <utility>

namespace soi::ambient::town {

std::string name_in(Look look, std::string_view name) {
  return (look == Look::Roman ? "roman_" : "punic_") + std::string(name);
}

void add_in(Look look, HomeStyle style, Catalog& catalog) {
  std::optional<NationId> nation =
      catalog.find_nation(look == Look::Roman ? "roman_republic" : "carthage");
  if (!nation && look == Look::Roman && !catalog.nations.empty()) nation = NationId{0};
  if (!nation || std::any_of(catalog.home_styles.begin(), catalog.home_styles.end(),
                             [&](const HomeStyle& other) { return other.name == style.name; }))
    return;
  style.nation = *nation;
  catalog.add(std::move(style));
}

HomeStyle begin_site(Look look, std::string_view site, glm::vec3 size) {
  const glm::vec2 half{size.x / 2.0F, size.z / 2.0F};
  return {
      .name = name_in(look, site), .site = std::string(site), .size = size, .plot = {-half, half}};
}

void give_door(HomeStyle& style, glm::vec3 threshold, glm::vec3 outward) {
  constexpr float kLowestStep = 0.05F;
  style.door = {.threshold = threshold, .outward = outward, .width = 0.72F, .depth = 0.81F};
  if (threshold.y > kLowestStep) style.door.treads = {{0.36F, 0.52F, threshold.y}};
  style.lamp = threshold + glm::vec3(0.0F, 0.66F, 0.0F) - outward * 0.15F;
}

void give_spot(std::vector<Spot>& spots, const std::string& name, glm::vec2 at,
               std::optional<glm::vec2> look, std::optional<glm::vec2> via) {
  spots.push_back({name, {at.x, 0.0F, at.y}});
  if (look) spots.push_back({name + "_look", {look->x, 0.0F, look->y}});
  if (via) spots.push_back({name + "_via", {via->x, 0.0F, via->y}});
}

void give_pair(std::vector<Spot>& spots, std::string_view name, int first, glm::vec2 one,
               glm::vec2 other) {
  give_spot(spots, seat(name, first), one, other);
  give_spot(spots, seat(name, first + 1), other, one);
}

std::string seat(std::string_view name, int number) {
  return std::string(name) + '_' + std::to_string(number);
}

ClothAnchor banner_at(glm::vec3 top, glm::vec2 size, Look look) {
  const glm::vec3 half{size.x / 2.0F, 0.0F, 0.0F};
  const glm::vec3 dye = look == Look::Roman ? glm::vec3(166, 60, 48) : glm::vec3(108, 58, 108);
  return {top - half, top + half, size.y, dye / 255.0F};
}

}  // namespace soi::ambient::town
