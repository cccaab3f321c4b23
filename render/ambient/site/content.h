#pragma once

// A host's catalog and tuning, mended, compiled and sorted by building, ready for frames.

#include <array>
#include <vector>

#include "render/ambient/content/mending.h"
#include "render/ambient/content/pools.h"
#include "render/ambient/core/screening.h"
#include "render/ambient/fixtures/house_fixtures.h"
#include "render/ambient/routine/grounds.h"

namespace soi::ambient {

/// Rest routines that would stand in one another's way, and so take turns.
struct RotaKit {
  std::vector<RoutineId> routines{};
  bool uses_the_doorstep = false;      ///< Then it gives way to the household's outings.
  std::vector<std::uint8_t> rivals{};  ///< Rotas that use its spots at other hours.
};

/// All that the buildings of one style share.
struct SiteKit {
  std::string_view site{};
  NationId nation{};
  LostFeatures lost{};
  Layout layout{};

  // The routines of its site that it has the door and the spots for.
  std::vector<RoutineId> outings{};
  std::vector<RotaKit> rotas{};
  std::vector<RoutineId> loops{};  ///< Without a post.
  std::array<std::vector<RoutineId>, kPostCount> posts{};
  std::vector<RoutineId> gags{};

  float local_roam = 0.0F;    ///< Nobody gets further from the origin than this, scaled,
  float roam_margin = 0.0F;   ///< plus this.
  float least_pixels = 0.0F;  ///< The most lenient limits of its routines' pools.
  float farthest = 0.0F;
  float tallest_body = 0.0F;  ///< Of those that its routines name.

  [[nodiscard]] std::size_t most_rotas() const { return rotas.size() + (outings.empty() ? 0 : 1); }
  [[nodiscard]] std::size_t most_jobs() const {
    return loops.size() + (layout.field != nullptr ? kPostCount : 0);
  }
  [[nodiscard]] bool has_gag(RoutineId gag) const {
    return std::find(gags.begin(), gags.end(), gag) != gags.end();
  }
};

struct Content {
  Content(const Catalog& given, const Tuning& tuning);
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
};

}  // namespace soi::ambient
