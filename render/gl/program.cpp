#include "render/gl/program.h"

#include <QFile>
#include <QStringList>
#include <utility>

namespace soi::render::gl {
namespace {

/// Each file is included once. `files` gets their names, in the order of their #line numbers.
QByteArray resolve_includes(const QString& name, QStringList& files) {
  QFile file(":/shaders/" + name);
  if (!file.open(QIODevice::ReadOnly)) throw GlError("no shader named " + name.toStdString());
  const QByteArray number = QByteArray::number(files.size());
  files.append(name);

  QByteArray text = files.size() > 1 ? "#line 1 " + number + "\n" : QByteArray();
  for (int line_number = 1; !file.atEnd(); ++line_number) {
    const QByteArray line = file.readLine();
    if (!line.startsWith("#include")) {
      text += line;
      continue;
    }
    const QString included = QString::fromUtf8(line.split('"').value(1));
    if (!files.contains(included)) text += resolve_includes(included, files);
    text += "\n#line " + QByteArray::number(line_number + 1) + " " + number + "\n";
  }
  return text;
}

void add_stage(QOpenGLShaderProgram& program, QOpenGLShader::ShaderType stage,
               const std::string& name, const QByteArray& defines) {
  QStringList files;
  QByteArray text = resolve_includes(QString::fromStdString(name), files);
  text.insert(text.indexOf('\n', text.indexOf("#version")) + 1, defines + "#line 2 0\n");
  if (!program.addShaderFromSourceCode(stage, text)) {
    throw GlError(("cannot compile " + files.join(", ") + ": " + program.log()).toStdString());
  }
}

}  // namespace

Program::Program(Gl& gl, ProgramSource source) : gl_(gl), source_(std::move(source)) {}

QOpenGLShaderProgram& Program::use(ShaderFeatures features) {
  auto& variant = variants_[(features.local_lights ? 1U : 0U) + (features.fog_of_war ? 2U : 0U)];
  if (!variant) variant = compile(features);
  variant->bind();
  return *variant;
}

std::unique_ptr<QOpenGLShaderProgram> Program::compile(ShaderFeatures features) const {
  QByteArray defines;
  for (const std::string& name : source_.defines) {
    defines += "#define " + QByteArray::fromStdString(name) + "\n";
  }
  if (features.local_lights) defines += "#define LOCAL_LIGHTS\n";
  if (features.fog_of_war) defines += "#define FOG_OF_WAR\n";

  auto program = std::make_unique<QOpenGLShaderProgram>();
  add_stage(*program, QOpenGLShader::Vertex, source_.vertex, defines);
  add_stage(*program, QOpenGLShader::Fragment, source_.fragment, defines);
  if (!program->link()) {
    throw GlError("cannot link " + source_.vertex + " with " + source_.fragment + ": " +
                  program->log().toStdString());
  }

  program->bind();
  for (const auto& [name, binding] :
       {std::pair{"Frame", kFrameBlockBinding}, {"GroundField", kGroundBlockBinding}}) {
    const GLuint block = gl_.glGetUniformBlockIndex(program->programId(), name);
    if (block != GL_INVALID_INDEX) gl_.glUniformBlockBinding(program->programId(), block, binding);
  }
  constexpr std::pair<const char*, GLint> kSamplers[] = {{"u_shadow_map", kShadowMapUnit},
                                                         {"u_light_tiles", kLightTilesUnit},
                                                         {"u_light_horizons", kLightHorizonsUnit},
                                                         {"u_ground_height", kGroundHeightUnit},
                                                         {"u_fog", kFogUnit},
                                                         {"u_detail", kDetailUnit}};
  for (const auto& [name, unit] : kSamplers) program->setUniformValue(name, unit);
  return program;
}

void link_pose_program(Gl& gl, QOpenGLShaderProgram& program, const std::string& name) {
  constexpr std::array<const char*, 3> kRows{"o_row_x", "o_row_y", "o_row_z"};
  add_stage(program, QOpenGLShader::Vertex, name, {});
  gl.glTransformFeedbackVaryings(program.programId(), static_cast<GLsizei>(kRows.size()),
                                 kRows.data(), GL_INTERLEAVED_ATTRIBS);
  if (!program.link()) throw GlError("cannot link " + name + ": " + program.log().toStdString());
}

}  // namespace soi::render::gl
