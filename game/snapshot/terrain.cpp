#include "game/snapshot/terrain.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

namespace soi::game {
namespace {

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

Terrain::Terrain(TerrainFeatures features)
    : features_(std::move(features)), waters_(features_.rivers, features_.lakes) {
  std::vector<Area> areas;
  for (const Hill& hill : features_.hills) {
    const float sum = hill.center.x + hill.center.y + hill.radii.x + hill.radii.y + hill.height +
                      hill.rotation_deg;
    if (!std::isfinite(sum) || std::min(hill.radii.x, hill.radii.y) < 1e-3F) continue;
    const float angle = glm::radians(hill.rotation_deg);
    const glm::vec2 right{std::cos(angle), std::sin(angle)};
    const glm::vec2 forward{-right.y, right.x};
    const glm::vec2 reach = glm::abs(right) * hill.radii.x + glm::abs(forward) * hill.radii.y;
    const Area area{hill.center - reach, hill.center + reach};
    areas.push_back(area);
    mounds_.push_back(
        {hill.center, right / hill.radii.x, forward / hill.radii.y, area, hill.height, hill.shape});
  }
  mound_index_ = AreaIndex(areas);

  areas.clear();
  for (const Bridge& bridge : features_.bridges) {
    const float length = glm::distance(bridge.from, bridge.to);
    if (!std::isfinite(length + bridge.width + bridge.height) || length < 1e-3F) continue;
    areas.push_back(decks_.emplace_back(deck_of(bridge)).bounds());
  }
  deck_index_ = AreaIndex(areas);
}

Deck Terrain::deck_of(const Bridge& bridge) const {
  constexpr float kShortestRamp = 2.4F;
  constexpr float kSteepestHump = 0.14F;
  constexpr float kSill = 0.02F;
  const float half_span = glm::distance(bridge.from, bridge.to) / 2.0F;
  const float half_length = half_span + std::clamp(2.0F * bridge.height, kShortestRamp, 4.0F);
  Deck deck{{(bridge.from + bridge.to) / 2.0F, glm::normalize(bridge.to - bridge.from)},
            {std::max(bridge.width, kNarrowestBridge) / 2.0F, half_length},
            half_span,
            std::clamp(bridge.height, 0.0F, kSteepestHump * half_length)};
  deck.end_heights =
      glm::max(glm::vec2(height(deck.end(-1.0F)), height(deck.end(1.0F))), 0.0F) + kSill;
  return deck;
}

const Deck* Terrain::deck_at(glm::vec2 point) const {
  for (const std::uint32_t index : deck_index_.near(point)) {
    const Deck& deck = decks_[index];
    if (Area{-deck.half_size, deck.half_size}.contains(deck.placement.to_local(point)))
      return &deck;
  }
  return nullptr;
}

float Terrain::height_of_mounds(glm::vec2 point) const {
  // The root of summed squares merges hills with no crease, and without piling them up.
  float above = 0.0F;
  float below = 0.0F;
  for (const std::uint32_t index : mound_index_.near(point)) {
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
  return {(waters_.bears_on(area) ? kWaterBed : 0.0F) - std::sqrt(below), std::sqrt(above)};
}

}  // namespace soi::game
