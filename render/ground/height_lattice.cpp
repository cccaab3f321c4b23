#include "render/ground/height_lattice.h"

#include <array>

namespace soi::render {
namespace {

/// The lattice and one more ring, from which the slopes at its edges are taken.
constexpr int kRingedSide = kLatticeSide + 2;
/// A cell's diagonal, so that every triangle that touches a plot is level.
constexpr float kPadMargin = 1.42F;
constexpr float kPadBank = 4.0F;
constexpr float kMeshTolerance = 0.002F;

struct PadBlend {
  float weight = 0.0F;
  float weighted_rise = 0.0F;
  float natural_share = 1.0F;
};

/// Where pads crowd, each keeps the line from its middle to its door, so that its steps still meet
/// the ground.
void level_pads(std::span<float> heights, glm::vec2 first_point, float spacing,
                const game::Terrain& terrain, std::span<const Site> sites) {
  std::vector<PadBlend> blends(heights.size());
  for (const Site& site : sites) {
    const SiteLayout layout = layout_of(site);
    if (!layout.levelled) continue;
    const game::Area bounds =
        world_bounds(site.placement, layout.plot.grown(kPadMargin + kPadBank));
    const glm::ivec2 first = glm::max(floor_to_int((bounds.min - first_point) / spacing) + 1, 0);
    const glm::ivec2 last =
        glm::min(floor_to_int((bounds.max - first_point) / spacing), kRingedSide - 1);
    const float base = terrain.height(site.placement.position);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        const glm::vec2 local = site.placement.to_local(first_point + glm::vec2(x, z) * spacing);
        const float outside = std::max(distance_outside(layout.plot, local), 0.0F);
        const float share = ease_between(kPadMargin + kPadBank, kPadMargin, outside);
        const float from_door =
            glm::distance(local, nearest_on_segment({}, layout.entrance, local));
        const float nearness = 1.0F / (0.1F + outside + 0.25F * from_door);
        const float cubed = nearness * nearness * nearness;
        const std::size_t index = grid_index(x, z, kRingedSide);
        PadBlend& blend = blends[index];
        blend.weight += share * cubed * cubed;
        blend.weighted_rise += share * cubed * cubed * (base - heights[index]);
        blend.natural_share *= 1.0F - share;
      }
    }
  }
  for (std::size_t i = 0; i < heights.size(); ++i) {
    const PadBlend& blend = blends[i];
    if (blend.weight <= 0.0F) continue;
    // No pad fills a river.
    const glm::vec2 point = first_point + glm::vec2(i % kRingedSide, i / kRingedSide) * spacing;
    const float dry = ease_between(0.0F, 2.0F, terrain.waters().from_shore(point));
    heights[i] += dry * (1.0F - blend.natural_share) * blend.weighted_rise / blend.weight;
  }
}

void add_quad(GroundMesh& mesh, const std::array<int, 4>& corners) {
  for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
    mesh.indices.push_back(static_cast<std::uint16_t>(corners[corner]));
  }
}

void hang_skirt(GroundMesh& mesh, int cells, float depth) {
  const int side = cells + 1;
  const int first = static_cast<int>(mesh.vertices.size());
  std::vector<int> rim{0};
  for (const int step : {1, side, -1, -side}) {
    for (int i = 0; i < cells; ++i) rim.push_back(rim.back() + step);
  }
  for (std::size_t i = 0; i < rim.size(); ++i) {
    GroundVertex hem = mesh.vertices[static_cast<std::size_t>(rim[i])];
    hem.position.y -= depth;
    mesh.vertices.push_back(hem);
    const int below = first + static_cast<int>(i);
    if (i > 0) add_quad(mesh, {rim[i - 1], rim[i], below, below - 1});
  }
}

}  // namespace

HeightLattice::HeightLattice(GroundTileKey key, const game::Terrain& terrain,
                             std::span<const Site> sites)
    : key_(key),
      heights_(grid_index(0, kLatticeSide, kLatticeSide)),
      slopes_(heights_.size(), glm::vec2(0.0F)) {
  const float spacing = key.spacing();
  if (terrain.height_range(area_of(key).grown(kSiteInfluence + extra_reach(sites) + spacing)) ==
      glm::vec2(0.0F))
    return;

  has_water_ = terrain.waters().bears_on(area_of(key));
  std::vector<float> ringed(grid_index(0, kRingedSide, kRingedSide));
  const auto ringed_at = [&](int x, int z) -> float& {
    return ringed[grid_index(x + 1, z + 1, kRingedSide)];
  };
  for (int z = -1; z <= kLatticeSide; ++z) {
    for (int x = -1; x <= kLatticeSide; ++x) {
      ringed_at(x, z) = terrain.height(key.corner() + glm::vec2(x, z) * spacing);
    }
  }
  level_pads(ringed, key.corner() - spacing, spacing, terrain, sites);

  for (int z = 0; z < kLatticeSide; ++z) {
    for (int x = 0; x < kLatticeSide; ++x) {
      const glm::vec2 rise{ringed_at(x + 1, z) - ringed_at(x - 1, z),
                           ringed_at(x, z + 1) - ringed_at(x, z - 1)};
      heights_[grid_index(x, z, kLatticeSide)] = ringed_at(x, z);
      slopes_[grid_index(x, z, kLatticeSide)] = rise / (2.0F * spacing);
    }
  }
}

float HeightLattice::height(glm::vec2 point) const {
  const glm::vec2 in_cells = (point - key_.corner()) / key_.spacing();
  const glm::ivec2 cell = glm::clamp(floor_to_int(in_cells), 0, kGroundTileCells - 1);
  return triangle_height(&at(cell.x, cell.y), in_cells - glm::vec2(cell));
}

bool HeightLattice::fits(int stride) const {
  for (int z = 0; z < kLatticeSide; ++z) {
    for (int x = 0; x < kLatticeSide; ++x) {
      const glm::ivec2 corner = glm::min(glm::ivec2(x, z), kGroundTileCells - 1) & -stride;
      const glm::vec2 within = glm::vec2(glm::ivec2(x, z) - corner) / static_cast<float>(stride);
      const float drawn = triangle_height(&at(corner.x, corner.y), within, stride);
      if (std::abs(drawn - at(x, z)) > kMeshTolerance * key_.spacing()) return false;
    }
  }
  return true;
}

GroundMesh HeightLattice::triangulate() const {
  int stride = kGroundTileCells;
  while (stride > 1 && !fits(stride)) stride /= 2;
  const int cells = kGroundTileCells / stride;

  GroundMesh mesh;
  for (int z = 0; z < kLatticeSide; z += stride) {
    for (int x = 0; x < kLatticeSide; x += stride) {
      const glm::vec2 point = key_.corner() + glm::vec2(x, z) * key_.spacing();
      const glm::vec2 rise = slope(x, z);
      mesh.vertices.push_back(
          {{point.x, at(x, z), point.y}, glm::normalize(glm::vec3(-rise.x, 1.0F, -rise.y))});
      if (!has_water_) continue;
      GroundVertex& vertex = mesh.vertices.back();
      vertex.depth = game::kWaterLevel - at(x, z);
      if (vertex.depth > 0.0F)
        vertex = {{point.x, game::kWaterLevel, point.y}, {0, 1, 0}, vertex.depth};
    }
  }
  for (int z = 0; z < cells; ++z) {
    for (int x = 0; x < cells; ++x) {
      const int first = z * (cells + 1) + x;
      add_quad(mesh, {first, first + cells + 1, first + cells + 2, first + 1});
    }
  }
  mesh.surface_indices = mesh.indices.size();
  hang_skirt(mesh, cells, 2.0F * key_.spacing());
  return mesh;
}

}  // namespace soi::render
