#pragma once

#include <vector>

#include "render/ambient/core/append.h"
#include "render/ambient/core/store.h"
#include "render/ambient/motion/ground.h"
#include "render/ambient/motion/moment.h"
#include "render/ambient/motion/porch.h"

namespace soi::ambient {

inline constexpr std::size_t kPuffsOfDust = 3;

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
  void forget_beat() { still_from_ = beat_.begin = kNever; }
  /// Call it after a jump, in which the slope may have changed.
  void forget_ground() { ground_ = {}; }

  /// Brings the place, clips and outfit up to `time`. `find(moment)` is called for a new beat.
  template <class Find>
  [[gnu::always_inline]] void pose(double time, Store* store, Find find) {
    // Most of the time a person stays on one spot in one clip, and only its phase moves.
    if (time >= still_from_ && time < still_until_) {
      actor_.phase = still_phase(time);
      return;
    }
    if (time < beat_.begin || time >= beat_.end) find_beat(store, find);
    animate(time);
  }

  /// Sets the height, slope and shade. `porch` may be null unless the beat is on one.
  [[gnu::always_inline]] void stand(const Porch* porch, const Soil& soil, const Host& host) {
    if (!off_the_ground_) return ground_.stand(actor_, soil, host);
    if (ground_.has_changed({actor_.position.x, actor_.position.z}, host))
      stand_off_the_ground(porch, soil, host);
  }

  [[nodiscard]] ActorRequest& actor() { return actor_; }
  [[nodiscard]] const ActorRequest& actor() const { return actor_; }
  [[nodiscard]] bool is_hidden() const { return hidden_; }
  [[nodiscard]] const Beat& beat() const { return beat_; }

  /// Adds the person, the props that lie about and the dust that they raise.
  template <class Grounds>
  [[gnu::always_inline]] void submit(double time, float opacity, const Grounds& grounds,
                                     const Host& host, Output& output) const {
    if (actor_.opacity > 0.0F)
      append(output.actors, actor_).opacity = std::min(actor_.opacity, opacity);
    if (has_loose_props_ && shows_a_loose_prop(time)) {
      append_loose_props(time, opacity, grounds.soil_at(flattened(actor_.position)), host,
                         output.loose_props);
    }
    if (raises_dust_) append_dust(time, opacity, output.puffs);
  }

 private:
  struct LooseProps {
    LooseProp laid{};
    LooseProp awaited{};
  };

  template <class Find>
  [[gnu::noinline]] void find_beat(Store* store, Find find) {
    Moment moment;
    find(moment);
    take(moment, store);
  }
  void take(const Moment& moment, Store* store);
  [[nodiscard]] bool shows_a_loose_prop(double time) const {
    return (loose_->laid.exists() && time < loose_->laid.vanishes) ||
           (loose_->awaited.exists() && time > loose_->awaited.appears);
  }
  [[gnu::noinline]] void append_loose_props(double time, float opacity, const Soil& soil,
                                            const Host& host,
                                            std::vector<ActorRequest>& props) const;
  [[gnu::noinline]] void append_dust(double time, float opacity, std::vector<Puff>& puffs) const;
  [[nodiscard]] float still_phase(double time) const {
    const float cycles = still_phase_ + cycles_per_second_ * static_cast<float>(time - still_from_);
    return cycles - static_cast<float>(static_cast<std::int32_t>(cycles));
  }
  [[gnu::noinline]] void animate(double time);
  [[gnu::noinline]] void stand_off_the_ground(const Porch* doorstep, const Soil& soil,
                                              const Host& host);

  // What a steady frame touches comes first.
  double still_from_ = kNever;
  double still_until_ = kNever;
  float still_phase_ = 0.0F;  ///< At `still_from_`.
  float cycles_per_second_ = 0.0F;
  GroundCache ground_{};
  bool has_loose_props_ = false;
  bool off_the_ground_ = false;
  bool raises_dust_ = false;
  bool hidden_ = false;
  ActorRequest actor_{};
  Beat beat_{.begin = kNever};
  float altitude_ = 0.0F;
  Kept<LooseProps> loose_{};
};

}  // namespace soi::ambient
