// Any bytes are either refused with an InputError, or play, trace and check without a fault.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "arena/checks/check_run.h"
#include "arena/errors.h"
#include "arena/playback/playback.h"
#include "arena/scenario/loader.h"

namespace {

void play_fuzzed(soi::arena::Scenario scenario) {
  using namespace soi;
  static render::Renderer renderer;  // It bakes every clip, which would take most of each run.
  arena::Playback playback(std::move(scenario));
  arena::CheckRun checks(playback.scenario().checks, {.last_step = 40.0});
  arena::TraceStep step;
  for (const double time : {0.0, 2.5, 9.0, 40.0}) {
    playback.step_to(time);
    const render::FramePlan& plan = arena::plan_moment(
        renderer, playback.take_moment(), {.camera = playback.camera(), .real_time = time});
    step.read(plan);
    checks.observe(step);
    std::string line;
    arena::append_trace_line(line, step, plan.actors, renderer.catalog());
    for (const char* not_finite : {" nan", "[nan", "-nan", " inf", "[inf", "-inf"}) {
      if (line.find(not_finite) != std::string::npos) std::abort();
    }
  }
  static_cast<void>(checks.results());

  const std::uint64_t stepped = playback.world().sim_hash();
  playback.seek(3.6e6);
  playback.seek(40.0);
  if (playback.world().sim_hash() != stepped) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    // Whatever packs it names stay unopened.
    soi::arena::Scenario scenario = soi::arena::parse_scenario(
        {reinterpret_cast<const char*>(data), size}, "fuzz.json", soi::arena::LoadAs::Scenario,
        [](const QStringList&, soi::arena::Life life) {
          return soi::arena::scenario_packs_alone({}, life);
        });
    scenario.world.fog.enabled = size % 2 == 1;
    play_fuzzed(std::move(scenario));
  } catch (const soi::arena::InputError&) {
    return 0;
  }
  return 0;
}
