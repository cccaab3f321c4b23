#pragma once

// Routines as a careless artist might write them: any steps, in any order, under any trigger.

#include "render/ambient/core/curves.h"
#include "tests/support/ambient_town.h"
#include "tests/support/chance.h"

namespace soi::test {

inline ambient::AmountRange random_seconds(Chance& chance) {
  const double least = chance.one_in(4) ? 0.0 : chance.between(0.1F, 3.0F);
  return {least, least + (chance.one_in(2) ? 0.0 : chance.between(0.0F, 2.0F))};
}

inline ambient::RoutineStep random_step(Chance& chance, const ambient::Catalog& catalog,
                                        const std::vector<std::string>& places, bool timed) {
  ambient::RoutineStep step;
  const auto any_prop = [&] { return chance.any_of(catalog.props).name; };
  const std::uint64_t kind = chance.bits() % 8;
  if (kind < 3) {
    step.go = chance.any_of(places);
    if (timed || chance.one_in(4)) step.seconds = random_seconds(chance);
    if (chance.one_in(4)) step.speed = chance.between(0.2F, 1.1F);
    if (chance.one_in(5)) step.gait = chance.one_in(2) ? "hurry" : "carry_bowl";
    return step;
  }
  if (kind == 3) step.hold = any_prop();
  if (kind == 4) step.drop = any_prop();
  if (kind > 4) {
    const ambient::ClipInfo* clip = &chance.any_of(catalog.clips);
    while (clip->kind == ambient::ClipKind::Gait) clip = &chance.any_of(catalog.clips);
    step.play = clip->name;
    if (chance.one_in(3)) step.hold = any_prop();
    if (chance.one_in(5)) step.drop = any_prop();
    if (chance.one_in(5)) step.rate = chance.between(0.5F, 2.0F);
  }
  if (chance.one_in(2)) step.seconds = random_seconds(chance);
  if (chance.one_in(3)) step.face = chance.any_of(places);
  if (!step.face.empty() && chance.one_in(2)) step.degrees = {{-180, 180}};
  return step;
}

/// One that validate() may still refuse. Its spots lie anywhere round a building about 3 across.
inline ambient::Routine random_routine(Chance& chance, const ambient::Catalog& catalog) {
  using ambient::Trigger;
  ambient::Routine routine{.name = "routine_" + std::to_string(chance.bits() % 1000000),
                           .at = chance.one_in(4) ? "farm" : "home",
                           .when = static_cast<Trigger>(chance.bits() % 4),
                           .rest = {0, 4},
                           .force_every = 20};
  std::vector<std::string> places{"a", "b", "c"};
  for (const std::string& name : places) {
    const glm::vec2 point =
        ambient::heading(chance.between(0.0F, 6.3F)) * chance.between(1.0F, 2.4F);
    routine.spots.push_back({name, {point.x, 0.0F, point.y}});
  }
  if (routine.when != Trigger::Loop) {
    places.insert(places.end(), {"door", "threshold", "step", "ahead", "street", "frontage"});
  }
  const bool gag = routine.when == Trigger::Gag;
  if (routine.when == Trigger::Loop) routine.steps.push_back({.go = "a"});
  for (std::uint64_t left = 1 + chance.bits() % 7; left > 0; --left) {
    routine.steps.push_back(random_step(chance, catalog, places, gag));
  }
  if (gag) routine.steps.push_back({.go = "door", .seconds = {{3}}});
  if (routine.when <= Trigger::Outing && chance.one_in(3)) {
    for (std::uint64_t left = 1 + chance.bits() % 4; left > 0; --left) {
      routine.companion.push_back(random_step(chance, catalog, places, false));
    }
  }
  if (routine.when == Trigger::Rest && chance.one_in(3)) routine.hours = {{11.0, 12.5}};
  return routine;
}

/// The test catalog with a few sound random routines in place of its own.
inline ambient::Catalog random_catalog(Chance& chance) {
  ambient::Catalog catalog = test_catalog();
  catalog.routines.clear();
  for (ambient::HomeStyle& style : catalog.home_styles) style.size = {2.0F, 1.7F, 2.0F};
  for (ambient::Nation& nation : catalog.nations) {
    if (chance.one_in(2)) nation.rig[ambient::kStoopClip] = {1.2F};
  }
  while (catalog.routines.size() < 4) {
    catalog.routines.push_back(random_routine(chance, catalog));
    const std::vector<ambient::Problem> problems = ambient::validate(catalog);
    if (std::any_of(problems.begin(), problems.end(), [](const ambient::Problem& problem) {
          return problem.severity == ambient::Severity::Error;
        })) {
      catalog.routines.pop_back();
    }
  }
  return catalog;
}

}  // namespace soi::test
