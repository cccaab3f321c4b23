#include "render/ground/tile_cache.h"

#include <algorithm>

namespace soi::render {

void TileCache::update(game::SnapshotHandle snapshot) {
  if (snapshot == snapshot_) return;
  if (snapshot_ && snapshot->terrain != snapshot_->terrain) entries_.clear();
  snapshot_ = std::move(snapshot);
  shortcuts_.fill({});
  updated_at_ = uses_;
}

const std::shared_ptr<const LandTile>& TileCache::tile(GroundTileKey key) {
  if (entries_.size() >= kCapacity) forget_oldest();
  Entry& entry = entries_[{key.level, key.index.x, key.index.y}];
  if (entry.used_at <= updated_at_) {
    game::collect_sites(snapshot_->buildings, area_of(key).grown(key.spacing()), sites_);
    if (!entry.tile || entry.tile->sites() != sites_) {
      entry.tile = std::make_shared<const LandTile>(key, snapshot_->terrain, sites_);
    }
  }
  entry.used_at = ++uses_;
  return entry.tile;
}

void TileCache::forget_oldest() {
  std::vector<std::uint64_t> ages;
  ages.reserve(entries_.size());
  for (const auto& entry : entries_) ages.push_back(entry.second.used_at);
  const auto cut = ages.begin() + kCapacity / 8;
  std::nth_element(ages.begin(), cut, ages.end());
  std::erase_if(entries_, [&](const auto& entry) { return entry.second.used_at < *cut; });
  shortcuts_.fill({});
}

}  // namespace soi::render
