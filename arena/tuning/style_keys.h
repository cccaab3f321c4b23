#pragma once

// The anchors of a style as flat keys, for the tuning file and the panel.

#include <span>
#include <string>
#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::arena {

struct StyleKey {
  enum class Kind : std::uint8_t {
    Numbers,
    Direction,  ///< Three numbers, of which x or z must not be 0.
    Color,
  };
  std::string name{};
  std::span<float> values{};  ///< Points into the style.
  Kind kind = Kind::Numbers;
  float min = 0.0F;
  float max = 1.0F;
  std::string meaning{};
};

/// One style's table in the file: [house.NAME] or [field.NAME].
struct StyleTable {
  std::string group{};
  std::string name{};
  ambient::NationId nation{};
  std::vector<StyleKey> keys{};
};

/// Every style of the catalog, which must stay in place while the keys are used.
[[nodiscard]] std::vector<StyleTable> style_tables(ambient::Catalog& catalog);

}  // namespace soi::arena
