#include "render/ambient/motion/mover.h"

#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

/// A turn smaller than this, in radians, needs no time of its own.
constexpr float kSlightTurn = 0.02F;
/// Between laying one thing down and picking up another.
constexpr float kEmptyHandedSeconds = 0.3F;

/// A gait's phase at the start of a walk, so that it starts and stops with the feet nearly
/// together.
float opening_phase(float cycles) {
  const float halves = 2.0F * phase_of(static_cast<double>(cycles));
  return 0.25F * (nearest_whole(halves) - halves);
}

float length_of(std::span<const Stretch> leg) {
  float length = 0.0F;
  for (const Stretch& stretch : leg) length += stretch.length;
  return length;
}

/// `cruise` is the time at full speed.
WalkProfile profile_of(float cruise, float ramp_seconds, bool ramps_in, bool ramps_out) {
  const float ramp = std::min(ramp_seconds, cruise);
  WalkProfile profile{cruise, ramps_in ? ramp : 0.0F, ramps_out ? ramp : 0.0F};
  profile.seconds += 0.5F * (profile.ramp_in + profile.ramp_out);
  return profile;
}

glm::vec2 end_of_arc(glm::vec2 from, const Stretch& arc) {
  return point_along(
      {.from = from, .course = heading(arc.yaw), .length = arc.length, .bend = arc.bend}, 1.0F);
}

/// Its length with room for a blend and a turn before the hands meet the prop.
float gesture_seconds(const Move& move, float seconds, float settle) {
  return std::max(seconds, settle / (move.contact > 0.0F ? std::max(move.contact, 0.1F) : 1.0F));
}

}  // namespace

float MotionStyle::exchange_seconds() const {
  const Move& stoop = (*repertoire)[kStoopClip];
  if (!stoop.known || stoop.loops()) return 2.0F * settle_seconds();
  return gesture_seconds(stoop, stoop.step_seconds, settle_seconds()) + kEmptyHandedSeconds;
}

Beat Mover::beat_of(const Move& move, float seconds) const {
  return {.seconds = seconds,
          .from = pose_.point,
          .yaw = pose_.yaw,
          .altitude = pose_.altitude,
          .outfit = pose_.outfit,
          .clip = move.clip,
          .kind = move.kind,
          .posture = pose_.posture,
          .ends = pose_.posture,
          .doing = pose_.doing,
          .on_porch = pose_.on_porch,
          .hidden = pose_.hidden};
}

float Mover::turn_toward(std::optional<float> yaw) const {
  return yaw ? wrap_angle(*yaw - pose_.yaw) : 0.0F;
}

[[gnu::flatten]] void Mover::emit(Beat& beat, float fade_seconds) {
  beat.begin = now_;
  beat.end = now_ = after(now_, beat.seconds);
  beat.turn_seconds = beat.turn == 0.0F ? 0.0F : std::min(style_->turn_seconds, beat.seconds);
  const bool carries_on =
      beat.clip == pose_.clip && std::abs(phase_along(beat, 0.0F) - pose_.phase) < 1e-5F;
  blend_out_interrupted_clip(beat, pose_, carries_on ? 0.0F : fade_seconds);
  sink_->take(beat);
  pose_.yaw = wrap_angle(beat.yaw + beat.turn + beat.bend);
  pose_.phase = phase_along(beat, 1.0F);
  pose_.clip = beat.clip;
  pose_.posture = beat.ends;
  begun_ = true;
}

void Mover::rest(float seconds, float turn) {
  const bool stands = pose_.posture == Posture::Standing;
  const Clip gait = style_->repertoire->gait_for(pose_.outfit);
  const Move& move =
      move_of(stands && gait != Clip::Walk ? gait : Repertoire::way_down(pose_.posture));
  Beat beat = beat_of(move, std::max(seconds, style_->fade_seconds));
  beat.turn = turn;
  // A load is held in the gait that carries it, and a low posture as the way down to it ends.
  beat.phase = move.kind == ClipKind::Once ? 1.0F : 0.0F;
  beat.cycles = move.loops() ? beat.seconds / (move.seconds * style_->breath) : 0.0F;
  if (move.loops() && begun_ && pose_.clip == move.clip) beat.phase = pose_.phase;
  emit(beat, style_->fade_seconds);
}

void Mover::turn_to(float yaw) {
  take_posture(Posture::Standing);
  rest(style_->settle_seconds(), turn_toward(yaw));
}

void Mover::take_posture(Posture posture, std::optional<float> yaw) {
  const auto change = [this](Clip clip, bool backwards, Posture ends, float turn) {
    const Move& move = move_of(clip);
    Beat beat = beat_of(move, std::max(move.seconds, style_->settle_seconds()));
    beat.phase = backwards ? 1.0F : 0.0F;
    beat.cycles = backwards ? -1.0F : 1.0F;
    beat.turn = turn;
    beat.ends = ends;
    emit(beat, style_->fade_seconds);
  };
  if (pose_.posture != Posture::Standing && (pose_.posture != posture || yaw)) {
    const bool prone = pose_.posture == Posture::FaceDown;
    change(prone ? Clip::GetUp : Repertoire::way_down(pose_.posture), !prone, Posture::Standing,
           0.0F);
  }
  if (pose_.posture != posture)
    change(Repertoire::way_down(posture), false, posture, turn_toward(yaw));
}

void Mover::wear(Outfit outfit) {
  const Repertoire& repertoire = *style_->repertoire;
  if (repertoire.carried(outfit) != repertoire.carried(pose_.outfit) &&
      move_of(pose_.clip).kind == ClipKind::Stroke) {
    rest(0.0F);
  }
  pose_.outfit = outfit;
}

void Mover::exchange(Outfit outfit, std::optional<float> yaw, std::optional<float> seconds) {
  const Repertoire& repertoire = *style_->repertoire;
  const Move& stoop = move_of(kStoopClip);
  if (repertoire.carried(outfit) == repertoire.carried(pose_.outfit) || seconds == 0.0F) {
    if (yaw) turn_to(*yaw);
    return wear(outfit);
  }
  take_posture(Posture::Standing);
  if (stoop.known && !stoop.loops()) {
    const float length = std::max(seconds.value_or(stoop.step_seconds), 0.5F * stoop.step_seconds);
    return play_once(stoop, {.seconds = length, .yaw = yaw}, style_->fade_seconds, outfit);
  }
  turn_to(yaw.value_or(pose_.yaw));
  pose_.outfit = without(pose_.outfit, without(pose_.outfit, outfit));
  rest(style_->settle_seconds());
  pose_.outfit = outfit;
}

void Mover::play(const Action& action) {
  const Move& move = move_of(action.clip);
  Action rest_of = action;
  take_posture(move.posture, action.yaw);
  if (move.posture != Posture::Standing) rest_of.yaw.reset();

  const float fade = action.fade_seconds > 0.0F ? action.fade_seconds : style_->fade_seconds;
  if (move.loops()) return play_loop(move, rest_of, fade);
  play_once(move, rest_of, fade,
            style_->repertoire->exchanged(pose_.outfit, action.drop, action.hold));
}

void Mover::play_loop(const Move& move, const Action& action, float fade) {
  const Repertoire& repertoire = *style_->repertoire;
  const bool swaps = action.hold != Outfit::Plain && action.hold != action.drop;
  wear(repertoire.exchanged(pose_.outfit, swaps ? action.drop : Outfit::Plain, action.hold));
  Beat beat =
      beat_of(move, std::max({action.seconds, fade, action.yaw ? style_->turn_seconds : 0.0F}));
  beat.turn = turn_toward(action.yaw);
  beat.phase = begun_ && pose_.clip == move.clip ? pose_.phase : action.phase;
  beat.cycles = action.cycles;
  beat.ripens = action.ripens;
  beat.raises_dust = action.raises_dust;
  emit(beat, fade);
  if (!swaps) wear(repertoire.exchanged(pose_.outfit, action.drop, Outfit::Plain));
}

void Mover::play_once(const Move& move, const Action& action, float fade, Outfit outfit_after) {
  if (move.contact <= 0.0F) wear(outfit_after);
  const Repertoire& repertoire = *style_->repertoire;
  const Outfit laid = repertoire.carried(without(pose_.outfit, outfit_after));
  const Outfit lifted = repertoire.carried(without(outfit_after, pose_.outfit));
  const bool in_halves = outfit_after != pose_.outfit && move.contact < 1.0F;
  const float settle = std::max(fade, action.yaw ? style_->turn_seconds : 0.0F);
  const float seconds =
      in_halves ? gesture_seconds(move, action.seconds, settle) : std::max(action.seconds, settle);
  const bool from_ground = move.clip == kStoopClip;

  const float first_half = in_halves ? move.contact : 1.0F;
  Beat beat = beat_of(move, std::max(seconds * first_half, settle));
  beat.turn = turn_toward(action.yaw);
  beat.cycles = first_half;
  beat.ends = move.ends;
  if (action.slide > 0.0F) {
    beat.course = heading(beat.yaw);
    beat.length = action.slide;
    beat.walk = {beat.seconds, 0.0F, beat.seconds};
    pose_.point = point_along(beat, 1.0F);
  }
  const bool swaps = in_halves && laid != Outfit::Plain && lifted != Outfit::Plain;
  if (from_ground) beat.lays = laid;
  if (from_ground && !swaps) beat.lifts = lifted;
  emit(beat, fade);

  const auto carry_on = [&](float length, float cycles, Outfit lifts) {
    Beat next = beat_of(move, length);
    next.phase = move.contact;
    next.cycles = cycles;
    next.lifts = from_ground ? lifts : Outfit::Plain;
    emit(next, 0.0F);
  };
  if (swaps) {
    pose_.outfit = without(pose_.outfit, laid);
    carry_on(kEmptyHandedSeconds, 0.0F, lifted);
  }
  pose_.outfit = outfit_after;
  if (in_halves) carry_on(seconds * (1.0F - move.contact), 1.0F - move.contact, Outfit::Plain);
}

void Mover::step_off(const Move& gait, float phase, float yaw, const Walk& walk) {
  const float fade = walk.fade_seconds > 0.0F ? walk.fade_seconds : style_->fade_seconds;
  const bool turns = walk.turns_first || std::abs(turn_toward(yaw)) > kSlightTurn;
  // A load stays in its gait's arms through the turn.
  const bool turns_in_gait = turns && style_->repertoire->gait_for(pose_.outfit) != Clip::Walk;
  if (turns && !turns_in_gait) turn_to(yaw);
  Beat beat = beat_of(gait, turns_in_gait ? std::max(style_->settle_seconds(), fade) : fade);
  beat.turn = turn_toward(yaw);
  beat.phase = phase;
  beat.cycles = 0.0F;
  emit(beat, fade);
}

[[gnu::flatten]] void Mover::cover(std::span<const Stretch> leg, const Move& gait, float phase,
                                   const WalkProfile& profile) {
  const float length = length_of(leg);
  const float stride = gait.stride * style_->scale;
  const auto end_of = [&](const Stretch* stretch, float before) {
    return stretch >= &leg.back() ? profile.seconds
                                  : profile.time_at((before + stretch->length) / length);
  };
  float covered = 0.0F;
  float elapsed = 0.0F;
  float until = end_of(leg.data(), 0.0F);
  for (const Stretch& stretch : leg) {
    const float seconds = std::max(until - elapsed, 1e-6F);
    const float next_until = end_of(&stretch + 1, covered + stretch.length);
    // The one before the beat that is wanted gives it the pose to start from.
    const std::optional<double>& wanted = sink_->only_about;
    const bool is_passed_over =
        wanted && &stretch != leg.data() && &stretch != &leg.back() &&
        (*wanted < now_ || *wanted > after(now_, seconds + next_until - until) + kSameMoment);
    if (is_passed_over) {
      now_ = after(now_, seconds);
      pose_.point = stretch.bend == 0.0F ? stretch.to : end_of_arc(pose_.point, stretch);
    } else {
      pose_.on_porch = stretch.on_porch;
      Beat beat = beat_of(gait, seconds);
      beat.course =
          stretch.bend == 0.0F ? (stretch.to - pose_.point) / stretch.length : heading(stretch.yaw);
      beat.length = stretch.length;
      beat.bend = stretch.bend;
      beat.walk = profile;
      beat.walked_seconds = elapsed;
      beat.walked_share = covered / length;
      beat.stretches_per_walk = length / stretch.length;
      beat.yaw = stretch.yaw;
      beat.phase = phase_of(static_cast<double>(phase + covered / stride));
      beat.cycles = stretch.length / stride;
      emit(beat, 0.0F);
      pose_.point = stretch.bend == 0.0F ? stretch.to : point_along(beat, 1.0F);
    }
    covered += stretch.length;
    elapsed = std::exchange(until, next_until);
  }
}

double Mover::walk(const Path& path, const Walk& walk) {
  if (!path.stretches().empty()) take_posture(Posture::Standing);
  const Move& gait = move_of(walk.gait.value_or(style_->repertoire->gait_for(pose_.outfit)));
  const float stride = gait.stride * style_->scale;
  const std::span<const Stretch> all = path.stretches();
  const float whole = path.length();
  float before = 0.0F;
  double sets_off = now_;
  for (std::size_t first = 0, end = 1; first < all.size(); first = end++) {
    while (end < all.size() && !all[end].after_halt) ++end;
    const std::span<const Stretch> leg = all.subspan(first, end - first);
    const float length = length_of(leg);
    const bool ramps_in = first > 0 || !walk.under_way;
    const bool ramps_out = end < all.size() || !walk.runs_on;

    float fastest = style_->top_speed * (walk.runs ? kFastestRun / kBriskestWalk : 1.0F);
    fastest = std::min(fastest, kFastestRun);
    for (const Stretch& stretch : leg) {
      if (stretch.bend == 0.0F) continue;
      fastest = std::min(fastest, kFastestSwing * stretch.length / std::abs(stretch.bend));
    }
    float cruise = length / walk.speed;
    if (walk.seconds) {
      const float seconds = *walk.seconds * length / whole;
      const float ramps = 0.5F * static_cast<float>(int{ramps_in} + int{ramps_out});
      cruise = std::max(seconds - ramps * style_->ramp_seconds, seconds / (1.0F + ramps));
    }

    const float footfall = path.footfall.value_or(-1.0F) - before;
    const float phase = footfall >= 0.0F && footfall <= length + kSamePlace
                            ? -footfall / stride
                            : opening_phase(length / stride);
    if (ramps_in) step_off(gait, phase_of(static_cast<double>(phase)), leg.front().yaw, walk);
    if (first == 0) sets_off = now_;
    pose_.doing = walk.doing.value_or(pose_.doing);
    cover(
        leg, gait, phase,
        profile_of(std::max(cruise, length / fastest), style_->ramp_seconds, ramps_in, ramps_out));
    before += length;
  }
  pose_.doing = walk.doing.value_or(pose_.doing);
  return sets_off;
}

void Mover::fly(glm::vec2 to, float altitude, Clip wings, float speed) {
  constexpr float kTakeOff = 0.12F;
  const float length = glm::distance(pose_.point, to);
  const float climb = altitude - pose_.altitude;
  if (length < kSamePlace) return;
  take_posture(Posture::Standing);
  const Move& move = move_of(wings);
  const float cruise = std::max((length + std::abs(climb)) / speed, style_->settle_seconds());
  const WalkProfile profile = profile_of(cruise, 0.5F, true, true);
  pose_.on_porch = false;
  Beat beat = beat_of(move, profile.seconds);
  beat.course = (to - pose_.point) / length;
  beat.length = length;
  beat.walk = profile;
  beat.turn = turn_toward(yaw_of(beat.course));
  beat.cycles = beat.seconds / move.seconds;
  beat.climb = climb;
  emit(beat, kTakeOff);
  pose_.point = to;
  pose_.altitude = altitude;
}

void Mover::approach(const Beat& goal, const Walk& way) {
  exchange(goal.outfit);
  const Path path(pose_.point, goal.from);
  if (!path.stretches().empty()) walk(path, way);
  if (goal.posture != Posture::Standing) return take_posture(goal.posture, goal.yaw);
  take_posture(Posture::Standing);
  if (goal.seconds < style_->settle_seconds() || goal.kind == ClipKind::Once) turn_to(goal.yaw);
}

void Mover::join(const Beat& goal) {
  Beat beat = goal;
  beat.seconds = std::max(goal.seconds - static_cast<float>(now_ - goal.begin), 1e-3F);
  beat.cycles *= beat.seconds / goal.seconds;
  beat.phase += goal.cycles - beat.cycles;
  beat.yaw = pose_.yaw;
  beat.turn = turn_toward(goal.yaw + goal.turn);
  // What was too short to walk is drifted, too slowly to see.
  if (const float gap = glm::distance(pose_.point, goal.from); gap > 1e-4F && gap < kSamePlace) {
    beat.from = pose_.point;
    beat.course = (goal.from - pose_.point) / gap;
    beat.length = gap;
    beat.walk = {beat.seconds};
  }
  emit(beat, style_->fade_seconds);
}

}  // namespace soi::ambient
