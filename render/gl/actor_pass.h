#pragma once

#include <array>
#include <memory>

#include "render/gl/buffer_texture.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// FramePlan::actors, in at most eight draws. The first poses every bone of every person into a
/// buffer, so that clips are blended once a bone and not once a vertex. Then each detail is one
/// draw, and shadows take three more.
class ActorPass final : public Pass {
 public:
  explicit ActorPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_shadows(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  struct Sheet {
    Sheet(Gl& gl, const SkinSheet& source);
    Geometry geometry;
    BufferTexture vertices;
    GLint columns;
  };
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void load(const ActorAssets& assets);
  void pose_bones(PassFrame& frame);
  void draw_run(PassFrame& frame, Shader& program, ActorDetail detail, Run run);
  [[nodiscard]] Shader& use(Program& program, PassFrame& frame);
  [[nodiscard]] Run run_of(ActorDetail finest, ActorDetail coarsest) const;
  [[nodiscard]] std::size_t count() const { return run_starts_.back(); }

  Gl& gl_;
  Program pose_;
  Program color_;
  Program dissolving_;
  Program shadow_;
  VertexArray pose_inputs_{gl_};
  InstanceBuffer buffer_;
  BufferTexture keys_;
  BufferTexture swatches_;
  BufferTexture posed_bones_;
  std::shared_ptr<const ActorAssets> assets_;
  std::array<std::unique_ptr<Sheet>, kActorDetailCount> sheets_{};
  std::array<std::size_t, kActorDetailCount + 1> run_starts_{};
  bool posed_ = false;
};

}  // namespace soi::render::gl
