#include "render/ambient/site/muster.h"

namespace soi::ambient {
namespace {

class Muster {
 public:
  Muster(Attendance& attendance, const Premises& premises, const MusterRoll& roll)
      : attendance_(attendance),
        premises_(premises),
        roll_(roll),
        frame_(*roll.frame),
        kit_(*premises.kit),
        nation_(*premises.nation),
        building_(Seed::of(premises.id)) {}

  void run() {
    attendance_.wakes = kNever;
    attendance_.draw = kNobodyWaits;
    // A field's hands share gags and a crop, so they are all kept, or none.
    if (kit_.layout.field != nullptr) static_cast<void>(people());
    if (kit_.layout.field == nullptr) call_loops();
    if (!kit_.rotas.empty()) call_rests();
    if (!kit_.outings.empty()) call_outings();
    const bool awaits_gag = call_gags();

    People* kept = attendance_.people.get();
    attendance_.busy = false;
    if (kept == nullptr) return;
    kept->awaits_gag = awaits_gag;
    kept->has_a_party = std::any_of(kept->rotas.begin(), kept->rotas.end(),
                                    [](const Rota& rota) { return bool(rota.party); });
    // A gag that has just ended leaves nothing else to wake the building.
    if (kept->gag != nullptr) wake_by(frame_.time + 1.0);
    attendance_.busy = awaits_gag || kept->gag != nullptr || kept->has_a_party ||
                       !kept->stayers.empty() || kit_.layout.field != nullptr;
    if (!attendance_.busy && !kept->has_cycles && !has_a_refusal_ && !roll_.again)
      attendance_.people.reset();
  }

 private:
  People& people() {
    if (attendance_.people) return *attendance_.people;
    People& made = attendance_.people.emplace(nation_.store, premises_.id, *premises_.transform,
                                              kit_, nation_, *roll_.town);
    made.ripe_since = premises_.ripe_since;
    if (kit_.layout.field != nullptr) made.hire_everyone(*frame_.host);
    return made;
  }

  void wake_by(double time) { attendance_.wakes = std::min(attendance_.wakes, time); }

  /// The own rank of whoever leads the program here. Only townsfolk wait for the horizon.
  [[nodiscard]] float draw_of(const Program& program, Seed person) const {
    if (program.pool != kTownsfolkPool || kit_.layout.field != nullptr) return -kNobodyWaits;
    return rank_draw(looks_of(person, program.cast[0].who));
  }

  /// Whether someone of this own rank is to be in hand. `fade` is theirs, if they are so now.
  bool is_wanted(float draw, const Fade* fade) {
    PeoplePool& townsfolk = roll_.pools[kTownsfolkPool];
    const float rank = townsfolk.rank_of(draw, premises_.focus_distance);
    if (fade != nullptr && (roll_.again || townsfolk.horizon.keeps(*fade, rank))) return true;
    if (townsfolk.horizon.admits(rank)) return true;
    attendance_.draw = std::min(attendance_.draw, draw);
    return false;
  }

  /// `stayer` is whoever plays the loop now, if anyone.
  bool is_loop_played(std::size_t loop, const Stayer* stayer) {
    const RoutineId routine = kit_.loops[loop].routine;
    const Program& program = nation_.program(routine);
    if (!nation_.plays(routine, building_)) return false;
    const Worker worker = worker_of_loop(loop, kit_, nation_, premises_.id);
    const Fade* fade = stayer != nullptr ? &stayer->presence.fade : nullptr;
    if (!is_wanted(draw_of(program, worker.seed), fade)) return false;
    if (fade != nullptr && (roll_.again || (fade->opacity > 0.0F && !frame_.cut))) return true;
    const std::optional<double> wakes = asleep_until(program, worker, premises_.id, frame_);
    if (wakes) wake_by(*wakes);
    return !wakes;
  }

  void call_loops() {
    for (std::size_t loop = 0; loop < kit_.loops.size(); ++loop) {
      People* kept = attendance_.people.get();
      const Stayer* stayer = kept != nullptr ? kept->at_post(kPostCount + loop) : nullptr;
      const bool played = is_loop_played(loop, stayer);
      if (played && stayer == nullptr) people().hire_for_loop(loop, *frame_.host);
      if (!played && stayer != nullptr)
        kept->stayers.remove_if([stayer](const Stayer& one) { return &one == stayer; });
    }
  }

  [[nodiscard]] float draw_of_rest(const Program& program) const {
    return draw_of(program, person_of_rest(program, building_, 0));
  }

  /// A building's rotas give way to one another, so their cycles are rolled and dropped together.
  void call_rests() {
    float least = kNobodyWaits;
    for (const RotaKit& rota : kit_.rotas) {
      for (const RoutineId routine : rota.routines) {
        if (nation_.plays(routine, building_))
          least = std::min(least, draw_of_rest(nation_.program(routine)));
      }
    }
    People* kept = attendance_.people.get();
    const bool rolled = kept != nullptr && kept->has_cycles;
    const Fade in_hand{.held = rolled && kept->has_a_party};
    const bool wanted = is_wanted(least, rolled ? &in_hand : nullptr);
    if (!wanted && !rolled) return;
    if (!rolled) people().roll_cycles(*frame_.host);
    people().has_cycles = wanted;
    for (Rota& rota : std::span(people().rotas).first(kit_.rotas.size())) {
      if (!wanted) rota = {.index = rota.index};
      if (rota.has_runs()) call_run(rota);
    }
  }

  void wake_for(const RunPlan& plan) {
    wake_by(plan.is_out(frame_.time)                          ? plan.end()
            : frame_.time < plan.begin && plan.seconds > 0.0F ? plan.begin
                                                              : plan.closes);
  }

  void call_outings() {
    if (!attendance_.people) {
      const RunPlan plan = doorstep_plan({premises_.id, &nation_, kit_.outings}, frame_.time);
      if (!plan.is_out(frame_.time)) return wake_for(plan);
      people().rotas.back().plan = plan;
    }
    call_run(people().rotas.back());
  }

  void call_run(Rota& rota) {
    // A run reads the hour once. After a cut it is laid out again, as if it were seen for the first
    // time.
    bool is_new = frame_.cut && !roll_.again;
    if (!rota.plan.covers(frame_.time)) {
      rota.plan = people().plan_at(rota, frame_.time);
      is_new = true;
    }
    if (is_new) rota.refusal = Reason::Shown;
    wake_for(rota.plan);
    if (!rota.plan.is_out(frame_.time) ||
        (rota.index != Rota::kOutings && rota.refusal == Reason::Shown &&
         !is_wanted(draw_of_rest(*rota.plan.program),
                    rota.party ? &rota.party->presence.fade : nullptr))) {
      return rota.party.reset();
    }
    if (rota.refusal == Reason::Shown && (is_new || !rota.party)) {
      rota.refusal =
          people().stage(rota, rota.plan, frame_, *frame_.host, rota.party.ensure(nation_.store));
    }
    if (rota.refusal == Reason::Shown) return;
    rota.party.reset();
    has_a_refusal_ = true;
  }

  bool call_gags() {
    bool open = false;
    for (const std::unique_ptr<Gag>& gag : roll_.gags) {
      if (!gag->is_played_at(kit_, nation_)) continue;
      const Gag::Outlook outlook = gag->outlook(premises_.id, frame_.time);
      open = open || outlook.open;
      wake_by(outlook.until);
    }
    if (open) static_cast<void>(people());
    return open;
  }

  Attendance& attendance_;
  const Premises& premises_;
  const MusterRoll& roll_;
  const FrameContext& frame_;
  const SiteKit& kit_;
  const NationKit& nation_;
  Seed building_;
  bool has_a_refusal_ = false;  ///< It must be remembered, or the run would be laid out again.
};

}  // namespace

void muster(Attendance& attendance, const Premises& premises, const MusterRoll& roll) {
  Muster(attendance, premises, roll).run();
}

}  // namespace soi::ambient
