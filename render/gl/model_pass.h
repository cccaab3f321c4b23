#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/gl/model_texture.h"
#include "render/gl/pass.h"
#include "render/gl/rig_poser.h"

namespace soi::render::gl {

/// FramePlan::models: an instanced draw for each material of each level in view, the same for a
/// building's shadow, one for all the shadows of a kind of actor, and one that poses all rigs.
class ModelPass final : public Pass {
 public:
  explicit ModelPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_shadows(PassFrame& frame) override;
  void draw_opaque(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  struct Uploaded {
    ModelInstance instance{};
    std::uint32_t first_matrix = 0;
  };
  /// Each part is uploaded when it is first drawn.
  struct Resident {
    std::weak_ptr<const ambient::Model> source{};
    std::vector<std::unique_ptr<Geometry>> levels{};
    std::map<const ambient::ModelImage*, ModelTexture> textures{};
  };
  /// Instances that are drawn together.
  struct Run {
    const ModelQueue::Batch* batch = nullptr;
    std::size_t level = 0;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void append_actors(const ModelQueue::Batch& batch);
  void append_buildings(const ModelQueue::Batch& batch);
  void append(const ModelQueue::Batch& batch, const ModelInstance& instance);
  [[nodiscard]] Resident& resident_for(const ModelHandle& model);
  [[nodiscard]] Geometry& geometry_for(const Run& run);
  [[nodiscard]] Program& program_for(const Run& run, const ambient::ModelMaterial& material,
                                     bool shadow);
  void draw_runs(PassFrame& frame, const std::vector<Run>& runs, bool shadow);

  Gl& gl_;
  RigPoser poser_;
  InstanceBuffer buffer_;
  std::map<unsigned, Program> programs_;  ///< By a bit for each define.
  std::map<const ambient::Model*, Resident> residents_;
  std::vector<Uploaded> instances_;
  std::vector<Run> shadows_;
  std::vector<Run> solids_;
  std::vector<Run> ghosts_;
  std::vector<Run> actors_;
};

}  // namespace soi::render::gl
