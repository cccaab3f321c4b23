#pragma once

#include <array>
#include <optional>

#include "render/ambient/core/gag_slot.h"
#include "render/ambient/farm/watched_field.h"

namespace soi::ambient::farm {

[[nodiscard]] GagRules nap_rules(const FarmKnobs& knobs);

/// The nap's one slot, and the scripts of those who are in a nap or on their way back from one.
class NapStage {
 public:
  /// After the scan: frees the slot of a nap that is over, and forgets the fields that are gone.
  void begin_frame(const FrameContext& frame, const GagRules& rules, const FieldWatchlist& fields);

  /// Calls off the field's nap, if it has one, and sends its workers back under its present crop.
  void call_off(WatchedField& field, double time);

  /// After the budget has settled: ends a nap that has lost what it needs, and may start one.
  void direct(const FrameContext& frame, const FieldWatchlist& fields);

  void request(EntityId id) { slot_.request(id); }
  [[nodiscard]] std::optional<EntityId> holder() const { return slot_.holder(); }

 private:
  struct Interlude {
    std::optional<EntityId> owner{};
    int crop_stage = 0;
    NapScripts scripts{};
  };

  [[nodiscard]] Interlude* interlude_of(std::optional<EntityId> owner);
  [[nodiscard]] std::optional<NapStart> chance_of(const WatchedField& field, double now);
  void start_one(const FrameContext& frame, const FieldWatchlist& fields);

  GagSlot slot_;
  /// A walk back may outlast the slot. While all of these are taken, no nap starts.
  std::array<Interlude, 4> interludes_{};
};

}  // namespace soi::ambient::farm
