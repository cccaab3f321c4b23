#pragma once

// The nations that this engine ships, and the sizes of their buildings.

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>

#include "soi/ambient/catalog.h"
#include "soi/ambient/tuning.h"

namespace soi::render {

class CreaturePipeline;

inline constexpr std::string_view kRomanNation = "roman_republic";
inline constexpr std::string_view kPunicNation = "carthage";

inline constexpr std::string_view kRomanHouse = "roman_house";
inline constexpr std::string_view kPunicHouse = "punic_house";

/// The scale in the transform of those two houses. Farms and barracks have a scale of 1.
inline constexpr glm::vec3 kHouseScale{1.8F, 1.5F, 1.8F};

/// Half the ground that each building covers, as (x, z) in world units about its origin. A house's
/// step and a barracks' yard lie outside it.
inline constexpr glm::vec2 kHouseHalfSize{2.1F, 2.1F};
inline constexpr glm::vec2 kFarmHalfSize{6.8F, 6.8F};
inline constexpr glm::vec2 kBarracksHalfSize{3.5F, 2.5F};
inline constexpr float kHouseHeight = 2.6F;
inline constexpr float kFarmHeight = 0.6F;

/// Barracks-local: the middle of the stone yard, and the flames of the braziers by the door.
inline constexpr glm::vec2 kBarracksYardCenter{5.5F, 0.0F};
inline constexpr std::array<glm::vec3, 2> kBarracksBraziers{
    {{-1.3F, 0.7F, 3.0F}, {1.3F, 0.7F, 3.0F}}};

/// The name of the style whose model is drawn for it.
[[nodiscard]] inline const std::string& model_name(const ambient::HomeStyle& style) {
  return style.like.empty() ? style.name : style.like;
}

/// Whether its model is one of those two houses.
[[nodiscard]] bool is_ordinary_house(const ambient::HomeStyle& style);

/// World units to a local one of the style, along each axis.
[[nodiscard]] glm::vec3 world_scale(const ambient::HomeStyle& style);

/// The nation's first field, or else the catalog's first.
[[nodiscard]] ambient::FieldStyleId field_style_of(const ambient::Catalog& catalog,
                                                   ambient::NationId nation);

/// Rome, then Carthage, each with one house and one field.
[[nodiscard]] ambient::Catalog default_catalog();

/// The same, and gives the pipeline those nations' people.
[[nodiscard]] ambient::Catalog default_catalog(CreaturePipeline& pipeline);

/// The library's defaults, with each nation's own habits.
[[nodiscard]] ambient::Tuning default_tuning();

}  // namespace soi::render
