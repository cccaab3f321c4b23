// The town's life: walkers, the whole crowd, and a player's view of a large city.

#include "bench/staged_city.h"
#include "soi/ambient/meshes.h"
#include "tests/support/heap_meter.h"

namespace soi::bench {
namespace {

/// The links stay when no building is passed, so the walkers are all that is left.
void walkers(benchmark::State& state) {
  kept_city(0, [] {
    auto staged = std::make_unique<StagedCity>(Life::Town, 1000, 0);
    staged->open();
    staged->city.homes.clear();
    return staged;
  }).measure(state);
}
BENCHMARK(walkers);

StagedCity& kept_crowd(std::int64_t houses) {
  return kept_city(houses, [&] { return crowded_city(static_cast<std::size_t>(houses)); });
}

void crowd(benchmark::State& state) {
  kept_crowd(state.range(0)).measure(state);
}
BENCHMARK(crowd)->Arg(1000);
// Enough frames for people to come and go.
BENCHMARK(crowd)->Arg(10'000)->Iterations(30);

/// The library's share of it.
void crowd_update(benchmark::State& state) {
  StagedCity& staged = kept_crowd(10'000);
  for (int frame = 0; frame < 3; ++frame) staged.city.step(*staged.life);
  for ([[maybe_unused]] auto iteration : state) staged.city.step(*staged.life);
}
BENCHMARK(crowd_update)->Iterations(30);

void crowd_jump(benchmark::State& state) {
  kept_city(0, [] { return crowded_city(1000); }).measure(state, 3.6e6);
}
BENCHMARK(crowd_jump)->Iterations(20);

/// Learns the capacity that the crowd needs, and declares it bit by bit to a new Ambient.
void crowd_memory(benchmark::State& state) {
  constexpr int kFrames = 120;
  const auto staged = crowded_city(10'000);
  for (int frame = 0; frame < kFrames; ++frame) staged->city.step(*staged->life);
  const ambient::Capacity needed = staged->life->capacity_needed();
  for ([[maybe_unused]] auto iteration : state) {
    ambient::Ambient life(catalog_for(Life::Town), staged->tuning);
    std::int64_t counted = test::heap_use().live_bytes;
    const auto more_bytes_each = [&](std::size_t count) {
      const std::int64_t before = std::exchange(counted, test::heap_use().live_bytes);
      return static_cast<double>(counted - before) / static_cast<double>(count);
    };
    life.set_links(staged->links, staged->city.homes, staged->city.fields);
    const double link = more_bytes_each(staged->links.size());
    life.reserve({.houses = needed.houses, .fires = needed.fires});
    const double building = more_bytes_each(needed.houses);
    life.reserve(needed);
    for (int frame = 0; frame < kFrames; ++frame) staged->city.step(life);
    state.counters["body"] = more_bytes_each(life.output().actors.size());
    state.counters["building"] = building;
    state.counters["link"] = link;
  }
}
BENCHMARK(crowd_memory)->Apply(run_once);

/// At 1920x1080 and `high`, from where a game is played, with the distance limits as they come.
void play_from_above(StagedCity& staged) {
  staged.city.distance = 60.0F;
  staged.city.frame.camera.viewport = {1920.0F, 1080.0F};
  staged.city.frame.budget = ambient::budget_for(ambient::Quality::High);
  staged.tuning = ambient::standard_tuning();
}

/// A city of 24,000 houses, or the twelfth of it that is nearest to the camera, with its links.
void same_view(benchmark::State& state) {
  kept_city(state.range(0), [&] {
    auto staged = std::make_unique<StagedCity>(Life::Town, 24'000, 0);
    play_from_above(*staged);
    if (state.range(0) == 1) {
      staged->city.advance();
      std::vector<ambient::Home>& homes = staged->city.homes;
      const auto distance = [&](const ambient::Home& home) {
        return glm::distance(home.transform[3], staged->city.frame.camera.eye);
      };
      std::vector<double> distances(homes.size());
      std::ranges::transform(homes, distances.begin(), distance);
      const auto reach = static_cast<float>(percentile(distances, 1.0 / 12.0));
      std::erase_if(homes, [&](const ambient::Home& home) { return distance(home) >= reach; });
    }
    staged->open();
    return staged;
  }).measure(state);
}
// One whole swing of the camera, so that both see the same.
BENCHMARK(same_view)->Arg(1)->Arg(12)->Iterations(1200);

/// Crosses the city at a picture's width a second or so, to and fro along a line of this slant.
std::vector<double> pan_across(StagedCity& staged, float slant) {
  constexpr int kFrames = 1500;
  constexpr float kUnitsPerFrame = 1.5F;
  test::City& city = staged.city;
  city.frame.time = city.frame.real_time = 1000.0;
  const float reach = 0.3F * city.size().x;
  std::vector<double> times;
  for (int frame = -60; frame < kFrames; ++frame) {
    const float along = kUnitsPerFrame * static_cast<float>(frame);
    const float aside = std::abs(glm::mod(along, 4.0F * reach) - 2.0F * reach) - reach;
    city.middle = ambient::raised(0.5F * city.size() + aside * glm::vec2(1.0F, slant));
    const double began = cpu_time();
    staged.play();
    if (frame >= 0) times.push_back(cpu_time() - began);
  }
  return times;
}

void pan(benchmark::State& state) {
  StagedCity staged(Life::Town, 10'000, 900);
  play_from_above(staged);
  staged.open();
  pan_across(staged, -0.5F);
  staged.painter_allocations = 0;
  ambient::Capacity capacity = staged.life->capacity_needed();
  for (std::uint32_t* count :
       {&capacity.houses, &capacity.fields, &capacity.fires, &capacity.people})
    *count += *count / 10;

  for ([[maybe_unused]] auto iteration : state) {
    staged.allocations = 0;
    // The frames are the same in each run, so the best of each leaves out the machine's own
    // hiccups.
    std::vector<double> best;
    for (int run = 0; run < 5; ++run) {
      staged.open();
      staged.life->reserve(capacity);
      const std::vector<double> times = pan_across(staged, 0.3F);
      if (best.empty()) best = times;
      for (std::size_t i = 0; i < best.size(); ++i) best[i] = std::min(best[i], times[i]);
    }
    state.counters["median"] = percentile(best, 0.5);
    state.counters["slow"] = percentile(best, 0.99);
    state.counters["allocations"] = static_cast<double>(staged.allocations);
    state.counters["painter_allocations"] = static_cast<double>(staged.painter_allocations);
  }
}
BENCHMARK(pan)->Apply(run_once);

}  // namespace
}  // namespace soi::bench
