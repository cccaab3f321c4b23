#pragma once

// A seeded town in town mode, with a wall and its gate, a river and its bridge, and woods.

#include "render/designs.h"
#include "render/entity/nations.h"
#include "tests/support/random_town.h"

namespace soi::test {

inline const ambient::Catalog& catalog_with_town_life() {
  static const ambient::Catalog kCatalog = [] {
    ambient::Catalog catalog = render::default_catalog();
    ambient::add_town_life(catalog);
    return catalog;
  }();
  return kCatalog;
}

inline game::BuildingSpec public_place_spec(game::EntityId id, const char* site, glm::vec2 position,
                                            float rotation_deg = 0.0F) {
  return {.id = id,
          .type = game::BuildingType::Site,
          .position = position,
          .rotation_deg = rotation_deg,
          .owner = 1,
          .site = site};
}

/// It runs along X.
inline game::BuildingSpec wall_spec(game::EntityId id, glm::vec2 middle, float length) {
  return {.id = id,
          .type = game::BuildingType::Wall,
          .position = middle,
          .owner = 1,
          .wall_size = {length, 2.0F}};
}

/// The wall runs along z = 0, and the river near z = 12. Houses stand on both sides of them, with
/// ids from 10.
inline game::WorldSetup river_town_setup(Chance& chance) {
  const float gate = chance.between(-8.0F, 8.0F);
  const float bridge = chance.between(-8.0F, 8.0F);
  game::WorldSetup setup{
      .buildings = {public_place_spec(1, "wall_gate", {gate, 0.0F}),
                    wall_spec(2, {gate - 54.0F, 0.0F}, 100.0F),
                    wall_spec(3, {gate + 54.0F, 0.0F}, 100.0F),
                    public_place_spec(4, "marketplace", {0.0F, -16.0F}),
                    public_place_spec(5, "well", {0.0F, 25.0F}, chance.between(0.0F, 360.0F))},
      .terrain = {.forests = {{{0.0F, 10.0F}, 60.0F}},
                  .rivers = {{{{-150.0F, 20.0F}, {-10.0F, 12.0F}, {10.0F, 12.0F}, {150.0F, 6.0F}},
                              5.0F}},
                  .bridges = {{{bridge, 9.5F}, {bridge, 14.5F}, 4.0F, 0.7F}}},
      .day = {.hour = 10.0},
      .designs = render::designs_of(catalog_with_town_life())};
  for (game::EntityId id = 10; id < 22; ++id) {
    const float x =
        (id % 2 == 0 ? -1.0F : 1.0F) * (12.0F + 4.5F * static_cast<float>(id % 6 - id % 2));
    game::BuildingSpec home = at_random(home_spec(id, {x, id < 16 ? -12.0F : 25.0F}), chance);
    home.id = id;
    setup.buildings.push_back(home);
  }
  return setup;
}

struct RiverTown : Town {
  explicit RiverTown(const game::WorldSetup& setup) : Town(setup) {
    renderer.configure(catalog_with_town_life(), renderer.tuning());
    options = {.camera = {.center = {0.0F, 0.0F, 6.0F}, .distance = 70.0F, .tilt_deg = 70.0F},
               .size = {1920, 1080}};
  }
};

}  // namespace soi::test
