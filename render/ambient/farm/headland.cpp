#include "render/ambient/farm/headland.h"

#include "render/ambient/farm/stook.h"

namespace soi::ambient::farm {
namespace {

Beat gather_once(Clip clip, float seconds, float turn = 0.0F) {
  return {.seconds = seconds, .turn = turn, .clip = clip, .once = true, .doing = Doing::Gather};
}

/// The first moment from `ripe_since` on at which the stroke, the walk or the rise in hand is done.
double first_break(const LaneLoop& loop, double ripe_since) {
  const TimedBeat timed = lane_beat(loop, kNever, ripe_since);
  if (timed.beat.clip == Clip::Idle) return free_to_leave(timed, ripe_since);
  if (timed.beat.clip != Clip::ConstructKneelChisel) return timed.end;
  const auto stroke = static_cast<double>(loop.stroke_seconds);
  const auto done = static_cast<double>(floor_to_int((ripe_since - timed.begin) / stroke) + 1);
  return free_to_leave(timed, timed.begin + stroke * done);
}

/// From the weeding to his knees at the first row end.
Script walk_to_first_row(const LaneLoop& loop, const HarvestTrips& trips, double leaves) {
  // The beat that ends at `leaves`, if one does, rather than the one that would begin there.
  const Stance stance = stance_at(lane_beat(loop, kNever, leaves - 1e-4), leaves);
  Script script(stance, leaves, loop.manner);
  if (stance.clip == Clip::ConstructKneelChisel ||
      (stance.clip == Clip::Kneel && stance.phase > 0.5F)) {
    Beat rise = gather_once(Clip::Kneel, trips.kneel_seconds);
    rise.phase = 1.0F;
    rise.cycles = -1.0F;
    script.then(rise);
  }
  const RowEnd& first = trips.row_ends[0];
  script.go_to(first.point, trips.speed, Doing::Gather);
  script.then(
      gather_once(Clip::Kneel, trips.kneel_seconds, wrap_angle(first.yaw - script.stance().yaw)));
  return script;
}

struct Move {
  Stance before{};
  Beat beat{};
};

Move with_sheaf(TripPart part, float seconds, const RowEnd& row, const HarvestTrips& trips,
                Manner manner) {
  manner.stride = trips.carry_stride;
  const Leg& leg = row.to_stook;
  Beat carry = walk(leg, seconds, manner, Doing::Gather);
  carry.clip = Clip::CarrySheaf;
  const float opening = phase_of(static_cast<double>(carry.phase));
  switch (part) {
    case TripPart::Bundle:
      return {
          {row.point, row.yaw, 1.0F, Clip::Kneel},
          {.seconds = seconds, .cycles = row.knots, .clip = Clip::Bundle, .doing = Doing::Gather}};
    case TripPart::Lift:
      return {{row.point, row.yaw, 0.0F, Clip::Bundle}, gather_once(Clip::LiftSheaf, seconds)};
    case TripPart::FaceStook:
      return {{row.point, row.yaw, 1.0F, Clip::LiftSheaf},
              {.seconds = seconds,
               .turn = wrap_angle(leg.yaw - row.yaw),
               .phase = opening,
               .cycles = 0.0F,
               .clip = Clip::CarrySheaf,
               .doing = Doing::Gather}};
    case TripPart::Carry:
      return {{row.point, leg.yaw, opening, Clip::CarrySheaf}, carry};
    default:
      break;
  }
  Beat lower = gather_once(Clip::SetDownSheaf, seconds, wrap_angle(trips.drop_yaw - leg.yaw));
  lower.cycles = kSheafReleasePhase;
  return {{trips.drop, leg.yaw, closing_phase(carry.cycles), Clip::CarrySheaf}, lower};
}

Move empty_handed(TripPart part, float seconds, const RowEnd& next, const HarvestTrips& trips,
                  const Manner& manner) {
  const Leg back{-next.to_stook.course, next.to_stook.length, next.to_stook.yaw + kPi};
  switch (part) {
    case TripPart::LetGo: {
      Beat straighten = gather_once(Clip::SetDownSheaf, seconds);
      straighten.phase = kSheafReleasePhase;
      straighten.cycles = 1.0F - kSheafReleasePhase;
      return {{trips.drop, trips.drop_yaw, kSheafReleasePhase, Clip::SetDownSheaf}, straighten};
    }
    case TripPart::FaceRow: {
      Beat turn = stand(seconds, wrap_angle(back.yaw - trips.drop_yaw), manner, Doing::Gather);
      turn.phase = -turn.cycles;
      return {{trips.drop, trips.drop_yaw, 1.0F, Clip::SetDownSheaf}, turn};
    }
    case TripPart::WalkBack:
      return {{trips.drop, back.yaw, 0.0F, Clip::Idle}, walk(back, seconds, manner, Doing::Gather)};
    default:
      return {{next.point, back.yaw, closing_phase(back.length / manner.stride), Clip::Walk},
              gather_once(Clip::Kneel, seconds, wrap_angle(next.yaw - back.yaw))};
  }
}

TimedBeat trip_beat(const LaneLoop& loop, const HarvestTrips& trips, double begins, double time) {
  const auto place = trips.cycle.find(begins, time);
  const std::size_t trip = place.run;
  const auto part = static_cast<TripPart>(place.part);
  const auto seconds = static_cast<float>(place.end - place.begin);
  const bool loaded = part < TripPart::LetGo;
  Move move = loaded ? with_sheaf(part, seconds, trips.row_ends[trip], trips, loop.manner)
                     : empty_handed(part, seconds, trips.row_ends[(trip + 1) % kRowEnds], trips,
                                    loop.manner);
  move.before.outfit = loaded ? loop.hat | Outfit::Sheaf : loop.hat;
  Beat beat = follow(move.before, loop.manner, move.beat);
  if (beat.clip == beat.previous_clip) beat.fade_seconds = 0.0F;
  return {place.begin, place.end, beat};
}

}  // namespace

HarvestTrips roll_harvest_trips(const Field& field, const LaneLoop& loop, const FieldKit& kit) {
  const Person person = roll_person(field.id, kHeadlandSlot, kit);
  const FarmKnobs& knobs = kit.knobs;
  const float settle = loop.manner.settle_seconds();
  const glm::vec2 far_end = to_world(field, kit.style.headland.from);
  const glm::vec2 gate_end = to_world(field, kit.style.headland.to);
  const glm::vec2 stook = farm_activity_stook_anchor(field, kit).point;
  const Leg approach = leg_between(0.5F * (far_end + gate_end), stook);

  HarvestTrips trips;
  trips.drop = stook - approach.course * knobs.stook_reach;
  trips.drop_yaw = approach.yaw;
  trips.speed = roll(person.seed, "carry pace", knobs.carry_speed_min, knobs.carry_speed_max);
  trips.carry_stride = kit.rig[Clip::CarrySheaf].stride * person.stature;
  trips.kneel_seconds = std::max(kit.rig[Clip::Kneel].seconds, settle);

  std::array<float, kRowEnds> bundle_seconds{};
  const auto first_third = static_cast<std::size_t>(roll(person.seed, "first row") * kRowEnds);
  for (std::size_t i = 0; i < kRowEnds; ++i) {
    const Seed seed = person.seed.child("trip", static_cast<std::int64_t>(i));
    const auto third = static_cast<float>((first_third + i) % kRowEnds);
    const float tilt =
        kDegree * roll(seed, "tilt", knobs.kneel_tilt_degrees_min, knobs.kneel_tilt_degrees_max);
    bundle_seconds[i] = roll(seed, "bundle", knobs.bundle_seconds_min, knobs.bundle_seconds_max);
    RowEnd& row = trips.row_ends[i];
    row.point =
        far_end + (gate_end - far_end) * ((third + roll(seed, "row", 0.1F, 0.7F)) / kRowEnds);
    row.yaw = loop.straight.yaw + loop.crop_side * tilt;
    row.knots = std::max(nearest_whole(bundle_seconds[i] / kit.rig[Clip::Bundle].seconds), 1.0F);
    row.to_stook = leg_between(row.point, trips.drop);
  }

  const auto walk_seconds = [&](std::size_t trip) {
    return loop.manner.walk_seconds(trips.row_ends[trip % kRowEnds].to_stook.length, trips.speed);
  };
  const float lift = std::max(kit.rig[Clip::LiftSheaf].seconds, settle);
  const float set_down = std::max(kit.rig[Clip::SetDownSheaf].seconds, settle / kSheafReleasePhase);
  TripCycle::Lengths parts{};
  for (std::size_t i = 0; i < kRowEnds; ++i) {
    parts[i] = {bundle_seconds[i],
                lift,
                settle,
                walk_seconds(i),
                set_down * kSheafReleasePhase,
                set_down * (1.0F - kSheafReleasePhase),
                settle,
                walk_seconds(i + 1),
                trips.kneel_seconds};
  }
  trips.cycle = TripCycle(parts);
  return trips;
}

ChangeOfJob change_of_job(const LaneLoop& loop, const HarvestTrips& trips, double ripe_since) {
  if (ripe_since == kNever) return {};
  const double leaves = first_break(loop, ripe_since);
  return {leaves, walk_to_first_row(loop, trips, leaves).end()};
}

TimedBeat farm_gatherer_beat(const LaneLoop& loop, const HarvestTrips& trips,
                             const ChangeOfJob& change, double time) {
  if (time >= change.begins) return trip_beat(loop, trips, change.begins, time);
  if (time >= change.leaves) return walk_to_first_row(loop, trips, change.leaves).at(time);
  TimedBeat weeding = lane_beat(loop, kNever, time);
  weeding.end = std::min(weeding.end, change.leaves);
  return weeding;
}

}  // namespace soi::ambient::farm
