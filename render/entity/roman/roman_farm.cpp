#include "render/entity/parts/farm_plan.h"
#include "render/entity/roman/roman.h"

namespace soi::render {

void register_roman_farm(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::FieldStyle style =
      plan_field({{-5.6F, -0.4F}, {4.8F, -0.4F}}, {{-5.6F, 2.2F}, {4.8F, 2.2F}});
  style.name = "roman_field";
  style.nation = nation;
  style.straw_color = {0.87F, 0.7F, 0.33F};
  catalog.add(style);
}

}  // namespace soi::render
