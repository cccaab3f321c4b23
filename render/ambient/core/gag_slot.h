#pragma once

#include <limits>
#include <optional>
#include <tuple>

#include "render/ambient/core/frame_context.h"
#include "render/ambient/core/hash.h"

namespace soi::ambient {

inline constexpr double kMinGagCooldown = 300.0;

struct GagRules {
  double length = 9.0;         ///< Seconds for which a gag holds the slot.
  double cooldown = 600.0;     ///< At least kMinGagCooldown.
  double forced_period = 0.0;  ///< The review hook. 0 is off.
  double patience = 40.0;      ///< How long a window waits for its building to be ready.
  float share = 0.25F;         ///< Of a building's windows, those that are selected.
};

/// A stretch of time in which a building may start its gag, at the first moment that it is ready.
struct GagWindow {
  double opens = 0.0;
  double closes = 0.0;
};

/// The building's first selected window that closes at or after `from` and opens by `until`.
/// Starts in two different windows are at least the cooldown apart.
[[nodiscard]] std::optional<GagWindow> gag_window(Seed seed, const GagRules& rules, double from,
                                                  double until);

/// Lets one building at a time play a gag. Each frame: begin_frame(); then, while is_free(), ask
/// window_for() each building that could play, and offer() the first moment in it at which that
/// building's own schedule is ready; then decide(). Starts are exact times, so they do not depend
/// on the frame rate, and a cut into a gag finds it under way.
class GagSlot {
 public:
  void begin_frame(const FrameContext& frame, const GagRules& rules);

  /// Whether any building could be given the slot in this frame.
  [[nodiscard]] bool is_free() const { return free_; }
  [[nodiscard]] bool accepts(double start) const { return start >= earliest_ && start <= now_; }
  [[nodiscard]] std::optional<GagWindow> window_for(EntityId id, Seed seed);
  void offer(EntityId id, double start, float focus_distance);

  /// Gives the slot to the earliest offer, then the nearest. Returns whether a gag began.
  bool decide();

  /// Ends the gag early. The slot still rests.
  void release() { holder_.reset(); }

  /// Asks for a gag at that building alone, without rarity or rest. The request lapses in a frame
  /// in which the slot is free and window_for() is not asked about the building.
  void request(EntityId id) { requested_ = id; }

  [[nodiscard]] std::optional<EntityId> holder() const { return holder_; }
  [[nodiscard]] std::optional<EntityId> requested() const { return requested_; }
  [[nodiscard]] double started() const { return started_; }

 private:
  static constexpr double kNever = -std::numeric_limits<double>::infinity();
  struct Offer {
    double start = 0.0;
    float focus_distance = 0.0F;
    EntityId id = 0;
    bool operator<(const Offer& other) const {
      return std::tie(start, focus_distance, id) <
             std::tie(other.start, other.focus_distance, other.id);
    }
  };

  GagRules rules_;
  double now_ = 0.0;
  double earliest_ = 0.0;  ///< The first start that this frame accepts.
  double started_ = kNever;
  double served_multiple_ = kNever;
  double due_multiple_ = kNever;
  bool free_ = false;
  bool request_heard_ = false;
  std::optional<EntityId> holder_;
  std::optional<EntityId> requested_;
  std::optional<Offer> best_;
};

}  // namespace soi::ambient
