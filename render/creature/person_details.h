#pragma once

#include <cstdint>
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
  /// A place in a hash table, small enough for a crowd's to stay in the cache.
  struct Shown {
    std::uint32_t identity = 0;
    std::uint16_t frame = 0;  ///< When the person was last drawn. 0: the place is empty.
    std::uint8_t detail = 0;
    std::uint8_t earlier = 0;  ///< The same, unless a dissolve is under way.
  };
  struct Copy {
    ActorInstance instance{};
    std::size_t detail = 0;
  };

  /// Drops all who were not in the last frame, and leaves room for this many more.
  void make_room(std::size_t people);
  [[nodiscard]] std::size_t place_of(std::uint32_t identity) const;
  /// Returns whether the person stays in the list that they were submitted to.
  bool follow(ActorInstance& person, std::uint8_t wanted, float progress);

  std::vector<Shown> shown_;
  std::vector<float> done_;  ///< Of the dissolve at the same place.
  std::vector<std::pair<Shown, float>> staying_;
  std::vector<Copy> copies_;
  std::size_t taken_ = 0;
  std::uint16_t frame_ = 0;
};

}  // namespace soi::render
