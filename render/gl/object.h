#pragma once

#include "render/gl/gl.h"

namespace soi::render::gl {

/// Owns one name of the context's.
template <auto Generate, auto Delete>
class Object {
 public:
  explicit Object(Gl& gl) : gl_(gl) { (gl_.*Generate)(1, &id_); }
  ~Object() { (gl_.*Delete)(1, &id_); }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  Gl& gl_;
  GLuint id_ = 0;
};

using Buffer = Object<&Gl::glGenBuffers, &Gl::glDeleteBuffers>;
using Sampler = Object<&Gl::glGenSamplers, &Gl::glDeleteSamplers>;
using Texture = Object<&Gl::glGenTextures, &Gl::glDeleteTextures>;
using VertexArray = Object<&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays>;

}  // namespace soi::render::gl
