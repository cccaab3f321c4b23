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
  /// The pose of someone with that grip, or nothing where `pose_at` will do.
  std::optional<Pose> (*laden_at)(float phase, Grip grip) = nullptr;
};

namespace clips {

// gaits.cpp. The left foot passes the planted right one at phase 0.
[[nodiscard]] Pose walk(float phase);
[[nodiscard]] Pose carry_bowl(float phase);
[[nodiscard]] Pose carry_sheaf(float phase);
[[nodiscard]] Pose hurry(float phase);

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

// load_clips.cpp
[[nodiscard]] Pose stoop(float phase);
[[nodiscard]] std::optional<Pose> laden_stoop(float phase, Grip grip);

/// A standing pose with a bowl or a sheaf in both arms; nothing for any other grip.
[[nodiscard]] std::optional<Pose> with_load_in_arms(Pose pose, Grip grip);
template <Pose (*PoseAt)(float)>
[[nodiscard]] std::optional<Pose> in_arms(float phase, Grip grip) {
  return with_load_in_arms(PoseAt(phase), grip);
}

}  // namespace clips

/// Every clip that people have, in any order.
inline constexpr auto kClipSources = [] {
  using namespace clips;
  using enum ambient::ClipKind;
  using enum ambient::Posture;
  return std::to_array<ClipSource>({
      {"idle", idle, 8.0F, Rest, Standing, in_arms<idle>},
      {"walk", walk, 0.92F, Gait},
      {"construct_chisel", construct_chisel, 2.6F, Stroke},
      {"construct_reap", construct_reap, 2.2F, Stroke},
      {"construct_kneel_chisel", construct_kneel_chisel, 3.0F, Stroke, Kneeling},
      {"look_around", look_around, 8.0F, Rest, Standing, in_arms<look_around>},
      {"sweep", sweep, 1.6F, Stroke},
      {"kneel", kneel, 1.0F, Once},
      {"scrub", scrub, 1.4F, Stroke, Kneeling},
      {"sit_down", sit_down, 1.2F, Once},
      {"sit", sit, 8.0F, Rest, Sitting},
      {"talk", talk, 3.2F, Loop, Standing, in_arms<talk>},
      {"listen", listen, 4.0F, Loop, Standing, in_arms<listen>},
      {"carry_bowl", carry_bowl, 0.7F, Gait},
      {"trip", trip, 0.7F, Once},
      {"lie_face_down", lie_face_down, 1.9F, Once, FaceDown},
      {"get_up", get_up, 0.8F, Once, FaceDown},
      {"despair", despair, 2.8F, Once},
      {"hurry", hurry, 0.4F, Gait},
      {"bundle", bundle, 2.0F, Stroke, Kneeling},
      {"lift_sheaf", lift_sheaf, 1.4F, Once, Kneeling},
      {"carry_sheaf", carry_sheaf, 0.9F, Gait},
      {"set_down_sheaf", set_down_sheaf, 1.4F, Once},
      {"lie_down", lie_down, 1.2F, Once},
      {"sleep", sleep, 2.8F, Stroke, OnTheBack},
      {"jolt", jolt, 0.7F, Once, OnTheBack},
      {"stare", stare, 4.0F, Loop, Standing, in_arms<stare>},
      {"stoop", stoop, 1.6F, Once, Standing, laden_stoop},
  });
}();

}  // namespace soi::render
