#include "arena/checks/selection.h"

#include <algorithm>
#include <glm/trigonometric.hpp>

namespace soi::arena {
namespace {

template <class Value>
bool admits(const std::vector<Value>& allowed, const Value& value) {
  return allowed.empty() || std::find(allowed.begin(), allowed.end(), value) != allowed.end();
}

bool person_matches(const ambient::ActorRequest& actor, TraceList list, const CheckFilter& where) {
  using ambient::Role;
  const bool listed = list == TraceList::Actors ||
                      (list == TraceList::Residents && actor.role == Role::Resident) ||
                      (list == TraceList::Workers && actor.role == Role::Worker) ||
                      (list == TraceList::Builders && actor.role == Role::Builder) ||
                      (list == TraceList::Walkers && actor.role == Role::Walker) ||
                      (list == TraceList::Animals && actor.role == Role::Animal) ||
                      (list == TraceList::Townsfolk && actor.role >= Role::Local);
  const bool doing =
      (where.doings.empty() && where.routines.empty()) ||
      (actor.doing == ambient::Doing::Routine ? std::ranges::count(where.routines, actor.routine)
                                              : std::ranges::count(where.doings, actor.doing)) > 0;
  const auto carried = [&](ambient::Outfit prop) { return has(traced_outfit(actor), prop); };
  return listed && admits(where.roles, actor.role) && doing && admits(where.clips, actor.clip) &&
         admits(where.lods, actor.lod) && admits(where.bodies, actor.body) &&
         (where.visited.empty() ||
          (actor.role == Role::Walker && admits(where.visited, actor.to))) &&
         (where.props.empty() || std::any_of(where.props.begin(), where.props.end(), carried));
}

/// A bit for each entry that a house's dressing has in this list.
unsigned dressing_parts(const ambient::Dressing& dressing, TraceList list) {
  if (list == TraceList::Shutters) return dressing.window_count > 0 ? 1U : 0U;
  if (list == TraceList::Washing) return pieces_hanging(dressing) > 0 ? 1U : 0U;
  if (list == TraceList::WashingPieces) return (1U << pieces_hanging(dressing)) - 1U;
  unsigned open = 0;
  for (std::size_t window = 0; window < dressing.window_count; ++window) {
    if (glm::degrees(dressing.shutter_angles[window]) > 5.0F) open |= 1U << window;
  }
  return open;
}

}  // namespace

void select(const TraceStep& step, TraceList list, const CheckFilter& where,
            std::vector<Selected>& selected) {
  selected.clear();
  const auto add = [&](ambient::EntityId owner, std::size_t part = 0,
                       const ambient::ActorRequest* actor = nullptr) {
    if (admits(where.owners, owner)) selected.push_back({{owner, part}, actor});
  };
  const auto add_owned = [&](const auto& entries) {
    for (const auto& entry : entries) add(entry.owner);
  };
  const auto add_ids = [&](const std::vector<ambient::EntityId>& owners) {
    for (const ambient::EntityId owner : owners) add(owner);
  };

  switch (list) {
    case TraceList::Plumes:
      return add_owned(step.plumes);
    case TraceList::Lamps:
      return add_owned(step.lamps);
    case TraceList::Stooks:
      return add_owned(step.stooks);
    case TraceList::Lights:
      return add_ids(step.lights);
    case TraceList::RipeGlows:
      return add_ids(step.ripe_glows);
    case TraceList::Flares:
      return add_ids(step.flares);
    case TraceList::Spill:
    case TraceList::Nap:
      if (const auto holder = list == TraceList::Spill ? step.spill : step.nap) add(*holder);
      return;
    case TraceList::Numbers:
      for (const render::FloatingNumber& number : step.numbers) {
        if (admits(where.texts, number.text)) add(0, selected.size());
      }
      return;
    case TraceList::Shutters:
    case TraceList::OpenShutters:
    case TraceList::Washing:
    case TraceList::WashingPieces:
      for (const ambient::Dressing& dressing : step.dressings) {
        const unsigned parts = dressing_parts(dressing, list);
        for (std::size_t part = 0; (parts >> part) != 0; ++part) {
          if ((parts >> part & 1U) != 0) add(dressing.owner, part);
        }
      }
      return;
    case TraceList::Actors:
    case TraceList::Residents:
    case TraceList::Workers:
    case TraceList::Builders:
    case TraceList::Walkers:
    case TraceList::Animals:
    case TraceList::Townsfolk:
      for (const ambient::ActorRequest& actor : step.actors) {
        const std::size_t part =
            actor.slot * kRoleNames.size() + static_cast<std::size_t>(actor.role);
        if (person_matches(actor, list, where)) add(actor.owner, part, &actor);
      }
  }
}

}  // namespace soi::arena
