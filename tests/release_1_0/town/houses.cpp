// Describes each house by what update() gives for it, and holds inspect() to the same turns.

#include <algorithm>
#include <cmath>
#include <map>

#include "town.h"

namespace town {
namespace {

constexpr double kHalfHour = 1800.0;
constexpr double kStep = 0.25;

using Shows = bool (*)(const amb::Output&);

bool is_on_a_turn(const amb::ActorRequest& person) {
  return person.doing != amb::Doing::Spill;
}
bool shows_turn(const amb::Output& out) {
  return std::any_of(out.actors.begin(), out.actors.end(), is_on_a_turn);
}
bool shows_smoke(const amb::Output& out) {
  return !out.plumes.empty();
}
bool shows_lamp(const amb::Output& out) {
  return !out.lamps.empty();
}
bool shows_spill(const amb::Output& out) {
  return out.spill.has_value();
}

/// One house with nothing around it.
class LoneHouse {
 public:
  LoneHouse(const Town& town, const amb::Home& home)
      : home_(home), played_(town.catalog, town.tuning), jumped_(town.catalog, town.tuning) {}

  const amb::Output& play(double time, float night = 0.0F) {
    return played_.update(frame_at(time, night), {&home_, 1}, {});
  }

  const amb::Output& jump(double time, float night = 0.0F) {
    jumped_.reset();
    return jumped_.update(frame_at(time, night, true), {&home_, 1}, {});
  }

  /// Narrows down, by jumps, a change that play showed in the `step` before `seen`.
  double moment_of(Shows shows, bool becomes, double seen, double step, float night = 0.0F) {
    double before = seen - step - kStep;
    double after = seen + kStep;
    while (after - before > 0.001) {
      const double middle = 0.5 * (before + after);
      (shows(jump(middle, night)) == becomes ? after : before) = middle;
    }
    return after;
  }

  amb::Inspection inspect(double seconds) {
    jump(0.0);
    return jumped_.homes().inspect(home_, amb::Host{}, seconds);
  }

 private:
  amb::Home home_;
  amb::Ambient played_;
  amb::Ambient jumped_;
};

/// " starts off, on 12.00 off 80.50 ...", over half an hour.
std::string switchings(LoneHouse& house, Shows shows, float night) {
  constexpr int kSeconds = 5;
  bool on = shows(house.play(0.0, night));
  std::string text = on ? " starts on," : " starts off,";
  for (int time = kSeconds; time <= kHalfHour; time += kSeconds) {
    if (shows(house.play(time, night)) == on) continue;
    on = !on;
    text += (on ? " on" : " off") + figure(house.moment_of(shows, on, time, kSeconds, night), 2);
  }
  return text;
}

void add_colors(LoneHouse& house, Passage& passage) {
  for (int time = 0; time < kHalfHour; time += 10) {
    const amb::Output& out = house.jump(time);
    if (out.plumes.empty()) continue;
    const amb::Plume& plume = out.plumes[0];
    passage.push_back("hearth size" + figure(plume.size) + " colour" + figures(plume.color) +
                      " density" + figure(plume.density) + " seed" + figure(plume.seed, 5));
    break;
  }
  for (const amb::Dressing& dressing : house.jump(0.0).dressings) {
    passage.push_back("shutters colour" + figures(dressing.shutter_color));
    for (std::size_t i = 0; i < dressing.washing_count; ++i) {
      const amb::WashingPiece& piece = dressing.washing[i];
      passage.push_back("washing along" + figure(piece.along) + " width" + figure(piece.width) +
                        " colour" + figures(piece.color));
    }
  }
}

std::string fixtures_at(LoneHouse& house, int time, int night_percent) {
  const amb::Output& out = house.jump(time, static_cast<float>(night_percent) / 100.0F);
  std::string text =
      "at " + std::to_string(time) + " night " + std::to_string(night_percent) + "%:";
  for (const amb::Plume& plume : out.plumes)
    text += " fire" + figure(plume.intensity) + figures(plume.color);
  for (const amb::Lamp& lamp : out.lamps)
    text += " lamp" + figure(lamp.intensity) + figures(lamp.color);
  for (const amb::Dressing& dressing : out.dressings) {
    text += " shutters";
    for (std::size_t i = 0; i < dressing.window_count; ++i)
      text += figure(dressing.shutter_angles[i]);
    for (std::size_t i = 0; i < dressing.washing_count; ++i) {
      const amb::WashingPiece& piece = dressing.washing[i];
      if (piece.drop > 0.0F) text += " washing" + figure(piece.drop) + figure(piece.swing);
    }
  }
  return text;
}

/// Alone, a house has the one slot to itself, so that each of its own windows shows.
void add_spills(LoneHouse& house, Passage& passage) {
  constexpr int kSeconds = 4;
  bool spilling = shows_spill(house.play(0.0));
  for (int time = kSeconds; time <= 4 * kHalfHour; time += kSeconds) {
    const amb::Output& out = house.play(time);
    if (out.spill && !spilling) {
      const double begin = house.moment_of(shows_spill, true, time, kSeconds);
      passage.push_back("spill" + figure(begin, 2));
      for (const amb::ActorRequest& person : house.jump(begin + 1.0).actors)
        passage.back() += looks_of(person);
    }
    spilling = shows_spill(out);
  }
}

struct Turn {
  double begin = 0.0;
  double end = 0.0;
  std::map<int, amb::ActorRequest> people{};  ///< By slot, as each first appeared.
};

struct HalfHour {
  std::map<amb::EntityId, std::vector<Turn>> turns;  ///< To the nearest step.
  std::vector<std::pair<amb::EntityId, double>> spills;
};

/// Plays the whole town on until every turn that began in the half hour is over.
HalfHour play_half_hour(const Town& town) {
  HalfHour seen;
  amb::Ambient life(town.catalog, town.tuning);
  bool spilling = false;
  for (int step = 0; step * kStep < kHalfHour + 60.0; ++step) {
    const double time = step * kStep;
    const amb::Output& out = life.update(frame_at(time), town.homes, {});
    if (out.spill && !spilling) seen.spills.emplace_back(*out.spill, time);
    spilling = shows_spill(out);
    for (const amb::ActorRequest& person : out.actors) {
      if (!is_on_a_turn(person)) continue;
      std::vector<Turn>& turns = seen.turns[person.owner];
      if (turns.empty() || turns.back().end < time) {
        if (time > kHalfHour) continue;
        turns.push_back({time});
      }
      turns.back().end = time + kStep;
      turns.back().people.emplace(person.slot, person);
    }
  }
  return seen;
}

/// Tracks are named for people, so any track may be the one that holds the turns.
bool lists_turns(const amb::Inspection& inspection, const std::vector<Turn>& turns) {
  const auto same = [](const amb::Inspection::Interval& interval, const Turn& turn) {
    return std::abs(std::max(interval.begin, 0.0) - turn.begin) < 0.02 &&
           std::abs(interval.end - turn.end) < 0.02 &&
           interval.label.starts_with(amb::doing_name(turn.people.begin()->second.doing));
  };
  return std::any_of(inspection.tracks.begin(), inspection.tracks.end(), [&](const auto& track) {
    return std::equal(track.intervals.begin(), track.intervals.end(), turns.begin(), turns.end(),
                      same);
  });
}

void add_turns(LoneHouse& house, std::vector<Turn> turns, Passage& passage) {
  for (Turn& turn : turns) {
    turn.begin = std::max(house.moment_of(shows_turn, true, turn.begin, kStep), 0.0);
    turn.end = house.moment_of(shows_turn, false, turn.end, kStep);
    std::string text = "turn" + figure(turn.begin, 2) + " to" + figure(turn.end, 2);
    for (const auto& [slot, person] : turn.people) {
      text += (slot == 0 ? " " : " with ") + std::string(amb::doing_name(person.doing)) +
              looks_of(person);
    }
    passage.push_back(text);
  }
  passage.emplace_back(lists_turns(house.inspect(kHalfHour), turns)
                           ? "inspect() lists these turns"
                           : "inspect() lists other turns");
}

}  // namespace

std::vector<Passage> describe_houses(const Town& town) {
  HalfHour seen = play_half_hour(town);
  std::vector<Passage> passages;
  for (const amb::Home& home : town.homes) {
    Passage passage{"house " + std::to_string(home.id) + ", " +
                    town.catalog.home_styles[static_cast<std::size_t>(home.style)].name + ", " +
                    town.name + " tuning"};
    LoneHouse house(town, home);
    add_colors(house, passage);
    passage.push_back("hearth by day" + switchings(house, shows_smoke, 0.0F));
    passage.push_back("lamp by night" + switchings(house, shows_lamp, 1.0F));
    for (const auto& [time, night_percent] :
         {std::pair{40, 0}, {333, 20}, {901, 35}, {86400, 55}, {3600000, 100}}) {
      passage.push_back(fixtures_at(house, time, night_percent));
    }
    add_turns(house, seen.turns[home.id], passage);
    add_spills(house, passage);
    for (const auto& [owner, time] : seen.spills) {
      if (owner != home.id) continue;
      passage.push_back("wins the town's spill at" + figure(time, 1));
    }
    passages.push_back(passage);
  }
  return passages;
}

}  // namespace town
