#pragma once

// Seeded towns for the guarantees: random ids, nations, rotations, slopes, cameras and hours.

#include <gtest/gtest.h>

#include <map>

#include "tests/support/chance.h"
#include "tests/support/town.h"

namespace soi::test {

inline game::BuildingSpec at_random(game::BuildingSpec spec, Chance& chance) {
  spec.id = chance.bits();
  spec.nation = chance.one_in(2) ? "roman_republic" : "carthage";
  spec.rotation_deg = chance.between(0.0F, 360.0F);
  return spec;
}

/// Twelve houses, some close enough to block a door, and two fields about to ripen, on a hillside.
inline game::WorldSetup random_setup(Chance& chance, game::PlayerId owner = 1) {
  game::WorldSetup setup;
  for (int index = 0; index < 12; ++index) {
    const glm::vec2 place =
        glm::vec2(glm::ivec2(index % 4, index / 4)) * 7.5F - glm::vec2(11.0F, 16.0F);
    const glm::vec2 jitter{chance.between(-1.0F, 1.0F), chance.between(-1.0F, 1.0F)};
    setup.buildings.push_back(at_random(home_spec(0, place + jitter, owner), chance));
  }
  for (const float x : {-10.0F, 10.0F}) {
    game::BuildingSpec farm = farm_spec(0, {x, 13.0F}, chance.between(0.6F, 1.0F), owner);
    farm.growth_seconds = 60.0F;
    setup.buildings.push_back(at_random(farm, chance));
  }
  setup.terrain.hills.push_back({{chance.between(-25.0F, 25.0F), chance.between(-25.0F, 25.0F)},
                                 glm::vec2(40.0F),
                                 chance.between(0.0F, 5.0F)});
  setup.day.hour = chance.one_in(2) ? chance.between(7.0F, 19.0F) : chance.between(19.0F, 23.0F);
  setup.wind = {chance.between(-1.5F, 1.5F), chance.between(0.3F, 1.5F)};
  return setup;
}

inline void set_knobs(Town& town, const std::map<std::string, double>& values) {
  ambient::Tuning tuning = town.renderer.tuning();
  for (const auto& [name, value] : values) ASSERT_EQ(tuning.set(name, value), std::nullopt);
  town.renderer.set_tuning(tuning);
}

inline void force_gags(Town& town) {
  set_knobs(town, {{"home.gag_seconds", 13.0}, {"farm.gag_seconds", 13.0}});
}

/// The whole town in a picture fine enough for everyone in it, so that only schedules decide.
inline render::RenderOptions whole_view(Chance& chance) {
  return {.camera = {.distance = 62.0F,
                     .tilt_deg = chance.between(55.0F, 75.0F),
                     .yaw_deg = chance.between(0.0F, 360.0F)},
          .size = {3840, 2160},
          .quality = ambient::Quality::Unlimited};
}

/// One thing that can happen in a match, to a building chosen at random.
inline void random_event(game::World& world, const game::WorldSetup& setup, Chance& chance) {
  const game::EntityId id = chance.any_of(setup.buildings).id;
  const std::uint64_t kind = chance.bits() % 6;
  if (kind == 0) world.destroy(id);
  if (kind == 1) world.set(id, {.health = 1.0F});
  if (kind == 2) world.set(setup.buildings.back().id, {.growth = chance.one_in(2) ? 1.0F : 0.5F});
  if (kind == 3) world.assign_builder(id, game::BuilderTask::Repair);
  if (kind == 4) world.assign_builder(id, game::BuilderTask::None);
  if (kind == 5) world.move_hour(chance.between(0.0F, 24.0F), 20.0);
}

using PersonKey = std::pair<ambient::EntityId, int>;

inline std::map<PersonKey, ambient::ActorRequest> people_in(const render::FramePlan& plan) {
  std::map<PersonKey, ambient::ActorRequest> people;
  for (const ambient::ActorRequest& actor : plan.actors.requests) {
    if (actor.role != ambient::Role::Builder) people[{actor.owner, actor.slot}] = actor;
  }
  return people;
}

}  // namespace soi::test
