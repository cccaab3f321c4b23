#include "render/entity/parts/farm_plan.h"
#include "render/entity/punic/punic.h"

namespace soi::render {

void register_punic_farm(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::FieldStyle style =
      plan_field({{-1.9F, -3.1F}, {-1.9F, 5.2F}}, {{0.8F, -3.1F}, {0.8F, 5.2F}});
  style.name = "punic_field";
  style.nation = nation;
  style.straw_color = {0.89F, 0.74F, 0.4F};
  catalog.add(style);
}

}  // namespace soi::render
