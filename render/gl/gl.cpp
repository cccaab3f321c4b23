#include "render/gl/gl.h"

#include <cstdio>
#include <string>

namespace soi::render::gl {
namespace {

void SOI_GL_CALL keep_names(GLsizei /*count*/, const GLuint* /*names*/) {}
void SOI_GL_CALL keep_name(GLuint /*name*/) {}

}  // namespace

Gl::Gl(const Loader& load) {
  const auto find = [&](auto& function, const char* name) {
    function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(load(name));
    if (function == nullptr) throw GlError(std::string("cannot draw: OpenGL has no ") + name);
  };
  if (!load) throw GlError("cannot draw: nothing was given to find OpenGL's functions with");
  find(glGetString, "glGetString");
  const GLubyte* offered = glGetString(GL_VERSION);
  if (offered == nullptr) throw GlError("cannot draw: no OpenGL context is current");
  const std::string version = reinterpret_cast<const char*>(offered);
  int major = 0;
  int minor = 0;
  // That of OpenGL ES begins with letters.
  if (std::sscanf(version.c_str(), "%d.%d", &major, &minor) != 2 || major * 10 + minor < 33) {
    throw GlError("cannot draw: OpenGL 3.3 core is needed, and the driver offers " + version);
  }
#define SOI_GL_FUNCTION(result, name, parameters) find(name, #name);
#include "render/gl/functions.inc"
#undef SOI_GL_FUNCTION
  if (major >= 4) {
    find(glBlendFuncSeparatei, "glBlendFuncSeparatei");
    find(glBlendEquationSeparatei, "glBlendEquationSeparatei");
  }
  GLint profile = 0;
  glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
  is_compatibility = (profile & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
}

void Gl::abandon() {
  glDeleteBuffers = glDeleteFramebuffers = glDeleteQueries = glDeleteSamplers = glDeleteTextures =
      glDeleteVertexArrays = keep_names;
  glDeleteProgram = glDeleteShader = keep_name;
}

}  // namespace soi::render::gl
