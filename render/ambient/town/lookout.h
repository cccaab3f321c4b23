#pragma once

// What calls one person away, and when: an alarm, rain, or a way that is cut.

#include "render/ambient/motion/moment.h"
#include "render/ambient/routine/journey.h"

namespace soi::ambient {

enum class Urgency : std::uint8_t { Leisure, Rain, Alarm };

struct Call {
  double time = kNever;  ///< When the person notices.
  Urgency urgency = Urgency::Leisure;
};

inline constexpr float kCompanionsLag = 0.75F;

struct Lookout {
  const Frame* frame = nullptr;
  double origin = 0.0;  ///< The simulation time from which all other times here are counted.
  Seed person{};
  bool flees = false;
  bool minds_rain = false;
  glm::vec2 place{0.0F};  ///< With `radius`, where they may be at a building.
  float radius = 0.0F;
  const Journey* journey = nullptr;
  float lag =
      0.0F;  ///< Seconds by which a companion answers after the lead, so as not to run in step.
  double cut = kNever;  ///< Simulation time at which that journey's link ends.

  [[nodiscard]] static Lookout of(const Frame& frame, const Program& program, Seed person,
                                  const Grounds& grounds, float radius) {
    return {.frame = &frame,
            .person = person,
            .flees = program.flees,
            .minds_rain = roll(person, "hardiness") >= program.in_rain,
            .place = grounds.to_world(glm::vec2(0.0F)),
            .radius = radius};
  }

  [[nodiscard]] Call next_call(double after) const;
  /// Whether anything keeps them in at `time`, or did within `wariness` seconds before it.
  [[nodiscard]] bool keeps_in(double time, double wariness = 0.0) const;
  /// Whether a run that is due to start then is left out. Each person is wary for a while.
  [[nodiscard]] bool forbids_start(double time) const;

  /// Calls `visit` with each alarm that someone who chooses a way at `time` must keep clear of.
  template <class Visit>
  void for_each_danger(double time, Visit visit) const {
    constexpr double kJustOver = 3.0;
    for (const Alarm& alarm : frame->alarms) {
      if (flees && alarm.since <= origin + time && origin + time < alarm.until + kJustOver)
        visit(alarm);
    }
  }

 private:
  [[nodiscard]] bool is_threatened_by(const Alarm& alarm) const;
};

[[nodiscard]] bool is_raining(const Frame& frame, double time);

}  // namespace soi::ambient
