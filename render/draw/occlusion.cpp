#include "render/draw/occlusion.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace soi::render {
namespace {

constexpr int kOcclusionSteps = 11;
constexpr std::size_t kOcclusionRays = 40;  // Over the whole sphere; a vertex uses half.
constexpr float kMostVoxelsAcross = 200.0F;
constexpr float kVoxelMargin = kOcclusionSteps + 6.0F;  // So that no ray leaves the grid.

/// Which cells the mesh's surface passes through. Its points are counted in cells.
class VoxelShell {
 public:
  VoxelShell(glm::vec3 low, glm::vec3 high, float cell)
      : origin_(low - kVoxelMargin * cell),
        cell_(cell),
        size_((high - low) / cell + 2.0F * kVoxelMargin + 1.0F),
        filled_(static_cast<std::size_t>(size_.x * size_.y * size_.z)) {}

  [[nodiscard]] glm::vec3 to_cells(glm::vec3 point) const { return (point - origin_) / cell_; }
  [[nodiscard]] bool filled(glm::vec3 point) const { return filled_[index(point)] != 0; }

  void fill_line(glm::vec3 from, glm::vec3 to) {
    const int steps = static_cast<int>(glm::distance(from, to) * 1.4F) + 1;
    const glm::vec3 step = (to - from) / static_cast<float>(steps);
    for (int i = 0; i <= steps; ++i, from += step) filled_[index(from)] = 1;
  }

  // Fans out over the shortest edge, so that a sliver costs one line.
  void fill_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    if (glm::distance(a, b) < glm::distance(b, c)) std::swap(a, c);
    if (glm::distance(a, c) < glm::distance(b, c)) std::swap(a, b);
    const int lines = static_cast<int>(glm::distance(b, c) * 1.4F) + 1;
    for (int i = 0; i < lines; ++i) {
      fill_line(a, glm::mix(b, c, (static_cast<float>(i) + 0.5F) / static_cast<float>(lines)));
    }
  }

 private:
  [[nodiscard]] std::size_t index(glm::vec3 point) const {
    const glm::ivec3 at(point);
    const int place = (at.y * size_.z + at.z) * size_.x + at.x;
    return static_cast<std::size_t>(place);
  }

  glm::vec3 origin_;
  float cell_;
  glm::ivec3 size_;
  std::vector<std::uint8_t> filled_;
};

std::array<glm::vec3, kOcclusionRays> even_directions() {
  constexpr float kGoldenAngle = 2.399963F;
  std::array<glm::vec3, kOcclusionRays> directions{};
  for (std::size_t i = 0; i < kOcclusionRays; ++i) {
    const auto place = static_cast<float>(i);
    const float y = 1.0F - (2.0F * place + 1.0F) / static_cast<float>(kOcclusionRays);
    const float level = std::sqrt(1.0F - y * y);
    directions[i] = {level * std::cos(place * kGoldenAngle), y,
                     level * std::sin(place * kGoldenAngle)};
  }
  return directions;
}

float enclosed_share(const VoxelShell& shell, glm::vec3 start, glm::vec3 normal, float floor) {
  static const std::array<glm::vec3, kOcclusionRays> directions = even_directions();
  float total = 0.0F;
  float blocked = 0.0F;
  for (const glm::vec3& direction : directions) {
    const float weight = glm::dot(direction, normal);
    if (weight < 0.1F) continue;
    total += weight;
    glm::vec3 point = start;
    for (int step = 0; step < kOcclusionSteps; ++step) {
      point += direction;
      if (point.y >= floor && !shell.filled(point)) continue;
      const float travelled = static_cast<float>(step) / kOcclusionSteps;
      blocked += weight * (1.0F - travelled * travelled);
      break;
    }
  }
  return total > 0.0F ? blocked / total : 0.0F;
}

}  // namespace

void bake_occlusion(Mesh& mesh, const Occlusion& settings) {
  if (mesh.vertices.empty()) return;
  glm::vec3 low = mesh.vertices.front().position;
  glm::vec3 high = low;
  for (const Vertex& vertex : mesh.vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  const glm::vec3 size = high - low;
  const float cell = std::max({settings.reach / kOcclusionSteps, size.x / kMostVoxelsAcross,
                               size.y / kMostVoxelsAcross, size.z / kMostVoxelsAcross, 1e-3F});
  // Further out than this, a float cannot tell one cell from the next.
  if (!(std::max(glm::length(low), glm::length(high)) < cell * 1e5F)) return;

  VoxelShell shell(low, high, cell);
  // A vertex in a crease is sampled a little way into its own faces, clear of the other surface.
  std::vector<glm::vec3> inward(mesh.vertices.size(), glm::vec3(0.0F));
  for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
    std::array<glm::vec3, 3> corners{};
    for (std::size_t k = 0; k < 3; ++k) {
      corners[k] = shell.to_cells(mesh.vertices[mesh.indices[i + k]].position);
    }
    shell.fill_triangle(corners[0], corners[1], corners[2]);
    const glm::vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0F;
    for (std::size_t k = 0; k < 3; ++k) inward[mesh.indices[i + k]] += middle - corners[k];
  }

  const float ground = shell.to_cells(glm::vec3(0.0F)).y;
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    Vertex& vertex = mesh.vertices[i];
    if (vertex.color.a == 0) continue;
    const glm::vec3 start =
        shell.to_cells(vertex.position) + vertex.normal * 1.3F + glm::clamp(inward[i], -1.1F, 1.1F);
    // What a slope lays bare below y = 0 is lit like the foot of the wall above it.
    const float floor = settings.ground ? std::min(ground, start.y - 0.5F) : 0.0F;
    const float open =
        1.0F - settings.strength * enclosed_share(shell, start, vertex.normal, floor);
    vertex.color.a = static_cast<std::uint8_t>(static_cast<float>(vertex.color.a) * open);
  }
}

}  // namespace soi::render
