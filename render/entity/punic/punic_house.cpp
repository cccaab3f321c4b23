#include "render/entity/parts/house_plan.h"
#include "render/entity/punic/punic.h"

namespace soi::render {

void register_punic_house(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::HomeStyle style = plan_house(1.5F);
  style.name = "punic_house";
  style.nation = nation;
  style.smoke = {{0.94F, 2.52F, -0.92F}, 0.60F};
  style.cloth = {{-1.45F, 2.62F, 1.2F}, {-0.1F, 2.62F, 1.2F}, 0.28F, {0.2F, 0.27F, 0.55F}, false};
  style.washing = {{-0.1F, 2.55F, 1.15F}, {1.45F, 2.55F, 0.55F}, 0.55F};
  catalog.add(to_house_local(style));
}

}  // namespace soi::render
