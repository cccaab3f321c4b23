#include "render/gl/program.h"

#include <algorithm>
#include <utility>

namespace soi::render::gl {
namespace {

/// Each file is included once. `files` gets their names, in the order of their #line numbers.
std::string resolve_includes(const std::string& name, std::vector<std::string>& files) {
  std::string_view rest = shader_text(name);
  if (rest.empty()) throw GlError("no shader named " + name);
  const std::string number = std::to_string(files.size());
  files.push_back(name);

  std::string text = files.size() > 1 ? "#line 1 " + number + "\n" : std::string();
  for (int line_number = 1; !rest.empty(); ++line_number) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (!line.starts_with("#include")) {
      text += line;
      continue;
    }
    const std::size_t first = line.find('"') + 1;
    const std::string included(line.substr(first, line.rfind('"') - first));
    if (std::ranges::count(files, included) == 0) text += resolve_includes(included, files);
    text.append("\n#line ").append(std::to_string(line_number + 1)).append(" ");
    text.append(number).append("\n");
  }
  return text;
}

template <typename Read>
std::string log_of(GLuint object, Read read) {
  std::string log(4096, '\0');
  GLsizei length = 0;
  read(object, static_cast<GLsizei>(log.size()), &length, log.data());
  log.resize(static_cast<std::size_t>(length));
  return log;
}

}  // namespace

// It delegates, so that the program is deleted if this throws.
Shader::Shader(Gl& gl, const ProgramSource& source) : Shader(gl) {
  std::string defines;
  for (const std::string& name : source.defines) defines.append("#define ").append(name) += '\n';
  add_stage(GL_VERTEX_SHADER, source.vertex, defines);
  if (source.fragment.empty()) {
    gl_.glTransformFeedbackVaryings(id_, static_cast<GLsizei>(source.outputs.size()),
                                    source.outputs.data(), GL_INTERLEAVED_ATTRIBS);
  } else {
    add_stage(GL_FRAGMENT_SHADER, source.fragment, defines);
  }
  gl_.glLinkProgram(id_);
  GLint linked = GL_FALSE;
  gl_.glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    throw GlError("cannot link " + source.vertex + " " + source.fragment + ": " +
                  log_of(id_, gl_.glGetProgramInfoLog));
  }

  bind();
  for (const auto& [name, binding] :
       {std::pair{"Frame", kFrameBlockBinding}, {"GroundField", kGroundBlockBinding}}) {
    const GLuint block = gl_.glGetUniformBlockIndex(id_, name);
    if (block != GL_INVALID_INDEX) gl_.glUniformBlockBinding(id_, block, binding);
  }
  constexpr std::pair<const char*, GLint> kSamplers[] = {{"u_shadow_map", kShadowMapUnit},
                                                         {"u_light_tiles", kLightTilesUnit},
                                                         {"u_light_horizons", kLightHorizonsUnit},
                                                         {"u_ground_height", kGroundHeightUnit},
                                                         {"u_fog", kFogUnit},
                                                         {"u_detail", kDetailUnit}};
  for (const auto& [name, unit] : kSamplers) set(name, unit);
}

void Shader::add_stage(GLenum stage, const std::string& name, const std::string& defines) {
  std::vector<std::string> files;
  std::string text = resolve_includes(name, files);
  text.insert(text.find('\n', text.find("#version")) + 1, defines + "#line 2 0\n");
  const GLuint shader = gl_.glCreateShader(stage);
  const char* characters = text.c_str();
  gl_.glShaderSource(shader, 1, &characters, nullptr);
  gl_.glCompileShader(shader);
  gl_.glAttachShader(id_, shader);
  gl_.glDeleteShader(shader);  // It lives as long as the program.
  GLint compiled = GL_FALSE;
  gl_.glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled != GL_FALSE) return;
  std::string message = "cannot compile";
  for (const std::string& file : files) message.append(" ").append(file);
  throw GlError(message + ": " + log_of(shader, gl_.glGetShaderInfoLog));
}

Program::Program(Gl& gl, ProgramSource source) : gl_(gl), source_(std::move(source)) {}

Shader& Program::use(ShaderFeatures features) {
  const std::array<std::pair<const char*, bool>, 4> defines{
      {{"LOCAL_LIGHTS", features.local_lights},
       {"FOG_OF_WAR", features.fog_of_war},
       {"LINEAR_OUTPUT", features.linear_output},
       {"PLAIN_HAZE", features.plain_haze}}};
  std::size_t key = 0;
  for (const auto& [name, on] : defines) key = key << 1U | (on ? 1U : 0U);
  std::unique_ptr<Shader>& variant = variants_[key];
  if (!variant) {
    ProgramSource source = source_;
    for (const auto& [name, on] : defines) {
      if (on) source.defines.emplace_back(name);
    }
    variant = std::make_unique<Shader>(gl_, source);
  }
  variant->bind();
  return *variant;
}

}  // namespace soi::render::gl
