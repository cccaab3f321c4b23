#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <memory>

#include "render/gl/effect_instances.h"
#include "render/gl/host_plan.h"
#include "soi/ambient/ambient.h"
#include "tests/support/city.h"

namespace soi::bench {

enum class Life : std::uint8_t { Doorstep, Town };

/// The engine's real styles and rigs.
[[nodiscard]] const ambient::Catalog& catalog_for(Life life);

/// A City with all that a host runs for it, short of the GL calls.
struct StagedCity {
  /// The whole of it is in view at dusk, with no budget.
  StagedCity(Life life, std::size_t houses, std::size_t fields);

  /// Makes a new Ambient for the city as it is now, and the links if there are none yet.
  void open();
  /// One frame, from the input spans to the bytes for upload.
  const ambient::Output& play(double seconds = 1.0 / 60.0);
  /// Plays one frame for each iteration. The counters are those of the last.
  void measure(benchmark::State& state, double seconds = 1.0 / 60.0);

  Life kind;
  test::City city;
  ambient::Tuning tuning;
  std::vector<ambient::Link> links;
  ambient::gl::Layers layers = ambient::gl::Layers::All;
  std::unique_ptr<ambient::Ambient> life;
  render::gl::HostPlan plan;
  render::gl::EffectInstances effects;
  std::int64_t allocations = 0;  ///< By the Ambient, in all frames so far.
  std::int64_t painter_allocations = 0;
};

/// Houses with the town's life, and as many townsfolk, besides their residents.
[[nodiscard]] std::unique_ptr<StagedCity> crowded_city(std::size_t houses);

/// What `make` gave when this place in the code first asked with this key. A large city takes
/// longer to build than to measure, and repetitions are shuffled.
template <class Make>
StagedCity& kept_city(std::int64_t key, Make make) {
  static std::map<std::int64_t, std::unique_ptr<StagedCity>> kept;
  std::unique_ptr<StagedCity>& city = kept[key];
  if (!city) city = make();
  return *city;
}

/// Of this thread, in nanoseconds.
[[nodiscard]] double cpu_time();

/// The value that this share of them lie under.
[[nodiscard]] double percentile(std::vector<double> values, double share);

/// For one that takes seconds, and interleaves or repeats its own two sides.
void run_once(benchmark::internal::Benchmark* benchmark);

}  // namespace soi::bench
