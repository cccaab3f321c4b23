#include "render/entity/nations.h"

#include <stdexcept>
#include <string>

#include "render/entity/punic/punic.h"
#include "render/entity/roman/roman.h"

namespace soi::render {

ambient::Catalog default_catalog() {
  ambient::Catalog catalog;
  const ambient::NationId rome = catalog.add(ambient::Nation{std::string(kRomanNation)});
  const ambient::NationId carthage = catalog.add(ambient::Nation{std::string(kPunicNation)});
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
