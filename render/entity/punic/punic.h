#pragma once

#include "render/entity/architecture.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

inline constexpr float kPunicBarracksDeck = 2.05F;

/// A beehive of clay, open at the top and with a stoke hole, on a brick stand from `floor` up.
void add_punic_oven(MeshBuilder& builder, glm::vec3 mouth, float floor, Detail detail);

void register_punic_house(ambient::Catalog& catalog, ambient::NationId nation);
void register_punic_farm(ambient::Catalog& catalog, ambient::NationId nation);

void add_punic_house(MeshBuilder& builder, const ambient::HomeStyle& style, Form form);
void add_punic_farm(MeshBuilder& builder, const ambient::FieldStyle& style, Form form);
void add_punic_barracks(MeshBuilder& builder, Form form);

[[nodiscard]] Architecture punic_architecture();

}  // namespace soi::render
