#pragma once

#include <cstdint>

#include "render/draw/mesh_builder.h"
#include "render/entity/parts/detail.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

enum class CropStage : std::uint8_t { Stubble, Sprouts, Stalks, Heading, Ripe };
inline constexpr int kCropStages = static_cast<int>(CropStage::Ripe) + 1;

struct CropState {
  CropStage stage = CropStage::Stubble;
  float height_share = 1.0F;  ///< Each stage grows from the height of the last to its own.
};

/// `growth` is 0-1. Only 1 is ripe.
[[nodiscard]] CropState crop_state(float growth);

/// The standing crop, clear of the style's lanes. Draw it two-sided and draped. `close_up` gives
/// each ear a body and a beard, for three times the triangles of Detail::Near.
void add_crop(MeshBuilder& builder, const ambient::FieldStyle& style, CropStage stage,
              Detail detail, bool close_up = false);

/// One tied sheaf, upright on the origin, in the Paint tint. Draw it two-sided.
void add_sheaf(MeshBuilder& builder);

}  // namespace soi::render
