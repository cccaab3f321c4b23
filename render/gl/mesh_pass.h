#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "render/gl/detail_texture.h"
#include "render/gl/panel_poser.h"
#include "render/gl/pass.h"
#include "render/gl/triangle_sizes.h"

namespace soi::render::gl {

/// FramePlan::meshes and panels: one instanced draw for each mesh, and one for its shadow.
///
/// Triangles only a few pixels wide are lit at their vertices, in a draw of their own. A rasteriser
/// shades whole blocks of pixels for each, so they would otherwise take most of the frame. Which
/// ones is a level of detail too: it follows FramePlan::detail, and dissolves with it.
class MeshPass final : public Pass {
 public:
  explicit MeshPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  /// Call it between prepare() and the other stages.
  void bind_detail() { detail_.bind(); }
  void draw_shadows(PassFrame& frame) override;
  void draw_opaque(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  /// The programs for one way of moving vertices, so that a wall pays for neither wind nor drape.
  struct Programs {
    Programs(Gl& gl, const std::vector<std::string>& defines);

    Program color;
    Program vertex_lit;
    Program dissolving_color;
    Program dissolving_vertex_lit;
    Program shadow;
    Program fading_shadow;
  };
  struct Resident {
    std::weak_ptr<const MeshSource> source{};
    std::unique_ptr<Geometry> geometry{};
    Programs* programs = nullptr;
    TriangleSizes sizes{};
    float radius = 0.0F;
  };
  /// Some neighbours in the instance buffer.
  struct Range {
    std::size_t first = 0;
    std::size_t count = 0;
  };
  /// One mesh's part of an instance buffer, in this order. The solid ones go from near to far.
  struct Run {
    MeshTraits traits{};
    InstanceBuffer* buffer = nullptr;
    const Resident* body = nullptr;
    const Resident* shadow = nullptr;  ///< Null if it casts none.
    Range outgoing{};                  ///< Dissolving into another mesh.
    Range whole{};
    Range incoming{};
    Range fading{};
    Range casting{};  ///< Those whose shadows are drawn with this run.
    /// Those of the triangles that are lit at their vertices, now and before the dissolve.
    std::size_t small_indices = 0;
    std::size_t earlier_small_indices = 0;
  };

  void append(const MeshQueue::Batch& batch, const View& view, const DetailViews& detail);
  void append_panels(const PanelPlan& plan, PanelDetail detail);
  [[nodiscard]] static std::size_t count_small_indices(const Resident& body,
                                                       std::span<const MeshInstance> instances,
                                                       const View& view);
  void draw_solid(PassFrame& frame, const Run& run);
  [[nodiscard]] const Resident& resident_for(const MeshSource& source, bool draped);
  [[nodiscard]] static DrawCall call_for(const Run& run, Range instances);

  Gl& gl_;
  Programs rigid_;
  Programs swaying_;
  Programs draped_;
  DetailTexture detail_;
  InstanceBuffer buffer_;
  PanelPoser panels_;
  std::unordered_map<const MeshSource*, Resident> residents_;
  float dissolved_ = 1.0F;  ///< DetailViews::done.
  std::vector<Run> runs_;
  std::vector<MeshInstance> instances_;
  std::vector<std::pair<float, std::uint32_t>> order_;
};

}  // namespace soi::render::gl
