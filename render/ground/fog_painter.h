#pragma once

#include <memory>
#include <vector>

#include "game/snapshot/fog_grid.h"
#include "render/draw/ground_plan.h"

namespace soi::render {

/// Pictures the fog over an area, and keeps the last picture for as long as it is right.
class FogPainter {
 public:
  [[nodiscard]] std::shared_ptr<const FogPicture> paint(const game::FogGrid& fog,
                                                        const game::Area& area);

 private:
  FogPicture sharp_;
  std::shared_ptr<const FogPicture> soft_;
};

}  // namespace soi::render
