#include "render/ambient/routine/places.h"

#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

bool is_in_the_street(PlaceKind kind) {
  return kind == PlaceKind::Street || kind == PlaceKind::Frontage || kind == PlaceKind::Meeting;
}

/// So that someone who comes out passes someone who goes in.
void keep_right_at_door(glm::vec2 from, glm::vec2 to, Waypoint& foot) {
  constexpr float kToTheRight = 0.2F;
  const glm::vec2 course = level_direction(raised(to - from));
  foot.point += glm::vec2(-course.y, course.x) * kToTheRight;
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

const NamedPoint& Wayfinder::spot_of(Place place) const {
  return *grounds_->layout().find(place.spot, *cue_->program, cue_->seat);
}

glm::vec2 Wayfinder::scatter(float within) {
  if (within <= 0.0F) return glm::vec2(0.0F);
  const Seed seed = cue_->seed.child("scatter", 2 * scatters_++ + (cue_->is_companion ? 1 : 0));
  return heading(kTau * roll(seed, "bearing")) * (within * std::sqrt(roll(seed, "range")));
}

Stand Wayfinder::at_a_spot(const Instruction& step) {
  constexpr float kSideBySide = 0.65F;
  if (cue_->beside && step.go.spot == cue_->program->seat().spot) return {*cue_->beside};
  const NamedPoint& spot = spot_of(step.go);
  if (perch(step)) return {grounds_->to_world(spot.point)};
  const Stand stand = grounds_->spot(spot, step.makes_way ? kSideBySide : 0.0F);
  if (stand.on_porch || step.within <= 0.0F) return stand;
  return {grounds_->clear_of_walls(stand.point + scatter(step.within), 0.0F)};
}

std::pair<glm::vec2, float> Wayfinder::landing_place(const Instruction& step) {
  const NamedPoint& spot = spot_of(step.go);
  const float altitude = grounds_->altitude_of(spot);
  const glm::vec2 point = grounds_->to_world(spot.point) + scatter(step.within);
  return {altitude > 0.0F ? point : grounds_->clear_of_walls(point, 0.0F), altitude};
}

std::optional<float> Wayfinder::perch(const Instruction& step) const {
  if (!style_->animal || step.go.kind != PlaceKind::Spot || cue_->program->when != Trigger::Loop) {
    return std::nullopt;
  }
  const auto goes_elsewhere = [&](const Instruction& other) {
    return other.go && (other.go.spot != step.go.spot || other.within > 0.0F);
  };
  const float altitude = grounds_->altitude_of(spot_of(step.go));
  if (altitude <= 0.0F || std::any_of(cue_->steps.begin(), cue_->steps.end(), goes_elsewhere)) {
    return std::nullopt;
  }
  return altitude;
}

std::optional<float> Wayfinder::look(const Instruction& step, const Pose& arrived) const {
  if (step.go.kind != PlaceKind::Spot || step.within > 0.0F) return std::nullopt;
  const NamedPoint& spot = spot_of(step.go);
  if (!spot.look) return std::nullopt;
  const float yaw = yaw_of(grounds_->to_world(*spot.look) - arrived.point);
  return std::abs(wrap_angle(yaw - arrived.yaw)) > 0.02F ? std::optional(yaw) : std::nullopt;
}

/// A companion takes the same corners and ends two ahead, so that one chases the other.
Path Wayfinder::laps_round(const Instruction& step, const Pose& from) {
  constexpr int kCorners = 6;
  const Seed seed = cue_->seed.child("laps", scatters_++);
  const glm::vec2 middle = grounds_->spot(spot_of(step.go)).point;
  const float laps = roll(seed, "count", step.laps->least, step.laps->most);
  const int ahead = cue_->is_companion ? 2 : 0;
  const int first = 1 + (lapped_ > 0 ? ahead : 0);
  const int corners = static_cast<int>(laps * kCorners) + ahead;
  const float turn = (roll(cue_->seed, "way round") < 0.5F ? kTau : -kTau) / kCorners;
  const auto corner = [&](int i) {
    const float range = step.within * roll(seed.child("corner", i), "range", 0.75F, 1.0F);
    const float bearing = turn * static_cast<float>(i + lapped_);
    return grounds_->clear_of_walls(middle + heading(bearing) * range, 0.0F);
  };
  Waypoints points;
  points.push_back({from.point});
  grounds_->route({from.point, from.on_porch}, {corner(first)}, fork_, points);
  for (int i = first + 1; i <= corners; ++i) points.push_back({corner(i), false, step.within});
  lapped_ += static_cast<int>(laps * kCorners);
  return Path(points.items());
}

Path Wayfinder::path_of_a_visit(const Instruction& step, const Pose& from, bool first, bool last) {
  const Stand here{from.point, from.on_porch};
  if (!first && !last) return grounds_->path(here, stand_for(step, from), fork_);
  const Journey& journey = *cue_->journey;
  const Stand stand = first ? stand_for(step, from) : here;
  Waypoints points;
  points.push_back({stand.point});
  journey.lead_home(journey.lead_out(*grounds_, stand, first, points), first, points);
  if (first) reverse(points);
  const bool inside = grounds_->has_door() && stand.point == grounds_->entrance().point;
  if (first || inside) keep_right_at_door(points[0].point, points[1].point, points[1]);
  if (Waypoint& foot = points[points.size() - 2]; last || inside)
    keep_right_at_door(foot.point, points.back().point, foot);
  Path path(points.items());
  const Porch& porch = journey.home->porch();
  if (!porch.has_treads()) return path;
  const float to_tread = porch.depth() + porch.reach() - Porch::kHalfRamp;
  path.footfall = first ? to_tread : path.length() - to_tread;
  return path;
}

Stand Wayfinder::stand_for(const Instruction& step, const Pose& from) {
  // Room behind the knees for the shins, and ahead of them for the hands.
  constexpr float kShinRoom = 0.28F;
  constexpr float kSeatOnTread = 0.06F;
  const Porch& porch = grounds_->porch();
  switch (step.go.kind) {
    case PlaceKind::Spot:
      return at_a_spot(step);
    case PlaceKind::Entrance:
      return {cue_->beside.value_or(cue_->journey != nullptr ? cue_->journey->end() : from.point)};
    case PlaceKind::Inside:
      return grounds_->entrance();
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
  if (step.laps) return laps_round(step, from);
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
      return toward(grounds_->to_world(spot_of(place).point));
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
