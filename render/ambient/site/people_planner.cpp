#include "render/ambient/site/people_planner.h"

#include "render/ambient/core/reserve.h"
#include "render/ambient/site/party.h"

namespace soi::ambient {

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
  for (std::size_t i = 0; i < pools_.size(); ++i)
    pools_[i].begin(content_->pools[i], capacity_of(i), *frame_);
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
  people.anyone_drawn = false;
  for (Rota& rota : people.rotas) plan_rota(rota, people);
  if (!people.stayers.empty()) plan_stayers(people, now);
}

void PeoplePlanner::plan_rota(Rota& rota, People& people) {
  const FrameContext& frame = *frame_;
  Party& party = rota.party;
  if (!rota.plan.covers(frame.time)) {
    rota.plan = people.plan_at(rota, frame.time);
    party.staged = false;
  }
  if (!rota.plan.is_out(frame.time)) return party.presence.hide(Reason::Indoors);
  // A run reads the hour once. After a cut it is laid out again, as if it were seen for the first
  // time.
  if (!party.staged || frame.cut) people.stage(rota, rota.plan, frame.day, *frame.host, party);
  if (party.verdict != Reason::Shown) return party.presence.hide(party.verdict);

  PeoplePool& pool = pools_[party.run.program().pool];
  const Reason reason = judge_party(party, people, pool, frame, *frame.host);
  if (hides_at_once(reason)) return;
  people.anyone_drawn =
      people.anyone_drawn || reason == Reason::Shown || party.presence.fade.opacity > 0.0F;
  const Run::Part& lead = party.run.parts()[0];
  pool.budget.claim({.fade = &party.presence.fade,
                     .owner = people.grounds.id(),
                     .focus_distance = people.focus_distance,
                     .slot = lead.figure.actor().slot,
                     .role = lead.figure.actor().role,
                     .cost = static_cast<std::uint8_t>(party.run.parts().size()),
                     .in_limits = reason == Reason::Shown});
}

/// Returns whether the jobs go by the field's present crop. A ripening is part of the schedules.
/// Any other change would move the headland hand, so everyone fades out under the old crop first.
bool PeoplePlanner::follow_crop(People& people, double ripe_since) {
  const FrameContext& frame = *frame_;
  const bool seamless = std::min(ripe_since, people.ripe_since) >= frame.previous_time - kLateNews;
  if (!seamless && people.shows_a_stayer() && frame.fade_step < 1.0F) return false;
  people.set_ripening(ripe_since, *frame.host);
  for (const std::unique_ptr<Gag>& gag : gags(true)) gag->call_off(people, frame);
  return true;
}

void PeoplePlanner::plan_stayers(People& people, const Circumstances& now) {
  const FrameContext& frame = *frame_;
  const Host& host = *frame.host;
  const bool current = now.ripe_since == people.ripe_since || follow_crop(people, now.ripe_since);
  people.whole_roster =
      frame.within(now.distance, whole_roster_ * people.stayers[0].height, people.whole_roster);
  for (Stayer& stayer : people.stayers) {
    Presence& presence = stayer.presence;
    const bool thinned_out = stayer.place > 0 && !people.whole_roster;
    const Reason absent = thinned_out             ? Reason::TooSmall
                          : current && stayer.due ? Reason::Shown
                                                  : Reason::NotDue;
    if (absent != Reason::Shown && presence.fade.opacity <= 0.0F) {
      presence.hide(absent);
      continue;
    }
    if (pools_[stayer.pool].capacity == 0 ||
        (stayer.place >= frame.budget.workers_per_field && stayer.has_post())) {
      presence.hide(Reason::OverBudget);
      continue;
    }

    Figure& figure = stayer.figure;
    if (frame.cut) figure.forget_ground();
    figure.pose(frame.time, [&](Moment& moment) {
      people.find(stayer, frame.time, moment);
      stayer.pool = stayer.job.loop_at(frame.time).program().pool;
    });
    figure.stand(people.grounds.soil(), host);
    ActorRequest& actor = figure.actor();
    PeoplePool& pool = pools_[stayer.pool];
    Reason reason =
        person_gate({&actor, stayer.height, actor.position}, presence, pool, frame, host);
    if (hides_at_once(reason)) {
      presence.hide(reason);
      continue;
    }
    if (reason == Reason::Shown) {
      reason = presence.way(frame, actor.seed,
                            [&] { return stayer.job.obstacle(frame.time, people.grounds, host); });
    } else {
      presence.until_asked = 0.0F;
    }
    if (absent != Reason::Shown || !now.in_limit)
      reason = most_basic(reason, now.in_limit ? absent : Reason::TooFar);
    presence.reason = reason;
    people.anyone_drawn =
        people.anyone_drawn || reason == Reason::Shown || presence.fade.opacity > 0.0F;
    pool.budget.claim({.fade = &presence.fade,
                       .owner = actor.owner,
                       .focus_distance = now.focus_distance,
                       .slot = actor.slot,
                       .role = actor.role,
                       .in_limits = reason == Reason::Shown});
  }
}

void PeoplePlanner::settle(std::size_t most_people) {
  const FrameContext& frame = *frame_;
  Output& output = *frame.output;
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
  for (const Stayer& stayer : people.stayers) {
    const float opacity = stayer.presence.fade.opacity;
    if (opacity <= 0.0F) continue;
    output.actors.emplace_back(stayer.figure.actor()).opacity = opacity;
    if (stayer.figure.has_loose_props()) {
      stayer.figure.append_loose_props(frame.time, opacity, people.grounds.soil(), *frame.host,
                                       output.loose_props);
    }
  }
  float parting = 0.0F;
  const auto submit_if_drawn = [&](const Party& party) {
    if (party.presence.fade.opacity > 0.0F)
      parting = std::max(parting, submit_party(party, people, frame));
  };
  for (const Rota& rota : people.rotas) submit_if_drawn(rota.party);
  if (people.gag_party != nullptr) submit_if_drawn(*people.gag_party);
  return parting;
}

}  // namespace soi::ambient
