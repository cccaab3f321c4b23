// The bytes corrupt a small town, its frames, its styles and its host's answers, number by number.
// Whatever they become, the library returns sound output within its budgets.

#include <fuzzer/FuzzedDataProvider.h>

#include <bit>
#include <cstdlib>

#include "tests/support/grid_town.h"
#include "tests/support/sound_output.h"

namespace {

using namespace soi;

/// Any bits at all half the time, and otherwise something near enough to stay in view.
float any_float(FuzzedDataProvider& data) {
  return data.ConsumeBool() ? std::bit_cast<float>(data.ConsumeIntegral<std::uint32_t>())
                            : static_cast<float>(data.ConsumeIntegral<std::int8_t>()) / 8.0F;
}

double any_time(FuzzedDataProvider& data) {
  return data.ConsumeBool() ? std::bit_cast<double>(data.ConsumeIntegral<std::uint64_t>())
                            : static_cast<double>(data.ConsumeIntegral<std::int32_t>()) / 16.0;
}

template <class List>
auto& any_of(List& list, FuzzedDataProvider& data) {
  return list[data.ConsumeIntegralInRange<std::size_t>(0, list.size() - 1)];
}

template <class Building>
void corrupt_building(Building& building, FuzzedDataProvider& data) {
  const int cell = data.ConsumeIntegralInRange(0, 14);
  if (cell < 12) building.transform[cell / 3][cell % 3] = any_float(data);
  if (cell == 12) building.id = data.ConsumeIntegral<std::uint8_t>();
  if (cell == 13)
    building.style = static_cast<decltype(building.style)>(data.ConsumeIntegral<std::uint8_t>());
  if (cell == 14)
    building.condition = static_cast<ambient::Condition>(data.ConsumeIntegral<std::uint8_t>());
}

std::vector<float*> numbers_of(ambient::Catalog& catalog) {
  ambient::HomeStyle& home = catalog.home_styles[0];
  ambient::FieldStyle& field = catalog.field_styles[0];
  ambient::Rig& rig = catalog.nations[0].rig;
  std::vector<float*> numbers{&home.smoke.position.y,
                              &home.smoke.scale,
                              &home.door.threshold.z,
                              &home.door.outward.x,
                              &home.door.outward.z,
                              &home.door.width,
                              &home.door.depth,
                              &home.door.treads[0].reach,
                              &home.door.treads[1].reach,
                              &home.door.treads[1].height,
                              &home.windows[0].width,
                              &home.cloth.to.x,
                              &home.cloth.drop,
                              &home.washing.to.x,
                              &field.lanes[0].to.x,
                              &field.lanes[1].from.x,
                              &field.headland.to.y,
                              &field.stook.y,
                              &rig.height,
                              &rig.seat_back};
  for (ambient::ClipTiming& clip : rig.clips)
    numbers.insert(numbers.end(), {&clip.seconds, &clip.stride});
  return numbers;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  FuzzedDataProvider data(bytes, size);
  test::GridTown town(4, 2);
  ambient::Catalog catalog = test::test_catalog();
  ambient::Tuning tuning;
  std::vector<float*> style_numbers = numbers_of(catalog);
  for (int i = data.ConsumeIntegralInRange(0, 3); i > 0; --i)
    *any_of(style_numbers, data) = any_float(data);
  for (int i = data.ConsumeIntegralInRange(0, 6); i > 0; --i) {
    const auto knobs = ambient::knobs();
    const ambient::Knob& knob = any_of(knobs, data);
    static_cast<void>(tuning.set(
        knob.name, std::lerp(knob.min, knob.max, data.ConsumeIntegral<std::uint8_t>() / 255.0)));
  }
  ambient::Ambient ambient(catalog, tuning);

  ambient::Frame& frame = town.frame;
  float ground = 0.0F;
  float fog_edge = -100.0F;
  test::ScriptedHost host;
  host.ground = [&](glm::vec2 point) { return ground * point.x; };
  host.fog = [&](glm::vec2 point) {
    return point.x < fog_edge ? ambient::Sight::Remembered : ambient::Sight::Visible;
  };
  std::array numbers{&frame.night,
                     &frame.wind.x,
                     &frame.camera.eye.y,
                     &frame.camera.eye.z,
                     &frame.camera.focus.x,
                     &frame.camera.fov_y,
                     &frame.camera.viewport.y,
                     &town.fields[0].growth,
                     &town.fields[1].growth,
                     &town.homes[0].night_when_seen,
                     &ground,
                     &fog_edge};
  std::array times{&frame.time, &frame.real_time, &town.fields[0].ripe_since};
  std::array budgets{&frame.budget.plumes, &frame.budget.residents, &frame.budget.workers,
                     &frame.budget.workers_per_field, &frame.budget.lights};

  while (data.remaining_bytes() > 0) {
    const int change = data.ConsumeIntegralInRange(0, 8);
    ambient::Home& home = any_of(town.homes, data);
    ambient::Field& field = any_of(town.fields, data);
    if (change == 0) corrupt_building(home, data);
    if (change == 1) corrupt_building(field, data);
    if (change == 2) *any_of(numbers, data) = any_float(data);
    if (change == 3) *any_of(times, data) = any_time(data);
    if (change == 4) *any_of(budgets, data) = data.ConsumeIntegralInRange(0U, 4U);
    if (change == 5) ambient.homes().play_gag(home.id);
    if (change == 6) ambient.farms().play_gag(field.id);
    if (change == 7) {
      static_cast<void>(ambient.homes().inspect(home, host, 60.0));
      static_cast<void>(ambient.farms().inspect(field, host, 60.0));
    }
    frame.time += data.ConsumeIntegral<std::uint8_t>() / 16.0;
    frame.real_time += 0.1;
    const ambient::Output& out = ambient.update(frame, town.homes, town.fields, host);
    const ambient::Budget& budget = frame.budget;
    if (!test::is_sound(out, catalog) || out.plumes.size() > budget.plumes ||
        out.lights.size() > budget.lights ||
        out.actors.size() > std::size_t{budget.residents} + budget.workers) {
      std::abort();
    }
  }
  return 0;
}
