// FarmActivity::inspect: the frame's own schedules and gates, put into words.

#include <string>

#include "render/ambient/core/knob_text.h"
#include "render/ambient/farm/farm_director.h"
#include "render/ambient/farm/stook.h"

namespace soi::ambient::farm {
namespace {

/// A field under inspection. The crew is a copy, so that posing it disturbs no frame.
struct Subject {
  const Field* field = nullptr;
  const FieldKit* kit = nullptr;
  const FrameContext* frame = nullptr;
  const Host* host = nullptr;
  FieldMemory memory{};
  Crew crew{};
};

std::string worker_name(std::size_t slot) {
  return slot == kHeadlandSlot ? "Headland hand" : "Worker " + std::to_string(slot + 1);
}

std::string figure(double value, const char* unit) {
  return format_number(static_cast<double>(floor_to_int(value * 100.0 + 0.5)) / 100.0) + unit;
}

Reason first_of(Reason a, Reason b) {
  return a == Reason::Shown || b == Reason::Shown ? std::max(a, b) : std::min(a, b);
}

void add_traits(const Subject& subject, Inspection& inspection) {
  const Roster& roster = subject.crew.roster();
  const char* const lane_workers = roster.has(1) ? "two lane workers" : "one lane worker";
  inspection.traits.push_back(
      {"Roster", std::string(lane_workers) + (roster.has(kHeadlandSlot) ? " and the hand" : "")});
  for (std::size_t place = 0; place < roster.count; ++place) {
    const std::size_t slot = roster.slots[place];
    const LaneLoop& loop = subject.crew.loop(slot);
    const auto add = [&](const char* name, std::string value) {
      inspection.traits.push_back({worker_name(slot) + name, std::move(value)});
    };
    std::string strokes;
    for (const Bout& bout : loop.bouts) strokes += figure(bout.strokes, ", ");
    add(" wears", loop.hat == Outfit::Hat ? "a straw hat" : "no hat");
    add(" stroke", figure(loop.stroke_seconds, " s"));
    add(" bouts", strokes.substr(0, strokes.size() - 2) + " strokes");
    add(" pace", figure(loop.speed, " units/s"));
    add(" out and back", figure(2.0 * loop.loops_per_pass * loop.cycle.period(), " s"));
    if (slot == kHeadlandSlot) {
      add(" trip", figure(subject.crew.trips().cycle.period() / kRowEnds, " s"));
    }
  }
  Field ripe = *subject.field;
  ripe.growth = 1.0F;
  inspection.traits.push_back(
      {"Stook", figure(stook_sheaves(ripe, subject.kit->knobs), " sheaves")});
}

Reason worker_reason(Subject& subject, std::size_t slot) {
  const FrameContext& frame = *subject.frame;
  const Roster& roster = subject.crew.roster();
  if (!roster.has(slot)) return Reason::Absent;
  const std::size_t place = std::min<std::size_t>(slot, roster.count - 1U);
  const Limits limits = limits_of(*subject.kit, frame);
  const Seat& seat = subject.memory.workers[slot];
  const bool whole_roster =
      frame.within(glm::distance(subject.field->transform[3], frame.camera.eye),
                   limits.whole_roster, subject.memory.whole_roster);
  const glm::vec3 position = subject.crew.pose(slot, frame.time, *subject.host).position;
  const Candidate candidate{position, glm::distance(position, frame.camera.eye), seat.held,
                            place > 0 && !whole_roster};
  const Reason reason = worker_gate(candidate, limits, frame, *subject.host);
  if (reason != Reason::Shown || (seat.held && seat.opacity > 0.0F)) return reason;
  return subject.crew.ripe_since() == ripening_of(*subject.field) ? Reason::OverBudget
                                                                  : Reason::NotDue;
}

void add_findings(Subject& subject, const Screening& screening, bool napping,
                  Inspection& inspection) {
  const Field& field = *subject.field;
  const Reason everyone = screening.reason != Reason::Shown
                              ? screening.reason
                              : field_gate(field, screening.sight, *subject.frame);
  Reason nap = Reason::Shown;
  for (std::size_t slot = 0; slot < kWorkerSlots; ++slot) {
    const Reason reason = first_of(everyone, worker_reason(subject, slot));
    inspection.findings.push_back({worker_name(slot), reason});
    if (slot < kLaneWorkers) nap = first_of(nap, reason);
  }
  const Reason stook = field.growth <= 0.0F        ? Reason::NoCrop
                       : field.growth < 1.0F       ? Reason::NotDue
                       : subject.memory.stook.held ? Reason::Shown
                                                   : Reason::TooFar;
  inspection.findings.push_back(
      {"Stook", screening.reason != Reason::Shown ? screening.reason : stook});
  inspection.findings.push_back({"Nap", nap != Reason::Shown || napping ? nap : Reason::NotDue});
}

/// Calls `visit` with each beat from now until `until`, for as long as it returns true.
template <class Visit>
void for_each_beat(const Subject& subject, std::size_t slot, double until, Visit visit) {
  for (double time = subject.frame->time; time < until;) {
    const TimedBeat timed = subject.crew.beat_at(slot, time);
    if (!visit(timed) || timed.end <= time) return;
    time = timed.end;
  }
}

void add_worker_tracks(const Subject& subject, double until, Inspection& inspection) {
  const Roster& roster = subject.crew.roster();
  for (std::size_t place = 0; place < roster.count; ++place) {
    const std::size_t slot = roster.slots[place];
    inspection.tracks.push_back({worker_name(slot)});
    std::vector<Inspection::Interval>& intervals = inspection.tracks.back().intervals;
    for_each_beat(subject, slot, until, [&](const TimedBeat& timed) {
      const std::string_view label = timed.beat.doing == Doing::Gather &&
                                             has(timed.beat.outfit, Outfit::Sheaf) &&
                                             timed.beat.clip != Clip::Bundle
                                         ? "carry"
                                         : doing_name(timed.beat.doing);
      if (intervals.empty() || intervals.back().label != label) {
        intervals.push_back({timed.begin, timed.end, std::string(label)});
      }
      intervals.back().end = timed.end;
      return true;
    });
    for_each_beat(
        subject, slot, inspection.next_outing.value_or(kNever), [&](const TimedBeat& timed) {
          const bool sets_off = timed.beat.length > 0.0F && timed.beat.fade_seconds > 0.0F &&
                                timed.begin > subject.frame->time;
          if (sets_off) inspection.next_outing = timed.begin;
          return !sets_off && timed.end < subject.frame->time + 86400.0;
        });
  }
}

void add_nap_track(const Subject& subject, const GagRules& rules, double until,
                   Inspection& inspection) {
  if (!subject.crew.roster().has(1)) return;
  const double now = subject.frame->time;
  const NapCast cast = subject.crew.cast();
  if (const auto start = first_nap_start(cast, now, kNever)) inspection.next_gag = start->time;

  inspection.tracks.push_back({"Nap windows"});
  const auto add = [&](const GagWindow& window, const char* label) {
    const auto start = first_nap_start(cast, window.opens, window.closes);
    if (!start) return window.closes;
    const double end = start->time + rules.length;
    if (end > now) inspection.tracks.back().intervals.push_back({start->time, end, label});
    return end;
  };
  if (rules.forced_period > 0.0) {
    const double period = std::max(rules.forced_period, rules.length);
    double free = -kNever;
    for (auto multiple = floor_to_int(now / period);; ++multiple) {
      const double due = period * static_cast<double>(multiple);
      if (due >= until) return;
      free = add({std::max(due, free), due + period}, "forced nap");
    }
  }
  const Seed seed = Seed::of(subject.field->id);
  for (double from = now - rules.length;
       const auto window = gag_window(seed, rules, from, until);) {
    add(*window, "nap");
    from = window->closes + 1.0;
  }
}

void add_guides(const Subject& subject, Inspection& inspection) {
  const Field& field = *subject.field;
  const FieldStyle& style = subject.kit->style;
  const auto on_soil = [&](glm::vec2 point) {
    const float ground = ground_at(*subject.host, point, field.transform[3].y);
    return glm::vec3(point.x, ground + style.soil_height, point.y);
  };
  const auto add_path = [&](std::string name, glm::vec2 from, glm::vec2 to) {
    constexpr int kPieces = 12;
    Inspection::Guide guide{std::move(name)};
    for (int i = 0; i <= kPieces; ++i) {
      guide.points.push_back(on_soil(from + (to - from) * (static_cast<float>(i) / kPieces)));
    }
    inspection.guides.push_back(std::move(guide));
  };
  for (std::size_t slot = 0; slot < kWorkerSlots; ++slot) {
    const Lane& lane = slot == kHeadlandSlot ? style.headland : style.lanes[slot];
    add_path(slot == kHeadlandSlot ? "Headland" : "Lane " + std::to_string(slot + 1),
             to_world(field, lane.from), to_world(field, lane.to));
  }
  inspection.guides.push_back(
      {"Stook", {on_soil(farm_activity_stook_anchor(field, *subject.kit).point)}});
  if (subject.crew.roster().has(kHeadlandSlot)) {
    const HarvestTrips& trips = subject.crew.trips();
    add_path("Harvest trip", trips.row_ends[0].point, trips.drop);
  }
}

/// Whether the field can be rolled at all. screen() does not say so of one that is out of view.
bool is_sound(const Field& field, std::span<const StyleBounds> bounds, FrameContext frame) {
  frame.inward_normals = {};
  return screen(field, bounds, frame, Host{}).reason != Reason::BadData;
}

}  // namespace
}  // namespace soi::ambient::farm

namespace soi::ambient::detail {

Inspection FarmDirector::inspect(const Field& field, const Host& host, double seconds) const {
  Inspection inspection;
  if (!farm::is_sound(field, bounds_, *frame_)) {
    inspection.findings.push_back({"Field", Reason::BadData});
    return inspection;
  }
  farm::Subject subject{&field, &kits_[static_cast<std::size_t>(field.style)], frame_, &host};
  const farm::WatchedField* watched = fields_.find(field.id);
  if (watched != nullptr && (watched->stale || !same_placement(field, watched->building))) {
    watched = nullptr;
  }
  if (watched != nullptr) subject.memory = watched->memory;
  if (watched != nullptr && watched->cache.rolled && watched->memory.shows_anyone()) {
    subject.crew = watched->cache.crew;
  } else {
    subject.crew.roll(field, *subject.kit);
  }

  const double until = frame_->time + seconds;
  farm::add_traits(subject, inspection);
  farm::add_findings(subject, screen(field, std::span(bounds_), *frame_, host),
                     naps_.holder() == field.id, inspection);
  farm::add_worker_tracks(subject, until, inspection);
  farm::add_nap_track(subject, nap_rules_, until, inspection);
  farm::add_guides(subject, inspection);
  return inspection;
}

}  // namespace soi::ambient::detail
