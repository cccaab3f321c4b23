// Whole frames of the Arena's own scenarios, through Renderer and the GL backend.

#include <benchmark/benchmark.h>

#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <fstream>

#include "arena/playback/playback.h"
#include "arena/scenario/built_in.h"
#include "bench/staged_city.h"
#include "render/backend/backend.h"
#include "render/backend/headless_context.h"

namespace soi::bench {
namespace {

double median_of(const std::vector<double>& values) {
  return percentile(values, 0.5);
}

void configure_for(const arena::Scenario& scenario, render::Renderer& renderer) {
  const arena::Settings settings = arena::with_life(arena::engine_settings(), scenario.life);
  renderer.configure(settings.catalog, settings.tuning);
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
  for (render::Renderer* renderer : {&alive, &bare}) configure_for(playback.scenario(), *renderer);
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
void showcase(benchmark::State& state) {
  draw_scenario(state, "showcase_city", false);
}
BENCHMARK(showcase)->Apply(run_once);
BENCHMARK(street)->Apply(run_once);
BENCHMARK(dense_houses)->Apply(run_once);
BENCHMARK(dense_farms)->Apply(run_once);

/// By day, at dusk and at night, standing and while a zoom dissolves the meshes.
int most_ambient_draws(Studio& studio, arena::Scenario scenario) {
  scenario.events.clear();
  scenario.life = arena::Life::Town;
  render::Renderer renderer;
  configure_for(scenario, renderer);
  int most = 0;
  for (const double hour : {10.0, 18.5, 22.0}) {
    scenario.world.day.hour = hour;
    arena::Playback playback(scenario);
    for (const float distance : {15.0F, 40.0F, 85.0F}) {
      playback.seek(playback.time() + 20.0);
      render::RenderOptions options{.camera = playback.camera(),
                                    .quality = ambient::Quality::Unlimited};
      for (const float zoom : {1.0F, 1.3F}) {
        options.camera.distance = distance * zoom;
        options.real_time = playback.time();
        const render::FramePlan& plan = plan_moment(renderer, playback.take_moment(), options);
        most = std::max(most, studio.backend.draw(plan).ambient_draw_calls);
        playback.step_to(playback.time() + 0.1);
      }
    }
  }
  return most;
}

void showcase_draws(benchmark::State& state) {
  Studio studio;
  for ([[maybe_unused]] auto iteration : state)
    state.counters["draws"] = most_ambient_draws(studio, arena::load_scenario("showcase_city"));
}
BENCHMARK(showcase_draws)->Apply(run_once);

/// The city, and the 100 houses and 10 fields of it that are nearest to the camera's focus.
void city_draws(benchmark::State& state) {
  Studio studio;
  for ([[maybe_unused]] auto iteration : state) {
    arena::Scenario city = arena::load_scenario("city");
    state.counters["many"] = most_ambient_draws(studio, city);
    const glm::vec2 focus{city.camera->center.x, city.camera->center.z};
    std::vector<game::BuildingSpec>& all = city.world.buildings;
    std::sort(all.begin(), all.end(), [&](const auto& a, const auto& b) {
      return glm::distance(a.position, focus) < glm::distance(b.position, focus);
    });
    std::array<int, 3> room{100, 10, 0};
    std::erase_if(
        all, [&](const auto& spec) { return --room.at(static_cast<std::size_t>(spec.type)) < 0; });
    state.counters["few"] = most_ambient_draws(studio, city);
  }
}
BENCHMARK(city_draws)->Apply(run_once);

struct Usage {
  double peak_megabytes = 0.0;
  double milliseconds = 0.0;
};

/// Runs the real program for ten simulated seconds on a file of this many buildings.
Usage run_arena(int buildings) {
  const QTemporaryDir folder;
  const QString file = folder.filePath("map.json");
  std::ofstream map(file.toStdString());
  map << R"({"duration": 10, "structures": [)";
  for (int i = 0; i < buildings; ++i) {
    map << (i > 0 ? "," : "") << R"({"type": ")" << (i % 11 == 0 ? "farm" : "home")
        << R"(", "player_id": 1, "x": )" << i % 300 * 16 << R"(, "z": )" << i / 300 * 16 << "}\n";
  }
  map << "]}" << std::flush;

  // A child of this process would be charged with this one's memory, so GNU time stands between.
  const QString figures = folder.filePath("usage.txt");
  QProcess timer;
  timer.start("time",
              {"--format=%M %U %S", "--output", figures, SOI_ARENA_APP, "--batch", "--no-render",
               "--scenario", file, "--artifact-dir", folder.filePath("out")});
  double kilobytes = 0.0;
  double user = 0.0;
  double system = 0.0;
  if (!timer.waitForFinished(-1) || timer.exitCode() != 0 ||
      !(std::ifstream(figures.toStdString()) >> kilobytes >> user >> system)) {
    throw std::runtime_error("arena_app failed under GNU time, or that is not installed");
  }
  return {kilobytes / 1e3, 1e3 * (user + system)};
}

void big_map(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    Usage whole = run_arena(100'000);
    double quarter = run_arena(25'000).milliseconds;
    for (int again = 0; again < 4; ++again) {
      whole.milliseconds = std::min(whole.milliseconds, run_arena(100'000).milliseconds);
      quarter = std::min(quarter, run_arena(25'000).milliseconds);
    }
    state.counters["megabytes"] = whole.peak_megabytes;
    state.counters["ms"] = whole.milliseconds;
    state.counters["quarter_ms"] = quarter;
  }
}
BENCHMARK(big_map)->Apply(run_once);

}  // namespace
}  // namespace soi::bench
