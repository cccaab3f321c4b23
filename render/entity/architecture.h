#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "render/draw/mesh_builder.h"
#include "render/entity/parts/detail.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// Each nation builds its house and its farm in this many ways, around the same anchors.
inline constexpr int kHouseVariants = 3;
inline constexpr int kFarmVariants = 2;

/// What shows on a building that still stands.
enum class Upkeep : std::uint8_t { Sound, Damaged, Dismantling };

/// Which form of a building is wanted.
struct Form {
  Detail detail = Detail::Near;
  int variant = 0;
  bool ruined = false;
};

/// A block of masonry that stops lamplight, in its building's own (x, z) and in world units.
struct SolidWall {
  glm::vec2 min{0.0F};
  glm::vec2 max{0.0F};
  float height = 0.0F;
};

/// How one nation builds. Everything is in world units, a house's style included.
struct Architecture {
  void (*house)(MeshBuilder&, const ambient::HomeStyle&, Form) = nullptr;
  void (*farm)(MeshBuilder&, const ambient::FieldStyle&, Form) = nullptr;
  void (*barracks)(MeshBuilder&, Form) = nullptr;

  /// Where a household may leave a group of clutter.
  std::vector<Placement> clutter_places{};

  /// The sRGB colours from which a building draws one for each TintSlot.
  std::vector<glm::vec3> wall_tints{};
  std::vector<glm::vec3> roof_tints{};
  std::vector<glm::vec3> paint_tints{};

  /// Out to the faces of their walls, and up to the ridge or the parapet.
  SolidWall house_walls{};
  SolidWall barracks_walls{};
};

}  // namespace soi::render
