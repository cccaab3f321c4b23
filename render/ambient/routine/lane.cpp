#include "render/ambient/routine/lane.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

constexpr float kMostLapsEachWay = 1e6F;

using PerPass = std::array<float, kPassesPerLap>;

float whole_below(float value) {
  return static_cast<float>(floor_to_int(static_cast<double>(value)));
}

float whole_above(float value) {
  return -whole_below(-value);
}

float sum_of(const PerPass& values) {
  return values[0] + values[1] + values[2];
}

/// Gives the passes their lengths, so that whole laps fill as much as they can of a way of this
/// length. Steps are whole footfalls, which lets each walk end with the feet together.
void fit_steps(LaneFit& lane, Seed worker, const LaneGait& gait, float way) {
  const float footfall = 0.5F * gait.stride;
  const auto footfalls_in = [&](float seconds) {
    return (seconds - gait.ramp_seconds) * gait.speed / footfall;
  };
  const auto [shortest, longest] = std::minmax(gait.seconds.least, gait.seconds.most);
  const float fewest = std::max(whole_above(footfalls_in(shortest)), 1.0F);
  const float most = std::max(whole_below(footfalls_in(longest)), fewest);

  PerPass counts{};
  for (std::size_t i = 0; i < kPassesPerLap; ++i) {
    const Seed pass = worker.child("bout", static_cast<std::int64_t>(i));
    counts[i] = std::min(whole_below(roll(pass, "steps", fewest, most + 1)), most);
  }
  const float room = way / footfall;
  const float most_laps = std::min(whole_below(room / (fewest * kPassesPerLap)), kMostLapsEachWay);
  const float fewest_laps = whole_above(room / (most * kPassesPerLap + 1.0F));
  const float wanted_laps = std::max(whole_below(room / sum_of(counts) + 0.5F), fewest_laps);
  const float laps = std::max(std::min(wanted_laps, most_laps), 1.0F);
  for (float& count : counts) {
    count = std::clamp(count + whole_below(room / laps) - sum_of(counts), fewest, most);
  }
  // The first walk each way holds the half circle, so it is the longest.
  std::swap(counts[0], *std::max_element(counts.begin(), counts.end()));

  const float squeeze = std::min(room / (laps * sum_of(counts)), 1.0F);
  float reached = 0.0F;
  for (std::size_t i = 0; i < kPassesPerLap; ++i) {
    lane.steps[i] = counts[i] * footfall * squeeze;
    lane.reached[i] = reached += lane.steps[i];
  }
  lane.laps_each_way = static_cast<std::int32_t>(laps);
}

}  // namespace

LaneFit farm_activity_lane(const Grounds& grounds, const Worker& worker, const LaneGait& gait) {
  const FieldStyle& style = *grounds.layout().field;
  const FarmKnobs& knobs = grounds.nation().knobs.farm;
  const bool on_headland = worker.slot == kHeadlandSlot;
  const Lane& local = on_headland ? style.headland : style.lanes[worker.slot];
  LaneFit lane{.from = grounds.to_world(local.from), .to = grounds.to_world(local.to)};
  lane.course = level_direction(raised(lane.to - lane.from));
  lane.yaw = yaw_of(lane.course);
  const glm::vec2 across{lane.course.y, -lane.course.x};

  // A field that is scaled down has a narrower clearing, but people of the same size.
  const glm::vec2 local_course = level_direction(raised(local.to - local.from));
  const glm::vec2 local_edge =
      local.from + glm::vec2(local_course.y, -local_course.x) * style.lane_half_width;
  const float clearing = std::abs(glm::dot(grounds.to_world(local_edge) - lane.from, across));
  const float turn_length =
      std::min(on_headland ? knobs.headland_turn_length : knobs.row_end_turn_length,
               std::max(0.5F * kPi * clearing, 0.2F));
  const float offset = std::min(knobs.lane_offset, 0.25F * clearing);

  const float room = std::max(glm::distance(lane.from, lane.to) - 2.0F * turn_length / kPi, 0.0F);
  fit_steps(lane, worker.seed, gait, room + turn_length);
  lane.turn_length = std::min(turn_length, 0.85F * lane.steps[0]);
  lane.straight = lane.reached.back() * static_cast<float>(lane.laps_each_way) - lane.turn_length;
  const float slack = 0.5F * std::max(room - lane.straight, 0.0F);
  lane.middle = 0.5F * (lane.from + lane.to) +
                lane.course * roll(worker.seed, "lane shift", -slack, slack) +
                across * roll(worker.seed, "lane offset", -offset, offset);
  lane.side = roll(worker.seed, "lane side") < 0.5F ? 1.0F : -1.0F;
  if (on_headland) {
    const glm::vec2 inward = grounds.to_world(glm::vec2(0.0F)) - lane.from;
    lane.crop_side = glm::dot(inward, across) >= 0.0F ? 1.0F : -1.0F;
  }
  return lane;
}

LaneView LaneFit::walk(std::int64_t lap, std::size_t pass) const {
  const std::int64_t round = 2 * std::int64_t{laps_each_way};
  lap %= round;
  if (lap < 0) lap += round;
  const bool back = lap >= laps_each_way;
  lap -= back ? laps_each_way : 0;
  const float way = back ? -1.0F : 1.0F;
  // The point this far into the way out or back, past its half circle.
  const auto point = [&](float distance, glm::vec2 ahead) {
    return middle + ahead * (distance - turn_length - 0.5F * straight) +
           glm::vec2(ahead.y, -ahead.x) * (side * half_width());
  };
  const auto reached_by = [&](std::int64_t laps, std::size_t index) {
    return reached.back() * static_cast<float>(laps) + reached[index];
  };

  LaneView view{.yaw = back ? yaw + kPi : yaw,
                .crop_side = crop_side != 0.0F ? crop_side * way : side};
  if (pass == 0) view.top_speed = kFastestSwing * turn_length / kPi;
  float length = steps[pass];
  if (lap == 0 && pass == 0) {
    view.from = point(reached_by(laps_each_way - 1, kPassesPerLap - 1), -course * way);
    view.path.add({.length = turn_length, .bend = -side * kPi, .yaw = view.yaw + kPi});
    length -= turn_length;
  } else {
    view.from =
        point(pass == 0 ? reached_by(lap - 1, kPassesPerLap - 1) : reached_by(lap, pass - 1),
              course * way);
  }
  view.path.add(
      {.length = length, .to = point(reached_by(lap, pass), course * way), .yaw = view.yaw});
  return view;
}

LaneView view_of_row_end(const LaneFit& lane, Seed worker, std::size_t pass) {
  const auto first = static_cast<std::size_t>(roll(worker, "first row") * kPassesPerLap);
  const auto third = static_cast<float>((first + pass) % kPassesPerLap);
  const float within =
      roll(worker.child("trip", static_cast<std::int64_t>(pass)), "row", 0.1F, 0.7F);
  return {.yaw = lane.yaw,
          .crop_side = lane.crop_side != 0.0F ? lane.crop_side : lane.side,
          .row_end = lane.from + (lane.to - lane.from) * ((third + within) / kPassesPerLap)};
}

glm::vec2 stand_by_the_stook(const Grounds& grounds) {
  const FieldStyle& style = *grounds.layout().field;
  const glm::vec2 stook = grounds.to_world(style.stook);
  const glm::vec2 headland = grounds.to_world(0.5F * (style.headland.from + style.headland.to));
  return stook -
         level_direction(raised(stook - headland)) * grounds.nation().knobs.farm.stook_reach;
}

}  // namespace soi::ambient
