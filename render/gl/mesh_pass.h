#pragma once

#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "render/gl/pass.h"

namespace soi::render::gl {

/// FramePlan::meshes: one instanced draw for each mesh, and one for its shadow.
class MeshPass final : public Pass {
 public:
  explicit MeshPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_shadows(PassFrame& frame) override;
  void draw_opaque(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  struct Resident {
    std::weak_ptr<const MeshSource> source{};
    std::unique_ptr<Geometry> geometry{};
  };
  /// One mesh's part of the instance buffer: the solid instances near to far, then the fading.
  struct Run {
    const MeshSource* source = nullptr;
    std::size_t first = 0;
    std::size_t solid = 0;
    std::size_t fading = 0;
  };

  void append(const MeshQueue::Batch& batch, glm::vec3 eye);
  [[nodiscard]] Geometry& geometry_of(const MeshSource& source);
  [[nodiscard]] DrawCall call_for(const Run& run, const MeshSource& drawn, std::size_t skip,
                                  std::size_t count);
  void use(Program& program, ShaderFeatures features, const MeshTraits& traits);

  Gl& gl_;
  Program color_;
  Program shadow_;
  Program fading_shadow_;
  InstanceBuffer buffer_;
  std::unordered_map<const MeshSource*, Resident> residents_;
  std::vector<Run> runs_;
  std::vector<MeshInstance> instances_;
  std::vector<std::pair<float, std::uint32_t>> order_;
};

}  // namespace soi::render::gl
