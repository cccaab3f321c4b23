#include <glm/geometric.hpp>

#include "render/draw/shapes.h"
#include "render/ground/noise.h"
#include "render/ground/plant_meshes.h"

namespace soi::render {
namespace {

/// Lit like the ground that it grows from, and seen from both sides.
void add_blade(MeshBuilder& builder, glm::vec3 root, glm::vec3 tip, float width,
               const Material& material) {
  const glm::vec3 lean = tip - root;
  const glm::vec3 across =
      glm::normalize(glm::vec3(-lean.z + 0.4F * lean.x, 0.0F, lean.x + 0.4F * lean.z)) *
      (0.5F * width);
  const glm::vec3 normal = glm::normalize(glm::vec3(lean.x, 0.4F, lean.z));
  Material base = material.shaded(0.55F);
  base.openness = 0.7F;
  base.sway = 0.0F;
  builder.use(base);
  const std::uint32_t left = builder.vertex(root - across, normal, {});
  const std::uint32_t right = builder.vertex(root + across, normal, {});
  builder.use(material);
  const std::uint32_t point = builder.vertex(tip, normal, {});
  builder.triangle(left, right, point);
  builder.triangle(right, left, point);
}

glm::vec3 fanned(int index, Dice& dice) {
  const float angle = static_cast<float>(index) * 2.4F + dice.spread(0.3F);
  return {std::cos(angle), 0.0F, std::sin(angle)};
}

/// Weathered limestone, stained where it meets the soil.
Mesh stone_mesh(const Blob& shape) {
  MeshBuilder builder;
  builder.use({.color = rgb(0xd2c8b2), .surface = Surface::Stucco, .tint = TintSlot::Paint});
  add_blob(builder, shape);
  for (Vertex& vertex : builder.since(0)) {
    const float height = vertex.position.y / shape.radii.y;
    stain(vertex, rgb(0x8b8468), 0.6F * smooth_noise(vertex.position * 6.0F));
    stain(vertex, rgb(0x6f6046), 0.7F * ease_between(0.6F, 0.0F, height));
    vertex.color.a = to_byte(0.6F + 0.5F * height);
  }
  return builder.take();
}

}  // namespace

Mesh boulder_mesh() {
  return stone_mesh({.center = {0.0F, 0.06F, 0.0F},
                     .radii = {0.5F, 0.3F, 0.38F},
                     .roughness = 0.26F,
                     .seed = 3,
                     .sides = 7,
                     .rings = 4,
                     .faceted = true});
}

Mesh pebble_mesh() {
  return stone_mesh({.center = {0.0F, 0.015F, 0.0F},
                     .radii = {0.1F, 0.06F, 0.075F},
                     .roughness = 0.25F,
                     .seed = 4,
                     .sides = 5,
                     .rings = 3,
                     .faceted = true});
}

Mesh tuft_mesh() {
  MeshBuilder builder;
  Dice dice(11);
  for (int blade = 0; blade < 9; ++blade) {
    const glm::vec3 outward = fanned(blade, dice);
    const float spread = 0.04F + 0.018F * static_cast<float>(blade);
    const glm::vec3 tip =
        outward * spread + glm::vec3(0.0F, dice.between(0.22F, 0.31F) - 0.6F * spread, 0.0F);
    add_blade(
        builder, outward * (0.25F * spread) - glm::vec3(0.0F, 0.015F, 0.0F), tip, 0.055F,
        {.color = glm::vec3(dice.between(0.88F, 1.0F)), .tint = TintSlot::Paint, .sway = 0.3F});
  }
  return builder.take();
}

/// A few heads on stalks. The tint is the colour of the petals.
Mesh flowers_mesh() {
  MeshBuilder builder;
  Dice dice(12);
  for (int flower = 0; flower < 4; ++flower) {
    const glm::vec3 outward = fanned(flower, dice);
    const float spread = 0.07F + 0.055F * static_cast<float>(flower);
    const glm::vec3 head = outward * spread + glm::vec3(0.0F, dice.between(0.12F, 0.22F), 0.0F);
    add_blade(builder, outward * (0.7F * spread) - glm::vec3(0.0F, 0.015F, 0.0F), head, 0.026F,
              {.color = rgb(0x84984c), .sway = 0.3F});
    const auto scope = builder.place({.at = head, .yaw = dice.spread(3.0F), .pitch = 0.35F});
    builder.use({.tint = TintSlot::Paint, .sway = 0.3F});
    std::vector<glm::vec3> petals;
    for (int petal = 0; petal < 5; ++petal) {
      const float angle = static_cast<float>(petal) * kFullTurn / 5.0F;
      petals.emplace_back(0.036F * std::sin(angle), 0.0F, 0.036F * std::cos(angle));
    }
    builder.polygon(petals);
  }
  return builder.take();
}

}  // namespace soi::render
