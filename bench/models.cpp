// The time to import the two largest public rigs, if they are at hand.

#include <benchmark/benchmark.h>

#include <cstdlib>

#include "soi/ambient/model_import.h"

namespace soi::bench {
namespace {

void import_rig(benchmark::State& state, const char* file, const char* idle, const char* walk) {
  const char* folder = std::getenv("GLTF_SAMPLES");
  const ambient::ModelRequest request{
      .path =
          std::filesystem::path(folder != nullptr ? folder : "examples/packs/gauls/models") / file,
      .rig = ambient::RigRecipe{.clips = {{"idle", idle}, {"walk", walk}}}};
  for ([[maybe_unused]] auto iteration : state) {
    if (ambient::import_model(request)) state.counters["loaded"] = 1.0;
  }
}
BENCHMARK_CAPTURE(import_rig, mannequin,
                  "quaternius_mannequin/AnimationLibrary_Godot_Standard.gltf", "Idle_Loop",
                  "Walk_Loop")
    ->Iterations(1)
    ->Repetitions(5);
BENCHMARK_CAPTURE(import_rig, rogue, "kaykit_rogue/Rogue.glb", "Idle", "Walking_A")
    ->Iterations(1)
    ->Repetitions(5);

}  // namespace
}  // namespace soi::bench
