#include "render/ambient/content/town_routines.h"

namespace soi::ambient {
namespace {

Routine animal(const char* name, const char* at, const char* body, AmountRange pace,
               const char* den, std::vector<RoutineStep> steps) {
  return {.name = name,
          .at = at,
          .when = Trigger::Loop,
          .hours = Hours{5.5, 19.5},
          .pace = std::move(pace),
          .ramp = 0.12,
          .steps = std::move(steps),
          .body = body,
          // The smallest would be lost on paving.
          .size = std::string_view(body) == "pigeon" ? 1.35 : 1.0,
          .den = den};
}

RoutineStep spell_of(const char* clip, double least, double most) {
  return {.play = clip, .seconds = {{least, most}}};
}

Routine goat() {
  Routine routine =
      animal("goat", "home", "goat", {0.35, 0.5}, "",
             {{.go = "goat", .within = 0.55}, spell_of("graze", 6, 14), spell_of("idle", 2, 5)});
  // It is tethered.
  routine.hours.reset();
  routine.flees = false;
  routine.in_rain = 1;
  return routine;
}

Routine crows() {
  Routine routine = animal("crows", "farm", "crow", {0.2, 0.3}, "sky",
                           {{.fly = "crow", .within = 1.4},
                            spell_of("peck", 3, 6),
                            spell_of("idle", 1, 3),
                            spell_of("peck", 3, 7)});
  routine.crop = Crop::Stubble;
  routine.spots = {{"crow_1", {-3, 0, -3}},
                   {"crow_2", {2.5F, 0, 3}},
                   {"crow_3", {-2.5F, 0, 2.5F}},
                   {"crow_4", {3, 0, -2.5F}},
                   {"crow_5", {0, 0, 0}}};
  return routine;
}

}  // namespace

std::vector<Routine> town_animals() {
  const AmountRange pigeons_pace{0.18, 0.26};
  return {animal("hens", "home", "hen", {0.24, 0.34}, "coop",
                 {{.go = "hen", .within = 0.3},
                  spell_of("scratch", 2, 4),
                  spell_of("peck", 2, 5),
                  {.go = "hen", .within = 0.3},
                  spell_of("peck", 2, 4),
                  spell_of("idle", 1, 2)}),
          animal("dog", "home", "dog", {0.55, 0.7}, "",
                 {{.go = "dog"},
                  spell_of("sleep", 10, 24),
                  spell_of("idle", 2, 3),
                  {.go = "dog", .within = 0.45},
                  spell_of("sniff", 2, 5)}),
          goat(),
          animal("cat", "home", "cat", {0.3, 0.4}, "cat",
                 {{.go = "cat"}, spell_of("idle", 6, 14), spell_of("groom", 3, 7)}),
          animal("temple_pigeons", "temple", "pigeon", pigeons_pace, "sky",
                 {{.fly = "perch"},
                  spell_of("idle", 8, 22),
                  {.fly = "peck", .within = 0.5},
                  spell_of("peck", 3, 6),
                  {.go = "peck", .within = 0.5},
                  spell_of("peck", 3, 6)}),
          animal("market_pigeons", "marketplace", "pigeon", pigeons_pace, "sky",
                 {{.go = "peck", .within = 0.5}, spell_of("peck", 2, 5), spell_of("idle", 1, 2)}),
          crows()};
}

}  // namespace soi::ambient
