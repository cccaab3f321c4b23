#pragma once

#include <optional>
#include <vector>

#include "game/ramp.h"
#include "game/snapshot/weather.h"
#include "game/world_setup.h"

namespace soi::game {

/// Rain and snow as a function of time: a map's cycle, until a command overrides it.
class Sky {
 public:
  explicit Sky(const RainCycle& cycle = {});

  void move(float intensity, double now, double over_seconds);

  [[nodiscard]] Precipitation at(double time) const;

  /// Those that have begun by then, and have not been over for kAftermathSeconds.
  [[nodiscard]] std::vector<Spell> showers(double time) const;

 private:
  RainCycle cycle_;
  std::optional<Ramp<double>> override_;
  std::vector<Spell> showers_;  ///< Once overridden: the recent ones, and the one to come.
};

}  // namespace soi::game
