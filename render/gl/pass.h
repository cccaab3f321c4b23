#pragma once

#include <cstddef>
#include <vector>

#include "render/draw/frame_plan.h"
#include "render/gl/frame_stats.h"
#include "render/gl/geometry.h"
#include "render/gl/gl.h"
#include "render/gl/program.h"

namespace soi::render::gl {

struct DrawCall {
  Geometry* geometry = nullptr;
  InstanceBuffer* instances = nullptr;  ///< May be null.
  std::size_t first_instance = 0;
  std::size_t instance_count = 1;  ///< With none, nothing is drawn or counted.
  std::size_t first_index = 0;
  std::size_t index_count = 0;  ///< 0 for all.
  bool ambient = false;         ///< It counts, and is timed, as ambient life.
};

/// Timer queries around the draws of one frame.
class DrawTimer {
 public:
  explicit DrawTimer(Gl& gl) : gl_(gl) {}
  ~DrawTimer();
  DrawTimer(const DrawTimer&) = delete;
  DrawTimer& operator=(const DrawTimer&) = delete;

  void begin();
  void end();

  /// Waits for the GPU, sums the intervals and forgets them.
  [[nodiscard]] double take_ms();

 private:
  Gl& gl_;
  std::vector<GLuint> queries_;
  std::size_t used_ = 0;
};

/// What a pass is given for one frame.
struct PassFrame {
  Gl& gl;
  const FramePlan& plan;
  ShaderFeatures features{};  ///< The ground pass sets `fog_of_war` when it prepares.
  FrameStats stats{};
  DrawTimer* ambient_timer = nullptr;

  /// Draws triangles with the program in use. Every draw goes through here to be counted.
  void draw(const DrawCall& call);

  /// Runs the pose program in use for so many joints of so many instances, into `buffer`. Even this
  /// draw without pixels needs a framebuffer.
  void draw_poses(GLuint buffer, std::size_t joints, std::size_t instances);
};

/// One kind of thing in the picture. Each stage is run over all passes before the next
/// stage. A pass that changes the state given for a stage puts it back.
class Pass {
 public:
  Pass() = default;
  virtual ~Pass() = default;
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;

  /// Uploads what the frame needs.
  virtual void prepare(PassFrame& /*frame*/) {}

  /// Into the shadow map: depth only, no face culled. Use a Program with the define SHADOW_PASS.
  virtual void draw_shadows(PassFrame& /*frame*/) {}

  /// Depth is tested (nearer or equal) and written, back faces are culled, nothing is blended.
  virtual void draw_opaque(PassFrame& /*frame*/) {}

  /// Depth is tested but not written, back faces are culled, alpha is blended, not premultiplied.
  virtual void draw_blended(PassFrame& /*frame*/) {}
};

/// For solid things that are fading, in the blended stage. It draws their depth and then their
/// colour, so that only the nearest surface shows and the inside stays hidden.
void draw_fading(PassFrame& frame, const DrawCall& call);

/// The blended stage's function. It leaves an opaque picture opaque.
void blend_straight_alpha(Gl& gl);

/// Opens or closes the first colour attachment. A host's others stay closed.
void write_color(Gl& gl, bool on);

/// From the opaque stage's state to the blended one's.
void begin_blending(Gl& gl);

/// Switches a GL capability until the end of the scope, and then to the opposite.
class ScopedCapability {
 public:
  ScopedCapability(Gl& gl, GLenum capability, bool on) : gl_(gl), capability_(capability), on_(on) {
    set(on_);
  }
  ~ScopedCapability() { set(!on_); }
  ScopedCapability(const ScopedCapability&) = delete;
  ScopedCapability& operator=(const ScopedCapability&) = delete;

 private:
  void set(bool on) { on ? gl_.glEnable(capability_) : gl_.glDisable(capability_); }

  Gl& gl_;
  GLenum capability_;
  bool on_;
};

/// In the blended stage, takes colours as premultiplied by their alpha until the end of the scope.
class ScopedPremultipliedAlpha {
 public:
  explicit ScopedPremultipliedAlpha(Gl& gl) : gl_(gl) {
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
  ~ScopedPremultipliedAlpha() { blend_straight_alpha(gl_); }
  ScopedPremultipliedAlpha(const ScopedPremultipliedAlpha&) = delete;
  ScopedPremultipliedAlpha& operator=(const ScopedPremultipliedAlpha&) = delete;

 private:
  Gl& gl_;
};

}  // namespace soi::render::gl
