#pragma once

// A routine with its names looked up and its amounts read for one nation.

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/gag_slot.h"
#include "render/ambient/core/hash.h"
#include "render/ambient/routine/spots.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

struct FloatRange {
  float least = 0.0F;
  float most = 0.0F;
};

/// In the order of place_names(), from Door on.
enum class PlaceKind : std::uint8_t {
  None,
  Spot,
  Door,
  Threshold,  ///< Just outside the door, with room to kneel.
  Step,       ///< Where the feet are of someone who sits on the last tread.
  Ahead,      ///< Straight out from the door.
  Street,     ///< A little out, to one side.
  Frontage,   ///< Along the front wall.
  Meeting,    ///< A stride across from the partner.
  Partner,
  Lane,  ///< The next few steps along the post's lane.
  RowEnd,
  Stook,
  Crop,
  Work,      ///< Where a gag found the worker, or where his loop is by now.
  Entrance,  ///< Where a visitor's link ends.
  Inside,    ///< Out of sight, behind the door that is visited.
  Sky,       ///< Only a den.
};

struct Place {
  PlaceKind kind = PlaceKind::None;
  std::uint64_t spot = 0;  ///< The salt of its name.

  explicit operator bool() const { return kind != PlaceKind::None; }
};

/// One RoutineStep. An amount of 0 is unset.
struct Instruction {
  Place go{};
  Place face{};
  std::optional<Clip> clip{};  ///< Played, or with `go` the gait.
  std::optional<Clip> then{};
  std::optional<Clip> ripe_clip{};
  std::optional<Doing> doing{};
  bool resumes_work = false;  ///< Plays the clip that a gag broke off.
  bool spills = false;
  bool raises_dust = false;
  bool flies = false;      ///< To `go`.
  bool makes_way = false;  ///< A companion who goes to one of the lead's spots stands beside it.
  Outfit hold = Outfit::Plain;
  Outfit drop = Outfit::Plain;
  Outfit ripe_hold = Outfit::Plain;
  std::optional<FloatRange> degrees{};
  std::optional<FloatRange> seconds{};
  std::optional<FloatRange> strokes{};
  std::optional<FloatRange> laps{};
  float within = 0.0F;
  float stroke = 0.0F;
  float ripe_stroke = 0.0F;
  float rate = 0.0F;
  float every = 0.0F;
  float speed = 0.0F;
  float distance = 0.0F;
  float fade = 0.0F;

  [[nodiscard]] bool plays() const { return !go && (clip || resumes_work); }
};

/// The places of a field's roster: the two lanes and the headland.
inline constexpr std::size_t kPostCount = 3;
inline constexpr std::size_t kHeadlandSlot = 2;

/// Who plays one of a routine's two parts.
struct Casting {
  BodyId body = kNationsBody;
  Who who = Who::Anyone;
  float size = 1.0F;
  bool flies = false;
  std::bitset<kMaxClips> clips{};  ///< All that its steps name.
};

struct Program {
  bool sound = false;  ///< The routine has no error. Nothing else is set unless it is.
  RoutineId id = kNoRoutine;
  Salt salt{""};  ///< Of its name.
  Trigger when = Trigger::Rest;
  Crop crop = Crop::Any;
  Doing doing = Doing::Routine;
  std::uint8_t pool = 0;
  std::vector<std::uint8_t> posts{};
  std::optional<Hours> hours{};
  std::vector<float> busy{};
  float share = 1.0F;
  float weight = 1.0F;
  FloatRange rest{};
  std::optional<FloatRange> seconds{};
  bool long_outing = false;
  GagRules gag{};  ///< All but its length.

  FloatRange pace{};
  float ramp = 0.0F;
  float tempo = 0.0F;
  std::optional<FloatRange> breath{};
  float company = 0.0F;
  float gap = 0.0F;

  bool flees = false;
  float in_rain = 1.0F;
  Place den{};
  Clip run = Clip::Hurry;       ///< The gait for fleeing.
  std::optional<Clip> wings{};  ///< The clip "fly".
  std::string from{};
  bool met = false;
  float abreast = 0.0F;
  float reach = 0.0F;

  std::vector<NamedPoint> spots{};
  std::vector<Instruction> steps{};
  std::vector<Instruction> companion{};
  std::array<Casting, 2> cast{};  ///< The lead, and the companion.

  [[nodiscard]] bool walks_a_lane() const { return steps[0].go.kind == PlaceKind::Lane; }
  /// Where the lead first goes.
  [[nodiscard]] Place seat() const {
    for (const Instruction& step : steps) {
      if (step.go) return step.go;
    }
    return {};
  }
  [[nodiscard]] bool borrows_workers() const { return when == Trigger::Gag && !posts.empty(); }

  /// Whether the building of this seed is among its share. A gag's share is of chances instead.
  [[nodiscard]] bool is_at(Seed building) const {
    return share >= 1.0F || when == Trigger::Gag || roll(building.child(salt, -2), "share") < share;
  }

  [[nodiscard]] bool may_start(double time, const DayClock& day) const {
    return !hours || is_in_hours(day.hour_at(time));
  }
  [[nodiscard]] bool keeps_hours() const { return hours || !busy.empty(); }
  /// Routine::busy at an hour from 0 up to 24. It is 0 outside the hours.
  [[nodiscard]] float busyness(double hour) const {
    if (hours && !is_in_hours(hour)) return 0.0F;
    if (busy.empty()) return 1.0F;
    const double place = hour / 24.0 * static_cast<double>(busy.size());
    const auto before = static_cast<std::size_t>(place);
    return mix(busy[before % busy.size()], busy[(before + 1) % busy.size()], phase_of(place));
  }
  /// Whether the run of this seed, which would start then, takes place.
  [[nodiscard]] bool takes_place(Seed run_seed, double time, const DayClock& day) const {
    return !keeps_hours() || roll(run_seed, "busy") < busyness(day.hour_at(time));
  }
  /// It has hours.
  [[nodiscard]] bool is_in_hours(double hour) const {
    return hours->from <= hours->until ? hour >= hours->from && hour < hours->until
                                       : hour >= hours->from || hour < hours->until;
  }

  /// Calls `visit` with each place that a step goes to or faces.
  template <class Visit>
  void for_each_place(Visit visit) const {
    for (const std::vector<Instruction>* part : {&steps, &companion}) {
      for (const Instruction& step : *part) {
        if (step.go) visit(step.go, true);
        if (step.face) visit(step.face, false);
      }
    }
    if (den) visit(den, true);
  }
};

}  // namespace soi::ambient
