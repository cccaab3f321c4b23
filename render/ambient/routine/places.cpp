#include "render/ambient/routine/places.h"

#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

bool is_in_the_street(PlaceKind kind) {
  return kind == PlaceKind::Street || kind == PlaceKind::Frontage || kind == PlaceKind::Meeting;
}

}  // namespace

Wayfinder::Wayfinder(const Cue& cue, const MotionStyle& style)
    : cue_(&cue),
      grounds_(cue.grounds),
      style_(&style),
      side_((roll(cue.seed, "side") < 0.5F) != cue.is_companion ? -1.0F : 1.0F),
      fork_(cue.grounds != nullptr ? cue.grounds->fork() : 0.0F) {}

float Wayfinder::step_length(bool of_lead) const {
  return 0.5F * (*style_->repertoire)[Clip::Walk].stride *
         (of_lead ? cue_->lead_scale : style_->scale);
}

Stand Wayfinder::on_centre_line(float out) const {
  // The lead may be kneeling or sitting there.
  if (cue_->is_companion) {
    return {grounds_->porch().at(side_ * grounds_->nation().knobs.home.talk_distance,
                                 std::max(out, grounds_->fork()))};
  }
  if (grounds_->has_door()) return {grounds_->porch().at(0.0F, out), true};
  return {grounds_->porch().at(0.0F, std::max(out, grounds_->fork()))};
}

Stand Wayfinder::in_the_street(PlaceKind kind) {
  const HomeKnobs& knobs = grounds_->nation().knobs.home;
  const Seed seed = street_visits_ == 0 ? cue_->seed : cue_->seed.child("again", street_visits_);
  ++street_visits_;
  float across = 0.5F * knobs.talk_distance;
  float share = roll(seed, "out");
  if (kind == PlaceKind::Frontage) {
    across = roll(seed, "errand", knobs.errand_length_min, knobs.errand_length_max);
    share = 0.0F;
  } else if (kind == PlaceKind::Street) {
    const Seed own = seed.child("spot", cue_->is_companion ? 1 : 0);
    across = roll(own, "across", knobs.spot_across_min, knobs.spot_across_max);
    share = roll(own, "out");
  }
  // Less one step, by which path() may move it out.
  const auto [least, most] = std::minmax(knobs.spot_out_min, knobs.spot_out_max);
  // The second of two who meet turns off the centre line short of the first.
  constexpr float kRoomToPass = 0.15F;
  const float nearest =
      std::max(least, grounds_->fork() + (kind == PlaceKind::Meeting ? kRoomToPass : 0.0F));
  const float furthest = std::max(nearest, most - step_length(kind == PlaceKind::Meeting));
  return {grounds_->porch().at(side_ * across, mix(nearest, furthest, share))};
}

/// No further than every timed walk of the routine can cover.
float Wayfinder::distance_ahead(const Instruction& step) const {
  constexpr float kRoomToFall = 0.3F;
  const Porch& porch = grounds_->porch();
  float out = step.distance > 0.0F ? step.distance : grounds_->fork();
  for (const Instruction& other : cue_->steps) {
    if (!other.go || !other.seconds) continue;
    const float ramp = &other == &step ? 0.0F : 0.5F * style_->ramp_seconds;
    const float seconds = std::min(other.seconds->least, other.seconds->most) - ramp;
    out = std::min(out, 0.999F * style_->top_speed * seconds - porch.depth());
  }
  return std::max(out, porch.reach() + kRoomToFall);
}

Stand Wayfinder::stand_for(const Instruction& step, const Pose& from) {
  // Room behind the knees for the shins, and ahead of them for the hands.
  constexpr float kShinRoom = 0.28F;
  constexpr float kSeatOnTread = 0.06F;
  constexpr float kSideBySide = 0.65F;
  const Porch& porch = grounds_->porch();
  switch (step.go.kind) {
    case PlaceKind::Spot:
      return {grounds_->spot(step.go.spot, *cue_->program, step.makes_way ? kSideBySide : 0.0F)};
    case PlaceKind::Door:
    case PlaceKind::Threshold:
      return on_centre_line(std::clamp(porch.terrace() - kShinRoom, 0.3F, 0.56F));
    case PlaceKind::Step: {
      const float seat = style_->repertoire->seat_back() * style_->scale;
      const float feet = porch.reach() + std::max(seat - kSeatOnTread, kSeatOnTread);
      if (!cue_->is_companion) landing_ = feet;
      return on_centre_line(feet);
    }
    case PlaceKind::Ahead:
      return on_centre_line(distance_ahead(step));
    case PlaceKind::RowEnd:
      return {cue_->lane->row_end};
    case PlaceKind::Stook:
      return {stand_by_the_stook(*grounds_)};
    default:
      return is_in_the_street(step.go.kind) ? in_the_street(step.go.kind) : Stand{from.point};
  }
}

Path Wayfinder::path(const Instruction& step, const Pose& from, bool from_inside, bool to_inside) {
  const Porch& porch = grounds_->porch();
  const Stand start{from.point, from.on_porch};
  Stand goal = to_inside ? grounds_->entrance() : stand_for(step, from);
  Path path = grounds_->path(start, goal, fork_);
  if (!grounds_->has_door() || from_inside == to_inside) return path;

  // One foot lands in the middle of the last tread. With none, the feet are together outside.
  const float to_tread =
      porch.has_treads() ? std::min(porch.depth() + porch.reach() - Porch::kHalfRamp, path.length())
                         : path.length();
  if (from_inside && porch.has_treads() && is_in_the_street(step.go.kind)) {
    // Such a place may move out by up to a step, so that the feet arrive together as well.
    const float footfall = step_length(step.go.kind == PlaceKind::Meeting);
    const float extra =
        footfall * phase_of(static_cast<double>((to_tread - path.length()) / footfall));
    fork_ += extra;
    goal.point += porch.outward() * extra;
    path = grounds_->path(start, goal, fork_);
  }
  path.footfall = from_inside ? to_tread : path.length() - to_tread;
  return path;
}

float Wayfinder::yaw(Place place, float degrees, const Pose& from) const {
  const float turn = degrees * kDegree;
  if (grounds_ == nullptr) return from.yaw + turn;
  const auto toward = [&](glm::vec2 point) {
    const bool here = glm::distance(point, from.point) < 10.0F * kSamePlace;
    if (!here) return yaw_of(point - from.point) + turn;
    // A loop would add the turn again in every pass.
    const bool loop = cue_->program->when == Trigger::Loop;
    return (loop ? yaw_of(grounds_->to_world(glm::vec2(0.0F)) - point) : from.yaw) + turn;
  };
  const Porch& porch = grounds_->porch();
  switch (place.kind) {
    case PlaceKind::Spot:
      return toward(grounds_->to_world(
          grounds_->layout().find(place.spot, *cue_->program).value_or(glm::vec2(0.0F))));
    case PlaceKind::Ahead:
    case PlaceKind::Street:
      return yaw_of(porch.outward()) + side_ * turn;
    case PlaceKind::Frontage:
      return yaw_of(porch.outward()) + side_ * (0.5F * kPi + turn);
    case PlaceKind::Meeting:
    case PlaceKind::Partner:
      return toward(cue_->partner);
    case PlaceKind::Lane:
    case PlaceKind::RowEnd:
    case PlaceKind::Crop:
      return cue_->lane->yaw + cue_->lane->crop_side * turn;
    case PlaceKind::Stook:
      return toward(grounds_->to_world(grounds_->layout().field->stook));
    case PlaceKind::Work:
      return cue_->work.yaw + turn;
    default:
      return toward(porch.at(0.0F, 0.0F));
  }
}

}  // namespace soi::ambient
