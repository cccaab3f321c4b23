#pragma once

// The part of an Inspection that is about people: the same for every kind of building.

#include "render/ambient/site/people_planner.h"

namespace soi::ambient {

struct PeopleQuery {
  People* people = nullptr;     ///< A copy, which has been cast.
  Reason gate = Reason::Shown;  ///< What keeps them all away.
  double until = 0.0;           ///< Where the tracks end.
  const Content* content = nullptr;
  const PeoplePlanner* planner = nullptr;
  const FrameContext* frame = nullptr;
  const Host* host = nullptr;
  float distance = 0.0F;  ///< Of the building from the eye.
};

/// Adds traits, findings, tracks and paths, and sets the next outing and the next gag.
void inspect_people(const PeopleQuery& query, Inspection& inspection);

/// "Worker 1", "Worker 2" or "Headland hand".
[[nodiscard]] std::string post_name(std::size_t post);

/// Rounded to a whole number, for people to read.
[[nodiscard]] inline std::string in_whole(double value, const char* unit) {
  return std::to_string(floor_to_int(value + 0.5)) + unit;
}

/// "Throw pots" for "throw_pots".
[[nodiscard]] std::string title_of(std::string name);

}  // namespace soi::ambient
