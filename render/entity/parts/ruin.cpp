#include "render/entity/parts/ruin.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

// Walls fall in the middle and stand at the corners, and more is left at the rear, so that the
// camera looks into the ruin.
float standing_share(const Shell& shell, int side, float along) {
  const float x = along * shell.half_length(side);
  const float rearward = side == 0   ? 0.0F
                         : side == 2 ? 1.0F
                                     : 0.5F + (side == 1 ? along : -along) / 2.0F;
  const float luck =
      smooth_noise({x * 0.9F + 7.0F * static_cast<float>(side), shell.max.y * 9.0F, 0.5F});
  return std::clamp(0.3F * rearward + 0.3F * along * along + 0.62F * luck - 0.1F, 0.1F, 0.95F);
}

void add_broken_wall(MeshBuilder& builder, const Shell& shell, int side, Detail detail) {
  constexpr float kThickness = 0.2F;
  const auto on_face = builder.place(shell.face(side));
  const float half = shell.half_length(side);
  const float length = 2.0F * half - kThickness;
  const int pieces = static_cast<int>(length / (detail == Detail::Far ? 1.0F : 0.24F)) + 1;
  const float width = length / static_cast<float>(pieces);
  const auto height_at = [&](float x) {
    const float jag = 0.3F * (smooth_noise({x * 5.0F, static_cast<float>(side), 3.0F}) - 0.5F);
    return glm::mix(shell.base, shell.bands.back().top, standing_share(shell, side, x / half)) +
           jag;
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const float x = -half + width * static_cast<float>(piece);
    if (side == 0 && !shell.is_blank(side, x + width / 2.0F, -0.1F)) continue;
    const glm::vec2 tops =
        glm::max(glm::vec2(height_at(x + 0.05F), height_at(x + width - 0.05F)), shell.base + 0.06F);
    const float peak = std::max(tops.x, tops.y);
    float bottom = shell.base;
    for (const Shell::Band& band : shell.bands) {
      const bool last = band.top > std::min(tops.x, tops.y) - 0.03F;
      const std::size_t first = builder.mark();
      const auto shifted = builder.place({{x, 0.0F, 0.0F}});
      add_box(builder.use(band.material), {{0, bottom, -kThickness},
                                           {width, last ? peak : band.top, 0},
                                           0.0F,
                                           cell_size(detail) * 1.5F});
      bottom = band.top;
      if (!last) continue;
      // The first vertex of a box is at its left end, whichever way the wall runs.
      const glm::vec3 left = builder.since(first).front().position;
      const float yaw = shell.face(side).yaw;
      for (Vertex& vertex : builder.since(first)) {
        const glm::vec3 offset = vertex.position - left;
        const float top =
            glm::mix(tops.x, tops.y, (offset.x * std::cos(yaw) - offset.z * std::sin(yaw)) / width);
        if (vertex.position.y > peak - 1e-3F) vertex.position.y = top;
        stain(vertex, materials::kSootColor, 0.42F - 0.9F * (top - vertex.position.y));
      }
      break;
    }
  }
}

}  // namespace

void scorch(std::span<Vertex> vertices, float amount) {
  for (Vertex& vertex : vertices) {
    const float burn = glm::smoothstep(0.38F, 0.78F, smooth_noise(vertex.position * 0.9F + 11.0F));
    stain(vertex, materials::kSootColor, amount * (0.16F + 0.84F * burn));
    vertex.glow = 0;
  }
}

void add_ruin(MeshBuilder& builder, const Shell& shell, const Material& roofing, Detail detail) {
  for (int side = 0; side < 4; ++side) add_broken_wall(builder, shell, side, detail);

  const glm::vec2 middle = (shell.min + shell.max) / 2.0F;
  const glm::vec2 half = (shell.max - shell.min) / 2.0F - 0.1F;
  const auto on_heap = [&](glm::vec2 share) {
    const glm::vec2 at = middle + share * half;
    const glm::vec2 inside = glm::max(1.0F - share * share, 0.0F);
    const float lump = 0.55F * smooth_noise({at.x * 1.3F, 2.0F, at.y * 1.3F});
    return glm::vec3(at.x, shell.base + 0.01F + inside.x * inside.y * lump, at.y);
  };
  const int cells = detail == Detail::Near ? 9 : detail == Detail::Far ? 2 : 5;
  // A coarser heap would stand above the real one and shade it.
  if (detail != Detail::Shadow) {
    builder.use(materials::kAsh).sheet({cells, cells}, [&](int column, int row) {
      return on_heap(glm::vec2(2 * column - cells, cells - 2 * row) / static_cast<float>(cells));
    });
  }
  if (detail == Detail::Far) return;

  Dice dice(static_cast<std::uint64_t>(shell.max.y * 100.0F));
  const float area = half.x * half.y;
  builder.use(materials::kCharred);
  for (int beam = 0; beam < 3 + static_cast<int>(area); ++beam) {
    const glm::vec2 foot{dice.spread(0.5F), dice.between(-0.2F, 0.7F)};
    const glm::vec2 head = beam % 3 == 0
                               ? glm::vec2{foot.x + dice.spread(0.45F), -1.05F}
                               : glm::vec2{beam % 3 == 1 ? -1.05F : 1.05F, dice.spread(0.8F)};
    add_beam(builder, on_heap(foot), on_heap(head) + glm::vec3(0, dice.between(0.45F, 1.1F), 0),
             {0.09F, 0.11F});
  }
  if (detail == Detail::Shadow) return;
  const int pieces = static_cast<int>(area * (detail == Detail::Near ? 30.0F : 9.0F));
  for (int piece = 0; piece < pieces; ++piece) {
    const glm::vec2 share{dice.spread(1.0F), dice.spread(1.0F)};
    const float size = dice.between(0.07F, 0.16F);
    if (piece % 5 < 2) {
      builder.use(shell.bands.back().material.shaded(dice.between(0.65F, 0.95F)));
      add_blob(builder, {on_heap(share * 1.17F),
                         {size * 1.2F, size * 0.8F, size},
                         0.25F,
                         static_cast<std::uint64_t>(piece),
                         4,
                         3,
                         true});
    } else {
      const auto tumbled = builder.place({on_heap(share * 0.9F) + glm::vec3(0, 0.04F, 0),
                                          dice.spread(3), dice.spread(0.4F), dice.spread(0.4F)});
      add_box(builder.use(roofing.shaded(dice.between(0.75F, 1.05F))),
              {{-0.1F, 0, -size}, {0.1F, 0.03F, size}});
    }
  }
}

}  // namespace soi::render
