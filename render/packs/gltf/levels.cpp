#include "render/packs/gltf/levels.h"

#include <meshoptimizer.h>

#include <numeric>

namespace soi::ambient::gltf {
namespace {

using Indices = std::vector<std::uint32_t>;

struct Coarseness {
  float error;  ///< As a share of the model's longest side.
  bool keeps_seams;
};
/// Seams of colour and texture stop a mesh from getting much simpler, so the last levels, which are
/// for a few dozen pixels, give them up.
constexpr std::array<Coarseness, 5> kCoarseLevels{
    {{0.003F, true}, {0.008F, true}, {0.018F, true}, {0.035F, false}, {0.08F, false}}};
/// A level with more than this share of the last one's triangles is not worth its draw.
constexpr double kWorthwhileShare = 0.75;
constexpr std::size_t kFewestIndices = 3 * 48;

/// Merges equal vertices, drops those unused, and orders both lists for the GPU.
ModelLevel level_from(std::span<const ModelVertex> vertices, const std::vector<Indices>& parts,
                      float error) {
  ModelLevel level{error};
  for (const Indices& part : parts) {
    level.parts.push_back({level.indices.size(), part.size()});
    level.indices.insert(level.indices.end(), part.begin(), part.end());
  }
  std::uint32_t* const indices = level.indices.data();
  const std::size_t count = level.indices.size();
  Indices places(vertices.size());
  level.vertices.resize(meshopt_generateVertexRemap(places.data(), indices, count, vertices.data(),
                                                    vertices.size(), sizeof(ModelVertex)));
  meshopt_remapVertexBuffer(level.vertices.data(), vertices.data(), vertices.size(),
                            sizeof(ModelVertex), places.data());
  meshopt_remapIndexBuffer(indices, indices, count, places.data());
  for (const ModelLevel::Part& part : level.parts) {
    meshopt_optimizeVertexCache(indices + part.first_index, indices + part.first_index,
                                part.index_count, level.vertices.size());
  }
  meshopt_optimizeVertexFetch(level.vertices.data(), indices, count, level.vertices.data(),
                              level.vertices.size(), sizeof(ModelVertex));
  return level;
}

/// Simplifies one material's triangles. Vertices that differ only in their normal are one point to
/// it, or else every crease of a flat-shaded model would be a seam.
class Simplifier {
 public:
  Simplifier(const ModelLevel& whole, const ModelLevel::Part& part) {
    std::vector<ModelVertex> unlit;
    for (const std::uint32_t index :
         std::span(whole.indices).subspan(part.first_index, part.index_count)) {
      unlit.push_back(whole.vertices[index]);
      unlit.back().normal = {};
    }
    if (unlit.empty()) return;
    indices_.resize(unlit.size());
    points_.resize(meshopt_generateVertexRemap(indices_.data(), nullptr, unlit.size(), unlit.data(),
                                               unlit.size(), sizeof(ModelVertex)));
    normals_.resize(points_.size());
    for (std::size_t i = 0; i < unlit.size(); ++i) {
      constexpr std::size_t kMostNormals = 16;
      points_[indices_[i]] = unlit[i];
      std::vector<glm::vec3>& known = normals_[indices_[i]];
      const glm::vec3 normal = whole.vertices[whole.indices[part.first_index + i]].normal;
      if (known.size() < kMostNormals && std::count(known.begin(), known.end(), normal) == 0) {
        known.push_back(normal);
      }
    }
    size_ = meshopt_simplifyScale(positions(), points_.size(), sizeof(ModelVertex));
  }

  /// Appends the vertices of a mesh that strays no further than `error`, and returns its indices.
  Indices simplified(float error, bool keeps_seams, std::vector<ModelVertex>& vertices) {
    if (indices_.empty() || !(size_ > 0.0F)) return {};
    Indices kept(indices_.size());
    const float share = std::min(error / size_, 1.0F);
    kept.resize(keeps_seams
                    ? meshopt_simplify(kept.data(), indices_.data(), indices_.size(), positions(),
                                       points_.size(), sizeof(ModelVertex), 0, share, 0, nullptr)
                    : meshopt_simplifySloppy(kept.data(), indices_.data(), indices_.size(),
                                             positions(), points_.size(), sizeof(ModelVertex), 0,
                                             share, nullptr));
    if (keeps_seams) indices_ = kept;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::size_t i = 0; i < kept.size(); i += 3) {
      append_triangle(std::span(kept).subspan(i, 3), keeps_seams, vertices);
    }
    std::iota(kept.begin(), kept.end(), first);
    return kept;
  }

 private:
  [[nodiscard]] const float* positions() const { return &points_.front().position.x; }

  void append_triangle(std::span<const std::uint32_t> corners, bool keeps_seams,
                       std::vector<ModelVertex>& vertices) const {
    const ModelVertex& first = points_[corners[0]];
    const glm::vec3 face = unit_or(glm::cross(points_[corners[1]].position - first.position,
                                              points_[corners[2]].position - first.position),
                                   first.normal);
    for (const std::uint32_t corner : corners) {
      ModelVertex& vertex = vertices.emplace_back(points_[corner]);
      vertex.normal = *std::max_element(
          normals_[corner].begin(), normals_[corner].end(),
          [&](glm::vec3 a, glm::vec3 b) { return glm::dot(a, face) < glm::dot(b, face); });
      if (glm::dot(vertex.normal, face) < 0.5F) vertex.normal = face;
      // Across a seam it would show whatever lies between the two places in the texture.
      if (!keeps_seams) vertex.uv = first.uv;
    }
  }

  std::vector<ModelVertex> points_;
  std::vector<std::vector<glm::vec3>> normals_;  ///< Those that each point had.
  Indices indices_;                              ///< The coarsest so far that keeps its seams.
  float size_ = 0.0F;
};

}  // namespace

std::vector<ModelLevel> make_levels(const Surfaces& surfaces) {
  std::vector<ModelLevel> levels;
  levels.push_back(level_from(surfaces.vertices, surfaces.indices, 0.0F));
  std::vector<Simplifier> parts;
  for (const ModelLevel::Part& part : levels[0].parts) parts.emplace_back(levels[0], part);
  const float size = meshopt_simplifyScale(&levels[0].vertices[0].position.x,
                                           levels[0].vertices.size(), sizeof(ModelVertex));
  for (const auto& [share, keeps_seams] : kCoarseLevels) {
    const std::size_t finer = levels.back().indices.size();
    if (finer <= kFewestIndices) break;
    std::vector<ModelVertex> vertices;
    std::vector<Indices> indices;
    indices.reserve(parts.size());
    for (Simplifier& part : parts)
      indices.push_back(part.simplified(share * size, keeps_seams, vertices));
    if (vertices.empty()) break;
    if (static_cast<double>(vertices.size()) > kWorthwhileShare * static_cast<double>(finer))
      continue;
    levels.push_back(level_from(vertices, indices, share * size));
  }
  return levels;
}

}  // namespace soi::ambient::gltf
