#pragma once

// Shorthand for laying out the town's styles. Level points are (x, z), in world units.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::ambient::town {

enum class Look : std::uint8_t { Roman, Punic };

/// "roman_NAME" or "punic_NAME".
[[nodiscard]] std::string name_in(Look look, std::string_view name);

/// Gives it to the look's nation, unless there is none or the name is taken.
void add_in(Look look, HomeStyle style, Catalog& catalog);

/// Its walls and plot are the box `size`.
[[nodiscard]] HomeStyle begin_site(Look look, std::string_view site, glm::vec3 size);

/// A door of the usual size, with its lamp. One that is well off the ground gets a single step.
void give_door(HomeStyle& style, glm::vec3 threshold, glm::vec3 outward = {0, 0, 1});

/// Where someone stands, what they face, and a point that they pass on the way.
void give_spot(std::vector<Spot>& spots, const std::string& name, glm::vec2 at,
               std::optional<glm::vec2> look = {}, std::optional<glm::vec2> via = {});

/// Two seats that face each other, numbered from `first`.
void give_pair(std::vector<Spot>& spots, std::string_view name, int first, glm::vec2 one,
               glm::vec2 other);

/// "name_number".
[[nodiscard]] std::string seat(std::string_view name, int number);

/// A banner in the nation's colour that faces +Z, hanging from `top`.
[[nodiscard]] ClothAnchor banner_at(glm::vec3 top, glm::vec2 size, Look look);

[[nodiscard]] HomeStyle barracks_style(Look look);

}  // namespace soi::ambient::town
