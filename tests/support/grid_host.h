#pragma once

// A host that answers from grids, as strategy games do: rolling hills, fog of war, and buildings
// and walls that block ways and hide people.

#include <algorithm>
#include <cmath>
#include <vector>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/prefetch.h"
#include "soi/ambient/input.h"

namespace soi::test {

/// Its cells are one unit wide. Beyond its edge the last cell holds.
class GridHost final : public ambient::Host {
 public:
  /// It covers the ground from the origin to `size`.
  explicit GridHost(glm::ivec2 size = {2, 2})
      : width_(size.x),
        last_(glm::vec2(size) - 1.001F),
        heights_(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)),
        sights_(heights_.size(), ambient::Sight::Visible),
        owners_(heights_.size(), kNobody),
        tops_(heights_.size(), kNoTop) {
    for (int z = 0; z < size.y; ++z) {
      for (int x = 0; x < size.x; ++x) {
        const glm::vec2 at(x, z);
        heights_[cell_at(at)] = hills(at);
      }
    }
    heights_.resize(heights_.size() + static_cast<std::size_t>(width_) + 1);
  }

  /// Slopes of up to 0.3, which is enough to slow people down.
  static float hills(glm::vec2 at) {
    using ambient::sin_turns;
    return 3.0F * sin_turns(at.x / 97.0F) * sin_turns(at.y / 113.0F) +
           0.5F * sin_turns(at.x / 41.0F + at.y / 53.0F);
  }

  void build(ambient::EntityId owner, glm::vec2 from, glm::vec2 to, float height) {
    for_each_cell(from + 0.5F, to - 0.5F, [&](std::size_t cell) {
      owners_[cell] = static_cast<std::uint32_t>(owner);
      tops_[cell] = heights_[cell] + height;
    });
  }
  void cover(glm::vec2 from, glm::vec2 to, ambient::Sight sight) {
    for_each_cell(from, to, [&](std::size_t cell) { sights_[cell] = sight; });
  }

  [[nodiscard]] float ground_height(glm::vec2 point) const override {
    const glm::vec2 at = within(point);
    const glm::ivec2 corner(at);
    const glm::vec2 share = at - glm::vec2(corner);
    const float* near = &heights_[index_of(corner)];
    const float* far = near + width_;
    return ambient::mix(ambient::mix(near[0], near[1], share.x),
                        ambient::mix(far[0], far[1], share.x), share.y);
  }

  [[nodiscard]] ambient::Sight sight(glm::vec2 point) const override {
    return sights_[cell_at(point)];
  }
  [[nodiscard]] ambient::Sight building_sight(ambient::EntityId /*id*/,
                                              glm::vec2 origin) const override {
    return sights_[cell_at(origin)];
  }

  [[nodiscard]] bool path_blocked(ambient::EntityId owner, glm::vec2 from, glm::vec2 to,
                                  float radius) const override {
    bool blocked = false;
    for_each_cell(glm::min(from, to) - radius, glm::max(from, to) + radius, [&](std::size_t cell) {
      blocked |= owners_[cell] != kNobody && owners_[cell] != static_cast<std::uint32_t>(owner);
    });
    return blocked;
  }

  /// It looks along the line of sight, a cell at a time, until that is above any roof.
  [[nodiscard]] bool lens_occluded(glm::vec3 head) const override {
    constexpr int kSteps = 2;
    const glm::vec3 ray = eye - head;
    const glm::vec3 step = ray / std::max({std::abs(ray.x), ray.y, std::abs(ray.z)});
    bool hidden = false;
    for (int i = 0; i < kSteps; ++i) {
      head += step;
      hidden |= tops_[cell_at({head.x, head.z})] > head.y;
    }
    return hidden;
  }

  void expect(glm::vec2 point) const override {
    const std::size_t cell = cell_at(point);
    const auto row = static_cast<std::size_t>(width_);
    ambient::prefetch<1>(&sights_[cell]);
    for (const std::size_t near : {cell, cell + row}) {
      ambient::prefetch<1>(&heights_[near]);
      ambient::prefetch<1>(&tops_[std::min(near + row, tops_.size() - 1)]);
    }
  }

  glm::vec3 eye{0.0F, 1.0F, 0.0F};

 private:
  static constexpr std::uint32_t kNobody = 0;
  static constexpr float kNoTop = -1e9F;

  [[nodiscard]] glm::vec2 within(glm::vec2 point) const {
    return {std::min(std::max(0.0F, point.x), last_.x), std::min(std::max(0.0F, point.y), last_.y)};
  }
  [[nodiscard]] std::size_t index_of(glm::ivec2 cell) const {
    const int index = cell.y * width_ + cell.x;
    return static_cast<std::size_t>(index);
  }
  [[nodiscard]] std::size_t cell_at(glm::vec2 point) const {
    return index_of(glm::ivec2(within(point)));
  }
  template <class Visit>
  void for_each_cell(glm::vec2 from, glm::vec2 to, Visit visit) const {
    const glm::ivec2 first(within(from));
    const glm::ivec2 last(within(to));
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) visit(index_of({x, z}));
    }
  }

  int width_;
  glm::vec2 last_;
  std::vector<float> heights_;
  std::vector<ambient::Sight> sights_;
  std::vector<std::uint32_t> owners_;
  std::vector<float> tops_;
};

}  // namespace soi::test
