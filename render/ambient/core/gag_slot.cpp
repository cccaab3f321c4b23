#include "render/ambient/core/gag_slot.h"

#include <algorithm>

#include "render/ambient/core/curves.h"

namespace soi::ambient {

std::optional<GagWindow> gag_window(Seed seed, const GagRules& rules, double from, double until) {
  const double period = rules.cooldown + rules.patience;
  const double offset = period * static_cast<double>(roll(seed, "gag offset"));
  for (std::int64_t cycle = -floor_to_int((offset + rules.patience - from) / period);; ++cycle) {
    const double opens = offset + period * static_cast<double>(cycle);
    if (opens > until) return std::nullopt;
    if (roll(seed.child("gag cycle", cycle), "selected") < rules.share) {
      return GagWindow{opens, opens + rules.patience};
    }
  }
}

void GagSlot::begin_frame(const FrameContext& frame, const GagRules& rules) {
  if (frame.forget) {
    // A request outlives the seek that a tool makes in order to show it.
    const std::optional<EntityId> requested = requested_;
    *this = GagSlot{};
    requested_ = requested;
  }
  rules_ = rules;
  now_ = frame.time;
  best_.reset();
  request_heard_ = false;
  earliest_ = frame.cut ? now_ - rules.length : frame.previous_time;
  if (holder_ && now_ >= started_ + rules.length) {
    holder_.reset();
    earliest_ = std::max(earliest_, started_ + rules.length);
  }

  // A requested gag serves the hook's multiple too.
  const double period = std::max(rules.forced_period, 1e-3);
  due_multiple_ = period * static_cast<double>(floor_to_int(now_ / period));
  if (requested_) {
    earliest_ = frame.cut ? now_ : earliest_;
  } else if (rules.forced_period > 0.0) {
    // A cut to long after a multiple has missed that gag, and does not start it late.
    if (frame.cut && now_ > due_multiple_ + rules.patience + rules.length)
      served_multiple_ = due_multiple_;
    earliest_ = frame.cut ? due_multiple_ : std::max(earliest_, due_multiple_);
    if (due_multiple_ <= served_multiple_) earliest_ = -kNever;
  } else {
    earliest_ = std::max(earliest_, started_ + rules.cooldown);
  }
  free_ = !holder_ && earliest_ <= now_;
}

std::optional<GagWindow> GagSlot::window_for(EntityId id, Seed seed) {
  if (requested_ && *requested_ != id) return std::nullopt;
  request_heard_ = true;
  if (requested_ || rules_.forced_period > 0.0) return GagWindow{earliest_, now_};
  return gag_window(seed, rules_, std::max(earliest_, now_ - rules_.length), now_);
}

void GagSlot::offer(EntityId id, double start, float focus_distance) {
  const Offer offer{start, focus_distance, id};
  if (accepts(start) && (!best_ || offer < *best_)) best_ = offer;
}

bool GagSlot::decide() {
  // A request that its building did not answer at all would otherwise keep the slot from others.
  if (free_ && !request_heard_) requested_.reset();
  if (!free_ || !best_) return false;
  started_ = best_->start;
  served_multiple_ = due_multiple_;
  requested_.reset();
  free_ = false;
  if (now_ < started_ + rules_.length) holder_ = best_->id;
  return holder_.has_value();
}

}  // namespace soi::ambient
