#include "render/gl/detail_layers.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace soi::render::gl {
namespace {

using Noises = std::array<std::vector<float>, 4>;

/// From -1 to 1.
float lattice_value(int x, int y, int salt) {
  auto bits = static_cast<std::uint32_t>(x + y * 1031 + salt * 786433) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
  bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
  return static_cast<float>(bits >> 8U) / 8388608.0F - 1.0F;
}

float ramp(float from, float to, float value) {
  const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return t * t * (3.0F - 2.0F * t);
}

/// Adds value noise with this many cells along each side, in powers of two.
void add_octave(std::vector<float>& field, glm::ivec2 cells, float amplitude) {
  const glm::ivec2 cell = kDetailSize / cells;
  const auto ease = [](int step, int steps) {
    return ramp(0.0F, static_cast<float>(steps), static_cast<float>(step));
  };
  for (int row = 0; row < cells.y; ++row) {
    for (int column = 0; column < cells.x; ++column) {
      const auto corner = [&](int right, int up) {
        return amplitude * lattice_value((column + right) % cells.x, (row + up) % cells.y, cells.x);
      };
      const std::array<float, 4> corners{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
      for (int y = 0; y < cell.y; ++y) {
        const float left = corners[0] + (corners[2] - corners[0]) * ease(y, cell.y);
        const float right = corners[1] + (corners[3] - corners[1]) * ease(y, cell.y);
        for (int x = 0; x < cell.x; ++x) {
          const int index = (row * cell.y + y) * kDetailSize + column * cell.x + x;
          field[static_cast<std::size_t>(index)] += left + (right - left) * ease(x, cell.x);
        }
      }
    }
  }
}

/// One texel, and the noises there. Whole multiples of its coordinates still repeat.
struct Spot {
  const Noises& noises;
  int x = 0;
  int y = 0;

  [[nodiscard]] float read(std::size_t noise, int across, int up, int shift) const {
    constexpr int kMask = kDetailSize - 1;
    const int index =
        ((y * up + shift * 97) & kMask) * kDetailSize + ((x * across + shift * 59) & kMask);
    return noises[noise][static_cast<std::size_t>(index)];
  }
  [[nodiscard]] float broad(int shift = 0) const { return read(0, 1, 1, shift); }
  [[nodiscard]] float medium(int shift = 0) const { return read(1, 1, 1, shift); }
  [[nodiscard]] float fine(int shift = 0) const { return read(2, 1, 1, shift); }
  /// Drawn out along v.
  [[nodiscard]] float fibres(int shift = 0) const { return read(3, 1, 1, shift); }
  [[nodiscard]] glm::vec2 unit() const { return glm::vec2(x, y) / static_cast<float>(kDetailSize); }
};

struct Grain {
  float shade = 1.0F;
  float warmth = 0.0F;
  float damage = 0.0F;
};

/// The stone or brick that a texel belongs to.
struct Block {
  float joint = 0.0F;  ///< World units to its edge.
  float rise = 0.0F;   ///< -1 at its bottom, 1 at its top.
  float tone = 0.0F;
  float hue = 0.0F;
};

Block coursed_block(glm::vec2 unit, glm::ivec2 count, float stagger) {
  const float up = unit.y * static_cast<float>(count.y);
  const int row = (static_cast<int>(std::floor(up)) + count.y) % count.y;
  const float along = unit.x * static_cast<float>(count.x) + 0.5F * static_cast<float>(row % 2) +
                      stagger * lattice_value(row, 0, 5);
  const int column = (static_cast<int>(std::floor(along)) + count.x) % count.x;
  const glm::vec2 within = glm::fract(glm::vec2(along, up));
  const glm::vec2 margin = glm::min(within, 1.0F - within) * kDetailSpan / glm::vec2(count);
  return {std::min(margin.x, margin.y), within.y * 2.0F - 1.0F, lattice_value(column, row, 6),
          lattice_value(column, row, 7)};
}

Block rubble_block(glm::vec2 unit) {
  constexpr int kAcross = 11;
  constexpr int kUp = 18;
  const glm::vec2 at = unit * glm::vec2(kAcross, kUp);
  Block block;
  float nearest = 9.0F;
  float second = 9.0F;
  for (int y = static_cast<int>(at.y) - 1; y <= static_cast<int>(at.y) + 1; ++y) {
    for (int x = static_cast<int>(at.x) - 1; x <= static_cast<int>(at.x) + 1; ++x) {
      const int column = (x + kAcross) % kAcross;
      const int row = (y + kUp) % kUp;
      const float dx = at.x - static_cast<float>(x) - 0.5F - 0.45F * lattice_value(column, row, 1);
      const float dy = at.y - static_cast<float>(y) - 0.5F - 0.28F * lattice_value(column, row, 2);
      const float distance = std::sqrt(dx * dx + dy * dy);
      second = std::min(second, std::max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      block = {0.0F, dy * 2.0F, lattice_value(column, row, 3), lattice_value(column, row, 4)};
    }
  }
  block.joint = (second - nearest) * 0.5F * kDetailSpan / kUp;
  return block;
}

/// Rain runs and hairline cracks.
float weathering(const Spot& spot) {
  const float runs = ramp(0.0F, 0.8F, 0.6F * spot.read(0, 5, 1, 3) + 0.7F * spot.broad(1));
  const float crack = ramp(0.035F, 0.0F, std::abs(spot.broad(2) + 0.12F * spot.medium(2)));
  return 0.55F * runs + 0.6F * crack * ramp(0.15F, 0.45F, spot.broad(4));
}

Grain masonry(const Spot& spot, const Block& block, float joint_width, float contrast) {
  const float face = ramp(0.3F * joint_width, 1.3F * joint_width, block.joint);
  const float bevel = block.rise * ramp(3.0F * joint_width, joint_width, block.joint);
  const float stone =
      0.13F * block.tone + 0.16F * bevel + 0.07F * spot.medium() + 0.06F * spot.fine();
  return {1.0F + contrast * glm::mix(-0.36F, 0.05F + stone, face), 0.05F * block.hue * face,
          0.6F * weathering(spot) + 0.3F * ramp(0.4F, 1.0F, -block.tone) * face};
}

Grain grain_at(Surface surface, const Spot& spot) {
  const auto wobbled = [&](float amount) {
    return spot.unit() + amount * glm::vec2(spot.medium(5), spot.medium(6));
  };
  switch (surface) {
    case Surface::Plain:
      break;
    case Surface::Stucco:
      return {1.0F + 0.06F * spot.broad() + 0.04F * spot.medium() + 0.035F * spot.fine(),
              0.025F * spot.broad(7), weathering(spot)};
    case Surface::Rubble:
      // Limewash fills the joints in some places and has worn off in others.
      return masonry(spot, rubble_block(spot.unit()), 0.011F, 0.78F + 0.5F * spot.broad());
    case Surface::Ashlar:
      return masonry(spot, coursed_block(wobbled(0.0015F), {5, 10}, 0.18F), 0.008F, 0.95F);
    case Surface::Mudbrick:
      return masonry(spot, coursed_block(wobbled(0.004F), {9, 22}, 0.1F), 0.009F,
                     0.85F + 0.4F * spot.broad());
    case Surface::RoofTile:
      return {1.0F + 0.09F * spot.broad() + 0.10F * spot.medium() + 0.06F * spot.fine(),
              0.06F * spot.medium(3),
              ramp(0.1F, 0.9F, spot.broad(1) + 0.6F * spot.medium(1)) * 0.8F};
    case Surface::Wood:
      return {1.0F + 0.26F * spot.fibres() + 0.08F * spot.broad() + 0.04F * spot.fine(),
              0.04F * spot.broad(1), ramp(0.3F, 0.7F, spot.fibres(1)) * 0.6F};
    case Surface::Cloth: {
      const float weave = ((spot.x / 2 + spot.y / 2) % 2 == 0) ? 0.05F : -0.05F;
      return {
          1.0F + weave + 0.07F * spot.fibres() + 0.06F * Spot{spot.noises, spot.y, spot.x}.fibres(),
          0.0F, 0.4F * ramp(0.1F, 0.8F, spot.broad())};
    }
    case Surface::Straw:
      return {1.0F + 0.30F * spot.fibres() + 0.2F * spot.read(3, 1, 3, 2), 0.07F * spot.fibres(1),
              0.0F};
    case Surface::Soil: {
      const float clod = spot.medium() - Spot{spot.noises, spot.x + 1, spot.y + 2}.medium();
      return {1.0F + 0.08F * spot.broad() + 0.3F * clod + 0.13F * spot.fine(),
              0.03F * spot.broad(2), 0.0F};
    }
    case Surface::Foliage: {
      const float leaves = ramp(-0.5F, 0.5F, 0.7F * spot.medium() + 0.7F * spot.read(1, 2, 2, 1));
      return {0.66F + 0.68F * leaves, 0.06F * spot.broad(), 0.0F};
    }
  }
  return {};
}

std::uint8_t to_byte(float value) {
  return static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0F, 1.0F) * 255.0F));
}

}  // namespace

DetailPainter::DetailPainter() {
  for (std::vector<float>& noise : noises_) noise.resize(kDetailSize * kDetailSize);
  add_octave(noises_[0], {4, 4}, 0.6F);
  add_octave(noises_[0], {8, 8}, 0.45F);
  add_octave(noises_[0], {16, 16}, 0.25F);
  add_octave(noises_[1], {32, 32}, 0.8F);
  add_octave(noises_[1], {64, 64}, 0.4F);
  add_octave(noises_[2], {128, 128}, 1.0F);
  add_octave(noises_[3], {32, 4}, 0.45F);
  add_octave(noises_[3], {64, 8}, 0.4F);
  add_octave(noises_[3], {128, 8}, 0.45F);
}

std::vector<glm::u8vec4> DetailPainter::paint(Surface surface) const {
  std::vector<glm::u8vec4> texels;
  texels.reserve(kDetailSize * kDetailSize);
  for (int y = 0; y < kDetailSize; ++y) {
    for (int x = 0; x < kDetailSize; ++x) {
      const Grain grain = grain_at(surface, {noises_, x, y});
      const float half = 0.5F * grain.shade;
      texels.emplace_back(to_byte(half * (1.0F + grain.warmth)), to_byte(half),
                          to_byte(half * (1.0F - 1.5F * grain.warmth)), to_byte(grain.damage));
    }
  }
  return texels;
}

}  // namespace soi::render::gl
