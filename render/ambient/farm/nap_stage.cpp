#include "render/ambient/farm/nap_stage.h"

namespace soi::ambient::farm {
namespace {

bool shows_both_lane_workers(const WatchedField& field) {
  const auto shown = [](const Seat& seat) { return seat.held && seat.opacity > 0.0F; };
  return shown(field.memory.workers[0]) && shown(field.memory.workers[1]);
}

int stage_of(const WatchedField& field) {
  return crop_stage(field.building.growth, field.cache.crew.cast().kit->knobs);
}

void pose_lane_workers(WatchedField& field, const FrameContext& frame) {
  for (std::size_t slot = 0; slot < kLaneWorkers; ++slot) {
    field.cache.crew.pose(slot, frame.time, *frame.host);
  }
}

}  // namespace

GagRules nap_rules(const FarmKnobs& knobs) {
  return {.length = static_cast<double>(Nap(knobs).ends),
          .cooldown = std::max(static_cast<double>(knobs.cooldown_seconds), kMinGagCooldown),
          .forced_period = static_cast<double>(knobs.gag_seconds),
          .share = knobs.nap_share};
}

void NapStage::begin_frame(const FrameContext& frame, const GagRules& rules,
                           const FieldWatchlist& fields) {
  slot_.begin_frame(frame, rules);
  for (Interlude& interlude : interludes_) {
    if (!interlude.owner) continue;
    WatchedField* field = fields.find(*interlude.owner);
    const bool holds_slot = slot_.holder() == interlude.owner;
    const bool playing =
        holds_slot || frame.time < std::max(interlude.scripts[0].end(), interlude.scripts[1].end());
    if (field != nullptr && field->memory.scripted && !field->stale && playing) continue;

    if (field != nullptr) {
      field->memory.scripted = false;
      field->cache.crew.set_scripts(nullptr);
    }
    if (holds_slot) slot_.release();
    interlude.owner.reset();
  }
}

NapStage::Interlude* NapStage::interlude_of(std::optional<EntityId> owner) {
  const auto found = std::find_if(interludes_.begin(), interludes_.end(),
                                  [&](const Interlude& other) { return other.owner == owner; });
  return found == interludes_.end() ? nullptr : &*found;
}

void NapStage::call_off(WatchedField& field, double time) {
  Interlude* interlude = field.memory.scripted ? interlude_of(field.building.id) : nullptr;
  if (interlude == nullptr) return;
  if (slot_.holder() == field.building.id) slot_.release();
  interlude->scripts = break_off(interlude->scripts, field.cache.crew.cast(), time);
  field.cache.crew.set_scripts(&interlude->scripts);
}

void NapStage::direct(const FrameContext& frame, const FieldWatchlist& fields) {
  if (const std::optional<EntityId> id = slot_.holder()) {
    WatchedField& field = *fields.find(*id);
    if (!shows_both_lane_workers(field) || stage_of(field) != interlude_of(id)->crop_stage) {
      call_off(field, frame.time);
      pose_lane_workers(field, frame);
    }
  } else if (slot_.is_free()) {
    start_one(frame, fields);
  }
}

std::optional<NapStart> NapStage::chance_of(const WatchedField& field, double now) {
  if (!field.cache.rolled || !field.cache.crew.roster().has(1)) return std::nullopt;
  const EntityId id = field.building.id;
  const std::optional<GagWindow> window = slot_.window_for(id, Seed::of(id));
  if (!window || !shows_both_lane_workers(field)) return std::nullopt;

  const NapCast cast = field.cache.crew.cast();
  const auto start = first_nap_start(cast, window->opens, std::min(window->closes, now));
  // A seek may land in a nap that the ripening would have ended.
  if (!start || (start->time < cast.ripe_since && cast.ripe_since <= now)) return std::nullopt;
  if (field.memory.scripted) {
    // Whoever is back at work on his own spot can be called away again.
    for (const Script& script : interlude_of(id)->scripts) {
      if (!script.holds(start->time)) continue;
      const TimedBeat& last = script.at(start->time);
      const auto settle = static_cast<double>(last.beat.turn_seconds + last.beat.fade_seconds);
      if (last.end < script.end() || start->time < last.begin + settle) return std::nullopt;
    }
  }
  return start;
}

void NapStage::start_one(const FrameContext& frame, const FieldWatchlist& fields) {
  Interlude* spare = interlude_of(std::nullopt);
  if (spare == nullptr) return;
  for (const WatchedField* field : fields.entries()) {
    if (const std::optional<NapStart> start = chance_of(*field, frame.time)) {
      slot_.offer(field->building.id, start->time, field->focus_distance);
    }
  }
  slot_.decide();
  const std::optional<EntityId> id = slot_.holder();
  if (!id) return;

  WatchedField& field = *fields.find(*id);
  const NapCast cast = field.cache.crew.cast();
  const NapStart start = first_nap_start(cast, slot_.started(), frame.time).value_or(NapStart{});
  Interlude& interlude = field.memory.scripted ? *interlude_of(id) : *spare;
  interlude = {id, stage_of(field), nap_scripts(cast, start)};
  field.memory.scripted = true;
  field.cache.crew.set_scripts(&interlude.scripts);
  pose_lane_workers(field, frame);
}

}  // namespace soi::ambient::farm
