#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/gl/gl.h"

namespace soi::render::gl {

/// What a frame needs of lighting.glsl. Each is a define, so that frames without it pay nothing.
struct ShaderFeatures {
  bool local_lights = false;   ///< LOCAL_LIGHTS
  bool fog_of_war = false;     ///< FOG_OF_WAR
  bool linear_output = false;  ///< LINEAR_OUTPUT
  bool plain_haze = false;     ///< PLAIN_HAZE
};

inline constexpr GLuint kFrameBlockBinding = 0;
inline constexpr GLuint kGroundBlockBinding = 1;

/// A file of render/gl/shaders, as it was built in. Empty if there is none of that name.
[[nodiscard]] std::string_view shader_text(std::string_view name);

/// Files in render/gl/shaders. Each starts with its #version and may #include "others.glsl".
struct ProgramSource {
  std::string vertex{};
  std::string fragment{};  ///< Without one, `outputs` go to a buffer.
  std::vector<std::string> defines{};
  std::vector<const char*> outputs{"o_row_x", "o_row_y", "o_row_z"};
};

/// One linked program. Uniforms are set while it is bound.
class Shader {
 public:
  /// Leaves it bound, with the blocks and the shared samplers connected. Throws GlError with the
  /// compiler's message.
  Shader(Gl& gl, const ProgramSource& source);
  ~Shader() { gl_.glDeleteProgram(id_); }
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;

  void bind() { gl_.glUseProgram(id_); }

  void set(const char* name, GLint value) { gl_.glUniform1i(find(name), value); }
  void set(const char* name, float value) { gl_.glUniform1f(find(name), value); }
  void set(const char* name, glm::vec2 value) { gl_.glUniform2fv(find(name), 1, &value.x); }
  void set(const char* name, glm::vec3 value) { gl_.glUniform3fv(find(name), 1, &value.x); }
  void set(const char* name, glm::vec4 value) { gl_.glUniform4fv(find(name), 1, &value.x); }
  void set(const char* name, std::span<const glm::vec4> values) {
    gl_.glUniform4fv(find(name), static_cast<GLsizei>(values.size()), &values.front().x);
  }
  void set(const char* name, const glm::mat4& value) {
    gl_.glUniformMatrix4fv(find(name), 1, GL_FALSE, &value[0].x);
  }

 private:
  explicit Shader(Gl& gl) : gl_(gl), id_(gl.glCreateProgram()) {}

  void add_stage(GLenum stage, const std::string& name, const std::string& defines);
  [[nodiscard]] GLint find(const char* name) const { return gl_.glGetUniformLocation(id_, name); }

  Gl& gl_;
  GLuint id_;
};

/// A source that is compiled on first use for each set of features.
class Program {
 public:
  Program(Gl& gl, ProgramSource source);

  /// Binds it. Set any uniform of its own after each call. Throws GlError.
  Shader& use(ShaderFeatures features = {});

 private:
  Gl& gl_;
  ProgramSource source_;
  std::array<std::unique_ptr<Shader>, 16> variants_{};
};

}  // namespace soi::render::gl
