#pragma once

#include <bitset>

#include "render/gl/detail_layers.h"
#include "render/gl/gl.h"

namespace soi::render::gl {

/// u_detail: a layer for each Surface, painted when the first mesh needs it.
class DetailTexture {
 public:
  explicit DetailTexture(Gl& gl);
  ~DetailTexture();
  DetailTexture(const DetailTexture&) = delete;
  DetailTexture& operator=(const DetailTexture&) = delete;

  void require(Surface surface) { required_.set(static_cast<std::size_t>(surface)); }

  /// Paints what is required and missing, and binds the texture.
  void bind();

 private:
  Gl& gl_;
  GLuint texture_ = 0;
  DetailPainter painter_;
  std::bitset<kSurfaceCount> required_;
  std::bitset<kSurfaceCount> painted_;
};

}  // namespace soi::render::gl
