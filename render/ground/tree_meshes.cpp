#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/draw/shapes.h"
#include "render/ground/noise.h"
#include "render/ground/plant_meshes.h"

namespace soi::render {
namespace {

constexpr glm::vec3 kSkyward{0.0F, 1.0F, 0.0F};
constexpr float kGoldenAngle = 2.3999632F;

/// One mass of leaves: sprigs over a dark heart.
struct Bough {
  glm::vec3 center{0.0F};
  glm::vec3 radii{0.5F};
};

struct Foliage {
  glm::vec3 dark{0.0F};
  glm::vec3 light{1.0F};
  std::array<int, 5> sprigs{};  ///< On each bough, by PlantDetail.
  float slenderness = 2.0F;
  float upsweep = 0.0F;  ///< How strongly sprigs point at the sky.
  float heart = 0.7F;    ///< Its least share of the bough's radii.
  glm::vec3 crown_center{0.0F};
  float top = 1.0F;
};

/// The fewer the sprigs, the more of a bough its heart has to stand in for.
struct CrownDetail {
  float heart = 0.0F;
  float cover = 0.0F;  ///< The sprigs' area over the bough's.
  float heart_lightness = 0.0F;
  int heart_sides = 5;
  int heart_rings = 2;
};
constexpr std::array<CrownDetail, 5> kCrownDetails{{{0.0F, 0.6F, 0.02F, 5, 3},
                                                    {0.66F, 0.52F, 0.14F, 5, 3},
                                                    {0.82F, 0.4F, 0.2F, 4, 2},
                                                    {1.15F, 0.0F, 0.36F, 4, 2},
                                                    {0.8F, 0.2F, 0.0F, 6, 2}}};

const CrownDetail& crown_detail(PlantDetail detail) {
  return kCrownDetails[static_cast<std::size_t>(detail)];
}

glm::vec3 any_direction(Dice& dice) {
  return glm::normalize(glm::vec3{dice.spread(1.0F), dice.spread(1.0F), dice.spread(1.0F)} + 1e-3F);
}

glm::vec3 on_circle(float angle, float radius, float height) {
  return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

Material leaf_material(const Foliage& foliage, glm::vec3 at, float lightness) {
  const float height = at.y / foliage.top;
  return {.color = glm::mix(foliage.dark, foliage.light, std::clamp(lightness, 0.0F, 1.0F)),
          .tint = TintSlot::Paint,
          .openness = std::clamp(0.55F + 0.3F * height + 0.3F * lightness, 0.0F, 1.0F),
          .sway = 0.5F * height * height * std::min(foliage.top / 3.0F, 1.0F)};
}

/// Leaves are lit as the mass that they belong to, or a crown would be a glitter of facets.
glm::vec3 mass_normal(const Foliage& foliage, const Bough& bough, glm::vec3 at) {
  return glm::normalize(glm::normalize((at - bough.center) / bough.radii) +
                        0.5F * glm::normalize(at - foliage.crown_center) + 0.55F * kSkyward);
}

void add_heart(MeshBuilder& builder, const Foliage& foliage, const Bough& bough, PlantDetail detail,
               std::uint64_t seed) {
  const CrownDetail& crown = crown_detail(detail);
  const std::size_t mark = builder.mark();
  builder.use(leaf_material(foliage, bough.center, 0.0F));
  add_blob(builder, {.center = bough.center,
                     .radii = bough.radii * std::max(crown.heart, foliage.heart),
                     .roughness = 0.25F,
                     .seed = seed,
                     .sides = crown.heart_sides,
                     .rings = crown.heart_rings});
  for (Vertex& vertex : builder.since(mark)) {
    const float upper = (vertex.position.y - bough.center.y) / bough.radii.y;
    const Material leaves =
        leaf_material(foliage, vertex.position, crown.heart_lightness + 0.22F * upper);
    vertex.color = pack_color(leaves.color, leaves.openness);
    vertex.normal = mass_normal(foliage, bough, vertex.position);
  }
}

/// Sprigs spiral over the upper four fifths of the bough, facing outward. Each is one triangle,
/// and close up a second makes it a pointed leaf.
void add_sprigs(MeshBuilder& builder, const Foliage& foliage, const Bough& bough,
                PlantDetail detail, Dice dice) {
  const int count = foliage.sprigs[static_cast<std::size_t>(detail)];
  const glm::vec3 r = bough.radii;
  const float surface = 3.3F * (r.x * r.y + r.y * r.z + r.z * r.x);
  const float tone = dice.spread(0.12F);
  for (int i = 0; i < count; ++i) {
    const float up = 1.0F - 1.6F * (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
    const glm::vec3 outward = on_circle(static_cast<float>(i) * kGoldenAngle + dice.spread(0.5F),
                                        std::sqrt(1.0F - up * up), up);
    const float depth =
        dice.between(detail == PlantDetail::Middle ? 0.75F : foliage.heart + 0.06F, 1.08F);
    const glm::vec3 at = bough.center + outward * r * depth;
    const glm::vec3 wander = any_direction(dice);
    const glm::vec3 facing =
        glm::normalize(outward + 0.5F * kSkyward + 0.55F * any_direction(dice));
    const glm::vec3 across =
        glm::normalize(glm::cross(wander + outward + foliage.upsweep * kSkyward, facing) + 1e-4F);
    const glm::vec3 along = glm::cross(facing, across);
    const float area =
        surface * crown_detail(detail).cover / static_cast<float>(count) * dice.between(0.6F, 1.4F);
    // Few sprigs are large ones, and would be spikes if they were slender too.
    const float slenderness =
        glm::mix(1.0F, foliage.slenderness, std::min(static_cast<float>(count) / 300.0F, 1.0F));
    const float width = std::sqrt(2.0F * area / slenderness);
    const float length = width * slenderness;
    const float lightness = 0.34F + tone + 0.26F * up + 0.7F * (depth - 0.9F) + dice.spread(0.17F);
    const glm::vec3 normal = glm::normalize(mass_normal(foliage, bough, at) + 0.25F * wander);

    const bool pointed = detail == PlantDetail::Close;
    const glm::vec3 waist = at - along * (length * (pointed ? 0.0F : 0.35F));
    builder.use(leaf_material(foliage, at, lightness - 0.04F));
    const std::uint32_t left = builder.vertex(waist - across * (0.5F * width), normal, {});
    const std::uint32_t right = builder.vertex(waist + across * (0.5F * width), normal, {});
    if (pointed)
      builder.triangle(right, left, builder.vertex(at - along * (0.45F * length), normal, {}));
    Material tip = leaf_material(foliage, at, lightness + 0.16F);
    tip.sway *= 1.3F;
    builder.use(tip);
    builder.triangle(left, right, builder.vertex(at + along * (0.6F * length), normal, {}));
  }
}

Mesh with_crown(MeshBuilder& builder, const Foliage& foliage, const std::vector<Bough>& boughs,
                PlantDetail detail) {
  for (std::size_t i = 0; i < boughs.size(); ++i) {
    add_heart(builder, foliage, boughs[i], detail, i);
    add_sprigs(builder, foliage, boughs[i], detail, Dice(i + 40));
  }
  return builder.take();
}

void add_limb(MeshBuilder& builder, Tube tube, glm::vec3 bark, PlantDetail detail) {
  if (detail > PlantDetail::Near && tube.path.size() > 3) {
    tube.path = {tube.path.front(), tube.path[tube.path.size() / 2], tube.path.back()};
  }
  tube.sides = detail <= PlantDetail::Near ? tube.sides : 3;
  tube.capped = false;
  const std::size_t mark = builder.mark();
  builder.use({.color = bark, .surface = Surface::Wood, .openness = 0.8F});
  add_tube(builder, tube);
  for (Vertex& vertex : builder.since(mark)) {
    stain(vertex, bark * 0.5F, 0.8F * smooth_noise(vertex.position * 7.0F));
  }
}

}  // namespace

/// Three stems wind round each other, part, and carry a crown with gaps in it.
Mesh olive_mesh(PlantDetail detail) {
  constexpr glm::vec3 kBark = rgb(0xa3937a);
  MeshBuilder builder;
  Dice dice(5);
  std::vector<Bough> boughs{{{0.1F, 2.28F, -0.1F}, {0.56F, 0.36F, 0.52F}}};
  for (int stem = 0; stem < 3; ++stem) {
    const float turn = static_cast<float>(stem) * 2.1F + dice.spread(0.25F);
    const float rise = dice.spread(0.16F);
    const glm::vec3 lean{0.12F, 0.0F, 0.04F};
    const glm::vec3 fork = on_circle(turn, 0.42F, 1.3F + rise) + lean;
    add_limb(builder,
             {.path = {on_circle(turn - 2.3F, 0.26F, -0.2F), on_circle(turn - 1.9F, 0.12F, 0.14F),
                       on_circle(turn - 1.1F, 0.08F, 0.45F) + lean,
                       on_circle(turn - 0.4F, 0.11F, 0.76F) + 1.5F * lean,
                       on_circle(turn + 0.2F, 0.3F, 1.0F) + lean, fork},
              .radius = 0.15F,
              .end_radius = 0.06F,
              .sides = 5},
             kBark, detail);
    for (int branch = 0; branch < 4; ++branch) {
      constexpr std::array<glm::vec3, 4> kTurnReachHeight{{{-0.55F, 1.02F, 1.62F},
                                                           {0.2F, 1.18F, 1.42F},
                                                           {0.72F, 0.88F, 1.8F},
                                                           {-0.05F, 0.62F, 2.1F}}};
      const glm::vec3 place = kTurnReachHeight[static_cast<std::size_t>(branch)];
      const glm::vec3 end =
          on_circle(turn + place.x, place.y, place.z + rise) + 0.14F * any_direction(dice) + lean;
      const float size = dice.between(0.42F, 0.58F);
      boughs.push_back({end, {size, size * 0.7F, size}});
      if (detail > PlantDetail::Near) continue;
      add_limb(builder,
               {.path = {fork, glm::mix(fork, end, 0.55F) - 0.1F * kSkyward, end},
                .radius = 0.05F,
                .end_radius = 0.02F,
                .sides = 3},
               kBark, detail);
    }
  }
  return with_crown(builder,
                    {.dark = rgb(0x5a6842),
                     .light = rgb(0xc0c69c),
                     .sprigs = {380, 150, 40, 0, 12},
                     .slenderness = 3.2F,
                     .upsweep = 0.3F,
                     .heart = 0.5F,
                     .crown_center = {0.0F, 1.3F, 0.0F},
                     .top = 2.7F},
                    boughs, detail);
}

/// A dark flame, of boughs that overlap up the stem.
Mesh cypress_mesh(PlantDetail detail) {
  MeshBuilder builder;
  add_limb(builder,
           {.path = {{0.0F, -0.2F, 0.0F}, {0.0F, 0.7F, 0.0F}},
            .radius = 0.1F,
            .end_radius = 0.07F,
            .sides = 5},
           rgb(0x76624c), detail);
  const std::vector<Bough> boughs{{{0.0F, 0.95F, 0.02F}, {0.42F, 0.72F, 0.42F}},
                                  {{0.04F, 1.6F, -0.03F}, {0.43F, 0.85F, 0.43F}},
                                  {{-0.03F, 2.3F, 0.02F}, {0.35F, 0.85F, 0.35F}},
                                  {{0.03F, 2.98F, 0.0F}, {0.25F, 0.78F, 0.25F}},
                                  {{0.05F, 3.62F, 0.02F}, {0.12F, 0.66F, 0.12F}}};
  if (detail == PlantDetail::Far || detail == PlantDetail::Shadow) {
    builder.use({.color = rgb(0x4c6239), .tint = TintSlot::Paint, .openness = 0.85F});
    add_lathe(builder, {{0.15F, 0.3F}, {0.42F, 1.0F}, {0.33F, 2.4F}, {0.0F, 4.25F}}, 5);
    return builder.take();
  }
  return with_crown(builder,
                    {.dark = rgb(0x384c30),
                     .light = rgb(0x788c50),
                     .sprigs = {0, 150, 0, 0, 0},
                     .slenderness = 5.0F,
                     .upsweep = 5.0F,
                     .heart = 0.9F,
                     .crown_center = {0.0F, 1.0F, 0.0F},
                     .top = 4.3F},
                    boughs, detail);
}

/// A stone pine: a bare, leaning trunk under a flat parasol.
Mesh pine_mesh(PlantDetail detail) {
  constexpr glm::vec3 kBark = rgb(0x94795f);
  constexpr glm::vec3 kFork{0.3F, 2.8F, 0.05F};
  MeshBuilder builder;
  Dice dice(8);
  add_limb(builder,
           {.path = {{0.0F, -0.2F, 0.0F}, {0.03F, 0.7F, 0.04F}, {0.16F, 1.7F, 0.0F}, kFork},
            .radius = 0.17F,
            .end_radius = 0.1F},
           kBark, detail);
  std::vector<Bough> boughs;
  for (int i = 0; i < 12; ++i) {
    const float reach = 0.46F * std::sqrt(static_cast<float>(i) + 0.2F);
    const glm::vec3 end = kFork + on_circle(static_cast<float>(i) * kGoldenAngle, reach,
                                            1.45F - 0.24F * reach * reach + dice.spread(0.08F));
    const float size = dice.between(0.6F, 0.8F);
    boughs.push_back({end, {size, size * 0.5F, size}});
    if (i < 7 || detail == PlantDetail::Far) continue;
    add_limb(builder,
             {.path = {kFork - 0.2F * kSkyward, glm::mix(kFork, end, 0.5F) - 0.1F * kSkyward, end},
              .radius = 0.07F,
              .end_radius = 0.03F,
              .sides = 3},
             kBark, detail);
  }
  return with_crown(builder,
                    {.dark = rgb(0x48583a),
                     .light = rgb(0x929c62),
                     .sprigs = {0, 170, 44, 0, 10},
                     .slenderness = 3.6F,
                     .upsweep = 0.6F,
                     .heart = 0.64F,
                     .crown_center = kFork,
                     .top = 4.6F},
                    boughs, detail);
}

Mesh shrub_mesh(PlantDetail detail) {
  MeshBuilder builder;
  const std::vector<Bough> boughs{{{0.0F, 0.26F, -0.08F}, {0.34F, 0.32F, 0.34F}},
                                  {{0.26F, 0.14F, 0.16F}, {0.25F, 0.22F, 0.25F}},
                                  {{-0.24F, 0.12F, 0.18F}, {0.27F, 0.2F, 0.24F}}};
  // It has no level between near and far, and bare hearts would be pyramids where it switches.
  if (detail == PlantDetail::Far) detail = PlantDetail::Middle;
  return with_crown(builder,
                    {.dark = rgb(0x55643a),
                     .light = rgb(0xaab070),
                     .sprigs = {0, 120, 13, 0, 0},
                     .slenderness = 4.0F,
                     .upsweep = 1.0F,
                     .heart = 0.6F,
                     .crown_center = {0.0F, -0.2F, 0.0F},
                     .top = 0.6F},
                    boughs, detail);
}

}  // namespace soi::render
