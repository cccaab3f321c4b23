#include "render/ambient/town/errand_inspection.h"

#include <map>

#include "render/ambient/site/inspection_detail.h"
#include "render/ambient/site/people_inspection.h"

namespace soi::ambient {
namespace {

struct TownQuery {
  const Network* town = nullptr;
  const FrameContext* frame = nullptr;
  const Host* host = nullptr;

  [[nodiscard]] TripScene scene_of(const Way& way) const { return {*town, way, *frame, *host}; }
};

/// Calls `visit(bid, verdict, trip)` for each chance that the link wins, from now up to `until`.
template <class Visit>
void for_each_trip(const TripScene& scene, double until, Visit visit) {
  const Way& way = *scene.way;
  const float steepness = link_steepness(*scene.town, way, *scene.host);
  for (double time = scene.frame->time; time <= until;) {
    const Chance chance = chance_at(way, time);
    time = chance.closes;
    const std::optional<Bid> bid = bid_of(*scene.town, way, chance, scene.frame->day);
    if (!bid || !wins(*scene.town, way, *bid, scene.frame->day)) continue;
    Trip trip;
    const Reason staged = trip.stage(scene, chance, *bid, steepness);
    visit(*bid, staged == Reason::Shown ? trip.may_set_out(scene) : staged, trip);
  }
}

void add_errands(const TownQuery& town, std::uint32_t building, const Content& content,
                 double until, Inspection& inspection) {
  const double now = town.frame->time;
  for (const std::uint32_t index : town.town->ways_from(building)) {
    const Way& way = town.town->ways()[index];
    if (way.period <= 0.0 || way.until <= now) continue;
    const TripScene scene = town.scene_of(way);
    const TownBuilding& to = town.town->building(scene.way->to);
    const std::string name = "To " + std::string(to.kit->site) + ' ' + std::to_string(to.placed.id);
    Inspection::Guide& guide = inspection.guides.emplace_back(Inspection::Guide{name});
    for (const LinkPoint& corner : town.town->points_of(*scene.way)) {
      guide.points.push_back(
          raised(corner.point, ground_at(*town.host, corner.point, scene.way->middle.y)));
    }
    Inspection::Track& track = inspection.tracks.emplace_back(Inspection::Track{name});
    for_each_trip(scene, until, [&](const Bid& bid, Reason verdict, const Trip& trip) {
      if (verdict != Reason::Shown || trip.begin() + trip.seconds() <= now || trip.begin() > until)
        return;
      track.intervals.push_back(
          {trip.begin(), trip.begin() + trip.seconds(), content.name_of(*bid.program)});
    });
  }
}

/// For each visit, whether someone is on it now, or else why the last who tried stayed at home.
void add_visits(const TownQuery& town, std::uint32_t building, const Content& content,
                Inspection& inspection) {
  const double now = town.frame->time;
  const TownBuilding& site = town.town->building(building);
  std::map<RoutineId, Reason> reasons;
  bool has_links = false;
  for (const std::uint32_t index : town.town->ways_to(building)) {
    const Way& way = town.town->ways()[index];
    if (way.period <= 0.0) continue;
    has_links = true;
    for_each_trip(town.scene_of(way), now, [&](const Bid& bid, Reason verdict, const Trip& trip) {
      const bool is_out =
          verdict == Reason::Shown && trip.begin() <= now && now < trip.begin() + trip.seconds();
      if (is_out) reasons[bid.program->id] = Reason::Shown;
      if (verdict != Reason::Shown) reasons.try_emplace(bid.program->id, verdict);
    });
  }
  if (!has_links) return inspection.findings.push_back({"Visitors", Reason::NoLinks});
  for (const VisitKit& visit : site.kit->visits) {
    const Program& program = site.nation->program(visit.routine);
    const Reason otherwise = !site.nation->plays(visit.routine)        ? Reason::MissingClip
                             : program.may_start(now, town.frame->day) ? Reason::NotDue
                                                                       : Reason::OutOfHours;
    const Reason reason = reasons.try_emplace(visit.routine, otherwise).first->second;
    inspection.findings.push_back({title_of(content.name_of(program)), reason,
                                   reason == Reason::OutOfHours
                                       ? detail_of(reason, {.hours = program.hours}, *town.frame)
                                       : ""});
  }
}

}  // namespace

void inspect_errands(const Walkers& walkers, const Content& content, const FrameContext& frame,
                     const Host& host, EntityId id, bool is_field, double until,
                     Inspection& inspection) {
  const Network& town = walkers.town();
  if (content.visit_pools.empty()) return;
  const std::optional<std::uint32_t> building = town.find(id, is_field);
  if (!building) return inspection.findings.push_back({"Visitors", Reason::NoLinks});
  if (!town.building(*building).stands) return;
  const TownQuery query{&town, &frame, &host};
  inspection.traits.push_back(
      {"Links", std::to_string(town.ways_from(*building).size()) + " from here, " +
                    std::to_string(town.ways_to(*building).size()) + " to here"});
  add_errands(query, *building, content, until, inspection);
  if (!town.building(*building).kit->visits.empty())
    add_visits(query, *building, content, inspection);
}

}  // namespace soi::ambient
