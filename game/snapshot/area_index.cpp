#include "game/snapshot/area_index.h"

namespace soi::game {
namespace {

constexpr int kFinestAreaIndex = 256;
constexpr std::int64_t kMostAreaIndexEntries = 1'000'000;

}  // namespace

AreaIndex::AreaIndex(std::span<const Area> areas) {
  if (areas.empty()) return;
  bounds_ = areas.front();
  for (const Area& area : areas)
    bounds_ = {glm::min(bounds_.min, area.min), glm::max(bounds_.max, area.max)};
  const auto entries = [&] {
    std::int64_t count = 0;
    for (const Area& area : areas) {
      const glm::ivec2 extent = square_of(area.max) - square_of(area.min) + 1;
      count += extent.x * extent.y;
    }
    return count;
  };
  side_ = 2 * (areas.size() > 64 ? kFinestAreaIndex : 32);
  do {
    side_ /= 2;
    squares_per_unit_ = static_cast<float>(side_) / glm::max(bounds_.max - bounds_.min, 1.0F);
  } while (side_ > 1 && entries() > kMostAreaIndexEntries);

  squares_.resize(index_of({0, side_}));
  for (std::uint32_t index = 0; index < areas.size(); ++index) {
    const glm::ivec2 first = square_of(areas[index].min);
    const glm::ivec2 last = square_of(areas[index].max);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) squares_[index_of({x, z})].push_back(index);
    }
  }
}

}  // namespace soi::game
