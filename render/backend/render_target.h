#pragma once

#include <QImage>
#include <QOpenGLFramebufferObject>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>

#include "render/gl/gl.h"

namespace soi::render::gl {

/// The multisampled picture that a frame is drawn into, and the plain one that it is resolved to.
class RenderTarget {
 public:
  explicit RenderTarget(Gl& gl) : gl_(gl) {}

  void resize(glm::ivec2 size);
  void begin(glm::vec3 clear_color);
  void resolve();
  [[nodiscard]] QImage read_back();
  void present(GLuint framebuffer, glm::ivec2 size);

 private:
  void blit(GLuint from, GLuint to, glm::ivec2 to_size);

  Gl& gl_;
  glm::ivec2 size_{0};
  std::unique_ptr<QOpenGLFramebufferObject> scene_;
  std::unique_ptr<QOpenGLFramebufferObject> resolved_;
};

}  // namespace soi::render::gl
