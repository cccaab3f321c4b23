#pragma once

// Decides in each frame who is seen at the buildings in view, within the budgets and gag slots.

#include <memory>
#include <vector>

#include "render/ambient/site/neighbours.h"

namespace soi::ambient {

/// Each frame: begin_frame(); attend() to each building, houses and then fields, in order of id;
/// plan(); look_further() for as long as widen() says so; settle(); and submit() any of them.
class PeoplePlanner {
 public:
  /// Both outlive this, and `frame` always holds the latest frame.
  PeoplePlanner(const FrameContext& frame, const Network& town) : frame_(&frame), town_(&town) {}

  /// `content` must live until the next call.
  void configure(const Content& content);
  void reserve(std::size_t houses, std::size_t fields, std::size_t people);

  void begin_frame();
  /// `limit` is how far from the eye the building itself may be.
  template <class Watched>
  [[gnu::flatten]] void attend(Watched& watched, float limit) {
    const FrameContext& frame = *frame_;
    Attendance& attendance = watched.memory.attendance;
    const double ripening = ripening_of(watched, frame);
    // Most buildings in view are too far off for anyone at them to be seen.
    const bool near = watched.cache.range.reaches(watched.distance, frame) ||
                      (attendance.busy && attendance.people->anyone_drawn);
    if (!near || closure(watched, frame) != Reason::Shown) return attendance.dismiss();
    attendance.in_limit =
        frame.within(watched.distance, limit, attendance.in_limit && attendance.attended);
    attendance.attended = true;
    if constexpr (std::is_same_v<Watched, WatchedHouse>) {
      houses_.push_back(&watched);
      signature_ += watched.cache.range.signature;
    }
    if (frame.time >= attendance.wakes || frame.cut || is_within_horizon(watched))
      call(watched, ripening, false);
    if (attendance.busy) busy_.emplace_back() = busy_of(watched, ripening);
  }
  /// Poses those who are out, and claims their places.
  void plan();
  /// Whether anyone who has not been looked at could still win a place.
  [[nodiscard]] bool widen() {
    return pools_[kTownsfolkPool].horizon.widen(pools_[kTownsfolkPool].budget);
  }
  void look_further();
  void settle();
  /// Adds the people of a building that is busy. Returns how far they part its curtain.
  float submit(const People& people);

  [[nodiscard]] std::span<const std::unique_ptr<Gag>> gags(bool of_fields) const {
    return gags_[of_fields ? 1 : 0];
  }
  [[nodiscard]] std::span<const PeoplePool> pools() const { return pools_; }
  [[nodiscard]] std::span<PeoplePool> pools() { return pools_; }

 private:
  /// A building with someone to pose, and what the frame knows of it.
  struct Busy {
    People* people = nullptr;
    Attendance* attendance = nullptr;
    Trail::Stretch trail{};
    double ripe_since = kNever;
    float distance = 0.0F;
    float focus_distance = 0.0F;
    float growth = 0.0F;
    bool in_limit = true;
    bool is_field = false;
  };

  template <class Watched>
  [[nodiscard, gnu::always_inline]] bool is_within_horizon(const Watched& watched) {
    PeoplePool& townsfolk = pools_[kTownsfolkPool];
    return townsfolk.horizon.admits(
        townsfolk.rank_of(watched.memory.attendance.draw, watched.focus_distance));
  }
  template <class Watched>
  [[gnu::noinline]] void call(Watched& watched, double ripening, bool again) {
    muster(watched.memory.attendance, premises_of(watched, ripening),
           {frame_, town_, pools_, gags(std::is_same_v<Watched, WatchedField>), again});
  }
  template <class Watched>
  [[gnu::always_inline]] static Busy busy_of(Watched& watched, double ripening) {
    Attendance& attendance = watched.memory.attendance;
    return {attendance.people.get(),
            &attendance,
            attendance.trail,
            ripening,
            watched.distance,
            watched.focus_distance,
            growth_of(watched.building),
            attendance.in_limit,
            std::is_same_v<Watched, WatchedField>};
  }

  [[nodiscard]] std::uint32_t capacity_of(std::size_t pool) const;
  [[nodiscard]] bool follow_crop(People& people, double ripe_since);

  void plan(const Busy& building);
  void plan_party(Party& party, const Busy& building);
  void plan_stayers(const Busy& building);

  const FrameContext* frame_;
  const Network* town_;
  const Content* content_ = nullptr;
  std::vector<PeoplePool> pools_;
  std::vector<WatchedHouse*> houses_;  ///< Those that are attended to.
  std::vector<Busy> busy_;
  std::array<std::vector<People*>, 2> for_gags_;  ///< Houses, and fields.
  std::array<std::vector<std::unique_ptr<Gag>>, 2> gags_;
  Trail trail_;
  std::size_t submitted_ = 0;  ///< How many of `busy_`.
  Neighbours neighbours_;
  std::uint64_t signature_ = 0;  ///< Of `houses_`.
  float whole_roster_ = 0.0F;    ///< The distance for it, for a body one unit tall.
};

}  // namespace soi::ambient
