#pragma once

// A host's catalog and tuning, mended, compiled and sorted by building, ready for frames.

#include <vector>

#include "render/ambient/core/screening.h"
#include "render/ambient/fixtures/house_fixtures.h"
#include "render/ambient/site/site_kit.h"

namespace soi::ambient {

struct Content {
  /// `store` is for the schedules that are rolled from it, and may be null.
  Content(const Catalog& given, const Tuning& tuning, Store* store = nullptr);
  Content(const Content&) = delete;
  Content& operator=(const Content&) = delete;

  [[nodiscard]] const SiteKit& kit_of(const Home& home) const {
    return house_kits[static_cast<std::size_t>(home.style)];
  }
  [[nodiscard]] const SiteKit& kit_of(const Field& field) const {
    return field_kits[static_cast<std::size_t>(field.style)];
  }
  [[nodiscard]] const HomeStyle& style_of(const Home& home) const {
    return catalog.home_styles[static_cast<std::size_t>(home.style)];
  }
  [[nodiscard]] std::size_t nation_of(const Home& home) const {
    return static_cast<std::size_t>(home.nation != kNationOfStyle ? home.nation
                                                                  : kit_of(home).nation);
  }
  [[nodiscard]] std::size_t nation_of(const Field& field) const {
    return static_cast<std::size_t>(kit_of(field).nation);
  }
  [[nodiscard]] const std::string& name_of(const Program& program) const {
    return catalog.routines[static_cast<std::size_t>(program.id)].name;
  }

  Catalog catalog;  ///< Mended.
  KnobSet town;
  std::vector<Program> programs;  ///< Under the town's knobs.
  std::vector<PoolRules> pools;
  std::vector<BodyKit> bodies;
  std::vector<NationKit> nations;
  std::vector<SiteKit> house_kits;  ///< By style, as are the next three.
  std::vector<SiteKit> field_kits;
  std::vector<StyleBounds> house_bounds;
  std::vector<StyleBounds> field_bounds;
  float field_scan_distance = 0.0F;
  std::vector<std::uint8_t> visit_pools;  ///< Those that visitors count against.
  bool visitors_are_townsfolk = false;    ///< That is the only one.
  float tallest_visitor = 0.0F;
};

}  // namespace soi::ambient
