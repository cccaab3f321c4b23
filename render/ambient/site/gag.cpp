#include "render/ambient/site/gag.h"

namespace soi::ambient {
namespace {

/// The most that the gag takes for that nation's people.
double longest_gag(const Program& program, const NationKit& nation) {
  MotionStyle style = nation.style_of({}, program);
  if (program.breath)
    style.breath = std::max(program.breath->least, program.breath->most) / kUsualBreathSeconds;
  Unheard unheard;
  Mover mover(style, {}, 0.0, unheard);
  const double steps = perform({.program = &program, .steps = program.steps}, mover).end;
  const std::optional<FloatRange>& back = program.steps.back().seconds;
  return after(steps, program.borrows_workers() && back ? std::max(back->least, back->most) : 0.0F);
}

}  // namespace

std::unique_ptr<Gag> Gag::of(const Program& program, const Content& content) {
  double length = 0.0;
  for (const NationKit& nation : content.nations) {
    if (nation.plays(program.id))
      length = std::max(length, longest_gag(nation.program(program.id), nation));
  }
  if (length <= 0.0) return nullptr;
  // A sum of floats would put the end of a gag of 9.5 s a rounding past that.
  length = static_cast<double>(floor_to_int(length * 1e4 + 0.5)) / 1e4;
  return program.borrows_workers() ? make_field_gag(program, length, content)
                                   : make_door_gag(program, length);
}

Seed Gag::seed_of(EntityId id) const {
  const bool standard = program_->doing == Doing::Spill || program_->doing == Doing::Nap;
  return standard ? Seed::of(id) : Seed::of(id).child(program_->salt, 0);
}

Gag::Outlook Gag::outlook(EntityId id, double time) const {
  if (slot_.requested() == id) return {true, time};
  if (rules_.forced_period > 0.0) return {true};
  const double horizon = time + rules_.cooldown;
  const std::optional<GagWindow> window =
      gag_window(seed_of(id), rules_, time - rules_.length, horizon);
  if (!window) return {false, horizon};
  return window->opens <= time ? Outlook{true, window->closes + rules_.length}
                               : Outlook{false, window->opens};
}

People* Gag::find(Attended buildings, std::optional<EntityId> id) {
  if (!id) return nullptr;
  const auto found = std::lower_bound(
      buildings.begin(), buildings.end(), *id,
      [](const People* people, EntityId key) { return people->grounds.id() < key; });
  return found != buildings.end() && (*found)->grounds.id() == *id ? *found : nullptr;
}

void Gag::offer(People& people, std::span<PeoplePool> pools, const FrameContext& frame) {
  const EntityId id = people.grounds.id();
  const std::optional<GagWindow> window = slot_.window_for(id, seed_of(id));
  if (!window || (people.gag != nullptr && people.gag != this)) return;
  GagMemo& memo = people.gag_memo.ensure(frame.store);
  if (memo.gag != this || memo.window.opens != window->opens ||
      memo.window.closes != window->closes) {
    memo = {this, *window, first_start(people, *window)};
  }
  if (memo.start && slot_.accepts(*memo.start) && program_->may_start(*memo.start, frame.day) &&
      is_ready(people, *memo.start, pools, frame)) {
    slot_.offer(id, *memo.start, people.focus_distance);
  }
}

void Gag::direct(Attended buildings, std::span<PeoplePool> pools, const FrameContext& frame) {
  if (frame.forget) forget();
  slot_.begin_frame(frame, rules_);
  if (slot_.is_free()) {
    for (People* people : buildings) {
      if (is_played_by(*people) && has_cast(*people)) offer(*people, pools, frame);
    }
  }
  play(buildings, slot_.decide(), pools, frame);
}

}  // namespace soi::ambient
