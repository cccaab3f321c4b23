#include "render/entity/parts/damage.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/masonry.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"

namespace soi::render {
namespace {

/// The top of what has been built, over any point. It is read from a copy.
class Skyline {
 public:
  explicit Skyline(MeshBuilder builder) : mesh_(builder.take()) {}

  /// On the highest face over (x, z), or on the ground.
  [[nodiscard]] glm::vec3 over(glm::vec2 point) const {
    float top = 0.0F;
    for (std::size_t i = 0; i < mesh_.indices.size(); i += 3) {
      const glm::vec3 corner = mesh_.vertices[mesh_.indices[i]].position;
      const glm::vec3 first = mesh_.vertices[mesh_.indices[i + 1]].position - corner;
      const glm::vec3 second = mesh_.vertices[mesh_.indices[i + 2]].position - corner;
      const float area = first.x * second.z - first.z * second.x;
      if (std::abs(area) < 1e-6F) continue;
      const glm::vec2 offset = point - glm::vec2(corner.x, corner.z);
      const float u = (offset.x * second.z - offset.y * second.x) / area;
      const float v = (first.x * offset.y - first.z * offset.x) / area;
      if (u >= 0.0F && v >= 0.0F && u + v <= 1.0F)
        top = std::max(top, corner.y + u * first.y + v * second.y);
    }
    return {point.x, top, point.y};
  }

 private:
  Mesh mesh_;
};

/// A dark gap on the roof, with rafters across it. It follows the slope at its middle, and takes
/// the tiles and whatever else stood there down with it.
void open_roof(MeshBuilder& builder, const Skyline& skyline, glm::vec2 center, glm::vec2 half,
               float raggedness, const Material& rafters) {
  constexpr float kNoSlope = 0.7F;
  const float height = skyline.over(center).y;
  const auto slope_along = [&](glm::vec2 reach) {
    const float slope = (skyline.over(center + reach).y - skyline.over(center - reach).y) /
                        (2.0F * glm::length(reach));
    return std::abs(slope) < kNoSlope ? slope : 0.0F;
  };
  const glm::vec2 slope{slope_along({0.7F * half.x, 0.0F}), slope_along({0.0F, 0.7F * half.y})};
  const auto on_roof = [&](glm::vec2 share, float lift) {
    const glm::vec2 offset = share * half;
    return glm::vec3(center.x + offset.x, height + glm::dot(offset, slope) + lift,
                     center.y + offset.y);
  };
  for (Vertex& vertex : builder.since(0)) {
    const glm::vec2 share = (glm::vec2(vertex.position.x, vertex.position.z) - center) / half;
    const float level = on_roof(share, 0.0F).y;
    if (std::max(std::abs(share.x), std::abs(share.y)) < 1.0F && vertex.position.y > level &&
        vertex.position.y < level + 0.15F) {
      vertex.position.y = level;
    }
  }
  Dice dice(static_cast<std::uint64_t>(height * 100.0F));
  constexpr std::uint32_t kCorners = 16;
  const glm::vec3 up{0.0F, 1.0F, 0.0F};
  const std::uint32_t hub = builder.use(materials::kHollow).vertex(on_roof({}, 0.035F), up, {});
  for (std::uint32_t i = 0; i < kCorners; ++i) {
    const float angle = 2.0F * kHalfTurn * static_cast<float>(i) / kCorners;
    const glm::vec2 out{std::sin(angle), std::cos(angle)};
    builder.vertex(on_roof(out / std::max(std::abs(out.x), std::abs(out.y)) *
                               (1.0F - dice.between(0.0F, raggedness)),
                           0.035F),
                   up, {});
  }
  for (std::uint32_t i = 0; i < kCorners; ++i)
    builder.triangle(hub, hub + 1 + i, hub + 1 + (i + 1) % kCorners);
  builder.use(rafters);
  spread_evenly(static_cast<int>(half.y / 0.17F) + 1, [&](int, float share) {
    const float along = 1.5F * share - 0.75F;
    add_beam(builder, on_roof({-1.0F, along}, 0.05F),
             on_roof({1.0F - dice.between(0.0F, 1.5F * raggedness), along}, 0.05F), {0.07F, 0.07F});
  });
}

glm::vec2 within(const SolidWall& walls, glm::vec2 share) {
  return glm::mix(walls.min, walls.max, share);
}

}  // namespace

void add_damage(MeshBuilder& builder, const SolidWall& walls, Detail detail) {
  if (detail == Detail::Shadow) return;
  const Skyline skyline(builder);
  const glm::vec2 half = glm::min((walls.max - walls.min) * 0.17F, 0.7F);
  for (Vertex& vertex : builder.since(0)) {
    const std::uint8_t glow = vertex.glow;
    scorch({&vertex, 1}, 0.3F);
    vertex.glow = glow;
  }
  for (const glm::vec2 share : {glm::vec2(0.26F, 0.72F), {0.74F, 0.28F}}) {
    add_soot(builder.since(0), skyline.over(within(walls, share)), 1.9F * glm::length(half));
    open_roof(builder, skyline, within(walls, share), half, 0.45F,
              materials::kCharred.shaded(1.4F));
  }
  if (detail == Detail::Far) return;
  Dice dice(19);
  for (std::uint64_t piece = 0; piece < 22; ++piece) {
    const float side = piece % 2 == 0 ? walls.min.x - 0.3F : walls.max.x + 0.3F;
    const glm::vec2 at{side + dice.spread(0.22F), walls.max.y - dice.between(-0.3F, 1.0F)};
    const float size = dice.between(0.06F, 0.15F);
    builder.use((piece % 3 == 0 ? materials::kTile : materials::kLimestone)
                    .shaded(dice.between(0.6F, 0.95F)));
    const glm::vec3 rest = skyline.over(at);
    add_blob(builder, {{at.x, rest.y < 0.7F ? rest.y : 0.0F, at.y},
                       {size * 1.2F, size * 0.8F, size},
                       0.25F,
                       piece,
                       4,
                       3,
                       true});
  }
}

void add_dismantling(MeshBuilder& builder, const SolidWall& walls, Detail detail) {
  if (detail != Detail::Shadow) {
    const Skyline skyline(builder);
    const glm::vec2 half = (walls.max - walls.min) * glm::vec2(0.19F, 0.18F);
    for (const glm::vec2 share : {glm::vec2(0.26F, 0.74F), {0.74F, 0.74F}, {0.26F, 0.28F}}) {
      open_roof(builder, skyline, within(walls, share), half, 0.0F,
                materials::kPaleWood.shaded(1.15F));
    }
  }
  const Shell around{walls.min - 0.42F, walls.max + 0.42F};
  const float top = std::max(walls.height, 0.8F);
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(around.face(side));
    const float half = around.half_length(side);
    builder.use(materials::kPaleWood);
    spread_evenly(2 * static_cast<int>(std::min(half, 12.0F) / 1.6F) + 2, [&](int, float share) {
      const float x = glm::mix(-half, half, share);
      add_box(builder, {{x - 0.035F, -0.3F, -0.035F}, {x + 0.035F, top + 0.1F, 0.035F}});
    });
    add_box(builder.use(materials::kPaleWood.shaded(1.2F)),
            {.min = {-half, 0.62F * top, -0.3F},
             .max = {half - 0.3F, 0.62F * top + 0.04F, 0.0F},
             .bottom = true});
    if (detail == Detail::Far) continue;
    builder.use(materials::kTimber);
    add_beam(builder, {-half, top - 0.1F, 0.04F}, {half, top - 0.1F, 0.04F}, {0.04F, 0.04F});
    add_beam(builder, {-half, 0.1F, 0.04F}, {-half / 3.0F, 0.62F * top, 0.04F}, {0.04F, 0.04F});
  }
}

}  // namespace soi::render
