#pragma once

// What the host has to say about the way that some beats take.

#include <algorithm>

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

/// The different straight ways among some beats.
struct WayList {
  static constexpr std::size_t kMost = 24;

  void add(const Lane& way) {
    const auto same = [](glm::vec2 a, glm::vec2 b) {
      return std::abs(a.x - b.x) + std::abs(a.y - b.y) < 0.05F;
    };
    for (const Lane& known : ways) {
      if ((same(known.from, way.to) && same(known.to, way.from)) ||
          (same(known.from, way.from) && same(known.to, way.to))) {
        return;
      }
    }
    too_many = too_many || ways.size() == kMost;
    ways.push_back(way);
  }

  InplaceVector<Lane, kMost> ways;
  bool too_many = false;
};

/// The straight ways of a schedule, kept so that the host can be asked about them again and again.
class Ways {
 public:
  void keep(const WayList& list, Store* store) {
    too_many_ = list.too_many;
    make_exactly(ways_, too_many_ ? 0 : list.ways.size(), store);
    std::copy_n(list.ways.begin(), ways_.size(), ways_.begin());
  }

  /// Then it is costly to ask about them.
  [[nodiscard]] bool are_many() const { return too_many_; }

  /// `replay(sink)` plays the whole schedule. It is needed where there were too many ways to keep.
  template <class Replay>
  [[nodiscard]] bool are_blocked(const Grounds& grounds, const Host& host, float radius,
                                 Replay replay) const {
    const auto is_blocked = [&](const Lane& way) {
      return host.path_blocked(grounds.id(), way.from, way.to, radius);
    };
    if (!too_many_) return std::any_of(ways_.begin(), ways_.end(), is_blocked);
    bool blocked = false;
    BeatVisitor ask([&](const Beat& beat) {
      blocked = blocked ||
                (beat.moves() && !beat.flies() && is_blocked(way_outdoors(beat, grounds.porch())));
    });
    replay(ask);
    return blocked;
  }

 private:
  KeptVector<Lane> ways_;
  bool too_many_ = false;
};

/// Gathers the ways of the beats that it is given and, if it has a host, their slopes.
class Survey : public BeatSink {
 public:
  explicit Survey(const Grounds& grounds, const Host* host = nullptr)
      : grounds_(&grounds), host_(host) {}

  /// For a rehearsal that is only timed, which needs the slopes alone.
  void gather_no_ways() { gathers_ways_ = false; }

  void take(const Beat& beat) override {
    if (!beat.moves() || beat.flies()) return;
    // A bend is short, and lies within the room that the ways before and after it need.
    if (gathers_ways_ && beat.bend == 0.0F) ways_.add(way_outdoors(beat, grounds_->porch()));
    if (host_ == nullptr) return;
    fastest_ = std::max(fastest_, beat.length * beat.stretches_per_walk / beat.walk.cruise());
    const float ground = steepness_along(*host_, beat.from, point_along(beat, 1.0F), 0.0F,
                                         grounds_->soil().fallback_ground);
    ground_ = std::max(ground_, ground);
    if (!beat.on_porch) return;
    by_the_door_ = std::max(by_the_door_, ground);
    across_ = std::max(across_, grounds_->porch().off_centre(beat.from));
  }

  [[nodiscard]] const WayList& ways() const { return ways_; }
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
  WayList ways_;
  bool gathers_ways_ = true;
  float fastest_ = 0.0F;
  float ground_ = 0.0F;
  float by_the_door_ = -1.0F;
  float across_ = 0.0F;
};

}  // namespace soi::ambient
