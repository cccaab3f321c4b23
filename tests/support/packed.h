#pragma once

// Packs laid over the tests' own town.

#include <gmock/gmock.h>

#include <initializer_list>

#include "soi/ambient/pack_editing.h"
#include "tests/support/ambient_town.h"

namespace soi::test {

struct Packed {
  ambient::Catalog catalog = test_catalog();
  ambient::Tuning tuning{};
  ambient::PackResult result{};

  Packed(std::initializer_list<std::string_view> packs = {},
         const ambient::PackOptions& options = {}) {
    for (const std::string_view pack : packs) {
      result = load_pack(pack, "p.toml", catalog, tuning, options);
      EXPECT_EQ(result.error, "");
    }
  }

  [[nodiscard]] double knob(std::string_view name, std::string_view nation = {}) const {
    return std::get<double>(tuning.get(*ambient::find_knob(name), nation));
  }
  [[nodiscard]] ambient::Routine routine(std::string_view name) const {
    const auto id = catalog.find_routine(name);
    return id ? catalog.routines[static_cast<std::size_t>(*id)] : ambient::Routine{};
  }
  [[nodiscard]] std::string dump() const { return dump_settings(catalog, tuning, test_catalog()); }
};

/// Why the pack is refused, which must leave everything as it was.
inline std::string refusal_of(std::string_view pack, Packed under = {}) {
  const std::string before = under.dump();
  std::string error = load_pack(pack, "p.toml", under.catalog, under.tuning).error;
  EXPECT_TRUE(under.dump() == before) << error;
  return error;
}

inline constexpr std::string_view kBakeryPack = R"(version = 2
[routine.bake]
at = "bakery"
hours = [4, "9:30"]
rest = [10, 30]
steps = [
  { go = "trough" },
  { play = "knead", seconds = [4, 6] },
  { hold = "loaf" },
  { go = "shelf" },
  { drop = "loaf" },
]
[site.bakery]
scale = 2
outlet = [0, 1.5, 0]
door = [0.8, 0, 0]
spots = { trough = [1.5, 0, 1], shelf = [1.5, 0, -1] }
[clip.knead]
fallback = "scrub"
[prop.loaf]
looks_like = "bowl"
)";

}  // namespace soi::test
