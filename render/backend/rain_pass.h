#pragma once

#include <optional>

#include "render/gl/pass.h"

namespace soi::render::gl {

/// Falling rain or snow, as a function of time and the camera. It costs nothing in dry weather.
class RainPass final : public Pass {
 public:
  explicit RainPass(Gl& gl) : program_(gl, {"rain.vert", "rain.frag"}) {}

  void draw_blended(PassFrame& frame) override;

 private:
  Program program_;
  std::optional<Geometry> drops_;
};

}  // namespace soi::render::gl
