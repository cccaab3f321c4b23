#pragma once

#include "render/gl/gl.h"
#include "soi/ambient/model.h"

namespace soi::render::gl {

/// A material's image on the GPU, with its mipmaps. Shaders read it as linear.
class ModelTexture {
 public:
  explicit ModelTexture(Gl& gl, const ambient::ModelImage& image);
  ~ModelTexture();
  ModelTexture(const ModelTexture&) = delete;
  ModelTexture& operator=(const ModelTexture&) = delete;

  /// With the material's wrapping and filter, since several may share one image.
  void bind(GLuint unit, const ambient::ModelMaterial& material);

 private:
  Gl& gl_;
  GLuint texture_ = 0;
};

}  // namespace soi::render::gl
