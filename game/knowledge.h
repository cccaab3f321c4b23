#pragma once

#include <optional>
#include <vector>

#include "game/snapshot/building_table.h"
#include "game/snapshot/chronicle.h"
#include "game/snapshot/fog_grid.h"
#include "game/world_setup.h"

namespace soi::game {

inline constexpr float kSightRadius = 10.0F;

/// The world at the moment of a change.
struct Truth {
  const BuildingTable& buildings;
  double time = 0.0;
  DayTime day{};
};

/// What the local player sees and remembers. It changes only when the world does, never by itself.
class Knowledge {
 public:
  Knowledge() = default;
  Knowledge(const FogSetup& setup, PlayerId player, const Truth& truth);

  /// Call it after every change to a building. Either side is empty where it did not exist.
  void notice(const std::optional<Building>& before, const std::optional<Building>& after,
              const Truth& truth);
  void set_visible_circles(std::vector<Circle> circles, const Truth& truth);

  /// The player learns of it now, or when its middle comes into sight while it lasts.
  void raise_alarm(const Danger& danger, const Truth& truth);
  [[nodiscard]] std::vector<Danger> alarms(double time) const;

  [[nodiscard]] const Chronicle& chronicle() const { return chronicle_; }
  [[nodiscard]] const FogGrid& fog() const { return fog_; }
  [[nodiscard]] bool sees(glm::vec2 point) const { return fog_.at(point) == Fog::Visible; }
  /// A building is in sight when any part of its grounds is.
  [[nodiscard]] bool sees(const Building& building) const {
    return fog_over(building) == Fog::Visible;
  }

  /// Every building of the presentation, with all its components, as the player knows it.
  [[nodiscard]] BuildingTable copy_presentation_snapshot_components(const Truth& truth) const {
    return fog_.enabled() ? known_ : truth.buildings;
  }

 private:
  [[nodiscard]] Fog fog_over(const Building& building) const {
    return fog_.over(building.placement, building.grounds());
  }
  [[nodiscard]] std::optional<Circle> sight_of(const std::optional<Building>& building) const;
  void restore_sight(const Area& area, const Truth& truth);
  /// Learns or stops watching the buildings that reach into a circle whose fog has changed.
  void catch_up(const Circle& circle, const Truth& truth);
  void learn(const Building& building, double time);
  void forget(EntityId id, double time);
  void hear_alarms(double time);

  Chronicle chronicle_;
  bool has_begun_ = false;  ///< The world is set up, and what follows is history.
  std::vector<Danger> alarms_;
  std::vector<Danger> unseen_alarms_;
  FogGrid fog_;
  BuildingTable known_;  ///< Unused with fog off.
  std::vector<Circle> circles_;
  PlayerId player_ = 1;
};

}  // namespace soi::game
