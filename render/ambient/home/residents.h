#pragma once

#include <vector>

#include "render/ambient/core/gag_slot.h"
#include "render/ambient/home/home_entry.h"
#include "render/ambient/home/outing.h"

namespace soi::ambient {

/// Decides each frame who is seen outside the houses, within one budget and one spill slot.
class Residents {
 public:
  explicit Residents(const FrameContext& frame) : frame_(&frame) {}

  void configure(const HomeKnobs& town);

  /// Then plan() each house on visible ground, and settle(). Houses beyond `house_limit` fade.
  void begin_frame(float house_limit, std::size_t houses);
  void plan(HomeEntry& entry) {
    // Most houses in view are too far off for anyone at them to be seen.
    if (is_near(entry) || entry.memory.residents.opacity > 0.0F) return plan_near(entry);
    entry.cache.party = Household::kNoParty;
  }
  void settle(const HomeWatchlist& houses);

  /// Adds the house's people and broth to the output. Returns how far they part its curtain.
  [[nodiscard]] float submit(const HomeEntry& entry) const {
    if (const float opacity = entry.memory.residents.opacity; opacity > 0.0F) {
      return submit(parties_[entry.cache.party], entry, opacity);
    }
    return slot_.holder() == entry.building.id ? submit_spill(entry) : 0.0F;
  }

  /// The most people that the houses planned in this frame could ever show.
  [[nodiscard]] std::size_t most_actors() const;

  void play_gag(EntityId id) { slot_.request(id); }
  [[nodiscard]] const GagRules& rules() const { return rules_; }

  /// Why a planned house shows nobody, and no spill, in this frame.
  [[nodiscard]] Reason reason(const HomeEntry& entry) const;
  [[nodiscard]] Reason spill_reason(const HomeEntry& entry, const Host& host) const;
  /// When the spill that this house is playing began.
  [[nodiscard]] std::optional<double> spill_begin(EntityId id) const;

 private:
  /// An outing under way, with its people as they stand in this frame.
  struct Party {
    Outing outing{};
    std::array<ActorRequest, 2> people{};
    std::uint8_t out = 0;  ///< How many of `people` have left the dark of the house.
    EntityId owner = 0;
    bool wanted = false;  ///< By its house, in this frame.
  };

  [[nodiscard]] bool is_near(const HomeEntry& entry) const {
    return entry.distance - entry.cache.roam <= reach_per_height_ * entry.cache.habits->rig.height;
  }
  [[nodiscard]] Reason house_reason(const HomeEntry& entry) const;
  void plan_near(HomeEntry& entry);
  Party& party_of(HomeEntry& entry);
  /// Poses the party and says what keeps it from being shown, the budget aside.
  Reason pose(Party& party, const Stage& stage, bool held) const;
  Reason try_spill(const HomeEntry& entry, const Host& host, double begin, Party& party) const;
  void offer_spill(const HomeEntry& entry);
  void plan_spill(HomeEntry* entry, bool begins);
  [[nodiscard]] float submit(const Party& party, const HomeEntry& entry, float opacity) const;
  [[nodiscard]] float submit_spill(const HomeEntry& entry) const;

  const FrameContext* frame_;
  float resident_pixels_ = 0.0F;
  float coarse_pixels_ = 0.0F;
  float house_limit_ = 0.0F;
  float reach_per_height_ = 0.0F;  ///< How far off a body one unit tall is still large enough.
  std::size_t near_houses_ = 0;
  BudgetPool budget_;

  /// Beats are too large to keep for every house, so those with someone out borrow a place here.
  std::vector<Party> parties_;
  std::vector<std::uint32_t> spare_parties_;

  GagRules rules_;
  GagSlot slot_;
  Party spill_;
  Seat spill_seat_;
  double spill_door_free_ = 0.0;  ///< When the last spiller's door has had its rest.
};

}  // namespace soi::ambient
