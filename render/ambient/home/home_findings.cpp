// HomeActivity::inspect. Its findings are read off what the frame itself decided.

#include "render/ambient/home/home_director.h"
#include "render/ambient/home/home_inspection.h"

namespace soi::ambient::detail {
namespace {

bool is_admitted(const Seat& seat) {
  return seat.held && seat.opacity > 0.0F;
}

/// The first reason that holds, of a thing that the house may lack or have put away.
Reason reason_of(Reason gate, bool exists, bool due, bool admitted = true) {
  if (gate != Reason::Shown) return gate;
  if (!exists) return Reason::Absent;
  if (!due) return Reason::NotDue;
  return admitted ? Reason::Shown : Reason::OverBudget;
}

}  // namespace

Reason HomeDirector::limit_reason(float distance, float limit, bool held) const {
  if (!frame_->within(distance, town_.max_distance, held)) return Reason::TooFar;
  return frame_->within(distance, limit, held) ? Reason::Shown : Reason::TooSmall;
}

Reason HomeDirector::unwatched_reason(const Home& home, const Screening& anywhere,
                                      const Host& host) const {
  if (home.condition != Condition::Normal) return Reason::Ineligible;
  if (anywhere.reason != Reason::Shown) return anywhere.reason;
  const Reason limit =
      limit_reason(glm::distance(home.transform[3], frame_->camera.eye), limits().house, true);
  const bool in_view = screen(home, std::span(bounds_), *frame_, host).reason == Reason::Shown;
  // A house that is in view and in range, and yet unknown, was not among the frame's input.
  return limit == Reason::TooFar || (in_view && limit != Reason::Shown) ? limit : Reason::OutOfView;
}

Inspection HomeDirector::inspect(const Home& home, const Host& host, double seconds) const {
  FrameContext all_round = *frame_;
  all_round.inward_normals = {};
  if (screen(home, std::span(bounds_), all_round, Host{}).reason == Reason::BadData) {
    return {.findings = {{"House", Reason::BadData}}};
  }

  HomeEntry entry{.building = home};
  Reason gate = Reason::Shown;
  const HomeEntry* watched = watchlist_.find(home.id);
  if (watched != nullptr && !watched->stale && same_placement(home, watched->building) &&
      home.condition == Condition::Normal) {
    entry = *watched;
  } else {
    entry.cache = roll(home);
    gate = unwatched_reason(home, screen(home, std::span(bounds_), all_round, host), host);
  }
  const Household& house = entry.cache;
  const HomeMemory& memory = entry.memory;
  const Stage stage{&home, &house, &host};
  Inspection inspection = describe_home(
      {stage, frame_, residents_.rules(), frame_->time + seconds, residents_.spill_begin(home.id)});

  const bool remembered = gate == Reason::Shown && entry.sight != Sight::Visible;
  const Reason live = remembered ? Reason::Fogged : gate;
  const auto within = [&](Reason before, float limit, const Seat& seat) {
    return before != Reason::Shown ? before : limit_reason(entry.distance, limit, seat.held);
  };
  const Reason lamp = reason_of(within(live, limits_.house, memory.lamp), house.lamp.duty > 0.0F,
                                memory.flame > 0.0F);
  Reason smoke = within(live, limits_.house, memory.plume);
  if (smoke == Reason::Shown && !sees_plume(entry)) smoke = Reason::OutOfView;
  if (smoke == Reason::Shown && entry.distance >= town_.max_distance) smoke = Reason::TooFar;
  const Reason light = lamp == Reason::Shown && !sees_light(entry) ? Reason::OutOfView : lamp;
  const Reason dressed = within(gate, limits_.dressing, memory.dressing);
  const float night = remembered ? home.night_when_seen : frame_->night;
  Outing door;
  const bool open = door.reset(stage, frame_->time) && !door.is_blocked(stage);

  inspection.findings = {
      {"Smoke",
       reason_of(smoke, house.plume_size > 0.0F, memory.fire > 0.0F, is_admitted(memory.plume))},
      {"Lamp", lamp},
      {"Lamp's light", reason_of(light, true, true, is_admitted(memory.light))},
      {"Shutters", reason_of(dressed, house.dressing.window_count > 0, true)},
      {"Cloth", reason_of(dressed, house.has_cloth, true)},
      {"Washing",
       reason_of(dressed, house.washing.count > 0, house.washing.gathering[0].done(night) < 1.0F)},
      {"Residents", live != Reason::Shown ? live : residents_.reason(entry)},
      {"Spill", live != Reason::Shown ? live : residents_.spill_reason(entry, host)}};
  // Someone who is indoors anyway would hide the lasting cause.
  if (house.style->door.width > 0.0F && !open) {
    inspection.findings.push_back({"Door", Reason::DoorBlocked});
  }
  return inspection;
}

}  // namespace soi::ambient::detail
