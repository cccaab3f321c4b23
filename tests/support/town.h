#pragma once

#include <cmath>
#include <vector>

#include "game/world.h"
#include "render/renderer.h"
#include "tests/support/buildings.h"

namespace soi::test {

/// A World seen through a Renderer. Change `world` and `options` freely between frames.
struct Town {
  explicit Town(const game::WorldSetup& setup) : world(setup) {}

  /// Jumps to `time` and plans it as a cut, with no fades.
  const render::FramePlan& cut_to(double time) {
    render::RenderOptions cut = options;
    cut.cut = true;
    world.advance_to(time);
    return renderer.plan(world.snapshot(), cut);
  }

  /// Runs both clocks on by `seconds` and plans one frame.
  const render::FramePlan& step(double seconds = 1.0 / 30.0) {
    world.advance_to(world.time() + seconds);
    return pause(seconds);
  }

  /// Runs only the real-time clock.
  const render::FramePlan& pause(double seconds) {
    options.real_time += seconds;
    return renderer.plan(world.snapshot(), options);
  }

  /// Calls look(plan) after each step.
  template <typename Look>
  void run(double seconds, Look&& look, double fps = 30.0) {
    for (long left = std::lround(seconds * fps); left > 0; --left) look(step(1.0 / fps));
  }

  game::World world;
  render::Renderer renderer;
  render::RenderOptions options;
};

/// Copies of `model` in a square about the origin, with ids counted from its own and the two
/// nations in turn.
inline std::vector<game::BuildingSpec> square_of(game::BuildingSpec model, int side,
                                                 float spacing) {
  std::vector<game::BuildingSpec> specs;
  for (int index = 0; index < side * side; ++index) {
    const glm::ivec2 place{index % side, index / side};
    model.position = (glm::vec2(place) - static_cast<float>(side - 1) / 2.0F) * spacing;
    model.nation = index % 2 == 0 ? "roman_republic" : "carthage";
    specs.push_back(model);
    ++model.id;
  }
  return specs;
}

}  // namespace soi::test
