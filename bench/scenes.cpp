// Whole frames of the Arena's own scenarios, through Renderer and the GL backend.

#include <benchmark/benchmark.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QTemporaryDir>
#include <algorithm>
#include <fstream>

#include "arena/playback/playback.h"
#include "arena/scenario/built_in.h"
#include "render/backend/backend.h"
#include "render/backend/headless_context.h"

namespace soi::bench {
namespace {

/// Each of these takes seconds, and interleaves its own two sides.
void run_once(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->Repetitions(1);
}

double median_of(std::vector<double> values) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

struct Studio {
  render::gl::HeadlessContext context;
  render::gl::Backend backend;

  render::gl::FrameStats draw(arena::Playback& playback, render::Renderer& renderer,
                              render::RenderOptions options) {
    options.camera = playback.camera();
    options.real_time = playback.time();
    return backend.draw(plan_moment(renderer, playback.take_moment(), options));
  }
};

/// Draws every half second of the first 22, with ambient life and without it, turn about.
void draw_scenario(benchmark::State& state, const char* name, bool smoke_always) {
  Studio studio;
  arena::Playback playback(arena::load_scenario(name));
  render::Renderer alive;
  render::Renderer bare;
  ambient::Tuning tuning = alive.tuning();
  if (tuning.set("home.smoke_always", smoke_always ? 1.0 : 0.0)) std::abort();
  alive.set_tuning(tuning);
  std::vector<double> alive_ms;
  std::vector<double> bare_ms;
  std::vector<double> flat_ms;
  int draws = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (int frame = 0; frame < 45; ++frame) {
      playback.step_to(0.5 * frame);
      const render::gl::FrameStats stats = studio.draw(playback, alive, {});
      draws = std::max(draws, stats.draw_calls);
      alive_ms.push_back(stats.frame_ms);
      bare_ms.push_back(studio.draw(playback, bare, {.ambient = false}).frame_ms);
      if (frame % 5 == 0) flat_ms.push_back(studio.backend.flat_pass_ms({1280, 720}));
    }
  }
  state.SetLabel(studio.backend.renderer_name());
  state.counters["ms"] = median_of(alive_ms);
  state.counters["bare_ms"] = median_of(bare_ms);
  state.counters["flat_ms"] = median_of(flat_ms);
  state.counters["draws"] = draws;
}

void street(benchmark::State& state) {
  draw_scenario(state, "home_ambient_street", false);
}
void dense_houses(benchmark::State& state) {
  draw_scenario(state, "home_ambient_dense", true);
}
void dense_farms(benchmark::State& state) {
  draw_scenario(state, "farm_activity_dense", false);
}
BENCHMARK(street)->Apply(run_once);
BENCHMARK(dense_houses)->Apply(run_once);
BENCHMARK(dense_farms)->Apply(run_once);

/// The city, and the 100 houses and 10 fields of it that are nearest to the camera's focus.
void city_draws(benchmark::State& state) {
  Studio studio;
  const auto most_draws = [&](arena::Scenario scenario) {
    scenario.events.clear();
    arena::Playback playback(std::move(scenario));
    render::Renderer renderer;
    int most = 0;
    for (const double time : {0.0, 20.0, 40.0, 60.0}) {
      playback.seek(time);
      const render::RenderOptions options{.quality = ambient::Quality::Unlimited};
      most = std::max(most, studio.draw(playback, renderer, options).ambient_draw_calls);
    }
    return most;
  };
  for ([[maybe_unused]] auto iteration : state) {
    arena::Scenario city = arena::load_scenario("city");
    state.counters["many"] = most_draws(city);
    const glm::vec2 focus{city.camera->center.x, city.camera->center.z};
    std::vector<game::BuildingSpec>& all = city.world.buildings;
    std::sort(all.begin(), all.end(), [&](const auto& a, const auto& b) {
      return glm::distance(a.position, focus) < glm::distance(b.position, focus);
    });
    std::array<int, 3> room{100, 10, 0};
    std::erase_if(
        all, [&](const auto& spec) { return --room.at(static_cast<std::size_t>(spec.type)) < 0; });
    state.counters["few"] = most_draws(city);
  }
}
BENCHMARK(city_draws)->Apply(run_once);

/// Runs the real program for ten simulated seconds on a file of this many buildings.
rusage run_arena(int buildings) {
  const QTemporaryDir folder;
  const std::string file = folder.filePath("map.json").toStdString();
  std::ofstream map(file);
  map << R"({"duration": 10, "structures": [)";
  for (int i = 0; i < buildings; ++i) {
    map << (i > 0 ? "," : "") << R"({"type": ")" << (i % 11 == 0 ? "farm" : "home")
        << R"(", "player_id": 1, "x": )" << i % 300 * 16 << R"(, "z": )" << i / 300 * 16 << "}\n";
  }
  map << "]}" << std::flush;

  std::vector<std::string> words{SOI_ARENA_APP,
                                 "--batch",
                                 "--no-render",
                                 "--scenario",
                                 file,
                                 "--artifact-dir",
                                 folder.filePath("out").toStdString()};
  std::vector<char*> argv(words.size() + 1, nullptr);
  std::transform(words.begin(), words.end(), argv.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_adddup2(&quiet, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  int status = posix_spawn(&child, argv[0], &quiet, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  rusage usage{};
  if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error("arena_app failed");
  }
  return usage;
}

void big_map(benchmark::State& state) {
  const auto milliseconds = [](const rusage& usage) {
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
  };
  for ([[maybe_unused]] auto iteration : state) {
    const rusage whole = run_arena(100'000);
    state.counters["megabytes"] = static_cast<double>(whole.ru_maxrss) / 1e3;
    state.counters["ms"] = milliseconds(whole);
    state.counters["quarter_ms"] = milliseconds(run_arena(25'000));
  }
}
BENCHMARK(big_map)->Apply(run_once);

}  // namespace
}  // namespace soi::bench
