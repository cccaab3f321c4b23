#pragma once

// What the nations' farms have in common. Points are farm-local (x, z).

#include <cmath>
#include <glm/vec2.hpp>

#include "render/entity/nations.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// The crop leaves a headland on the gate's side, and a yard at the rear, where it hides nobody.
inline constexpr glm::vec2 kCropMin{-6.25F, -3.4F};
inline constexpr glm::vec2 kCropMax{5.15F, 5.5F};
inline constexpr float kGateHalfWidth = 0.65F;
inline constexpr float kFarmWallHeight = 0.4F;
inline constexpr float kFarmWallThickness = 0.26F;

/// The crop's rows, which run the way of the first lane.
class CropRows {
 public:
  explicit CropRows(glm::vec2 direction)
      : along_(std::abs(direction.x) >= std::abs(direction.y) ? 0 : 1) {}
  explicit CropRows(const ambient::FieldStyle& style)
      : CropRows(style.lanes[0].to - style.lanes[0].from) {}

  [[nodiscard]] float length() const { return (kCropMax - kCropMin)[along_]; }
  [[nodiscard]] float width() const { return (kCropMax - kCropMin)[1 - along_]; }
  [[nodiscard]] int count() const { return static_cast<int>(width() / 0.4F); }
  [[nodiscard]] float pitch() const { return width() / static_cast<float>(count()); }

  /// The point this far along the rows and across them, from a corner of the crop. Seen from
  /// above, `across` runs to the left of `along`.
  [[nodiscard]] glm::vec2 at(float along, float across) const {
    return along_ == 0 ? glm::vec2(kCropMin.x + along, kCropMax.y - across)
                       : glm::vec2(kCropMin.x + across, kCropMin.y + along);
  }

  /// The inverse of at(), as (along, across).
  [[nodiscard]] glm::vec2 locate(glm::vec2 point) const {
    return along_ == 0 ? glm::vec2(point.x - kCropMin.x, kCropMax.y - point.y)
                       : glm::vec2(point.y - kCropMin.y, point.x - kCropMin.x);
  }

 private:
  int along_ = 0;
};

/// A field with its headland and stook, and a lane in each of two furrows, counted across the rows.
[[nodiscard]] inline ambient::FieldStyle plan_field(const CropRows& rows, glm::ivec2 furrows) {
  const auto lane_in = [&](int furrow) {
    const float across = static_cast<float>(furrow) * rows.pitch();
    return ambient::Lane{rows.at(0.25F, across), rows.at(rows.length() - 0.25F, across)};
  };
  return {.soil_height = 0.06F,
          .lanes = {lane_in(furrows.x), lane_in(furrows.y)},
          .lane_half_width = 0.42F,
          .headland = {{kCropMax.x + 0.4F, 5.1F}, {kCropMax.x + 0.4F, 2.7F}},
          .stook = {kCropMax.x + 0.7F, 1.4F},
          .gate = {kFarmHalfSize.x, 0.0F},
          .size = {2.0F * kFarmHalfSize.x, kFarmHeight, 2.0F * kFarmHalfSize.y}};
}

}  // namespace soi::render
