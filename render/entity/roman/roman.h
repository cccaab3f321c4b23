#pragma once

#include "render/entity/architecture.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

inline constexpr float kRomanBarracksRidge = 3.05F;

void register_roman_house(ambient::Catalog& catalog, ambient::NationId nation);
void register_roman_farm(ambient::Catalog& catalog, ambient::NationId nation);

void add_roman_house(MeshBuilder& builder, const ambient::HomeStyle& style, Form form);
void add_roman_farm(MeshBuilder& builder, const ambient::FieldStyle& style, Form form);
void add_roman_barracks(MeshBuilder& builder, Form form);

[[nodiscard]] Architecture roman_architecture();

}  // namespace soi::render
