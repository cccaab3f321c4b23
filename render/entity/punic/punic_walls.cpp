#include "render/entity/punic/punic_walls.h"

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kPierRelief = 0.028F;

// Stands at x = 0 on a wall's face. One at a corner shows on the wall to its right as well.
void add_pier(MeshBuilder& builder, glm::vec2 heights, bool corner, Detail detail, Dice& dice) {
  const int pairs = static_cast<int>(std::ceil((heights.y - heights.x) / 0.6F));
  const float rise = (heights.y - heights.x) / static_cast<float>(pairs);
  const int stones = detail == Detail::Far ? 1 : 2 * pairs;
  float bottom = heights.x;
  for (int stone = 0; stone < stones; ++stone) {
    const bool flat = stone % 2 == 1;
    const float top = stones == 1 ? heights.y : bottom + rise * (flat ? 0.3F : 0.7F);
    const float width = (flat ? 0.38F : 0.23F) + dice.spread(0.02F);
    const float left = corner ? -width : -width / 2.0F;
    const float right = corner ? kPierRelief : width / 2.0F;
    const float joint = detail == Detail::Near ? 0.008F : 0.0F;
    builder.use(materials::kSandstone.shaded(dice.between(0.9F, 1.08F)));
    if (detail == Detail::Near) {
      add_box(builder, {{left, bottom, corner ? -width : -0.03F},
                        {right, top - joint, kPierRelief},
                        corner ? 0.016F : 0.0F});
    } else {
      builder.quad({left, bottom, kPierRelief}, {right - left, 0, 0}, {0, top - bottom, 0});
      if (corner)
        builder.quad({right, bottom, kPierRelief}, {0, 0, left - right}, {0, top - bottom, 0});
    }
    bottom = top;
  }
}

}  // namespace

void add_stone_piers(MeshBuilder& builder, const Shell& shell, float top, Detail detail) {
  if (detail == Detail::Shadow) return;
  Dice dice(21);
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const float half = shell.half_length(side);
    const int bays = detail == Detail::Far ? 1 : 2 * static_cast<int>(std::round(half / 1.7F));
    for (int bay = 1; bay <= std::max(bays, 1); ++bay) {
      const bool corner = bay >= bays;
      const float x =
          corner ? half : half * (2.0F * static_cast<float>(bay) / static_cast<float>(bays) - 1.0F);
      if (!corner && !shell.is_blank(side, x, 0.2F)) continue;
      const auto placed = builder.place({{x, 0.0F, 0.0F}});
      add_pier(builder, {shell.base, top}, corner, detail, dice);
    }
  }
}

void add_flat_roof(MeshBuilder& builder, const Shell& shell, Detail detail) {
  const float top = shell.bands.back().top;
  const float deck = top - kParapetHeight;
  const glm::vec2 low = shell.min + kParapetThickness;
  const glm::vec2 size = shell.max - kParapetThickness - low;
  const std::size_t first = builder.mark();
  builder.use(materials::kRoofClay)
      .quad({low.x, deck, low.y + size.y}, {size.x, 0, 0}, {0, 0, -size.y},
            cell_size(detail) * 0.65F);
  mottle(builder.since(first), 0.6F, 0.06F);

  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const float half = shell.half_length(side);
    // The coping is mitred: each line of its section is shorter by how far it lies inside the wall.
    const std::vector<glm::vec2> section =
        detail == Detail::Near
            ? std::vector<glm::vec2>{{0, top},
                                     {0.035F, top + 0.035F},
                                     {kParapetThickness - 0.035F, top + 0.035F},
                                     {kParapetThickness, top},
                                     {kParapetThickness, deck}}
            : std::vector<glm::vec2>{{0, top}, {kParapetThickness, top}, {kParapetThickness, deck}};
    builder.use(materials::kStucco);
    for (std::size_t i = 0; i + 1 < section.size(); ++i) {
      const int cells = detail == Detail::Near ? 4 : 1;
      builder.sheet({cells, 1}, [&](int column, int row) {
        const glm::vec2 line = section[i + static_cast<std::size_t>(row)];
        return glm::vec3(
            (half - line.x) * static_cast<float>(2 * column - cells) / static_cast<float>(cells),
            line.y, -line.x);
      });
    }
    if (detail == Detail::Far || side % 2 == 1) continue;
    Dice dice(static_cast<std::uint64_t>(side));
    spread_evenly(static_cast<int>(half * 4.4F), [&](int, float share) {
      const glm::vec3 root{glm::mix(0.48F - half, half - 0.48F, share),
                           deck - 0.09F + dice.spread(0.008F), 0.0F};
      const glm::vec3 end = root + glm::vec3(0, 0, dice.between(0.13F, 0.19F));
      add_tube(builder.use(materials::kTimber),
               {{root, end}, 0.046F, -1.0F, round_sides(detail, 6)});
    });
  }
}

void add_merlons(MeshBuilder& builder, const Shell& shell, int per_side, Detail detail) {
  if (detail == Detail::Far) return;
  const float top = shell.bands.back().top;
  builder.use(materials::kStucco);
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const float half = shell.half_length(side);
    add_box(builder, {{-half - 0.012F, top - kParapetHeight, -0.25F},
                      {0.25F - half, top + 0.13F, 0.012F},
                      chamfer(detail, 0.045F)});
    spread_evenly(per_side + 2, [&](int index, float share) {
      if (index == 0 || index > per_side) return;
      const float x = glm::mix(-half, half, share);
      add_box(builder, {{x - 0.2F, top, -kParapetThickness}, {x + 0.2F, top + 0.11F, 0}});
      add_box(builder, {{x - 0.09F, top + 0.11F, -kParapetThickness}, {x + 0.09F, top + 0.2F, 0}});
    });
  }
}

}  // namespace soi::render
