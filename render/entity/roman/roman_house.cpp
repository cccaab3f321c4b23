#include "render/entity/parts/house_plan.h"
#include "render/entity/roman/roman.h"

namespace soi::render {

void register_roman_house(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::HomeStyle style = plan_house(1.25F);
  style.name = "roman_house";
  style.nation = nation;
  style.smoke = {{0.0F, 2.52F, -0.756F}, 0.68F};
  style.cloth = {{-0.36F, 1.32F, 1.22F}, {0.36F, 1.32F, 1.22F}, 0.78F, {0.66F, 0.24F, 0.17F}, true};
  style.washing = {{0.66F, 1.3F, 1.88F}, {1.6F, 1.3F, 1.88F}, 0.55F};
  catalog.add(to_house_local(style));
}

}  // namespace soi::render
