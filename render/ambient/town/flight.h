#pragma once

// Breaking off whatever one is doing, and making for a refuge. A flight follows from the pose in
// which the call found the person, so it too is a function of the time.

#include "render/ambient/town/territory.h"

namespace soi::ambient {

struct Flight {
  double begin = kNever;
  double end = kNever;
  Pose pose{};
  Urgency urgency = Urgency::Leisure;
  float speed = 0.0F;
  float top_speed = 0.0F;  ///< Of a walk on that way.
  Refuge refuge{};

  /// 0-1: how much of the person shows, where the refuge has no doorway.
  [[nodiscard]] float veil(double time) const;
  /// The porch that a beat is on, if it is on one, of this flight's and another.
  [[nodiscard]] const Porch& porch_for(const Beat& beat, const Porch& other) const {
    if (refuge.kind == RefugeKind::Hut) return refuge.porch;
    return !beat.on_porch || refuge.fades ? other : nearer_porch(beat, other, refuge.porch);
  }
};

/// Returns when the person is out of sight.
double play_flight(const Flight& flight, const Territory& territory, BeatSink& sink);

/// The level speed that keeps a walk on this way within G5.
[[nodiscard]] float top_speed_on(const Waypoints& way, const Territory& territory,
                                 const Refuge& refuge, const Host& host);

/// Where a bird is lost to sight, which flies up from a point.
[[nodiscard]] glm::vec2 point_in_the_sky(glm::vec2 from, const Territory& territory);
inline constexpr float kSkyAltitude = 4.5F;
inline constexpr float kFlyingSpeed = 3.4F;

/// What one person's answers go by in a frame. Times are the lookout's.
struct Situation {
  const Lookout* lookout = nullptr;
  const Territory* territory = nullptr;
  const Host* host = nullptr;
  double now = 0.0;
  /// They have been seen up to this time, so a call that was told of late is answered only then.
  double seen_until = -kNever;
  float pace = 0.75F;
};

/// The flight that answers a call, from the beat in which it finds the person at `time`. `earlier`
/// is the flight that they are on, if any. Returns nothing if that one will do.
[[nodiscard]] std::optional<Flight> plan_flight(const Call& call, const Beat& beat, double time,
                                                const Flight* earlier, const Situation& situation);

/// How far one person of a run has heeded the calls.
struct Evasion {
  double next = -kNever;  ///< Nothing is due before this, unless there is news.
  std::uint32_t news = 0;
  Kept<Flight> flight{};
  double heeded = 0.0;

  /// When someone is out of sight, who would otherwise be so at `end`.
  [[nodiscard]] double last(double end) const { return flight ? flight->end : end; }
  [[nodiscard]] float veil(double time) const { return flight ? flight->veil(time) : 1.0F; }

  [[nodiscard]] bool is_due(double now, const FrameContext& frame) const {
    return now >= next || news != frame.news;
  }

  /// Answers each call up to now, for someone who is otherwise out from `begin` to `end`. `find`
  /// gives the beat of their steps at a time. Returns whether their course has changed.
  template <class Find>
  bool heed(const Situation& situation, double begin, double end, std::uint32_t latest_news,
            Find find) {
    news = latest_news;
    Store* store = situation.territory->grounds->store();
    bool changed = false;
    for (;;) {
      const Call call = situation.lookout->next_call(heeded);
      const double time =
          std::max({call.time, situation.seen_until, flight ? flight->begin : -kNever});
      if (time >= last(end)) return next = kNever, changed;
      if (time > situation.now) return next = time, changed;
      if (time < begin) {
        Flight& stays_in = flight.ensure(store);
        stays_in.begin = stays_in.end = time;
        return next = kNever, true;
      }
      Moment moment;
      MomentFinder finder(time, moment);
      if (flight) play_flight(*flight, *situation.territory, finder);
      if (!flight) find(finder);
      if (next = free_to_leave(moment.beat, time); next > situation.now) return changed;
      heeded = call.time;
      const std::optional<Flight> answer =
          plan_flight(call, moment.beat, next, flight.get(), situation);
      // Whoever is nearly in just walks on.
      const bool must_turn =
          situation.territory->journey != nullptr && answer && answer->urgency == Urgency::Leisure;
      if (!answer || (answer->end >= last(end) && !must_turn)) continue;
      flight.ensure(store) = *answer;
      changed = true;
    }
  }
};

}  // namespace soi::ambient
