#include "game/snapshot/building.h"

#include <algorithm>
#include <limits>

namespace soi::game {

std::vector<Area> Building::solids() const {
  const Area& all = grounds();
  if (!design || design->passage <= 0.0F) return {all};
  return {{all.min, {-design->passage, all.max.y}}, {{design->passage, all.min.y}, all.max}};
}

double CropComponent::ripe_since() const {
  if (anchor_growth >= 1.0F) return anchor_time;
  if (growth_seconds <= 0.0F) return std::numeric_limits<double>::infinity();
  return anchor_time + (1.0 - anchor_growth) * growth_seconds;
}

float CropComponent::growth(double time) const {
  if (anchor_growth >= 1.0F || growth_seconds <= 0.0F) return anchor_growth;
  if (time >= ripe_since()) return 1.0F;
  constexpr float kAlmostRipe = 0.999999F;
  const double grown = std::max(time - anchor_time, 0.0) / growth_seconds;
  return std::min(static_cast<float>(anchor_growth + grown), kAlmostRipe);
}

}  // namespace soi::game
