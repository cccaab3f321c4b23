#pragma once

// What a fire leaves of a field. Points are farm-local.

#include <span>

#include "render/draw/shapes.h"
#include "render/entity/parts/detail.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// Lays char and ash on soil, thickest where the crop stood.
void char_soil(std::span<Vertex> soil, float soil_height);

/// Black stubble, and singed straw on the islands that the fire went round.
void add_burnt_crop(MeshBuilder& builder, const ambient::FieldStyle& style, Detail detail);

/// A burnt stack or cart of unit radius: a mound of ash with charred sticks in it.
void add_ash_heap(MeshBuilder& builder, const Placement& placement, Detail detail);

}  // namespace soi::render
