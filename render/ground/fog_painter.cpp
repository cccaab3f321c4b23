#include "render/ground/fog_painter.h"

#include <array>

#include "render/ground/noise.h"

namespace soi::render {
namespace {

constexpr float kMostFogTexels = 384.0F;

FogPicture sample_fog(const game::FogGrid& fog, const game::Area& area) {
  FogPicture picture;
  const glm::vec2 extent = area.max - area.min;
  while (std::max(extent.x, extent.y) > kMostFogTexels * picture.texel_size)
    picture.texel_size *= 2.0F;
  const glm::ivec2 first = game::cell_of(area.min, picture.texel_size);
  picture.corner = glm::vec2(first) * picture.texel_size;
  picture.size = game::cell_of(area.max, picture.texel_size) - first + 1;
  picture.texels.reserve(grid_index(0, picture.size.y, picture.size.x));
  constexpr std::array<std::uint8_t, 3> kShades{0, 128, 255};
  for (int z = 0; z < picture.size.y; ++z) {
    for (int x = 0; x < picture.size.x; ++x) {
      const game::Fog sight =
          fog.at(picture.corner + (glm::vec2(x, z) + 0.5F) * picture.texel_size);
      picture.texels.push_back(kShades[static_cast<std::size_t>(sight)]);
    }
  }
  return picture;
}

/// Blurs along rows and writes them as columns, so that two calls blur both ways.
std::vector<std::uint8_t> blur_and_turn(const std::vector<std::uint8_t>& texels, glm::ivec2 size) {
  std::vector<std::uint8_t> turned(texels.size());
  for (int z = 0; z < size.y; ++z) {
    const std::uint8_t* row = &texels[grid_index(0, z, size.x)];
    for (int x = 0; x < size.x; ++x) {
      const auto pair = [&](int apart) {
        return row[std::max(x - apart, 0)] + row[std::min(x + apart, size.x - 1)];
      };
      turned[grid_index(z, x, size.y)] =
          static_cast<std::uint8_t>((10 * row[x] + 7 * pair(1) + 3 * pair(2) + pair(3)) / 32);
    }
  }
  return turned;
}

}  // namespace

std::shared_ptr<const FogPicture> FogPainter::paint(const game::FogGrid& fog,
                                                    const game::Area& area) {
  FogPicture sharp = sample_fog(fog, area);
  if (sharp == sharp_) return soft_;
  sharp_ = sharp;
  sharp.texels =
      blur_and_turn(blur_and_turn(sharp.texels, sharp.size), {sharp.size.y, sharp.size.x});
  soft_ = std::make_shared<const FogPicture>(std::move(sharp));
  return soft_;
}

}  // namespace soi::render
