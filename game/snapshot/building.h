#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "game/snapshot/day_time.h"
#include "game/snapshot/design.h"
#include "game/snapshot/geometry.h"
#include "game/snapshot/layout.h"

namespace soi::game {

using EntityId = std::uint64_t;
using PlayerId = std::int32_t;
inline constexpr PlayerId kNeutralPlayer = 0;

/// A place in RenderSnapshot::nations.
using NationIndex = std::uint16_t;

enum class BuildingType : std::uint8_t { Home, Farm, Barracks, Site, Wall };
enum class BuildingState : std::uint8_t { Normal, Preview, PendingRemoval, Dying, Dismantling };

/// Those that are built to a Design, and have a door and people of their own.
[[nodiscard]] constexpr bool is_home_or_site(BuildingType type) {
  return type == BuildingType::Home || type == BuildingType::Site;
}

inline constexpr float kRuinHealth = 0.3F;
inline constexpr int kCropStages = 5;

/// A crop as an anchor in time, so that growing changes no data.
struct CropComponent {
  double anchor_time = 0.0;  ///< On a ripe crop, when it ripened.
  float anchor_growth = 0.0F;
  float growth_seconds = 0.0F;  ///< From bare to ripe. 0 holds the crop where it is.
  std::uint16_t harvests = 0;

  /// 0-1. It is exactly 1 from ripe_since() on, and less before.
  [[nodiscard]] float growth(double time) const;

  /// When it ripened or will ripen; infinity for a crop that is held unripe.
  [[nodiscard]] double ripe_since() const;

  /// From 0 to kCropStages - 1, which is a ripe crop and no other.
  [[nodiscard]] int stage(double time) const {
    return static_cast<int>(growth(time) * static_cast<float>(kCropStages - 1));
  }
};

/// The gold flare on a building that has just produced something.
struct ProductionCompletionComponent {
  double started_at = 0.0;
  float seconds = 0.0F;  ///< 0: none.
  float radius = 0.0F;

  [[nodiscard]] bool is_playing(double time) const {
    return time >= started_at && time < started_at + static_cast<double>(seconds);
  }
};

/// The one list of a building's components. The world and its snapshots hold this same struct, so
/// a new member reaches drawing by itself.
struct Building {
  EntityId id = 0;
  Placement placement{};
  CropComponent crop{};  ///< Farms only.
  ProductionCompletionComponent production_completion{};
  /// In a snapshot, set on a building under fog: everything else here is as it was at that moment.
  std::optional<DayTime> last_seen{};
  float health = 1.0F;  ///< 0-1.
  PlayerId owner = kNeutralPlayer;
  NationIndex nation = 0;
  BuildingType type = BuildingType::Home;
  BuildingState state = BuildingState::Normal;
  bool has_builder = false;
  /// Of every Site and Wall, and of a house that is not its nation's ordinary one. Otherwise null.
  std::shared_ptr<const Design> design{};

  [[nodiscard]] glm::vec2 position() const { return placement.position; }
  [[nodiscard]] bool is_ruin() const { return health < kRuinHealth; }
  [[nodiscard]] bool is_remembered() const { return last_seen.has_value(); }
  /// Whole, finished and not on its way out.
  [[nodiscard]] bool is_working() const { return !is_ruin() && state == BuildingState::Normal; }
  /// Whether people must walk round it. A preview is only a picture.
  [[nodiscard]] bool is_solid() const { return state != BuildingState::Preview; }

  /// In its own (x, z).
  [[nodiscard]] const Area& footprint() const {
    if (design) return design->footprint;
    if (type == BuildingType::Home) return layout::kHomeFootprint;
    return type == BuildingType::Farm ? layout::kFarmFootprint : layout::kBarracksFootprint;
  }
  [[nodiscard]] const Area& grounds() const {
    return type == BuildingType::Barracks ? layout::kBarracksGrounds : footprint();
  }
  /// Its grounds, less the way through a gate.
  [[nodiscard]] std::vector<Area> solids() const;
  /// Nothing of it lies further than this from its origin.
  [[nodiscard]] float reach() const { return design ? design->reach() : layout::kLongestReach; }
  [[nodiscard]] float height() const {
    if (design) return design->height;
    if (type == BuildingType::Home) return layout::kHomeHeight;
    return type == BuildingType::Farm ? layout::kFarmHeight : layout::kBarracksHeight;
  }

  /// The share of the way at which a straight walk first comes within `margin` of its grounds.
  [[nodiscard]] std::optional<float> met_at(glm::vec2 from, glm::vec2 to, float margin) const {
    return grounds().grown(margin).entered_at(placement.to_local(from), placement.to_local(to));
  }
};

}  // namespace soi::game
