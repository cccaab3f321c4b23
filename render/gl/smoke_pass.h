#pragma once

#include "render/gl/pass.h"

namespace soi::render::gl {

/// Every hearth's plume in one draw. It is also the example of how a host feeds the installed
/// hearth_smoke shaders.
class SmokePass final : public Pass {
 public:
  explicit SmokePass(Gl& gl);

  void draw_blended(PassFrame& frame) override;

 private:
  Program program_;
  Geometry wisps_;
  InstanceBuffer plumes_;
};

}  // namespace soi::render::gl
