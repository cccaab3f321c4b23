#pragma once

// The body. Whatever the figure, each detail has the same tubes with the same number of points.

#include <vector>

#include "render/creature/looks.h"
#include "render/creature/model/loft.h"

namespace soi::render {

inline constexpr Dye kSkinDye{Swatch::Skin};
inline constexpr Dye kGarmentDye{Swatch::Garment};
inline constexpr Dye kTrimDye{Swatch::Trim};
inline constexpr Dye kLeatherDye{Swatch::None, {0.36F, 0.22F, 0.13F}};

/// The garment from hem to neckline.
[[nodiscard]] Loft model_garment(const Figure& figure, ActorDetail detail);

/// Arm, hand, leg and foot of one side.
void add_limbs(const Figure& figure, ActorDetail detail, Side side, std::vector<Loft>& lofts);

/// Neck, skull, face, and hair or headdress. `lofts` holds the garment already.
void add_head(const Figure& figure, ActorDetail detail, std::vector<Loft>& lofts);

}  // namespace soi::render
