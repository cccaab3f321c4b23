#include "render/draw/mesh_builder.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace soi::render {
namespace {

constexpr float kMostCellsAcross = 64.0F;

glm::vec3 unit_or_up(glm::vec3 direction) {
  const float length = glm::length(direction);
  return length > 1e-12F && std::isfinite(length) ? direction / length : glm::vec3(0, 1, 0);
}

int cells_along(glm::vec3 edge, float cell) {
  const float count = std::ceil(glm::length(edge) / cell - 1e-3F);
  return count > 1.0F ? static_cast<int>(std::min(count, kMostCellsAcross)) : 1;
}

void join_grid(MeshBuilder& builder, std::size_t first, glm::ivec2 cells) {
  const auto stride = static_cast<std::uint32_t>(cells.x + 1);
  for (int row = 0; row < cells.y; ++row) {
    for (int column = 0; column < cells.x; ++column) {
      const std::uint32_t corner = static_cast<std::uint32_t>(first) +
                                   static_cast<std::uint32_t>(row * (cells.x + 1) + column);
      builder.triangle(corner, corner + 1, corner + stride + 1);
      builder.triangle(corner, corner + stride + 1, corner + stride);
    }
  }
}

}  // namespace

void stain(Vertex& vertex, glm::vec3 color, float amount) {
  const std::uint8_t openness = vertex.color.a;
  vertex.color =
      pack_color(glm::mix(glm::vec3(vertex.color) / 255.0F, color, std::clamp(amount, 0.0F, 1.0F)));
  vertex.color.a = openness;
}

Material Material::shaded(glm::vec3 factor) const {
  Material result = *this;
  result.color *= factor;
  return result;
}

MeshBuilder::Scope::Scope(MeshBuilder& builder, const Placement& placement)
    : builder_(builder), outer_(builder.transform_) {
  glm::mat4 inner = glm::translate(glm::mat4(outer_), placement.at);
  inner = glm::rotate(inner, placement.yaw, {0, 1, 0});
  inner = glm::rotate(inner, placement.pitch, {1, 0, 0});
  inner = glm::rotate(inner, placement.roll, {0, 0, 1});
  builder_.set_transform(glm::mat4x3(glm::scale(inner, placement.scale)));
}

MeshBuilder::Scope::~Scope() {
  builder_.set_transform(outer_);
}

void MeshBuilder::set_transform(const glm::mat4x3& transform) {
  transform_ = transform;
  const glm::mat3 cofactors{glm::cross(transform[1], transform[2]),
                            glm::cross(transform[2], transform[0]),
                            glm::cross(transform[0], transform[1])};
  mirrored_ = glm::dot(cofactors[0], transform[0]) < 0.0F;
  normal_transform_ = mirrored_ ? -cofactors : cofactors;
}

MeshBuilder& MeshBuilder::use(const Material& material) {
  brush_.color = pack_color(material.color, material.openness);
  brush_.surface = material.surface;
  brush_.tint = material.tint;
  brush_.sway = share_to_byte(material.sway);
  brush_.glow = share_to_byte(material.glow);
  return *this;
}

std::uint32_t MeshBuilder::vertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv) {
  Vertex& added = mesh_.vertices.emplace_back(brush_);
  added.position = transform_ * glm::vec4(position, 1.0F);
  added.normal = unit_or_up(normal_transform_ * normal);
  added.uv = uv;
  return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
}

// Textured by where it ends up, so that courses run on from one face to the next.
std::uint32_t MeshBuilder::flat_vertex(glm::vec3 position, glm::vec3 normal) {
  const std::uint32_t index = vertex(position, normal, {});
  Vertex& added = mesh_.vertices.back();
  const glm::vec3 level = std::abs(added.normal.y) > 0.995F
                              ? glm::vec3(1, 0, 0)
                              : unit_or_up({added.normal.z, 0.0F, -added.normal.x});
  added.uv = {glm::dot(added.position, level),
              glm::dot(added.position, glm::cross(added.normal, level))};
  return index;
}

void MeshBuilder::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const glm::vec3 origin = mesh_.vertices[a].position;
  const float area = glm::length(
      glm::cross(mesh_.vertices[b].position - origin, mesh_.vertices[c].position - origin));
  if (!std::isfinite(area) || area < 1e-8F) return;
  if (mirrored_) std::swap(b, c);
  mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
}

void MeshBuilder::polygon(const std::vector<glm::vec3>& corners) {
  glm::vec3 normal{0.0F};
  for (std::size_t i = 2; i < corners.size(); ++i) {
    normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  }
  const auto first = static_cast<std::uint32_t>(mark());
  for (const glm::vec3& corner : corners) flat_vertex(corner, normal);
  for (std::uint32_t i = 2; i < corners.size(); ++i) triangle(first, first + i - 1, first + i);
}

void MeshBuilder::quad(glm::vec3 corner, glm::vec3 right, glm::vec3 up, float cell) {
  const glm::ivec2 cells{cells_along(right, cell), cells_along(up, cell)};
  const std::size_t first = mark();
  for (int row = 0; row <= cells.y; ++row) {
    for (int column = 0; column <= cells.x; ++column) {
      const glm::vec2 share = glm::vec2(column, row) / glm::vec2(cells);
      flat_vertex(corner + right * share.x + up * share.y, glm::cross(right, up));
    }
  }
  join_grid(*this, first, cells);
}

void MeshBuilder::sheet(glm::ivec2 cells, const std::function<glm::vec3(int, int)>& point) {
  if (cells.x < 1 || cells.y < 1) return;
  std::vector<glm::vec3> points;
  for (int row = 0; row <= cells.y; ++row) {
    for (int column = 0; column <= cells.x; ++column) points.push_back(point(column, row));
  }
  const auto at = [&](int column, int row) {
    const int index = std::clamp(row, 0, cells.y) * (cells.x + 1) + std::clamp(column, 0, cells.x);
    return points[static_cast<std::size_t>(index)];
  };
  const std::size_t first = mark();
  glm::vec2 uv{0.0F};
  const glm::ivec2 middle = cells / 2;
  for (int row = 0; row <= cells.y; ++row) {
    uv = {0.0F, uv.y + glm::distance(at(middle.x, row), at(middle.x, row - 1))};
    for (int column = 0; column <= cells.x; ++column) {
      uv.x += glm::distance(at(column, middle.y), at(column - 1, middle.y));
      vertex(at(column, row),
             glm::cross(at(column + 1, row) - at(column - 1, row),
                        at(column, row + 1) - at(column, row - 1)),
             uv);
    }
  }
  join_grid(*this, first, cells);
}

Mesh MeshBuilder::take() {
  constexpr std::uint32_t kUnused = ~0U;
  Mesh result;
  std::vector<std::uint32_t> kept(mesh_.vertices.size(), kUnused);
  for (const std::uint32_t index : mesh_.indices) {
    if (kept[index] == kUnused) {
      kept[index] = static_cast<std::uint32_t>(result.vertices.size());
      result.vertices.push_back(mesh_.vertices[index]);
    }
    result.indices.push_back(kept[index]);
  }
  mesh_ = {};
  return result;
}

}  // namespace soi::render
