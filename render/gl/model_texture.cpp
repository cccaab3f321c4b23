#include "render/gl/model_texture.h"

namespace soi::render::gl {

ModelTexture::ModelTexture(Gl& gl, const ambient::ModelImage& image) : gl_(gl) {
  gl_.glGenTextures(1, &texture_);
  gl_.glBindTexture(GL_TEXTURE_2D, texture_);
  gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, static_cast<GLsizei>(image.size.x),
                   static_cast<GLsizei>(image.size.y), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   image.texels.data());
  gl_.glGenerateMipmap(GL_TEXTURE_2D);
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

ModelTexture::~ModelTexture() {
  gl_.glDeleteTextures(1, &texture_);
}

void ModelTexture::bind(GLuint unit, const ambient::ModelMaterial& material) {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
  const auto wrap = [&](std::size_t axis) {
    return kWraps[static_cast<std::size_t>(material.wrap[axis])];
  };
  gl_.glBindTexture(GL_TEXTURE_2D, texture_);
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap(0));
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap(1));
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                      material.blocky ? GL_NEAREST : GL_LINEAR);
  bind_texture(gl_, unit, GL_TEXTURE_2D, texture_);
}

}  // namespace soi::render::gl
