#pragma once

// Posing and judging someone who stays out.

#include "render/ambient/site/neighbours.h"

namespace soi::ambient {

/// Poses someone whose Absence may have changed. Returns Shown, or why they are indoors.
[[nodiscard, gnu::noinline]] Reason follow_absence(Stayer& stayer, const People& people,
                                                   const FrameContext& frame);

[[gnu::always_inline]] inline void pose_figure(Stayer& stayer, const People& people, double time,
                                               Store* store) {
  stayer.figure.pose(time, store, [&stayer, &people, time](Moment& moment) {
    people.find(stayer, time, moment);
    stayer.pool = stayer.job.loop_at(time).program().pool;
  });
}

/// Shown, or why someone has no work that could be shown, wherever they stand. `crop_is_current`
/// says that the jobs go by the field's present crop.
[[nodiscard]] inline Reason excuse_of(const Stayer& stayer, const People& people,
                                      bool crop_is_current) {
  // A field counts as stubble until its crop has grown this far.
  constexpr float kStubbleGrowth = 0.25F;
  if (stayer.place > 0 && !people.whole_roster) return Reason::TooSmall;
  const bool due =
      stayer.on_stubble ? people.growth < kStubbleGrowth : crop_is_current && stayer.due;
  return due ? Reason::Shown : Reason::NotDue;
}

/// Poses them at the frame's time, and leaves in their presence what keeps them from being shown,
/// the budget aside. Returns false if they are hidden outright, and have no claim to make.
[[gnu::always_inline]] inline bool judge_stayer(Stayer& stayer, const People& people, Reason excuse,
                                                std::span<const PeoplePool> pools,
                                                const FrameContext& frame, Neighbours* neighbours) {
  const Host& host = *frame.host;
  Presence& presence = stayer.presence;
  const auto hide = [&presence](Reason why) { return presence.hide(why), false; };
  if (people.is_bare() && !stayer.on_stubble) return hide(Reason::NoCrop);
  if (excuse != Reason::Shown && presence.fade.opacity <= 0.0F) return hide(excuse);
  if (pools[stayer.pool].capacity == 0 ||
      (stayer.place >= frame.budget.workers_per_field && stayer.has_post())) {
    return hide(Reason::OverBudget);
  }

  if (frame.cut || frame.time >= stayer.undisturbed_until || stayer.news != frame.news) {
    const Reason indoors = follow_absence(stayer, people, frame);
    if (indoors != Reason::Shown) return hide(indoors);
  } else {
    pose_figure(stayer, people, frame.time, frame.store);
    stayer.figure.stand(&people.grounds.porch(), people.grounds.soil(), host);
  }

  ActorRequest& actor = stayer.figure.actor();
  Reason reason = person_gate({&actor, stayer.height, actor.position}, presence, pools[stayer.pool],
                              frame, host);
  if (hides_at_once(reason)) return hide(reason);
  if (reason == Reason::Shown) {
    reason = presence.way(frame, actor.seed, [&stayer, &people, &frame, neighbours] {
      const Reason obstacle = stayer.job.obstacle(frame.time, people.grounds, *frame.host);
      return obstacle != Reason::Shown || neighbours == nullptr
                 ? obstacle
                 : neighbours->room_for(stayer, people);
    });
  } else {
    presence.until_asked = 0.0F;
  }
  if (excuse != Reason::Shown || !people.in_limit)
    reason = most_basic(reason, people.in_limit ? excuse : Reason::TooFar);
  presence.reason = reason;
  return true;
}

}  // namespace soi::ambient
