#pragma once

#include <array>

#include "render/ambient/core/frame_context.h"
#include "render/ambient/farm/headland.h"
#include "render/ambient/farm/nap.h"

namespace soi::ambient::farm {

struct Soil {
  float height = 0.0F;           ///< Above the ground.
  float fallback_ground = 0.0F;  ///< Stands in for an answer of the host that is not finite.
};

/// Something that stands on a field, and the ground under it.
struct Footing {
  glm::vec2 point{0.0F};
  float height = std::numeric_limits<float>::quiet_NaN();  ///< Equal to nothing until first asked.

  /// Sets the thing's height and slope for its x and z. The slope is asked for only if the place
  /// or its height has changed.
  template <class Thing>
  [[gnu::always_inline]] void stand(Thing& thing, const Soil& soil, const Host& host) {
    const glm::vec2 at{thing.position.x, thing.position.z};
    const float answer = host.ground_height(at);
    if (answer == height && at == point) return;
    point = at;
    height = answer;
    const float ground = std::abs(answer) < 1e9F ? answer : soil.fallback_ground;
    thing.position.y = ground + soil.height;
    thing.slope = slope_at(host, at, ground);
  }
};

/// One field's people: their rolled schedules, and the beat and pose that each was last found in.
/// It holds nothing that could not be worked out again.
class Crew {
 public:
  /// `kit` must outlive the crew, or the next call of this.
  void roll(const Field& field, const FieldKit& kit);

  /// The crop that the schedules go by.
  void set_ripening(double ripe_since);

  /// Overrides the lane workers' loops wherever these hold; null for none. Call it again whenever
  /// they change.
  void set_scripts(const NapScripts* scripts);

  [[nodiscard]] TimedBeat beat_at(std::size_t slot, double time) const;

  /// Brings the worker's request up to `time`, all but its opacity and LOD.
  [[gnu::always_inline]] ActorRequest& pose(std::size_t slot, double time, const Host& host) {
    Worker& worker = workers_[slot];
    ActorRequest& actor = worker.actor;
    // Most of the time a worker stands still in one clip, and only its phase moves.
    if (time >= worker.still_from && time < worker.still_until) {
      actor.phase = still_phase(worker, time);
    } else {
      animate(slot, time);
    }
    worker.footing.stand(actor, soil_, host);
    return actor;
  }

  /// After a jump: makes pose() ask about the slope again, and finds the beats of the first
  /// `places` of the roster in one go, which lets the processor overlap the searches.
  void seek(double time, std::size_t places);

  [[nodiscard]] const ActorRequest& request(std::size_t slot) const { return workers_[slot].actor; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] double ripe_since() const { return ripe_since_; }
  [[nodiscard]] const LaneLoop& loop(std::size_t slot) const { return loops_[slot]; }
  [[nodiscard]] const HarvestTrips& trips() const { return trips_; }
  [[nodiscard]] NapCast cast() const { return {loops_.data(), ripe_since_, kit_}; }

 private:
  /// All that a steady frame touches, kept together.
  struct Worker {
    double still_from = kNever;
    double still_until = kNever;
    float still_phase = 0.0F;  ///< At `still_from`.
    float cycles_per_second = 0.0F;
    Footing footing{};
    ActorRequest actor{};
  };

  [[nodiscard]] static float still_phase(const Worker& worker, double time) {
    const auto elapsed = static_cast<float>(time - worker.still_from);
    const float cycles = worker.still_phase + worker.cycles_per_second * elapsed;
    return cycles - static_cast<float>(static_cast<std::int32_t>(cycles));
  }

  void animate(std::size_t slot, double time);
  void forget_beats();

  double ripe_since_ = kNever;
  Soil soil_{};
  Roster roster_{};
  std::array<Worker, kWorkerSlots> workers_{};

  std::array<TimedBeat, kWorkerSlots> beats_{};
  const NapScripts* scripts_ = nullptr;
  const FieldKit* kit_ = nullptr;
  ChangeOfJob change_{};
  std::array<LaneLoop, kWorkerSlots> loops_{};
  HarvestTrips trips_{};
};

}  // namespace soi::ambient::farm
