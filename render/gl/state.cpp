#include "render/gl/state.h"

#include <span>
#include <utility>

#include "render/gl/pass.h"

namespace soi::render::gl {
namespace {

struct Capability {
  GLenum name = 0;
  bool on = false;
};

/// The last two exist only in a compatibility profile.
constexpr std::array<Capability, 27> kCapabilities{
    {{GL_CULL_FACE, true},     {GL_DEPTH_TEST, true},    {GL_MULTISAMPLE, true},
     {GL_COLOR_LOGIC_OP},      {GL_DEPTH_CLAMP},         {GL_DITHER},
     {GL_FRAMEBUFFER_SRGB},    {GL_POLYGON_OFFSET_FILL}, {GL_POLYGON_SMOOTH},
     {GL_PRIMITIVE_RESTART},   {GL_RASTERIZER_DISCARD},  {GL_SAMPLE_ALPHA_TO_COVERAGE},
     {GL_SAMPLE_ALPHA_TO_ONE}, {GL_SAMPLE_COVERAGE},     {GL_SAMPLE_MASK},
     {GL_SCISSOR_TEST},        {GL_STENCIL_TEST},        {GL_CLIP_DISTANCE0},
     {GL_CLIP_DISTANCE1},      {GL_CLIP_DISTANCE2},      {GL_CLIP_DISTANCE3},
     {GL_CLIP_DISTANCE4},      {GL_CLIP_DISTANCE5},      {GL_CLIP_DISTANCE6},
     {GL_CLIP_DISTANCE7},      {GL_ALPHA_TEST},          {GL_POLYGON_STIPPLE}}};

constexpr std::array<std::pair<GLenum, GLint>, 7> kUnpacking{{{GL_UNPACK_ALIGNMENT, 4},
                                                              {GL_UNPACK_IMAGE_HEIGHT, 0},
                                                              {GL_UNPACK_ROW_LENGTH, 0},
                                                              {GL_UNPACK_SKIP_IMAGES, 0},
                                                              {GL_UNPACK_SKIP_PIXELS, 0},
                                                              {GL_UNPACK_SKIP_ROWS, 0},
                                                              {GL_UNPACK_SWAP_BYTES, 0}}};

struct Target {
  GLenum name = 0;
  GLenum binding = 0;
};
constexpr std::array<Target, 3> kTextureTargets{{{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
                                                 {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
                                                 {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER}}};
constexpr std::array<Target, 5> kBufferTargets{
    {{GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
     {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
     {GL_TEXTURE_BUFFER, GL_TEXTURE_BUFFER},
     {GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING},
     {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING}}};

struct IndexedTarget {
  Target target{};
  GLuint index = 0;
  GLenum start = GL_UNIFORM_BUFFER_START;
  GLenum size = GL_UNIFORM_BUFFER_SIZE;
};
constexpr std::array<IndexedTarget, 3> kSlots{
    {{kBufferTargets[4], kFrameBlockBinding},
     {kBufferTargets[4], kGroundBlockBinding},
     {kBufferTargets[3], 0, GL_TRANSFORM_FEEDBACK_BUFFER_START,
      GL_TRANSFORM_FEEDBACK_BUFFER_SIZE}}};

constexpr std::array<GLenum, 6> kBlending{GL_BLEND_SRC_RGB,      GL_BLEND_DST_RGB,
                                          GL_BLEND_SRC_ALPHA,    GL_BLEND_DST_ALPHA,
                                          GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

std::span<const Capability> capabilities_of(const Gl& gl) {
  return std::span(kCapabilities).first(kCapabilities.size() - (gl.is_compatibility ? 0 : 2));
}

}  // namespace

void reset_state(Gl& gl) {
  for (const auto& [name, on] : capabilities_of(gl)) on ? gl.glEnable(name) : gl.glDisable(name);
  gl.glDisable(GL_BLEND);
  gl.glBlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
  blend_straight_alpha(gl);
  gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  write_color(gl, true);
  gl.glDepthMask(GL_TRUE);
  gl.glDepthFunc(GL_LEQUAL);
  gl.glCullFace(GL_BACK);
  gl.glFrontFace(GL_CCW);
  gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  gl.glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
  gl.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  for (const auto& [name, value] : kUnpacking) gl.glPixelStorei(name, value);
  for (GLuint unit = 0; unit < kTextureUnitCount; ++unit) gl.glBindSampler(unit, 0);
  gl.glActiveTexture(GL_TEXTURE0 + kScratchUnit);
}

GLint SavedState::integer(GLenum name) const {
  GLint value = 0;
  gl_.glGetIntegerv(name, &value);
  return value;
}

GLuint SavedState::name_of(GLenum binding) const {
  return static_cast<GLuint>(integer(binding));
}

SavedState::SavedState(Gl& gl) : gl_(gl) {
  const auto capabilities = capabilities_of(gl);
  for (std::size_t i = 0; i < capabilities.size(); ++i)
    capabilities_[i] = gl.glIsEnabled(capabilities[i].name);
  for (GLuint i = 0; i < kDrawBuffers; ++i) {
    DrawBuffer& buffer = draw_buffers_[i];
    buffer.blends = gl.glIsEnabledi(GL_BLEND, i);
    gl.glGetBooleani_v(GL_COLOR_WRITEMASK, i, buffer.mask.data());
    for (std::size_t part = 0; part < kBlending.size(); ++part) {
      if (gl.glBlendFuncSeparatei != nullptr) {
        gl.glGetIntegeri_v(kBlending[part], i, &buffer.blending[part]);
      } else if (i == 0) {
        buffer.blending[part] = integer(kBlending[part]);
      }
    }
  }
  for (GLuint unit = 0; unit < kTextureUnitCount; ++unit) {
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    for (std::size_t i = 0; i < kTextureTargets.size(); ++i)
      units_[unit].textures[i] = integer(kTextureTargets[i].binding);
    units_[unit].sampler = integer(GL_SAMPLER_BINDING);
  }
  for (std::size_t i = 0; i < kSlots.size(); ++i) {
    const IndexedTarget& slot = kSlots[i];
    gl.glGetIntegeri_v(slot.target.binding, slot.index, &slots_[i].buffer);
    gl.glGetInteger64i_v(slot.start, slot.index, &slots_[i].start);
    gl.glGetInteger64i_v(slot.size, slot.index, &slots_[i].size);
  }
  for (std::size_t i = 0; i < buffers_.size(); ++i)
    buffers_[i] = name_of(kBufferTargets[i].binding);
  for (std::size_t i = 0; i < unpacking_.size(); ++i) unpacking_[i] = integer(kUnpacking[i].first);
  gl.glGetIntegerv(GL_VIEWPORT, viewport_.data());
  gl.glGetIntegerv(GL_POLYGON_MODE, polygon_mode_.data());
  gl.glGetFloatv(GL_POLYGON_OFFSET_FACTOR, &polygon_offset_[0]);
  gl.glGetFloatv(GL_POLYGON_OFFSET_UNITS, &polygon_offset_[1]);
}

SavedState::~SavedState() {
  Gl& gl = gl_;
  const auto as_name = [](GLint value) { return static_cast<GLuint>(value); };
  const auto capabilities = capabilities_of(gl);
  for (std::size_t i = 0; i < capabilities.size(); ++i)
    (capabilities_[i] != GL_FALSE ? gl.glEnable : gl.glDisable)(capabilities[i].name);
  for (GLuint i = 0; i < kDrawBuffers; ++i) {
    const auto& [blends, mask, blending] = draw_buffers_[i];
    (blends != GL_FALSE ? gl.glEnablei : gl.glDisablei)(GL_BLEND, i);
    gl.glColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
    if (gl.glBlendFuncSeparatei != nullptr) {
      gl.glBlendFuncSeparatei(i, as_name(blending[0]), as_name(blending[1]), as_name(blending[2]),
                              as_name(blending[3]));
      gl.glBlendEquationSeparatei(i, as_name(blending[4]), as_name(blending[5]));
    } else if (i == 0) {
      gl.glBlendFuncSeparate(as_name(blending[0]), as_name(blending[1]), as_name(blending[2]),
                             as_name(blending[3]));
      gl.glBlendEquationSeparate(as_name(blending[4]), as_name(blending[5]));
    }
  }
  for (GLuint unit = 0; unit < kTextureUnitCount; ++unit) {
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    for (std::size_t i = 0; i < kTextureTargets.size(); ++i)
      gl.glBindTexture(kTextureTargets[i].name, as_name(units_[unit].textures[i]));
    gl.glBindSampler(unit, as_name(units_[unit].sampler));
  }
  gl.glActiveTexture(active_texture_);
  for (std::size_t i = 0; i < kSlots.size(); ++i) {
    const auto& [buffer, start, size] = slots_[i];
    const GLenum target = kSlots[i].target.name;
    if (buffer != 0 && size > 0) {
      gl.glBindBufferRange(target, kSlots[i].index, as_name(buffer), static_cast<GLintptr>(start),
                           static_cast<GLsizeiptr>(size));
    } else {
      gl.glBindBufferBase(target, kSlots[i].index, as_name(buffer));
    }
  }
  // After the slots, since binding one of those binds its target too.
  for (std::size_t i = 0; i < buffers_.size(); ++i)
    gl.glBindBuffer(kBufferTargets[i].name, buffers_[i]);
  for (std::size_t i = 0; i < unpacking_.size(); ++i)
    gl.glPixelStorei(kUnpacking[i].first, unpacking_[i]);
  gl.glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  gl.glPolygonMode(GL_FRONT_AND_BACK, as_name(polygon_mode_[0]));
  if (gl.is_compatibility) gl.glPolygonMode(GL_BACK, as_name(polygon_mode_[1]));
  gl.glPolygonOffset(polygon_offset_[0], polygon_offset_[1]);
  gl.glUseProgram(program_);
  gl.glBindVertexArray(vertex_array_);
  gl.glDepthFunc(depth_function_);
  gl.glDepthMask(writes_depth_ ? GL_TRUE : GL_FALSE);
  gl.glCullFace(culled_face_);
  gl.glFrontFace(front_face_);
  gl.glProvokingVertex(provoking_vertex_);
}

}  // namespace soi::render::gl
