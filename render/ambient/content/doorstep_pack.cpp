// The built-in pack "doorstep". Nothing else in the library knows these routines.

#include "soi/ambient/routine.h"

namespace soi::ambient {
namespace {

/// The knobs NAME_min and NAME_max.
AmountRange knob_range(const std::string& name) {
  return {name + "_min", name + "_max"};
}

Routine outing(const std::string& name, std::vector<RoutineStep> steps) {
  return {.name = name,
          .when = Trigger::Outing,
          .pool = "residents",
          .weight = "home." + name + "_weight",
          .pace = knob_range("home.walk_speed"),
          .tempo = "home.work_tempo_spread",
          .breath = knob_range("home.breath_seconds"),
          .steps = std::move(steps),
          .companion = {{.go = "street", .doing = "stand"},
                        {.face = "partner"},
                        {.play = "look_around"}},
          .company = "home.companion_share",
          .gap = "home.pair_gap_seconds"};
}

std::vector<RoutineStep> look_about_at(const char* place) {
  return {{.go = place}, {.face = "street", .degrees = {{-25, 50}}}, {.play = "look_around"}};
}

Routine errand() {
  Routine routine = outing("errand", look_about_at("frontage"));
  routine.long_outing = true;
  routine.companion.clear();
  return routine;
}

Routine talk() {
  const auto converse = [](const char* first, const char* second) {
    return std::vector<RoutineStep>{
        {.go = "meeting"},
        {.face = "partner"},
        {.play = first, .every = "home.talk_turn_seconds", .then = second}};
  };
  Routine routine = outing("talk", converse("talk", "listen"));
  routine.companion = converse("listen", "talk");
  routine.company = 1;
  return routine;
}

Routine spill() {
  // One-shot clips end on each other's poses, and a long blend would soften the fall.
  constexpr double kSlapstick = 0.12;
  return {
      .name = "spill",
      .when = Trigger::Gag,
      .pool = "residents",
      .share = "home.spill_window_share",
      .cooldown = "home.cooldown_seconds",
      .force_every = "home.gag_seconds",
      .ramp = 0.16,
      .steps = {
          {.hold = "bowl"},
          {.go = "ahead",
           .seconds = {{"home.spill_carry_seconds"}},
           .distance = "home.spill_distance"},
          {.play = "trip",
           .drop = "bowl",
           .seconds = {{"home.spill_trip_seconds"}},
           .fade = kSlapstick},
          {.effect = "broth"},
          {.play = "lie_face_down", .seconds = {{"home.spill_lie_seconds"}}, .fade = kSlapstick},
          {.play = "get_up", .seconds = {{"home.spill_rise_seconds"}}, .fade = kSlapstick},
          {.play = "despair", .seconds = {{"home.spill_linger_seconds"}}},
          {.go = "door",
           .seconds = {{"home.spill_hurry_seconds"}},
           .gait = "hurry",
           .fade = 0.16}}};
}

Routine field_work(const char* name, std::vector<std::string> posts, Crop crop,
                   std::vector<RoutineStep> steps) {
  return {.name = name,
          .at = "farm",
          .when = Trigger::Loop,
          .pool = "workers",
          .posts = std::move(posts),
          .crop = crop,
          .pace = knob_range("farm.walk_speed"),
          .ramp = "farm.walk_ramp_seconds",
          .tempo = "farm.stroke_spread",
          .steps = std::move(steps)};
}

/// A few steps along the lane, a bout of this work, and a breather.
std::vector<RoutineStep> bout_of(RoutineStep work) {
  work.face = "crop";
  work.strokes = knob_range("farm.bout_strokes");
  work.doing = "work";
  return {{.go = "lane", .seconds = knob_range("farm.step_seconds"), .doing = "step"},
          std::move(work),
          {.play = "idle",
           .face = "lane",
           .seconds = knob_range("farm.breather_seconds"),
           .doing = "breather"}};
}

Routine gather() {
  Routine routine = field_work("gather", {"headland"}, Crop::Ripe,
                               {{.go = "row_end"},
                                {.play = "bundle",
                                 .hold = "sheaf",
                                 .face = "crop",
                                 .degrees = knob_range("farm.kneel_tilt_degrees"),
                                 .seconds = knob_range("farm.bundle_seconds")},
                                {.play = "lift_sheaf"},
                                {.go = "stook"},
                                {.play = "set_down_sheaf", .drop = "sheaf", .face = "stook"}});
  routine.pace = knob_range("farm.carry_speed");
  return routine;
}

Routine nap() {
  return {
      .name = "nap",
      .at = "farm",
      .when = Trigger::Gag,
      .pool = "workers",
      .share = "farm.nap_share",
      .posts = {"lane_1", "lane_2"},
      .cooldown = "farm.cooldown_seconds",
      .force_every = "farm.gag_seconds",
      // He lies along the lane, where the wheat does not hide him.
      .steps = {{.play = "lie_down", .face = "lane", .seconds = {{"farm.nap_sit_seconds"}}},
                {.play = "sleep", .hold = "hat_over_face", .seconds = {{"farm.nap_sleep_seconds"}}},
                {.play = "jolt",
                 .drop = "hat_over_face",
                 .seconds = {{"farm.nap_jolt_seconds"}},
                 .fade = 0.12},
                {.play = "work",
                 .face = "work",
                 .seconds = {{"farm.nap_frantic_seconds"}},
                 .rate = "farm.nap_frantic_rate"},
                {.go = "work",
                 .seconds = {{"farm.nap_calm_seconds"}},
                 .speed = "farm.nap_return_speed",
                 .doing = "step"}},
      .companion = {{.go = "partner",
                     .seconds = {{"farm.nap_approach_seconds"}},
                     .speed = "farm.nap_brisk_speed",
                     .distance = "farm.nap_stare_distance",
                     .doing = "stare"},
                    {.play = "stare", .face = "partner"},
                    {.go = "work", .speed = "farm.nap_return_speed"}},
      .gap = "farm.nap_notice_seconds"};
}

}  // namespace

std::vector<Routine> doorstep_routines() {
  std::vector<Routine> routines{
      outing("stand", look_about_at("street")),
      outing("sweep", {{.hold = "broom"},
                       {.go = "street"},
                       {.play = "sweep", .face = "street", .degrees = {{-10, 70}}, .every = 7}}),
      outing("scrub",
             {{.hold = "brush"}, {.go = "threshold"}, {.face = "door"}, {.play = "scrub"}}),
      outing("sit", {{.go = "step"}, {.play = "sit"}}),
      errand(),
      talk(),
      spill(),
      field_work("tend", {"lane_1", "lane_2"}, Crop::Any,
                 bout_of({.play = "construct_chisel",
                          .hold = "hoe",
                          .degrees = knob_range("farm.tilt_degrees"),
                          .stroke = "farm.tend_stroke_seconds",
                          .ripe_play = "construct_reap",
                          .ripe_hold = "sickle",
                          .ripe_stroke = "farm.reap_stroke_seconds"})),
      field_work("weed", {"headland"}, Crop::Growing,
                 bout_of({.play = "construct_kneel_chisel",
                          .degrees = knob_range("farm.kneel_tilt_degrees"),
                          .stroke = "farm.kneel_stroke_seconds"})),
      gather(),
      nap()};
  for (Routine& routine : routines) {
    routine.flees = false;
    routine.in_rain = 1;
  }
  return routines;
}

}  // namespace soi::ambient
