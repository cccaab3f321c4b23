// A day of building and destroying under fog, with builders at work and a roaming camera.

#include <benchmark/benchmark.h>

#include <random>

#include "tests/support/heap_meter.h"
#include "tests/support/town.h"

namespace soi::bench {
namespace {

void soak(benchmark::State& state) {
  constexpr int kHour = 3600;
  constexpr int kSide = 8;
  const std::int64_t bytes_before = test::heap_use().live_bytes;
  test::Town town({.buildings = {test::barracks_spec(1, {-16.0F, -16.0F})},
                   .day = {.continuous = true},
                   .fog = {.enabled = true}});
  town.options.quality = ambient::Quality::Unlimited;
  std::array<game::EntityId, std::size_t{kSide} * kSide> plots{};
  game::EntityId next_id = 2;
  std::mt19937 random(1);
  for ([[maybe_unused]] auto iteration : state) {
    for (int second = 1; second <= 24 * kHour; ++second) {
      const auto plot = static_cast<int>(random() % plots.size());
      game::EntityId& id = plots[static_cast<std::size_t>(plot)];
      const glm::vec2 place = glm::vec2(glm::ivec2(plot % kSide, plot / kSide)) * 17.0F;
      const auto roll = random() % 8;
      if (roll == 0) town.world.destroy(id);
      if (roll == 1) town.world.assign_builder(id, game::BuilderTask::Harvest);
      if (roll >= 6) {
        town.world.remove(std::exchange(id, next_id++));
        const auto owner = static_cast<game::PlayerId>(1 + random() % 2);
        town.world.add(plot % 4 == 0 ? test::farm_spec(id, place, 1.0F, owner)
                                     : test::home_spec(id, place, owner));
      }
      if (second % 60 == 0) town.options.camera.center = {place.x, 0.0F, place.y};
      town.step(1.0);
      if (second % kHour != 0) continue;
      state.counters["bytes_" + std::to_string(second / kHour)] =
          static_cast<double>(test::heap_use().live_bytes - bytes_before);
    }
  }
  state.counters["built"] = static_cast<double>(next_id - 2);
}
BENCHMARK(soak)->Iterations(1)->Repetitions(1);

}  // namespace
}  // namespace soi::bench
