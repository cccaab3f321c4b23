#pragma once

// What the host has to say about the way that some beats take.

#include <array>

#include "render/ambient/routine/grounds.h"

namespace soi::ambient {

/// The room that someone needs to either side of a way that is not a doorstep's.
inline constexpr float kBodyRadius = 0.2F;

/// The part of a beat's way that is out of doors.
[[nodiscard]] inline Lane way_outdoors(const Beat& beat, const Porch& porch) {
  const auto outdoors = [&](glm::vec2 point) {
    return beat.on_porch && porch.out_of(point) < 0.0F ? porch.at(0.0F, 0.0F) : point;
  };
  return {outdoors(beat.from), outdoors(point_along(beat, 1.0F))};
}

/// The straight ways of a schedule, kept so that the host can be asked about them again and again.
class Ways {
 public:
  void add(const Lane& way) {
    const auto same = [](glm::vec2 a, glm::vec2 b) {
      return std::abs(a.x - b.x) + std::abs(a.y - b.y) < 0.05F;
    };
    for (std::size_t i = 0; i < count_; ++i) {
      if ((same(ways_[i].from, way.to) && same(ways_[i].to, way.from)) ||
          (same(ways_[i].from, way.from) && same(ways_[i].to, way.to))) {
        return;
      }
    }
    if (count_ == ways_.size()) too_many_ = true;
    if (!too_many_) ways_[count_++] = way;
  }

  /// `replay(sink)` plays the whole schedule. It is needed where there were too many ways to keep.
  template <class Replay>
  [[nodiscard]] bool are_blocked(const Grounds& grounds, const Host& host, float radius,
                                 Replay replay) const {
    const auto is_blocked = [&](const Lane& way) {
      return host.path_blocked(grounds.id(), way.from, way.to, radius);
    };
    if (!too_many_) return std::any_of(ways_.begin(), ways_.begin() + count_, is_blocked);
    bool blocked = false;
    BeatVisitor ask([&](const Beat& beat) {
      blocked = blocked ||
                (beat.moves() && !beat.flies() && is_blocked(way_outdoors(beat, grounds.porch())));
    });
    replay(ask);
    return blocked;
  }

 private:
  std::array<Lane, 5> ways_{};
  std::uint8_t count_ = 0;
  bool too_many_ = false;
};

/// Gathers the ways of the beats that it is given and, if it has a host, their slopes.
class Survey : public BeatSink {
 public:
  explicit Survey(const Grounds& grounds, const Host* host = nullptr)
      : grounds_(&grounds), host_(host) {}

  void take(const Beat& beat) override {
    if (!beat.moves() || beat.flies()) return;
    // A bend is short, and lies within the room that the ways before and after it need.
    if (beat.bend == 0.0F) ways_.add(way_outdoors(beat, grounds_->porch()));
    if (host_ == nullptr) return;
    fastest_ = std::max(fastest_, beat.length * beat.stretches_per_walk / beat.walk.cruise());
    const float ground = steepness_along(*host_, beat.from, point_along(beat, 1.0F), 0.0F,
                                         grounds_->soil().fallback_ground);
    ground_ = std::max(ground_, ground);
    if (!beat.on_porch) return;
    by_the_door_ = std::max(by_the_door_, ground);
    across_ = std::max(across_, grounds_->porch().off_centre(beat.from));
  }

  [[nodiscard]] const Ways& ways() const { return ways_; }
  [[nodiscard]] float fastest() const { return fastest_; }
  [[nodiscard]] bool is_too_steep() const { return ground_ > kSteepestGround; }
  /// The greatest rise per unit, the treads of this porch included if it was walked.
  [[nodiscard]] float steepness(const Porch& porch) const {
    return by_the_door_ < 0.0F ? ground_
                               : std::max(ground_, by_the_door_ + porch.steepness(*host_, across_));
  }

 private:
  const Grounds* grounds_;
  const Host* host_;
  Ways ways_;
  float fastest_ = 0.0F;
  float ground_ = 0.0F;
  float by_the_door_ = -1.0F;
  float across_ = 0.0F;
};

}  // namespace soi::ambient
