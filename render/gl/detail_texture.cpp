#include "render/gl/detail_texture.h"

namespace soi::render::gl {

DetailTexture::DetailTexture(Gl& gl) : gl_(gl) {
  gl.glGenTextures(1, &texture_);
  gl.glBindTexture(GL_TEXTURE_2D_ARRAY, texture_);
  gl.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, kDetailSize, kDetailSize, kSurfaceCount, 0,
                  GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  gl.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

DetailTexture::~DetailTexture() {
  gl_.glDeleteTextures(1, &texture_);
}

void DetailTexture::bind() {
  if (required_ != painted_) {
    gl_.glBindTexture(GL_TEXTURE_2D_ARRAY, texture_);
    for (std::size_t layer = 0; layer < required_.size(); ++layer) {
      if (!required_[layer] || painted_[layer]) continue;
      gl_.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, static_cast<GLint>(layer), kDetailSize,
                          kDetailSize, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                          painter_.paint(static_cast<Surface>(layer)).data());
    }
    gl_.glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    painted_ = required_;
  }
  bind_texture(gl_, kDetailUnit, GL_TEXTURE_2D_ARRAY, texture_);
}

}  // namespace soi::render::gl
