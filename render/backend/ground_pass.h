#pragma once

#include <QOpenGLTexture>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "render/backend/ground_field.h"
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
  void upload_grain(const GroundGrain& grain);
  /// False if it was there already.
  bool upload_paint(const DrawnTile& drawn);
  void join_meshes();

  Gl& gl_;
  Program program_;
  Program program_with_water_;
  GroundField field_;
  QOpenGLTexture paint_{QOpenGLTexture::Target2DArray};
  QOpenGLTexture grain_{QOpenGLTexture::Target2D};
  float grain_span_ = 1.0F;
  std::array<std::weak_ptr<const GroundTile>, kMaxGroundTiles> painted_{};
  std::vector<DrawnTile> drawn_;
  std::optional<Geometry> geometry_;
  bool has_water_ = false;
};

}  // namespace soi::render::gl
