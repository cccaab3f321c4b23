#include "render/ambient/farm/farm_director.h"

#include "render/ambient/core/room.h"
#include "render/ambient/farm/stook.h"

namespace soi::ambient::detail {
namespace {

/// After this many seconds, few workers are still in the same beat.
constexpr double kLongStep = 10.0;

/// How far from a field's origin its lanes, headland and stook reach, in local units.
float layout_radius(const FieldStyle& style) {
  float radius = glm::length(style.stook);
  for (const Lane& lane : {style.lanes[0], style.lanes[1], style.headland}) {
    radius = std::max({radius, glm::length(lane.from), glm::length(lane.to)});
  }
  return radius;
}

std::size_t style_of(const farm::WatchedField& field) {
  return static_cast<std::size_t>(field.building.style);
}

}  // namespace

void FarmDirector::configure(const Catalog& catalog, const Tuning& tuning) {
  // Room for a body, its shadow, and a lane that a hill lifts above the field's origin.
  constexpr float kMarginInHeights = 5.0F;
  const FarmKnobs town = resolve_knobs(tuning).farm;
  std::vector<KnobSet> nations;
  nations.reserve(catalog.nations.size());
  for (const Nation& nation : catalog.nations)
    nations.push_back(resolve_knobs(tuning, nation.name));

  kits_.assign(catalog.field_styles.size(), {});
  bounds_.assign(kits_.size(), {});
  limits_.assign(kits_.size(), {});
  float widest = 0.0F;
  for (std::size_t i = 0; i < kits_.size(); ++i) {
    const FieldStyle& style = catalog.field_styles[i];
    if (!is_usable(style, catalog)) continue;
    const auto nation = static_cast<std::size_t>(style.nation);
    kits_[i] = {style, catalog.nations[nation].rig, nations[nation].common, nations[nation].farm};
    bounds_[i] = {layout_radius(style), kMarginInHeights * kits_[i].rig.height, true};
    widest = std::max(widest, bounds_[i].local_radius + bounds_[i].margin);
  }
  scan_distance_ = std::max(town.stook_distance, town.max_distance + widest);
  nap_rules_ = farm::nap_rules(town);
  fields_.invalidate();
}

void FarmDirector::begin_frame(std::span<const Field> fields) {
  const FrameContext& frame = *frame_;
  for (std::size_t i = 0; i < kits_.size(); ++i) limits_[i] = farm::limits_of(kits_[i], frame);
  fields_.scan(fields, bounds_, scan_distance_, frame);
  naps_.begin_frame(frame, nap_rules_, fields_);
  workers_.begin(frame.budget.workers, frame, farm::kWorkerSlots * fields_.entries().size());
  make_room(frame.output->stooks, fields_.entries().size());
  for (farm::WatchedField* field : fields_.entries()) {
    if (field->stale) renew(*field);
    place_stook(*field);
    claim_workers(*field);
    field->memory.known = true;
  }
  frame.output->stats.workers_over_budget += workers_.settle();
  naps_.direct(frame, fields_);
  frame.output->nap = naps_.holder();
}

std::size_t FarmDirector::most_actors() const {
  return std::min<std::size_t>(farm::kWorkerSlots * fields_.entries().size(),
                               frame_->budget.workers);
}

void FarmDirector::renew(farm::WatchedField& field) const {
  const farm::FieldKit& kit = kits_[style_of(field)];
  const StyleBounds& bounds = bounds_[style_of(field)];
  const farm::StookAnchor anchor = farm::farm_activity_stook_anchor(field.building, kit);
  field.cache.stook = {.owner = field.building.id,
                       .position = {anchor.point.x, 0.0F, anchor.point.y},
                       .yaw = anchor.yaw,
                       .color = kit.style.straw_color};
  field.cache.stook_footing = {};
  field.cache.radius =
      bounds.local_radius * largest_scale(field.building.transform) + bounds.margin;
  field.cache.rolled = false;
  field.stale = false;
}

void FarmDirector::place_stook(farm::WatchedField& field) const {
  const FrameContext& frame = *frame_;
  Seat& seat = field.memory.stook;
  if (field.building.growth < 1.0F) {
    seat = {};
    return;
  }
  const farm::FieldKit& kit = kits_[style_of(field)];
  const float limit = kit.knobs.stook_distance;
  // It comes out of the fog, or in from the side, whole and together with its field.
  if (!field.memory.known && frame.within(field.distance + frame.eye_travel, limit, false)) {
    seat = {1.0F, true};
  }
  seat.fade(frame.within(field.distance, limit, seat.held), frame);

  Stook& stook = field.cache.stook;
  farm::Footing& footing = field.cache.stook_footing;
  if (frame.cut) footing = {};
  footing.stand(stook, {kit.style.soil_height, field.building.transform[3].y}, *frame.host);
  stook.sheaves = farm::stook_sheaves(field.building, kit.knobs);
}

/// Returns whether the crew goes by the field's present crop. A ripening is part of the schedules.
/// Any other change would move the headland hand, so the crew fades out under the old crop first.
bool FarmDirector::follow_crop(farm::WatchedField& field) {
  // A host that draws between its steps may tell of a ripening this much late.
  constexpr double kLateNews = 0.1;
  const FrameContext& frame = *frame_;
  farm::Crew& crew = field.cache.crew;
  const double ripe_since = farm::ripening_of(field.building);
  if (ripe_since == crew.ripe_since()) return true;

  const bool seamless = std::min(ripe_since, crew.ripe_since()) >= frame.previous_time - kLateNews;
  const bool unseen = !field.memory.shows_anyone() || frame.fade_step >= 1.0F;
  if (!seamless && !unseen) return false;
  crew.set_ripening(ripe_since);
  naps_.call_off(field, frame.time);
  return true;
}

void FarmDirector::claim_workers(farm::WatchedField& field) {
  const FrameContext& frame = *frame_;
  const farm::Limits& limits = limits_[style_of(field)];
  farm::FieldMemory& memory = field.memory;
  const std::uint32_t places = farm::places_per_field(frame.budget);
  const bool all_too_far =
      field.distance - field.cache.radius > std::min(limits.farthest, limits.readable) &&
      !memory.shows_anyone();
  memory.whole_roster = frame.within(field.distance, limits.whole_roster, memory.whole_roster);
  if (farm::field_gate(field.building, field.sight, frame) != Reason::Shown || places == 0 ||
      all_too_far) {
    memory.workers = {};
    return;
  }

  farm::Crew& crew = field.cache.crew;
  if (!field.cache.rolled) crew.roll(field.building, kits_[style_of(field)]);
  field.cache.rolled = true;
  const bool current = follow_crop(field);
  if (frame.cut || frame.time - frame.previous_time > kLongStep) {
    crew.seek(frame.time, memory.whole_roster ? places : 1);
  }

  for (std::size_t place = 0; place < crew.roster().count; ++place) {
    const std::uint8_t slot = crew.roster().slots[place];
    Seat& seat = memory.workers[slot];
    const bool thinned_out = place > 0 && !memory.whole_roster;
    if (place >= places || (thinned_out && seat.opacity <= 0.0F)) {
      seat = {};
      continue;
    }
    ActorRequest& actor = crew.pose(slot, frame.time, *frame.host);
    const float distance = glm::distance(actor.position, frame.camera.eye);
    const Reason reason = farm::worker_gate({actor.position, distance, seat.held, thinned_out},
                                            limits, frame, *frame.host);
    if (farm::acts_at_once(reason)) {
      seat = {};
      continue;
    }
    bool& full_detail = memory.full_detail[slot];
    full_detail = frame.within(distance, limits.full_detail, full_detail || seat.opacity <= 0.0F);
    actor.lod = full_detail ? CreatureLOD::Full : CreatureLOD::Minimal;
    workers_.claim({.seat = &seat,
                    .owner = field.building.id,
                    .focus_distance = field.focus_distance,
                    .slot = slot,
                    .in_limits = reason == Reason::Shown && current});
  }
}

void FarmDirector::submit(EntityId id) {
  if (frame_->host == nullptr) return;
  if (farm::WatchedField* field = fields_.find(id)) submit(*field);
}

void FarmDirector::submit_all() {
  for (farm::WatchedField* field : fields_.entries()) submit(*field);
}

void FarmDirector::submit(farm::WatchedField& field) const {
  if (field.submitted) return;
  field.submitted = true;
  Output& output = *frame_->output;
  if (const float opacity = field.memory.stook.opacity; opacity > 0.0F) {
    output.stooks.emplace_back(field.cache.stook).opacity = opacity;
  }
  for (std::size_t slot = 0; slot < farm::kWorkerSlots; ++slot) {
    if (const float opacity = field.memory.workers[slot].opacity; opacity > 0.0F) {
      output.actors.emplace_back(field.cache.crew.request(slot)).opacity = opacity;
    }
  }
}

}  // namespace soi::ambient::detail
