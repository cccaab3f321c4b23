#include "game/snapshot/building_table.h"

#include <algorithm>

#include "game/snapshot/digest.h"

namespace soi::game {
namespace {

std::uint64_t digest_of(const Building& building) {
  // These bindings stop compiling when a member is added, so none is left out of the hash.
  const auto& [id, placement, crop, flare, last_seen, health, owner, nation, type, state,
               has_builder, design] = building;
  Digest digest;
  digest.add(id, placement.position, placement.forward, health, owner, nation, type, state);
  digest.add(crop.anchor_time, crop.anchor_growth, crop.growth_seconds, crop.harvests);
  digest.add(flare.started_at, flare.seconds, flare.radius, has_builder);
  if (last_seen) digest.add(last_seen->hour, last_seen->measured_share, last_seen->forced_night);
  if (design) digest.add(design->place);
  if (type == BuildingType::Wall) digest.add(building.footprint().max);
  return digest.value();
}

template <typename Buildings>
auto place_by_id(Buildings& buildings, EntityId id) {
  return std::partition_point(buildings.begin(), buildings.end(),
                              [id](const Building& building) { return building.id < id; });
}

}  // namespace

const Building* BuildingTable::find(EntityId id) const {
  const std::uint64_t* key = chunk_of_.find(id);
  return key != nullptr ? &*place_by_id(*chunks_.find(*key)->get(), id) : nullptr;
}

void BuildingTable::put(const Building& building) {
  const std::uint64_t key = key_of(cell_of(building.position(), kChunkSize));
  const std::uint64_t* old_key = chunk_of_.find(building.id);
  const bool stays = old_key != nullptr && *old_key == key;
  if (!stays) {
    erase(building.id);
    chunk_of_.edit(building.id) = key;
  }
  std::vector<Building>& chunk = chunks_.edit(key).edit();
  const auto place = place_by_id(chunk, building.id);
  if (stays) {
    digest_ -= digest_of(*place);
    *place = building;
  } else {
    chunk.insert(place, building);
  }
  digest_ += digest_of(building);
  if (building.design) reach_ = std::max(reach_, building.design->reach());
  height_ = std::max(height_, building.height());
}

void BuildingTable::erase(EntityId id) {
  const std::uint64_t* found = chunk_of_.find(id);
  if (found == nullptr) return;
  const std::uint64_t key = *found;
  chunk_of_.erase(id);
  std::vector<Building>& chunk = chunks_.edit(key).edit();
  const auto place = place_by_id(chunk, id);
  digest_ -= digest_of(*place);
  chunk.erase(place);
  if (chunk.empty()) chunks_.erase(key);
}

}  // namespace soi::game
