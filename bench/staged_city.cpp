#include "bench/staged_city.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "platform/platform.h"
#include "soi/ambient/meshes.h"
#include "tests/support/heap_meter.h"

namespace soi::bench {

const ambient::Catalog& catalog_for(Life life) {
  static const ambient::Catalog kDoorstep = ambient::standard_catalog();
  static const ambient::Catalog kTown = [] {
    ambient::Catalog catalog = kDoorstep;
    ambient::add_town_life(catalog);
    return catalog;
  }();
  return life == Life::Town ? kTown : kDoorstep;
}

StagedCity::StagedCity(Life life_kind, std::size_t houses, std::size_t fields)
    : kind(life_kind),
      city(catalog_for(kind), houses, fields),
      tuning(city.tuning(ambient::standard_tuning())),
      plan(catalog_for(kind)) {
  city.frame.night = 0.3F;
}

void StagedCity::open() {
  life = std::make_unique<ambient::Ambient>(catalog_for(kind), tuning);
  if (kind != Life::Town) return;
  if (links.empty()) links = city.links();
  life->set_links(links, city.homes, city.fields);
}

const ambient::Output& StagedCity::play(double seconds) {
  allocations -= test::heap_use().allocations;
  const ambient::Output& output = city.step(*life, seconds);
  allocations += test::heap_use().allocations;

  painter_allocations -= test::heap_use().allocations;
  const ambient::Camera& camera = city.frame.camera;
  plan.update(output, city.frame,
              {.view = glm::lookAt(camera.eye, camera.focus, {0.0F, 1.0F, 0.0F}),
               .projection = glm::perspective(camera.fov_y, camera.viewport.x / camera.viewport.y,
                                              0.05F * city.distance, 4.0F * city.distance),
               .viewport = {0, 0, glm::ivec2(camera.viewport)},
               .layers = layers},
              city.host);
  render::gl::gather_effects(plan.plan(), effects);
  painter_allocations += test::heap_use().allocations;
  benchmark::ClobberMemory();
  return output;
}

void StagedCity::measure(benchmark::State& state, double seconds) {
  city.frame.cut = seconds > 1.0;
  // The first frame makes room, and other benchmarks have had the cache since the last.
  for (int frame = 0; frame < 3; ++frame) play(seconds);
  allocations = 0;
  double bodies = 0.0;
  for ([[maybe_unused]] auto iteration : state)
    bodies += static_cast<double>(play(seconds).actors.size());
  state.counters["allocations"] = static_cast<double>(allocations);
  state.counters["bodies"] = bodies / static_cast<double>(state.iterations());
  state.counters["houses"] = static_cast<double>(life->output().dressings.size());
}

std::unique_ptr<StagedCity> crowded_city(std::size_t houses) {
  auto staged = std::make_unique<StagedCity>(Life::Town, houses, 0);
  staged->city.frame.budget.townsfolk = static_cast<std::uint32_t>(houses);
  staged->open();
  return staged;
}

double cpu_time() {
  return 1e3 * platform::thread_microseconds();
}

double percentile(std::vector<double> values, double share) {
  const auto place =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

void run_once(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->Repetitions(1);
}

}  // namespace soi::bench
