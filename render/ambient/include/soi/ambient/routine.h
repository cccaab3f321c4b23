#pragma once

// What people do at a building, as data. A pack's [routine.NAME] table has the same names, and
// docs/packs.md explains them with examples.
//
// A routine has no variables and no branches, so any moment of it follows from the building's id
// and the time. The library adds the turning, blending, kneeling and rising between its steps.

#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace soi::ambient {

/// validate() reports a routine past one of these limits, and it is not played.
inline constexpr std::size_t kMaxRoutines = 1024;
inline constexpr std::size_t kMaxRoutinesAtOneSite = 100;
inline constexpr std::size_t kMaxRoutineSteps = 200;  ///< For each of its people.
inline constexpr std::size_t kMaxSpots = 200;         ///< Of one style, or of one routine.
inline constexpr std::size_t kMaxBusy = 48;

/// A place in Catalog::routines.
enum class RoutineId : std::uint16_t {};
inline constexpr RoutineId kNoRoutine{0xffff};

/// A number, or the name of a knob that holds one for each nation.
struct Amount {
  // NOLINTBEGIN(google-explicit-constructor): so that a routine reads like a pack
  Amount(double value = 0.0) : number(value) {}
  Amount(int value) : number(value) {}
  Amount(const char* knob_name) : knob(knob_name) {}
  Amount(std::string knob_name) : knob(std::move(knob_name)) {}
  // NOLINTEND(google-explicit-constructor)

  double number = 0.0;
  std::string knob{};  ///< Such as "home.sweep_weight". If it is set, `number` is unused.
  bool operator==(const Amount&) const = default;
};

/// Rolled evenly between its ends, afresh for each person and run. They may come in either order.
struct AmountRange {
  // NOLINTNEXTLINE(google-explicit-constructor): one amount is the narrowest range
  AmountRange(const Amount& both = {}) : least(both), most(both) {}
  AmountRange(Amount from, Amount to) : least(std::move(from)), most(std::move(to)) {}

  Amount least{};
  Amount most{};
  bool operator==(const AmountRange&) const = default;
};

/// A named place to stand at or to face. "seller_1" and "seller_2" are two seats of "seller".
/// Someone at a spot faces NAME_look and comes and goes by NAME_via, if there are such spots.
struct Spot {
  std::string name{};
  glm::vec3 position{0.0F};  ///< Local to the building. Only animals leave the ground for it.
  bool operator==(const Spot&) const = default;
};

/// One thing that a person does. It has `go`, `fly` or `play`, or else any of `hold`, `drop`,
/// `face` and `effect`. Empty names and amounts are unused. A place is a spot or one of
/// place_names().
struct RoutineStep {
  std::string go{};    ///< Walks to this place.
  std::string play{};  ///< Plays this clip on the spot. In a gag, "work" is the one broken off.
  std::string hold{};  ///< Takes up this prop: during `play`, or else by stooping for it.
  std::string drop{};  ///< Lets go of this prop, likewise.
  std::string face{};  ///< Turns to this place: during `play`, or else on the spot.
  /// Added to `face`. Positive is away from the door's centre line, or into the crop.
  std::optional<AmountRange> degrees{};

  /// How long the clip plays or the walk takes. A looping clip without it plays once, or in an
  /// outing or beside a companion for the time that is left.
  std::optional<AmountRange> seconds{};
  std::optional<AmountRange> strokes{};  ///< A whole number of cycles, in place of `seconds`.
  std::optional<Amount> stroke{};        ///< Seconds for one cycle of the clip at its usual length.
  std::optional<Amount> rate{};          ///< Plays the clip at least this many times as fast.
  /// Parts the time into bouts of about this many seconds. Each begins with a new `face`.
  std::optional<Amount> every{};
  std::string then{};  ///< The clip of every second bout.

  std::string gait{};                ///< The clip to walk with, in place of the usual one.
  std::optional<Amount> speed{};     ///< Of this walk, in units a second.
  std::optional<Amount> distance{};  ///< World units to "ahead", or to keep from "partner".
  std::optional<Amount> fade{};      ///< Seconds of blending into this step.
  std::string doing{};               ///< A doing_name() for tools, from this step on.
  /// "broth": a puddle ahead of the feet, until the run ends. "dust": puffs, during `play`.
  std::string effect{};

  /// What replaces `play`, `hold` and `stroke` on a ripe field. The step takes just as long.
  std::string ripe_play{};
  std::string ripe_hold{};
  std::optional<Amount> ripe_stroke{};

  std::string fly{};                  ///< Flies to this spot, in a rig that has the clip "fly".
  std::optional<Amount> within{};     ///< Goes anywhere within this many world units of the spot.
  std::optional<AmountRange> laps{};  ///< Goes round the spot this many times, that far from it.

  bool operator==(const RoutineStep&) const = default;
};

/// What starts a routine. A pack's `when` names these in lower case.
enum class Trigger : std::uint8_t {
  Rest,    ///< Someone comes out, does the steps, goes in, rests and comes out again.
  Outing,  ///< It is one of the things that a household may do when it next comes out.
  Loop,    ///< Someone stays out and does the steps over and over.
  Gag,     ///< Rarely, and at one building at a time.
  Visit,   ///< Someone walks a Link from another building, does the steps here, and goes home.
};

/// The crop on which a loop is worked.
enum class Crop : std::uint8_t { Any, Growing, Ripe, Stubble };

/// Who plays a part. See is_woman().
enum class Who : std::uint8_t { Anyone, Man, Woman };

/// From one hour of the day up to another, each 0-24. It wraps past midnight if `until` is smaller.
struct Hours {
  double from = 0.0;
  double until = 24.0;
  bool operator==(const Hours&) const = default;
};

struct Routine {
  std::string name{};
  std::string at = "home";  ///< "farm", or the HomeStyle::site of some style.
  Trigger when = Trigger::Rest;
  std::string pool = "townsfolk";  ///< The budget that its people count against.
  /// Of those buildings, the share that has it. For a gag, the share of its chances that is taken.
  /// For a visit, the share of the buildings that send people.
  Amount share = 1.0;
  std::optional<Hours> hours{};  ///< When a run may start, or a loop's person is out.

  AmountRange rest{10.0, 30.0};  ///< Seconds indoors between two runs.
  Amount weight = 1.0;           ///< Against the routines with which it takes turns.
  /// An outing's length, both walks included. Without it, the knobs home.outing_seconds_*.
  /// For a visit it is the stay alone, 15 to 30 without it.
  std::optional<AmountRange> seconds{};
  bool long_outing = false;  ///< Keeps to the upper part of that range, as pairs always do.

  /// Who on a field plays a loop or a gag: "lane_1", "lane_2" or "headland". A gag takes two.
  std::vector<std::string> posts{};
  Crop crop = Crop::Any;

  Amount cooldown = 600.0;   ///< The least seconds between two gags. Less than 300 acts as 300.
  Amount force_every = 0.0;  ///< Forces the gag at each multiple of these seconds, for review.

  AmountRange pace{0.68, 0.8};          ///< Of walking, in units a second. Slopes slow it.
  Amount ramp = 0.28;                   ///< Seconds in which a walk reaches its speed, and stops.
  Amount tempo = 0.1;                   ///< The share by which one person's work may be quicker.
  std::optional<AmountRange> breath{};  ///< Seconds for a resting clip whose usual length is 8.

  std::vector<Spot> spots{};  ///< For the styles that have no spot of that name.
  std::vector<RoutineStep> steps{};

  /// The steps of a second person, who comes out first and goes in last, or on a visit follows.
  std::vector<RoutineStep> companion{};
  Amount company = 1.0;  ///< The share of runs that have the companion.
  Amount gap = 1.2;      ///< Seconds between the two setting off.

  std::string body{};            ///< One of Catalog::bodies. Without it, the nation's civilian.
  std::string companion_body{};  ///< Likewise.
  Who who = Who::Anyone;
  Who companion_who = Who::Anyone;
  Amount size = 1.0;  ///< Against the rig. A child is about 0.62.
  Amount companion_size = 1.0;

  /// The share of its runs that take place, or of a loop's people who are out, at even steps
  /// through the day from midnight. It is blended between them. If empty, all. At most kMaxBusy.
  std::vector<float> busy{};
  bool flees = true;     ///< Its people run from an Alarm.
  Amount in_rain = 0.0;  ///< The share of its people who are out in a Shower. Visitors hurry then.
  /// Where a loop's animal comes from and goes to, in place of the door: a spot, or "sky".
  std::string den{};

  std::string from{};    ///< The site that a visitor comes from. If empty, any that has a door.
  bool met = false;      ///< A visit's companion lives here, and comes out to meet the visitor.
  Amount abreast = 0.4;  ///< How far to a visitor's left the companion walks, in world units.
  Amount reach =
      20.0;  ///< A link that is longer, in world units, is walked less often in proportion.

  /// It is left out without complaint if no style is of its site, or has its spots.
  bool optional = false;

  bool operator==(const Routine&) const = default;
};

/// The places that the library works out for itself, such as "door" and "street".
[[nodiscard]] std::vector<std::string> place_names();

/// The built-in pack "doorstep": six things to do at a house, lane and headland work, the soup
/// spill and the nap. Every Catalog starts with it.
[[nodiscard]] std::vector<Routine> doorstep_routines();

/// The routines of the built-in pack "town", which add_town_life() adds. Those with the name of a
/// doorstep routine replace it.
[[nodiscard]] std::vector<Routine> town_routines();

}  // namespace soi::ambient
