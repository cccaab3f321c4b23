#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "game/snapshot/render_snapshot.h"

namespace soi::game {

/// No coordinate of a building may be further than this from zero.
inline constexpr float kCoordinateLimit = 100000.0F;

inline constexpr glm::vec2 kLargestWall{500.0F, 10.0F};
inline constexpr const char* kWallName = "wall_segment";

struct BuildingSpec {
  EntityId id = 0;
  BuildingType type = BuildingType::Home;
  glm::vec2 position{0.0F};
  float rotation_deg = 0.0F;  ///< About +Y. At 0 the door faces +Z, at 90 it faces +X.
  std::string nation = "roman_republic";
  PlayerId owner = kNeutralPlayer;
  float health = 1.0F;  ///< 0-1.
  BuildingState state = BuildingState::Normal;
  float growth = 0.0F;  ///< 0-1.
  std::uint16_t harvests = 0;
  float growth_seconds = 60.0F;  ///< 0 holds the crop where it is.
  std::string site{};            ///< For BuildingType::Site, the Design::site of some design.
  std::string style{};           ///< The name of a design. Without one, the id chooses.
  /// For BuildingType::Wall, its length along its own X and its thickness. Each is above 0 and at
  /// most kLargestWall.
  glm::vec2 wall_size{0.0F};
};

/// The members of a BuildingSpec to replace.
struct BuildingChange {
  std::optional<BuildingType> type{};
  std::optional<float> x{};
  std::optional<float> z{};
  std::optional<float> rotation_deg{};
  std::optional<std::string> nation{};
  std::optional<PlayerId> owner{};
  std::optional<float> health{};
  std::optional<BuildingState> state{};
  std::optional<float> growth{};
  std::optional<std::uint16_t> harvests{};
  std::optional<float> growth_seconds{};
  std::optional<std::string> site{};
  std::optional<std::string>
      style{};  ///< Without it, the id chooses for a new type, site or nation.
};

enum class BuilderTask : std::uint8_t { None, Harvest, Build, Repair };

struct DaySetup {
  double hour = 12.0;
  bool continuous = false;  ///< Otherwise the hour stands still.
  double day_length_seconds = 1800.0;
};

inline constexpr double kShortestRainCycle = 10.0;

/// Each cycle starts with its shower, and the first starts at time 0.
struct RainCycle {
  double cycle_seconds = 300.0;
  double active_seconds = 60.0;  ///< With the fade at either end.
  double fade_seconds = 5.0;
  float intensity = 0.0F;  ///< 0-1.
  bool is_snow = false;
};

struct FogSetup {
  bool enabled = false;
  std::vector<Circle> visible{};   ///< Beside what the local player's buildings see.
  std::vector<Circle> explored{};  ///< Remembered as it is at time 0.
};

/// A world at time 0.
struct WorldSetup {
  std::vector<BuildingSpec> buildings{};
  TerrainFeatures terrain{};
  DaySetup day{};
  FogSetup fog{};
  PlayerId local_player = 1;
  glm::vec2 wind{0.8F, 0.6F};  ///< Where it blows to, as (x, z). Length 1 is a breeze.
  std::vector<LocalLight> lights{};
  std::vector<Design> designs{};  ///< Without any, every house is ordinary.
  RainCycle rain{};
};

}  // namespace soi::game
