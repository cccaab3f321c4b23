#pragma once

#include "render/creature/pose.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// A clip as authored: a pose for every phase from 0 to 1.
struct ClipSource {
  Pose (*pose_at)(float phase) = nullptr;
  float seconds = 1.0F;
  bool gait = false;
};

[[nodiscard]] ClipSource clip_source(ambient::Clip clip);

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

}  // namespace clips
}  // namespace soi::render
