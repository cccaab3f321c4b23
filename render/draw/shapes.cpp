#include "render/draw/shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace soi::render {
namespace {

constexpr float kFullTurn = 2.0F * std::numbers::pi_v<float>;

float scramble_to_share(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
  return static_cast<float>((value ^ (value >> 31U)) >> 40U) * 0x1p-24F;
}

// Runs to the right as seen from outside.
glm::vec3 around_y(float share) {
  return {std::sin(share * kFullTurn), 0.0F, std::cos(share * kFullTurn)};
}

glm::vec3 level_across(glm::vec3 direction) {
  const glm::vec3 level{direction.z, 0.0F, -direction.x};
  return glm::length(level) > 1e-4F * glm::length(direction) ? glm::normalize(level)
                                                             : glm::vec3(1, 0, 0);
}

// Joins the last two rings of `sides` + 1 vertices.
void join_rings(MeshBuilder& builder, int sides) {
  const auto stride = static_cast<std::uint32_t>(sides + 1);
  const std::uint32_t first = static_cast<std::uint32_t>(builder.mark()) - 2 * stride;
  for (std::uint32_t low = first; low + 1 < first + stride; ++low) {
    builder.triangle(low, low + 1, low + stride + 1);
    builder.triangle(low, low + stride + 1, low + stride);
  }
}

}  // namespace

float Dice::between(float from, float to) {
  state_ += 0x9e3779b97f4a7c15ULL;
  return from + (to - from) * scramble_to_share(state_);
}

float smooth_noise(glm::vec3 point) {
  if (!(glm::length(point) < 1e6F)) return 0.5F;
  const glm::vec3 cell = glm::floor(point);
  const glm::vec3 blend = glm::smoothstep(glm::vec3(0.0F), glm::vec3(1.0F), point - cell);
  float sum = 0.0F;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::ivec3 step{corner & 1, (corner >> 1) & 1, corner >> 2};
    const glm::ivec3 at = glm::ivec3(cell) + step;
    const glm::vec3 weight = glm::mix(1.0F - blend, blend, glm::vec3(step));
    const std::int64_t key = at.x * 73856093LL + at.y * 19349663LL + at.z * 83492791LL + 1;
    sum += weight.x * weight.y * weight.z * scramble_to_share(static_cast<std::uint64_t>(key));
  }
  return sum;
}

void add_box(MeshBuilder& builder, const Box& box) {
  const glm::vec3 low = glm::min(box.min, box.max);
  const glm::vec3 high = glm::max(box.min, box.max);
  const glm::vec3 size = high - low;
  const float cut = std::min({box.chamfer, size.x * 0.45F, size.y * 0.9F, size.z * 0.45F});
  const glm::vec3 rise{0.0F, size.y - cut, 0.0F};
  const glm::vec3 lift{0.0F, cut, 0.0F};
  const std::array<glm::vec3, 4> feet{
      {{low.x, low.y, high.z}, {high.x, low.y, high.z}, {high.x, low.y, low.z}, low}};
  const std::array<glm::vec3, 4> runs{{{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}}};
  for (std::size_t side = 0; side < 4; ++side) {
    const glm::vec3 inward = runs[(side + 1) % 4] * cut;
    const glm::vec3 from = feet[side] + runs[side] * cut;
    const glm::vec3 to = feet[(side + 1) % 4] - runs[side] * cut;
    builder.quad(from, to - from, rise, box.cell);
    if (cut <= 0.0F) continue;
    const glm::vec3 next = feet[(side + 1) % 4] + inward;
    builder.quad(from + rise, to - from, lift + inward, box.cell);
    builder.quad(to, next - to, rise, box.cell);
    builder.polygon({to + rise, next + rise, to + rise + lift + inward});
  }
  builder.quad({low.x + cut, high.y, high.z - cut}, {size.x - 2 * cut, 0, 0},
               {0, 0, 2 * cut - size.z}, box.cell);
  if (box.bottom) builder.quad(low, {size.x, 0, 0}, {0, 0, size.z});
}

void add_beam(MeshBuilder& builder, glm::vec3 from, glm::vec3 to, glm::vec2 width_and_height) {
  const glm::vec3 run = to - from;
  const glm::vec3 side = level_across(run);
  const glm::vec3 right = side * width_and_height.x;
  const glm::vec3 up = glm::normalize(glm::cross(run, side)) * width_and_height.y;
  const glm::vec3 corner = from - (right + up) * 0.5F;
  builder.quad(corner, run, up);
  builder.quad(corner + up, run, right);
  builder.quad(corner + right, up, run);
  builder.quad(corner, right, run);
  builder.quad(corner, up, right);
  builder.quad(corner + run, right, up);
}

void add_lathe(MeshBuilder& builder, const std::vector<glm::vec2>& profile, int sides) {
  float girth = 0.0F;
  for (const glm::vec2& point : profile) girth = std::max(girth, point.x * kFullTurn);
  float climbed = 0.0F;
  for (std::size_t i = 0; i < profile.size(); ++i) {
    const glm::vec2 before = profile[i] - profile[i > 0 ? i - 1 : 0];
    const glm::vec2 after = profile[std::min(i + 1, profile.size() - 1)] - profile[i];
    const glm::vec2 tangent =
        before / std::max(glm::length(before), 1e-6F) + after / std::max(glm::length(after), 1e-6F);
    climbed += glm::length(before);
    for (int side = 0; side <= sides; ++side) {
      const float share = static_cast<float>(side) / static_cast<float>(sides);
      const glm::vec3 out = around_y(share);
      builder.vertex(out * profile[i].x + glm::vec3(0.0F, profile[i].y, 0.0F),
                     out * tangent.y - glm::vec3(0.0F, tangent.x, 0.0F), {share * girth, climbed});
    }
    if (i > 0) join_rings(builder, sides);
  }
}

void add_tube(MeshBuilder& builder, const Tube& tube) {
  if (tube.path.size() < 2) return;
  const std::size_t last = tube.path.size() - 1;
  const float end_radius = tube.end_radius < 0.0F ? tube.radius : tube.end_radius;
  glm::vec3 across = level_across(tube.path[1] - tube.path[0]);
  std::array<std::vector<glm::vec3>, 2> caps;
  float travelled = 0.0F;
  for (std::size_t i = 0; i <= last; ++i) {
    const glm::vec3 previous = tube.path[i > 0 ? i - 1 : 0];
    const glm::vec3 ahead = glm::normalize(tube.path[std::min(i + 1, last)] - previous);
    across = glm::normalize(across - ahead * glm::dot(across, ahead));
    travelled += glm::distance(previous, tube.path[i]);
    const float radius =
        glm::mix(tube.radius, end_radius, static_cast<float>(i) / static_cast<float>(last));
    for (int side = 0; side <= tube.sides; ++side) {
      const float share = static_cast<float>(side) / static_cast<float>(tube.sides);
      const glm::vec3 turn = around_y(share);
      const glm::vec3 out = across * turn.z + glm::cross(ahead, across) * turn.x;
      const glm::vec3 point = tube.path[i] + out * radius;
      builder.vertex(point, out, {share * kFullTurn * tube.radius, travelled});
      if (side == tube.sides || !tube.capped) continue;
      if (i == 0) caps[0].insert(caps[0].begin(), point);
      if (i == last) caps[1].push_back(point);
    }
    if (i > 0) join_rings(builder, tube.sides);
  }
  for (const std::vector<glm::vec3>& cap : caps) builder.polygon(cap);
}

void add_blob(MeshBuilder& builder, const Blob& blob) {
  Dice dice(blob.seed);
  const float twist = dice.between(0.0F, 1.0F);
  const auto sides = static_cast<std::size_t>(blob.sides);
  std::vector<glm::vec3> below;
  for (int ring = 0; ring <= blob.rings; ++ring) {
    const glm::vec3 tilt =
        around_y(0.5F * static_cast<float>(ring) / static_cast<float>(blob.rings));
    const bool pole = ring == 0 || ring == blob.rings;
    std::vector<glm::vec3> offsets;
    for (std::size_t side = 0; side < sides; ++side) {
      const float share = twist + (static_cast<float>(side) - 0.5F * static_cast<float>(ring)) /
                                      static_cast<float>(sides);
      const glm::vec3 out = around_y(share) * (pole ? 0.0F : tilt.x) - glm::vec3(0, tilt.z, 0);
      offsets.push_back(out * blob.radii * (pole ? 1.0F : 1.0F + dice.spread(blob.roughness)));
    }
    offsets.push_back(offsets.front());
    if (!blob.faceted) {
      for (const glm::vec3& offset : offsets) {
        builder.vertex(blob.center + offset, offset / (blob.radii * blob.radii),
                       {offset.x + 0.6F * offset.y, offset.z + 0.8F * offset.y});
      }
      if (ring > 0) join_rings(builder, blob.sides);
    } else if (ring > 0) {
      const glm::vec3 at = blob.center;
      for (std::size_t side = 0; side < sides; ++side) {
        builder.polygon({at + below[side], at + below[side + 1], at + offsets[side + 1]});
        builder.polygon({at + below[side], at + offsets[side + 1], at + offsets[side]});
      }
    }
    below = offsets;
  }
}

}  // namespace soi::render
