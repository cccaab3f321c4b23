#include "render/ambient/site/people_planner.h"

#include "render/ambient/core/reserve.h"
#include "render/ambient/site/party.h"

namespace soi::ambient {
namespace {

/// A field counts as stubble until its crop has grown this far.
constexpr float kStubbleGrowth = 0.25F;

}  // namespace

PeopleRange PeopleRange::of(const SiteKit& kit, const NationKit& nation,
                            const glm::mat4x3& transform) {
  const std::size_t people =
      2 * kit.most_rotas() + kit.most_jobs() + (kit.layout.field != nullptr ? 0 : kit.gags.size());
  if (people == 0) return {};
  return {
      kit.local_roam * largest_scale(transform) + kit.roam_margin,
      std::max(nation.repertoire.height(), kit.tallest_body) / std::max(kit.least_pixels, 1e-3F),
      kit.farthest, static_cast<std::uint32_t>(people)};
}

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

std::uint32_t PeoplePlanner::capacity_of(std::size_t pool) const {
  const Budget& budget = frame_->budget;
  if (pool == kResidentsPool) return budget.residents;
  if (pool == kWorkersPool) return budget.workers;
  if (pool == kTownsfolkPool) return budget.townsfolk;
  const auto quality = static_cast<std::size_t>(budget.quality);
  const auto& limits = content_->pools[pool].limits;
  return quality < limits.size() ? limits[quality] : kUnlimited;
}

void PeoplePlanner::begin_frame(std::size_t houses, std::size_t fields) {
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    pools_[i].begin(content_->pools[i], capacity_of(i), *frame_);
    if (i >= kTownsfolkPool)
      pools_[i].thin_evenly(content_->town.common.townsfolk_focus_favour, *frame_);
  }
  signature_ = 0;
  for (auto& buildings : attended_) buildings.clear();
  reserve_at_least(attended_[0], houses);
  reserve_at_least(attended_[1], fields);
  whole_roster_ = frame_->reach(1.0F, content_->town.farm.whole_roster_pixels);
}

void PeoplePlanner::attend(People& people, const Circumstances& now) {
  if (!people.is_cast) people.cast(now.ripe_since, *frame_->host);
  attended_[people.kit->layout.field != nullptr ? 1 : 0].push_back(&people);
  people.focus_distance = now.focus_distance;
  people.in_limit = now.in_limit;
  people.growth = now.growth;
  people.distance = now.distance;
  // A house waits until its neighbours are known.
  if (people.kit->layout.field != nullptr) return plan(people, now.ripe_since);
  signature_ += people.signature;
}

[[gnu::always_inline]] inline void PeoplePlanner::plan(People& people, double ripe_since) {
  people.anyone_drawn = false;
  for (Rota& rota : people.rotas) plan_rota(rota, people);
  if (!people.stayers.empty()) plan_stayers(people, ripe_since);
}

void PeoplePlanner::plan_rota(Rota& rota, People& people) {
  const FrameContext& frame = *frame_;
  Party& party = rota.party;
  if (!rota.plan.covers(frame.time)) {
    rota.plan = people.plan_at(rota, frame.time);
    party.staged = false;
  }
  if (!rota.plan.is_out(frame.time)) return party.presence.hide(Reason::Indoors);
  if (people.is_bare()) return party.presence.hide(Reason::NoCrop);
  // A run reads the hour once. After a cut it is laid out again, as if it were seen for the first
  // time.
  if (!party.staged || frame.cut) people.stage(rota, rota.plan, frame, *frame.host, party);
  if (party.verdict != Reason::Shown) return party.presence.hide(party.verdict);

  PeoplePool& pool = pools_[party.run.program().pool];
  const Reason reason = judge_party(party, people, pool, frame, *frame.host, &neighbours_);
  if (hides_at_once(reason)) return;
  people.anyone_drawn =
      people.anyone_drawn || reason == Reason::Shown || party.presence.fade.opacity > 0.0F;
  const Run::Part& lead = party.run.parts()[0];
  pool.budget.claim(
      {.fade = &party.presence.fade,
       .owner = people.grounds.id(),
       .focus_distance = pool.rank_of(rank_draw(lead.figure.actor().seed), people.focus_distance),
       .slot = lead.figure.actor().slot,
       .role = lead.figure.actor().role,
       .cost = static_cast<std::uint8_t>(party.run.parts().size()),
       .in_limits = reason == Reason::Shown});
}

/// Returns whether the jobs go by the field's present crop. A ripening is part of the schedules.
/// Any other change would move the headland hand, so everyone fades out under the old crop first.
bool PeoplePlanner::follow_crop(People& people, double ripe_since) {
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

[[gnu::always_inline]] inline void PeoplePlanner::pose_figure(Stayer& stayer,
                                                              const People& people) {
  const double time = frame_->time;
  stayer.figure.pose(time, [&](Moment& moment) {
    people.find(stayer, time, moment);
    stayer.pool = stayer.job.loop_at(time).program().pool;
  });
}

[[gnu::always_inline]] inline Reason PeoplePlanner::pose_stayer(Stayer& stayer,
                                                                const People& people) {
  const FrameContext& frame = *frame_;
  if (frame.cut || frame.time >= stayer.undisturbed_until || stayer.news != frame.news)
    return follow_absence(stayer, people);
  pose_figure(stayer, people);
  stayer.figure.stand(people.grounds.porch(), people.grounds.soil(), *frame.host);
  return Reason::Shown;
}

Reason PeoplePlanner::follow_absence(Stayer& stayer, const People& people) {
  const FrameContext& frame = *frame_;
  Figure& figure = stayer.figure;
  Absence& absence = stayer.absence;
  if (frame.cut) {
    figure.forget_ground();
    if (!absence.is_at_work(frame.previous_time)) figure.forget_beat();
    absence = {};
  }
  if (absence.is_due(frame) && absence.advance(people.post_of(stayer), frame, *frame.host,
                                               stayer.presence.fade.opacity > 0.0F)) {
    figure.forget_beat();
  }
  const bool undisturbed = absence.is_at_work(frame.time) && !people.grounds.has_a_bed();
  stayer.undisturbed_until = undisturbed ? absence.next_due() : -kNever;
  stayer.news = frame.news;
  if (absence.is_away(frame.time)) return absence.cause();
  pose_figure(stayer, people);
  people.stand(stayer, frame.time, *frame.host);
  if (absence.is_at_work(frame.time)) return stayer.veil = 1.0F, Reason::Shown;
  stayer.veil = absence.veil(frame.time);
  return figure.beat().hidden ? Reason::Indoors : Reason::Shown;
}

void PeoplePlanner::plan_stayers(People& people, double ripe_since) {
  const FrameContext& frame = *frame_;
  const Host& host = *frame.host;
  const bool current = ripe_since == people.ripe_since || follow_crop(people, ripe_since);
  people.whole_roster = frame.within(
      people.distance, frame.limit(whole_roster_ * people.stayers[0].height), people.whole_roster);
  for (Stayer& stayer : people.stayers) {
    Presence& presence = stayer.presence;
    const bool thinned_out = stayer.place > 0 && !people.whole_roster;
    const bool due = stayer.on_stubble ? people.growth < kStubbleGrowth : current && stayer.due;
    const Reason absent = thinned_out ? Reason::TooSmall : due ? Reason::Shown : Reason::NotDue;
    if (people.is_bare() && !stayer.on_stubble) {
      presence.hide(Reason::NoCrop);
      continue;
    }
    if (absent != Reason::Shown && presence.fade.opacity <= 0.0F) {
      presence.hide(absent);
      continue;
    }
    if (pools_[stayer.pool].capacity == 0 ||
        (stayer.place >= frame.budget.workers_per_field && stayer.has_post())) {
      presence.hide(Reason::OverBudget);
      continue;
    }

    if (const Reason indoors = pose_stayer(stayer, people); indoors != Reason::Shown) {
      presence.hide(indoors);
      continue;
    }
    ActorRequest& actor = stayer.figure.actor();
    PeoplePool& pool = pools_[stayer.pool];
    Reason reason =
        person_gate({&actor, stayer.height, actor.position}, presence, pool, frame, host);
    if (hides_at_once(reason)) {
      presence.hide(reason);
      continue;
    }
    if (reason == Reason::Shown) {
      reason = presence.way(frame, actor.seed, [&] {
        const Reason obstacle = stayer.job.obstacle(frame.time, people.grounds, host);
        return obstacle != Reason::Shown ? obstacle : neighbours_.room_for(stayer, people);
      });
    } else {
      presence.until_asked = 0.0F;
    }
    if (absent != Reason::Shown || !people.in_limit)
      reason = most_basic(reason, people.in_limit ? absent : Reason::TooFar);
    presence.reason = reason;
    people.anyone_drawn =
        people.anyone_drawn || reason == Reason::Shown || presence.fade.opacity > 0.0F;
    pool.budget.claim({.fade = &presence.fade,
                       .owner = actor.owner,
                       .focus_distance = pool.rank_of(rank_draw(actor.seed), people.focus_distance),
                       .slot = actor.slot,
                       .role = actor.role,
                       .in_limits = reason == Reason::Shown});
  }
}

void PeoplePlanner::settle(std::size_t most_people) {
  const FrameContext& frame = *frame_;
  Output& output = *frame.output;
  neighbours_.begin_frame(attended_[0], signature_, attended_[0].capacity());
  for (People* house : attended_[0]) plan(*house, kNever);
  for (const std::unique_ptr<Gag>& gag : gags(false)) gag->direct(attended_[0], pools_, frame);
  std::uint64_t capacity = 0;
  for (std::size_t i = 0; i < pools_.size(); ++i) {
    Stats& stats = output.stats;
    (i == kResidentsPool ? stats.residents_over_budget
     : i == kWorkersPool ? stats.workers_over_budget
                         : stats.townsfolk_over_budget) += pools_[i].budget.settle();
    pools_[i].budget.reserve(most_people);
    capacity += pools_[i].capacity;
  }
  for (const std::unique_ptr<Gag>& gag : gags(true)) gag->direct(attended_[1], pools_, frame);

  const auto most_actors = static_cast<std::size_t>(std::min<std::uint64_t>(most_people, capacity));
  reserve_at_least(output.actors, most_actors);
  reserve_at_least(output.loose_props, most_actors);
  if (content_->raises_dust) reserve_at_least(output.puffs, kPuffsOfDust * most_actors);
  for (const auto& of_a_kind : gags_) {
    for (const std::unique_ptr<Gag>& gag : of_a_kind) {
      if (gag->program().doing == Doing::Spill) output.spill = gag->holder();
      if (gag->program().doing == Doing::Nap) output.nap = gag->holder();
    }
  }
}

float PeoplePlanner::submit(const People& people) const {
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
  const auto submit_if_drawn = [&](const Party& party) {
    if (party.presence.fade.opacity > 0.0F)
      parting = std::max(parting, submit_party(party, people, frame));
  };
  for (const Rota& rota : people.rotas) submit_if_drawn(rota.party);
  if (people.gag_party != nullptr) submit_if_drawn(*people.gag_party);
  return parting;
}

}  // namespace soi::ambient
