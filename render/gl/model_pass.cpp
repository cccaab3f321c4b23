#include "render/gl/model_pass.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace soi::render::gl {
namespace {

constexpr GLuint kModelMatricesUnit = kFirstPassUnit;
constexpr GLuint kModelImageUnit = kFirstPassUnit + 1;

Layout model_vertex_layout() {
  using Type = Attribute::Type;
  using ambient::ModelVertex;
  return {sizeof(ModelVertex),
          {{0, 3, Type::Float, offsetof(ModelVertex, position)},
           {1, 3, Type::Float, offsetof(ModelVertex, normal)},
           {2, 2, Type::Float, offsetof(ModelVertex, uv)},
           {3, 4, Type::UnitByte, offsetof(ModelVertex, color)},
           {4, 4, Type::Byte, offsetof(ModelVertex, joints)},
           {5, 4, Type::UnitByte, offsetof(ModelVertex, weights)}}};
}

Layout model_instance_layout(std::size_t stride) {
  using Type = Attribute::Type;
  constexpr std::size_t kColumn = sizeof(glm::vec3);
  return {stride,
          {{6, 3, Type::Float, 0},
           {7, 3, Type::Float, kColumn},
           {8, 3, Type::Float, 2 * kColumn},
           {9, 3, Type::Float, 3 * kColumn},
           {10, 4, Type::UnitByte, offsetof(ModelInstance, coat)},
           {11, 4, Type::UnitByte, offsetof(ModelInstance, glow)},
           {12, 1, Type::Float, offsetof(ModelInstance, shade)},
           {13, 1, Type::Uint, sizeof(ModelInstance)}}};
}

bool is_skinned(const ModelQueue::Batch& batch) {
  return batch.use == ModelUse::Actor && batch.model->rig.has_value();
}

}  // namespace

ModelPass::ModelPass(Gl& gl)
    : gl_(gl), poser_(gl), buffer_(gl, model_instance_layout(sizeof(Uploaded))) {}

void ModelPass::prepare(PassFrame& frame) {
  std::erase_if(residents_, [](const auto& entry) { return entry.second.source.expired(); });
  poser_.clear();
  instances_.clear();
  for (std::vector<Run>* runs : {&shadows_, &solids_, &ghosts_, &actors_}) runs->clear();
  for (const ModelQueue::Batch& batch : frame.plan.models.batches()) {
    batch.use == ModelUse::Actor ? append_actors(batch) : append_buildings(batch);
  }
  buffer_.upload(bytes_of(instances_));
}

void ModelPass::append(const ModelQueue::Batch& batch, const ModelInstance& instance) {
  instances_.push_back({instance, is_skinned(batch) ? poser_.add(batch.model, instance.pose) : 0});
}

void ModelPass::append_actors(const ModelQueue::Batch& batch) {
  Run all{&batch, 0, instances_.size()};
  for (const auto& instances : batch.levels) all.count += instances.size();
  if (all.count == 0) return;
  for (std::size_t level = 0; level < batch.levels.size(); ++level) {
    if (batch.levels[level].empty()) continue;
    // Shadows are one level coarser than the middle actor, so that one near the lens costs little.
    if (instances_.size() - all.first <= all.count / 2) {
      all.level = std::min(level + 1, batch.levels.size() - 1);
    }
    actors_.push_back({&batch, level, instances_.size(), batch.levels[level].size()});
    for (const ModelInstance& instance : batch.levels[level]) append(batch, instance);
  }
  shadows_.push_back(all);
}

// A coarser caster would stand proud of the walls and speckle them, so each level casts its own.
void ModelPass::append_buildings(const ModelQueue::Batch& batch) {
  for (std::size_t level = 0; level < batch.levels.size(); ++level) {
    if (batch.levels[level].empty()) continue;
    shadows_.push_back({&batch, level, instances_.size(), batch.levels[level].size()});
    for (const bool solid : {true, false}) {
      const std::size_t first = instances_.size();
      for (const ModelInstance& instance : batch.levels[level]) {
        if ((instance.coat.a == 255) == solid) append(batch, instance);
      }
      if (instances_.size() == first) continue;
      (solid ? solids_ : ghosts_).push_back({&batch, level, first, instances_.size() - first});
    }
  }
}

ModelPass::Resident& ModelPass::resident_for(const ModelHandle& model) {
  Resident& resident = residents_[model.get()];
  if (resident.levels.empty()) {
    resident.source = model;
    resident.levels.resize(model->levels.size());
  }
  return resident;
}

Geometry& ModelPass::geometry_for(const Run& run) {
  std::unique_ptr<Geometry>& geometry = resident_for(run.batch->model).levels[run.level];
  if (!geometry) {
    const ambient::ModelLevel& level = run.batch->model->levels[run.level];
    geometry = std::make_unique<Geometry>(gl_, model_vertex_layout(), bytes_of(level.vertices),
                                          level.indices);
  }
  return *geometry;
}

Program& ModelPass::program_for(const Run& run, const ambient::ModelMaterial& material,
                                bool shadow) {
  const bool masked = material.alpha_cutoff > 0.0F;
  const std::array<std::pair<const char*, bool>, 7> defines{
      {{"SKINNED", is_skinned(*run.batch)},
       {"DRAPED", run.batch->use == ModelUse::Field},
       {"FOOTED", run.batch->use == ModelUse::Building},
       {"TEXTURED", material.image && (masked || !shadow)},
       {"MASKED", masked},
       {"TWO_SIDED", material.two_sided && !shadow},
       {"SHADOW_PASS", shadow}}};
  unsigned key = 0;
  for (const auto& [name, on] : defines) key = key << 1U | (on ? 1U : 0U);
  if (const auto known = programs_.find(key); known != programs_.end()) return known->second;
  ProgramSource source{"model.vert", shadow ? "model_shadow.frag" : "model.frag"};
  for (const auto& [name, on] : defines) {
    if (on) source.defines.emplace_back(name);
  }
  return programs_.try_emplace(key, gl_, std::move(source)).first->second;
}

void ModelPass::draw_runs(PassFrame& frame, const std::vector<Run>& runs, bool shadow) {
  poser_.bind(frame, kModelMatricesUnit);
  for (const Run& run : runs) {
    const ambient::Model& model = *run.batch->model;
    const bool is_actor = run.batch->use == ModelUse::Actor;
    const std::vector<ambient::ModelLevel::Part>& parts = model.levels[run.level].parts;
    for (std::size_t i = 0; i < std::min(parts.size(), model.materials.size()); ++i) {
      if (parts[i].index_count == 0) continue;
      const ambient::ModelMaterial& material = model.materials[i];
      if (const ambient::ModelImage* image = material.image.get()) {
        auto& textures = resident_for(run.batch->model).textures;
        textures.try_emplace(image, gl_, *image).first->second.bind(kModelImageUnit, material);
      }
      Shader& program =
          program_for(run, material, shadow).use(shadow ? ShaderFeatures{} : frame.features);
      program.set("u_matrices", static_cast<GLint>(kModelMatricesUnit));
      program.set("u_image", static_cast<GLint>(kModelImageUnit));
      program.set("u_alpha_cutoff", material.alpha_cutoff);
      program.set("u_glows", material.glows ? 1.0F : 0.0F);
      program.set("u_footing", 0.005F * model.bounds.high.y);
      program.set("u_wrap", is_actor ? 0.35F : 0.0F);
      const glm::vec2 fade = model.rig ? shear_fade(*model.rig) : glm::vec2(0.0F);
      program.set("u_shear_fade", fade);
      std::optional<ScopedCapability> both_sides;
      if (material.two_sided && !shadow) both_sides.emplace(gl_, GL_CULL_FACE, false);
      const DrawCall call{.geometry = &geometry_for(run),
                          .instances = &buffer_,
                          .first_instance = run.first,
                          .instance_count = run.count,
                          .first_index = parts[i].first_index,
                          .index_count = parts[i].index_count,
                          .ambient = is_actor};
      &runs == &ghosts_ ? draw_fading(frame, call) : frame.draw(call);
    }
  }
}

void ModelPass::draw_shadows(PassFrame& frame) {
  draw_runs(frame, shadows_, true);
}

void ModelPass::draw_opaque(PassFrame& frame) {
  draw_runs(frame, solids_, false);
}

// As with the civilians, solid and fading actors share their draws, and all write depth.
void ModelPass::draw_blended(PassFrame& frame) {
  gl_.glDepthMask(GL_TRUE);
  draw_runs(frame, actors_, false);
  gl_.glDepthMask(GL_FALSE);
  draw_runs(frame, ghosts_, false);
}

}  // namespace soi::render::gl
