#pragma once

#include "render/gl/buffer_texture.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// Turns FramePlan::panels into MeshInstances on the GPU, with shaders/panel_pose.vert.
///
/// Each group's instances lie together, and within it those of each kind. Every house has a place
/// for each panel that it could have, and one that it lacks has no size.
class PanelPoser {
 public:
  /// `layout` is that of a MeshInstance.
  PanelPoser(Gl& gl, Layout layout);

  void prepare(const PanelPlan& plan);
  /// Fills instances(), unless it has since prepare(). Even that needs a framebuffer.
  void pose(PassFrame& frame);

  [[nodiscard]] InstanceBuffer& instances() { return instances_; }
  /// Where a group's panels of one kind begin. One past the last kind gives the group's end.
  [[nodiscard]] std::size_t first_of(PanelDetail group, std::size_t kind) const;

 private:
  Gl& gl_;
  Program program_;
  VertexArray no_inputs_{gl_};
  std::shared_ptr<const PanelAssets> assets_;
  BufferTexture anchors_;
  BufferTexture dressings_;
  BufferTexture orders_;
  InstanceBuffer instances_;
  std::array<std::size_t, kPanelDetails + 1> group_starts_{};  ///< In houses.
  bool posed_ = true;
};

}  // namespace soi::render::gl
