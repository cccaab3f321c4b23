#pragma once

// Decides in each frame which hearths, fires, lamps, dressing and stooks are seen, within their
// budgets.

#include <vector>

#include "render/ambient/fixtures/plume_order.h"
#include "render/ambient/site/watched.h"

namespace soi::ambient {

class FixturePlanner {
 public:
  /// How far from the eye a house may be in this frame.
  struct Limits {
    float house = 0.0F;
    float dressing = 0.0F;
  };

  /// `frame` outlives this, and always holds the latest frame.
  explicit FixturePlanner(const FrameContext& frame) : frame_(&frame) {}

  /// `content` must live until the next call.
  void configure(const Content& content);
  void reserve(std::size_t houses, std::size_t fires);
  [[nodiscard]] Limits limits() const;
  [[nodiscard]] HouseFixtures roll(const Home& home) const;

  /// Then plan() each building, settle(), submit() any of them, and end_frame().
  void begin_frame();
  void plan(WatchedHouse& house);
  void plan(WatchedField& field) const;
  void settle();
  /// `parting` is how far people push a curtain in its door aside.
  void submit(WatchedHouse& house, float parting);
  void submit(const WatchedField& field) const;
  /// It comes after the last actor has been added, who may hold a lantern.
  void end_frame();

  // A house counts as in view from well outside it. These keep the budgets for what shows.
  [[nodiscard]] bool sees_plume(const HouseFixtures& house, const FixtureMemory& memory) const {
    return frame_->sees(house.outlet, kPlumeRise * house.plume_size * plume_stretch_,
                        memory.plume.held);
  }
  [[nodiscard]] bool sees_light(const HouseFixtures& house, const FixtureMemory& memory) const {
    return frame_->sees(house.flame, house.habits->knobs->lamp_light_radius, memory.light.held);
  }

 private:
  void plan_hearth(WatchedHouse& house);
  void plan_lamp(WatchedHouse& house);
  void plan_fires(WatchedHouse& house);
  void submit_fires(const WatchedHouse& house) const;
  void submit_plume(WatchedHouse& house);
  void submit_lamp(const WatchedHouse& house) const;
  void submit_dressing(const WatchedHouse& house, float parting, std::uint32_t lamp) const;

  const FrameContext* frame_;
  const Content* content_ = nullptr;
  std::vector<FixtureHabits> habits_;  ///< By nation.

  Instant now_{0.0};
  double hour_ = 0.0;

  bool takes_cover_ = false;  ///< There is an alarm or a shower, and the town minds them.
  Breeze breeze_;
  float plume_stretch_ = 1.0F;  ///< How much further than it rises the wind may carry smoke.
  Limits limits_;
  BudgetPool plumes_;
  BudgetPool lights_;
  PlumeOrder plume_order_;
  // To copy one of these is quicker than the string instruction with which GCC would clear it.
  Plume blank_plume_;
  Lamp blank_lamp_;
  Decal blank_decal_;
  Dressing blank_dressing_;
};

}  // namespace soi::ambient
