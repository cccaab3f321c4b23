#include "render/gl/mesh_pass.h"

#include <algorithm>
#include <cstddef>
#include <glm/geometric.hpp>
#include <optional>

namespace soi::render::gl {
namespace {

Layout mesh_vertex_layout() {
  using Type = Attribute::Type;
  return {sizeof(Vertex),
          {{0, 3, Type::Float, offsetof(Vertex, position)},
           {1, 3, Type::Float, offsetof(Vertex, normal)},
           {2, 2, Type::Float, offsetof(Vertex, uv)},
           {3, 4, Type::UnitByte, offsetof(Vertex, color)},
           {4, 4, Type::Byte, offsetof(Vertex, surface)}}};
}

Layout mesh_instance_layout() {
  using Type = Attribute::Type;
  constexpr std::size_t kColumn = sizeof(glm::vec3);
  return {sizeof(MeshInstance),
          {{5, 3, Type::Float, 0},
           {6, 3, Type::Float, kColumn},
           {7, 3, Type::Float, 2 * kColumn},
           {8, 3, Type::Float, 3 * kColumn},
           {9, 4, Type::UnitByte, offsetof(MeshInstance, wall)},
           {10, 4, Type::UnitByte, offsetof(MeshInstance, roof)},
           {11, 4, Type::UnitByte, offsetof(MeshInstance, paint)},
           {12, 4, Type::UnitByte, offsetof(MeshInstance, glow)}}};
}

}  // namespace

MeshPass::MeshPass(Gl& gl)
    : gl_(gl),
      color_(gl, {"mesh.vert", "mesh.frag"}),
      shadow_(gl, {"mesh.vert", "shadow.frag", {"SHADOW_PASS"}}),
      fading_shadow_(gl, {"mesh.vert", "shadow.frag", {"SHADOW_PASS", "FADING"}}),
      buffer_(mesh_instance_layout()) {}

void MeshPass::prepare(PassFrame& frame) {
  std::erase_if(residents_, [](const auto& entry) { return entry.second.source.expired(); });
  runs_.clear();
  instances_.clear();
  for (const MeshQueue::Batch& batch : frame.plan.meshes.batches()) {
    if (!batch.instances.empty()) append(batch, frame.plan.view.eye);
  }
  buffer_.upload(bytes_of(instances_));
}

void MeshPass::append(const MeshQueue::Batch& batch, glm::vec3 eye) {
  order_.clear();
  for (std::uint32_t i = 0; i < batch.instances.size(); ++i) {
    const glm::vec3 offset = batch.instances[i].transform[3] - eye;
    order_.emplace_back(glm::dot(offset, offset), i);
  }
  std::sort(order_.begin(), order_.end());

  Run run{batch.source.get(), instances_.size()};
  for (const auto& [distance, i] : order_) {
    if (batch.instances[i].paint.a == 255) instances_.push_back(batch.instances[i]);
  }
  run.solid = instances_.size() - run.first;
  for (auto it = order_.rbegin(); it != order_.rend(); ++it) {
    const MeshInstance& instance = batch.instances[it->second];
    if (instance.paint.a != 255 && instance.paint.a != 0) instances_.push_back(instance);
  }
  run.fading = instances_.size() - run.first - run.solid;
  runs_.push_back(run);
}

Geometry& MeshPass::geometry_of(const MeshSource& source) {
  Resident& resident = residents_[&source];
  if (!resident.geometry) {
    const Mesh& mesh = source.mesh();
    resident = {source.weak_from_this(),
                std::make_unique<Geometry>(gl_, mesh_vertex_layout(), bytes_of(mesh.vertices),
                                           mesh.indices)};
  }
  return *resident.geometry;
}

DrawCall MeshPass::call_for(const Run& run, const MeshSource& drawn, std::size_t skip,
                            std::size_t count) {
  return {.geometry = &geometry_of(drawn),
          .instances = &buffer_,
          .first_instance = run.first + skip,
          .instance_count = count,
          .ambient = run.source->traits().ambient};
}

void MeshPass::use(Program& program, ShaderFeatures features, const MeshTraits& traits) {
  program.use(features).setUniformValue("u_draped", traits.draped ? 1.0F : 0.0F);
}

void MeshPass::draw_shadows(PassFrame& frame) {
  for (const Run& run : runs_) {
    const MeshTraits& traits = run.source->traits();
    if (!traits.casts_shadow) continue;
    use(run.fading > 0 ? fading_shadow_ : shadow_, {}, traits);
    frame.draw(call_for(run, run.source->shadow_caster(), 0, run.solid + run.fading));
  }
}

void MeshPass::draw_opaque(PassFrame& frame) {
  for (const Run& run : runs_) {
    std::optional<ScopedCapability> both_sides;
    if (run.source->traits().two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    use(color_, frame.features, run.source->traits());
    frame.draw(call_for(run, *run.source, 0, run.solid));
  }
}

void MeshPass::draw_blended(PassFrame& frame) {
  for (const Run& run : runs_) {
    if (run.fading == 0) continue;
    std::optional<ScopedCapability> both_sides;
    if (run.source->traits().two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    use(color_, frame.features, run.source->traits());
    draw_fading(frame, call_for(run, *run.source, run.solid, run.fading));
  }
}

}  // namespace soi::render::gl
