#include "render/entity/wall_meshes.h"

#include "render/draw/shapes.h"
#include "render/entity/parts/masonry.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kWallWalk = 2.1F;
constexpr float kWallBreast = 0.28F;
constexpr float kWallParapet = 0.24F;
constexpr float kHalfBay = WallMeshes::kBayLength / 2.0F;
constexpr float kHalfThickness = WallMeshes::kThickness / 2.0F;

Material wall_stone(bool punic) {
  return punic ? materials::kSandstonePaving : materials::kLimestonePaving;
}

/// Courses that lean in, darker at the foot, and a breastwork: the side that faces +Z.
void add_wall_face(MeshBuilder& builder, float half_length, float out, float walk, int merlons,
                   bool punic) {
  const Material stone = wall_stone(punic);
  const auto band = [&](const Material& material, glm::vec2 low, glm::vec2 high) {
    builder.use(material).quad({-half_length, low.y, low.x}, {2.0F * half_length, 0.0F, 0.0F},
                               {0.0F, high.y - low.y, high.x - low.x}, 1.6F);
  };
  const float face = out - 0.1F;
  const float inner = face - kWallParapet;
  const float breast = walk + kWallBreast;
  const Material crest = punic ? Material{rgb(0xf0e4cb), Surface::Stucco} : stone.shaded(1.05F);
  band(stone.shaded(0.8F), {out, -kFoundationDepth}, {out, 0.55F});
  band(stone.shaded(0.9F), {out, 0.55F}, {face, 0.68F});
  band(stone, {face, 0.68F}, {face, walk - 0.14F});
  band(stone.shaded(0.7F), {face, walk - 0.14F}, {face + 0.06F, walk - 0.1F});
  band(crest, {face + 0.06F, walk - 0.1F}, {face + 0.06F, breast});
  band(crest, {face + 0.06F, breast}, {inner, breast});
  band(crest.shaded(0.85F), {inner, breast}, {inner, walk});
  band(stone.shaded(0.88F), {inner, walk}, {0.0F, walk});
  for (int merlon = 0; merlon < merlons; ++merlon) {
    const float x =
        half_length *
        ((2.0F * static_cast<float>(merlon) + 1.0F) / static_cast<float>(merlons) - 1.0F);
    add_box(builder.use(crest), {{x - 0.21F, breast, inner},
                                 {x + 0.21F, breast + (punic ? 0.2F : 0.3F), face + 0.06F}});
    if (punic)
      add_box(builder,
              {{x - 0.11F, breast + 0.2F, inner}, {x + 0.11F, breast + 0.32F, face + 0.06F}});
  }
}

Mesh wall_bay(bool punic) {
  MeshBuilder builder;
  for (const float yaw : {0.0F, kHalfTurn}) {
    const auto side = builder.place({.yaw = yaw});
    add_wall_face(builder, kHalfBay, kHalfThickness, kWallWalk, 4, punic);
    // Its cut end shows beside a ruin.
    builder.use(materials::kDryStone)
        .quad({kHalfBay, -kFoundationDepth, kHalfThickness - 0.1F},
              {0.0F, 0.0F, 0.2F - WallMeshes::kThickness},
              {0.0F, kFoundationDepth + kWallWalk, 0.0F});
  }
  return builder.take();
}

Mesh wall_turret(bool punic) {
  constexpr float kOut = kHalfThickness + 0.12F;
  MeshBuilder builder;
  for (int side = 0; side < 4; ++side) {
    // Each side is a hair higher than the last, so that their corners do not fight.
    const auto turn = static_cast<float>(side);
    const auto face = builder.place({{0.0F, 0.004F * turn, 0.0F}, kQuarterTurn * turn});
    add_wall_face(builder, kOut - 0.045F, kOut, kWallWalk + 0.6F, 3, punic);
  }
  return builder.take();
}

Mesh wall_rubble(bool punic) {
  MeshBuilder builder;
  Dice dice(11);
  for (int part = 0; part < 4; ++part) {
    const float from = -kHalfBay + kHalfBay * static_cast<float>(part) / 2.0F;
    const float height = dice.between(0.35F, 1.0F);
    add_box(builder.use(wall_stone(punic).shaded(0.75F)),
            {{from, -kFoundationDepth, -0.8F}, {from + kHalfBay / 2.0F, height, 0.8F}});
    for (std::uint64_t stone = 0; stone < 4; ++stone) {
      const glm::vec3 at{from + dice.between(0.0F, 0.75F), stone < 2 ? 0.1F : height,
                         dice.between(0.3F, 0.75F) * (stone % 2 == 0 ? 1.0F : -1.0F)};
      add_blob(
          builder.use(materials::kDryStone.shaded(0.8F)),
          {at, {0.36F, 0.24F, 0.32F}, 0.3F, stone + 4U * static_cast<unsigned>(part), 5, 3, true});
    }
  }
  return builder.take();
}

MeshHandle draped_wall_piece(Mesh (*build)(bool), bool punic) {
  return std::make_shared<const MeshSource>([build, punic] { return build(punic); },
                                            MeshTraits{.draped = true});
}

}  // namespace

WallMeshes::WallMeshes()
    : bays_{draped_wall_piece(wall_bay, false), draped_wall_piece(wall_rubble, false),
            draped_wall_piece(wall_bay, true), draped_wall_piece(wall_rubble, true)},
      turrets_{draped_wall_piece(wall_turret, false), draped_wall_piece(wall_turret, true)} {}

}  // namespace soi::render
