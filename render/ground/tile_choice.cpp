#include "render/ground/tile_choice.h"

#include <algorithm>
#include <tuple>

#include "render/ground/sites.h"

namespace soi::render {
namespace {

constexpr int kCoarsestLevel = 24;

/// People fade out at 7 pixels tall, or 160 units away.
float range_of_people(const View& view) {
  const float focal_pixels = 0.5F * static_cast<float>(view.size.y) * view.projection[1][1];
  return std::clamp(focal_pixels * 0.9F / 6.5F, 64.0F, 170.0F);
}

struct TileChooser {
  const View& view;
  const game::Terrain& terrain;
  std::array<glm::vec4, 5> planes;
  float finest_range;
  std::vector<ChosenTile>& tiles;

  void visit(GroundTileKey key) const {
    const game::Area area = area_of(key);
    // A pad carries the height of its building's origin across the tile's edge.
    const glm::vec2 heights = terrain.height_range(area.grown(kSiteInfluence));
    const glm::vec3 low{area.min.x, heights.x, area.min.y};
    const glm::vec3 high{area.max.x, heights.y, area.max.y};
    const float distance = glm::distance(view.eye, glm::clamp(view.eye, low, high));
    float outside = -distance;
    for (const glm::vec4& plane : planes) {
      const glm::vec3 normal(plane);
      const glm::vec3 innermost = glm::max(normal * low, normal * high);
      outside = std::max(outside, -(innermost.x + innermost.y + innermost.z + plane.w));
    }
    if (!(outside < kOffscreenReach)) return;
    if (key.level == 0 || distance >= finest_range * key.spacing() * 0.5F) {
      tiles.push_back({key, distance, outside <= 0.0F});
      return;
    }
    for (int child = 0; child < 4; ++child) {
      visit({key.index * 2 + glm::ivec2(child % 2, child / 2), key.level - 1});
    }
  }
};

}  // namespace

void choose_tiles(const View& view, const game::Terrain& terrain, std::vector<ChosenTile>& tiles) {
  const glm::vec3 ahead = -glm::vec3(view.view[0][2], view.view[1][2], view.view[2][2]);
  const glm::vec4 far_plane{-ahead, glm::dot(ahead, view.eye) + view.far_plane};
  const float to_far_corner = view.far_plane / glm::dot(ahead, view.ray_through({0.0F, 0.0F}));
  GroundTileKey root;
  while (root.level < kCoarsestLevel && root.size() < to_far_corner + kOffscreenReach) ++root.level;
  const glm::ivec2 middle = game::cell_of({view.eye.x, view.eye.z}, root.size());

  const std::array<glm::vec4, 4>& sides = view.side_planes;
  TileChooser chooser{view,
                      terrain,
                      {sides[0], sides[1], sides[2], sides[3], far_plane},
                      range_of_people(view),
                      tiles};
  do {
    tiles.clear();
    for (int i = 0; i < 9; ++i)
      chooser.visit({middle + glm::ivec2(i % 3 - 1, i / 3 - 1), root.level});
    chooser.finest_range *= 0.8F;
  } while (tiles.size() > kMaxGroundTiles);

  std::sort(tiles.begin(), tiles.end(), [](const ChosenTile& a, const ChosenTile& b) {
    return std::tie(a.distance, a.key.index.x, a.key.index.y) <
           std::tie(b.distance, b.key.index.x, b.key.index.y);
  });
}

}  // namespace soi::render
