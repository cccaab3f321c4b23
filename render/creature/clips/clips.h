#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "render/creature/pose.h"
#include "render/draw/actor_assets.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// A clip as authored.
struct ClipSource {
  std::string_view name{};  ///< As routines say it. One that the library lacks joins the catalog.
  Pose (*pose_at)(float phase) = nullptr;  ///< For every phase from 0 to 1.
  float seconds = 1.0F;
  ambient::ClipKind kind = ambient::ClipKind::Loop;
  ambient::Posture posture = ambient::Posture::Standing;  ///< In which it begins.
  /// A moment of it for someone with that grip, or nothing where `plain` will do.
  std::optional<Pose> (*laden)(const Keyframe& plain, Grip grip) = nullptr;
};

namespace clips {

// gaits.cpp. The left foot passes the planted right one at phase 0.
[[nodiscard]] Pose walk(float phase);
[[nodiscard]] Pose carry_bowl(float phase);
[[nodiscard]] Pose carry_sheaf(float phase);
[[nodiscard]] Pose hurry(float phase);
[[nodiscard]] Pose carry_jar(float phase);
[[nodiscard]] Pose carry_basket(float phase);
[[nodiscard]] Pose carry_sack(float phase);
[[nodiscard]] Pose carry_lantern(float phase);
[[nodiscard]] Pose lead(float phase);
[[nodiscard]] Pose run(float phase);

// doorstep_clips.cpp
[[nodiscard]] Pose idle(float phase);
[[nodiscard]] Pose look_around(float phase);
[[nodiscard]] Pose talk(float phase);
[[nodiscard]] Pose listen(float phase);
[[nodiscard]] Pose sweep(float phase);
[[nodiscard]] Pose scrub(float phase);
[[nodiscard]] Pose sit_down(float phase);
[[nodiscard]] Pose sit(float phase);

// field_clips.cpp
[[nodiscard]] Pose construct_chisel(float phase);
[[nodiscard]] Pose construct_reap(float phase);
[[nodiscard]] Pose kneel(float phase);
[[nodiscard]] Pose construct_kneel_chisel(float phase);
[[nodiscard]] Pose bundle(float phase);
[[nodiscard]] Pose lift_sheaf(float phase);
[[nodiscard]] Pose set_down_sheaf(float phase);

// spill_clips.cpp
[[nodiscard]] Pose trip(float phase);
[[nodiscard]] Pose lie_face_down(float phase);
[[nodiscard]] Pose get_up(float phase);
[[nodiscard]] Pose despair(float phase);

// nap_clips.cpp
[[nodiscard]] Pose lie_down(float phase);
[[nodiscard]] Pose sleep(float phase);
[[nodiscard]] Pose jolt(float phase);
[[nodiscard]] Pose stare(float phase);

// street_clips.cpp
[[nodiscard]] Pose hawk(float phase);
[[nodiscard]] Pose haggle(float phase);
[[nodiscard]] Pose browse(float phase);
[[nodiscard]] Pose greet(float phase);
[[nodiscard]] Pose offer(float phase);
[[nodiscard]] Pose pray(float phase);

// craft_clips.cpp
[[nodiscard]] Pose draw_water(float phase);
[[nodiscard]] Pose bake(float phase);
[[nodiscard]] Pose spin(float phase);
[[nodiscard]] Pose grind(float phase);
[[nodiscard]] Pose hammer(float phase);
[[nodiscard]] Pose nail(float phase);
[[nodiscard]] Pose chop(float phase);

// load_clips.cpp
[[nodiscard]] Pose stoop(float phase);
[[nodiscard]] std::optional<Pose> laden_stoop(const Keyframe& plain, Grip grip);
[[nodiscard]] std::optional<Pose> laden_kneel(const Keyframe& plain, Grip grip);

/// An upright pose with a load that takes only the left arm; nothing for any other grip.
[[nodiscard]] std::optional<Pose> in_left_arm(const Keyframe& plain, Grip grip);
/// Likewise, or with a bowl or a sheaf in both arms.
[[nodiscard]] std::optional<Pose> in_arms(const Keyframe& plain, Grip grip);

}  // namespace clips

/// Every clip that people have, in any order.
inline constexpr auto kClipSources = [] {
  using namespace clips;
  using enum ambient::ClipKind;
  using enum ambient::Posture;
  return std::to_array<ClipSource>({
      {"idle", idle, 8.0F, Rest, Standing, in_arms},
      {"walk", walk, 0.92F, Gait, Standing, in_left_arm},
      {"construct_chisel", construct_chisel, 2.6F, Stroke},
      {"construct_reap", construct_reap, 2.2F, Stroke},
      {"construct_kneel_chisel", construct_kneel_chisel, 3.0F, Stroke, Kneeling},
      {"look_around", look_around, 8.0F, Rest, Standing, in_arms},
      {"sweep", sweep, 1.6F, Stroke},
      {"kneel", kneel, 1.0F, Once, Standing, laden_kneel},
      {"scrub", scrub, 1.4F, Stroke, Kneeling},
      {"sit_down", sit_down, 1.2F, Once},
      {"sit", sit, 8.0F, Rest, Sitting},
      {"talk", talk, 3.2F, Loop, Standing, in_arms},
      {"listen", listen, 4.0F, Loop, Standing, in_arms},
      {"carry_bowl", carry_bowl, 0.7F, Gait, Standing, in_left_arm},
      {"trip", trip, 0.7F, Once},
      {"lie_face_down", lie_face_down, 1.9F, Once, FaceDown},
      {"get_up", get_up, 0.8F, Once, FaceDown},
      {"despair", despair, 2.8F, Once},
      {"hurry", hurry, 0.4F, Gait, Standing, in_left_arm},
      {"bundle", bundle, 2.0F, Stroke, Kneeling},
      {"lift_sheaf", lift_sheaf, 1.4F, Once, Kneeling},
      {"carry_sheaf", carry_sheaf, 0.9F, Gait, Standing, in_left_arm},
      {"set_down_sheaf", set_down_sheaf, 1.4F, Once},
      {"lie_down", lie_down, 1.2F, Once},
      {"sleep", sleep, 2.8F, Stroke, OnTheBack},
      {"jolt", jolt, 0.7F, Once, OnTheBack},
      {"stare", stare, 4.0F, Loop, Standing, in_arms},
      {"stoop", stoop, 1.6F, Once, Standing, laden_stoop},
      {"carry_jar", carry_jar, 0.85F, Gait, Standing, in_left_arm},
      {"carry_basket", carry_basket, 0.85F, Gait, Standing, in_left_arm},
      {"carry_sack", carry_sack, 0.85F, Gait, Standing, in_left_arm},
      {"carry_lantern", carry_lantern, 0.85F, Gait},
      {"lead", lead, 0.85F, Gait, Standing, in_left_arm},
      {"run", run, 0.54F, Gait, Standing, in_left_arm},
      {"draw_water", draw_water, 2.0F, Loop},
      {"hawk", hawk, 4.0F, Loop},
      {"haggle", haggle, 4.0F, Loop, Standing, in_left_arm},
      {"browse", browse, 6.0F, Loop, Standing, in_left_arm},
      {"offer", offer, 6.0F, Loop},
      {"bake", bake, 4.0F, Loop},
      {"spin", spin, 3.2F, Loop},
      {"wave", greet, 2.0F, Loop, Standing, in_left_arm},
      {"pray", pray, 6.0F, Loop, Kneeling},
      {"grind", grind, 1.6F, Loop, Kneeling},
      {"hammer", hammer, 1.1F, Stroke},
      {"chop", chop, 2.2F, Stroke},
      {"nail", nail, 0.9F, Stroke},
  });
}();

}  // namespace soi::render
