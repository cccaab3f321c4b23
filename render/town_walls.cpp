#include "render/town_walls.h"

#include <algorithm>
#include <cmath>

#include "render/draw/mesh_builder.h"
#include "render/entity/nations.h"

namespace soi::render {
namespace {

constexpr float kWallShadowReach = 12.0F;

/// A tower or a gate takes a turret's place, and of walls that meet, the first draws it.
bool end_is_bare(const Scene& scene, const game::Building& wall, glm::vec2 end) {
  const game::BuildingTable& buildings = scene.snapshot->buildings;
  bool bare = true;
  buildings.for_each_in(
      game::Area::around(end, buildings.reach()), [&](const game::Building& other) {
        if (other.id == wall.id || !other.is_solid() || other.is_ruin()) return;
        const glm::vec2 local = other.placement.to_local(end);
        if (!other.footprint().grown(0.1F).contains(local)) return;
        const game::Area& own = other.footprint();
        const bool at_its_end = std::abs(local.x) > own.max.x - own.max.y - 0.5F;
        bare = bare && other.type == game::BuildingType::Wall && at_its_end && other.id > wall.id;
      });
  return bare;
}

}  // namespace

void draw_wall(const Scene& scene, const game::Building& wall, const WallMeshes& pieces,
               MeshQueue& meshes) {
  const game::Placement& place = wall.placement;
  const bool punic = scene.snapshot->nations->at(wall.nation) == kPunicNation;
  const glm::vec2 half = wall.footprint().max;
  const float across = 2.0F * half.y / WallMeshes::kThickness;
  const auto add = [&](const MeshHandle& mesh, float x, float stretch) {
    const glm::vec2 point = place.to_world({x, 0.0F});
    const glm::vec3 foot{point.x, scene.ground.base_height(point), point.y};
    if (!scene.view.sees(foot, kWallShadowReach + half.y)) return;
    MeshInstance instance;
    instance.transform = {
        glm::vec3(place.forward.y, 0.0F, -place.forward.x) * stretch, glm::vec3(0.0F, 1.0F, 0.0F),
        glm::vec3(place.forward.x, 0.0F, place.forward.y) * across, scene.on_ground(point)};
    instance.wall.a = pack_color({}, 1.0F - 0.7F * wall.health).a;
    if (!wall.is_solid()) instance.paint.a = 110;
    meshes.add(mesh, instance);
  };

  const float half_length = half.x - half.y;
  const int bays =
      std::max(1, static_cast<int>(std::lround(2.0F * half_length / WallMeshes::kBayLength)));
  const float bay = 2.0F * half_length / static_cast<float>(bays);
  for (int i = 0; i < bays; ++i) {
    add(pieces.bay(punic, wall.is_ruin()), bay * (static_cast<float>(i) + 0.5F) - half_length,
        bay / WallMeshes::kBayLength);
  }
  for (const float x : {-half_length, half_length}) {
    if (!wall.is_ruin() && end_is_bare(scene, wall, place.to_world({x, 0.0F})))
      add(pieces.turret(punic), x, across);
  }
}

}  // namespace soi::render
