// G5 and G12-G14 on what the Renderer submits in town mode, with the links that it makes itself.

#include "tests/support/actor_watch.h"
#include "tests/support/output_digest.h"
#include "tests/support/river_town.h"

namespace soi::test {
namespace {

using ambient::ActorRequest;

bool is_townsman(const ActorRequest& actor) {
  return actor.role != ambient::Role::Animal && actor.role != ambient::Role::Builder;
}

/// From straight above no roof hides anyone, so nobody fades.
void look_down_on_all(Town& town) {
  town.options = {.camera = {.center = {0.0F, 0.0F, 6.0F}, .distance = 95.0F, .tilt_deg = 89.0F},
                  .size = {8192, 8192},
                  .quality = ambient::Quality::Unlimited};
  set_knobs(town, {{"home.spill_window_share", 0.0}});
}

/// Returns a building that has fallen, if one has.
std::optional<game::EntityId> trouble(game::World& world, Chance& chance) {
  const std::uint64_t kind = chance.bits() % 5;
  if (kind == 0)
    world.raise_alarm({{chance.between(-20.0F, 20.0F), chance.between(-15.0F, 25.0F)}, 18.0F},
                      15.0);
  if (kind == 1) world.set_rain(chance.one_in(2) ? 1.0F : 0.0F, 2.0);
  if (kind == 2) world.move_hour(chance.one_in(2) ? 22.0 : 9.0);
  if (kind != 3) return std::nullopt;
  const game::EntityId id = 4 + chance.bits() % 2;
  world.destroy(id);
  return id;
}

TEST(GuaranteeTest, G5G12InTownEveryoneComesFromADoorwayThroughAnyTrouble) {
  std::size_t arrivals = 0;
  for_seeds(5, [&](Chance& chance) {
    RiverTown town(river_town_setup(chance));
    look_down_on_all(town);
    const ambient::Catalog& catalog = town.renderer.catalog();
    ActorWatch watch(catalog);
    watch.may_run = [run = catalog.find_clip("run")](const ActorRequest& actor) {
      return actor.clip == run;
    };
    ASSERT_TRUE(watch.see(town.cut_to(0.0).actors.requests, 0.05));
    for (int step = 1; step < 20 * 90; ++step) {
      if (const auto fallen = step % 300 == 0 ? trouble(town.world, chance) : std::nullopt)
        watch.forget(*fallen);
      const std::vector<ActorRequest>& actors = town.step(0.05).actors.requests;
      ASSERT_TRUE(watch.see(actors, 0.05)) << step;
      for (const ActorRequest& actor : actors) {
        // A fade is over by the time anyone leaves the dark, unless a wall hides them from the
        // lens.
        const bool hidden =
            town.renderer.host().lens_occluded(actor.position + glm::vec3(0.0F, 0.9F, 0.0F));
        ASSERT_TRUE(!is_townsman(actor) || actor.opacity > 0.9F || actor.shade > 0.0F || hidden)
            << describe(actor, catalog);
      }
    }
    arrivals += watch.arrivals;
  });
  EXPECT_GT(arrivals, 60U);
}

TEST(GuaranteeTest, G13G14InTownNobodyWadesPassesThroughTheWallOrSharesASpot) {
  double walked = 0.0;
  double touching = 0.0;
  for_seeds(8, [&](Chance& chance) {
    RiverTown town(river_town_setup(chance));
    look_down_on_all(town);
    const ambient::Catalog& catalog = town.renderer.catalog();
    const float gate = town.world.buildings().find(1)->position().x;
    const auto walks = [&](const ActorRequest& actor) {
      return catalog.clips[static_cast<std::size_t>(actor.clip)].kind == ambient::ClipKind::Gait;
    };
    for (int step = 0; step < 700; ++step) {
      if (step % 150 == 149) trouble(town.world, chance);
      const std::vector<ActorRequest>& actors = town.step(0.5).actors.requests;
      for (const ActorRequest& one : actors) {
        if (!is_townsman(one)) continue;
        ASSERT_GT(one.position.y, game::kWaterLevel) << describe(one, catalog);
        ASSERT_TRUE(std::abs(one.position.z) > 1.0F || std::abs(one.position.x - gate) < 1.35F ||
                    one.shade > 0.0F)
            << describe(one, catalog);
        bool touches = false;
        for (const ActorRequest& other : actors) {
          if (&one == &other || !is_townsman(other) ||
              glm::distance(one.position, other.position) >= 0.25F)
            continue;
          touches = true;
          ASSERT_TRUE(walks(one) || walks(other)) << describe(one, catalog) << '\n'
                                                  << describe(other, catalog);
        }
        walked += walks(one) ? 1.0 : 0.0;
        touching += walks(one) && touches ? 1.0 : 0.0;
      }
    }
  });
  EXPECT_GT(walked, 10000.0);
  EXPECT_LT(touching / walked, 0.02);
}

TEST(GuaranteeTest, G4InTownAJumpFindsWhatSteppingDoes) {
  std::size_t people = 0;
  for_seeds(5, [&](Chance& chance) {
    RiverTown stepped(river_town_setup(chance));
    look_down_on_all(stepped);
    stepped.cut_to(0.0);
    for (int step = 1; step <= 8 * 100; ++step) {
      if (step % 100 == 0) trouble(stepped.world, chance);
      const render::FramePlan& plan = stepped.step(0.125);
      if (step % 200 != 130) continue;
      RiverTown jumped({});
      look_down_on_all(jumped);
      jumped.world = stepped.world;
      ASSERT_TRUE(same_people(plan.actors.requests,
                              jumped.cut_to(stepped.world.time()).actors.requests,
                              stepped.renderer.catalog()))
          << step;
      people += plan.actors.requests.size();
    }
  });
  EXPECT_GT(people, 200U);
}

}  // namespace
}  // namespace soi::test
