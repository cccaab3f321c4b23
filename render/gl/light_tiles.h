#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "render/draw/view.h"
#include "render/gl/object.h"
#include "soi/ambient/output.h"

namespace soi::render::gl {

inline constexpr std::size_t kLightTileColumns = 64;
inline constexpr std::size_t kLightTileRows = 36;

/// For each tile of the picture, in rows from the bottom, a bit for every light that may reach it.
using LightMasks = std::array<std::uint16_t, kLightTileColumns * kLightTileRows>;

[[nodiscard]] LightMasks cull_lights(const View& view, std::span<const ambient::Light> lights);

/// u_light_tiles, with which a pixel pays only for the lights near it.
class LightTiles {
 public:
  explicit LightTiles(Gl& gl);

  void upload(const LightMasks& masks);
  void bind() { bind_texture(gl_, kLightTilesUnit, GL_TEXTURE_2D, texture_.id()); }

 private:
  Gl& gl_;
  Texture texture_{gl_};
};

}  // namespace soi::render::gl
