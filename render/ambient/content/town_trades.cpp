#include "render/ambient/content/town_routines.h"

namespace soi::ambient {
namespace {

Routine trade(const std::string& name, const std::string& at, Who who, Hours hours,
              std::vector<RoutineStep> steps) {
  return {.name = name,
          .at = at,
          .when = Trigger::Loop,
          .hours = hours,
          .steps = std::move(steps),
          .who = who};
}

RoutineStep for_a_time(const char* clip, double least, double most) {
  return {.play = clip, .seconds = {{least, most}}};
}

void add_yard_work(std::vector<Routine>& routines) {
  const std::size_t first = routines.size();
  routines.insert(routines.end(),
                  {trade("spin", "home", Who::Woman, {6.5, 19.5},
                         {{.go = "spin"},
                          {.play = "spin", .hold = "spindle", .seconds = {{14, 26}}},
                          for_a_time("look_around", 2, 4)}),
                   trade("grind", "home", Who::Woman, {5.5, 18.5},
                         {{.go = "quern"}, for_a_time("grind", 14, 24), for_a_time("idle", 2, 4)}),
                   trade("split_wood", "home", Who::Man, {6.5, 19},
                         {{.go = "woodpile"},
                          {.play = "chop", .hold = "axe", .strokes = {{4, 8}}},
                          for_a_time("idle", 2, 5)})});
  for (std::size_t i = first; i < routines.size(); ++i)
    routines[i].busy = {0, 0, 0.3F, 0.7F, 1, 1, 0.8F, 0.45F, 0.9F, 0.8F, 0.3F, 0};

  const RoutineStep run{
      .go = "play", .gait = "run", .speed = 1.45, .within = 0.85, .laps = {{2, 3}}};
  const std::vector<RoutineStep> chase{run, for_a_time("wave", 1, 1), run, for_a_time("idle", 1, 1),
                                       run};
  std::vector<RoutineStep> get_away = chase;
  get_away.push_back(for_a_time("wave", 3.5, 3.5));
  routines.push_back({.name = "chase",
                      .hours = Hours{7.5, 19.5},
                      .rest = {3, 10},
                      .steps = chase,
                      .companion = get_away,
                      .gap = 1.1,
                      .size = kChildSize,
                      .companion_size = kChildSize});
}

/// Between the household's outings, and on the townsfolk's budget.
void add_doorstep_life(std::vector<Routine>& routines) {
  const auto at_the_door = [](const char* name, double weight, std::vector<RoutineStep> steps) {
    return Routine{.name = name,
                   .hours = Hours{6, 20.5},
                   .rest = {4, 16},
                   .weight = weight,
                   .steps = std::move(steps),
                   .busy = {0, 0, 0.1F, 0.4F, 0.6F, 0.65F, 0.55F, 0.45F, 0.7F, 0.9F, 0.7F, 0}};
  };
  Routine child = at_the_door("play_at_door", 1,
                              {{.go = "street"},
                               for_a_time("construct_kneel_chisel", 9, 15),
                               {.go = "street"},
                               for_a_time("look_around", 3, 5)});
  child.size = kChildSize;
  routines.insert(routines.end(),
                  {at_the_door("take_the_air", 1, {{.go = "step"}, for_a_time("sit", 14, 24)}),
                   at_the_door("sweep_the_street", 1,
                               {{.hold = "broom"},
                                {.go = "street"},
                                {.play = "sweep",
                                 .face = "street",
                                 .degrees = {{-10, 70}},
                                 .seconds = {{14, 22}},
                                 .every = 7,
                                 .effect = "dust"}}),
                   child});
}

void add_shops(std::vector<Routine>& routines) {
  Routine sell = trade("sell", "marketplace", Who::Anyone, {6, 18.5},
                       {{.go = "seller"},
                        for_a_time("hawk", 4, 8),
                        for_a_time("idle", 2, 4),
                        for_a_time("haggle", 4, 8),
                        for_a_time("listen", 3, 5)});
  sell.busy = {0, 0, 0, 0.8F, 1, 1, 1, 0.6F, 0.6F, 0.4F, 0, 0};
  // Under their awnings.
  sell.in_rain = 0.5;
  routines.insert(routines.end(),
                  {sell,
                   trade("gossip", "marketplace", Who::Anyone, {7.5, 20},
                         {{.go = "chat"}, for_a_time("talk", 3, 7), for_a_time("listen", 4, 8)}),
                   trade("officiate", "temple", Who::Man, {5.5, 20},
                         {{.go = "priest"}, for_a_time("offer", 10, 18), for_a_time("idle", 3, 6)}),
                   trade("bake", "bakery", Who::Man, {3.5, 18.5},
                         {{.go = "baker"},
                          {.play = "bake", .hold = "peel", .seconds = {{8, 16}}},
                          for_a_time("idle", 2, 4)}),
                   trade("forge", "smithy", Who::Man, {6, 20},
                         {{.go = "smith"},
                          {.play = "hammer", .hold = "hammer", .strokes = {{10, 18}}},
                          {.go = "forge"},
                          for_a_time("idle", 3, 5)})});
}

/// Servants, who carry nothing that could be taken for a weapon.
void add_chores(std::vector<Routine>& routines) {
  for (const auto& [site, place] :
       {std::pair{"barracks", "barracks"}, {"defense_tower", "tower"}, {"wall_gate", "gate"}}) {
    routines.push_back({.name = std::string("fetch_at_") + place,
                        .at = site,
                        .hours = Hours{6, 20},
                        .rest = {2, 8},
                        .steps = {{.hold = "sack"},
                                  {.go = "chore_b"},
                                  {.drop = "sack"},
                                  {.go = "chore_a"},
                                  for_a_time("look_around", 3, 6),
                                  {.hold = "basket"}}});
    routines.push_back({.name = std::string("sweep_at_") + place,
                        .at = site,
                        .hours = Hours{6, 20},
                        .rest = {2, 8},
                        .steps = {{.hold = "broom"},
                                  {.go = "chore_a"},
                                  {.play = "sweep", .seconds = {{10, 16}}, .effect = "dust"},
                                  {.go = "chore_b"},
                                  {.play = "sweep", .seconds = {{8, 14}}, .effect = "dust"}}});
    routines.push_back(
        {.name = std::string("tend_fire_at_") + place,
         .at = site,
         .hours = Hours{20, 6},
         .rest = {40, 90},
         .steps = {{.hold = "lantern"}, {.go = "brazier"}, for_a_time("idle", 6, 10)}});
  }
}

}  // namespace

std::vector<Routine> town_trades() {
  std::vector<Routine> routines;
  for (const auto add : {add_yard_work, add_doorstep_life, add_shops, add_chores}) add(routines);
  return routines;
}

}  // namespace soi::ambient
