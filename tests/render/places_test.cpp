// The town's places, seen through the Renderer. Their anchors are the library's and their models
// are the engine's, so most of this is about the two agreeing.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "render/entity/parts/house_plan.h"
#include "soi/ambient/validate.h"
#include "tests/support/placed_town.h"

namespace soi::test {
namespace {

struct BuiltPlace {
  ambient::HomeStyle style;  ///< In world units.
  render::Mesh mesh;
};

/// Every style but the two ordinary houses, each drawn alone and close up.
const std::vector<BuiltPlace>& built_places() {
  static const std::vector<BuiltPlace> kPlaces = [] {
    const ambient::Catalog& catalog = catalog_with_places();
    PlacedTown town({});
    std::vector<BuiltPlace> places;
    for (const ambient::HomeStyle& style : std::span(catalog.home_styles).subspan(2)) {
      game::BuildingSpec spec = place_spec(1, style.site);
      spec.nation = catalog.nations.at(static_cast<std::size_t>(style.nation)).name;
      spec.style = style.name;
      town.world.remove(1);
      EXPECT_TRUE(town.world.add(spec)) << style.name;
      places.push_back(
          {render::rescaled(style, render::world_scale(style)), town.central_building()});
      EXPECT_EQ(town.style_of(1).name, style.name);
    }
    return places;
  }();
  return kPlaces;
}

std::optional<glm::vec3> spot_named(const std::vector<ambient::Spot>& spots,
                                    const std::string& name) {
  const auto spot = std::ranges::find(spots, name, &ambient::Spot::name);
  return spot != spots.end() ? std::optional(spot->position) : std::nullopt;
}

/// Whether nothing stands between two points, at the height of a knee or of a head.
bool is_way_clear(const render::Mesh& mesh, glm::vec3 from, glm::vec3 to) {
  return std::ranges::all_of(std::array{0.27F, 0.85F}, [&](float height) {
    return cast_ray(mesh, from + glm::vec3(0.0F, height, 0.0F), glm::normalize(to - from))
               .distance > glm::distance(from, to);
  });
}

/// On the ground, or on whichever tread is there.
glm::vec3 underfoot(const ambient::Doorway& door, glm::vec3 point) {
  const glm::vec3 offset = point - door.threshold;
  const float out = glm::dot(offset, door.outward);
  for (const ambient::Tread& tread : door.treads) {
    if (out >= 0.0F && out <= tread.reach && std::abs(offset.x) <= tread.half_width)
      return {point.x, tread.height, point.z};
  }
  return point;
}

TEST(PlacesTest, TheyAreSoundAndASecondCallChangesNothing) {
  ambient::Catalog catalog = catalog_with_places();
  for (const ambient::Problem& problem : ambient::validate(catalog)) {
    ADD_FAILURE() << problem.text();
  }
  ambient::add_town_places(catalog);
  ASSERT_EQ(catalog.home_styles.size(), catalog_with_places().home_styles.size());
  EXPECT_EQ(catalog.home_styles[0].spots, catalog_with_places().home_styles[0].spots);
  EXPECT_EQ(catalog.field_styles[0].spots, catalog_with_places().field_styles[0].spots);
}

TEST(PlacesTest, AHostWithNationsOfItsOwnGetsTheRomanOnes) {
  ambient::Catalog catalog;
  catalog.add(ambient::Nation{"gaul"});
  ambient::add_town_places(catalog);
  ASSERT_TRUE(catalog.find_site("temple"));
  EXPECT_TRUE(std::ranges::all_of(catalog.home_styles, [](const ambient::HomeStyle& style) {
    return style.name.starts_with("roman_") && style.nation == ambient::NationId{0};
  }));
}

TEST(PlacesTest, EachNationHasEachSiteWithTheSpotsThatRoutinesName) {
  const std::map<std::string, std::vector<std::string>> wanted{
      {"marketplace", {"seller_6", "buyer_6", "chat_1", "peck_1"}},
      {"temple", {"priest", "worshipper_1", "perch_1", "peck_1"}},
      {"well", {"draw", "wait_1", "entrance"}},
      {"bakery", {"baker", "counter_1"}},
      {"smithy", {"smith", "forge", "counter_1"}},
      {"barracks", {"chore_a", "chore_b", "brazier"}},
      {"defense_tower", {"chore_a", "chore_b", "brazier"}},
      {"wall_gate", {"chore_a", "chore_b", "brazier"}},
      {"home", {"guest"}}};
  std::set<std::pair<std::string, ambient::NationId>> kinds;
  for (const ambient::HomeStyle& style : catalog_with_places().home_styles) {
    kinds.emplace(style.site, style.nation);
    for (const std::string& name : wanted.at(style.site))
      EXPECT_TRUE(spot_named(style.spots, name)) << style.name << ' ' << name;
    EXPECT_EQ(style.door.width > 0.0F, style.site != "well") << style.name;
  }
  EXPECT_EQ(kinds.size(), 2 * wanted.size());
}

TEST(PlacesTest, PeopleVanishIntoADarkDoorway) {
  for (const auto& [style, mesh] : built_places()) {
    if (style.door.width <= 0.0F) continue;
    const ambient::Doorway& door = style.door;
    const RayHit hit = cast_ray(
        mesh, door.threshold + glm::vec3(0.0F, 0.8F, 0.0F) + door.outward * 3.0F, -door.outward);
    EXPECT_TRUE(hit.dark()) << style.name;
    EXPECT_GT(hit.distance, 3.3F) << style.name;
    EXPECT_LT(hit.distance, 3.0F + door.depth) << style.name;
  }
}

TEST(PlacesTest, EverySpotHasRoomForABodyAndASeatToItself) {
  for (const auto& [style, mesh] : built_places()) {
    for (const ambient::Spot& spot : style.spots) {
      if (!ambient::is_stood_on(spot) || spot.name == "coop") continue;
      SCOPED_TRACE(style.name + ' ' + spot.name);
      const glm::vec3 feet = underfoot(style.door, spot.position);
      EXPECT_LT(cast_down(mesh, feet + glm::vec3(0.0F, 0.95F, 0.0F)).point.y, feet.y + 0.05F);
      for (const glm::vec3 aside : {glm::vec3(0.14F, 0, 0), glm::vec3(0, 0, 0.14F)}) {
        EXPECT_TRUE(is_way_clear(mesh, feet - aside, feet + aside));
      }
      for (const ambient::Spot& other : style.spots) {
        if (&other == &spot || !ambient::is_stood_on(other) || other.name.ends_with("_via") ||
            spot.name.ends_with("_via"))
          continue;
        EXPECT_GE(glm::distance(spot.position, other.position), 0.59F) << other.name;
      }
    }
  }
}

TEST(PlacesTest, TheStraightWaysToThePeoplesSpotsAreClear) {
  const std::set<std::string> of_animals{"hen", "coop", "goat", "dog", "peck", "entrance"};
  for (const auto& [style, mesh] : built_places()) {
    const ambient::Doorway& door = style.door;
    glm::vec3 foot =
        door.threshold +
        door.outward * (0.4F + (door.treads.empty() ? 0.0F : door.treads.back().reach));
    foot.y = 0.0F;
    for (const ambient::Spot& spot : style.spots) {
      const std::string kind = spot.name.substr(0, spot.name.find('_'));
      if (!ambient::is_stood_on(spot) || spot.name.ends_with("_via") || of_animals.contains(kind) ||
          kind == "worshipper")
        continue;
      const bool is_visitor =
          kind == "buyer" || kind == "chat" || kind == "counter" || style.site == "well";
      const glm::vec3 start =
          is_visitor ? spot_named(style.spots, "entrance").value_or(foot) : foot;
      const std::optional<glm::vec3> via = spot_named(style.spots, spot.name + "_via");
      EXPECT_TRUE((!via || is_way_clear(mesh, start, *via)) &&
                  is_way_clear(mesh, via.value_or(start), spot.position))
          << style.name << ' ' << spot.name;
    }
  }
}

TEST(PlacesTest, FiresWaresAndPerchesRestOnTheModel) {
  for (const auto& [style, mesh] : built_places()) {
    const auto drop_below = [&mesh = mesh](glm::vec3 point) {
      return cast_down(mesh, point + glm::vec3(0.003F, 0.15F, 0.002F)).distance - 0.15F;
    };
    for (const ambient::FireAnchor& fire : style.fires)
      EXPECT_NEAR(drop_below(fire.position), 0.0F, 0.08F) << style.name;
    for (const ambient::Spot& spot : style.spots) {
      if (spot.position.y <= 0.0F) continue;
      EXPECT_NEAR(drop_below(spot.position), 0.0F, 0.05F) << style.name << ' ' << spot.name;
    }
    if (style.smoke.scale <= 0.0F) continue;
    EXPECT_NEAR(drop_below(style.smoke.position), 0.05F, 0.17F) << style.name;
    EXPECT_GT(cast_ray(mesh, style.smoke.position + glm::vec3(0, 0.15F, 0), {0, 1, 0}).distance,
              10.0F)
        << style.name;
  }
}

TEST(PlacesTest, WhatStandsOnTheGroundKeepsToThePlot) {
  for (const auto& [style, mesh] : built_places()) {
    const game::Area plot = game::Area{style.plot.min, style.plot.max}.grown(0.2F);
    const auto stray = std::ranges::find_if(mesh.vertices, [&](const render::Vertex& vertex) {
      return vertex.position.y > 0.05F && vertex.position.y < 0.9F &&
             !plot.contains({vertex.position.x, vertex.position.z});
    });
    EXPECT_TRUE(stray == mesh.vertices.end())
        << style.name << " at " << stray->position.x << ", " << stray->position.z;
  }
}

TEST(PlacesTest, ASiteLosesMostOfItsTrianglesWithDistance) {
  for (const char* site :
       {"marketplace", "temple", "well", "bakery", "smithy", "defense_tower", "wall_gate"}) {
    PlacedTown town({.buildings = {place_spec(1, site)}});
    const std::size_t near = town.central_building().indices.size();
    town.options.camera.distance = 150.0F;
    const std::size_t far = town.central_building().indices.size();
    EXPECT_GT(far, 0U) << site;
    EXPECT_LT(3 * far, near) << site;
  }
}

TEST(PlacesTest, DamageAndDismantlingShowOnWhatStillStands) {
  for (const char* site : {"home", "barracks", "temple"}) {
    PlacedTown town({.buildings = {place_spec(1, site)}});
    const auto holes_in_roof = [&town] {
      const render::Mesh mesh = town.central_building();
      int holes = 0;
      for (int i = 0; i < 144; ++i) {
        const glm::vec2 at = (glm::vec2(i % 12, i / 12) - 5.5F) * 0.33F;
        holes += cast_down(mesh, {at.x, 9.0F, at.y}).dark() ? 1 : 0;
      }
      return holes;
    };
    const int sound = holes_in_roof();
    town.world.set(1, {.health = 0.5F});
    const int damaged = holes_in_roof();
    town.world.set(1, {.health = 1.0F, .state = game::BuildingState::Dismantling});
    EXPECT_GT(damaged, sound + 1) << site;
    EXPECT_GT(holes_in_roof(), damaged) << site;
  }
}

TEST(PlacesTest, ANeutralMarketIsStockedByDayAndLitByNightAndANeutralBakeryIsNot) {
  game::WorldSetup setup{
      .buildings = {place_spec(1, "marketplace"), place_spec(2, "bakery", {0.0F, -6.0F})}};
  for (game::BuildingSpec& spec : setup.buildings) spec.owner = game::kNeutralPlayer;
  PlacedTown town(setup);
  const auto on_counters = [](const render::FramePlan& plan) {
    std::ptrdiff_t piles = 0;
    for (const render::MeshQueue::Batch& batch : plan.meshes.batches()) {
      piles += std::ranges::count_if(batch.instances, [](const render::MeshInstance& instance) {
        return instance.transform[3].y == 0.42F;
      });
    }
    return piles;
  };
  EXPECT_EQ(on_counters(town.cut_to(0.0)), 18);
  EXPECT_TRUE(town.renderer.last_plan().ambient->flames.empty());
  town.world.move_hour(23.0, 0.0);
  const render::FramePlan& night = town.cut_to(1.0);
  EXPECT_EQ(on_counters(night), 0);
  EXPECT_EQ(night.ambient->flames.size(), 2U);
  EXPECT_GT(std::ranges::count(night.lights, 1U, &ambient::Light::owner), 0);
  EXPECT_EQ(std::ranges::count(night.lights, 2U, &ambient::Light::owner), 0);
}

TEST(PlacesTest, AFieldsHutHasADoorBetweenItsTwoSpots) {
  const ambient::Catalog& catalog = catalog_with_places();
  for (game::EntityId id = 1; id <= 8; ++id) {
    const std::vector<ambient::Spot>& spots = catalog.field_styles[id % 2].spots;
    PlacedTown town({.buildings = {{.id = id,
                                    .type = game::BuildingType::Farm,
                                    .nation = catalog.nations[id % 2].name}}});
    const glm::vec3 inside = spot_named(spots, "hut").value();
    const glm::vec3 outside = spot_named(spots, "hut_via").value();
    const RayHit hit = cast_ray(town.central_building(), outside + glm::vec3(0.0F, 0.95F, 0.0F),
                                glm::normalize(inside - outside));
    EXPECT_TRUE(hit.dark()) << id;
    EXPECT_NEAR(hit.distance, glm::distance(inside, outside) - 0.25F, 0.1F) << id;
  }
}

}  // namespace
}  // namespace soi::test
