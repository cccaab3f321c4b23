#pragma once

// Answers for tools: what a building rolled, what it will do, and why it shows nothing now.
// Unlike a frame, an inspection allocates, and it sees through fog. Keep it from the player.

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace soi::ambient {

/// Why something is shown or not. Where several hold, the most basic one is given.
enum class Reason : std::uint8_t {
  Shown,
  BadData,
  Ineligible,
  Fogged,
  TooFar,
  OutOfView,  ///< Or not among the buildings of the last frame.
  NoCrop,
  BuilderAtWork,
  ReducedMotion,
  TooSmall,
  Absent,  ///< This household or roster has none.
  NotDue,  ///< Its schedule has it out, or taken in, just now.
  Indoors,
  DoorBlocked,
  Occluded,
  OverBudget,
  WayBlocked,  ///< Something stands in a lane, or on the way to a spot.
  TooSteep,
  NoTime,  ///< The steps take longer than the outing or gag has.
  OutOfHours,
  MissingClip,  ///< The rig lacks a clip, and every fallback of it.
  Sheltering,   ///< From an alarm or from rain.
  SpotTaken,    ///< Someone else stands there, of this building or of a neighbour.
  NoLinks,      ///< No link leads here, so nobody visits.
};

/// A short phrase for people, such as "over budget".
[[nodiscard]] std::string_view reason_text(Reason reason);

struct Inspection {
  /// One rolled constant, worded for people: "Hearth period", "183 s".
  struct Trait {
    std::string name{};
    std::string value{};
  };
  /// The state of one thing in the last frame: "Smoke", "Residents", "Worker 1".
  struct Finding {
    std::string subject{};
    Reason reason = Reason::Shown;
    std::string detail{};  ///< The reason's numbers, if it has any: "6 px; needs 12".
  };
  struct Interval {
    double begin = 0.0;  ///< Simulation seconds.
    double end = 0.0;
    std::string label{};
  };
  /// One row of a timeline, as scheduled under the last frame's night and before any budget.
  struct Track {
    std::string name{};
    std::vector<Interval> intervals{};
  };
  /// An anchor (one point) or a path (several), in world space.
  struct Guide {
    std::string name{};
    std::vector<glm::vec3> points{};
  };

  std::vector<Trait> traits{};
  std::vector<Finding> findings{};
  std::vector<Track> tracks{};
  std::vector<Guide> guides{};
  std::optional<double> next_outing{};  ///< When someone next comes out, or next moves on a lane.
  std::optional<double> next_gag{};     ///< The first moment at which play_gag() could start it.
};

}  // namespace soi::ambient
