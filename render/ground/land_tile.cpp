#include "render/ground/land_tile.h"

#include "render/ground/tile_paint.h"

namespace soi::render {

const HeightLattice& LandTile::lattice() const {
  return lattice_ ? *lattice_ : lattice_.emplace(key_, *terrain_, sites_);
}

const Surroundings& LandTile::surroundings() const {
  return surroundings_ ? *surroundings_ : surroundings_.emplace(area_of(key_), *terrain_, sites_);
}

const GroundMesh& LandTile::mesh() const {
  return mesh_ ? *mesh_ : mesh_.emplace(lattice().triangulate());
}

std::vector<glm::u8vec4> LandTile::paint() const {
  return paint_tile(lattice(), surroundings(), scatter_woods(lattice(), surroundings()));
}

std::span<const Growth> LandTile::woods() const {
  if (woods_) return *woods_;
  std::vector<Growth> woods = scatter_woods(lattice(), surroundings());
  std::erase_if(woods, [&](const Growth& growth) {
    return game::cell_of(growth.point(), key_.size()) != key_.index;
  });
  return woods_.emplace(std::move(woods));
}

std::span<const Growth> LandTile::cover() const {
  return cover_ ? *cover_ : cover_.emplace(scatter_cover(lattice(), surroundings()));
}

}  // namespace soi::render
