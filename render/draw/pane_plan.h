#pragma once

// The glow in the doorways and windows of a host's own houses. The GPU places it from the lamps.

#include <glm/vec4.hpp>
#include <memory>
#include <span>
#include <vector>

#include "soi/ambient/output.h"

namespace soi::render {

/// The local openings of every style, as shaders/glow_pane.vert reads them.
struct OpeningTable {
  struct Opening {
    glm::vec4 center_strength{0.0F};
    glm::vec4 across_height{0.0F};
  };

  explicit OpeningTable(const ambient::Catalog& catalog);

  std::size_t per_style = 0;  ///< A style that has fewer is filled up with ones of no size.
  std::vector<Opening> openings;
};

struct PanePlan {
  std::shared_ptr<const OpeningTable> table{};
  std::span<const ambient::Lamp> lamps{};  ///< It holds until the plan is uploaded.
};

}  // namespace soi::render
