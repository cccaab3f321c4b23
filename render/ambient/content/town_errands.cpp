#include "render/ambient/content/town_routines.h"

namespace soi::ambient {
namespace {

using Steps = std::vector<RoutineStep>;

/// Hours, with how busy they are at every second hour from midnight.
struct Rhythm {
  Hours hours{};
  std::vector<float> busy{};
};

Rhythm working_day() {
  return {{5, 20}, {0, 0, 0.1F, 0.5F, 0.9F, 1, 0.8F, 0.5F, 0.75F, 0.7F, 0.3F, 0}};
}
Rhythm market_day() {
  return {{6.5, 18}, {0, 0, 0, 0.4F, 1, 1, 0.9F, 0.2F, 0.25F, 0.1F, 0, 0}};
}
Rhythm water_hours() {
  return {{4.5, 20}, {0, 0, 0.6F, 1, 1, 0.9F, 0.5F, 0.3F, 0.55F, 0.8F, 0.3F, 0}};
}
Rhythm leisure_hours() {
  return {{7, 20}, {0, 0, 0, 0.1F, 0.35F, 0.7F, 0.55F, 0.4F, 0.85F, 1, 0.9F, 0}};
}
Rhythm night_hours() {
  return {{20, 5}, {0.14F, 0.07F, 0.08F, 0.1F, 0, 0, 0, 0, 0, 0, 0.5F, 0.32F}};
}

Rhythm seldom(Rhythm rhythm) {
  for (float& share : rhythm.busy) share /= 2.0F;
  return rhythm;
}

Routine visit(const std::string& name, const char* at, double weight, Rhythm rhythm,
              AmountRange seconds, Steps steps) {
  return {.name = name,
          .at = at,
          .when = Trigger::Visit,
          .hours = rhythm.hours,
          .weight = weight,
          .seconds = std::move(seconds),
          .pace = {0.7, 0.9},
          .steps = std::move(steps),
          .busy = std::move(rhythm.busy)};
}

Routine by(Who who, Routine routine) {
  routine.who = who;
  return routine;
}

Routine with_a_friend(Routine routine, Steps friends) {
  routine.companion = std::move(friends);
  routine.gap = 0.4;
  routine.pace = {0.62, 0.76};
  return routine;
}

Routine with_a_child(Routine routine, Steps childs) {
  routine = with_a_friend(std::move(routine), std::move(childs));
  routine.companion_size = kChildSize;
  routine.abreast = 0.32;
  return routine;
}

Routine with_a_donkey(Routine routine, Steps donkeys) {
  routine.steps[0].gait = "lead";
  routine.companion = std::move(donkeys);
  routine.gap = 1.3;
  routine.pace = {0.66, 0.76};
  routine.companion_body = "donkey";
  routine.who = Who::Man;
  routine.abreast = 0;
  return routine;
}

Routine even_in_rain(Routine routine) {
  routine.in_rain = 0.7;
  return routine;
}

Steps go_in() {
  return {{.go = "inside"}};
}
Steps bring(const char* load) {
  return {{.hold = load}, {.go = "inside"}, {.drop = load}};
}
Steps fetch(const char* load) {
  return {{.go = "inside"}, {.hold = load}};
}
Steps by_lantern() {
  return {{.hold = "lantern"}, {.go = "inside"}};
}
RoutineStep chat(const char* first, const char* second) {
  return {.play = first, .every = 5, .then = second};
}

void add_calls_on_neighbours(std::vector<Routine>& routines) {
  Routine call =
      visit("call_on_neighbour", "home", 7, leisure_hours(), {26, 44},
            {{.go = "guest"}, {.play = "wave", .seconds = {{2}}}, chat("talk", "listen")});
  call.companion = {{.go = "guest"}, {.face = "partner"}, chat("listen", "talk")};
  call.met = true;
  call.gap = 0;
  const AmountRange a_while{4, 12};
  routines.insert(
      routines.end(),
      {call, even_in_rain(visit("drop_in", "home", 2, working_day(), a_while, go_in())),
       by(Who::Woman, visit("bring_basket", "home", 2, working_day(), a_while, bring("basket"))),
       by(Who::Man, visit("carry_sack", "home", 1.5, working_day(), a_while, bring("sack"))),
       even_in_rain(visit("borrow_jar", "home", 1, working_day(), a_while, fetch("jar"))),
       with_a_child(visit("take_child", "home", 1, working_day(), a_while, go_in()), go_in()),
       with_a_friend(visit("stroll", "home", 1.8, leisure_hours(), a_while, go_in()), go_in()),
       visit("night_call", "home", 1, night_hours(), a_while, by_lantern())});
}

void add_water(std::vector<Routine>& routines) {
  // Four wait, so each has the rope for a quarter of the longest stay.
  Routine water = visit("fetch_water", "well", 1, water_hours(), {44, 60},
                        {{.hold = "jar"},
                         {.go = "wait"},
                         {.drop = "jar"},
                         chat("listen", "talk"),
                         {.hold = "jar"},
                         {.go = "draw"},
                         {.drop = "jar"},
                         {.play = "draw_water", .seconds = {{8}}},
                         {.hold = "jar"}});
  routines.push_back(by(Who::Woman, std::move(water)));
}

void add_shopping(std::vector<Routine>& routines) {
  const Steps shop{{.hold = "basket"},
                   {.go = "buyer"},
                   {.drop = "basket"},
                   chat("browse", "haggle"),
                   {.hold = "basket"}};
  const AmountRange at_a_stall{64, 90};
  const AmountRange a_while{4, 10};
  routines.insert(
      routines.end(),
      {visit("shop", "marketplace", 5, market_day(), at_a_stall, shop),
       by(Who::Man, visit("haggle", "marketplace", 3, market_day(), at_a_stall,
                          {{.go = "buyer"}, chat("haggle", "browse")})),
       with_a_child(visit("shop_with_child", "marketplace", 1, market_day(), at_a_stall, shop),
                    {{.play = "look_around"}}),
       by(Who::Man, visit("porter", "marketplace", 0.6, working_day(), a_while, bring("sack"))),
       with_a_donkey(visit("lead_donkey", "marketplace", 0.5, working_day(), a_while, go_in()),
                     go_in()),
       visit("buy_bread", "bakery", 3,
             {{5, 19}, {0, 0, 0.5F, 1, 1, 0.7F, 0.5F, 0.25F, 0.5F, 0.4F, 0, 0}}, {30, 44},
             {{.hold = "basket"},
              {.go = "counter"},
              {.drop = "basket"},
              {.play = "browse"},
              {.hold = "basket"}}),
       by(Who::Man, visit("bring_flour", "bakery", 0.2, working_day(), a_while, bring("sack"))),
       by(Who::Man, visit("see_the_smith", "smithy", 3, seldom(working_day()), {45, 70},
                          {{.go = "counter"}, chat("stare", "haggle")})),
       by(Who::Man,
          visit("bring_charcoal", "smithy", 0.1, working_day(), a_while, bring("sack")))});
}

void add_worship(std::vector<Routine>& routines) {
  const Rhythm rites{{5.5, 20}, {0, 0, 0.2F, 0.8F, 0.8F, 0.7F, 0.5F, 0.35F, 0.7F, 1, 0.6F, 0}};
  routines.insert(
      routines.end(),
      {visit("worship", "temple", 5, rites, {42, 66},
             {{.go = "worshipper"}, {.play = "offer", .seconds = {{3}}}, {.play = "pray"}}),
       even_in_rain(visit("bring_offering", "temple", 0.25, rites, {6, 14}, bring("basket"))),
       with_a_friend(visit("stroll_to_temple", "temple", 0.35, leisure_hours(), {6, 14}, go_in()),
                     go_in()),
       visit("vigil", "temple", 1, night_hours(), {10, 20}, by_lantern())});
}

void add_supplies(std::vector<Routine>& routines) {
  const AmountRange a_while{4, 10};
  Routine supplies =
      by(Who::Man, visit("bring_supplies", "barracks", 1, working_day(), a_while, bring("sack")));
  Routine washing = by(
      Who::Woman, visit("fetch_washing", "barracks", 1, working_day(), a_while, fetch("basket")));
  supplies.share = washing.share = 0.15;
  routines.insert(routines.end(),
                  {supplies, washing,
                   by(Who::Woman, visit("bring_lunch", "farm", 2, working_day(), {8, 14},
                                        {{.hold = "basket"},
                                         {.go = "entrance"},
                                         {.drop = "basket"},
                                         {.play = "wave", .seconds = {{2}}},
                                         {.play = "look_around"}})),
                   by(Who::Man, visit("fetch_grain", "farm", 1.5, working_day(), {8, 14},
                                      {{.go = "entrance"}, {.play = "stare"}, {.hold = "sack"}})),
                   with_a_donkey(visit("donkey_to_field", "farm", 1, working_day(), {8, 14},
                                       {{.go = "entrance"}, {.play = "look_around"}}),
                                 {{.play = "graze"}})});
}

}  // namespace

std::vector<Routine> town_errands() {
  std::vector<Routine> routines;
  for (const auto add :
       {add_calls_on_neighbours, add_water, add_shopping, add_worship, add_supplies})
    add(routines);
  // The whole town comes to market.
  for (Routine& routine : routines) {
    if (routine.at == "marketplace" && routine.steps.back().drop.empty()) routine.reach = 45;
  }
  return routines;
}

}  // namespace soi::ambient
