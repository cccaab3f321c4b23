#include "render/entity/parts/crop.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/draw/shapes.h"
#include "render/entity/parts/farm_plan.h"

namespace soi::render {
namespace {

struct CropLook {
  float from_growth = 0.0F;
  float height = 0.0F;
  float spread = 0.0F;   ///< Half the width of a row.
  float closure = 0.0F;  ///< How far the gap between two rows has filled, 0-1.
  float blades = 0.0F;   ///< Per unit of row, close up.
  float droop = -1.0F;   ///< Of the ears, 0-1. Below 0 there are none.
  glm::vec3 foot{0.0F};  ///< Colours. A ripe crop's multiply the style's straw colour.
  glm::vec3 tip{0.0F};
};

constexpr std::array<CropLook, kCropStages> kCropLooks{{
    {0.0F, 0.12F, 0.07F, 0.0F, 26.0F, -1.0F, rgb(0xb0925a), rgb(0xe2cb90)},
    {0.15F, 0.18F, 0.1F, 0.0F, 36.0F, -1.0F, rgb(0x708a4a), rgb(0xa3b66c)},
    {0.4F, 0.38F, 0.19F, 0.3F, 52.0F, -1.0F, rgb(0x526a3a), rgb(0x96aa60)},
    {0.7F, 0.56F, 0.22F, 0.62F, 24.0F, 0.15F, rgb(0x586a3c), rgb(0xb6ba74)},
    {1.0F, 0.6F, 0.23F, 0.76F, 25.0F, 1.0F, {0.64F, 0.59F, 0.6F}, {1.04F, 1.04F, 1.17F}},
}};

/// Builds one stage. Blades take the soft, upward normal of the mass they stand in: lit by their
/// own, they would glitter.
class CropBuilder {
 public:
  CropBuilder(MeshBuilder& builder, const ambient::FieldStyle& style, CropStage stage)
      : builder_(builder),
        style_(style),
        rows_(style),
        look_(kCropLooks.at(static_cast<std::size_t>(stage))) {
    if (stage != CropStage::Ripe) return;
    look_.foot *= style.straw_color;
    look_.tip *= style.straw_color;
  }

  void add_row(int row, Detail detail, bool close_up) {
    close_up_ = close_up;
    const float across = (static_cast<float>(row) + 0.5F) * rows_.pitch();
    const bool green_or_tall = look_.height > 0.15F;
    if (look_.height > 0.3F || (green_or_tall && detail != Detail::Near)) {
      for (const glm::vec2& run : standing_runs(across)) add_mass(across, run, detail);
    }
    if (detail < Detail::Middle) return;
    const float boldness = detail == Detail::Near ? 1.0F : look_.droop < 0.0F ? 2.1F : 1.72F;
    spread_evenly(
        static_cast<int>(rows_.length() * look_.blades / (boldness * boldness)),
        [&](int, float share) {
          const float off_row = dice_.spread(1.0F);
          const float along = glm::mix(0.05F, rows_.length() - 0.05F, share) + dice_.spread(0.15F);
          const glm::vec2 root = rows_.at(along, across + off_row * look_.spread);
          const glm::vec2 outward = rows_.at(dice_.spread(0.9F), off_row * 0.6F) - rows_.at(0, 0);
          if (!ambient::farm_activity_clearing(style_, root)) add_plant(root, outward, boldness);
        });
  }

 private:
  // The stretches of a row, as (from, to), whose whole width is clear of the lanes.
  [[nodiscard]] std::vector<glm::vec2> standing_runs(float across) const {
    std::vector<glm::vec2> runs;
    bool standing = false;
    spread_evenly(static_cast<int>(rows_.length() / 0.06F), [&](int, float share) {
      const float along = glm::mix(0.08F, rows_.length() - 0.08F, share);
      const auto cleared = [&](float side) {
        return ambient::farm_activity_clearing(
            style_, rows_.at(along, across + side * look_.spread * 0.78F));
      };
      const bool stands = !cleared(-1.0F) && !cleared(0.0F) && !cleared(1.0F);
      if (stands && !standing) runs.emplace_back(along);
      if (stands) runs.back().y = along;
      standing = stands;
    });
    return runs;
  }

  // Taller and shorter patches, as the soil varies.
  [[nodiscard]] float height_at(glm::vec2 at) const {
    return look_.height * (0.8F + 0.3F * smooth_noise({at.x * 0.7F, 1.0F, at.y * 0.7F}));
  }

  // `rise` is 0 at the soil and 1 at the tips.
  std::uint32_t add_point(glm::vec3 at, float rise, glm::vec3 lean, float shade) {
    const float patch = smooth_noise({at.x * 0.45F, 7.0F, at.z * 0.45F}) - 0.5F;
    const glm::vec3 cast = shade * (1.0F + patch * glm::vec3(0.22F, 0.2F, 0.24F));
    const float sunk = std::min(look_.height, 0.4F);
    builder_.use({.color = glm::mix(look_.foot, look_.tip, rise) * cast,
                  .surface = look_.droop == 1.0F ? Surface::Straw : Surface::Foliage,
                  .tint = TintSlot::Paint,
                  .openness = 1.0F - sunk * (1.0F - rise),
                  .sway = std::min(1.0F, rise * (at.y - style_.soil_height) / 0.55F)});
    return builder_.vertex(at, lean + glm::vec3(0, 1, 0), {at.x + at.z, at.y + at.x - at.z});
  }

  // The body of a row, which fills the gaps between blades and stands in for them at a distance.
  // As the crop closes, its shoulders rise to meet those of the next row.
  void add_mass(float across, glm::vec2 run, Detail detail) {
    const float step = detail == Detail::Near ? 0.5F : detail == Detail::Middle ? 0.75F : 1.6F;
    // Close up it is a low bed among the stalks, and what casts its shadow is lower still.
    constexpr std::array<float, 4> kCrestByDetail{0.75F, 0.27F, 0.55F, 0.36F};
    const float crest = kCrestByDetail.at(static_cast<std::size_t>(detail));
    const int joints = static_cast<int>((run.y - run.x) / step) + 2;
    spread_evenly(joints, [&](int joint, float share) {
      const bool end = joint == 0 || joint == joints - 1;
      const float along = glm::mix(run.x, run.y, share);
      const auto first = static_cast<std::uint32_t>(builder_.mark());
      for (const float sign : {-1.0F, 0.0F, 1.0F}) {
        const float beyond = across + sign * rows_.pitch();
        const bool joined =
            look_.closure > 0.0F && beyond > 0.0F && beyond < rows_.width() &&
            !ambient::farm_activity_clearing(style_, rows_.at(along, beyond)) &&
            !ambient::farm_activity_clearing(style_, rows_.at(along, (across + beyond) / 2.0F));
        const float ragged = grain(rows_.at(along, across + sign * rows_.pitch() / 2.0F));
        const float reach = joined ? rows_.pitch() / 2.0F : look_.spread * (0.45F + 0.33F * ragged);
        const float inset = end ? (0.5F - share) * std::min(0.5F * ragged, run.y - run.x) : 0.0F;
        const glm::vec2 at = rows_.at(along + inset, across + sign * reach);
        const float shoulder = joined ? look_.closure : 0.0F;
        const float level = (sign == 0.0F ? 1.0F : shoulder) * (end ? 0.2F : 1.0F);
        const float top = height_at(at) * crest * level * (0.85F + 0.3F * ragged);
        add_point({at.x, style_.soil_height + 0.02F + top, at.y},
                  crest * level * (detail == Detail::Near ? 0.7F : 1.0F), glm::vec3(0.0F),
                  0.92F + 0.16F * ragged);
      }
      if (end) builder_.triangle(first, first + 1, first + 2);
      for (std::uint32_t i = first; joint > 0 && i < first + 2; ++i) {
        builder_.triangle(i - 3, i, i + 1);
        builder_.triangle(i - 3, i + 1, i - 2);
      }
    });
  }

  // Differs from one row to the next, and is the same for both where two meet.
  [[nodiscard]] static float grain(glm::vec2 at) {
    return smooth_noise({at.x * 3.1F, 3.0F, at.y * 3.1F});
  }

  void add_plant(glm::vec2 at, glm::vec2 outward, float boldness) {
    const float height = height_at(at) * dice_.between(0.82F, 1.08F);
    const float turn = dice_.spread(kHalfTurn);
    const float shade = dice_.between(0.93F, 1.07F);
    const glm::vec3 width{std::cos(turn), 0.0F, std::sin(turn)};
    const glm::vec3 root{at.x, style_.soil_height + 0.02F, at.y};
    const glm::vec3 lean{outward.x, 0.0F, outward.y};
    const auto add_blade = [&](glm::vec3 tip, float half_width, float rise) {
      const std::uint32_t first = add_point(root - width * half_width, 0.2F, lean, shade);
      add_point(root + width * half_width, 0.2F, lean, shade);
      add_point(tip, rise, lean * 0.6F, shade);
      builder_.triangle(first, first + 1, first + 2);
    };
    if (look_.droop < 0.0F) {
      const float splay = look_.height > 0.15F ? 0.13F : 0.03F;
      add_blade(root + lean * splay + glm::vec3(0, height, 0),
                (0.014F + 0.04F * look_.height) * boldness, 1.0F);
      return;
    }
    // Ears nod mostly one way, as the prevailing wind has left them.
    const glm::vec3 nod = glm::normalize(lean + glm::vec3(0.55F, 0.0F, 0.4F) + width * 0.3F);
    const glm::vec3 ear =
        glm::normalize(glm::mix(glm::vec3(0, 1, 0), nod, look_.droop * dice_.between(0.4F, 0.85F)) +
                       lean * 0.2F) *
        0.17F * std::sqrt(boldness);
    const glm::vec3 neck =
        root + lean * 0.06F + glm::vec3(0.0F, height - std::max(ear.y, 0.05F), 0.0F);
    const glm::vec3 flank = glm::normalize(glm::cross(ear, width + glm::vec3(0, look_.droop, 0))) *
                            (boldness == 1.0F ? 0.021F : 0.027F) * boldness;
    // From further off there is no stalk: the ear reaches down into the row's body instead.
    const bool stalked = boldness == 1.0F;
    if (close_up_) {
      add_blade(root - lean * 0.12F + glm::vec3(0, height * 0.8F, 0), 0.022F, 0.75F);
      return add_stalk_and_ear({root, neck, ear, width, lean}, shade);
    }
    if (stalked) {
      // It is widest where it meets the ear, which would otherwise seem to float.
      const std::uint32_t foot = add_point(root, 0.2F, lean, shade);
      add_point(neck + ear * 0.12F + flank * 0.5F, 0.88F, lean * 0.6F, shade);
      add_point(neck + ear * 0.12F - flank * 0.5F, 0.88F, lean * 0.6F, shade);
      builder_.triangle(foot, foot + 1, foot + 2);
      add_blade(root - lean * 0.12F + glm::vec3(0, height * 0.85F, 0), 0.034F, 0.8F);
    }
    const glm::vec3 belly = neck + ear * 0.4F + glm::vec3(0.0F, 0.02F * look_.droop, 0.0F);
    const std::uint32_t first = add_point(stalked ? neck : glm::mix(root, neck, 0.2F),
                                          stalked ? 0.8F : 0.4F, nod * -0.2F, shade);
    add_point(belly + flank, 1.0F, lean * 0.4F, shade);
    add_point(neck + ear, 1.0F, nod * 0.3F, shade * 1.05F);
    add_point(belly - flank, 0.92F, lean * 0.4F, shade);
    builder_.triangle(first, first + 1, first + 3);
    builder_.triangle(first + 1, first + 2, first + 3);
  }

  struct Stalk {
    glm::vec3 root, neck, ear, width, lean;
  };

  // One straw that bows into a spindle of grain, with a beard at its tip.
  void add_stalk_and_ear(const Stalk& stalk, float shade) {
    constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};
    const glm::vec3 along = glm::normalize(glm::normalize(stalk.ear) + kUp * 0.55F);
    const glm::vec3 level = glm::normalize(stalk.width - along * glm::dot(stalk.width, along));
    const glm::vec3 over = glm::cross(level, along);
    const glm::vec3 tip = stalk.neck + along * 0.15F;
    // Three points about `middle`, joined to a point at either end.
    const auto add_spindle = [&](glm::vec3 from, float rise, glm::vec3 middle, float radius,
                                 glm::vec3 to, float tone) {
      const std::uint32_t first = add_point(from, rise, stalk.lean, tone * 0.94F);
      add_point(to, 1.0F, along * 0.3F, tone * 1.04F);
      for (const glm::vec3 out :
           {over, level * 0.87F - over * 0.5F, level * -0.87F - over * 0.5F}) {
        add_point(middle + out * radius, 0.92F, out * 0.9F, tone * (1.0F + 0.1F * out.y));
      }
      for (std::uint32_t side = 0; side < 3; ++side) {
        const std::uint32_t one = first + 2 + side;
        const std::uint32_t next = first + 2 + (side + 1) % 3;
        builder_.triangle(first, one, next);
        if (to != middle) builder_.triangle(one, first + 1, next);
      }
    };
    const glm::vec3 collar = stalk.neck + along * 0.01F;
    add_spindle(stalk.root - kUp * 0.1F, 0.4F, collar, 0.008F, collar, shade);
    add_spindle(stalk.neck - along * 0.008F, 0.85F, stalk.neck + along * 0.04F, 0.021F, tip,
                shade * 0.97F);
    for (const float splay : {-0.016F, 0.016F}) {
      const std::uint32_t awn =
          add_point(tip + along * 0.05F + level * splay, 1.0F, along * 0.3F, shade * 1.08F);
      add_point(tip - along * 0.05F, 1.0F, along * 0.3F, shade);
      add_point(tip - along * 0.08F + level * splay * 0.7F, 1.0F, along * 0.3F, shade);
      builder_.triangle(awn, awn + 1, awn + 2);
    }
  }

  MeshBuilder& builder_;
  const ambient::FieldStyle& style_;
  CropRows rows_;
  CropLook look_;
  Dice dice_{11};
  bool close_up_ = false;
};

}  // namespace

CropState crop_state(float growth) {
  std::size_t stage = 0;
  while (stage + 1 < kCropLooks.size() && growth >= kCropLooks[stage + 1].from_growth) ++stage;
  if (stage == 0 || stage + 1 == kCropLooks.size()) return {static_cast<CropStage>(stage)};
  const CropLook& look = kCropLooks[stage];
  const float progress =
      (growth - look.from_growth) / (kCropLooks[stage + 1].from_growth - look.from_growth);
  return {static_cast<CropStage>(stage),
          glm::mix(std::max(kCropLooks[stage - 1].height / look.height, 0.6F), 1.0F, progress)};
}

void add_crop(MeshBuilder& builder, const ambient::FieldStyle& style, CropStage stage,
              Detail detail, bool close_up) {
  CropBuilder crop(builder, style, stage);
  for (int row = 0; row < CropRows(style).count(); ++row) crop.add_row(row, detail, close_up);
}

void add_sheaf(MeshBuilder& builder) {
  const Material straw{rgb(0xf4f4f4), Surface::Straw, TintSlot::Paint};
  const std::size_t first = builder.mark();
  add_lathe(builder.use(straw),
            {{0.105F, -0.04F}, {0.085F, 0.18F}, {0.055F, 0.34F}, {0.1F, 0.5F}, {0.0F, 0.57F}}, 7);
  add_lathe(builder.use(straw.shaded({0.6F, 0.5F, 0.42F})), {{0.068F, 0.31F}, {0.068F, 0.36F}}, 7);
  Dice dice(2);
  spread_evenly(22, [&](int ear, float share) {
    const auto placed =
        builder.place({{0.0F, 0.36F, 0.0F}, 2.4F * static_cast<float>(ear), 0.1F + 0.55F * share});
    const float reach = dice.between(0.26F, 0.33F) - 0.06F * share;
    builder.use(straw.shaded(dice.between(0.95F, 1.05F)));
    const std::uint32_t base = builder.vertex({0.0F, 0.1F, 0.02F}, {0, 1, 0.3F}, {});
    builder.vertex({0.025F, reach - 0.06F, 0.03F}, {0, 1, 0.3F}, {});
    builder.vertex({0.0F, reach, 0.07F}, {0, 1, 0.3F}, {});
    builder.vertex({-0.025F, reach - 0.06F, 0.03F}, {0, 1, 0.3F}, {});
    builder.triangle(base, base + 1, base + 3);
    builder.triangle(base + 1, base + 2, base + 3);
  });
  for (Vertex& vertex : builder.since(first)) {
    vertex.color.a = pack_color({}, 0.55F + vertex.position.y).a;
  }
}

}  // namespace soi::render
