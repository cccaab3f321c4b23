#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/snapshot/building_table.h"
#include "game/snapshot/chronicle.h"
#include "game/snapshot/day_time.h"
#include "game/snapshot/fog_grid.h"
#include "game/snapshot/terrain.h"
#include "game/snapshot/weather.h"

namespace soi::game {

enum class BuilderAction : std::uint8_t { Stand, Walk, Work, Reap, Kneel, Lift, Carry, SetDown };

/// How far a builder is into an action. Drawing picks the measure that suits its clip.
struct BuilderMotion {
  BuilderAction action = BuilderAction::Stand;
  double seconds = 0.0;
  double distance = 0.0;  ///< Walked.
  float progress = 0.0F;  ///< 0-1, for an action that has an end.
};

struct BuilderPose {
  EntityId site = 0;         ///< The building that he was sent to.
  std::uint32_t number = 0;  ///< Tells apart the site's builders who are about at once.
  NationIndex nation = 0;
  glm::vec2 position{0.0F};
  float yaw = 0.0F;  ///< Radians about +Y; at 0 he faces +Z.
  float opacity = 1.0F;
  BuilderMotion motion{};
  BuilderMotion previous{};
  float previous_weight = 0.0F;  ///< Share of `previous` in the pose, 0-1.
  bool harvesting = false;       ///< Otherwise he builds or repairs.
};

enum class Resource : std::uint8_t { Food, Wood, Stone, Iron, Gold };
[[nodiscard]] std::string_view resource_name(Resource resource);

struct Load {
  Resource resource = Resource::Food;
  std::int32_t amount = 0;
};

/// A load that has been credited, for as long as its number floats.
struct Delivery {
  static constexpr double kSeconds = 2.4;
  /// Numbers from one yard set off at least this far apart, so that each can be read.
  static constexpr double kSpacingSeconds = 0.55;

  Load load{};
  glm::vec2 drop_point{0.0F};
  double shown_from = 0.0;
};

/// One of the game's own lights. It shines all round, by night.
struct LocalLight {
  glm::vec2 position{0.0F};
  float height = 1.0F;  ///< Above the ground.
  float radius = 5.0F;
  glm::vec3 color{1.0F, 0.66F, 0.34F};  ///< sRGB.
  float intensity = 1.0F;
};

/// What the local player knows at one moment, and all that drawing may read. Buildings that were
/// never seen are absent, and those under fog are as last seen. Builders, deliveries and lights
/// are here only while in sight. It never changes, so any number of threads may read it.
struct RenderSnapshot {
  double time = 0.0;
  DayTime day{};
  /// How the hour has lately moved and will move if left alone, oldest first. May be null.
  std::shared_ptr<const std::vector<HourStretch>> hours{};
  glm::vec2 wind{0.0F};
  PlayerId local_player = 1;

  /// Never null. It is also the world's identity: a world and its copies share one, and no other
  /// world has it.
  std::shared_ptr<const Terrain> terrain{};
  std::shared_ptr<const std::vector<std::string>> nations{};  ///< Never null.

  BuildingTable buildings{};
  FogGrid fog{};
  std::vector<BuilderPose> builders{};
  std::vector<Delivery> deliveries{};
  std::vector<LocalLight> lights{};  ///< Beside the braziers that every working barracks has.

  Chronicle chronicle{};  ///< How `buildings` came to be.
  Precipitation precipitation{};
  std::vector<Spell> showers{};  ///< Present and recent ones.
  std::vector<Danger> alarms{};  ///< Likewise.
};
using SnapshotHandle = std::shared_ptr<const RenderSnapshot>;

}  // namespace soi::game
