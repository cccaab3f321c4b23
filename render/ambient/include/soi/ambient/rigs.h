#pragma once

// Which clips a rig has, and what it plays for those that it lacks.
//
//   Rig rig = bare_rig({2.5F}, {1.0F, 0.7F});  // idle and walk
//   rig[Clip::Sweep] = {1.8F};
//   catalog.add(Nation{"gaul", rig});

#include <memory>
#include <optional>
#include <vector>

#include "soi/ambient/output.h"

namespace soi::ambient {

/// A rig that has the two clips which every rig needs, and no others until they are given.
[[nodiscard]] Rig bare_rig(ClipTiming idle, ClipTiming walk);

/// The rig of a model that has a ModelRig: its height, and those of its clips that `catalog` has
/// a name for. It holds the model. Any other model gives a rig of height 0, which is not played.
[[nodiscard]] Rig rig_of(std::shared_ptr<const Model> model, const Catalog& catalog);

/// The rig of the actor's body, or else of its nation. It is the catalog's, or null if that has
/// neither.
[[nodiscard]] const Rig* rig_of(const ActorRequest& actor, const Catalog& catalog);

/// The clip itself, or else the first down its chain of ClipInfo::fallback, that the rig has
/// together with the clips that lead into and out of its posture. Nothing if there is none.
[[nodiscard]] std::optional<Clip> clip_played(Clip clip, const Rig& rig, const Catalog& catalog);

/// The end of every chain: clip_played(), or else Walk for a gait and Idle for any other.
[[nodiscard]] Clip clip_or_plainest(Clip clip, const Rig& rig, const Catalog& catalog);

/// Whether such a routine is left out where clip_played() finds nothing. A household has other
/// outings, and a gag is nothing without its clips. Anybody else would vanish, and so stands
/// instead.
[[nodiscard]] constexpr bool needs_its_clips(Trigger when) {
  return when == Trigger::Outing || when == Trigger::Gag;
}

/// What one rig does about the clips that it lacks, in the routines that it is asked to play.
struct RigGaps {
  struct Fallback {
    Clip asked{};
    Clip played{};
  };
  std::vector<Fallback> fallbacks{};  ///< In the order of Catalog::clips.
  std::vector<RoutineId> left_out{};
};

/// For the routines that name the body, and, if it is a nation's, those that name none.
[[nodiscard]] RigGaps gaps_of(BodyId body, const Catalog& catalog);

}  // namespace soi::ambient
