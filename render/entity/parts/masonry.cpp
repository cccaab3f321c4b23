#include "render/entity/parts/masonry.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kWallThickness = 0.14F;

/// An opening in the coordinates of its wall's face.
struct Hole {
  glm::vec2 low{0.0F};
  glm::vec2 high{0.0F};
  float depth = 0.0F;
  bool door = false;
};

int side_facing(glm::vec3 outward) {
  if (std::abs(outward.x) > std::abs(outward.z)) return outward.x > 0.0F ? 1 : 3;
  return outward.z < 0.0F ? 2 : 0;
}

std::vector<Hole> holes_in(const Shell& shell, int side) {
  const Placement face = shell.face(side);
  const glm::vec3 right{std::cos(face.yaw), 0.0F, -std::sin(face.yaw)};
  const float reach = shell.half_length(side) - 0.05F;
  std::vector<Hole> holes;
  for (const Opening& opening : shell.openings) {
    const glm::vec2 center{glm::dot(opening.center - face.at, right), opening.center.y};
    const Hole hole{glm::max(center - opening.size / 2.0F, {-reach, shell.base}),
                    glm::min(center + opening.size / 2.0F, {reach, shell.bands.back().top - 0.05F}),
                    opening.depth, opening.door};
    const bool fits = hole.high.x > hole.low.x + 0.01F && hole.high.y > hole.low.y + 0.01F;
    if (fits && side_facing(opening.outward) == side) holes.push_back(hole);
  }
  return holes;
}

// Grid lines from `from` to `to`, on every edge of a hole and at most `cell` apart.
std::vector<float> grid_lines(glm::vec2 span, const std::vector<Hole>& holes, int axis,
                              float cell) {
  std::vector<float> edges{span.y};
  for (const Hole& hole : holes) edges.insert(edges.end(), {hole.low[axis], hole.high[axis]});
  std::sort(edges.begin(), edges.end());
  std::vector<float> lines{span.x};
  for (const float edge : edges) {
    const float from = lines.back();
    if (edge < from + 1e-3F || edge > span.y) continue;
    spread_evenly(static_cast<int>((edge - from) / cell) + 2, [&](int index, float share) {
      if (index > 0) lines.push_back(glm::mix(from, edge, share));
    });
  }
  return lines;
}

void add_pierced_band(MeshBuilder& builder, float half_length, glm::vec2 heights,
                      const std::vector<Hole>& holes, float cell) {
  const std::vector<float> xs = grid_lines({-half_length, half_length}, holes, 0, cell);
  const std::vector<float> ys = grid_lines(heights, holes, 1, cell);
  const auto stride = static_cast<std::uint32_t>(xs.size());
  for (std::size_t row = 0; row < ys.size(); ++row) {
    for (std::size_t column = 0; column < xs.size(); ++column) {
      const glm::vec2 at{xs[column], ys[row]};
      const std::uint32_t last = builder.vertex({at, 0.0F}, {0, 0, 1}, at);
      if (row == 0 || column == 0) continue;
      const glm::vec2 middle = (at + glm::vec2(xs[column - 1], ys[row - 1])) / 2.0F;
      if (std::any_of(holes.begin(), holes.end(), [&](const Hole& hole) {
            return glm::clamp(middle, hole.low, hole.high) == middle;
          })) {
        continue;
      }
      builder.triangle(last - stride - 1, last - stride, last);
      builder.triangle(last - stride - 1, last, last - 1);
    }
  }
}

// The four inner faces of a hole between two depths, shading from one material to the other.
void add_lining(MeshBuilder& builder, const Hole& hole, glm::vec2 depths, const Material& outer,
                const Material& inner) {
  const float sill = hole.low.y + (hole.door ? 0.004F : 0.0F);
  const std::vector<glm::vec2> corners{
      {hole.low.x, sill}, {hole.high.x, sill}, hole.high, {hole.low.x, hole.high.y}};
  for (std::size_t i = 0; i < 4; ++i) {
    const glm::vec2 from = corners[i];
    const glm::vec2 to = corners[(i + 1) % 4];
    const glm::vec3 normal{from.y - to.y, to.x - from.x, 0.0F};
    const std::uint32_t first = builder.use(outer).vertex({from, -depths.x}, normal, from);
    builder.vertex({to, -depths.x}, normal, to);
    builder.use(inner).vertex({to, -depths.y}, normal, to + depths.y - depths.x);
    builder.vertex({from, -depths.y}, normal, from + depths.y - depths.x);
    builder.triangle(first, first + 1, first + 2);
    builder.triangle(first, first + 2, first + 3);
  }
}

void add_recess(MeshBuilder& builder, const Hole& hole, const Material& wall, Detail detail) {
  const glm::vec2 size = hole.high - hole.low;
  const float depth = detail == Detail::Far ? -0.02F : std::max(hole.depth, kWallThickness);
  // The lamp stands low and to one side, which keeps an opening from reading as a flat panel.
  const int cells = detail >= Detail::Middle && hole.door ? 3 : 1;
  const std::size_t back = builder.mark();
  builder.use(materials::kRoom).sheet({cells, cells}, [&](int column, int row) {
    return glm::vec3(hole.low + size * glm::vec2(column, row) / static_cast<float>(cells), -depth);
  });
  for (Vertex& vertex : builder.since(back)) {
    const float from_lamp = glm::distance(vertex.uv / size, {0.67F, 0.1F});
    const float least = cells == 1 ? 0.42F : 0.08F;
    vertex.glow = pack_color({}, least + 0.92F * std::exp(-6.0F * from_lamp * from_lamp)).a;
  }
  if (detail == Detail::Far) return;

  Material reveal = wall.shaded(0.7F);
  // From above, all that shows between the louvres of a shutter is the sill.
  reveal.glow = hole.door ? 0.09F : 0.8F;
  add_lining(builder, hole, {0.0F, kWallThickness}, wall, reveal);
  const Material gloom{.color = rgb(0x4a3a2c),
                       .openness = hole.door ? 0.5F : 0.0F,
                       .glow = hole.door ? 0.03F : 0.6F};
  Material room = materials::kRoom;
  room.glow = 0.14F;
  const std::size_t floor = builder.mark();
  add_lining(builder, hole, {kWallThickness, depth}, gloom, room);
  // Light lies on the floor, most of it under the lamp.
  builder.since(floor)[1].glow = 55;
  builder.since(floor)[2].glow = 225;
  builder.since(floor)[3].glow = 55;
}

}  // namespace

Placement Shell::face(int side) const {
  glm::vec2 middle = (min + max) / 2.0F;
  const int axis = side % 2 == 0 ? 1 : 0;
  middle[axis] = side < 2 ? max[axis] : min[axis];
  return {{middle.x, 0.0F, middle.y}, static_cast<float>(side) * kQuarterTurn};
}

float Shell::half_length(int side) const {
  return (max - min)[side % 2] / 2.0F;
}

bool Shell::is_blank(int side, float x, float half_width) const {
  const std::vector<Hole> holes = holes_in(*this, side);
  return std::none_of(holes.begin(), holes.end(), [&](const Hole& hole) {
    const float margin = half_width + (hole.door ? 0.12F : (hole.high.x - hole.low.x) / 2.0F);
    return x > hole.low.x - margin && x < hole.high.x + margin;
  });
}

void add_shell(MeshBuilder& builder, const Shell& shell, Detail detail) {
  const std::size_t first = builder.mark();
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const std::vector<Hole> holes = holes_in(shell, side);
    std::vector<Hole> cut = holes;
    std::erase_if(cut, [&](const Hole& hole) {
      return detail == Detail::Far || (detail == Detail::Shadow && !hole.door);
    });
    float bottom = shell.base;
    for (const Shell::Band& band : shell.bands) {
      add_pierced_band(builder.use(band.material), shell.half_length(side), {bottom, band.top}, cut,
                       cell_size(detail));
      bottom = band.top;
    }
    for (const Hole& hole : detail == Detail::Shadow ? cut : holes) {
      add_recess(builder, hole, shell.bands.back().material, detail);
    }
  }
  mottle(builder.since(first), 0.7F, 0.05F);
}

void add_surrounds(MeshBuilder& builder, const Shell& shell, const Material& stone, Detail detail) {
  if (detail < Detail::Middle) return;
  const float cut = chamfer(detail, 0.014F);
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    for (const Hole& hole : holes_in(shell, side)) {
      const glm::vec2 low = hole.low;
      const glm::vec2 high = hole.high;
      if (hole.door) {
        builder.use(stone);
        for (const float x : {low.x - 0.1F, high.x - 0.004F}) {
          add_box(builder, {{x, low.y, -0.06F}, {x + 0.104F, high.y, 0.035F}, cut});
        }
        add_box(builder,
                {{low.x - 0.16F, high.y, 0}, {high.x + 0.16F, high.y + 0.14F, 0.05F}, cut});
      } else if (detail == Detail::Near) {
        add_box(builder.use(stone),
                {{low.x - 0.05F, low.y - 0.065F, 0}, {high.x + 0.05F, low.y - 0.008F, 0.07F}});
        add_box(builder.use(materials::kTimber),
                {{low.x - 0.08F, high.y + 0.008F, 0}, {high.x + 0.08F, high.y + 0.08F, 0.025F}});
      }
    }
  }
}

void add_footing(MeshBuilder& builder, glm::vec3 top, Detail detail) {
  const float ground = detail < Detail::Middle ? -kFoundationDepth : std::min(0.0F, top.y - 0.1F);
  add_box(builder,
          {{-top.x, ground, -top.z}, top, chamfer(detail, 0.025F), cell_size(detail) * 1.3F});
  if (detail < Detail::Middle) return;
  add_box(builder, {{-top.x, -kFoundationDepth, -top.z}, {top.x, ground, top.z}});
}

void add_patch(MeshBuilder& builder, glm::vec2 center, glm::vec2 radii, Dice& dice) {
  constexpr std::uint32_t kCorners = 17;
  const std::uint32_t hub = builder.vertex({center, 0.006F}, {0, 0, 1}, center);
  for (std::uint32_t i = 0; i < kCorners; ++i) {
    const float angle = 2.0F * kHalfTurn * static_cast<float>(i) / kCorners;
    const glm::vec2 at =
        center + radii * glm::vec2(std::cos(angle), std::sin(angle)) * dice.between(0.68F, 1.0F);
    builder.vertex({at, 0.006F}, {0, 0, 1}, at);
  }
  for (std::uint32_t i = 0; i < kCorners; ++i) {
    builder.triangle(hub, hub + 1 + i, hub + 1 + (i + 1) % kCorners);
  }
}

void add_soot(std::span<Vertex> vertices, glm::vec3 center, float radius) {
  for (Vertex& vertex : vertices) {
    const float nearness = 1.0F - glm::distance(vertex.position, center) / radius;
    if (nearness > 0.0F) stain(vertex, materials::kSootColor, std::min(nearness, 0.85F));
  }
}

void mottle(std::span<Vertex> vertices, float size, float amount) {
  for (Vertex& vertex : vertices) {
    stain(vertex, glm::vec3(0.0F), 2.0F * amount * smooth_noise(vertex.position / size));
  }
}

}  // namespace soi::render
