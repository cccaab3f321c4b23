#pragma once

#include <QOpenGLTexture>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "render/gl/ground_field.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// The terrain, in one draw. It also provides ground_field.glsl to every other pass.
class GroundPass final : public Pass {
 public:
  explicit GroundPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_opaque(PassFrame& frame) override;

 private:
  struct DrawnTile {
    std::shared_ptr<const GroundTile> tile{};
    std::size_t berth = 0;
    bool operator==(const DrawnTile&) const = default;
  };
  void upload_textures(const GroundTextures& textures);
  void upload_paint(const DrawnTile& drawn);
  void join_meshes();

  Gl& gl_;
  Program program_;
  GroundField field_;
  QOpenGLTexture paint_{QOpenGLTexture::Target2DArray};
  QOpenGLTexture grain_{QOpenGLTexture::Target2D};
  QOpenGLTexture mottle_{QOpenGLTexture::Target2D};
  glm::vec2 spans_{0.0F};  ///< Of the grain and the mottle.
  std::array<std::weak_ptr<const GroundTile>, kMaxGroundTiles> painted_{};
  std::vector<DrawnTile> drawn_;
  std::optional<Geometry> geometry_;
};

}  // namespace soi::render::gl
