#include "render/ambient/town/flight.h"

#include "render/ambient/routine/performance.h"

namespace soi::ambient {
namespace {

constexpr float kStartled = 0.15F;

float speed_of_flight(Urgency urgency, float length, const Situation& situation) {
  if (urgency == Urgency::Leisure) return situation.pace;
  const MotionStyle& style = *situation.territory->style;
  const Move& run = (*style.repertoire)[situation.territory->program->run];
  const float natural = run.stride * style.scale / run.seconds *
                        roll(situation.lookout->person, "fleetness", 0.9F, 1.1F);
  // What is left of ten seconds, after noticing, rising and turning.
  constexpr float kSecondsToRun = 6.0F;
  return urgency == Urgency::Rain ? std::max(0.8F * natural, situation.pace)
                                  : std::max(natural, length / kSecondsToRun);
}

/// An alarm is urgent only for those who are in it or close to it. The rest turn back.
Urgency urgency_for(const Call& call, const Pose& pose, const Situation& situation) {
  if (call.urgency != Urgency::Alarm || situation.territory->journey == nullptr)
    return call.urgency;
  constexpr float kClose = 2.5F;
  bool close = false;
  situation.lookout->for_each_danger(call.time, [&](const Alarm& alarm) {
    close = close || glm::distance(pose.point, alarm.place) < alarm.radius + kClose;
  });
  return close ? Urgency::Alarm : Urgency::Leisure;
}

bool is_dangerous(const Waypoints& way, const Call& call, const Situation& situation) {
  bool dangerous = false;
  situation.lookout->for_each_danger(call.time, [&](const Alarm& alarm) {
    for (std::size_t i = 1; i < way.size(); ++i) {
      dangerous =
          dangerous || distance_to_way(way[i - 1].point, way[i].point, alarm.place) < alarm.radius;
    }
  });
  return dangerous;
}

}  // namespace

float Flight::veil(double time) const {
  return refuge.fades ? saturate(static_cast<float>(end - time) / kEntranceFadeSeconds) : 1.0F;
}

glm::vec2 point_in_the_sky(glm::vec2 from, const Territory& territory) {
  constexpr float kFlown = 7.0F;
  const float away = yaw_of(from - territory.grounds->to_world(glm::vec2(0.0F)));
  const Seed bird =
      Seed::of(territory.grounds->id()).child("bird", static_cast<std::int64_t>(territory.seat));
  return from + heading(away + roll(bird, "bearing", -1.0F, 1.0F)) * kFlown;
}

float top_speed_on(const Waypoints& way, const Territory& territory, const Refuge& refuge,
                   const Host& host) {
  const Soil& soil = territory.grounds->soil();
  float ground = 0.0F;
  bool on_a_porch = false;
  for (std::size_t i = 1; i < way.size(); ++i) {
    ground = std::max(
        ground, steepness_along(host, way[i - 1].point, way[i].point, 0.2F, soil.fallback_ground));
    on_a_porch = on_a_porch || way[i].on_porch;
  }
  const Porch& porch = territory.grounds->porch();
  float stairs = 0.0F;
  if (on_a_porch && territory.grounds->has_door())
    stairs = porch.steepness(host, porch.off_centre(way[0].point));
  if (on_a_porch && !refuge.fades) stairs = std::max(stairs, refuge.porch.steepness(host));
  return speed_on_slope(kBriskestWalk, std::min(ground + stairs, kSteepestGround));
}

double play_flight(const Flight& flight, const Territory& territory, BeatSink& sink) {
  if (flight.pose.hidden) return flight.begin;
  MotionStyle style = *territory.style;
  style.top_speed = flight.top_speed;
  Mover mover(style, flight.pose, flight.begin, sink);
  if (flight.refuge.kind == RefugeKind::Sky) {
    mover.fly(point_in_the_sky(flight.pose.point, territory), flight.pose.altitude + kSkyAltitude,
              *territory.program->wings, kFlyingSpeed);
    return mover.now();
  }
  const bool hurries = flight.urgency != Urgency::Leisure;
  const Waypoints way = territory.route(flight.pose, flight.refuge, false);
  mover.walk(Path(way.items()),
             {.speed = flight.speed,
              .gait = hurries ? std::optional(territory.program->run) : std::nullopt,
              .fade_seconds = hurries ? kStartled : 0.0F,
              .runs_on = !flight.refuge.fades,
              .runs = hurries});
  if (flight.refuge.fades) mover.rest(kEntranceFadeSeconds);
  return mover.now();
}

std::optional<Flight> plan_flight(const Call& call, const Beat& beat, double time,
                                  const Flight* earlier, const Situation& situation) {
  const Territory& territory = *situation.territory;
  Flight flight{.begin = time, .pose = pose_at(beat, time)};
  flight.urgency = urgency_for(call, flight.pose, situation);
  if (earlier != nullptr) {
    if (earlier->refuge.fades ||
        (territory.journey == nullptr && earlier->urgency >= flight.urgency))
      return std::nullopt;
    flight.urgency = std::max(flight.urgency, earlier->urgency);
  }
  const auto choose = [&] {
    flight.refuge = territory.choose(flight.pose, {call.time, flight.urgency},
                                     earlier != nullptr ? &earlier->refuge : nullptr,
                                     *situation.lookout, *situation.host);
    return territory.route(flight.pose, flight.refuge, false);
  };
  Waypoints way = choose();
  if (flight.urgency != Urgency::Alarm && territory.journey != nullptr &&
      is_dangerous(way, call, situation)) {
    flight.urgency = Urgency::Alarm;
    way = choose();
  }
  if (earlier != nullptr && earlier->urgency == flight.urgency &&
      earlier->refuge.kind == flight.refuge.kind && earlier->refuge.along == flight.refuge.along) {
    return std::nullopt;
  }
  flight.top_speed = top_speed_on(way, territory, flight.refuge, *situation.host);
  flight.speed = speed_of_flight(flight.urgency, Path(way.items()).length(), situation);
  Unheard unheard;
  flight.end = play_flight(flight, territory, unheard);
  return flight;
}

}  // namespace soi::ambient
