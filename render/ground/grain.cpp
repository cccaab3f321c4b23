#include "render/ground/grain.h"

#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

#include "render/ground/noise.h"

namespace soi::render {
namespace {

constexpr int kGrainSize = 1024;
constexpr float kGrainSpan = 8.0F;

constexpr int kStonesAcross = 23;

/// One channel of a repeating picture, whose side is a power of two.
class Canvas {
 public:
  Canvas(int size, float shade) : size_(size), shades_(grid_index(0, size, size), shade) {}

  float& at(int x, int y) { return shades_[grid_index(x & (size_ - 1), y & (size_ - 1), size_)]; }
  [[nodiscard]] std::uint8_t byte(std::size_t index) const { return to_byte(shades_[index]); }

  Canvas& add_noise(int cells, float amplitude, std::uint32_t stream) {
    std::vector<float> rows(grid_index(0, cells, size_));
    const float scale = static_cast<float>(cells) / static_cast<float>(size_);
    const auto eased = [&](int texel) {
      return ease_between(0.0F, 1.0F, glm::fract(static_cast<float>(texel) * scale));
    };
    for (int y = 0; y < cells; ++y) {
      for (int x = 0; x < size_; ++x) {
        const int cell = x * cells / size_;
        rows[grid_index(x, y, size_)] =
            glm::mix(CellDice({cell, y}, stream).next(),
                     CellDice({(cell + 1) % cells, y}, stream).next(), eased(x));
      }
    }
    for (int y = 0; y < size_; ++y) {
      const int cell = y * cells / size_;
      const float* low = &rows[grid_index(0, cell, size_)];
      const float* high = &rows[grid_index(0, (cell + 1) % cells, size_)];
      const float t = eased(y);
      float* row = &at(0, y);
      for (int x = 0; x < size_; ++x)
        row[x] += (low[x] + (high[x] - low[x]) * t - 0.5F) * amplitude;
    }
    return *this;
  }

  /// Lays one smoothed texel of paint at a point between texels.
  void dab(glm::vec2 point, float shade) {
    const glm::ivec2 texel = floor_to_int(point);
    const glm::vec2 t = point - glm::vec2(texel);
    const auto lay = [&](int x, int y, float cover) {
      float& old = at(texel.x + x, texel.y + y);
      old += (shade - old) * std::min(cover * 1.5F, 1.0F);
    };
    lay(0, 0, (1.0F - t.x) * (1.0F - t.y));
    lay(1, 0, t.x * (1.0F - t.y));
    lay(0, 1, (1.0F - t.x) * t.y);
    lay(1, 1, t.x * t.y);
  }

  void disc(glm::vec2 center, float radius, float shade, float softness) {
    const glm::ivec2 first = floor_to_int(center - radius - softness);
    const glm::ivec2 last = floor_to_int(center + radius + softness) + 1;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        const float distance = glm::distance(glm::vec2(x, y), center);
        at(x, y) +=
            (shade - at(x, y)) * ease_between(radius + softness, radius - softness, distance);
      }
    }
  }

  /// Makes the mean one half, so that a shade's mipmaps fade to no change.
  Canvas& centre() {
    const double sum = std::accumulate(shades_.begin(), shades_.end(), 0.0);
    const float shift = 0.5F - static_cast<float>(sum / static_cast<double>(shades_.size()));
    for (float& shade : shades_) shade += shift;
    return *this;
  }

 private:
  int size_;
  std::vector<float> shades_;
};

/// Small fans of blades, dark at the root and bleached at the tip, over dark thatch.
Canvas grass_grain() {
  Canvas canvas(kGrainSize, 0.34F);
  canvas.add_noise(200, 0.25F, 1);
  CellDice dice({0, 0}, 2);
  for (int fan = 0; fan < 9000; ++fan) {
    const glm::vec2 root = dice.in_square() * static_cast<float>(kGrainSize);
    const glm::vec2 lean = dice.direction() * 0.8F;
    const float tone = dice.between(0.3F, 0.56F);
    const float length = dice.between(6.0F, 15.0F);
    for (int blade = 0; blade < 7; ++blade) {
      glm::vec2 heading = glm::normalize(dice.direction() + lean);
      const glm::vec2 curl = glm::vec2(-heading.y, heading.x) * dice.between(-0.05F, 0.05F);
      const float tip = dice.between(0.1F, 0.45F);
      const int steps = static_cast<int>(length * dice.between(0.6F, 1.2F));
      glm::vec2 point = root + dice.in_square() * 4.0F;
      for (int step = 0; step < steps; ++step) {
        canvas.dab(point,
                   tone - 0.08F + tip * static_cast<float>(step) / static_cast<float>(steps));
        point += heading;
        heading += curl;
      }
    }
  }
  canvas.add_noise(37, 0.17F, 3).add_noise(75, 0.24F, 11).centre();
  return canvas;
}

/// Dust and grit, with pebbles that sit in their own shade.
Canvas earth_grain() {
  Canvas canvas(kGrainSize, 0.5F);
  canvas.add_noise(30, 0.1F, 4).add_noise(90, 0.2F, 5).add_noise(400, 0.2F, 6);
  CellDice dice({0, 0}, 7);
  for (int pebble = 0; pebble < 3200; ++pebble) {
    const glm::vec2 center = dice.in_square() * static_cast<float>(kGrainSize);
    const float radius = 0.8F + 5.0F * std::pow(dice.next(), 9.0F);
    const glm::vec2 stretch = dice.direction() * radius * 0.5F;
    const float shade = dice.between(0.3F, 1.0F);
    canvas.disc(center + stretch * 0.5F, radius * 1.35F, 0.14F, 1.2F);
    canvas.disc(center, radius, shade, 0.7F);
    canvas.disc(center + stretch, radius * 0.8F, shade, 0.7F);
  }
  canvas.centre();
  return canvas;
}

struct PavingStone {
  glm::vec2 center{0.0F};  ///< In stones.
  glm::vec2 tilt{0.0F};
  float shade = 0.0F;
  float toughness = 0.0F;
};

/// The nine stones that may reach into one square of the paving.
std::array<PavingStone, 9> stones_around(glm::ivec2 square) {
  std::array<PavingStone, 9> stones{};
  for (int i = 0; i < 9; ++i) {
    const glm::ivec2 cell = square + glm::ivec2(i % 3 - 1, i / 3 - 1);
    CellDice dice((cell + kStonesAcross) % kStonesAcross, 8);
    stones[static_cast<std::size_t>(i)] = {glm::vec2(cell) + 0.08F + 0.84F * dice.in_square(),
                                           dice.direction() * 0.09F, dice.between(0.56F, 0.82F),
                                           dice.between(0.1F, 0.9F)};
  }
  return stones;
}

/// Polygonal slabs with rounded shoulders. `shades` comes in as the roughness of their faces.
void lay_paving(Canvas& shades, Canvas& toughness) {
  constexpr float kScale = static_cast<float>(kStonesAcross) / kGrainSize;
  const auto first_texel = [](int square) { return square * kGrainSize / kStonesAcross; };
  for (int square = 0; square < kStonesAcross * kStonesAcross; ++square) {
    const glm::ivec2 cell{square % kStonesAcross, square / kStonesAcross};
    const std::array<PavingStone, 9> stones = stones_around(cell);
    for (int y = first_texel(cell.y); y < first_texel(cell.y + 1); ++y) {
      for (int x = first_texel(cell.x); x < first_texel(cell.x + 1); ++x) {
        const float px = static_cast<float>(x) * kScale;
        const float py = static_cast<float>(y) * kScale;
        const PavingStone* nearest = stones.data();
        float first = 9.0F;
        float second = 9.0F;
        for (const PavingStone& stone : stones) {
          const float dx = px - stone.center.x;
          const float dy = py - stone.center.y;
          const float squared = dx * dx + dy * dy;
          if (squared < first) nearest = &stone;
          second = std::min(second, std::max(first, squared));
          first = std::min(first, squared);
        }
        float& shade = shades.at(x, y);
        const float inset = std::sqrt(second) - std::sqrt(first) + shade * 0.3F;
        const float face =
            nearest->shade + shade + glm::dot(glm::vec2(px, py) - nearest->center, nearest->tilt);
        shade = face * ease_between(0.01F, 0.1F, inset) *
                (0.84F + 0.16F * ease_between(0.05F, 0.3F, inset));
        toughness.at(x, y) = nearest->toughness;
      }
    }
  }
}

}  // namespace

GroundGrain bake_ground_grain() {
  const Canvas grass = grass_grain();
  const Canvas earth = earth_grain();
  Canvas paving(kGrainSize, 0.0F);
  Canvas toughness(kGrainSize, 0.0F);
  lay_paving(paving.add_noise(70, 0.12F, 9).add_noise(300, 0.1F, 10), toughness);

  GroundGrain grain{kGrainSize, kGrainSpan,
                    std::vector<glm::u8vec4>(grid_index(0, kGrainSize, kGrainSize))};
  for (std::size_t i = 0; i < grain.texels.size(); ++i) {
    grain.texels[i] = {grass.byte(i), earth.byte(i), paving.byte(i), toughness.byte(i)};
  }
  return grain;
}

}  // namespace soi::render
