#pragma once

#include <QOpenGLTexture>
#include <map>
#include <string>

#include "render/gl/pass.h"

namespace soi::render::gl {

/// The floating numbers, outlined and over everything, in one draw.
class NumberPass final : public Pass {
 public:
  explicit NumberPass(Gl& gl);

  void draw_blended(PassFrame& frame) override;

 private:
  /// Paints each different text once, into a row of the atlas.
  void paint_atlas(const std::vector<FloatingNumber>& numbers, int font_pixels);

  Program program_;
  Geometry quad_;
  InstanceBuffer labels_;
  QOpenGLTexture atlas_{QOpenGLTexture::Target2D};
  int font_pixels_ = 0;
  std::map<std::string, glm::vec4> cells_;  ///< Left, top, width and height in the atlas.
};

}  // namespace soi::render::gl
