#pragma once

#include "soi/ambient/catalog.h"

namespace soi::render {

void register_roman_house(ambient::Catalog& catalog, ambient::NationId nation);
void register_roman_farm(ambient::Catalog& catalog, ambient::NationId nation);

}  // namespace soi::render
