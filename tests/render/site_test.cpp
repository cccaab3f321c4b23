// Buildings that only the catalog describes, seen through the Renderer.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/designs.h"
#include "render/entity/nations.h"
#include "tests/support/mesh_probe.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

constexpr ambient::NationId kGaul{2};

/// Ours, with a forge, a hall that is wider than any field, and a nation that has two huts.
ambient::Catalog catalog_with_sites() {
  ambient::Catalog catalog = render::default_catalog();
  catalog.add(ambient::Nation{"gaul"});
  catalog.add(ambient::Nation{"iberia"});
  catalog.add(
      ambient::HomeStyle{.name = "forge",
                         .smoke = {{0.2F, 1.2F, -0.1F}, 0.3F},
                         .door = {.threshold = {0.0F, 0.0F, 0.8F}, .width = 0.36F, .depth = 0.4F},
                         .site = "forge",
                         .spots = {{"anvil", {-2.5F, 0.0F, 0.5F}}},
                         .scale = 2.0F});
  catalog.add(ambient::HomeStyle{.name = "hall",
                                 .door = {.threshold = {0.0F, 0.0F, 4.0F}, .width = 1.0F},
                                 .site = "hall",
                                 .size = {60.0F, 6.0F, 8.0F}});
  for (const char* name : {"round_hut", "long_hut"}) {
    catalog.add(ambient::HomeStyle{.name = name, .nation = kGaul, .door = {.width = 0.7F}});
  }
  return catalog;
}

game::BuildingSpec site_spec(game::EntityId id, const std::string& site, glm::vec2 position = {}) {
  return {
      .id = id, .type = game::BuildingType::Site, .position = position, .owner = 1, .site = site};
}

game::WorldSetup with_designs(game::WorldSetup setup, const ambient::Catalog& catalog) {
  setup.designs = render::designs_of(catalog);
  return setup;
}

struct SiteTown : Town {
  explicit SiteTown(const game::WorldSetup& setup,
                    const ambient::Catalog& catalog = catalog_with_sites())
      : Town(with_designs(setup, catalog)) {
    ambient::Tuning tuning = render::default_tuning();
    EXPECT_FALSE(tuning.set("home.smoke_always", 1.0));
    renderer.configure(catalog, tuning);
    options.camera.distance = 12.0F;
  }

  [[nodiscard]] ambient::Home input(game::EntityId id) const {
    return renderer.home_input(*world.buildings().find(id));
  }
  [[nodiscard]] std::string style_name(game::EntityId id) const {
    return renderer.catalog().home_styles.at(static_cast<std::size_t>(input(id).style)).name;
  }

  /// What is drawn with its origin at the world's, which no scatter is.
  [[nodiscard]] render::Mesh central_building() {
    render::MeshQueue own;
    for (const render::MeshQueue::Batch& batch : cut_to(world.time()).meshes.batches()) {
      for (const render::MeshInstance& instance : batch.instances) {
        if (instance.transform[3] == glm::vec3(0.0F)) own.add(batch.source, instance);
      }
    }
    return flatten(own);
  }
};

TEST(SiteTest, ItReachesTheLibraryWithItsStyleScaleAndNation) {
  game::BuildingSpec forge = site_spec(1, "forge");
  forge.nation = "carthage";
  forge.rotation_deg = 90.0F;
  SiteTown town({.buildings = {forge, home_spec(2, {6.0F, 0.0F})}});
  const render::FramePlan& plan = town.cut_to(3.0);
  ASSERT_EQ(town.renderer.homes().size(), 2U);
  EXPECT_EQ(town.style_name(1), "forge");
  EXPECT_EQ(town.input(1).nation, ambient::NationId{1});
  EXPECT_EQ(town.input(2).nation, ambient::kNationOfStyle);
  const auto plume = std::ranges::find(plan.ambient->plumes, 1U, &ambient::Plume::owner);
  ASSERT_NE(plume, plan.ambient->plumes.end());
  EXPECT_LT(glm::distance(plume->position, {-0.2F, 2.4F, -0.4F}), 1e-4F);
}

TEST(SiteTest, TheIdChoosesAmongANationsHousesUnlessOneIsNamed) {
  game::WorldSetup setup{.buildings = square_of(home_spec(1, {}), 5, 8.0F)};
  for (game::BuildingSpec& spec : setup.buildings) spec.nation = "gaul";
  SiteTown town(setup);
  town.cut_to(0.0);
  std::set<std::string> chosen;
  for (const game::BuildingSpec& spec : setup.buildings) {
    chosen.insert(town.style_name(spec.id));
    ASSERT_TRUE(town.world.set(spec.id, {.style = "long_hut"}));
    ASSERT_TRUE(town.world.set(spec.id, {.nation = "gaul", .health = 0.9F}));
    EXPECT_EQ(town.style_name(spec.id), "long_hut");
  }
  EXPECT_EQ(chosen, (std::set<std::string>{"long_hut", "round_hut"}));
  EXPECT_FALSE(town.world.set(1, {.style = "punic_house"}));
  EXPECT_FALSE(town.world.add(site_spec(99, "mint")));
}

TEST(SiteTest, ANationWithNothingOfItsOwnIsDrawnAsRome) {
  const auto drawn = [](const std::string& nation) {
    game::WorldSetup setup{.buildings = {home_spec(1, {}), farm_spec(2, {10.0F, 0.0F}, 1.0F)}};
    for (game::BuildingSpec& spec : setup.buildings) spec.nation = nation;
    SiteTown town(setup);
    town.options.camera.distance = 25.0F;
    const std::vector<ambient::ActorRequest> one{
        {.nation = *town.renderer.catalog().find_nation(nation)}};
    town.options.extra_actors = one;
    const render::FramePlan& plan = town.cut_to(5.0);
    EXPECT_GT(plan.actors.requests.size(), 1U);
    return std::tuple(flatten(plan.meshes).indices, plan.actors.requests.size(),
                      town.style_name(1));
  };
  EXPECT_TRUE(drawn("iberia") == drawn("roman_republic"));
}

TEST(SiteTest, ABlockHasItsBoxADarkDoorwayAndAVentAtItsOutlet) {
  const render::Mesh mesh = SiteTown({.buildings = {site_spec(1, "forge")}}).central_building();
  for (const glm::vec3 way : {glm::vec3(1, 0, 0), glm::vec3(-1, 0, 0), glm::vec3(0, 0, 1)}) {
    EXPECT_NEAR(cast_ray(mesh, glm::vec3(0.0F, 0.9F, 0.0F) - way * 5.0F, way).distance, 3.4F,
                0.01F);
  }
  const RayHit vent = cast_down(mesh, {0.4F, 9.0F, -0.2F});
  EXPECT_TRUE(vent.dark());
  EXPECT_NEAR(vent.point.y, 2.4F, 0.01F);
  for (const render::Vertex& vertex : mesh.vertices) ASSERT_LT(vertex.position.y, 2.41F);
  // People appear 0.8 inside, and are 0.2 thick.
  const RayHit room = cast_ray(mesh, {0.0F, 0.8F, 5.0F}, {0.0F, 0.0F, -1.0F});
  EXPECT_TRUE(room.dark());
  EXPECT_NEAR(room.point.z, 1.0F, 0.01F);
}

TEST(SiteTest, TheDoorwayIsOpenWhereverTheDoorStands) {
  for (const glm::vec3 out :
       {glm::vec3(0, 0, 1), glm::vec3(1, 0, 0), glm::vec3(0, 0, -1), glm::vec3(-1, 0, 0)}) {
    for (const float reach : {1.2F, 2.0F, 2.3F, 3.5F}) {
      ambient::Catalog catalog = render::default_catalog();
      const glm::vec3 aside(out.z * 0.6F, 0.0F, -out.x * 0.6F);
      const glm::vec3 sill = out * reach + aside + glm::vec3(0.0F, 0.2F, 0.0F);
      catalog.add(ambient::HomeStyle{.name = "shed",
                                     .door = {sill, out, 0.7F, 0.8F, {{0.5F, 0.6F, 0.2F}}},
                                     .site = "shed",
                                     .size = {4.0F, 3.0F, 4.0F}});
      const render::Mesh mesh =
          SiteTown({.buildings = {site_spec(1, "shed")}}, catalog).central_building();
      const RayHit room = cast_ray(mesh, sill + out * 4.0F + glm::vec3(0.0F, 0.85F, 0.0F), -out);
      EXPECT_TRUE(room.dark()) << reach;
      EXPECT_NEAR(room.distance, 4.6F, 0.01F) << reach;
      EXPECT_NEAR(cast_down(mesh, sill + out * 0.3F + glm::vec3(0.0F, 0.5F, 0.0F)).point.y, 0.2F,
                  0.01F);
    }
  }
}

TEST(SiteTest, ARuinIsOpenToTheSkyAndShowsNoLife) {
  SiteTown town({.buildings = {site_spec(1, "forge")}});
  EXPECT_EQ(town.cut_to(1.0).ambient->plumes.size(), 1U);
  town.world.destroy(1);
  EXPECT_LT(cast_down(town.central_building(), {0.0F, 9.0F, 0.5F}).point.y, 1.0F);
  EXPECT_TRUE(town.renderer.last_plan().ambient->plumes.empty());
}

TEST(SiteTest, UnseenItIsAbsentAndRememberedItIsStill) {
  game::BuildingSpec forge = site_spec(1, "forge");
  forge.owner = 2;
  SiteTown town({.buildings = {forge}, .fog = {.enabled = true}});
  EXPECT_TRUE(town.central_building().indices.empty());
  town.world.set_visible_circles({{{}, 10.0F}});
  EXPECT_EQ(town.cut_to(1.0).ambient->plumes.size(), 1U);
  town.world.set_visible_circles({});
  town.world.destroy(1);
  EXPECT_GT(cast_down(town.central_building(), {0.0F, 9.0F, 0.5F}).point.y, 1.5F);
  EXPECT_TRUE(town.renderer.last_plan().ambient->plumes.empty());
}

TEST(SiteTest, TheFarEndOfAGreatHallIsDrawnPickedAndInTheWay) {
  SiteTown town({.buildings = {site_spec(1, "hall")}});
  town.options.camera = {.center = {28.0F, 0.0F, 0.0F}, .distance = 9.0F, .tilt_deg = 89.0F};
  EXPECT_FALSE(town.central_building().indices.empty());
  EXPECT_EQ(town.renderer.pick({640.0F, 360.0F}), 1U);
  const ambient::Host& host = town.renderer.host();
  EXPECT_TRUE(host.path_blocked(2, {29.0F, -6.0F}, {29.0F, 6.0F}, 0.2F));
  EXPECT_FALSE(host.path_blocked(1, {29.0F, -6.0F}, {29.0F, 6.0F}, 0.2F));
  EXPECT_FALSE(host.path_blocked(2, {31.0F, -6.0F}, {31.0F, 6.0F}, 0.2F));
}

TEST(SiteTest, ScatterKeepsOffItsFootprintAndItsSpots) {
  game::WorldSetup setup{.buildings = square_of(site_spec(1, "forge"), 4, 11.0F)};
  setup.buildings.push_back(site_spec(100, "hall", {0.0F, 30.0F}));
  SiteTown town(setup);
  std::size_t seen = 0;
  for (const glm::vec3 center : {glm::vec3(-8, 0, -8), glm::vec3(8, 0, 8), glm::vec3(28, 0, 30)}) {
    town.options.camera = {.center = center, .distance = 20.0F};
    for (const render::MeshQueue::Batch& batch : town.cut_to(0.0).meshes.batches()) {
      for (const render::MeshInstance& instance : batch.instances) {
        const glm::vec2 point(instance.transform[3].x, instance.transform[3].z);
        ++seen;
        town.world.buildings().for_each([&](const game::Building& building) {
          const glm::vec2 local = building.placement.to_local(point);
          if (local == glm::vec2(0.0F)) return;
          EXPECT_FALSE(building.footprint().contains(local));
          if (building.id != 100) {
            EXPECT_GT(glm::distance(local, {-5.0F, 1.0F}), 0.8F);
          }
        });
      }
    }
  }
  EXPECT_GT(seen, 300U);
}

TEST(SiteTest, AWideHallIsKnownAsSoonAsItsEndComesIntoSight) {
  game::BuildingSpec hall = site_spec(1, "hall");
  hall.owner = 2;
  SiteTown town({.buildings = {hall}, .fog = {.enabled = true}});
  EXPECT_EQ(town.world.snapshot()->buildings.find(1), nullptr);
  town.world.set_visible_circles({{{31.0F, 0.0F}, 3.0F}});
  EXPECT_NE(town.world.snapshot()->buildings.find(1), nullptr);
}

TEST(SiteTest, TheEndOfAWideHallStopsALight) {
  SiteTown town({.buildings = {site_spec(1, "hall")},
                 .day = {.hour = 22.0},
                 .lights = {{.position = {32.0F, 0.0F}, .radius = 5.0F, .intensity = 1.0F}}});
  town.options.camera.center = {30.0F, 0.0F, 0.0F};
  const render::FramePlan& plan = town.cut_to(0.0);
  ASSERT_EQ(plan.blockers.size(), 1U);
  EXPECT_NEAR(plan.blockers[0].half_size.x, 30.0F, 0.1F);
  EXPECT_NEAR(plan.blockers[0].half_size.y, 4.0F, 0.1F);
  EXPECT_NEAR(plan.blockers[0].top, 6.0F, 0.4F);
}

TEST(SiteTest, ABuilderTurnsAsideWhenTheEndOfAWideHallRisesInHisWay) {
  SiteTown town(
      {.buildings = {farm_spec(1, {0.0F, 40.0F}, 1.0F), barracks_spec(2, {50.0F, 40.0F})}});
  town.world.assign_builder(1, game::BuilderTask::Harvest);
  town.world.advance_to(14.0);
  game::BuildingSpec spec = site_spec(3, "hall", {30.0F, 65.0F});
  spec.rotation_deg = 90.0F;
  town.world.add(spec);
  const game::Building hall = *town.world.buildings().find(3);
  while (town.world.stock(1, game::Resource::Food) == 0) {
    town.world.advance_to(town.world.time() + 0.5);
    const game::SnapshotHandle seen = town.world.snapshot();
    ASSERT_EQ(seen->builders.size(), 1U);
    ASSERT_FALSE(hall.grounds().contains(hall.placement.to_local(seen->builders[0].position)));
  }
}

}  // namespace
}  // namespace soi::test
