#include "render/ambient/town/lookout.h"

namespace soi::ambient {

bool is_raining(const Frame& frame, double time) {
  return std::any_of(frame.showers.begin(), frame.showers.end(), [&](const Shower& shower) {
    return shower.since <= time && time < shower.until;
  });
}

bool Lookout::is_threatened_by(const Alarm& alarm) const {
  constexpr float kBesideTheLink = 2.0F;
  return flees && (glm::distance(alarm.place, place) < alarm.radius + radius ||
                   (journey != nullptr &&
                    journey->nearest(alarm.place).distance < alarm.radius + kBesideTheLink));
}

Call Lookout::next_call(double after) const {
  Call first;
  const auto consider = [&](double since, float delay, Urgency urgency, auto concerns) {
    const double time = since - origin + static_cast<double>(delay + lag);
    if (time > after && time < first.time && concerns()) first = {time, urgency};
  };
  for (const Alarm& alarm : frame->alarms) {
    consider(alarm.since, roll(person, "startles", 0.15F, 0.7F), Urgency::Alarm,
             [&] { return is_threatened_by(alarm); });
  }
  for (const Shower& shower : frame->showers) {
    consider(shower.since, roll(person, "feels rain", 0.5F, 4.0F), Urgency::Rain,
             [&] { return minds_rain; });
  }
  consider(cut, roll(person, "turns back", 0.1F, 0.3F), Urgency::Leisure, [] { return true; });
  return first;
}

bool Lookout::keeps_in(double time, double wariness) const {
  const auto holds = [&](const auto& event) {
    return event.since <= origin + time && origin + time < event.until + wariness;
  };
  return (minds_rain && std::any_of(frame->showers.begin(), frame->showers.end(), holds)) ||
         std::any_of(frame->alarms.begin(), frame->alarms.end(),
                     [&](const Alarm& alarm) { return holds(alarm) && is_threatened_by(alarm); });
}

bool Lookout::forbids_start(double time) const {
  return keeps_in(time, static_cast<double>(roll(person, "wariness", 1.0F, 8.0F)));
}

}  // namespace soi::ambient
