#include "arena/checks/conditions.h"

#include <algorithm>

namespace soi::arena {
namespace {

/// The list that a check on `actors` comes down to, where its filter tells.
TraceList narrowed_list(const Check& check) {
  if (check.list == TraceList::Walkers || check.list == TraceList::Animals)
    return TraceList::Townsfolk;
  if (check.list != TraceList::Actors || check.where.roles.size() != 1) return check.list;
  const ambient::Role role = check.where.roles.front();
  if (role == ambient::Role::Builder) return TraceList::Builders;
  if (role >= ambient::Role::Local) return TraceList::Townsfolk;
  return role == ambient::Role::Worker ? TraceList::Workers : TraceList::Residents;
}

bool has_residents(TraceList list) {
  return list == TraceList::Actors || list == TraceList::Residents || list == TraceList::Spill;
}
bool has_workers(TraceList list) {
  return list == TraceList::Actors || list == TraceList::Workers || list == TraceList::Nap;
}
bool has_townsfolk(TraceList list) {
  return list == TraceList::Actors || list == TraceList::Townsfolk;
}
bool has_people(TraceList list) {
  return has_residents(list) || has_workers(list) || has_townsfolk(list);
}
bool comes_from_houses(TraceList list) {
  return list <= TraceList::WashingPieces || has_residents(list) || has_townsfolk(list);
}
bool comes_from_fields(TraceList list) {
  return list == TraceList::Stooks || has_workers(list);
}

bool knob_bears_on(std::string_view knob, TraceList list) {
  if (knob == "home.smoke_always") return list == TraceList::Plumes;
  if (knob == "home.gag_seconds" || knob == "home.cooldown_seconds") return has_residents(list);
  if (knob == "farm.gag_seconds" || knob == "farm.cooldown_seconds") return has_workers(list);
  if (knob.starts_with("home.")) return comes_from_houses(list);
  if (knob.starts_with("farm.")) {
    return comes_from_fields(list) || list == TraceList::RipeGlows || list == TraceList::Flares;
  }
  return comes_from_houses(list) || comes_from_fields(list);
}

bool condition_bears_on(std::string_view condition, CheckKind kind, TraceList list) {
  // These two hold for whatever is shown, however much of the town that is.
  const bool is_a_ban = kind == CheckKind::Never || kind == CheckKind::Speed;
  if (condition == kCameraCondition || condition == kFogCondition) return !is_a_ban;
  if (condition == kQualityCondition) {
    return !is_a_ban && (list == TraceList::Plumes || has_people(list));
  }
  if (condition == kHourCondition) return kind != CheckKind::Speed && comes_from_houses(list);
  return knob_bears_on(condition, list);
}

std::optional<std::string> reason_for_empty_list(TraceList list, const RunConditions& run) {
  if (!run.ambient && (comes_from_houses(list) || comes_from_fields(list)))
    return "ambient life is off";
  const bool people = has_people(list);
  if (people && run.reduced_motion) return "reduced motion shows no people";
  const bool room_for_people =
      (has_residents(list) && run.budget.residents > 0) ||
      (has_townsfolk(list) && run.budget.townsfolk > 0 &&
       (list == TraceList::Townsfolk || run.has_townsfolk)) ||
      (has_workers(list) && run.budget.workers > 0 && run.budget.workers_per_field > 0);
  if (people ? !room_for_people : budget_of(list, run.budget) == 0U) return "its budget is 0";
  return std::nullopt;
}

bool mentions(const std::vector<std::string>& conditions, const std::string& condition) {
  return std::find(conditions.begin(), conditions.end(), condition) != conditions.end();
}

}  // namespace

std::vector<std::string> changed_knobs(const ambient::Tuning& tuning,
                                       const ambient::Tuning& defaults,
                                       const ambient::Catalog& catalog) {
  std::vector<std::string> names;
  for (const ambient::Knob& knob : ambient::knobs()) {
    const auto differs_for = [&](const ambient::Nation& nation) {
      return tuning.get(knob, nation.name) != defaults.get(knob, nation.name);
    };
    if (std::any_of(catalog.nations.begin(), catalog.nations.end(), differs_for)) {
      names.emplace_back(knob.name);
    }
  }
  return names;
}

std::optional<std::uint32_t> budget_of(TraceList list, const ambient::Budget& budget) {
  if (list == TraceList::Plumes) return budget.plumes;
  if (list == TraceList::Lights) return budget.lights;
  if (list == TraceList::Residents) return budget.residents;
  if (list == TraceList::Workers) return budget.workers;
  if (list == TraceList::Townsfolk) return budget.townsfolk;
  return std::nullopt;
}

std::optional<std::string> reason_to_skip(const Check& check, const RunConditions& run) {
  const TraceList list = narrowed_list(check);
  if (auto reason = reason_for_empty_list(list, run)) return reason;
  if (check.kind == CheckKind::Cap && budget_of(list, run.budget) == ambient::kUnlimited) {
    return "its budget is unlimited";
  }
  for (const std::string& needed : check.needs) {
    if (!mentions(run.changed, needed)) return "it needs " + needed + " to be set";
  }
  for (const std::string& condition : run.changed) {
    const bool expected = mentions(check.needs, condition) || mentions(check.despite, condition);
    if (!expected && condition_bears_on(condition, check.kind, list)) {
      return "this run changes the scenario's " + condition;
    }
  }
  if (run.magnification < 1.0 && condition_bears_on(kCameraCondition, check.kind, list)) {
    return "this run shows things smaller than the scenario does";
  }
  if (check.kind == CheckKind::Changes && run.step_seconds > check.within * 1.001) {
    return "its window is shorter than a step";
  }
  return std::nullopt;
}

}  // namespace soi::arena
