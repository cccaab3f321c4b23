#pragma once

// A run: one or two people come out of a building, play a routine's steps, and go back in.

#include <array>

#include "render/ambient/motion/figure.h"
#include "render/ambient/routine/performance.h"
#include "render/ambient/routine/surveys.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// The door stays shut for at least this long between one person going in and another coming out.
inline constexpr double kDoorRest = 0.5;

/// One run's place in a schedule. Times are simulation seconds.
struct RunPlan {
  double opens = 0.0;  ///< From `opens` up to `closes`, the schedule has no other run.
  double closes = 0.0;
  double begin = 0.0;    ///< The first person leaves the dark of the house.
  float seconds = 0.0F;  ///< Until the last is back in it. 0: nobody comes out this time.
  bool pair = false;
  const Program* program = nullptr;
  Seed seed{};

  [[nodiscard]] double end() const { return after(begin, seconds); }
  [[nodiscard]] bool covers(double time) const { return time >= opens && time < closes; }
  [[nodiscard]] bool is_out(double time) const { return time >= begin && time < end(); }
};

/// Who plays a part of a rest routine, in every run of it at one building.
[[nodiscard]] inline Seed person_of_rest(const Program& program, Seed building, std::size_t part) {
  return building.child(program.salt, static_cast<std::int64_t>(part));
}

/// A RunPlan, laid out at one building. Its own times are seconds from the plan's `begin`.
class Run {
 public:
  struct Part {
    double begin = 0.0;
    double end = 0.0;
    MotionStyle style{};
    Figure figure{};
    Seed person{};
    std::optional<float> spare_seconds{};
    glm::vec2 goal{0.0F};  ///< Where the first walk ends.

    [[nodiscard]] bool is_out(double elapsed) const { return elapsed >= begin && elapsed < end; }
  };

  /// An outing or a gag is fitted into the plan's seconds; any other run takes as long as it needs.
  /// The lead gets `slot` and a companion the next. Returns Shown, TooSteep or NoTime.
  Reason stage(const RunPlan& plan, std::uint8_t slot, const Grounds& grounds, const Host& host);

  /// The seconds() that stage() would give a rest routine's run, for less. It cannot be played.
  [[nodiscard]] double time(const RunPlan& plan, const Grounds& grounds, const Host& host);

  /// Shown, DoorBlocked or WayBlocked.
  [[nodiscard]] Reason obstacle(const Grounds& grounds, const Host& host) const;

  [[nodiscard]] bool has_many_ways() const { return ways_.are_many(); }

  /// Gives `sink` every beat of one person: 0 is the lead.
  Account play(std::size_t part, const Grounds& grounds, BeatSink& sink) const;

  [[nodiscard]] Figure& figure(std::size_t part) { return parts_[part].figure; }
  [[nodiscard]] float speed() const { return speed_; }
  [[nodiscard]] std::span<const Part> parts() const { return parts_; }
  [[nodiscard]] double seconds() const { return std::max(parts_.front().end, parts_.back().end); }
  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] const Porch& porch() const { return porch_; }
  [[nodiscard]] const Puddle& puddle() const { return puddle_; }
  [[nodiscard]] Seed seed() const { return seed_; }

 private:
  using Accounts = std::array<Account, 2>;

  void cast(std::uint8_t slot, const Grounds& grounds);
  void set_pace(float speed, float top_speed);
  Reason lay_out(const RunPlan& plan, std::uint8_t slot, const Grounds& grounds, const Host& host);
  Accounts play_through(const Grounds& grounds, BeatSink& sink);
  Accounts rehearse(const Grounds& grounds, Survey& survey);
  Accounts rehearse(const Grounds& grounds);
  [[nodiscard]] double deadline(std::size_t part, double seconds) const;
  bool hurry_into(double seconds, const Grounds& grounds, Accounts& accounts);
  bool linger_until(double seconds, const Grounds& grounds, Accounts& accounts);

  KeptVector<Part> parts_{};
  const Program* program_ = nullptr;
  Seed seed_{};
  Puddle puddle_{};
  Porch porch_{};
  Ways ways_{};
  float speed_ = 0.0F;
  bool is_only_timed_ = false;
  TimeSpan bouts_{};  ///< The lead's.
};

}  // namespace soi::ambient
