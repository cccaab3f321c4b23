#include "render/ambient/site/people.h"

#include <glm/mat3x3.hpp>
#include <utility>

namespace soi::ambient {
namespace {

auto* hired_for_post(auto& stayers, std::size_t post) {
  const auto found = std::find_if(stayers.begin(), stayers.end(), [post](const Stayer& stayer) {
    return stayer.hired_for == post;
  });
  return found == stayers.end() ? nullptr : &*found;
}

}  // namespace

Worker worker_of_loop(std::size_t loop, const SiteKit& kit, const NationKit& nation, EntityId id) {
  const LoopSeat& seat = kit.loops[loop];
  // Its slot comes after the two of each rota.
  return {.seed = Seed::of(id).child(nation.program(seat.routine).salt, seat.seat),
          .slot = static_cast<std::uint8_t>(2 * kit.rotas.size() + loop),
          .seat = seat.seat};
}

People::People(EntityId id, const glm::mat4x3& placed, const SiteKit& site, const NationKit& nation,
               const Network& network)
    : stayers(nation.store), kit(&site), town(&network) {
  place(id, placed, nation);
  make_exactly(rotas, site.most_rotas(), nation.store);
  for (std::size_t i = 0; i < site.rotas.size(); ++i) rotas[i].index = static_cast<std::uint8_t>(i);
}

void People::place(EntityId id, const glm::mat4x3& placed, const NationKit& nation) {
  constexpr float kDoorstep = 2.5F;
  transform = placed;
  extent = kit->local_roam * largest_scale(placed);
  if (kit->layout.field == nullptr) extent += kDoorstep;
  grounds = Grounds(id, transform, kit->layout, nation);
}

void People::move(const glm::mat4x3& placed, const NationKit& nation, const Host& host) {
  shifted = &grounds.nation() == &nation && glm::mat3(placed) == glm::mat3(transform);
  place(grounds.id(), placed, nation);
  // A gag at a door is laid out again. One that borrowed workers has lost them.
  gag_party = nullptr;
  gag_memo.reset();
  if (kit->layout.field != nullptr) gag = nullptr;

  for (Rota& rota : rotas) rota.plan = {};
  if (std::exchange(has_cycles, false)) roll_cycles(host);
  stayers.remove_if([&](const Stayer& stayer) { return !hire(stayer.hired_for, host); });
}

void People::roll_cycles(const Host& host) {
  if (std::exchange(has_cycles, true)) return;
  Run scratch;
  for (std::size_t i = 0; i < kit->rotas.size(); ++i) {
    Rota& rota = rotas[i];
    RestCycle cycle;
    cycle.roll(kit->rotas[i].routines, grounds, host, scratch);
    if (cycle.is_empty()) {
      rota = {.index = rota.index};
    } else if (!shifted || !rota.cycle || !cycle.is_like(*rota.cycle)) {
      rota.cycle.ensure(grounds.store()) = cycle;
    }
  }
}

bool People::hire(std::size_t hired_for, const Host& host) {
  const NationKit& nation = grounds.nation();
  const bool posted = hired_for < kPostCount;
  const std::size_t loop = hired_for - kPostCount;
  const Worker worker =
      posted ? roll_worker(grounds.id(), static_cast<std::uint8_t>(hired_for), nation.knobs.farm)
             : worker_of_loop(loop, *kit, nation, grounds.id());
  const std::span<const RoutineId> routines =
      posted ? std::span(kit->posts[hired_for]) : std::span(&kit->loops[loop].routine, 1);
  const auto loop_for = [&](Crop crop) {
    return nation.pick(
        routines, Seed::of(grounds.id()), roll(worker.seed, "job"), [crop](const Program& program) {
          return program.crop == Crop::Any || program.crop == Crop::Stubble || program.crop == crop;
        });
  };
  const Program* growing = loop_for(Crop::Growing);
  const Program* ripe = loop_for(Crop::Ripe);
  // One worker cannot change bodies with the crop.
  if (growing != nullptr && ripe != nullptr && ripe->cast[0].body != growing->cast[0].body)
    ripe = nullptr;
  if (growing == nullptr && ripe == nullptr) return false;

  auto before = stayers.before_begin();
  std::uint8_t place = 0;
  for (auto next = stayers.begin(); next != stayers.end() && next->hired_for < hired_for; ++place)
    before = next++;
  Stayer* known = at_post(hired_for);
  if (known != nullptr && shifted) known->job.keep_time();
  Stayer& stayer = known != nullptr ? *known : *stayers.emplace_after(before);
  stayer.job.roll(growing, ripe, worker, grounds, host);
  const Loop& first = stayer.job.loop_at(0.0);
  stayer.figure.cast(
      grounds.person(worker.seed, first.style(), posted ? Role::Worker : Role::Local, worker.slot));
  stayer.height = first.style().repertoire->height();
  stayer.pool = first.program().pool;
  stayer.place = posted ? place : 0;
  stayer.on_stubble = first.program().crop == Crop::Stubble;
  stayer.hired_for = static_cast<std::uint8_t>(hired_for);
  stayer.forget_absence();
  stayer.room = {};
  stayer.detour = nullptr;
  stayer.job.set_ripening(ripe_since, grounds, host);
  stayer.due = stayer.job.is_due();
  return true;
}

void People::hire_for_loop(std::size_t loop, const Host& host) {
  if (at_post(kPostCount + loop) == nullptr) hire(kPostCount + loop, host);
}

void People::hire_everyone(const Host& host) {
  if (kit->layout.field != nullptr) {
    const Roster roster = farm_activity_roster(grounds.id(), grounds.nation().knobs.farm);
    for (const std::uint8_t post : std::span(roster.slots).first(roster.count)) {
      if (at_post(post) == nullptr) hire(post, host);
    }
  }
  for (std::size_t loop = 0; loop < kit->loops.size(); ++loop) hire_for_loop(loop, host);
}

void People::set_ripening(double since, const Host& host) {
  ripe_since = since;
  gag_memo.reset();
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
    if (!other.cycle || std::count(own.rivals.begin(), own.rivals.end(), other.index) == 0)
      return false;
    const RunPlan rival = other.cycle->plan_at(plan.begin);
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
  return hired_for_post(stayers, post);
}

Stayer* People::at_post(std::size_t post) {
  return hired_for_post(stayers, post);
}

bool People::shows_a_stayer() const {
  return std::any_of(stayers.begin(), stayers.end(),
                     [](const Stayer& stayer) { return stayer.presence.fade.opacity > 0.0F; });
}

}  // namespace soi::ambient
