#pragma once

#include <bit>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/hash.h"
#include "render/ambient/core/reserve.h"

namespace soi::ambient {

/// Finds which of a list of points lie near a place.
class CellIndex {
 public:
  void reserve(std::size_t count) {
    reserve_at_least(entries_, count);
    reserve_at_least(heads_, std::bit_ceil(count + 1));
  }

  /// `point_of(i)` gives each world (x, z).
  template <class PointOf>
  void build(std::size_t count, PointOf point_of) {
    entries_.clear();
    heads_.assign(std::bit_ceil(count + 1), kNone);
    for (std::uint32_t i = 0; i < count; ++i) {
      const glm::vec2 point = point_of(i);
      std::uint32_t& head = heads_[bucket_of(cell_of(point.x), cell_of(point.y))];
      entries_.push_back({point, head});
      head = i;
    }
  }

  /// Calls `visit(i)` once for each point within `radius`, in no particular order.
  template <class Visit>
  void for_each_near(glm::vec2 place, float radius, Visit visit) const {
    const auto is_near = [&](const Entry& entry) {
      return glm::dot(entry.point - place, entry.point - place) <= radius * radius;
    };
    const float cells_across = 2.0F * radius / kCell + 2.0F;
    if (cells_across * cells_across > static_cast<float>(entries_.size())) {
      for (std::uint32_t i = 0; i < entries_.size(); ++i) {
        if (is_near(entries_[i])) visit(i);
      }
      return;
    }
    for (std::int64_t x = cell_of(place.x - radius); x <= cell_of(place.x + radius); ++x) {
      for (std::int64_t z = cell_of(place.y - radius); z <= cell_of(place.y + radius); ++z) {
        for (std::uint32_t i = heads_[bucket_of(x, z)]; i != kNone; i = entries_[i].next) {
          const Entry& entry = entries_[i];
          if (is_near(entry) && cell_of(entry.point.x) == x && cell_of(entry.point.y) == z)
            visit(i);
        }
      }
    }
  }

 private:
  static constexpr float kCell = 16.0F;
  static constexpr std::uint32_t kNone = 0xffffffff;
  struct Entry {
    glm::vec2 point{0.0F};
    std::uint32_t next = kNone;
  };

  [[nodiscard]] static std::int64_t cell_of(float coordinate) {
    return floor_to_int(static_cast<double>(coordinate / kCell));
  }
  [[nodiscard]] std::size_t bucket_of(std::int64_t x, std::int64_t z) const {
    const std::uint64_t cell =
        (static_cast<std::uint64_t>(x) << 32U) + static_cast<std::uint64_t>(z);
    return static_cast<std::size_t>(ambient_hash(cell) & (heads_.size() - 1));
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> heads_;
};

}  // namespace soi::ambient
