#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/scenario/json_reader.h"
#include "game/design_book.h"
#include "game/world_setup.h"
#include "soi/ambient/catalog.h"

namespace soi::arena {

/// Reads the types, nations and styles that a structure may name, which packs add to.
class BuildingNames {
 public:
  /// `catalog` must outlive it.
  BuildingNames(const ambient::Catalog& catalog, std::span<const game::Design> designs);

  /// Those of game::BuildingType that have a name, then the sites, and last the wall.
  [[nodiscard]] std::span<const std::string_view> types() const { return types_; }
  [[nodiscard]] bool is_type(const JsonValue& value) const;

  /// Sets `type`, and `site` for a site.
  void read_type(const JsonValue& value, game::BuildingChange& change) const;
  [[nodiscard]] std::string read_nation(const JsonValue& value) const;

  /// One of the styles that are open to the building's type and nation. In a map, any other name
  /// gives a note and an empty style.
  [[nodiscard]] std::string read_style(const JsonValue& value,
                                       const game::BuildingSpec& building) const;

 private:
  std::vector<std::string_view> types_;
  std::vector<std::string_view> nations_;
  game::DesignBook designs_;
};

}  // namespace soi::arena
