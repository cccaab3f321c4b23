#include "render/ambient/site/room.h"

#include "render/ambient/core/reserve.h"
#include "render/ambient/fixtures/broth.h"
#include "render/ambient/site/watched.h"

namespace soi::ambient {
namespace {

/// For one person of a crowd: their schedule and beat, and a share of their building's.
constexpr std::size_t kStoredBytesPerPerson = 1200;
/// In a small view everyone may be sweeping, or have a tool on the ground. In a large one few are.
constexpr std::size_t kFewPeople = 64;
constexpr std::size_t kPeoplePerLooseProp = 8;
constexpr std::size_t kPeoplePerPuff = 4;

std::size_t bytes_of_buildings(const Capacity& capacity) {
  return capacity.houses * Store::cost_of(sizeof(WatchedHouse)) +
         capacity.fields * (Store::cost_of(sizeof(WatchedField)) + Store::cost_of(sizeof(People))) +
         capacity.fires * Store::cost_of(sizeof(FireCharacter));
}

std::size_t loose_props_besides_a_crowd(const Capacity& capacity) {
  return 2 * (kFewPeople + capacity.fields);
}

std::size_t decals_of_buildings(const Capacity& capacity) {
  return std::size_t{2} * capacity.houses + capacity.fires + kMostBrothDiscs;
}

std::size_t beyond(std::size_t count, std::size_t allowance) {
  return count - std::min(count, allowance);
}

std::uint32_t counted(std::size_t count) {
  return static_cast<std::uint32_t>(std::min<std::size_t>(count, kUnlimited));
}

}  // namespace

Capacity likely_capacity(const ViewCount& view, std::uint32_t townsfolk) {
  // About one link in four has someone on it at the busiest hour, and one house in seven.
  const std::size_t in_town =
      std::min(view.locals + view.links / 2, townsfolk + std::size_t{townsfolk} / 2 + kFewPeople);
  const std::size_t residents = std::min(3 * view.houses, kFewPeople + view.houses / 3);
  // Everyone who flees needs a little more.
  const std::size_t people = (in_town + residents + view.field_hands) * 5 / 4;
  return {counted(view.houses), counted(view.fields), counted(view.fires), counted(people)};
}

void reserve_for(const Capacity& capacity, Store& store) {
  const std::size_t bytes = bytes_of_buildings(capacity) + capacity.people * kStoredBytesPerPerson;
  if (bytes > store.reserved()) store.reserve(std::max(bytes, store.reserved() * 5 / 4));
}

void reserve_for(const Capacity& capacity, Output& output) {
  const std::size_t houses = capacity.houses;
  const std::size_t people = capacity.people;
  reserve_at_least(output.plumes, houses);
  reserve_at_least(output.lamps, houses);
  reserve_at_least(output.lights, houses + capacity.fires);
  // Anyone may carry a lantern.
  reserve_at_least(output.decals, decals_of_buildings(capacity) + people);
  reserve_at_least(output.dressings, houses);
  reserve_at_least(output.stooks, capacity.fields);
  reserve_at_least(output.flames, capacity.fires);
  reserve_at_least(output.actors, people);
  reserve_at_least(output.loose_props,
                   loose_props_besides_a_crowd(capacity) + people / kPeoplePerLooseProp);
  reserve_at_least(output.puffs, kPuffsOfDust * kFewPeople + people / kPeoplePerPuff);
}

void CapacityGauge::note(const ViewCount& view, std::size_t listed, const Output& output) {
  most_.houses = std::max(most_.houses, counted(view.houses));
  most_.fields = std::max(most_.fields, counted(view.fields));
  most_.fires = std::max(most_.fires, counted(view.fires));
  most_.people = counted(std::max(
      {std::size_t{most_.people}, listed, output.actors.size(),
       beyond(output.decals.size(), decals_of_buildings(most_)),
       beyond(output.loose_props.size(), loose_props_besides_a_crowd(most_)) * kPeoplePerLooseProp,
       beyond(output.puffs.size(), kPuffsOfDust * kFewPeople) * kPeoplePerPuff}));
}

Capacity CapacityGauge::needed(const Store& store) const {
  Capacity capacity = most_;
  const std::size_t bytes = beyond(store.used(), bytes_of_buildings(most_));
  capacity.people = std::max(capacity.people,
                             counted((bytes + kStoredBytesPerPerson - 1) / kStoredBytesPerPerson));
  return capacity;
}

}  // namespace soi::ambient
