#include "render/ambient/farm/lane.h"

namespace soi::ambient::farm {
namespace {

/// One part of one bout, placed in time and on the lane.
struct Visit {
  const LaneLoop* loop = nullptr;
  const Bout* bout = nullptr;
  const Bout* bout_before = nullptr;
  double begin = 0.0;
  double end = 0.0;
  float seconds = 0.0F;
  float way = 1.0F;      ///< 1 on the way out and -1 on the way back.
  float reached = 0.0F;  ///< Distance into the pass of the bout's spot.
  Outfit outfit = Outfit::Plain;
  bool opens_pass = false;

  [[nodiscard]] glm::vec2 course() const { return loop->straight.course * way; }
  [[nodiscard]] float yaw() const { return loop->straight.yaw + 0.5F * kPi * (1.0F - way); }
  [[nodiscard]] float tilt() const {
    return bout->tilt * (loop->kneels() ? loop->crop_side * way : loop->side);
  }

  /// The point this far into the pass, past the half circle.
  [[nodiscard]] glm::vec2 point(float distance) const {
    const glm::vec2 ahead = course();
    const float along = distance - loop->turn_length - 0.5F * loop->straight.length;
    const float aside = loop->side * loop->turn_length * (1.0F / kPi);
    return loop->middle + ahead * along + glm::vec2(ahead.y, -ahead.x) * aside;
  }

  /// A beat at the bout's spot, out of a pose that is turned by `turned` from the lane.
  [[nodiscard]] TimedBeat on_spot(Clip previous, float phase, float turned,
                                  const Beat& beat) const {
    const Stance before{point(reached), yaw() + turned, phase, previous, outfit};
    return {begin, end, follow(before, loop->manner, beat)};
  }

  [[nodiscard]] TimedBeat on_arrival(Beat beat) const {
    beat.turn = tilt();
    return on_spot(Clip::Walk, closing_phase(bout->step_length / loop->manner.stride), 0.0F, beat);
  }
};

/// Parts the first walk of a pass into its half circle and its straight, and gives one of them.
TimedBeat round_row_end(const Visit& visit, Beat beat, double time) {
  const LaneLoop& loop = *visit.loop;
  const float share = loop.turn_length / beat.length;
  const float turn_seconds = share * (beat.seconds - beat.ramp_in) + 0.5F * beat.ramp_in;
  const double turned = visit.begin + static_cast<double>(turn_seconds);
  if (time < turned) {
    beat.from = 2.0F * loop.middle - visit.point(loop.turn_length + loop.straight.length);
    beat.course = -beat.course;
    beat.yaw += kPi;
    beat.bend = -loop.side * kPi;
    beat.length = loop.turn_length;
    beat.cycles *= share;
    beat.seconds = turn_seconds;
    beat.ramp_in = std::min(beat.ramp_in, turn_seconds);
    beat.ramp_out = 0.0F;
    beat.fade_seconds = std::min(beat.fade_seconds, turn_seconds);
    return {visit.begin, turned, beat};
  }
  beat.from = visit.point(loop.turn_length);
  beat.length -= loop.turn_length;
  beat.phase += beat.cycles * share;
  beat.cycles *= 1.0F - share;
  beat.seconds -= turn_seconds;
  beat.ramp_in = beat.fade_seconds = 0.0F;
  beat.ramp_out = std::min(beat.ramp_out, beat.seconds);
  return {turned, visit.end, beat};
}

TimedBeat steps(const Visit& visit, double time) {
  const Manner& manner = visit.loop->manner;
  const float length = visit.bout->step_length;
  const Stance before{visit.point(visit.reached - length), visit.yaw(),
                      visit.bout_before->breath_phase, Clip::Idle, visit.outfit};
  const Beat beat =
      follow(before, manner, walk({visit.course(), length}, visit.seconds, manner, Doing::Step));
  return visit.opens_pass ? round_row_end(visit, beat, time)
                          : TimedBeat{visit.begin, visit.end, beat};
}

/// Whether a crop that ripens then is still reaped in a bout that ends then.
bool reaps_by(double ripe_since, double bout_end, const Manner& manner) {
  return ripe_since + static_cast<double>(manner.fade_seconds) <= bout_end;
}

TimedBeat standing_work(Visit visit, double ripe_since, double time) {
  const LaneLoop& loop = *visit.loop;
  const auto strokes = [&](bool reaping) {
    visit.outfit = loop.hat | (reaping ? Outfit::Sickle : Outfit::Hoe);
    return visit.on_arrival({.seconds = visit.seconds,
                             .cycles = reaping ? visit.bout->reaping_strokes : visit.bout->strokes,
                             .clip = reaping ? Clip::ConstructReap : Clip::ConstructChisel,
                             .doing = Doing::Work});
  };
  const bool ripe = ripe_since <= visit.begin;
  TimedBeat work = strokes(ripe);
  if (ripe || !reaps_by(ripe_since, visit.end, loop.manner)) return work;

  work.end = std::max(ripe_since, visit.begin + static_cast<double>(loop.manner.settle_seconds()));
  if (time < work.end) return work;
  return enter(strokes(true), work.end, stance_at(work, work.end), loop.manner);
}

TimedBeat breather(const Visit& visit, double ripe_since) {
  const LaneLoop& loop = *visit.loop;
  Beat beat = stand(visit.seconds, -visit.tilt(), loop.manner, Doing::Breather);
  beat.phase = visit.bout->breath_phase - beat.cycles;
  const Clip before = loop.kneels()                                    ? Clip::Kneel
                      : reaps_by(ripe_since, visit.begin, loop.manner) ? Clip::ConstructReap
                                                                       : Clip::ConstructChisel;
  return visit.on_spot(before, 0.0F, visit.tilt(), beat);
}

}  // namespace

TimedBeat lane_beat(const LaneLoop& loop, double ripe_since, double time) {
  const auto place = loop.cycle.find(loop.origin, time);
  const std::size_t index = place.run;
  const std::int64_t round = 2 * std::int64_t{loop.loops_per_pass};
  std::int64_t lap = place.lap % round;
  if (lap < 0) lap += round;
  const bool back = lap >= loop.loops_per_pass;
  lap -= back ? loop.loops_per_pass : 0;

  const Outfit tool = loop.kneels()               ? Outfit::Plain
                      : ripe_since <= place.begin ? Outfit::Sickle
                                                  : Outfit::Hoe;
  const Visit visit{
      .loop = &loop,
      .bout = &loop.bouts[index],
      .bout_before = &loop.bouts[(index + kBoutsPerLoop - 1) % kBoutsPerLoop],
      .begin = place.begin,
      .end = place.end,
      .seconds = static_cast<float>(place.end - place.begin),
      .way = back ? -1.0F : 1.0F,
      .reached = loop.bouts.back().reached * static_cast<float>(lap) + loop.bouts[index].reached,
      .outfit = loop.hat | tool,
      .opens_pass = lap == 0 && index == 0};

  Beat work{.seconds = visit.seconds, .clip = Clip::Kneel, .once = true, .doing = Doing::Work};
  switch (static_cast<BoutPart>(place.part)) {
    case BoutPart::Steps:
      return steps(visit, time);
    case BoutPart::Kneel:
      return visit.on_arrival(work);
    case BoutPart::Work:
      if (!loop.kneels()) return standing_work(visit, ripe_since, time);
      work.cycles = visit.bout->strokes;
      work.clip = Clip::ConstructKneelChisel;
      work.once = false;
      return visit.on_spot(Clip::Kneel, 1.0F, visit.tilt(), work);
    case BoutPart::Rise:
      work.phase = 1.0F;
      work.cycles = -1.0F;
      return visit.on_spot(Clip::ConstructKneelChisel, 0.0F, visit.tilt(), work);
    case BoutPart::Breather:
      break;
  }
  return breather(visit, ripe_since);
}

bool farm_worker_stays_put(const LaneLoop& loop, double time, double seconds) {
  auto place = loop.cycle.find(loop.origin, time);
  for (std::size_t parts = 0; parts < kBoutParts; ++parts) {
    if (static_cast<BoutPart>(place.part) == BoutPart::Steps) break;
    if (place.end >= time + seconds) return true;
    place = loop.cycle.find(loop.origin, place.end);
  }
  return false;
}

}  // namespace soi::ambient::farm
