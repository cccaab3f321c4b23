#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "game/snapshot/area_index.h"

namespace soi::game {

/// The y of every river and lake.
inline constexpr float kWaterLevel = -0.4F;
inline constexpr float kWaterBed = -0.9F;
/// Hills sink away over this distance toward water, so that it never runs uphill.
inline constexpr float kValleyWidth = 10.0F;

struct River {
  std::vector<glm::vec2> waypoints{};
  float width = 3.0F;
};

struct Lake {
  glm::vec2 center{0.0F};
  glm::vec2 radii{10.0F};
  float rotation_deg = 0.0F;  ///< As a Hill's.
};

/// The rivers and lakes of a Terrain.
class Waters {
 public:
  /// A straight stretch of a river, or the smallest such shape around a lake.
  struct Reach {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};
    float radius = 0.0F;
    bool is_lake = false;
    Area valley{};
  };

  Waters() = default;
  Waters(std::span<const River> rivers, std::span<const Lake> lakes);

  [[nodiscard]] bool empty() const { return reaches_.empty(); }
  [[nodiscard]] std::span<const Reach> reaches() const { return reaches_; }

  /// The distance to the water's edge, up to kValleyWidth. It is negative in the water.
  [[nodiscard]] float from_shore(glm::vec2 point) const;

  /// The height of land that would be `natural` high without water.
  [[nodiscard]] float carve(glm::vec2 point, float natural) const;

  /// False only if carve() changes nothing there.
  [[nodiscard]] bool bears_on(const Area& area) const;

 private:
  std::vector<Reach> reaches_;
  AreaIndex index_;
};

}  // namespace soi::game
