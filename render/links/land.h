#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "render/links/plane.h"

namespace soi::ambient::links {

enum class Cover : std::uint8_t { Solid, Water, Road, Bridge };

/// Something on the land. A road is a Footprint::strip(), and a bridge is a plain rectangle.
struct Patch {
  Footprint shape{};
  Cover cover = Cover::Solid;
  std::optional<EntityId> owner{};
};
using PatchId = std::uint32_t;

/// What lies where.
class Land {
 public:
  static constexpr float kSquare = 8.0F;
  /// The furthest that clearance() can look.
  static constexpr float kSight = 2.0F;

  struct Entry {
    Patch patch{};
    Bounds bounds{};
    PatchId id = 0;
  };

  PatchId add(const Patch& patch);
  /// Nothing if there is none of that id.
  [[nodiscard]] std::optional<Patch> find(PatchId id) const;
  void remove(PatchId id);

  /// All that is within kSight of a square, oldest first.
  [[nodiscard]] std::span<const Entry> near(glm::ivec2 square) const;

  /// From a straight walk to the nearest solid, parapet or open water, up to `enough`, which is at
  /// most kSight. The solids of `except` do not count.
  [[nodiscard]] float clearance(glm::vec2 from, glm::vec2 to, float enough,
                                std::optional<EntityId> except = {}) const;

  /// How far a point is within the edge of a road or bridge. 0 off them.
  [[nodiscard]] float depth_in_road(glm::vec2 point) const;

 private:
  std::vector<std::optional<Patch>> patches_;
  std::vector<PatchId> free_;
  std::unordered_map<std::uint64_t, std::vector<Entry>> squares_;
};

}  // namespace soi::ambient::links
