// The built-in pack "town". Nothing else in the library knows these routines.

#include "render/ambient/content/town_registries.h"
#include "render/ambient/content/town_routines.h"
#include "soi/ambient/town_places.h"

namespace soi::ambient {
namespace {

/// The doorstep's routines, which now keep hours and mind danger and rain.
std::vector<Routine> doorstep_in_town() {
  std::vector<Routine> routines = doorstep_routines();
  for (Routine& routine : routines) {
    routine.flees = true;
    routine.in_rain = 0;
    routine.hours = routine.at == "farm" ? Hours{5.5, 19} : Hours{5.5, 21};
    for (RoutineStep& step : routine.steps) {
      if (step.play == "sweep") step.effect = "dust";
    }
  }
  return routines;
}

}  // namespace

std::vector<Routine> town_routines() {
  std::vector<Routine> routines = doorstep_in_town();
  for (const auto& part : {town_errands(), town_trades(), town_animals()}) {
    for (Routine routine : part) {
      routine.optional = true;
      routines.push_back(std::move(routine));
    }
  }
  return routines;
}

void add_town_life(Catalog& catalog) {
  add_town_registries(catalog);
  add_town_places(catalog);
  for (Routine& routine : town_routines()) catalog.add_routine(std::move(routine));
}

}  // namespace soi::ambient
