#include "render/ambient/town/territory.h"

#include <glm/common.hpp>

namespace soi::ambient {
namespace {

enum class Zone : std::uint8_t { AtTheSite, OnTheLink, AtHome };

struct Whereabouts {
  Zone zone = Zone::AtTheSite;
  float along = 0.0F;
};

Whereabouts whereabouts_of(const Pose& pose, const Territory& territory) {
  const Journey* journey = territory.journey;
  if (journey == nullptr) return {};
  constexpr float kAStrideOff = 0.45F;
  const OnLink near = journey->nearest(pose.point);
  const bool in_a_field =
      territory.grounds->layout().field != nullptr && near.along >= journey->length() - kSamePlace;
  if (!pose.on_porch && !in_a_field && near.distance <= near.room + kAStrideOff)
    return {Zone::OnTheLink, near.along};
  const Grounds& home = *journey->home;
  const glm::vec2 start = journey->points.front().point;
  const bool at_home =
      glm::distance(pose.point, start) < glm::distance(pose.point, journey->end()) &&
      glm::distance(pose.point, home.to_world(glm::vec2(0.0F))) <
          std::max(home.radius(), glm::distance(start, home.to_world(glm::vec2(0.0F)))) + 1.0F;
  return at_home ? Whereabouts{Zone::AtHome, 0.0F}
                 : Whereabouts{Zone::AtTheSite, journey->length()};
}

/// Whether someone has already left the link for this roadside door.
bool has_turned_off(const Pose& pose, const Refuge& refuge, const Journey& journey) {
  if (refuge.kind != RefugeKind::Roadside) return refuge.kind == RefugeKind::Elsewhere;
  constexpr float kOnTheWay = 0.6F;
  const glm::vec2 foot = refuge.porch.at(0.0F, refuge.fork);
  return distance_to_way(journey.at(refuge.along), foot, pose.point) < kOnTheWay ||
         distance_to_way(foot, refuge.porch.at(0.0F, -refuge.porch.depth()), pose.point) <
             kOnTheWay;
}

/// Weighs the doors that someone on a journey could make for.
class RefugeSearch {
 public:
  RefugeSearch(const Territory& territory, const Pose& from, const Call& call,
               const Lookout& lookout)
      : territory_(territory),
        journey_(*territory.journey),
        from_(from),
        call_(call),
        lookout_(lookout),
        where_(whereabouts_of(from, territory)),
        is_cut_(lookout.origin + call.time >= lookout.cut) {
    // Some would rather get wet than knock at a stranger's door.
    constexpr float kHurriesHome = 0.25F;
    const bool homebound =
        call.urgency == Urgency::Leisure ||
        (call.urgency == Urgency::Rain && roll(lookout.person, "homebound") < kHurriesHome);
    reluctance_ = !homebound ? 0.0F : call.urgency == Urgency::Rain ? 25.0F : 2.0F * kMaxLinkLength;
  }

  Refuge best(const Refuge& own, const Host& host) {
    const Porch& home = journey_.home->porch();
    consider({RefugeKind::Home, false, 0.0F, 0.0F, home},
             cost_to(0.0F) + (where_.zone == Zone::AtHome ? 0.0F : kDoorstep));
    if (!own.fades) {
      const glm::vec2 door = own.porch.at(0.0F, 0.0F);
      const float beyond = where_.zone == Zone::AtTheSite
                               ? glm::distance(from_.point, door)
                               : cost_to(journey_.length()) + glm::distance(journey_.end(), door);
      consider(own, beyond + 0.9F * reluctance_);
    }
    if (where_.zone != Zone::AtHome) look_along_the_road(host);
    if (least_ == kImpassable) look_beyond_the_site(host);
    return best_;
  }

 private:
  static constexpr float kDoorstep = 1.5F;
  static constexpr float kImpassable = std::numeric_limits<float>::infinity();

  void consider(const Refuge& refuge, float cost) {
    cost += dread_of(refuge.porch);
    if (!(cost < least_)) return;
    least_ = cost;
    best_ = refuge;
  }

  /// What a unit of danger counts for, against a unit of safe road.
  [[nodiscard]] float dread() const { return call_.urgency == Urgency::Alarm ? 1.0F : 1000.0F; }
  [[nodiscard]] float dread_of(const Porch& door) const {
    float cost = 0.0F;
    lookout_.for_each_danger(call_.time, [&](const Alarm& alarm) {
      if (glm::distance(door.at(0.0F, 0.0F), alarm.place) < alarm.radius + kDoorstep)
        cost += dread();
    });
    return cost;
  }

  /// For someone who is cut off at a well, or at a building that has fallen.
  void look_beyond_the_site(const Host& host) {
    const Network& town = *territory_.town;
    for (const std::uint32_t index : town.ways_to(territory_.way->to)) {
      const Way& other = town.ways()[index];
      const TownBuilding& house = town.building(other.from);
      const bool is_whole =
          lookout_.origin + call_.time < other.until || other.cut_from > other.length;
      if (other.period <= 0.0 || !house.stands || !is_whole ||
          other.since > lookout_.origin + call_.time ||
          host.building_sight(house.placed.id, house.origin()) == Sight::Unseen) {
        continue;
      }
      consider({RefugeKind::Elsewhere, false, 0.0F, 0.0F, house.grounds().porch(), other.identity},
               other.length);
    }
  }

  [[nodiscard]] float cost_to(float along) const {
    const Way& way = *territory_.way;
    // Whoever is on the very spot gets off it by the nearer end.
    const float cut =
        std::min(0.5F * (way.cut_from + std::min(way.cut_to, way.length)), way.length);
    if (is_cut_ && way.cut_from <= way.length && (where_.along < cut) != (along < cut))
      return kImpassable;
    if (is_cut_ && along > way.cut_from && along < way.cut_to) return kImpassable;
    float cost = std::abs(along - where_.along);
    if (where_.zone == Zone::AtTheSite) cost += glm::distance(from_.point, journey_.end());
    lookout_.for_each_danger(call_.time, [&](const Alarm& alarm) {
      cost += dread() * journey_.length_within(where_.along, along, alarm.place, alarm.radius);
    });
    return cost;
  }

  void look_along_the_road(const Host& host) {
    constexpr float kFurthest = 30.0F;
    constexpr float kOffTheRoad = 3.5F;
    EntityId chosen = 0;
    territory_.town->for_each_near(from_.point, kFurthest, [&](const TownBuilding& building) {
      const EntityId id = building.placed.id;
      if (!building.stands || building.is_field || building.kit->lost.people ||
          building.kit->layout.door.width <= 0.0F || id == journey_.home->id() ||
          id == territory_.grounds->id()) {
        return;
      }
      const Grounds grounds = building.grounds();
      const glm::vec2 foot = grounds.porch().at(0.0F, grounds.fork());
      if (glm::distance(foot, from_.point) + reluctance_ > least_) return;
      const OnLink near = journey_.nearest(grounds.porch().at(0.0F, grounds.fork() + 0.5F));
      const glm::vec2 turn_off = journey_.at(near.along);
      const float cost = cost_to(near.along) + glm::distance(turn_off, foot) + kDoorstep +
                         reluctance_ + dread_of(grounds.porch());
      if (near.distance > kOffTheRoad || grounds.porch().out_of(turn_off) < grounds.fork() ||
          cost > least_ || (cost == least_ && id > chosen) || cost == kImpassable ||
          host.building_sight(id, building.origin()) == Sight::Unseen ||
          host.path_blocked(id, turn_off, foot, 0.2F) || !grounds.is_door_free(host)) {
        return;
      }
      chosen = id;
      least_ = cost;
      best_ = {RefugeKind::Roadside, false, near.along, grounds.fork(), grounds.porch()};
    });
  }

  const Territory& territory_;
  const Journey& journey_;
  const Pose& from_;
  const Call& call_;
  const Lookout& lookout_;
  Whereabouts where_;
  bool is_cut_;
  float reluctance_ = 0.0F;  ///< To go in anywhere but at home, as a distance.
  float least_ = kImpassable;
  Refuge best_{};
};

/// On to the end of one's own link, and back along the other.
Waypoints route_elsewhere(const Territory& own, const Pose& from, const Refuge& refuge) {
  Waypoints points;
  points.push_back({from.point});
  for (const std::uint32_t index : own.town->ways_to(own.way->to)) {
    const Way& way = own.town->ways()[index];
    if (way.identity != refuge.link || way.period <= 0.0) continue;
    const Grounds house = own.town->building(way.from).grounds();
    const Journey journey{&house, own.town->points_of(way), own.journey->keep, own.journey->aside};
    Territory other = own;
    other.way = &way;
    other.journey = &journey;
    const Whereabouts where = whereabouts_of(from, own);
    if (where.zone != Zone::OnTheLink || whereabouts_of(from, other).zone != Zone::AtTheSite) {
      return other.route(from, {RefugeKind::Home}, false);
    }
    own.journey->follow(where.along, own.journey->length(), false, points);
    journey.lead_home(journey.length(), false, points);
  }
  return points;
}

}  // namespace

Refuge Territory::choose(const Pose& from, const Call& call, const Refuge* making_for,
                         const Lookout& lookout, const Host& host) const {
  const bool has_wings =
      program->wings && (*style->repertoire)[*program->wings].clip == *program->wings;
  if (from.altitude > 0.0F || program->den.kind == PlaceKind::Sky) {
    return {has_wings ? RefugeKind::Sky : RefugeKind::Nowhere};
  }
  if (program->den) return {RefugeKind::Den};
  const Refuge own =
      !door_stands ? Refuge{}
      : grounds->has_hut()
          ? Refuge{RefugeKind::Hut, false, 0.0F, 0.0F, grounds->hut(host)}
          : Refuge{RefugeKind::Own, !grounds->has_door(), 0.0F, 0.0F, grounds->porch()};
  if (journey == nullptr) return own;
  if (making_for != nullptr && has_turned_off(from, *making_for, *journey)) return *making_for;
  return RefugeSearch(*this, from, call, lookout).best(own, host);
}

Waypoints Territory::route(const Pose& from, const Refuge& refuge, bool reversed) const {
  if (refuge.kind == RefugeKind::Elsewhere) return route_elsewhere(*this, from, refuge);
  Waypoints points;
  points.push_back({from.point});
  Stand here{from.point, from.on_porch};
  const Whereabouts where = whereabouts_of(from, *this);
  const auto go_in = [&](float fork) {
    if (!here.on_porch) points.push_back({refuge.porch.at(0.0F, fork)});
    points.push_back({refuge.porch.at(0.0F, -refuge.porch.depth()), true});
  };
  const auto reach_the_link = [&] {
    if (where.zone == Zone::AtHome)
      journey->home->route(here, {journey->at(0.0F)}, journey->home->fork(), points);
    const float along = where.zone == Zone::AtTheSite
                            ? journey->lead_out(*grounds, here, reversed, points)
                            : where.along;
    here.on_porch = false;
    return along;
  };
  switch (refuge.kind) {
    case RefugeKind::Den:
      grounds->route(here,
                     grounds->spot(*grounds->layout().find(program->den.spot, *program, seat)),
                     grounds->fork(), points);
      break;
    case RefugeKind::Own:
    case RefugeKind::Hut:
      if (where.zone != Zone::AtTheSite) {
        journey->follow(reach_the_link(), journey->length(), reversed, points);
        if (grounds->layout().field != nullptr) points.push_back({grounds->porch().at(0.0F, 0.0F)});
        here = {points.back().point};
      } else if (grounds->layout().field != nullptr && !here.on_porch) {
        leave_the_rows(*grounds, here.point, refuge.porch.at(0.0F, 0.0F), points);
        here = {points.back().point};
      }
      if (refuge.kind == RefugeKind::Hut) {
        go_in(refuge.porch.depth());
      } else {
        grounds->route(here, grounds->entrance(), grounds->fork(), points);
      }
      break;
    case RefugeKind::Home:
      if (where.zone == Zone::AtHome) {
        journey->home->route(here, journey->home->entrance(), journey->home->fork(), points);
      } else {
        journey->lead_home(reach_the_link(), reversed, points);
      }
      break;
    case RefugeKind::Roadside:
      if (!has_turned_off(from, refuge, *journey))
        journey->follow(reach_the_link(), refuge.along, reversed, points);
      go_in(refuge.fork);
      break;
    default:
      break;
  }
  return points;
}

const Porch& nearer_porch(const Beat& beat, const Porch& one, const Porch& other) {
  const auto distance_to = [point = point_along(beat, 0.5F)](const Porch& porch) {
    return distance_to_way(porch.at(0.0F, -porch.depth()), porch.at(0.0F, porch.reach()), point);
  };
  return distance_to(one) <= distance_to(other) ? one : other;
}

}  // namespace soi::ambient
