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

std::vector<std::string> with_defines(std::vector<std::string> defines,
                                      std::initializer_list<const char*> more) {
  defines.insert(defines.end(), more.begin(), more.end());
  return defines;
}

}  // namespace

MeshPass::Programs::Programs(Gl& gl, const std::vector<std::string>& defines)
    : color(gl, {"mesh.vert", "mesh.frag", defines}),
      vertex_lit(gl, {"mesh.vert", "vertex_color.frag", with_defines(defines, {"VERTEX_LIT"})}),
      shadow(gl, {"mesh.vert", "shadow.frag", with_defines(defines, {"SHADOW_PASS"})}),
      fading_shadow(
          gl, {"mesh.vert", "shadow.frag", with_defines(defines, {"SHADOW_PASS", "FADING"})}) {}

MeshPass::MeshPass(Gl& gl)
    : gl_(gl),
      rigid_(gl, {}),
      swaying_(gl, {"SWAYING"}),
      draped_(gl, {"SWAYING", "DRAPED"}),
      detail_(gl),
      buffer_(mesh_instance_layout()) {}

void MeshPass::prepare(PassFrame& frame) {
  std::erase_if(residents_, [](const auto& entry) { return entry.second.source.expired(); });
  runs_.clear();
  instances_.clear();
  for (const MeshQueue::Batch& batch : frame.plan.meshes.batches()) {
    if (!batch.instances.empty()) append(batch, frame.plan.view);
  }
  buffer_.upload(bytes_of(instances_));
  detail_.bind();
}

void MeshPass::append(const MeshQueue::Batch& batch, const View& view) {
  order_.clear();
  for (std::uint32_t i = 0; i < batch.instances.size(); ++i) {
    const glm::vec3 offset = batch.instances[i].transform[3] - view.eye;
    order_.emplace_back(glm::dot(offset, offset), i);
  }
  std::sort(order_.begin(), order_.end());

  const MeshTraits& traits = batch.source->traits();
  Run run{.traits = traits,
          .body = &resident_for(*batch.source, traits.draped),
          .first = instances_.size()};
  if (traits.casts_shadow) run.shadow = &resident_for(batch.source->shadow_caster(), traits.draped);
  for (const auto& [distance, i] : order_) {
    if (batch.instances[i].paint.a == 255) instances_.push_back(batch.instances[i]);
  }
  run.solid = instances_.size() - run.first;
  for (auto it = order_.rbegin(); it != order_.rend(); ++it) {
    const MeshInstance& instance = batch.instances[it->second];
    if (instance.paint.a != 255 && instance.paint.a != 0) instances_.push_back(instance);
  }
  run.fading = instances_.size() - run.first - run.solid;
  run.small_indices =
      count_small_indices(*run.body, std::span(instances_).subspan(run.first, run.solid), view);
  runs_.push_back(run);
}

std::size_t MeshPass::count_small_indices(const Resident& body,
                                          std::span<const MeshInstance> instances,
                                          const View& view) {
  constexpr float kSmallWidthPixels = 7.0F;
  constexpr float kSmallMeshPixels = 36.0F;
  constexpr std::size_t kIndicesWorthADraw = 1500;
  float most_pixels_per_unit = 1e-6F;
  for (const MeshInstance& instance : instances) {
    const glm::mat4x3& transform = instance.transform;
    const float scale =
        std::max({glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2])});
    const float distance = glm::distance(transform[3], view.eye);
    const float nearness =
        distance / std::max(distance - 0.5F * scale * body.radius, view.near_plane);
    most_pixels_per_unit =
        std::max(most_pixels_per_unit, view.pixels_per_unit(transform[3]) * scale * nearness);
  }
  if (body.radius * most_pixels_per_unit < kSmallMeshPixels) return body.geometry->index_count();
  const std::size_t count = body.sizes.indices_within(kSmallWidthPixels / most_pixels_per_unit);
  return count == body.geometry->index_count() || count * instances.size() >= kIndicesWorthADraw
             ? count
             : 0;
}

const MeshPass::Resident& MeshPass::resident_for(const MeshSource& source, bool draped) {
  Resident& resident = residents_[&source];
  if (resident.geometry) return resident;
  const Mesh& mesh = source.mesh();
  bool sways = false;
  for (const Vertex& vertex : mesh.vertices) {
    detail_.require(vertex.surface);
    resident.radius = std::max(resident.radius, glm::length(vertex.position));
    sways = sways || vertex.sway != 0;
  }
  resident.source = source.weak_from_this();
  std::vector<std::uint32_t> indices;
  resident.sizes = TriangleSizes(mesh, indices);
  resident.geometry =
      std::make_unique<Geometry>(gl_, mesh_vertex_layout(), bytes_of(mesh.vertices), indices);
  resident.programs = draped ? &draped_ : (sways ? &swaying_ : &rigid_);
  return resident;
}

DrawCall MeshPass::call_for(const Run& run, std::size_t skip, std::size_t count) {
  return {.geometry = run.body->geometry.get(),
          .instances = &buffer_,
          .first_instance = run.first + skip,
          .instance_count = count,
          .ambient = run.traits.ambient};
}

void MeshPass::draw_shadows(PassFrame& frame) {
  for (const Run& run : runs_) {
    if (!run.shadow) continue;
    (run.fading > 0 ? run.shadow->programs->fading_shadow : run.shadow->programs->shadow).use();
    DrawCall call = call_for(run, 0, run.solid + run.fading);
    call.geometry = run.shadow->geometry.get();
    frame.draw(call);
  }
}

void MeshPass::draw_opaque(PassFrame& frame) {
  for (const Run& run : runs_) {
    std::optional<ScopedCapability> both_sides;
    if (run.traits.two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    const auto draw_range = [&](Program& program, std::size_t first, std::size_t end) {
      if (first == end) return;
      program.use(frame.features).setUniformValue("u_two_sided", run.traits.two_sided);
      DrawCall call = call_for(run, 0, run.solid);
      call.first_index = first;
      call.index_count = end - first;
      frame.draw(call);
    };
    draw_range(run.body->programs->vertex_lit, 0, run.small_indices);
    draw_range(run.body->programs->color, run.small_indices, run.body->geometry->index_count());
  }
}

void MeshPass::draw_blended(PassFrame& frame) {
  for (const Run& run : runs_) {
    if (run.fading == 0) continue;
    std::optional<ScopedCapability> both_sides;
    if (run.traits.two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    run.body->programs->color.use(frame.features)
        .setUniformValue("u_two_sided", run.traits.two_sided);
    draw_fading(frame, call_for(run, run.solid, run.fading));
  }
}

}  // namespace soi::render::gl
