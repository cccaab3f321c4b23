#include "arena/scenario/building_names.h"

#include <algorithm>

#include "arena/scenario/names.h"

namespace soi::arena {
namespace {

constexpr Names<3> kBuildingTypeNames{"home", "farm", "barracks"};
static_assert(kBuildingTypeNames.size() == static_cast<std::size_t>(game::BuildingType::Site));

bool is_village(const JsonValue& type) {
  static constexpr Names<1> kVillage{"village"};
  return type.in_map() && type.find_in(kVillage);
}

}  // namespace

BuildingNames::BuildingNames(const ambient::Catalog& catalog, std::span<const game::Design> designs)
    : types_(kBuildingTypeNames.begin(), kBuildingTypeNames.end()),
      nations_(entry_names(catalog.nations)),
      designs_(designs) {
  for (const ambient::HomeStyle& style : catalog.home_styles) {
    if (std::ranges::count(types_, style.site) == 0) types_.emplace_back(style.site);
  }
  types_.emplace_back(game::kWallName);
}

bool BuildingNames::is_type(const JsonValue& value) const {
  return value.find_in(types_) || is_village(value);
}

void BuildingNames::read_type(const JsonValue& value, game::BuildingChange& change) const {
  if (!value.find_in(types_) && is_village(value)) {
    value.remark("a village is built as a barracks");
    change.type = game::BuildingType::Barracks;
    return;
  }
  const std::size_t place = value.choice(types_);
  if (place + 1 == types_.size()) {
    change.type = game::BuildingType::Wall;
    return;
  }
  change.type = static_cast<game::BuildingType>(std::min(place, kBuildingTypeNames.size()));
  if (change.type == game::BuildingType::Site) change.site = types_[place];
}

std::string BuildingNames::read_nation(const JsonValue& value) const {
  if (!value.in_map() || value.find_in(nations_))
    return std::string(nations_[value.choice(nations_)]);
  const std::string name = folded(value.text());
  std::string first(nations_.front());
  value.remark("the nation " + in_quotes(name) + " is unknown" +
               hint(likely_meant(name, nations_)) + ", so " + first + " is used");
  return first;
}

std::string BuildingNames::read_style(const JsonValue& value,
                                      const game::BuildingSpec& building) const {
  const std::string_view site = building.type >= game::BuildingType::Site
                                    ? std::string_view(building.site)
                                    : name_in(kBuildingTypeNames, building.type);
  std::vector<std::string_view> styles;
  for (const auto& design : designs_.open_to(site, building.nation))
    styles.emplace_back(design->name);
  if (const auto place = value.find_in(styles)) return std::string(styles[*place]);
  if (styles.empty()) {
    value.remark("a " + std::string(site) + " has no styles");
    return {};
  }
  const std::string name = folded(value.text());
  const std::string cause = "a " + std::string(site) + " of " + building.nation + " has no style " +
                            in_quotes(name) + hint(likely_meant(name, styles));
  if (!value.in_map()) value.fail(cause + "; expected " + list_of(styles));
  value.remark(cause + ", so the id chooses");
  return {};
}

}  // namespace soi::arena
