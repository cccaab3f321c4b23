#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "game/snapshot/geometry.h"

namespace soi::game {

enum class HillShape : std::uint8_t {
  Rounded,
  Mountain,  ///< A peak with wide feet.
  Plateau,   ///< Level out to kPlateauShare of its radius.
};
inline constexpr float kPlateauShare = 0.6F;

/// An elliptical rise.
struct Hill {
  glm::vec2 center{0.0F};
  glm::vec2 radii{10.0F};  ///< Half its width (own x) and half its depth (own z).
  float height = 1.0F;
  float rotation_deg = 0.0F;  ///< At 90 its own +x points along +Z: a building turns the other way.
  HillShape shape = HillShape::Rounded;
};

struct Road {
  std::vector<glm::vec2> waypoints{};
  float width = 3.0F;
};

enum class TreeKind : std::uint8_t { Olive, Cypress, Pine };

/// A tree that a scenario has placed.
struct Tree {
  glm::vec2 position{0.0F};
  TreeKind kind = TreeKind::Olive;
  float scale = 1.0F;
};

struct TerrainFeatures {
  std::vector<Hill> hills{};
  std::vector<Road> roads{};
  std::vector<Circle> forests{};
  std::vector<Tree> trees{};
};

/// The land, which never changes. It is level at y = 0 wherever there is no hill.
class Terrain {
 public:
  explicit Terrain(TerrainFeatures features = {});

  /// Smooth everywhere. It looks only at the hills near the point.
  [[nodiscard]] float height(glm::vec2 point) const {
    return mounds_.empty() ? 0.0F : height_of_mounds(point);
  }

  /// Bounds on height() within the area, as (lowest, highest).
  [[nodiscard]] glm::vec2 height_range(const Area& area) const;

  [[nodiscard]] const TerrainFeatures& features() const { return features_; }

 private:
  struct Mound {
    glm::vec2 center{0.0F};
    glm::vec2 across{0.0F};  ///< An offset's dot product with this, or the next, is 1 at the foot.
    glm::vec2 along{0.0F};
    Area bounds{};
    float height = 0.0F;
    HillShape shape = HillShape::Rounded;
  };
  [[nodiscard]] float height_of_mounds(glm::vec2 point) const;
  [[nodiscard]] glm::ivec2 square_of(glm::vec2 point) const;
  [[nodiscard]] std::size_t index_of(glm::ivec2 square) const;
  void index_mounds();

  TerrainFeatures features_;
  std::vector<Mound> mounds_;
  Area bounds_;
  int side_ = 1;  ///< The index has this many squares each way across `bounds_`.
  glm::vec2 squares_per_unit_{0.0F};
  std::vector<std::vector<std::uint32_t>> squares_;
};

}  // namespace soi::game
