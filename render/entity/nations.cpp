#include "render/entity/nations.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "render/entity/animals/animals.h"
#include "render/entity/people/civilian_rig.h"
#include "render/entity/punic/punic.h"
#include "render/entity/roman/roman.h"

namespace soi::render {

bool is_ordinary_house(const ambient::HomeStyle& style) {
  const std::string& model = model_name(style);
  return !style.model && style.site == "home" && (model == kRomanHouse || model == kPunicHouse);
}

glm::vec3 world_scale(const ambient::HomeStyle& style) {
  return (is_ordinary_house(style) ? kHouseScale : glm::vec3(1.0F)) * style.scale;
}

ambient::FieldStyleId field_style_of(const ambient::Catalog& catalog, ambient::NationId nation) {
  const auto& styles = catalog.field_styles;
  const auto own = std::ranges::find(styles, nation, &ambient::FieldStyle::nation);
  return static_cast<ambient::FieldStyleId>(own != styles.end() ? own - styles.begin() : 0);
}

ambient::Catalog default_catalog() {
  CreaturePipeline pipeline;
  return default_catalog(pipeline);
}

ambient::Catalog default_catalog(CreaturePipeline& pipeline) {
  ambient::Catalog catalog;
  const ambient::NationId rome =
      register_nation_civilian_rig(roman_civilian_rig(), pipeline, catalog);
  const ambient::NationId carthage =
      register_nation_civilian_rig(carthage_civilian_rig(), pipeline, catalog);
  register_animals(catalog);
  register_roman_house(catalog, rome);
  register_roman_farm(catalog, rome);
  register_punic_house(catalog, carthage);
  register_punic_farm(catalog, carthage);
  return catalog;
}

ambient::Tuning default_tuning() {
  ambient::Tuning tuning;
  if (const auto error = tuning.set("home.washing_share", 0.48, kPunicNation)) {
    throw std::logic_error(*error);
  }
  return tuning;
}

}  // namespace soi::render
