#pragma once

// Which clips a rig has, and what it plays for those that it lacks.
//
//   Rig rig = bare_rig({2.5F}, {1.0F, 0.7F});  // idle and walk
//   rig[Clip::Sweep] = {1.8F};
//   catalog.add(Nation{"gaul", rig});

#include <memory>
#include <optional>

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
/// together with the clips that lead into and out of its posture. Nothing if there is none: what
/// needs the clip is then left out.
[[nodiscard]] std::optional<Clip> clip_played(Clip clip, const Rig& rig, const Catalog& catalog);

/// For a host's own units, who cannot be left out: clip_played(), or else Walk or Idle.
[[nodiscard]] Clip clip_or_plainest(Clip clip, const Rig& rig, const Catalog& catalog);

}  // namespace soi::ambient
