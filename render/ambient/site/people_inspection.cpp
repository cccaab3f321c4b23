#include "render/ambient/site/people_inspection.h"

#include "render/ambient/core/knob_text.h"
#include "render/ambient/site/inspection_detail.h"

namespace soi::ambient {
namespace {

/// How far ahead the next outing and the next gag are looked for.
constexpr double kInspectedHorizon = 86400.0;

std::string short_figure(double value, const char* unit) {
  return format_number(static_cast<double>(floor_to_int(value * 100.0 + 0.5)) / 100.0) + unit;
}

class PeopleInspector {
 public:
  PeopleInspector(const PeopleQuery& query, Inspection& inspection)
      : query_(query),
        people_(*query.people),
        kit_(*people_.kit),
        grounds_(people_.grounds),
        nation_(grounds_.nation()),
        host_(*query.host),
        now_(query.frame->time),
        on_a_field_(kit_.layout.field != nullptr),
        inspection_(inspection) {}

  void inspect() {
    if (on_a_field_) add_roster();
    if (!on_a_field_) add_household();
    for (std::size_t i = 0; i < kit_.rotas.size(); ++i) add_rota(i);
    for (const LoopSeat& loop : kit_.loops) add_loop(loop);
    for (const std::unique_ptr<Gag>& gag : query_.planner->gags(on_a_field_)) add_gag(*gag);
    for (const auto& routines : {kit_.outings, kit_.posts[0], kit_.posts[kHeadlandSlot]}) {
      for (const RoutineId routine : routines) add_if_unplayable(routine);
    }
  }

 private:
  [[nodiscard]] const std::string& name_of(RoutineId routine) const {
    return query_.content->catalog.routines[static_cast<std::size_t>(routine)].name;
  }
  /// `program` is what they play or would play, if anything.
  void find(std::string subject, Reason own, const Program* program) {
    const Reason reason = most_basic(query_.gate, own);
    inspection_.findings.push_back(
        {std::move(subject), reason,
         program != nullptr ? detail_of(reason, measures_of(*program), *query_.frame) : ""});
  }
  [[nodiscard]] Measures measures_of(const Program& program) const {
    const PeoplePool& pool = query_.planner->pools()[program.pool];
    return {.distance = query_.distance,
            .farthest = pool.farthest,
            .height = nation_.repertoire_of(program.cast[0].body).height(),
            .least_pixels = query_.frame->pixels_at_one_unit / std::max(pool.readable, 1e-3F),
            .budget = pool.capacity,
            .hours = program.hours};
  }
  void add_if_unplayable(RoutineId routine) {
    if (!nation_.plays(routine))
      inspection_.findings.push_back({title_of(name_of(routine)), Reason::MissingClip});
  }
  [[nodiscard]] Reason absence_of(RoutineId routine) const {
    return nation_.plays(routine) ? Reason::Absent : Reason::MissingClip;
  }
  [[nodiscard]] const Rota* rota_of(std::size_t index) const {
    const auto found =
        std::find_if(people_.rotas.begin(), people_.rotas.end(),
                     [&](const Rota& rota) { return rota.index == index && rota.has_runs(); });
    return found == people_.rotas.end() ? nullptr : &*found;
  }
  void note_outing(double begin) {
    if (begin > now_)
      inspection_.next_outing = std::min(begin, inspection_.next_outing.value_or(kNever));
  }

  void add_household() {
    const Rota* rota = rota_of(Rota::kOutings);
    if (rota == nullptr) return find("Residents", Reason::Absent, nullptr);
    inspection_.traits.push_back(
        {"Outing at most every", in_whole(doorstep_period(people_.household()), " s")});
    // Someone who is too small anyway would hide that they are indoors, and not the other way.
    find("Residents", query_.gate != Reason::Shown ? query_.gate : rota->party->presence.finding(),
         kit_.outings.empty() ? nullptr : &nation_.program(kit_.outings[0]));
    add_runs(*rota, "Residents", "Resident's path");
  }

  void add_rota(std::size_t index) {
    const Rota* rota = rota_of(index);
    for (const RoutineId routine : kit_.rotas[index].routines) {
      const bool has_it = rota != nullptr && nation_.plays(routine, Seed::of(grounds_.id()));
      const bool its_turn =
          has_it && rota->plan.program == &nation_.program(routine) && rota->plan.is_out(now_);
      const Reason waiting = nation_.program(routine).may_start(now_, query_.frame->day)
                                 ? Reason::Indoors
                                 : Reason::OutOfHours;
      find(title_of(name_of(routine)),
           !has_it    ? absence_of(routine)
           : its_turn ? rota->party->presence.finding()
                      : waiting,
           &nation_.program(routine));
    }
    if (rota == nullptr) return;
    const std::string title = title_of(name_of(kit_.rotas[index].routines[0]));
    add_runs(*rota, title, title + " path");
  }

  /// The track, the next outing, and the path of the run under way or else the next.
  void add_runs(const Rota& rota, const std::string& track, const std::string& path) {
    std::vector<Inspection::Interval> intervals;
    Party party;
    bool has_path = false;
    bool has_next = false;
    for (RunPlan plan = people_.plan_at(rota, now_);
         plan.opens <= (has_next ? query_.until : now_ + kInspectedHorizon);
         plan = people_.plan_at(rota, plan.closes + 0.5 * kDoorRest)) {
      if (plan.seconds <= 0.0F || plan.end() <= now_ ||
          people_.stage(rota, plan, *query_.frame, host_, party) != Reason::Shown ||
          party.run.obstacle(grounds_, host_) != Reason::Shown) {
        continue;
      }
      const Program& program = party.run.program();
      const bool company = party.run.parts().size() > 1 && program.company < 1.0F;
      if (plan.begin <= query_.until) {
        intervals.push_back({plan.begin, plan.begin + party.run.seconds(),
                             name_of(program.id) + (company ? ", in company" : "")});
      }
      if (!std::exchange(has_path, true)) add_paths(party.run, path);
      note_outing(plan.begin);
      has_next = has_next || plan.begin > now_;
    }
    inspection_.tracks.push_back({track, std::move(intervals)});
  }

  void add_paths(const Run& run, const std::string& name) {
    for (std::size_t i = 0; i < run.parts().size(); ++i) {
      Inspection::Guide guide{i == 0 ? name : "Companion's path"};
      BeatVisitor trace([&](const Beat& beat) { trace_beat(beat, run.porch(), guide); });
      run.play(i, grounds_, trace);
      inspection_.guides.push_back(std::move(guide));
    }
  }

  void trace_beat(const Beat& beat, const Porch& porch, Inspection::Guide& guide) const {
    constexpr int kPieces = 10;
    for (int piece = guide.points.empty() ? 0 : 1; beat.moves() && piece <= kPieces; ++piece) {
      const glm::vec2 point = point_along(beat, static_cast<float>(piece) / kPieces);
      const Soil& soil = grounds_.soil();
      guide.points.push_back(raised(
          point, beat.on_porch ? porch.underfoot(point, host_).height
                               : ground_at(host_, point, soil.fallback_ground) + soil.height));
    }
  }

  void add_roster() {
    const bool two = people_.at_post(1) != nullptr;
    inspection_.traits.push_back(
        {"Roster", std::string(two ? "two lane workers" : "one lane worker") +
                       (people_.at_post(kHeadlandSlot) != nullptr ? " and the hand" : "")});
    for (std::size_t post = 0; post < kPostCount; ++post) {
      const Stayer* stayer = people_.at_post(post);
      find(post_name(post), stayer == nullptr ? Reason::Absent : stayer->presence.finding(),
           stayer == nullptr ? nullptr : &stayer->job.loop_at(now_).program());
      if (stayer != nullptr) add_job(*stayer, post_name(post));
    }
  }

  void add_loop(const LoopSeat& loop) {
    const RoutineId routine = loop.routine;
    const std::string title =
        title_of(name_of(routine)) + (loop.seat > 0 ? ' ' + std::to_string(loop.seat + 1) : "");
    const auto stayer =
        std::find_if(people_.stayers.begin(), people_.stayers.end(), [&](const Stayer& other) {
          return other.job.loop_at(now_).program().id == routine &&
                 other.job.worker().seat == loop.seat;
        });
    const bool has_it = stayer != people_.stayers.end();
    find(title, has_it ? stayer->presence.finding() : absence_of(routine),
         &nation_.program(routine));
    if (has_it) add_job(*stayer, title);
  }

  [[nodiscard]] std::string label_of(const Beat& beat, RoutineId routine) const {
    if (beat.doing == Doing::Routine) return name_of(routine);
    const bool carries =
        beat.doing == Doing::Gather && has(beat.outfit, Outfit::Sheaf) && beat.clip != Clip::Bundle;
    return std::string(carries ? "carry" : doing_name(beat.doing));
  }

  void add_job(const Stayer& stayer, const std::string& name) {
    add_job_traits(stayer.job, name);
    if (!stayer.absence.is_at_work(now_)) return inspection_.tracks.push_back({name});
    std::vector<Inspection::Interval> intervals;
    bool has_next = false;
    Moment moment;
    for (double time = now_; time < (has_next ? query_.until : now_ + kInspectedHorizon);
         time = moment.beat.end) {
      const bool moved = moment.beat.moves();
      people_.find(stayer, time, moment);
      const Beat& beat = moment.beat;
      if (beat.moves() && !moved && beat.begin > now_ && !std::exchange(has_next, true))
        note_outing(beat.begin);
      // Whoever has not moved in a whole lap never will.
      has_next = has_next || time > now_ + 2.0 * stayer.job.loop_at(time).lap_seconds();
      if (beat.end <= time) break;
      if (time >= query_.until) continue;
      const std::string label = label_of(beat, moment.routine);
      if (intervals.empty() || intervals.back().label != label) {
        intervals.push_back({intervals.empty() ? beat.begin : time, beat.end, label});
      }
      intervals.back().end = beat.end;
    }
    inspection_.tracks.push_back({name, std::move(intervals)});
  }

  void add_job_traits(const Job& job, const std::string& name) {
    const auto add = [&](const char* trait, std::string value) {
      inspection_.traits.push_back({name + trait, std::move(value)});
    };
    const Loop& loop = job.loop_at(-kMaxTime);
    std::string bouts;
    float stroke = 0.0F;
    BeatVisitor count([&](const Beat& beat) {
      if (beat.kind != ClipKind::Stroke) return;
      bouts += (bouts.empty() ? "" : ", ") + short_figure(beat.cycles, "");
      stroke = beat.seconds / beat.cycles;
    });
    double time = loop.origin();
    for (std::size_t pass = 0; pass < kPassesPerLap; ++pass)
      time = loop.play(time, kNever, grounds_, count).end;
    if (!loop.program().posts.empty())
      add(" wears", job.worker().hat == Outfit::Hat ? "a straw hat" : "no hat");
    if (!bouts.empty()) add(" stroke", short_figure(stroke, " s"));
    if (!bouts.empty()) add(" bouts", bouts + " strokes");
    add(" pace", short_figure(loop.speed(), " units/s"));
    if (loop.program().walks_a_lane()) {
      add(" out and back",
          short_figure(2.0 * loop.lane().laps_each_way * loop.lap_seconds(), " s"));
    }
    Job ripe = job;
    ripe.set_ripening(0.0, grounds_, host_);
    const Loop& trips = ripe.loop_at(kMaxTime);
    if (trips.program().walks_a_lane()) return;
    add(" trip", short_figure(trips.lap_seconds() / kPassesPerLap, " s"));
    Inspection::Guide guide{trips.program().doing == Doing::Gather ? "Harvest trip"
                                                                   : name + " path"};
    BeatVisitor trace([&](const Beat& beat) { trace_beat(beat, grounds_.porch(), guide); });
    trips.play(trips.origin(), kNever, grounds_, trace);
    if (!guide.points.empty()) inspection_.guides.push_back(std::move(guide));
  }

  void add_gag(const Gag& gag) {
    const RoutineId routine = gag.program().id;
    const std::string title = title_of(name_of(routine));
    if (!gag.is_played_by(people_)) {
      const Catalog& catalog = query_.content->catalog;
      if (catalog.routines[static_cast<std::size_t>(routine)].at == kit_.site) {
        find(title, kit_.has_gag(routine) ? Reason::MissingClip : Reason::Absent, nullptr);
      }
      return;
    }
    const bool playing = gag.holder() == grounds_.id();
    Reason reason = query_.gate;
    if (!playing && (on_a_field_ || reason == Reason::Shown)) {
      reason = gag.obstacle(people_, query_.planner->pools(), *query_.frame, host_);
    }
    find(title, reason == Reason::Shown && !playing ? Reason::NotDue : reason, &gag.program());

    std::optional<Run> run;
    const bool possible = gag.rehearse(people_, host_, run);
    if (possible || !on_a_field_) inspection_.tracks.push_back({title + " windows"});
    if (!possible) return;
    add_gag_windows(gag, playing, inspection_.tracks.back().intervals);
    if (run) add_paths(*run, title + " path");
    const double free = playing ? gag.started() + gag.rules().length : now_;
    if (!inspection_.next_gag)
      inspection_.next_gag = gag.first_start(people_, {free, now_ + kInspectedHorizon});
  }

  void add_gag_windows(const Gag& gag, bool playing,
                       std::vector<Inspection::Interval>& intervals) const {
    const GagRules& rules = gag.rules();
    const std::string& name = name_of(gag.program().id);
    if (playing) intervals.push_back({gag.started(), gag.started() + rules.length, name});
    const auto add = [&](const GagWindow& window, const std::string& label) {
      const double free =
          intervals.empty() ? window.opens : intervals.back().end + (on_a_field_ ? 0.0 : kDoorRest);
      const auto start = gag.first_start(people_, {std::max(window.opens, free), window.closes});
      if (start && *start >= now_ && *start <= query_.until &&
          gag.program().may_start(*start, query_.frame->day)) {
        intervals.push_back({*start, *start + rules.length, label});
      }
    };
    if (rules.forced_period > 0.0) {
      const double period = std::max(rules.forced_period, rules.length);
      for (std::int64_t multiple = floor_to_int(now_ / period);; ++multiple) {
        const double due = period * static_cast<double>(multiple);
        if (due > query_.until) return;
        if (!playing || due > gag.started()) add({due, due + period}, "forced " + name);
      }
    }
    for (double from = now_;
         const auto window = gag_window(gag.seed_of(grounds_.id()), rules, from, query_.until);) {
      if (!playing || window->opens > gag.started()) add(*window, name);
      from = window->closes + 1.0;
    }
  }

  const PeopleQuery& query_;
  const People& people_;
  const SiteKit& kit_;
  const Grounds& grounds_;
  const NationKit& nation_;
  const Host& host_;
  double now_;
  bool on_a_field_;
  Inspection& inspection_;
};

}  // namespace

std::string title_of(std::string name) {
  std::replace(name.begin(), name.end(), '_', ' ');
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

std::string post_name(std::size_t post) {
  return post == kHeadlandSlot ? "Headland hand" : "Worker " + std::to_string(post + 1);
}

void inspect_people(const PeopleQuery& query, Inspection& inspection) {
  PeopleInspector(query, inspection).inspect();
}

}  // namespace soi::ambient
