#pragma once

#include <optional>

#include "render/gl/buffer_texture.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// The lamplight in the doorways and windows of FramePlan::panes: one draw, from the lamps as they
/// are.
class PanePass final : public Pass {
 public:
  explicit PanePass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  struct Panes {
    Panes(Gl& gl, std::size_t count);
    Geometry geometry;
  };

  Gl& gl_;
  Program program_;
  std::shared_ptr<const OpeningTable> table_;
  std::optional<Panes> panes_;  ///< One for each opening that a style may have.
  BufferTexture openings_;
  InstanceBuffer lamps_;
  std::size_t lamp_count_ = 0;
};

}  // namespace soi::render::gl
