#include "render/ambient/farm/crew.h"

#include <new>

namespace soi::ambient::farm {

void Crew::roll(const Field& field, const FieldKit& kit) {
  kit_ = &kit;
  scripts_ = nullptr;
  soil_ = {kit.style.soil_height, field.transform[3].y};
  roster_ = farm_activity_roster(field.id, kit.knobs);
  for (std::size_t i = 0; i < roster_.count; ++i) {
    const std::uint8_t slot = roster_.slots[i];
    const Person person = roll_person(field.id, slot, kit);
    loops_[slot] = farm_activity_lane(field, slot, kit);
    workers_[slot] = {.actor = {.owner = field.id,
                                .scale = person.stature,
                                .seed = static_cast<std::uint32_t>(person.seed.value >> 32U),
                                .nation = kit.style.nation,
                                .role = Role::Worker,
                                .slot = slot}};
  }
  if (roster_.has(kHeadlandSlot)) trips_ = roll_harvest_trips(field, loops_[kHeadlandSlot], kit);
  set_ripening(ripening_of(field));
}

void Crew::set_ripening(double ripe_since) {
  ripe_since_ = ripe_since;
  if (roster_.has(kHeadlandSlot))
    change_ = change_of_job(loops_[kHeadlandSlot], trips_, ripe_since);
  forget_beats();
}

void Crew::set_scripts(const NapScripts* scripts) {
  scripts_ = scripts;
  forget_beats();
}

void Crew::forget_beats() {
  for (Worker& worker : workers_) worker.still_from = kNever;
  for (TimedBeat& timed : beats_) timed.begin = kNever;
}

TimedBeat Crew::beat_at(std::size_t slot, double time) const {
  if (slot == kHeadlandSlot) return farm_gatherer_beat(loops_[slot], trips_, change_, time);
  if (scripts_ == nullptr) return lane_beat(loops_[slot], ripe_since_, time);
  const Script& script = (*scripts_)[slot];
  if (script.holds(time)) return script.at(time);
  TimedBeat timed = lane_beat(loops_[slot], ripe_since_, time);
  if (time < script.begin()) timed.end = std::min(timed.end, script.begin());
  return timed;
}

void Crew::seek(double time, std::size_t places) {
  for (Worker& worker : workers_) {
    worker.footing = {};
    worker.still_from = kNever;
  }
  for (std::size_t place = 0; place < std::min<std::size_t>(places, roster_.count); ++place) {
    const std::size_t slot = roster_.slots[place];
    // Built in place: to copy a beat that was just written byte by byte stalls the processor.
    new (&beats_[slot]) TimedBeat(beat_at(slot, time));
  }
}

void Crew::animate(std::size_t slot, double time) {
  Worker& worker = workers_[slot];
  TimedBeat& timed = beats_[slot];
  if (time < timed.begin || time >= timed.end) timed = beat_at(slot, time);
  const Beat& beat = timed.beat;
  const float settle = std::max(beat.fade_seconds, beat.turn_seconds);
  const double settled = timed.begin + static_cast<double>(settle);
  if (beat.length > 0.0F || beat.once || time < settled) {
    worker.still_from = kNever;
    play(beat, static_cast<float>(time - timed.begin), worker.actor);
    return;
  }
  // Nothing here depends on which frame came first, so every route to a time gives the same bits.
  play(beat, settle, worker.actor);
  worker.still_from = settled;
  worker.still_until = timed.end;
  worker.still_phase = worker.actor.phase;
  worker.cycles_per_second = beat.cycles / beat.seconds;
  worker.actor.phase = still_phase(worker, time);
}

}  // namespace soi::ambient::farm
