// Houses and fields with their doorstep life, as release 1.0 has it.

#include <stdexcept>

#include "bench/staged_city.h"
#include "tests/support/heap_meter.h"

namespace soi::bench {
namespace {

void workers(benchmark::State& state) {
  kept_city(0, [] {
    auto staged = std::make_unique<StagedCity>(Life::Doorstep, 0, 1000);
    staged->layers = ~ambient::gl::Layers::Stooks;
    staged->open();
    return staged;
  }).measure(state);
}
BENCHMARK(workers);

/// Every house has smoke, a lit lamp, shutters, cloth and washing at once, which takes tuning.
StagedCity& dressed_city() {
  return kept_city(0, [] {
    auto staged = std::make_unique<StagedCity>(Life::Doorstep, 1000, 0);
    staged->city.frame.night = 0.2F;
    staged->city.frame.budget.residents = 0;
    for (const auto& [knob, value] : std::initializer_list<std::pair<const char*, double>>{
             {"home.smoke_always", 1},
             {"home.washing_share", 1},
             {"home.lamp_dark_share", 0},
             {"home.lamp_threshold_min", 0},
             {"home.lamp_threshold_max", 0},
             {"home.lamp_duty_min", 1},
             {"home.lamp_duty_max", 1},
             {"home.washing_threshold_min", 0.46}}) {
      if (const auto error = staged->tuning.set(knob, value)) throw std::logic_error(*error);
    }
    staged->open();
    return staged;
  });
}

void dressed_houses(benchmark::State& state) {
  StagedCity& staged = dressed_city();
  staged.measure(state);
  const ambient::Output& output = staged.life->output();
  const auto washing = static_cast<std::size_t>(std::ranges::count_if(
      output.dressings, [](const auto& dressing) { return dressing.washing_count > 0; }));
  state.counters["houses"] =
      static_cast<double>(std::min({output.plumes.size(), output.lamps.size(), washing}));
}
BENCHMARK(dressed_houses);

/// What a host pays besides, if it makes the panels on the CPU.
void panels_on_the_cpu(benchmark::State& state) {
  const ambient::Output& output = dressed_city().play();
  std::vector<ambient::Prop> props;
  for ([[maybe_unused]] auto iteration : state) {
    props.clear();
    for (const ambient::Dressing& dressing : output.dressings)
      append_props(dressing, catalog_for(Life::Doorstep), props);
    benchmark::DoNotOptimize(props.data());
  }
  state.counters["houses"] = static_cast<double>(output.dressings.size());
}
BENCHMARK(panels_on_the_cpu);

/// Ten houses to a field: this many in view, and this many more out of it.
std::unique_ptr<StagedCity> mixed_city(std::int64_t in_view, std::int64_t out_of_view) {
  const auto count = static_cast<std::size_t>(in_view);
  auto staged = std::make_unique<StagedCity>(Life::Doorstep, count - count / 11, count / 11);
  staged->city.add_out_of_view(static_cast<std::size_t>(out_of_view));
  return staged;
}

StagedCity& kept_mixed_city(std::int64_t in_view, std::int64_t out_of_view) {
  return kept_city(in_view + out_of_view, [&] {
    auto staged = mixed_city(in_view, out_of_view);
    staged->open();
    return staged;
  });
}

void steady(benchmark::State& state) {
  kept_mixed_city(state.range(0), state.range(1)).measure(state);
}
BENCHMARK(steady)->Args({100, 0})->Args({100, 99'900})->Args({1000, 0})->Args({10'000, 0});

void jump(benchmark::State& state) {
  const auto staged = mixed_city(1000, 0);
  staged->open();
  staged->measure(state, 3.6e6);
}
// A fixed count keeps the clock within the library's range.
BENCHMARK(jump)->Iterations(100);

void kept_bytes(benchmark::State& state) {
  const auto staged = mixed_city(state.range(0), state.range(1));
  for ([[maybe_unused]] auto iteration : state) {
    const std::int64_t before = test::heap_use().live_bytes;
    staged->open();
    staged->city.step(*staged->life);
    state.counters["bytes"] = static_cast<double>(test::heap_use().live_bytes - before);
  }
}
BENCHMARK(kept_bytes)
    ->Args({100, 0})
    ->Args({100, 99'900})
    ->Args({1000, 0})
    ->Args({10'000, 0})
    ->Apply(run_once);

/// Touches one word of each cache line, which is the least that any read of the input can do.
void bare_read(benchmark::State& state) {
  const test::City& city = kept_mixed_city(100, 99'900).city;
  const auto sum_of = [](const auto& buildings) {
    std::uint64_t sum = 0;
    for (const auto& building : buildings)
      sum += building.id + static_cast<unsigned>(building.condition);
    return sum;
  };
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(sum_of(city.homes) + sum_of(city.fields));
    benchmark::ClobberMemory();
  }
}
BENCHMARK(bare_read);

}  // namespace
}  // namespace soi::bench
