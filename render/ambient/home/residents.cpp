#include "render/ambient/home/residents.h"

#include "render/ambient/core/room.h"
#include "render/ambient/home/spill.h"

namespace soi::ambient {
namespace {

/// Any other reason lets people fade out.
bool hides_residents_at_once(Reason reason) {
  return reason == Reason::Fogged || reason == Reason::OutOfView ||
         reason == Reason::ReducedMotion || reason == Reason::Indoors;
}

Stage stage_of(const HomeEntry& entry, const Host& host) {
  return {&entry.building, &entry.cache, &host};
}

}  // namespace

void Residents::configure(const HomeKnobs& town) {
  resident_pixels_ = town.resident_pixels;
  coarse_pixels_ = town.resident_coarse_pixels;
  rules_ = spill_rules(town);
  slot_.release();
}

void Residents::begin_frame(float house_limit, std::size_t houses) {
  const FrameContext& frame = *frame_;
  house_limit_ = house_limit;
  reach_per_height_ = frame.reach(1.0F, resident_pixels_);
  near_houses_ = 0;
  budget_.begin(frame.budget.residents, frame, houses + 1);
  slot_.begin_frame(frame, rules_);
  if (frame.cut) spill_door_free_ = -kMaxTime;

  spare_parties_.clear();
  for (std::size_t i = 0; i < parties_.size(); ++i) {
    if (!parties_[i].wanted) spare_parties_.push_back(static_cast<std::uint32_t>(i));
    parties_[i].wanted = false;
  }
}

Reason Residents::house_reason(const HomeEntry& entry) const {
  if (frame_->reduced_motion) return Reason::ReducedMotion;
  if (!is_near(entry)) return Reason::TooSmall;
  return entry.cache.style->door.width > 0.0F ? Reason::Shown : Reason::Absent;
}

Residents::Party& Residents::party_of(HomeEntry& entry) {
  Household& house = entry.cache;
  if (house.party == Household::kNoParty) {
    if (spare_parties_.empty()) {
      house.party = static_cast<std::uint32_t>(parties_.size());
      parties_.emplace_back();
    } else {
      house.party = spare_parties_.back();
      spare_parties_.pop_back();
    }
    stage_outing(stage_of(entry, *frame_->host), house.doorstep, parties_[house.party].outing);
  }
  parties_[house.party].wanted = true;
  return parties_[house.party];
}

Reason Residents::pose(Party& party, const Stage& stage, bool held) const {
  const FrameContext& frame = *frame_;
  const Outing& outing = party.outing;
  const Host& host = *stage.host;
  const float height = stage.house->habits->rig.height;
  const float floor = stage.home->transform[3].y;
  const auto elapsed = static_cast<float>(frame.time - outing.begin);
  party.out = 0;
  if (outing.count == 0) return Reason::DoorBlocked;

  // Against the height: takes in a body lying down, and the shadow of a low sun.
  constexpr float kRadius = 2.2F;
  bool in_view = false;
  bool in_the_clear = false;
  float distance = 0.0F;
  for (std::size_t i = 0; i < outing.count; ++i) {
    if (!outing.parts[i].is_out(elapsed)) continue;
    const ActorRequest& person = party.people[party.out++] = outing.parts[i].at(elapsed);
    const glm::vec2 point = flattened(person.position);
    if (host.sight(point) != Sight::Visible) return Reason::Fogged;
    const glm::vec3 feet = raised(point, floor);
    in_view = in_view || frame.sees(feet, kRadius * height, held);
    distance = std::max(distance, glm::distance(feet, frame.camera.eye));
    // One who is still under the porch must be ready by the time they step out from under it.
    const bool on_porch = outing.porch.out_of(point) < outing.porch.reach();
    const glm::vec2 open = on_porch ? outing.porch.at(0.0F, outing.porch.reach()) : point;
    in_the_clear = in_the_clear || !host.lens_occluded(raised(open, floor + height));
  }
  if (party.out == 0) return Reason::Indoors;
  if (!frame.within(glm::distance(stage.home->transform[3], frame.camera.eye), house_limit_,
                    held)) {
    return Reason::TooFar;
  }
  if (!in_view) return Reason::OutOfView;
  if (!frame.within(distance, reach_per_height_ * height, held)) return Reason::TooSmall;
  if (outing.is_blocked(stage)) return Reason::DoorBlocked;
  return in_the_clear ? Reason::Shown : Reason::Occluded;
}

void Residents::plan_near(HomeEntry& entry) {
  ++near_houses_;
  Household& house = entry.cache;
  HomeMemory& memory = entry.memory;
  const double now = frame_->time;
  Reason& reason = memory.residents_reason;
  reason = house_reason(entry);
  if (reason == Reason::Shown && slot_.is_free()) offer_spill(entry);

  const bool fading = reason == Reason::TooSmall && memory.residents.opacity > 0.0F;
  if (reason == Reason::Shown || fading) {
    if (!house.doorstep.covers(now)) {
      house.doorstep = doorstep_plan(entry.building.id, now, house.habits->knobs);
      house.party = Household::kNoParty;
    }
    if (house.doorstep.is_out(now)) {
      reason = pose(party_of(entry), stage_of(entry, *frame_->host), memory.residents.held);
      if (hides_residents_at_once(reason)) {
        memory.residents = {};
        return;
      }
      budget_.claim({.seat = &memory.residents,
                     .owner = entry.building.id,
                     .focus_distance = entry.focus_distance,
                     .cost = static_cast<std::uint8_t>(house.doorstep.pair ? 2 : 1),
                     .in_limits = reason == Reason::Shown});
      return;
    }
    if (!fading) reason = Reason::Indoors;
  }
  memory.residents = {};
  house.party = Household::kNoParty;
}

Reason Residents::try_spill(const HomeEntry& entry, const Host& host, double begin,
                            Party& party) const {
  const Stage stage = stage_of(entry, host);
  stage_spill(stage, begin, party.outing);
  // A spill that is already over has nobody left to judge, but it did take its turn.
  party.outing.begin = std::max(begin, frame_->time - rules_.length + kDoorRest);
  if (host.sight(party.outing.goals[0]) != Sight::Visible) return Reason::Fogged;
  const Reason reason = pose(party, stage, false);
  return reason == Reason::Shown && frame_->budget.residents == 0 ? Reason::OverBudget : reason;
}

void Residents::offer_spill(const HomeEntry& entry) {
  const EntityId id = entry.building.id;
  const std::optional<GagWindow> window = slot_.window_for(id, entry.cache.seed);
  if (!window) return;
  const double earliest =
      id == spill_.owner ? std::max(window->opens, spill_door_free_) : window->opens;
  const std::optional<double> start =
      first_free_door(id, {earliest, std::min(window->closes, frame_->time), rules_.length},
                      entry.cache.habits->knobs);
  if (!start || (!frame_->cut && *start < frame_->previous_time)) return;
  if (try_spill(entry, *frame_->host, *start, spill_) == Reason::Shown) {
    slot_.offer(id, *start, entry.focus_distance);
  }
}

void Residents::plan_spill(HomeEntry* entry, bool begins) {
  if (entry == nullptr || entry->sight != Sight::Visible || frame_->reduced_motion ||
      !(begins || entry->memory.spills)) {
    return slot_.release();
  }
  const Stage stage = stage_of(*entry, *frame_->host);
  if (begins) {
    spill_seat_ = {};
    spill_.owner = entry->building.id;
    spill_door_free_ = slot_.started() + rules_.length + kDoorRest;
    entry->memory.spills = true;
  }
  if (begins || !entry->cache.spill_staged) stage_spill(stage, slot_.started(), spill_.outing);
  entry->cache.spill_staged = true;

  const Reason reason = pose(spill_, stage, spill_seat_.held);
  const bool shown = reason == Reason::Shown && frame_->budget.residents > 0;
  if (hides_residents_at_once(reason) || (!shown && spill_seat_.opacity <= 0.0F)) {
    return slot_.release();
  }
  // The spiller goes first: a slot that rests for minutes is not spent on someone unseen.
  constexpr float kBeforeEveryone = -1e9F;
  budget_.claim({.seat = &spill_seat_,
                 .owner = entry->building.id,
                 .focus_distance = kBeforeEveryone,
                 .slot = kSpillerSlot,
                 .in_limits = shown});
}

void Residents::settle(const HomeWatchlist& houses) {
  // A house may end one outing and start the next in one long frame, and hold two places for it.
  make_room(parties_, 2 * near_houses_);
  make_room(spare_parties_, parties_.capacity());
  const bool begins = slot_.decide();
  if (const auto holder = slot_.holder()) plan_spill(houses.find(*holder), begins);
  frame_->output->stats.residents_over_budget += budget_.settle();
  frame_->output->spill = slot_.holder();
}

float Residents::submit(const Party& party, const HomeEntry& entry, float opacity) const {
  const Household& house = entry.cache;
  const Porch& porch = party.outing.porch;
  const float coarse_from = frame_->reach(house.habits->rig.height, coarse_pixels_);
  float parting = 0.0F;
  for (std::size_t i = 0; i < party.out; ++i) {
    ActorRequest& actor = frame_->output->actors.emplace_back(party.people[i]);
    const glm::vec2 point = flattened(actor.position);
    const Footing footing = porch.footing(point, *frame_->host);
    const float out = porch.out_of(point);
    constexpr float kDarkAtDepth = 0.6F;
    actor.position.y = footing.height;
    actor.slope = footing.slope;
    actor.opacity = opacity;
    actor.shade = ease_over(-out, kDarkAtDepth * porch.depth());
    actor.lod = glm::distance(actor.position, frame_->camera.eye) > coarse_from
                    ? CreatureLOD::Minimal
                    : CreatureLOD::Full;
    parting = std::max(parting, curtain_parting(out, porch.depth(), house.habits->knobs));
  }
  return house.style->cloth.cloth_at_door ? parting * opacity : 0.0F;
}

std::size_t Residents::most_actors() const {
  return std::min<std::size_t>(2 * near_houses_, frame_->budget.residents);
}

float Residents::submit_spill(const HomeEntry& entry) const {
  if (spill_seat_.opacity <= 0.0F) return 0.0F;
  append_broth(stage_of(entry, *frame_->host), spill_.outing,
               static_cast<float>(frame_->time - slot_.started()), spill_seat_.opacity,
               frame_->output->decals);
  return submit(spill_, entry, spill_seat_.opacity);
}

Reason Residents::reason(const HomeEntry& entry) const {
  const HomeMemory& memory = entry.memory;
  if (!is_near(entry)) return house_reason(entry);
  const bool admitted = memory.residents.held && memory.residents.opacity > 0.0F;
  return memory.residents_reason == Reason::Shown && !admitted ? Reason::OverBudget
                                                               : memory.residents_reason;
}

Reason Residents::spill_reason(const HomeEntry& entry, const Host& host) const {
  if (slot_.holder() == entry.building.id) return Reason::Shown;
  if (const Reason reason = house_reason(entry); reason != Reason::Shown) return reason;
  Party trial;
  const Reason reason = try_spill(entry, host, frame_->time, trial);
  return reason == Reason::Shown ? Reason::NotDue : reason;
}

std::optional<double> Residents::spill_begin(EntityId id) const {
  return slot_.holder() == id ? std::optional(slot_.started()) : std::nullopt;
}

}  // namespace soi::ambient
