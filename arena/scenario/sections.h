#pragma once

// The parts of the loader, a file to each part of the format.

#include <glm/vec2.hpp>

#include "arena/scenario/building_names.h"
#include "arena/scenario/json_reader.h"
#include "arena/scenario/loader.h"

namespace soi::arena {

/// Turns a file's coordinates into the world's.
class Coordinates {
 public:
  explicit Coordinates(JsonObject& root);

  [[nodiscard]] float x(const JsonValue& value) const { return convert(value, origin_.x); }
  [[nodiscard]] float z(const JsonValue& value) const { return convert(value, origin_.y); }

  /// From the keys `x` and `z`.
  [[nodiscard]] glm::vec2 position(JsonObject& object) const;

  /// From [x, z], [x, y, z] or an object with `x` and `z`.
  [[nodiscard]] glm::vec3 point(const JsonValue& value) const;
  [[nodiscard]] glm::vec2 level_point(const JsonValue& value) const {
    const glm::vec3 whole = point(value);
    return {whole.x, whole.z};
  }

  /// From the list under `key`, of `x`, `z` and `radius`.
  [[nodiscard]] std::vector<game::Circle> circles(JsonObject& object, std::string_view key) const;

 private:
  [[nodiscard]] float convert(const JsonValue& value, double origin) const;

  glm::dvec2 origin_{0.0};
  double tile_size_ = 1.0;
};

inline constexpr Range kAngles{-1e6, 1e6};
inline constexpr Range kShares{0.0, 1.0};
inline constexpr Range kPlayers{0.0, 1e9};

/// Fills in the scenario's packs and settings. The later sections may name what is in its catalog.
void read_packs(JsonObject& root, const std::string& file, const SettingsLoader& settings_for,
                Scenario& scenario);

[[nodiscard]] game::TerrainFeatures read_land(JsonObject& root, const Coordinates& coordinates,
                                              JsonSource& source);

[[nodiscard]] std::vector<game::BuildingSpec> read_structures(JsonObject& root,
                                                              const Coordinates& coordinates,
                                                              const BuildingNames& names,
                                                              JsonSource& source);
/// Every key of a structure but its id, for one that must have a type and a position.
[[nodiscard]] game::BuildingSpec read_building(JsonObject& object, const Coordinates& coordinates,
                                               const BuildingNames& names);
/// The same keys, all optional, less the style, which only the whole building can be checked
/// against.
[[nodiscard]] game::BuildingChange read_building_change(JsonObject& object,
                                                        const Coordinates& coordinates,
                                                        const BuildingNames& names);

[[nodiscard]] CameraChange read_camera_change(JsonObject& object, const Coordinates& coordinates);
[[nodiscard]] glm::vec2 read_wind(const JsonValue& value);
[[nodiscard]] game::RainCycle read_rain(const JsonValue& value);

/// Sorted by time, and each about a building that stands by then.
[[nodiscard]] std::vector<Event> read_events(JsonObject& root, const Coordinates& coordinates,
                                             const BuildingNames& names,
                                             const game::WorldSetup& world);

/// Refuses too many buildings on one spot, at the start or after any of the scenario's events.
void refuse_heaps(JsonObject& root, const Scenario& scenario);

[[nodiscard]] std::vector<LineupEntry> read_lineup(JsonObject& root, const Coordinates& coordinates,
                                                   const ambient::Catalog& catalog);

/// `scenario` is complete but for its checks.
[[nodiscard]] std::vector<Check> read_checks(JsonObject& root, const Scenario& scenario);

}  // namespace soi::arena
