#pragma once

#include <array>
#include <optional>
#include <vector>

#include "arena/viewer/town_frame.h"

namespace soi::arena {

/// The upper surfaces of one building without its hearth, in the world, for a chimney to slide on.
/// A building that is drawn from a Model has none.
class Roofs {
 public:
  Roofs() = default;
  Roofs(ambient::Catalog catalog, const PlacedStyle& placed);

  /// Where a ray first meets them.
  [[nodiscard]] std::optional<glm::vec3> met_by(glm::vec3 from, glm::vec3 direction) const;

 private:
  std::vector<std::array<glm::vec3, 3>> triangles_;
};

}  // namespace soi::arena
