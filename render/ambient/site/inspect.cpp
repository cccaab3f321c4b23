// Director::inspect. Its findings are read off what the frame itself decided.

#include "render/ambient/fixtures/stook.h"
#include "render/ambient/site/director.h"
#include "render/ambient/site/fixture_inspection.h"
#include "render/ambient/site/inspection_detail.h"
#include "render/ambient/site/party.h"
#include "render/ambient/site/people_inspection.h"
#include "render/ambient/site/stayer.h"
#include "render/ambient/town/errand_inspection.h"

namespace soi::ambient::detail {
namespace {

/// Gives a copy of a building's people those whom the frame had no need of. If it was attended to,
/// each is judged as the frame would have.
void complete_people(People& people, bool attended, std::span<const PeoplePool> pools,
                     const FrameContext& frame) {
  const Host& host = *frame.host;
  people.hire_everyone(host);
  people.roll_cycles(host);
  for (Stayer& stayer : people.stayers) {
    if (attended && stayer.judged_in != frame.number)
      judge_stayer(stayer, people, excuse_of(stayer, people, true), pools, frame, nullptr);
  }
  for (Rota& rota : people.rotas) {
    if (rota.party || !rota.has_runs()) continue;
    Party& party = rota.party.emplace(nullptr);
    if (!attended) continue;
    if (!rota.plan.covers(frame.time)) rota.plan = people.plan_at(rota, frame.time);
    if (!rota.plan.is_out(frame.time)) continue;
    if (rota.refusal == Reason::Shown)
      rota.refusal = people.stage(rota, rota.plan, frame, host, party);
    party.presence.hide(people.is_bare() ? Reason::NoCrop : rota.refusal);
    if (party.presence.reason == Reason::Shown)
      judge_party(party, people, pools[party.run.program().pool], frame, host);
  }
}

/// The first reason that holds, of a thing that the building may lack or have put away.
Reason reason_of(Reason gate, bool exists, bool due, bool admitted = true) {
  if (gate != Reason::Shown) return gate;
  if (!exists) return Reason::Absent;
  if (!due) return Reason::NotDue;
  return admitted ? Reason::Shown : Reason::OverBudget;
}

bool is_fully_admitted(const Fade& fade) {
  return fade.held && fade.opacity > 0.0F;
}

/// What keeps all of a building's people away, after the `gate` of the building itself.
template <class Watched>
Reason people_gate(const Watched& watched, Reason gate, const FrameContext& frame) {
  const PeopleRange& range = watched.cache.range;
  gate = gate == Reason::Shown || gate == Reason::OutOfView
             ? most_basic(gate, closure(watched, frame))
             : gate;
  if (gate != Reason::Shown || watched.memory.attendance.attended || range.most_people == 0)
    return gate;
  return watched.distance - range.roam > range.farthest ? Reason::TooFar : Reason::TooSmall;
}

}  // namespace

template <class List, class Building>
std::optional<typename List::Entry> Director::subject(const List& list, const Building& building,
                                                      std::span<const StyleBounds> bounds,
                                                      float limit, const Host& host,
                                                      Reason& gate) const {
  FrameContext all_round = *frame_;
  all_round.inward_normals = {};
  all_round.eye_depths = {};
  if (screen(building, bounds, all_round, Host{}).reason == Reason::BadData) return std::nullopt;

  typename List::Entry entry{.distance = glm::distance(building.transform[3], frame_->camera.eye)};
  const auto* watched = list.find(building.id);
  const bool alive =
      bounds[static_cast<std::size_t>(building.style)].is_alive_in(building.condition);
  if (watched != nullptr && !watched->stale && same_placement(building, watched->building) &&
      alive) {
    entry = *watched;
    entry.building = building;
  } else {
    entry.building = building;
    renew(entry);
    const Reason anywhere = screen(building, bounds, all_round, host).reason;
    const bool in_view = screen(building, bounds, *frame_, host).reason == Reason::Shown;
    const float farthest =
        std::is_same_v<Building, Home> ? content_->town.home.max_distance : limit;
    // One that is in view and in range, and yet unknown, was not among the frame's input.
    gate = !alive                              ? Reason::Ineligible
           : anywhere != Reason::Shown         ? anywhere
           : entry.distance > farthest         ? Reason::TooFar
           : in_view && entry.distance > limit ? Reason::TooSmall
                                               : Reason::OutOfView;
  }
  const PeopleRange& range = entry.cache.range;
  Attendance& attendance = entry.memory.attendance;
  if (!attendance.people) {
    attendance.people.emplace(nullptr, building.id, building.transform, *range.kit, *range.nation,
                              walkers_.town());
    attendance.people->ripe_since = ripening_of(entry, *frame_);
  }
  FrameContext asking = *frame_;
  asking.host = &host;
  attendance.people->growth = growth_of(building);
  attendance.people->in_limit = attendance.in_limit;
  complete_people(*attendance.people, attendance.attended, people_.pools(), asking);
  return entry;
}

Inspection Director::inspect(const Home& home, const Host& host, double seconds) const {
  const FrameContext& frame = *frame_;
  const FixturePlanner::Limits limits = fixtures_.limits();
  Reason gate = Reason::Shown;
  std::optional<WatchedHouse> watched =
      subject(houses_, home, content_->house_bounds, limits.house, host, gate);
  if (!watched) return {.findings = {{"House", Reason::BadData}}};
  const HouseFixtures& house = watched->cache.fixtures;
  const FixtureMemory& memory = watched->memory.live;
  const float max_distance = content_->town.home.max_distance;

  const bool remembered = gate == Reason::Shown && watched->sight != Sight::Visible;
  const Reason live = remembered ? Reason::Fogged : gate;
  const auto within = [&](Reason before, float limit, const Fade& fade) {
    if (before != Reason::Shown) return before;
    if (!frame.within(watched->distance, max_distance, fade.held)) return Reason::TooFar;
    return frame.within(watched->distance, limit, fade.held) ? Reason::Shown : Reason::TooSmall;
  };
  const Reason lamp = reason_of(within(live, limits.house, memory.lamp), house.lamp.duty > 0.0F,
                                memory.flame > 0.0F);
  Reason smoke = within(live, limits.house, memory.plume);
  if (smoke == Reason::Shown && !fixtures_.sees_plume(house, memory)) smoke = Reason::OutOfView;
  if (smoke == Reason::Shown && watched->distance >= max_distance) smoke = Reason::TooFar;
  const Reason light =
      lamp == Reason::Shown && !fixtures_.sees_light(house, memory) ? Reason::OutOfView : lamp;
  const Reason dressed = within(gate, limits.dressing, watched->memory.dressing);
  const float night = remembered ? home.night_when_seen : frame.bedtime;

  Inspection inspection;
  inspection.findings = {
      {"Smoke", reason_of(smoke, house.plume_size > 0.0F, memory.fire > 0.0F,
                          is_fully_admitted(memory.plume))},
      {"Lamp", lamp},
      {"Lamp's light", reason_of(light, true, true, is_fully_admitted(memory.light))},
      {"Shutters", reason_of(dressed, house.window_count > 0, true)},
      {"Cloth", reason_of(dressed, house.has_cloth, true)},
      {"Washing",
       reason_of(dressed, house.washing.count > 0, house.washing.gathering[0].done(night) < 1.0F)}};
  const HomeKnobs& knobs = content_->town.home;
  for (std::size_t i = 0; i < inspection.findings.size(); ++i) {
    constexpr std::size_t kFirstOfDressing = 3;
    Inspection::Finding& finding = inspection.findings[i];
    const float least_pixels =
        std::max(knobs.min_pixels, i >= kFirstOfDressing ? knobs.dressing_pixels : 0.0F);
    finding.detail = detail_of(finding.reason,
                               {watched->distance, max_distance, knobs.storey_height, least_pixels,
                                i == 0 ? frame.budget.plumes : frame.budget.lights},
                               frame);
  }
  const double until = frame.time + seconds;
  describe_fixtures(*watched, content_->style_of(home), frame, until, inspection);
  People& people = *watched->memory.attendance.people;
  inspect_people({&people, people_gate(*watched, gate, frame), until, content_.get(), &people_,
                  &frame, &host, watched->distance},
                 inspection);
  inspect_errands(walkers_, *content_, frame, host, home.id, false, until, inspection);
  // Someone who is indoors anyway would hide the lasting cause.
  if (!people.grounds.is_door_free(host))
    inspection.findings.push_back({"Door", Reason::DoorBlocked});
  return inspection;
}

Inspection Director::inspect(const Field& field, const Host& host, double seconds) const {
  const FrameContext& frame = *frame_;
  Reason gate = Reason::Shown;
  std::optional<WatchedField> watched =
      subject(fields_, field, content_->field_bounds, content_->field_scan_distance, host, gate);
  if (!watched) return {.findings = {{"Field", Reason::BadData}}};

  Inspection inspection;
  People& people = *watched->memory.attendance.people;
  describe_fixtures(*watched, host, inspection);
  inspect_people({&people, people_gate(*watched, gate, frame), frame.time + seconds, content_.get(),
                  &people_, &frame, &host, watched->distance},
                 inspection);
  inspect_errands(walkers_, *content_, frame, host, field.id, true, frame.time + seconds,
                  inspection);
  Field ripe = field;
  ripe.growth = 1.0F;
  inspection.traits.push_back(
      {"Stook", in_whole(stook_sheaves(ripe, people.grounds.nation().knobs.farm), " sheaves")});
  const Reason stook = people.kit->lost.stook       ? Reason::Absent
                       : field.growth <= 0.0F       ? Reason::NoCrop
                       : field.growth < 1.0F        ? Reason::NotDue
                       : watched->memory.stook.held ? Reason::Shown
                                                    : Reason::TooFar;
  inspection.findings.insert(inspection.findings.begin() + kPostCount,
                             {"Stook", gate != Reason::Shown ? gate : stook});
  return inspection;
}

}  // namespace soi::ambient::detail
