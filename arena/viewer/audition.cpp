#include "arena/viewer/audition.h"

#include <cmath>
#include <utility>

namespace soi::arena {

void Audition::begin(const ambient::Routine& routine, Stage& stage) {
  end();
  routine_ = routine.name;
  is_due_ = routine.when != ambient::Trigger::Loop && routine.when != ambient::Trigger::Gag;
  if (!routine.hours) return;
  const auto since_start = [&](double hour) {
    return std::fmod(hour - routine.hours->from + 24.0, 24.0);
  };
  const double length = since_start(routine.hours->until);
  if (length > 0.0 && since_start(stage.hour()) >= length)
    stage.holdHour(std::fmod(routine.hours->from + length / 2.0, 24.0));
}

std::string Audition::take_sought() {
  return std::exchange(is_due_, false) ? routine_ : std::string();
}

bool Audition::force(const Settings& settings) {
  const auto id = settings.catalog.find_routine(routine_);
  if (forced_ || !id) return false;
  Settings changed = settings;
  ambient::Routine& routine = changed.catalog.routines[static_cast<std::size_t>(*id)];
  routine.share = 1.0;
  routine.weight = 100.0;
  routine.hours.reset();
  routine.busy.clear();
  forced_ = std::make_shared<const Settings>(std::move(changed));
  is_due_ = true;
  return true;
}

}  // namespace soi::arena
