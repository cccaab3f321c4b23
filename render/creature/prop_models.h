#pragma once

#include <optional>

#include "render/creature/looks.h"
#include "render/draw/model_queue.h"

namespace soi::render {

/// A prop as a rigid model, for a body that lacks the civilian's bones.
struct PropModel {
  enum class Carry : std::uint8_t {
    InFist,   ///< It turns with the hand.
    Hanging,  ///< It stays upright, below the hand.
    OnHead,   ///< It is fitted to a skull of kPropSkullRadius.
  };
  ModelHandle model{};  ///< Its origin is where it is held.
  Carry carry = Carry::InFist;
  float scale = 1.0F;
  bool from_catalog = false;  ///< Then the civilian has no shape of it either.
};

extern const float kPropSkullRadius;  ///< World units.

/// From the prop's own model or else the civilian's, or those of the first down its chain of
/// `looks_like` that has one.
[[nodiscard]] std::optional<PropModel> prop_model(std::span<const ambient::PropInfo> props,
                                                  std::size_t place, const NationLooks& looks);

}  // namespace soi::render
