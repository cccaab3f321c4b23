#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "game/snapshot/terrain.h"
#include "render/draw/ground_plan.h"
#include "render/ground/noise.h"
#include "render/ground/sites.h"

namespace soi::render {

inline constexpr int kLatticeSide = kGroundTileCells + 1;

/// The height within a square of `stride` cells whose first corner is at `corner`, on the two
/// triangles that are drawn for it. ground_field.glsl does the same.
[[nodiscard]] inline float triangle_height(const float* corner, glm::vec2 within, int stride = 1) {
  const float middle =
      corner[stride * (1 + static_cast<int>(within.x <= within.y) * (kLatticeSide - 1))];
  const float last = corner[stride * (kLatticeSide + 1)];
  return *corner + (middle - *corner) * std::max(within.x, within.y) +
         (last - middle) * std::min(within.x, within.y);
}

/// One tile of the game's terrain, with level pads under its houses and barracks.
class HeightLattice {
 public:
  HeightLattice(GroundTileKey key, const game::Terrain& terrain, std::span<const Site> sites);

  [[nodiscard]] GroundTileKey key() const { return key_; }
  [[nodiscard]] std::span<const float> heights() const { return heights_; }
  [[nodiscard]] const float& at(int x, int z) const {
    return heights_[grid_index(x, z, kLatticeSide)];
  }
  /// Rise per world unit along x and z.
  [[nodiscard]] glm::vec2 slope(int x, int z) const {
    return slopes_[grid_index(x, z, kLatticeSide)];
  }

  /// At a world point in the tile.
  [[nodiscard]] float height(glm::vec2 point) const;

  /// As few triangles as stay within 2 mm of the lattice for each unit of its spacing.
  [[nodiscard]] GroundMesh triangulate() const;

 private:
  [[nodiscard]] bool fits(int stride) const;

  GroundTileKey key_;
  std::vector<float> heights_;
  std::vector<glm::vec2> slopes_;
  bool has_water_ = false;
};

}  // namespace soi::render
