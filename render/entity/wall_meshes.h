#pragma once

#include <array>

#include "render/draw/mesh.h"

namespace soi::render {

/// The pieces that a town wall is drawn with. Each stands about the origin, runs along X, and is
/// draped over the ground. Scale it to fit.
class WallMeshes {
 public:
  static constexpr float kBayLength = 3.0F;
  static constexpr float kThickness = 2.0F;

  WallMeshes();

  [[nodiscard]] const MeshHandle& bay(bool punic, bool ruined) const {
    return bays_[(punic ? 2U : 0U) + (ruined ? 1U : 0U)];
  }
  /// A square turret, as long as it is thick, for an end or a corner that has no tower.
  [[nodiscard]] const MeshHandle& turret(bool punic) const { return turrets_[punic ? 1 : 0]; }

 private:
  std::array<MeshHandle, 4> bays_;
  std::array<MeshHandle, 2> turrets_;
};

}  // namespace soi::render
