#pragma once

#include <array>

#include "game/snapshot/fog_grid.h"
#include "render/draw/detail_views.h"
#include "render/draw/mesh.h"
#include "render/draw/view.h"
#include "render/ground/land_tile.h"
#include "render/ground/tile_choice.h"

namespace soi::render {

struct FloraFrame {
  const View& view;
  const DetailViews& detail;
  const game::FogGrid& fog;
  MeshQueue& meshes;
};

/// Holds the meshes of plants and stones, and chooses among them by size on screen.
class Flora {
 public:
  Flora();

  void submit(const LandTile& tile, const ChosenTile& chosen, const FloraFrame& frame) const;

 private:
  struct Lods {
    MeshHandle close{};
    MeshHandle near{};
    MeshHandle middle{};
    MeshHandle far{};
  };
  void submit_woods(const LandTile& tile, const FloraFrame& frame) const;
  void submit_cover(const LandTile& tile, float most_pixels, const FloraFrame& frame) const;
  [[nodiscard]] const Lods& lods_of(Species species) const {
    return lods_[static_cast<std::size_t>(species)];
  }

  std::array<Lods, kSpeciesCount> lods_;
};

}  // namespace soi::render
