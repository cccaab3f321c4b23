#include "game/crew.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "game/site_paths.h"
#include "game/world_state.h"

namespace soi::game {
namespace {

constexpr double kReapSeconds = 5.0;
constexpr double kKneelSeconds = 0.8;
constexpr double kLiftSeconds = 1.1;
constexpr double kSetDownSeconds = 1.4;
constexpr double kLetGoShare = 0.6;
constexpr double kSecondsToLeaveField = 3.0;
constexpr std::uint32_t kHighestNumber = std::numeric_limits<std::uint32_t>::max();

/// When a harvester who is waiting for the crop takes up the sickle. He first finishes his last
/// blend.
double end_of_waiting(const Builder& builder, const Building& farm, double now) {
  return std::max({farm.crop.ripe_since(), builder.changed_at + kBuilderBlendSeconds, now});
}

/// Heads for the nearest own yard. With no way there he fades from sight, and the load arrives when
/// a straight walk would have brought it.
void haul(const WorldState& world, Builder& builder) {
  const double now = world.time;
  const glm::vec2 from = builder.leg.whereabouts(now).position;
  const Building* barracks = world.nearest_barracks(builder.owner, from);
  std::vector<glm::vec2> way;
  builder.barracks.reset();
  builder.hauls_far = false;
  if (barracks != nullptr) {
    builder.barracks = barracks->id;
    const bool is_far = glm::distance(from, barracks->position()) > kFarHaul;
    builder.hauls_far = is_far && world.crew.haulers().has_room_for_a_far_haul();
    if (!is_far || builder.hauls_far) {
      way = way_to_yard({builder.site_placement, from, builder.site}, *barracks, world.obstacles());
    }
  }
  if (!way.empty()) return builder.set_off(BuilderAction::Carry, now, way);

  builder.set_off(BuilderAction::Carry, now, way_to_gate(builder.site_placement, from));
  builder.fades_at = std::max(builder.leg.end - kBuilderFadeSeconds, now);
  if (barracks != nullptr) {
    const glm::vec2 drop_point = barracks->placement.to_world(layout::kYardDropPoint);
    builder.delivers_at = builder.leg.end + glm::distance(from, drop_point) / kWalkSpeed;
  }
}

void deliver(WorldState& world, Builder& builder) {
  builder.delivers_at = kNever;
  const Building* barracks = builder.barracks ? world.working_barracks(*builder.barracks) : nullptr;
  if (barracks == nullptr || barracks->owner != builder.owner) {
    barracks = world.nearest_barracks(builder.owner, builder.leg.whereabouts(world.time).position);
  }
  if (barracks != nullptr) world.stores.credit_load_at_yard(*barracks, kHarvestLoad, world.time);
}

/// Reaps a ripe crop, waits by an unripe one, or builds.
void work_at(WorldState& world, Builder& builder, Building site) {
  const double now = world.time;
  const bool harvesting = builder.task == BuilderTask::Harvest;
  if (!harvesting || site.crop.growth(now) < 1.0F) {
    builder.begin(BuilderAction::Work, now, kNever);
    if (harvesting) builder.leg.end = end_of_waiting(builder, site, now);
  } else if (builder.leg.action != BuilderAction::Reap) {
    builder.begin(BuilderAction::Reap, now, kReapSeconds);
  } else {
    complete_food_harvest(site, now);
    world.store(site.id, site);
    builder.has_sheaf = true;
    builder.begin(BuilderAction::Kneel, now, kKneelSeconds);
  }
}

void finish_leg(WorldState& world, Builder& builder) {
  const double now = world.time;
  switch (builder.leg.action) {
    case BuilderAction::Stand:
    case BuilderAction::Walk:
    case BuilderAction::Work:
    case BuilderAction::Reap:
      return work_at(world, builder, *world.buildings.find(builder.site));
    case BuilderAction::Kneel:
      return builder.begin(BuilderAction::Lift, now, kLiftSeconds);
    case BuilderAction::Lift:
      builder.leaves_site_at = now + kSecondsToLeaveField;
      return haul(world, builder);
    case BuilderAction::Carry:
      builder.delivers_at = now + kLetGoShare * kSetDownSeconds;
      return builder.begin(BuilderAction::SetDown, now, kSetDownSeconds);
    case BuilderAction::SetDown:
      // He holds this pose, so that the sheaf stays where he stood it and fades with him.
      builder.fades_at = now + kBuilderBlendSeconds;
      return;
  }
}

void mark_claimed(WorldState& world, EntityId id, bool claimed) {
  const Building* found = world.buildings.find(id);
  if (found == nullptr) return;
  Building site = *found;
  site.has_builder = claimed;
  world.store(id, site);
}

}  // namespace

Builder Crew::take(Key key) {
  Builder builder = std::move(builders_.extract(key).mapped());
  agenda_.erase({builder.due(), key});
  haulers_.remove(builder);
  digest_ -= builder.digest();
  return builder;
}

void Crew::file(Builder builder) {
  const Key key = builder.key();
  agenda_.emplace(builder.due(), key);
  haulers_.add(builder);
  digest_ += builder.digest();
  builders_.emplace(key, std::move(builder));
}

std::uint32_t Crew::take_number(EntityId site) {
  const auto spare = spare_numbers_.lower_bound({site, 0});
  if (spare != spare_numbers_.end() && spare->first == site) {
    return spare_numbers_.extract(spare).value().second;
  }
  auto highest = builders_.upper_bound({site, kHighestNumber});
  if (highest == builders_.begin() || (--highest)->first.first != site) return 0;
  return highest->first.second + 1;
}

void Crew::give_number_back(Key key) {
  const Key first{key.first, 0};
  const auto other = builders_.lower_bound(first);
  if (other != builders_.end() && other->first.first == key.first) {
    spare_numbers_.insert(key);
  } else {
    spare_numbers_.erase(spare_numbers_.lower_bound(first),
                         spare_numbers_.upper_bound({key.first, kHighestNumber}));
  }
}

void Crew::release_site(WorldState& world, const Builder& builder) {
  const auto claim = claims_.find(builder.site);
  if (claim == claims_.end() || claim->second != builder.number) return;
  claims_.erase(claim);
  mark_claimed(world, builder.site, false);
}

void Crew::dismiss(WorldState& world, EntityId site) {
  const auto claim = claims_.find(site);
  if (claim == claims_.end()) return;
  Builder builder = take({site, claim->second});
  release_site(world, builder);
  if (!builder.has_sheaf) builder.fades_at = world.time;
  file(std::move(builder));
}

void Crew::assign(WorldState& world, EntityId site, BuilderTask task) {
  if (const auto claim = claims_.find(site); claim != claims_.end()) {
    const Builder& present = builders_.at({site, claim->second});
    if (present.task == task && !present.has_sheaf) return;
  }
  dismiss(world, site);
  if (task == BuilderTask::None) return;

  const Building building = *world.buildings.find(site);
  Builder builder{.site = site,
                  .number = take_number(site),
                  .site_placement = building.placement,
                  .owner = building.owner,
                  .nation = building.nation,
                  .task = task,
                  .appears_at = world.time};
  if (const auto approach = approach_to(building, world.obstacles())) {
    const glm::vec2 way = approach->spot - approach->start;
    builder.leg = {BuilderAction::Walk, world.time, kNever,
                   Whereabouts{approach->start, std::atan2(way.x, way.y)}};
    builder.set_off(BuilderAction::Walk, world.time, std::array{approach->spot});
  } else {
    builder.appears_at = kNever;
  }
  claims_[site] = builder.number;
  file(std::move(builder));
  mark_claimed(world, site, true);
}

std::set<Crew::Key> Crew::meeting_new_plants(const WorldState& world,
                                             const Building& building) const {
  const Area site = Area::around(building.position(), building.reach());
  std::set<Key> near = haulers_.passing(site);
  if (near.empty()) return near;
  const std::vector<Obstacle> plants =
      world.obstacles().plants_near(site.grown(layout::kLongestReach));
  std::erase_if(near, [&](const Key& key) {
    const Leg& leg = builders_.at(key).leg;
    return std::none_of(plants.begin(), plants.end(), [&](const Obstacle& plant) {
      return leg.walk->runs_into(plant, world.time - leg.start);
    });
  });
  return near;
}

void Crew::react(WorldState& world, EntityId id, const std::optional<Building>& before) {
  std::optional<Building> after;
  if (const Building* found = world.buildings.find(id)) after = *found;
  const bool same_site = before && after && before->placement == after->placement &&
                         before->design == after->design && before->type == after->type &&
                         before->owner == after->owner;

  if (const auto claim = claims_.find(id); claim != claims_.end()) {
    const Key key{id, claim->second};
    const Builder& present = builders_.at(key);
    const bool harvesting = present.task == BuilderTask::Harvest;
    if (!same_site || (harvesting && !after->is_working()) ||
        (after->health <= 0.0F && before->health > 0.0F)) {
      dismiss(world, id);
    } else if (harvesting && present.leg.action == BuilderAction::Work) {
      Builder builder = take(key);
      builder.leg.end = end_of_waiting(builder, *after, world.time);
      file(std::move(builder));
    }
  }

  const bool yard_lost =
      before && before->type == BuildingType::Barracks && !(same_site && after->is_working());
  const bool was_solid = before && before->is_solid();
  const bool is_solid = after && after->is_solid();
  const bool stays = was_solid && is_solid && before->placement == after->placement &&
                     before->design == after->design && before->type == after->type;
  const bool new_obstacle = is_solid && !stays;
  std::set<Key> diverted;
  if (was_solid && !stays) diverted = meeting_new_plants(world, *before);
  if (yard_lost) {
    for (const Key& key : haulers_.passing(Area::around(before->position(), 0.0F))) {
      if (builders_.at(key).barracks == id) diverted.insert(key);
    }
  }
  if (new_obstacle) {
    diverted.merge(meeting_new_plants(world, *after));
    for (const Key& key : haulers_.passing(Area::around(after->position(), after->reach()))) {
      const Leg& leg = builders_.at(key).leg;
      if (leg.walk->runs_into({after->placement, after->grounds()}, world.time - leg.start))
        diverted.insert(key);
    }
  }
  for (const Key& key : diverted) {
    Builder builder = take(key);
    haul(world, builder);
    file(std::move(builder));
  }
}

void Crew::run_next(WorldState& world) {
  Builder builder = take(agenda_.begin()->second);
  if (builder.leaves_site_at <= world.time) {
    builder.leaves_site_at = kNever;
    release_site(world, builder);
  } else if (builder.delivers_at <= world.time) {
    deliver(world, builder);
  } else if (builder.fades_at == kNever) {
    finish_leg(world, builder);
  }
  const bool gone = builder.fades_at + kBuilderFadeSeconds <= world.time &&
                    builder.leaves_site_at == kNever && builder.delivers_at == kNever;
  if (gone) return give_number_back(builder.key());
  file(std::move(builder));
}

}  // namespace soi::game
