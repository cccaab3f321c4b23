// Scenarios whose cost could grow faster than they do, each at one size and at four times that.

#include "bench/growth.h"

#include <benchmark/benchmark.h>

#include <cmath>

#include "arena/playback/playback.h"

namespace soi::bench {
namespace {

using arena::Scenario;
using game::BuildingType;

glm::vec2 place_in_square(int index, int count, float pitch) {
  const int side = static_cast<int>(std::ceil(std::sqrt(count)));
  return glm::vec2(index % side - side / 2, index / side - side / 2) * pitch;
}

game::EntityId put_up(Scenario& scenario, BuildingType type, glm::vec2 position) {
  const game::EntityId id = scenario.world.buildings.size();
  scenario.world.buildings.push_back(
      {.id = id, .type = type, .position = position, .owner = 1, .growth = 1.0F});
  return id;
}

void harvest_at(Scenario& scenario, glm::vec2 position) {
  const game::EntityId farm = put_up(scenario, BuildingType::Farm, position);
  scenario.events.push_back({0.0, arena::action::Builder{farm, game::BuilderTask::Harvest}});
}

void harvests_to_one_yard(Scenario& scenario, int count) {
  for (int i = 0; i < count; ++i) harvest_at(scenario, place_in_square(i, count, 24.0F));
  put_up(scenario, BuildingType::Barracks, {12.0F, 12.0F});
}

void harvests_among_building_work(Scenario& scenario, int count) {
  for (int i = 0; i < count; ++i) {
    harvest_at(scenario, place_in_square(i, count, 40.0F));
    put_up(scenario, BuildingType::Barracks, place_in_square(i, count, 40.0F) + glm::vec2(18, 0));
  }
  for (int i = 0; i < count; ++i) {
    const game::BuildingSpec house{.id = static_cast<game::EntityId>(2 * count + i),
                                   .position = place_in_square(i, count, 40.0F) + glm::vec2(0, 20)};
    scenario.events.push_back({10.0, arena::action::Build{house}});
  }
}

void builders_at_one_house(Scenario& scenario, int count) {
  const game::EntityId house = put_up(scenario, BuildingType::Home, {});
  for (int i = 0; i < count; ++i) {
    const auto task = i % 2 == 0 ? game::BuilderTask::Build : game::BuilderTask::Repair;
    scenario.events.push_back({0.0, arena::action::Builder{house, task}});
  }
}

void houses_on_one_spot(Scenario& scenario, int count) {
  for (int i = 0; i < count; ++i) put_up(scenario, BuildingType::Home, {});
}

void zigzag_road(Scenario& scenario, int count) {
  game::Road& road = scenario.world.terrain.roads.emplace_back();
  for (int i = 0; i < count; ++i) {
    road.waypoints.emplace_back(i % 2 == 0 ? -5000.0F : 5000.0F,
                                20.0F * static_cast<float>(i) / static_cast<float>(count));
  }
}

/// Sets the world up, jumps past the last delivery, and plans a frame and paints its ground.
void grow(benchmark::State& state, const GrowthCase& growth) {
  Scenario scenario;
  scenario.camera = render::CameraPose{};
  growth.fill(scenario, growth.count * static_cast<int>(state.range(0)));
  render::Renderer renderer;
  for ([[maybe_unused]] auto iteration : state) {
    arena::Playback playback(scenario);
    playback.seek(30'000.0);
    const render::FramePlan& plan =
        plan_moment(renderer, playback.take_moment(), {.camera = playback.camera()});
    for (const auto& entry : plan.ground.tiles) benchmark::DoNotOptimize(entry.tile->paint());
  }
}

constexpr std::array kGrowthCases{
    GrowthCase{"harvests to one yard", 8000, harvests_to_one_yard},
    GrowthCase{"harvests, yards and new houses", 2000, harvests_among_building_work},
    GrowthCase{"builders sent to one house", 16000, builders_at_one_house},
    GrowthCase{"houses on one spot", 250, houses_on_one_spot},
    GrowthCase{"bends of a zigzag road", 2000, zigzag_road}};

}  // namespace

std::span<const GrowthCase> growth_cases() {
  return kGrowthCases;
}

void register_growth_cases() {
  for (const GrowthCase& growth : kGrowthCases) {
    benchmark::RegisterBenchmark(growth.name, grow, growth)
        ->Arg(1)
        ->Arg(4)
        ->Iterations(1)
        ->Repetitions(3);
  }
}

}  // namespace soi::bench
