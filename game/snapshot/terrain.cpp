#include "game/snapshot/terrain.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

namespace soi::game {
namespace {

constexpr int kFinestTerrainIndex = 256;
constexpr std::int64_t kMostTerrainIndexEntries = 1'000'000;

/// The share of a hill's height at this squared share of its radius. Every shape is level at the
/// top and at the foot.
float rise_at(float radius_squared, HillShape shape) {
  if (shape == HillShape::Plateau)
    return glm::smoothstep(0.0F, 1.0F - kPlateauShare, 1.0F - std::sqrt(radius_squared));
  const float inside = 1.0F - radius_squared;
  const float dome = inside * inside;
  return shape == HillShape::Mountain ? dome / (1.0F + 5.0F * radius_squared) : dome;
}

}  // namespace

Terrain::Terrain(TerrainFeatures features) : features_(std::move(features)) {
  for (const Hill& hill : features_.hills) {
    const float sum = hill.center.x + hill.center.y + hill.radii.x + hill.radii.y + hill.height +
                      hill.rotation_deg;
    if (!std::isfinite(sum) || std::min(hill.radii.x, hill.radii.y) < 1e-3F) continue;
    const float angle = glm::radians(hill.rotation_deg);
    const glm::vec2 right{std::cos(angle), std::sin(angle)};
    const glm::vec2 forward{-right.y, right.x};
    const glm::vec2 reach = glm::abs(right) * hill.radii.x + glm::abs(forward) * hill.radii.y;
    const Area area{hill.center - reach, hill.center + reach};
    if (mounds_.empty()) bounds_ = area;
    bounds_ = {glm::min(bounds_.min, area.min), glm::max(bounds_.max, area.max)};
    mounds_.push_back(
        {hill.center, right / hill.radii.x, forward / hill.radii.y, area, hill.height, hill.shape});
  }
  if (!mounds_.empty()) index_mounds();
}

void Terrain::index_mounds() {
  const auto entries = [this] {
    std::int64_t count = 0;
    for (const Mound& mound : mounds_) {
      const glm::ivec2 extent = square_of(mound.bounds.max) - square_of(mound.bounds.min) + 1;
      count += extent.x * extent.y;
    }
    return count;
  };
  side_ = 2 * (mounds_.size() > 64 ? kFinestTerrainIndex : 32);
  do {
    side_ /= 2;
    squares_per_unit_ = static_cast<float>(side_) / glm::max(bounds_.max - bounds_.min, 1.0F);
  } while (side_ > 1 && entries() > kMostTerrainIndexEntries);

  squares_.resize(index_of({0, side_}));
  for (std::uint32_t index = 0; index < mounds_.size(); ++index) {
    const glm::ivec2 first = square_of(mounds_[index].bounds.min);
    const glm::ivec2 last = square_of(mounds_[index].bounds.max);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) squares_[index_of({x, z})].push_back(index);
    }
  }
}

glm::ivec2 Terrain::square_of(glm::vec2 point) const {
  return glm::clamp(cell_of((point - bounds_.min) * squares_per_unit_, 1.0F), 0, side_ - 1);
}

std::size_t Terrain::index_of(glm::ivec2 square) const {
  return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(side_) +
         static_cast<std::size_t>(square.x);
}

float Terrain::height_of_mounds(glm::vec2 point) const {
  if (!bounds_.contains(point)) return 0.0F;
  // The root of summed squares merges hills with no crease, and without piling them up.
  float above = 0.0F;
  float below = 0.0F;
  for (const std::uint32_t index : squares_[index_of(square_of(point))]) {
    const Mound& mound = mounds_[index];
    const glm::vec2 offset = point - mound.center;
    const glm::vec2 unit{glm::dot(offset, mound.across), glm::dot(offset, mound.along)};
    const float radius_squared = glm::dot(unit, unit);
    if (radius_squared >= 1.0F) continue;
    const float height = mound.height * rise_at(radius_squared, mound.shape);
    (height > 0.0F ? above : below) += height * height;
  }
  return std::sqrt(above) - std::sqrt(below);
}

glm::vec2 Terrain::height_range(const Area& area) const {
  float above = 0.0F;
  float below = 0.0F;
  for (const Mound& mound : mounds_) {
    if (!mound.bounds.overlaps(area)) continue;
    (mound.height > 0.0F ? above : below) += mound.height * mound.height;
  }
  return {-std::sqrt(below), std::sqrt(above)};
}

}  // namespace soi::game
