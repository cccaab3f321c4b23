#pragma once

// Finds who at one building is out and could be shown, gives them their schedules, and lets the
// rest go. Between two musters, a building with nobody out costs one comparison a frame.

#include "render/ambient/core/trail.h"
#include "render/ambient/site/gag.h"

namespace soi::ambient {

/// What a building in view keeps about its people, where a frame reads it without touching them.
struct Attendance {
  Kept<People> people{};
  double wakes = -kNever;     ///< It needs no muster before this,
  float draw = kNobodyWaits;  ///< unless the horizon comes to admit someone of this own rank.
  Trail::Stretch trail{};
  bool known = false;     ///< The building was in the last frame too.
  bool attended = false;  ///< Its people may be shown in this frame.
  bool in_limit = false;  ///< It is near enough itself.
  bool busy = false;      ///< Someone is out, or a gag may start.

  void dismiss() {
    if (people) let_go();
    wakes = -kNever;
    attended = busy = false;
    trail = {};
  }

 private:
  [[gnu::noinline]] void let_go() { people.reset(); }
};

/// One building, as a muster needs it.
struct Premises {
  EntityId id = 0;
  const glm::mat4x3* transform = nullptr;
  const SiteKit* kit = nullptr;
  const NationKit* nation = nullptr;
  float focus_distance = 0.0F;
  double ripe_since = kNever;
};

/// What all musters of one frame go by.
struct MusterRoll {
  const FrameContext* frame = nullptr;
  const Network* town = nullptr;
  std::span<PeoplePool> pools{};
  std::span<const std::unique_ptr<Gag>> gags{};  ///< Those for this kind of building.
  /// The building has been mustered in this frame already, so its people have made their claims.
  bool again = false;
};

void muster(Attendance& attendance, const Premises& premises, const MusterRoll& roll);

}  // namespace soi::ambient
