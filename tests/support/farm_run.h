#pragma once

// Fields run through the library alone, and a watch on how their people move.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "tests/support/rolled.h"

namespace soi::test {

inline constexpr double kLongRipe = -1000.0;

inline ambient::Tuning tuned(std::initializer_list<std::pair<const char*, double>> values) {
  ambient::Tuning tuning;
  for (const auto& [name, value] : values) EXPECT_EQ(tuning.set(name, value), std::nullopt);
  return tuning;
}

inline ambient::FieldStyle test_field_style(std::size_t style = 0) {
  return test_catalog().field_styles[style];
}

inline ambient::Field growing_field(ambient::EntityId id, glm::vec3 position = glm::vec3(0.0F)) {
  return {.id = id,
          .transform = placed_at(position),
          .growth = 0.5F,
          .style = static_cast<ambient::FieldStyleId>(id % 2)};
}

inline ambient::Field ripe_field(ambient::EntityId id, glm::vec3 position = glm::vec3(0.0F)) {
  ambient::Field field = growing_field(id, position);
  field.growth = 1.0F;
  field.ripe_since = kLongRipe;
  return field;
}

/// The first ids whose rosters hold exactly these slots.
inline std::vector<ambient::EntityId> ids_with_roster(std::initializer_list<std::uint8_t> slots,
                                                      std::size_t count) {
  std::vector<ambient::EntityId> ids;
  for (ambient::EntityId id = 1; ids.size() < count; ++id) {
    const ambient::Roster roster = ambient::farm_activity_roster(id, {});
    if (roster.count == slots.size() &&
        std::equal(slots.begin(), slots.end(), roster.slots.begin())) {
      ids.push_back(id);
    }
  }
  return ids;
}

inline std::vector<ambient::EntityId> trio_ids(std::size_t count) {
  return ids_with_roster({0, 1, 2}, count);
}

inline glm::vec2 spot_of(const ambient::ActorRequest& actor) {
  return {actor.position.x, actor.position.z};
}

inline float degrees_between(float yaw, float other) {
  return std::abs(ambient::wrap_angle(yaw - other)) / ambient::kDegree;
}

/// The worst that anyone does from one frame to the next.
struct MotionWatch {
  float speed = 0.0F;
  float gag_speed = 0.0F;
  float turn_rate = 0.0F;  ///< Degrees a second.
  float pose_rate = 0.0F;  ///< Share of the pose that is exchanged for another, a second.
  float sideways = 0.0F;   ///< Degrees between facing and travel.
  float slip = 0.0F;       ///< Cycles of a gait that the ground covered does not account for.
  float fade_rate = 0.0F;
  std::size_t samples = 0;

  void see(const ambient::Output& output, float seconds) {
    // A brisk walk that is called off may run on for the length of a cross-fade.
    since_gag_ = output.nap ? 0.0F : since_gag_ + seconds;
    for (const ambient::ActorRequest& actor : output.actors) {
      const auto before = std::find_if(last_.begin(), last_.end(), [&](const auto& other) {
        return other.owner == actor.owner && other.slot == actor.slot;
      });
      if (before != last_.end()) compare(*before, actor, seconds);
    }
    last_ = output.actors;
  }

  /// G5, and as much of G6 and G7 as shows without a skeleton.
  [[nodiscard]] testing::AssertionResult is_smooth() const {
    if (samples > 0 && speed < 1.2F && gag_speed < 3.5F && turn_rate < 600.0F &&
        pose_rate < 15.0F && sideways < 8.0F && slip < 0.004F && fade_rate < 1.0F / 0.3F) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << samples << " samples: speed " << speed << ", in a gag " << gag_speed << ", turn "
           << turn_rate << ", pose " << pose_rate << ", sideways " << sideways << ", slip " << slip
           << ", fade " << fade_rate;
  }

 private:
  static float phase_gap(float a, float b) { return std::abs(std::remainder(a - b, 1.0F)); }

  /// The share of the pose that is this clip at about this phase.
  static float weight_of(const ambient::ActorRequest& actor, ambient::Clip clip, float phase,
                         float leeway) {
    const auto matches = [&](ambient::Clip other, float other_phase) {
      return other == clip && phase_gap(phase, other_phase) <= leeway;
    };
    return (matches(actor.clip, actor.phase) ? 1.0F - actor.previous_weight : 0.0F) +
           (matches(actor.previous_clip, actor.previous_phase) ? actor.previous_weight : 0.0F);
  }

  void compare(const ambient::ActorRequest& from, const ambient::ActorRequest& to, float seconds) {
    ++samples;
    const glm::vec2 moved = spot_of(to) - spot_of(from);
    const float distance = glm::length(moved);
    float& fastest = since_gag_ < 0.4F ? gag_speed : speed;
    fastest = std::max(fastest, distance / seconds);
    turn_rate = std::max(turn_rate, degrees_between(from.yaw, to.yaw) / seconds);
    fade_rate = std::max(fade_rate, std::abs(to.opacity - from.opacity) / seconds);
    // Any less is lost in the rounding of a position.
    if (distance > 1e-4F) {
      sideways = std::max(sideways, degrees_between(ambient::yaw_of(moved), to.yaw));
      const float stride = ambient::Rig{}[from.clip].stride * to.scale;
      const bool carries_on = from.clip == to.clip && to.previous_weight <= from.previous_weight;
      const float phase = carries_on ? to.phase : to.previous_phase;
      slip =
          std::max(slip, stride > 0.0F ? phase_gap(from.phase + distance / stride, phase) : 1.0F);
    }
    const float leeway = 3.0F * seconds;
    const float lost = std::max(
        1.0F - from.previous_weight - weight_of(to, from.clip, from.phase, leeway),
        from.previous_weight - weight_of(to, from.previous_clip, from.previous_phase, leeway));
    pose_rate = std::max(pose_rate, lost / seconds);
  }

  std::vector<ambient::ActorRequest> last_;
  float since_gag_ = 1.0F;
};

/// One Ambient over some fields, stepped by hand.
struct FarmRun {
  explicit FarmRun(std::vector<ambient::Field> first_fields, const ambient::Tuning& tuning = {})
      : life(test_catalog(), tuning), fields(std::move(first_fields)) {}

  ambient::Ambient life;
  std::vector<ambient::Field> fields;
  ScriptedHost host{};
  ambient::Frame frame = frame_at(0.0, 30.0F);
  MotionWatch watch{};

  [[nodiscard]] const ambient::Output& output() const { return life.output(); }

  const ambient::Output& seek(double time) {
    frame.time = time;
    frame.cut = true;
    life.update(frame, {}, fields, host);
    frame.cut = false;
    return output();
  }

  const ambient::Output& step(double seconds = 1.0 / 60.0) {
    frame.time += seconds;
    frame.real_time += seconds;
    life.update(frame, {}, fields, host);
    watch.see(output(), static_cast<float>(seconds));
    return output();
  }

  const ambient::Output& run(double seconds) {
    for (const double end = frame.time + seconds; frame.time < end - 1e-6;) step();
    return output();
  }

  /// Steps until a field holds the nap's slot. Returns whether one did within the time.
  bool run_into_nap(double seconds = 120.0) {
    for (const double end = frame.time + seconds; !output().nap && frame.time < end;) step();
    return output().nap.has_value();
  }

  void look_from(float distance) { frame.camera = frame_at(0.0, distance).camera; }

  void ripen() {
    for (ambient::Field& field : fields) {
      field.growth = 1.0F;
      field.ripe_since = frame.time;
    }
  }

  /// The first field's worker in that slot, or null.
  [[nodiscard]] const ambient::ActorRequest* worker(std::size_t slot) const {
    for (const ambient::ActorRequest& actor : output().actors) {
      if (actor.owner == fields[0].id && actor.slot == slot) return &actor;
    }
    return nullptr;
  }
};

/// Whether two requests would draw the very same pose in the very same place.
inline bool same_pose(const ambient::ActorRequest& a, const ambient::ActorRequest& b) {
  return a.owner == b.owner && a.slot == b.slot && a.position == b.position && a.yaw == b.yaw &&
         a.slope == b.slope && a.clip == b.clip && a.phase == b.phase && a.outfit == b.outfit &&
         a.previous_weight == b.previous_weight && a.doing == b.doing;
}

inline bool same_poses(const ambient::Output& a, const ambient::Output& b) {
  return std::equal(a.actors.begin(), a.actors.end(), b.actors.begin(), b.actors.end(), same_pose);
}

}  // namespace soi::test
