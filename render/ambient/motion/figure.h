#pragma once

#include <vector>

#include "render/ambient/motion/ground.h"
#include "render/ambient/motion/moment.h"
#include "render/ambient/motion/porch.h"

namespace soi::ambient {

/// One person's request for drawing, and the beat that it was last found in. It holds nothing that
/// could not be worked out again, and every route to a time gives the same bits.
class Figure {
 public:
  /// Begins anew. `person` gives all that never changes.
  void cast(const ActorRequest& person) {
    actor_ = person;
    ground_ = {};
    forget_beat();
  }
  /// Call it when the schedule has changed.
  void forget_beat() { still_from_ = moment_.beat.begin = kNever; }
  /// Call it after a jump, in which the slope may have changed.
  void forget_ground() { ground_ = {}; }

  /// Brings the place, clips and outfit up to `time`. `find(moment)` is called for a new beat.
  template <class Find>
  [[gnu::always_inline]] void pose(double time, Find find) {
    // Most of the time a person stays on one spot in one clip, and only its phase moves.
    if (time >= still_from_ && time < still_until_) {
      actor_.phase = still_phase(time);
      return;
    }
    if (time < moment_.beat.begin || time >= moment_.beat.end) find(moment_);
    animate(time);
  }

  /// Sets the height and slope of someone who is never on a porch.
  [[gnu::always_inline]] void stand(const Soil& soil, const Host& host) {
    ground_.stand(actor_, soil, host);
  }
  /// Sets the height, slope and shade.
  void stand(const Porch& porch, const Soil& soil, const Host& host);

  [[nodiscard]] ActorRequest& actor() { return actor_; }
  [[nodiscard]] const ActorRequest& actor() const { return actor_; }
  [[nodiscard]] const Beat& beat() const { return moment_.beat; }

  [[nodiscard]] bool has_loose_props() const { return has_loose_props_; }
  void append_loose_props(double time, float opacity, const Soil& soil, const Host& host,
                          std::vector<ActorRequest>& props) const;

 private:
  [[nodiscard]] float still_phase(double time) const {
    const float cycles = still_phase_ + cycles_per_second_ * static_cast<float>(time - still_from_);
    return cycles - static_cast<float>(static_cast<std::int32_t>(cycles));
  }
  void animate(double time);

  // What a steady frame touches comes first.
  double still_from_ = kNever;
  double still_until_ = kNever;
  float still_phase_ = 0.0F;  ///< At `still_from_`.
  float cycles_per_second_ = 0.0F;
  GroundCache ground_{};
  bool has_loose_props_ = false;
  ActorRequest actor_{};
  Moment moment_{};
};

}  // namespace soi::ambient
