#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "game/snapshot/geometry.h"
#include "game/snapshot/waters.h"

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

/// From one edge of the water to the other. Its ramps lie beyond.
struct Bridge {
  glm::vec2 from{0.0F};
  glm::vec2 to{0.0F};
  float width = 3.0F;
  float height = 0.5F;  ///< Of its hump, as far as its length allows.
};

inline constexpr float kNarrowestBridge = 1.5F;
inline constexpr float kParapetWidth = 0.26F;

/// A Bridge as it is built, along its own Z.
struct Deck {
  Placement placement{};
  glm::vec2 half_size{0.0F};  ///< With its parapets and ramps.
  float half_span = 0.0F;     ///< Over the water.
  float hump = 0.0F;
  glm::vec2 end_heights{0.0F};  ///< At -Z and at +Z.

  [[nodiscard]] float height_at(float z) const {
    const float share = z / half_size.y;
    return glm::mix(end_heights.x, end_heights.y, 0.5F + 0.5F * share) +
           hump * (1.0F - share * share);
  }
  /// `side` is -1 or 1.
  [[nodiscard]] glm::vec2 end(float side) const {
    return placement.to_world({0.0F, side * half_size.y});
  }
  [[nodiscard]] Area bounds() const {
    return Area::spanning(end(-1.0F), end(1.0F)).grown(half_size.x);
  }
};

struct TerrainFeatures {
  std::vector<Hill> hills{};
  std::vector<Road> roads{};
  std::vector<Circle> forests{};
  std::vector<Tree> trees{};
  std::vector<River> rivers{};
  std::vector<Lake> lakes{};
  std::vector<Bridge> bridges{};
};

/// The land, which never changes. It is level at y = 0 wherever there is no hill or water.
class Terrain {
 public:
  explicit Terrain(TerrainFeatures features = {});

  /// Smooth everywhere. It looks only at the hills near the point.
  [[nodiscard]] float height(glm::vec2 point) const {
    const float natural = mounds_.empty() ? 0.0F : height_of_mounds(point);
    return waters_.empty() ? natural : waters_.carve(point, natural);
  }
  [[nodiscard]] bool is_level() const { return mounds_.empty() && waters_.empty(); }

  [[nodiscard]] const Waters& waters() const { return waters_; }
  [[nodiscard]] std::span<const Deck> decks() const { return decks_; }

  /// The bridge that covers a point, or null.
  [[nodiscard]] const Deck* deck_at(glm::vec2 point) const;

  /// Whether the point is within `margin` of water, and on no bridge.
  [[nodiscard]] bool is_wet(glm::vec2 point, float margin) const {
    return waters_.from_shore(point) < margin && deck_at(point) == nullptr;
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
  [[nodiscard]] Deck deck_of(const Bridge& bridge) const;

  TerrainFeatures features_;
  std::vector<Mound> mounds_;
  AreaIndex mound_index_;
  Waters waters_;
  std::vector<Deck> decks_;
  AreaIndex deck_index_;
};

}  // namespace soi::game
