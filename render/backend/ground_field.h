#pragma once

#include <QOpenGLTexture>
#include <array>
#include <glm/vec4.hpp>
#include <memory>
#include <span>
#include <vector>

#include "render/draw/ground_plan.h"
#include "render/gl/gl.h"

namespace soi::render::gl {

/// Keeps the textures and the uniform block of ground_field.glsl in step with a plan.
class GroundField {
 public:
  explicit GroundField(Gl& gl);
  ~GroundField();
  GroundField(const GroundField&) = delete;
  GroundField& operator=(const GroundField&) = delete;

  /// Uploads what has changed, and binds it for every program.
  void update(const GroundPlan& plan);

  /// For each tile of that plan, a number below kMaxGroundTiles. A tile keeps its berth until the
  /// room is needed.
  [[nodiscard]] std::span<const std::size_t> berths() const { return berths_; }
  [[nodiscard]] bool has_fog() const { return fog_picture_ != nullptr; }

 private:
  struct Resident {
    std::weak_ptr<const GroundTile> tile{};
    std::uint64_t last_frame = 0;
  };
  /// Whether the plan's tiles differ from the last one's.
  bool admit(const GroundPlan& plan);
  void upload_pages(const GroundPlan& plan);
  void upload_fog(std::shared_ptr<const FogPicture> picture);

  Gl& gl_;
  QOpenGLTexture heights_{QOpenGLTexture::Target2D};
  QOpenGLTexture fog_{QOpenGLTexture::Target2D};
  GLuint block_ = 0;
  glm::vec4 page_map_{0.0F};
  glm::vec4 fog_map_{0.0F};
  std::array<Resident, kMaxGroundTiles> residents_{};
  std::vector<std::size_t> berths_;
  std::shared_ptr<const FogPicture> fog_picture_;
  std::uint64_t frame_ = 0;
};

/// Whether the weak pointer was taken from this tile, however long ago.
[[nodiscard]] inline bool is_same_tile(const std::weak_ptr<const GroundTile>& kept,
                                       const std::shared_ptr<const GroundTile>& tile) {
  return !kept.owner_before(tile) && !tile.owner_before(kept);
}

}  // namespace soi::render::gl
