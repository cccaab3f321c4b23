#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "render/draw/actor_plan.h"

namespace soi::render {

/// Dissolves each person from one mesh into the next. People walk across the limits by themselves,
/// so unlike houses and trees they are remembered one by one, by their seeds.
class PersonDetails {
 public:
  /// Call it once a frame, when everyone has been submitted. `progress` is the time since the last
  /// call, in dissolves.
  void dissolve(ActorPlan& plan, float progress);

 private:
  struct Shown {
    std::size_t detail = 0;
    std::size_t earlier = 0;
    float done = 1.0F;
    std::uint64_t frame = 0;  ///< When the person was last drawn.
  };

  std::unordered_map<std::uint64_t, Shown> shown_;
  std::array<std::vector<ActorInstance>, kActorDetailCount> submitted_{};
  std::uint64_t frame_ = 0;
};

}  // namespace soi::render
