#pragma once

#include <QOpenGLShaderProgram>
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "render/gl/gl.h"

namespace soi::render::gl {

/// What a frame needs of lighting.glsl. Each is a define, so that frames without it pay nothing.
struct ShaderFeatures {
  bool local_lights = false;  ///< LOCAL_LIGHTS
  bool fog_of_war = false;    ///< FOG_OF_WAR
};

inline constexpr GLuint kFrameBlockBinding = 0;
inline constexpr GLuint kGroundBlockBinding = 1;

/// Files in render/gl/shaders. Each starts with its #version and may #include "others.glsl".
struct ProgramSource {
  std::string vertex{};
  std::string fragment{};
  std::vector<std::string> defines{};
};

/// A shader pair, compiled on first use for each set of features.
class Program {
 public:
  Program(Gl& gl, ProgramSource source);

  /// Binds it, with the frame block and the shared samplers connected. Set any other uniform after
  /// each call. Throws GlError with the compiler's message.
  QOpenGLShaderProgram& use(ShaderFeatures features = {});

 private:
  [[nodiscard]] std::unique_ptr<QOpenGLShaderProgram> compile(ShaderFeatures features) const;

  Gl& gl_;
  ProgramSource source_;
  std::array<std::unique_ptr<QOpenGLShaderProgram>, 4> variants_{};
};

/// Links a vertex shader whose outputs, the three rows of a joint's matrix, go to a buffer.
void link_pose_program(Gl& gl, QOpenGLShaderProgram& program, const std::string& name);

}  // namespace soi::render::gl
