#pragma once

#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <vector>

namespace soi::render {

inline constexpr int kGroundTileCells = 32;   ///< Lattice cells along a tile's side.
inline constexpr int kGroundPaintSize = 128;  ///< Paint samples along a tile's side, edge to edge.
inline constexpr std::size_t kMaxGroundTiles = 256;

/// Where a tile lies. A lattice cell is one world unit at level 0, and doubles with each level.
struct GroundTileKey {
  glm::ivec2 index{0};
  int level = 0;

  [[nodiscard]] float spacing() const { return static_cast<float>(1 << level); }
  [[nodiscard]] float size() const { return spacing() * kGroundTileCells; }
  [[nodiscard]] glm::vec2 corner() const { return glm::vec2(index) * size(); }
  bool operator==(const GroundTileKey&) const = default;
};

struct GroundVertex {
  glm::vec3 position{0.0F};
  glm::vec3 normal{0.0F, 1.0F, 0.0F};
  float depth = -1.0F;  ///< Of the water on whose surface it lies. Negative on land.
};

/// A tile's triangles, counter-clockwise from above. Those after `surface_indices` form a skirt
/// that hangs from its edges and closes the gaps to coarser neighbours.
struct GroundMesh {
  std::vector<GroundVertex> vertices{};
  std::vector<std::uint16_t> indices{};
  std::size_t surface_indices = 0;
};

/// A square of ground, which never changes: when the world does, another takes its place. Each part
/// is worked out on first use, so call it from the drawing thread alone.
class GroundTile {
 public:
  virtual ~GroundTile() = default;

  [[nodiscard]] virtual GroundTileKey key() const = 0;

  /// (kGroundTileCells + 1)^2 heights, in rows of rising z. Cells are split along x = z.
  [[nodiscard]] virtual std::span<const float> heights() const = 0;
  [[nodiscard]] virtual const GroundMesh& mesh() const = 0;

  /// kGroundPaintSize^2 samples of bareness, paving, openness to the sky and greenness. It is
  /// painted at each call, so keep the result.
  [[nodiscard]] virtual std::vector<glm::u8vec4> paint() const = 0;
};

/// The fog of war over the tiles in view, with its edge softened.
struct FogPicture {
  glm::vec2 corner{0.0F};
  float texel_size = 1.0F;
  glm::ivec2 size{0};
  std::vector<std::uint8_t> texels{};  ///< 0: unseen. 128: remembered. 255: visible.

  bool operator==(const FogPicture&) const = default;
};

/// The fine detail that is laid over the paint: a square picture that repeats without a seam.
struct GroundGrain {
  int size = 0;
  float span = 0.0F;  ///< World units in one repeat.
  /// Shades of grass, earth and paving, and how deep in a road each paving stone needs to be.
  std::vector<glm::u8vec4> texels{};
};

/// What the whole ground shares. It is worked out on first use, on the drawing thread.
class GroundLayers {
 public:
  virtual ~GroundLayers() = default;

  /// Null without fog of war. The same object for as long as nothing in it changes.
  [[nodiscard]] virtual std::shared_ptr<const FogPicture> fog() const = 0;

  /// Always the same picture, baked at each call.
  [[nodiscard]] virtual GroundGrain bake_grain() const = 0;
};

/// The terrain, its paint and the fog of war around the camera.
struct GroundPlan {
  struct Entry {
    std::shared_ptr<const GroundTile> tile{};
    bool drawn = true;  ///< False just outside the picture, where only its heights are needed.
  };
  std::vector<Entry> tiles{};  ///< Nearest first, without overlap; at most kMaxGroundTiles.
  const GroundLayers* layers = nullptr;  ///< Owned by whoever filled the plan.
};

}  // namespace soi::render
