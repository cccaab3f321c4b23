#include "render/entity/town/blueprint.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "render/entity/nations.h"

namespace soi::render {

const Blueprint* blueprint_of(const ambient::HomeStyle& style) {
  if (style.model) return nullptr;
  static const auto kByName = [] {
    std::map<std::string, Blueprint> by_name;
    for (const auto& [name, plan] :
         {std::pair<const char*, Blueprint (*)(Look)>("marketplace", plan_marketplace),
          {"temple", plan_temple},
          {"well", plan_well},
          {"bakery", plan_bakery},
          {"smithy", plan_smithy},
          {"defense_tower", plan_tower},
          {"wall_gate", plan_gate},
          {"barracks", plan_barracks},
          {"narrow", plan_narrow_house},
          {"winged", plan_winged_house}}) {
      by_name[std::string("roman_") + name] = plan(Look::Roman);
      by_name[std::string("punic_") + name] = plan(Look::Punic);
    }
    return by_name;
  }();
  const auto found = kByName.find(model_name(style));
  return found != kByName.end() ? &found->second : nullptr;
}

std::optional<glm::vec3> ground_of(const std::vector<ambient::Spot>& spots, std::string_view name) {
  const auto spot = std::ranges::find(spots, name, &ambient::Spot::name);
  if (spot == spots.end()) return std::nullopt;
  return glm::vec3(spot->position.x, 0.0F, spot->position.z);
}

}  // namespace soi::render
