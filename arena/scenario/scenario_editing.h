#pragma once

// Changes to the text of a scenario that loads. Each returns the new text, in UTF-8, with the
// comments, layout and unknown keys that it had. Points are in world units.

#include <QString>
#include <span>
#include <string>
#include <string_view>

#include "game/world_setup.h"

namespace soi::arena {

/// An empty town, to begin with.
[[nodiscard]] std::string_view blank_scenario();

struct NewBuilding {
  std::string type{};
  std::string nation{};
  std::string style{};  ///< May be empty.
  glm::vec2 position{0.0F};
  float rotation_deg = 0.0F;
  game::PlayerId owner = 1;
};

/// Sets `id` to the one that it is given, which no structure or event had.
[[nodiscard]] std::string with_building(std::string_view text, const NewBuilding& building,
                                        game::EntityId& id);

/// Writes the position and rotation, or a wall's ends, where they differ from `before`, and
/// likewise the owner.
[[nodiscard]] std::string with_changed_building(std::string_view text,
                                                const game::BuildingSpec& before,
                                                const game::BuildingSpec& after);

/// Its events go too. Every other building keeps its id.
[[nodiscard]] std::string without_building(std::string_view text, game::EntityId id);

[[nodiscard]] std::string with_road(std::string_view text, std::span<const glm::vec2> waypoints,
                                    float width);
[[nodiscard]] std::string without_road(std::string_view text, std::size_t index);

/// For a file at `path`: names these packs, and this tuning file if any, from that folder.
[[nodiscard]] std::string with_packs(std::string_view text, const QString& path,
                                     const QStringList& packs, const QString& tuning);

}  // namespace soi::arena
