#include "render/ambient/site/people.h"

#include <bit>
#include <glm/mat3x3.hpp>
#include <utility>

namespace soi::ambient {
namespace {

/// The next of a list that is being rolled again, which keeps the fade of the one that was there.
template <class Item>
Item& next_of(std::vector<Item>& items, std::size_t count) {
  return count < items.size() ? items[count] : items.emplace_back();
}

}  // namespace

void People::place(EntityId id, const glm::mat4x3& placed, const SiteKit& site,
                   const NationKit& nation, const Network& network) {
  kit = &site;
  town = &network;
  transform = placed;
  extent = site.local_roam * largest_scale(placed);
  roam = extent + site.roam_margin;
  constexpr float kDoorstep = 2.5F;
  if (site.layout.field == nullptr) extent += kDoorstep;
  signature = id;
  for (const float number : {placed[3].x, placed[3].z, placed[0].x, placed[0].z}) {
    signature = ambient_hash(signature) + std::bit_cast<std::uint32_t>(number);
  }
  grounds = Grounds(id, transform, site.layout, nation);
  is_cast = shifted = false;
  // A gag at a door is laid out again. One that borrowed workers has lost them.
  gag_party = nullptr;
  if (site.layout.field != nullptr) gag = nullptr;
  rotas.reserve(site.most_rotas());
  stayers.reserve(site.most_jobs());
}

void People::move(const glm::mat4x3& placed, const SiteKit& site, const NationKit& nation) {
  const bool only_shifts = (is_cast || shifted) && kit == &site && &grounds.nation() == &nation &&
                           glm::mat3(placed) == glm::mat3(transform);
  place(grounds.id(), placed, site, nation, *town);
  shifted = only_shifts;
}

void People::forget() {
  for (Rota& rota : rotas) {
    rota.party.presence = {};
    rota.party.staged = false;
  }
  for (Stayer& stayer : stayers) {
    stayer.presence = {};
    stayer.detour = nullptr;
    stayer.forget_absence();
    stayer.figure.forget_beat();
    stayer.figure.forget_ground();
  }
  whole_roster = anyone_drawn = false;
  gag = nullptr;
  gag_party = nullptr;
}

void People::cast(double ripening, const Host& host) {
  cast_rotas(host);
  cast_stayers(host);
  set_ripening(ripening, host);
  is_cast = true;
}

void People::cast_rotas(const Host& host) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < kit->most_rotas(); ++i) {
    Rota& rota = next_of(rotas, count);
    rota.plan = {};
    rota.party.staged = false;
    rota.index = i < kit->rotas.size() ? static_cast<std::uint8_t>(i) : Rota::kOutings;
    const RestCycle earlier = rota.cycle;
    if (rota.index != Rota::kOutings)
      rota.cycle.roll(kit->rotas[i].routines, grounds, host, rota.party.run);
    if (shifted && rota.cycle.is_like(earlier)) rota.cycle = earlier;
    if (rota.index == Rota::kOutings || !rota.cycle.is_empty()) ++count;
  }
  rotas.resize(count);
}

void People::cast_stayers(const Host& host) {
  const NationKit& nation = grounds.nation();
  const Seed building = Seed::of(grounds.id());
  std::size_t count = 0;
  const auto hire = [&](std::span<const RoutineId> routines, const Worker& worker, Role role,
                        std::size_t place) {
    const auto loop_for = [&](Crop crop) {
      return nation.pick(routines, building, roll(worker.seed, "job"),
                         [crop](const Program& program) {
                           return program.crop == Crop::Any || program.crop == Crop::Stubble ||
                                  program.crop == crop;
                         });
    };
    const Program* growing = loop_for(Crop::Growing);
    const Program* ripe = loop_for(Crop::Ripe);
    // One worker cannot change bodies with the crop.
    if (growing != nullptr && ripe != nullptr && ripe->cast[0].body != growing->cast[0].body)
      ripe = nullptr;
    if (growing == nullptr && ripe == nullptr) return;
    Stayer& stayer = next_of(stayers, count++);
    if (shifted) stayer.job.keep_time();
    stayer.job.roll(growing, ripe, worker, grounds, host);
    const Loop& loop = stayer.job.loop_at(0.0);
    stayer.figure.cast(grounds.person(worker.seed, loop.style(), role, worker.slot));
    stayer.height = loop.style().repertoire->height();
    stayer.pool = loop.program().pool;
    stayer.place = static_cast<std::uint8_t>(place);
    stayer.on_stubble = loop.program().crop == Crop::Stubble;
    stayer.forget_absence();
    stayer.room = {};
    stayer.posted = role == Role::Worker;
    stayer.detour = nullptr;
  };
  if (kit->layout.field != nullptr) {
    const Roster roster = farm_activity_roster(grounds.id(), nation.knobs.farm);
    for (std::size_t place = 0; place < roster.count; ++place) {
      const std::uint8_t post = roster.slots[place];
      hire(kit->posts[post], roll_worker(grounds.id(), post, nation.knobs.farm), Role::Worker,
           count);
    }
  }
  for (std::size_t i = 0; i < kit->loops.size(); ++i) {
    // After the two slots of each rota.
    const auto slot = static_cast<std::uint8_t>(2 * kit->rotas.size() + i);
    const LoopSeat& loop = kit->loops[i];
    const Seed seed = building.child(nation.program(loop.routine).salt, loop.seat);
    hire({&loop.routine, 1}, {.seed = seed, .slot = slot, .seat = loop.seat}, Role::Local, 0);
  }
  stayers.resize(count);
}

void People::set_ripening(double since, const Host& host) {
  ripe_since = since;
  gag_memo = {};
  for (Stayer& stayer : stayers) {
    stayer.job.set_ripening(since, grounds, host);
    stayer.due = stayer.job.is_due();
    if (stayer.presence.fade.opacity <= 0.0F) stayer.forget_absence();
    stayer.figure.forget_beat();
  }
}

bool People::must_give_way(const Rota& rota, const RunPlan& plan, const DayClock& day) const {
  const RotaKit& own = kit->rotas[rota.index];
  if (own.uses_the_doorstep &&
      !first_free_door(household(), {plan.begin, plan.begin, static_cast<double>(plan.seconds)})) {
    return true;
  }
  return std::any_of(rotas.begin(), rotas.end(), [&](const Rota& other) {
    if (std::count(own.rivals.begin(), own.rivals.end(), other.index) == 0) return false;
    const RunPlan rival = other.cycle.plan_at(plan.begin);
    return rival.is_out(plan.begin) && rival.program->may_start(rival.begin, day);
  });
}

Lookout People::lookout_of(const Party& party, std::size_t part, const Frame& frame) const {
  const Seed run = party.run.seed().child("run", floor_to_int(party.begin));
  Lookout lookout = Lookout::of(frame, party.run.program(), run, grounds, extent);
  lookout.origin = party.begin;
  lookout.lag = part > 0 ? kCompanionsLag : 0.0F;
  return lookout;
}

Reason People::stage_as_planned(const RunPlan& plan, std::uint8_t slot, const Frame& frame,
                                const Host& host, Party& party) const {
  party.begin = plan.begin;
  party.presence.until_asked = 0.0F;
  party.room = {};
  party.evasions = {};
  party.verdict = party.run.stage(plan, slot, grounds, host);
  if (party.verdict == Reason::Shown && lookout_of(party, 0, frame).forbids_start(0.0))
    party.verdict = Reason::Sheltering;
  return party.verdict;
}

Reason People::stage(const Rota& rota, RunPlan plan, const Frame& frame, const Host& host,
                     Party& party) const {
  party.staged = true;
  const bool outing = rota.index == Rota::kOutings;
  if (outing) plan = keep_hours(household(), plan, frame.day);
  // A rota plays each of its few runs in every lap.
  const Seed this_time = plan.seed.child("at", floor_to_int(plan.begin));
  if (plan.program == nullptr || !plan.program->takes_place(this_time, plan.begin, frame.day)) {
    return party.verdict = Reason::OutOfHours;
  }
  if (outing) return stage_as_planned(plan, 0, frame, host, party);
  if (must_give_way(rota, plan, frame.day)) return party.verdict = Reason::Indoors;
  stage_as_planned(plan, static_cast<std::uint8_t>(2 * rota.index), frame, host, party);
  // The ground has changed since the cycle was timed.
  const bool overruns = party.run.seconds() > static_cast<double>(plan.seconds) + kSameMoment;
  if (party.verdict == Reason::Shown && overruns) party.verdict = Reason::NoTime;
  return party.verdict;
}

void People::find(const Stayer& stayer, double time, Moment& moment) const {
  if (!stayer.absence.is_at_work(time)) return stayer.absence.find(time, post_of(stayer), moment);
  const Track* detour = stayer.detour;
  if (detour != nullptr && detour->holds(time)) {
    detour->find(time, moment);
    moment.routine = detour->routine;
    return;
  }
  stayer.job.find(time, grounds, moment);
  if (detour != nullptr && time < detour->begin())
    moment.beat.end = std::min(moment.beat.end, detour->begin());
}

const Stayer* People::at_post(std::size_t post) const {
  const auto found = std::find_if(stayers.begin(), stayers.end(), [&](const Stayer& stayer) {
    return stayer.has_post() && stayer.figure.actor().slot == post;
  });
  return found == stayers.end() ? nullptr : &*found;
}

Stayer* People::at_post(std::size_t post) {
  const Stayer* found = std::as_const(*this).at_post(post);
  return found == nullptr ? nullptr : &stayers[static_cast<std::size_t>(found - stayers.data())];
}

bool People::shows_a_stayer() const {
  return std::any_of(stayers.begin(), stayers.end(),
                     [](const Stayer& stayer) { return stayer.presence.fade.opacity > 0.0F; });
}

}  // namespace soi::ambient
