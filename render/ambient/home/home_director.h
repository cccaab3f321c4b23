#pragma once

#include <span>
#include <vector>

#include "render/ambient/core/frame_context.h"
#include "render/ambient/home/home_entry.h"
#include "render/ambient/home/residents.h"
#include "soi/ambient/inspection.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient::detail {

/// What stands behind HomeActivity: the frame's scan, its budgets and submission.
class HomeDirector {
 public:
  /// `frame` belongs to the Ambient, outlives this, and always holds the latest frame.
  explicit HomeDirector(const FrameContext& frame) : frame_(&frame), residents_(frame) {}

  /// `catalog` must live until the next call.
  void configure(const Catalog& catalog, const Tuning& tuning);
  void begin_frame(std::span<const Home> homes);
  void submit(EntityId id);
  void submit_all();
  void end_frame();

  /// The most residents that the houses found by begin_frame() could ever show.
  [[nodiscard]] std::size_t most_actors() const { return residents_.most_actors(); }

  void play_gag(EntityId id) { residents_.play_gag(id); }
  [[nodiscard]] Inspection inspect(const Home& home, const Host& host, double seconds) const;
  [[nodiscard]] double cooldown_seconds() const { return residents_.rules().cooldown; }
  [[nodiscard]] float meal_bias(float night, NationId nation) const;

 private:
  /// How far from the eye a house may be in this frame.
  struct Limits {
    float house = 0.0F;
    float dressing = 0.0F;
  };

  [[nodiscard]] Limits limits() const;
  [[nodiscard]] Household roll(const Home& home) const;
  [[nodiscard]] Reason limit_reason(float distance, float limit, bool held) const;
  /// Why the frame passed a house over. `anywhere` is its screening with the view left out.
  [[nodiscard]] Reason unwatched_reason(const Home& home, const Screening& anywhere,
                                        const Host& host) const;

  // A house counts as in view from well outside it. These keep the budgets for what shows.
  [[nodiscard]] bool sees_plume(const HomeEntry& entry) const {
    const float reach = kPlumeRise * entry.cache.plume_size;
    return frame_->sees(entry.cache.outlet, reach * plume_stretch_, entry.memory.plume.held);
  }
  [[nodiscard]] bool sees_light(const HomeEntry& entry) const {
    const Household& house = entry.cache;
    return frame_->sees(house.flame, house.habits->knobs.lamp_light_radius,
                        entry.memory.light.held);
  }

  void plan_hearth(HomeEntry& entry);
  void plan_lamp(HomeEntry& entry);
  void submit(HomeEntry& entry);
  void submit_plume(HomeEntry& entry);
  void submit_lamp(const HomeEntry& entry) const;
  void submit_dressing(HomeEntry& entry, float parting) const;

  const FrameContext* frame_;
  const Catalog* catalog_ = nullptr;
  HomeKnobs town_;
  std::vector<HomeHabits> habits_;   ///< By nation.
  std::vector<StyleBounds> bounds_;  ///< By style.

  Instant now_{0.0};
  Breeze breeze_;
  float plume_stretch_ = 1.0F;  ///< How much further than it rises the wind may carry smoke.
  Limits limits_;
  HomeWatchlist watchlist_;
  BudgetPool plumes_;
  BudgetPool lights_;
  PlumeOrder plume_order_;
  Residents residents_;
};

}  // namespace soi::ambient::detail
