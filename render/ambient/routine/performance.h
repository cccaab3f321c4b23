#pragma once

// Playing one person's steps: the one interpreter of routines, under every trigger.

#include <optional>
#include <span>

#include "render/ambient/motion/moment.h"
#include "render/ambient/routine/journey.h"
#include "render/ambient/routine/lane.h"

namespace soi::ambient {

struct TimeSpan {
  double begin = kNever;
  double end = kNever;
};

/// What a worker was doing when a gag called.
struct BrokenOffWork {
  Clip clip = Clip::Idle;
  float cycle_seconds = 1.0F;
  float yaw = 0.0F;
};

/// Everything that decides how one person plays some steps. The same cue gives the same beats.
struct Cue {
  const Program* program = nullptr;
  std::span<const Instruction> steps{};
  /// Null to learn only how long a gag's steps can take: every range is then at its longest.
  const Grounds* grounds = nullptr;
  Seed seed{};    ///< Of this run or pass.
  Seed person{};  ///< For what stays the same from pass to pass.
  bool is_companion = false;
  float speed = 0.75F;

  /// Looping clips without a time of their own get their least time and this much more.
  std::optional<float> spare_seconds{};
  std::optional<double> fills_until{};  ///< Or they end then.
  TimeSpan partners_bouts{};            ///< A companion's bouts keep time with these.
  glm::vec2 partner{0.0F};
  float lead_scale = 1.0F;

  const LaneView* lane = nullptr;  ///< For a routine with posts.
  double reaps_from = kNever;      ///< When the step with a ripe clip changes to it.
  double leaves_off = kNever;      ///< The old work, where its bout has no time left for that.
  BrokenOffWork work{};
  double called = 0.0;     ///< When a gag's companion was due to set off.
  bool stays_put = false;  ///< Leaves the walks out, where the way is not free.

  std::size_t seat = 0;               ///< Which of a family of spots.
  std::optional<glm::vec2> beside{};  ///< Where a visitor's companion stands for the first spot.
  const Journey* journey = nullptr;   ///< The way from home, for a visitor.
  std::array<Walk, 2> travels{};      ///< How it is walked, there and back.
};

struct Puddle {
  double spilt = kNever;
  glm::vec2 from{0.0F};  ///< The feet of whoever spilt it.
  glm::vec2 center{0.0F};
  float yaw = 0.0F;
};

/// What playing the steps showed.
struct Account {
  double end = 0.0;
  float walked = 0.0F;              ///< At the cue's speed.
  int fillers = 0;                  ///< The steps that would take spare seconds.
  TimeSpan bouts{};                 ///< The first of those that has bouts.
  std::optional<glm::vec2> goal{};  ///< Where the first walk ends.
  std::optional<float> landing{};   ///< See Porch::land_by().
  Puddle puddle{};

  double arrives = 0.0;              ///< The end of the first walk.
  double moves_on = kNever;          ///< The end of the second.
  double leaves = 0.0;               ///< When the last walk gets under way.
  std::array<float, 2> travelled{};  ///< The lengths of a visitor's first walk and last.
};

/// Where and how a run from a door begins.
[[nodiscard]] Pose pose_at_entrance(const Grounds& grounds, const Program& program);

/// Someone with no door to come out of stands for this long, to fade in and to fade out.
inline constexpr float kEntranceFadeSeconds = 0.6F;

/// Plays the steps up to the end, or up to going back to work.
Account perform(const Cue& cue, Mover& mover);

}  // namespace soi::ambient
