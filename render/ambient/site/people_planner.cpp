#include "render/ambient/site/people_planner.h"

#include "render/ambient/core/prefetch.h"
#include "render/ambient/core/reserve.h"
#include "render/ambient/site/party.h"
#include "render/ambient/site/stayer.h"

namespace soi::ambient {
namespace {

// How much of each record a steady frame reads.
constexpr std::size_t kSteadyBytesOfPeople = 112;
constexpr std::size_t kPosedBytes = 56 + sizeof(Figure);
constexpr std::size_t kSubmittedBytes = kPosedBytes - sizeof(Beat);

}  // namespace

void PeoplePlanner::configure(const Content& content) {
  content_ = &content;
  pools_.resize(content.pools.size());
  for (auto& gags : gags_) gags.clear();
  for (const Program& program : content.programs) {
    if (!program.sound || program.when != Trigger::Gag) continue;
    if (auto gag = Gag::of(program, content))
      gags_[program.borrows_workers() ? 1 : 0].push_back(std::move(gag));
  }
}

void PeoplePlanner::reserve(std::size_t houses, std::size_t fields, std::size_t people) {
  reserve_at_least(houses_, houses);
  reserve_at_least(busy_, houses + fields);
  reserve_at_least(for_gags_[0], houses);
  reserve_at_least(for_gags_[1], fields);
  neighbours_.reserve(houses);
  trail_.reserve(3 * people / 2);
  for (PeoplePool& pool : pools_) pool.budget.reserve(people);
}

std::uint32_t PeoplePlanner::capacity_of(std::size_t pool) const {
  const Budget& budget = frame_->budget;
  if (pool == kResidentsPool) return budget.residents;
  if (pool == kWorkersPool) return budget.workers;
  if (pool == kTownsfolkPool) return budget.townsfolk;
  const auto quality = static_cast<std::size_t>(budget.quality);
  const auto& limits = content_->pools[pool].limits;
  return quality < limits.size() ? limits[quality] : kUnlimited;
}

void PeoplePlanner::begin_frame() {
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    pools_[i].begin(content_->pools[i], capacity_of(i), *frame_);
    if (i >= kTownsfolkPool)
      pools_[i].thin_evenly(content_->town.common.townsfolk_focus_favour, *frame_);
  }
  signature_ = submitted_ = 0;
  trail_.begin_frame();
  houses_.clear();
  busy_.clear();
  for (auto& buildings : for_gags_) buildings.clear();
  whole_roster_ = frame_->reach(1.0F, content_->town.farm.whole_roster_pixels);
}

[[gnu::noinline, gnu::flatten]] void PeoplePlanner::plan_party(Party& party, const Busy& building) {
  const FrameContext& frame = *frame_;
  People& people = *building.people;
  if (std::exchange(party.judged_in, frame.number) == frame.number) return;
  if (people.is_bare()) return party.presence.hide(Reason::NoCrop);

  const std::uint8_t index = party.run.program().pool;
  PeoplePool& pool = pools_[index];
  const Reason reason = judge_party(party, people, pool, frame, *frame.host, &neighbours_);
  trail_.mark(&party);
  for (const Run::Part& part : party.run.parts())
    trail_.mark(&part, flattened(part.figure.actor().position));
  const ActorRequest& lead = party.run.parts()[0].figure.actor();
  const float rank = pool.rank_of(rank_draw(lead.seed), people.focus_distance);
  if (index == kTownsfolkPool && !building.is_field && party.run.program().when == Trigger::Rest &&
      !pool.horizon.keeps(party.presence.fade, rank)) {
    building.attendance->wakes = -kNever;
  }
  if (hides_at_once(reason)) return;
  people.anyone_drawn =
      people.anyone_drawn || reason == Reason::Shown || party.presence.fade.opacity > 0.0F;
  pool.budget.claim({.fade = &party.presence.fade,
                     .owner = lead.owner,
                     .focus_distance = rank,
                     .slot = lead.slot,
                     .role = lead.role,
                     .cost = static_cast<std::uint8_t>(party.run.parts().size()),
                     .in_limits = reason == Reason::Shown});
}

/// Returns whether the jobs go by the field's present crop. A ripening is part of the schedules.
/// Any other change would move the headland hand, so everyone fades out under the old crop first.
[[gnu::noinline]] bool PeoplePlanner::follow_crop(People& people, double ripe_since) {
  const FrameContext& frame = *frame_;
  // So would a ripening, for someone who is making for a place in the old job.
  const bool seamless =
      std::min(ripe_since, people.ripe_since) >= frame.previous_time - kLateNews &&
      std::none_of(people.stayers.begin(), people.stayers.end(),
                   [&](const Stayer& stayer) { return stayer.absence.is_coming(frame.time); });
  if (!seamless && people.shows_a_stayer() && frame.fade_step < 1.0F) return false;
  people.set_ripening(ripe_since, *frame.host);
  for (const std::unique_ptr<Gag>& gag : gags(true)) gag->call_off(people, frame);
  return true;
}

[[gnu::always_inline]] inline void PeoplePlanner::plan_stayers(const Busy& building) {
  const FrameContext& frame = *frame_;
  People& people = *building.people;
  const bool current =
      building.ripe_since == people.ripe_since || follow_crop(people, building.ripe_since);
  people.whole_roster =
      frame.within(people.distance, frame.limit(whole_roster_ * people.stayers.front().height),
                   people.whole_roster);
  for (Stayer& stayer : people.stayers) {
    if (std::exchange(stayer.judged_in, frame.number) == frame.number) continue;
    Presence& presence = stayer.presence;
    // Someone who has been away since their last look may be asleep by now.
    const bool may_sleep =
        presence.reason == Reason::OutOfHours && stayer.absence.is_due(frame) && !building.is_field;
    const bool claims = judge_stayer(stayer, people, excuse_of(stayer, people, current), pools_,
                                     frame, &neighbours_);
    const ActorRequest& actor = stayer.figure.actor();
    trail_.mark(&stayer, flattened(actor.position));
    PeoplePool& pool = pools_[stayer.pool];
    const float rank = pool.rank_of(rank_draw(actor.seed), people.focus_distance);
    if (may_sleep || (!pool.horizon.keeps(presence.fade, rank) && stayer.pool == kTownsfolkPool &&
                      !building.is_field)) {
      building.attendance->wakes = -kNever;
    }
    if (!claims) continue;
    const bool shown = presence.reason == Reason::Shown;
    people.anyone_drawn = people.anyone_drawn || shown || presence.fade.opacity > 0.0F;
    pool.budget.claim({.fade = &presence.fade,
                       .owner = actor.owner,
                       .focus_distance = rank,
                       .slot = actor.slot,
                       .role = actor.role,
                       .in_limits = shown});
  }
}

[[gnu::flatten]] void PeoplePlanner::plan(const Busy& building) {
  People& people = *building.people;
  people.distance = building.distance;
  people.focus_distance = building.focus_distance;
  people.growth = building.growth;
  people.in_limit = building.in_limit;
  if (people.has_a_party) {
    trail_.mark(people.rotas.data());
    for (const Rota& rota : people.rotas) {
      if (rota.party) plan_party(*rota.party, building);
    }
  }
  if (!people.stayers.empty()) plan_stayers(building);
}

void PeoplePlanner::plan() {
  neighbours_.begin_frame(houses_, signature_, *town_);
  for (std::size_t i = 0; i < busy_.size(); ++i) {
    const Busy& ahead = busy_[std::min(i + kFetchAhead, busy_.size() - 1)];
    prefetch<kSteadyBytesOfPeople>(ahead.people);
    if (i + kFetchAhead < busy_.size()) trail_.send_for<kPosedBytes>(ahead.trail, *frame_->host);
    prefetch<1>(ahead.attendance);
    People& people = *busy_[i].people;
    people.anyone_drawn = false;
    const std::uint32_t first = trail_.length();
    plan(busy_[i]);
    busy_[i].attendance->trail = busy_[i].trail = {first, trail_.length()};
    if (people.awaits_gag || people.gag != nullptr || people.shifted)
      for_gags_[busy_[i].is_field ? 1 : 0].push_back(&people);
  }
  for (const std::unique_ptr<Gag>& gag : gags(false)) gag->direct(for_gags_[0], pools_, *frame_);
}

void PeoplePlanner::look_further() {
  for (std::size_t i = 0; i < houses_.size(); ++i) {
    prefetch<sizeof(Home) + 64>(houses_[std::min(i + 2 * kFetchAhead, houses_.size() - 1)]);
    WatchedHouse& house = *houses_[i];
    const Attendance& attendance = house.memory.attendance;
    if (!is_within_horizon(house)) continue;
    if (!attendance.busy && attendance.people) attendance.people->anyone_drawn = false;
    const bool may_let_go = attendance.wakes == -kNever;
    call(house, kNever, true);
    if (may_let_go) house.memory.attendance.wakes = -kNever;
    if (!attendance.busy) continue;
    plan(busy_of(house, kNever));
  }
}

void PeoplePlanner::settle() {
  Output& output = *frame_->output;
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    Stats& stats = output.stats;
    (i == kResidentsPool ? stats.residents_over_budget
     : i == kWorkersPool ? stats.workers_over_budget
                         : stats.townsfolk_over_budget) += pools_[i].budget.settle();
  }
  for (const std::unique_ptr<Gag>& gag : gags(true)) gag->direct(for_gags_[1], pools_, *frame_);

  for (const auto& of_a_kind : gags_) {
    for (const std::unique_ptr<Gag>& gag : of_a_kind) {
      if (gag->program().doing == Doing::Spill) output.spill = gag->holder();
      if (gag->program().doing == Doing::Nap) output.nap = gag->holder();
    }
  }
}

[[gnu::flatten]] float PeoplePlanner::submit(const People& people) {
  // Buildings mostly come in the order in which they were planned.
  if (submitted_ < busy_.size() && busy_[submitted_].people == &people &&
      ++submitted_ + kFetchAhead < busy_.size()) {
    const Busy& ahead = busy_[submitted_ + kFetchAhead];
    prefetch<kSteadyBytesOfPeople>(ahead.people);
    trail_.send_again<kSubmittedBytes>(ahead.trail);
  }
  if (!people.anyone_drawn) return 0.0F;
  const FrameContext& frame = *frame_;
  Output& output = *frame.output;
  float parting = 0.0F;
  for (const Stayer& stayer : people.stayers) {
    const float opacity = stayer.presence.fade.opacity * stayer.veil;
    if (opacity <= 0.0F) continue;
    stayer.figure.submit(frame.time, opacity, people.grounds, *frame.host, output);
    if (frame.time < stayer.undisturbed_until || stayer.absence.is_at_work(frame.time) ||
        !stayer.figure.beat().on_porch)
      continue;
    const Porch& porch = people.grounds.porch();
    const float out = porch.out_of(flattened(stayer.figure.actor().position));
    parting = std::max(
        parting, opacity * curtain_parting(out, porch.depth(), people.grounds.nation().knobs.home));
  }

  const auto submit_if_drawn = [&](const Party* party) {
    if (party != nullptr && party->presence.fade.opacity > 0.0F)
      parting = std::max(parting, submit_party(*party, people, frame));
  };
  if (people.has_a_party) {
    for (const Rota& rota : people.rotas) submit_if_drawn(rota.party.get());
  }
  submit_if_drawn(people.gag_party);
  return parting;
}

}  // namespace soi::ambient
