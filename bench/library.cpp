// The library's frames, with the engine's real styles and rigs, on level ground without fog.

#include <benchmark/benchmark.h>

#include <cstring>
#include <stdexcept>

#include "render/creature/creature_pipeline.h"
#include "render/draw/view.h"
#include "render/entity/nations.h"
#include "tests/support/grid_town.h"
#include "tests/support/heap_meter.h"

namespace soi::bench {
namespace {

using test::GridTown;

/// Runs frames of `seconds` each, and reports what the library keeps and allocates.
void run_frames(benchmark::State& state, GridTown& town, double seconds) {
  const ambient::Catalog catalog = render::default_catalog();
  const std::int64_t bytes_before = test::heap_use().live_bytes;
  ambient::Ambient ambient(catalog, town.tuning());
  town.frame.night = 0.3F;
  town.frame.cut = seconds > 1.0;
  town.step(ambient);
  state.counters["bytes"] = static_cast<double>(test::heap_use().live_bytes - bytes_before);
  std::int64_t allocations = 0;
  for ([[maybe_unused]] auto iteration : state) {
    allocations -= test::heap_use().allocations;
    benchmark::DoNotOptimize(&town.step(ambient, seconds));
    allocations += test::heap_use().allocations;
  }
  state.counters["allocations"] = static_cast<double>(allocations);
}

void workers(benchmark::State& state) {
  render::CreaturePipeline pipeline;
  GridTown town(0, 1000);
  ambient::Ambient ambient(render::default_catalog(pipeline), town.tuning());
  const render::View view({.distance = glm::length(town.frame.camera.eye)},
                          town.frame.camera.viewport);
  render::ActorPlan plan;
  const auto frame = [&] {
    pipeline.begin_frame(view, plan);
    pipeline.submit_requests(town.step(ambient).actors, plan);
    benchmark::DoNotOptimize(&plan);
  };
  frame();
  for ([[maybe_unused]] auto iteration : state) frame();
  state.counters["items"] = static_cast<double>(plan.requests.size());
}
BENCHMARK(workers);

/// Every house has smoke, a lit lamp, shutters, cloth and washing at once, which takes tuning.
void dressed_houses(benchmark::State& state) {
  GridTown town(1000, 0);
  town.frame.night = 0.2F;
  town.frame.budget.residents = 0;
  ambient::Tuning tuning = town.tuning();
  for (const auto& [knob, value] : std::initializer_list<std::pair<const char*, double>>{
           {"home.smoke_always", 1},
           {"home.washing_share", 1},
           {"home.lamp_dark_share", 0},
           {"home.lamp_threshold_min", 0},
           {"home.lamp_threshold_max", 0},
           {"home.lamp_duty_min", 1},
           {"home.lamp_duty_max", 1},
           {"home.washing_threshold_min", 0.46}}) {
    if (const auto error = tuning.set(knob, value)) throw std::logic_error(*error);
  }
  ambient::Ambient ambient(render::default_catalog(), tuning);
  std::vector<ambient::Prop> props;
  const bool with_panels = state.range(0) != 0;
  town.step(ambient);
  for ([[maybe_unused]] auto iteration : state) {
    const ambient::Output& output = town.step(ambient);
    if (!with_panels) continue;
    props.clear();
    for (const auto& dressing : output.dressings) append_props(dressing, ambient.catalog(), props);
  }
  const ambient::Output& output = ambient.output();
  const auto washing =
      static_cast<std::size_t>(std::count_if(output.dressings.begin(), output.dressings.end(),
                                             [](const auto& d) { return d.washing_count > 0; }));
  state.counters["items"] =
      static_cast<double>(std::min({output.plumes.size(), output.lamps.size(), washing}));
}
BENCHMARK(dressed_houses)->Arg(0)->Arg(1);

/// Ten houses to a field: this many in view, and this many more out of it.
GridTown mixed_town(std::int64_t in_view, std::int64_t out_of_view) {
  const auto count = static_cast<std::size_t>(in_view);
  GridTown town(count - count / 11, count / 11);
  town.add_out_of_view(static_cast<std::size_t>(out_of_view));
  return town;
}

void steady(benchmark::State& state) {
  GridTown town = mixed_town(state.range(0), state.range(1));
  run_frames(state, town, 1.0 / 60.0);
}
BENCHMARK(steady)->Args({100, 0})->Args({100, 99'900})->Args({1000, 0})->Args({10'000, 0});

void jump(benchmark::State& state) {
  GridTown town = mixed_town(1000, 0);
  run_frames(state, town, 3.6e6);
}
// A fixed count keeps the clock within the library's range.
BENCHMARK(jump)->Iterations(500);

/// Touches one word of each cache line, which is the least that any read of the input can do.
void bare_read(benchmark::State& state) {
  const GridTown town = mixed_town(100, 99'900);
  const auto sum_of = [](const auto& buildings) {
    std::uint64_t sum = 0;
    for (const auto& building : buildings)
      sum += building.id + static_cast<unsigned>(building.condition);
    return sum;
  };
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(sum_of(town.homes) + sum_of(town.fields));
    benchmark::ClobberMemory();
  }
}
BENCHMARK(bare_read);

}  // namespace
}  // namespace soi::bench
