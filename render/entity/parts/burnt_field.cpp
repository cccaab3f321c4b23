#include "render/entity/parts/burnt_field.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr glm::vec3 kCharColor = rgb(0x4c4640);
constexpr glm::vec3 kPaleAshColor = rgb(0xb4aea4);

// 1 where the crop burnt to the ground, and 0 where it was spared.
float burnt_share(glm::vec2 at) {
  const float spared = smooth_noise({at.x * 0.42F + 3.0F, 9.0F, at.y * 0.42F}) +
                       0.25F * smooth_noise({at.x * 1.9F, 4.0F, at.y * 1.9F});
  return glm::smoothstep(0.9F, 0.76F, spared);
}

}  // namespace

void char_soil(std::span<Vertex> soil, float soil_height) {
  Dice dice(21);
  for (Vertex& vertex : soil) {
    const glm::vec2 at{vertex.position.x, vertex.position.z};
    const float outside = glm::distance(at, glm::clamp(at, kCropMin, kCropMax));
    const float reached = glm::smoothstep(1.0F, 0.2F, outside + dice.spread(0.35F));
    const float burnt = reached * burnt_share(at);
    const bool crest = vertex.position.y > soil_height + 0.03F;
    stain(vertex, kCharColor, 0.15F + burnt * dice.between(0.5F, 0.8F));
    if (crest) stain(vertex, kPaleAshColor, burnt * dice.between(-0.15F, 0.55F));
  }
}

void add_burnt_crop(MeshBuilder& builder, const ambient::FieldStyle& style, Detail detail) {
  if (detail < Detail::Middle) return;
  const CropRows rows(style);
  const float boldness = detail == Detail::Near ? 1.0F : 1.7F;
  Dice dice(22);
  for (int row = 0; row < rows.count(); ++row) {
    const float across = (static_cast<float>(row) + 0.5F) * rows.pitch();
    spread_evenly(static_cast<int>(rows.length() * 30.0F / (boldness * boldness)), [&](int,
                                                                                       float
                                                                                           share) {
      const glm::vec2 at = rows.at(share * rows.length(), across + dice.spread(0.15F));
      const float burnt = burnt_share(at);
      if (dice.chance(0.6F * burnt) || ambient::farm_activity_clearing(style, at)) return;
      const float height = glm::mix(0.5F, 0.26F, burnt) * dice.between(0.6F, 1.1F);
      const glm::vec3 root{at.x, style.soil_height, at.y};
      const glm::vec3 tip = root + height * glm::vec3{dice.spread(0.5F), 1.0F, dice.spread(0.5F)};
      const glm::vec3 half =
          glm::normalize(glm::vec3{dice.spread(1.0F), 0.01F, dice.spread(1.0F)}) * 0.035F *
          boldness;
      builder.use({glm::mix(0.88F * style.straw_color, rgb(0x26211e), burnt), Surface::Straw});
      const std::uint32_t base = builder.vertex(root - half, {0, 1, 0}, {});
      builder.vertex(root + half, {0, 1, 0}, {});
      builder.vertex(tip, {0, 1, 0}, {});
      builder.triangle(base, base + 1, base + 2);
      builder.triangle(base + 1, base, base + 2);
    });
  }
}

void add_ash_heap(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  const std::size_t first = builder.mark();
  add_lathe(builder.use({kCharColor, Surface::Soil}),
            {{1.0F, -0.05F}, {0.75F, 0.16F}, {0.4F, 0.26F}, {0.0F, 0.36F}},
            round_sides(detail, 11));
  Dice dice(first);
  for (Vertex& vertex : builder.since(first)) {
    stain(vertex, kPaleAshColor, 1.6F * smooth_noise(vertex.position * 4.0F) - 0.6F);
  }
  builder.use(materials::kCharred);
  for (int stick = 0; stick < (detail == Detail::Far ? 0 : 5); ++stick) {
    const auto turned = builder.place({.yaw = dice.spread(kHalfTurn)});
    add_beam(builder, {0.2F, 0.05F, 0.9F}, {dice.spread(0.4F), dice.between(0.3F, 0.7F), -0.3F},
             {0.07F, 0.07F});
  }
}

}  // namespace soi::render
