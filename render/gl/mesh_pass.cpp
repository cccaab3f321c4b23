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
           {12, 4, Type::UnitByte, offsetof(MeshInstance, glow)},
           {13, 1, Type::Float, offsetof(MeshInstance, coverage)}}};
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
      dissolving_color(gl, {"mesh.vert", "mesh.frag", with_defines(defines, {"DISSOLVING"})}),
      dissolving_vertex_lit(gl, {"mesh.vert", "vertex_color.frag",
                                 with_defines(defines, {"VERTEX_LIT", "DISSOLVING"})}),
      shadow(gl, {"mesh.vert", "shadow.frag", with_defines(defines, {"SHADOW_PASS"})}),
      fading_shadow(
          gl, {"mesh.vert", "shadow.frag", with_defines(defines, {"SHADOW_PASS", "FADING"})}) {}

MeshPass::MeshPass(Gl& gl)
    : gl_(gl),
      rigid_(gl, {}),
      swaying_(gl, {"SWAYING"}),
      draped_(gl, {"SWAYING", "DRAPED"}),
      detail_(gl),
      buffer_(gl, mesh_instance_layout()),
      panels_(gl, mesh_instance_layout()) {}

void MeshPass::prepare(PassFrame& frame) {
  std::erase_if(residents_, [](const auto& entry) { return entry.second.source.expired(); });
  runs_.clear();
  instances_.clear();
  const DetailViews detail = frame.plan.detail.value_or(DetailViews(frame.plan.view));
  dissolved_ = detail.done;
  for (const MeshQueue::Batch& batch : frame.plan.meshes.batches()) {
    if (!batch.instances.empty()) append(batch, frame.plan.view, detail);
  }
  buffer_.upload(bytes_of(instances_));
  panels_.prepare(frame.plan.panels);
  for (const PanelDetail group : {PanelDetail::Shaped, PanelDetail::Plain})
    append_panels(frame.plan.panels, group);
}

// All but the line have one outline, so their shadows are one draw, and so are the plain ones.
void MeshPass::append_panels(const PanelPlan& plan, PanelDetail detail) {
  const PanelPlan::Group& group = plan.groups[static_cast<std::size_t>(detail)];
  if (group.orders.empty()) return;
  const auto range_of = [&](std::size_t first_kind, std::size_t end_kind) {
    const std::size_t first = panels_.first_of(detail, first_kind);
    return Range{first, panels_.first_of(detail, end_kind) - first};
  };
  const auto add = [&](const MeshSource& mesh, Range instances) -> Run& {
    Run& run =
        runs_.emplace_back(Run{mesh.traits(), &panels_.instances(), &resident_for(mesh, false)});
    (group.all_whole ? run.whole : run.incoming) = instances;
    if (detail == PanelDetail::Plain)
      run.small_indices = run.earlier_small_indices = run.body->geometry->index_count();
    return run;
  };
  constexpr auto kLine = static_cast<std::size_t>(ambient::PropKind::WashingLine);
  const PanelAssets& assets = *plan.assets;
  Run& line = add(*assets.shaped[kLine], range_of(kLine, kLine + 1));
  if (detail == PanelDetail::Plain) {
    add(*assets.plain, range_of(0, kLine));
    return;
  }
  line.shadow = &resident_for(*assets.plain, false);
  line.casting = range_of(0, kLine);
  for (std::size_t kind = 0; kind < kLine; ++kind)
    add(*assets.shaped[kind], range_of(kind, kind + 1));
}

void MeshPass::append(const MeshQueue::Batch& batch, const View& view, const DetailViews& detail) {
  order_.clear();
  for (std::uint32_t i = 0; i < batch.instances.size(); ++i) {
    const glm::vec3 offset = batch.instances[i].transform[3] - view.eye;
    order_.emplace_back(glm::dot(offset, offset), i);
  }
  std::sort(order_.begin(), order_.end());

  const MeshTraits& traits = batch.source->traits();
  Run run{
      .traits = traits, .buffer = &buffer_, .body = &resident_for(*batch.source, traits.draped)};
  if (traits.casts_shadow) run.shadow = &resident_for(batch.source->shadow_caster(), traits.draped);
  const auto gather = [&](auto first, auto end, auto wanted) {
    const std::size_t start = instances_.size();
    for (; first != end; ++first) {
      if (wanted(batch.instances[first->second]))
        instances_.push_back(batch.instances[first->second]);
    }
    return Range{start, instances_.size() - start};
  };
  const auto gather_solid = [&](auto wanted) {
    return gather(order_.begin(), order_.end(), [&](const MeshInstance& one) {
      return one.paint.a == 255 && wanted(one.coverage);
    });
  };
  run.outgoing = gather_solid([](float coverage) { return coverage < 0.0F; });
  run.whole = gather_solid([](float coverage) { return coverage >= 1.0F; });
  run.incoming = gather_solid([](float coverage) { return coverage >= 0.0F && coverage < 1.0F; });
  run.fading = gather(order_.rbegin(), order_.rend(), [](const MeshInstance& one) {
    return one.paint.a != 255 && one.paint.a != 0;
  });
  run.casting = {run.outgoing.first, instances_.size() - run.outgoing.first};

  const auto small_of = [&](Range first, Range second, const View& seen_from) {
    return count_small_indices(
        *run.body, std::span(instances_).subspan(first.first, first.count + second.count),
        seen_from);
  };
  run.small_indices = small_of(run.whole, run.incoming, detail.now);
  run.earlier_small_indices =
      detail.done < 1.0F ? small_of(run.outgoing, run.whole, detail.earlier) : run.small_indices;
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

DrawCall MeshPass::call_for(const Run& run, Range instances) {
  return {.geometry = run.body->geometry.get(),
          .instances = run.buffer,
          .first_instance = instances.first,
          .instance_count = instances.count,
          .ambient = run.traits.ambient};
}

void MeshPass::draw_shadows(PassFrame& frame) {
  panels_.pose(frame);
  for (const Run& run : runs_) {
    if (!run.shadow) continue;
    const bool all_whole = run.outgoing.count + run.incoming.count + run.fading.count == 0;
    Programs& programs = *run.shadow->programs;
    (all_whole ? programs.shadow : programs.fading_shadow).use();
    DrawCall call = call_for(run, run.casting);
    call.geometry = run.shadow->geometry.get();
    frame.draw(call);
  }
}

void MeshPass::draw_opaque(PassFrame& frame) {
  panels_.pose(frame);
  for (const Run& run : runs_) {
    std::optional<ScopedCapability> both_sides;
    if (run.traits.two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    draw_solid(frame, run);
  }
}

void MeshPass::draw_solid(PassFrame& frame, const Run& run) {
  const auto draw = [&](Program& program, Range instances, std::size_t first, std::size_t end,
                        std::optional<float> coverage) {
    if (first == end || instances.count == 0) return;
    Shader& bound = program.use(frame.features);
    bound.set("u_two_sided", run.traits.two_sided);
    if (coverage) bound.set("u_coverage", *coverage);
    DrawCall call = call_for(run, instances);
    call.first_index = first;
    call.index_count = end - first;
    frame.draw(call);
  };
  Programs& programs = *run.body->programs;
  const std::size_t all = run.body->geometry->index_count();
  const auto [fewest, most] = std::minmax(run.small_indices, run.earlier_small_indices);
  draw(programs.vertex_lit, run.whole, 0, fewest, {});
  draw(programs.color, run.whole, most, all, {});

  const auto draw_side = [&, first = fewest, end = most](Range own, std::size_t split,
                                                         float coverage) {
    draw(programs.dissolving_vertex_lit, run.whole, first, split, coverage);
    draw(programs.dissolving_color, run.whole, split, end, coverage);
    draw(programs.dissolving_vertex_lit, own, 0, split, 1.0F);
    draw(programs.dissolving_color, own, split, all, 1.0F);
  };
  draw_side(run.incoming, run.small_indices, dissolved_);
  draw_side(run.outgoing, run.earlier_small_indices, dissolved_ - 1.0F);
}

void MeshPass::draw_blended(PassFrame& frame) {
  for (const Run& run : runs_) {
    if (run.fading.count == 0) continue;
    std::optional<ScopedCapability> both_sides;
    if (run.traits.two_sided) both_sides.emplace(gl_, GL_CULL_FACE, false);
    Programs& programs = *run.body->programs;
    Shader& bound =
        (dissolved_ < 1.0F ? programs.dissolving_color : programs.color).use(frame.features);
    bound.set("u_two_sided", run.traits.two_sided);
    if (dissolved_ < 1.0F) bound.set("u_coverage", 1.0F);
    draw_fading(frame, call_for(run, run.fading));
  }
}

}  // namespace soi::render::gl
