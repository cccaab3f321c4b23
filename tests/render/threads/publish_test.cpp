#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "game/snapshot/snapshot_mailbox.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

TEST(ThreadsTest, OneThreadPublishesWhileAnotherDraws) {
  game::WorldSetup setup{.buildings = square_of(home_spec(1, {}), 3, 7.0F),
                         .fog = {.enabled = true}};
  setup.buildings.push_back(farm_spec(20, {18, 0}, 1.0F));
  game::World world(setup);
  world.assign_builder(20, game::BuilderTask::Harvest);
  game::SnapshotMailbox mailbox;
  mailbox.publish(world.snapshot());

  std::atomic<bool> drawing = true;
  std::thread simulation([&] {
    for (int step = 1; drawing.load(std::memory_order_relaxed); ++step) {
      world.advance_to(step / 30.0);
      const float health = static_cast<float>(step % 10) / 10.0F;
      world.set(1, {.health = health});
      world.set(9, {.health = health});
      if (!world.remove(30)) world.add(home_spec(30, {0, 14}));
      mailbox.publish(world.snapshot());
    }
  });

  render::Renderer renderer;
  double last_time = 0.0;
  for (int frames = 0; frames < 40;) {
    const game::SnapshotHandle snapshot = mailbox.latest();
    const std::uint64_t digest = snapshot->buildings.digest();
    const double time = renderer.plan(snapshot, {.real_time = snapshot->time}).time;
    EXPECT_GE(time, last_time);
    frames += static_cast<int>(time > last_time);
    last_time = time;

    game::BuildingTable reread;
    snapshot->buildings.for_each([&](const game::Building& building) { reread.put(building); });
    EXPECT_EQ(reread.digest(), digest);
    EXPECT_EQ(snapshot->buildings.find(1)->health, snapshot->buildings.find(9)->health);
  }
  drawing = false;
  simulation.join();
}

}  // namespace
}  // namespace soi::test
