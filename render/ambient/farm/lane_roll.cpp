// Rolls a worker's loop and fits it to the lane. lane.cpp plays it.

#include <algorithm>

#include "render/ambient/farm/lane.h"

namespace soi::ambient::farm {
namespace {

constexpr float kFastestSwing = 480.0F * kDegree;
constexpr float kMostLoopsPerPass = 1e6F;

using PerBout = std::array<float, kBoutsPerLoop>;

float whole_below(float value) {
  return static_cast<float>(floor_to_int(static_cast<double>(value)));
}

float whole_above(float value) {
  return -whole_below(-value);
}

float sum_of(const PerBout& values) {
  return values[0] + values[1] + values[2];
}

Seed bout_seed(const Person& person, std::size_t bout) {
  return person.seed.child("bout", static_cast<std::int64_t>(bout));
}

/// Gives the bouts their step lengths, so that whole loops fill as much as they can of a pass of
/// this length. Steps are whole footfalls, which lets each walk end with the feet together.
void fit_steps(LaneLoop& loop, const Person& person, const FarmKnobs& knobs, float pass) {
  const float footfall = 0.5F * loop.manner.stride;
  const auto footfalls_in = [&](float seconds) {
    return (seconds - loop.manner.ramp_seconds) * loop.speed / footfall;
  };
  const auto [shortest, longest] = std::minmax(knobs.step_seconds_min, knobs.step_seconds_max);
  const float fewest = std::max(whole_above(footfalls_in(shortest)), 1.0F);
  const float most = std::max(whole_below(footfalls_in(longest)), fewest);

  PerBout counts{};
  for (std::size_t i = 0; i < kBoutsPerLoop; ++i) {
    counts[i] = std::min(whole_below(roll(bout_seed(person, i), "steps", fewest, most + 1)), most);
  }
  const float room = pass / footfall;
  const float most_loops =
      std::min(whole_below(room / (fewest * kBoutsPerLoop)), kMostLoopsPerPass);
  const float fewest_loops = whole_above(room / (most * kBoutsPerLoop + 1.0F));
  const float wanted_loops = std::max(whole_below(room / sum_of(counts) + 0.5F), fewest_loops);
  const float loops = std::max(std::min(wanted_loops, most_loops), 1.0F);
  for (float& count : counts) {
    count = std::clamp(count + whole_below(room / loops) - sum_of(counts), fewest, most);
  }
  // The first walk of a pass holds the turn at the row end, so it is the longest.
  std::swap(counts[0], *std::max_element(counts.begin(), counts.end()));

  const float squeeze = std::min(room / (loops * sum_of(counts)), 1.0F);
  float reached = 0.0F;
  for (std::size_t i = 0; i < kBoutsPerLoop; ++i) {
    loop.bouts[i].step_length = counts[i] * footfall * squeeze;
    loop.bouts[i].reached = reached += loop.bouts[i].step_length;
  }
  loop.loops_per_pass = static_cast<std::int32_t>(loops);
}

void lay_path(LaneLoop& loop, const Field& field, std::size_t slot, const Person& person,
              const FieldKit& kit) {
  const bool on_headland = slot == kHeadlandSlot;
  const Lane& lane = on_headland ? kit.style.headland : kit.style.lanes[slot];
  const glm::vec2 from = to_world(field, lane.from);
  const glm::vec2 to = to_world(field, lane.to);
  const Leg row = leg_between(from, to);
  const glm::vec2 across{row.course.y, -row.course.x};

  // A field that is scaled down has a narrower clearing, but people of the same size.
  const glm::vec2 local_course = leg_between(lane.from, lane.to).course;
  const glm::vec2 local_edge =
      lane.from + glm::vec2(local_course.y, -local_course.x) * kit.style.lane_half_width;
  const float clearing = std::abs(glm::dot(to_world(field, local_edge) - from, across));
  const float turn_length =
      std::min(on_headland ? kit.knobs.headland_turn_length : kit.knobs.row_end_turn_length,
               std::max(0.5F * kPi * clearing, 0.2F));
  const float offset = std::min(kit.knobs.lane_offset, 0.25F * clearing);

  const float room = std::max(row.length - 2.0F * turn_length / kPi, 0.0F);
  fit_steps(loop, person, kit.knobs, room + turn_length);
  loop.turn_length = std::min(turn_length, 0.85F * loop.bouts[0].step_length);
  loop.straight = row;
  loop.straight.length =
      loop.bouts.back().reached * static_cast<float>(loop.loops_per_pass) - loop.turn_length;
  const float slack = 0.5F * std::max(room - loop.straight.length, 0.0F);
  loop.middle = 0.5F * (from + to) + row.course * roll(person.seed, "lane shift", -slack, slack) +
                across * roll(person.seed, "lane offset", -offset, offset);
  loop.side = roll(person.seed, "lane side") < 0.5F ? 1.0F : -1.0F;
  if (on_headland) {
    const glm::vec2 inward = to_world(field, glm::vec2(0.0F)) - from;
    loop.crop_side = glm::dot(inward, across) >= 0.0F ? 1.0F : -1.0F;
  }
}

float roll_strokes(Seed seed, const FarmKnobs& knobs) {
  const auto [fewest, most] = std::minmax(knobs.bout_strokes_min, knobs.bout_strokes_max);
  const float drawn = roll(seed, "strokes") * static_cast<float>(most - fewest + 1);
  return static_cast<float>(std::min(fewest + static_cast<int>(drawn), most));
}

void time_bouts(LaneLoop& loop, const Person& person, const FieldKit& kit) {
  const FarmKnobs& knobs = kit.knobs;
  const auto own = [&](Salt salt, float seconds) {
    return seconds * (1.0F + roll(person.seed, salt, -knobs.stroke_spread, knobs.stroke_spread));
  };
  const bool kneels = loop.kneels();
  const float settle = loop.manner.settle_seconds();
  const float kneel_seconds = kneels ? std::max(kit.rig[Clip::Kneel].seconds, settle) : 0.0F;
  const float reap_seconds = own("reaping", knobs.reap_stroke_seconds);
  loop.stroke_seconds =
      own("tending", kneels ? knobs.kneel_stroke_seconds : knobs.tend_stroke_seconds);

  BoutCycle::Lengths parts{};
  for (std::size_t i = 0; i < kBoutsPerLoop; ++i) {
    const Seed seed = bout_seed(person, i);
    Bout& bout = loop.bouts[i];
    // However it is tuned, a bout leaves time to be joined part way through.
    bout.strokes =
        std::max(roll_strokes(seed, knobs), whole_above(3.0F * settle / loop.stroke_seconds));
    const float work_seconds = bout.strokes * loop.stroke_seconds;
    bout.reaping_strokes = std::max(nearest_whole(work_seconds / reap_seconds), 1.0F);
    bout.breath_phase = roll(seed, "breath");
    bout.tilt =
        kDegree *
        (kneels ? roll(seed, "tilt", knobs.kneel_tilt_degrees_min, knobs.kneel_tilt_degrees_max)
                : roll(seed, "tilt", knobs.tilt_degrees_min, knobs.tilt_degrees_max));
    const float speed =
        i == 0 ? std::min(loop.speed, kFastestSwing * loop.turn_length / kPi) : loop.speed;
    const float rest =
        roll(seed, "breather", knobs.breather_seconds_min, knobs.breather_seconds_max);
    parts[i] = {loop.manner.walk_seconds(bout.step_length, speed), kneel_seconds, work_seconds,
                kneel_seconds, std::max(rest, settle)};
  }
  loop.cycle = BoutCycle(parts);

  // Two draws, since one float would leave long rounds with only a coarse choice of offsets.
  const float round = 2.0F * static_cast<float>(loop.loops_per_pass);
  const double laps = static_cast<double>(whole_below(roll(person.seed, "lap") * round)) +
                      static_cast<double>(roll(person.seed, "offset"));
  loop.origin = -laps * loop.cycle.period();
}

}  // namespace

LaneLoop farm_activity_lane(const Field& field, std::size_t slot, const FieldKit& kit) {
  const Person person = roll_person(field.id, slot, kit);
  LaneLoop loop;
  loop.manner = person.manner;
  loop.hat = person.hat;
  loop.speed = roll(person.seed, "pace", kit.knobs.walk_speed_min, kit.knobs.walk_speed_max);
  lay_path(loop, field, slot, person, kit);
  time_bouts(loop, person, kit);
  return loop;
}

}  // namespace soi::ambient::farm
