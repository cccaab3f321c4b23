#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/nations.h"
#include "render/entity/parts/barracks.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/punic/punic.h"
#include "render/entity/punic/punic_walls.h"

namespace soi::render {
namespace {

constexpr float kPunicFront = 1.5F;
constexpr float kDeckHeight = 1.8F;
constexpr float kOvenHeight = 0.58F;
constexpr float kLadderAside = 1.05F;

// Reeds or striped cloth, by variant, over the frame from `front` along `edge` and `back`.
void add_awning_cover(MeshBuilder& builder, glm::vec3 front, glm::vec3 edge, glm::vec3 back,
                      Form form) {
  const bool reeds = form.variant == 0;
  const int strips = form.detail < Detail::Middle           ? 1
                     : reeds && form.detail == Detail::Near ? 21
                                                            : 9;
  const int cells = reeds || form.detail < Detail::Middle ? 1 : form.detail == Detail::Near ? 4 : 2;
  Dice dice(3);
  for (int strip = 0; strip < strips; ++strip) {
    const bool dyed = form.variant == 1 ? strip % 2 == 1 : strip == 1 || strip == 7;
    const Material cover = reeds  ? materials::kWicker.shaded(dice.between(0.88F, 1.15F))
                           : dyed ? materials::kDyedCloth
                                  : materials::kLinen;
    const float overhang = reeds ? dice.between(0.0F, 0.07F) : 0.0F;
    const std::size_t first = builder.mark();
    builder.use(cover).sheet({1, cells}, [&](int column, int row) {
      const float across = static_cast<float>(strip + column) / static_cast<float>(strips);
      const float behind = static_cast<float>(row) / static_cast<float>(cells);
      const float sag =
          std::sin(behind * kHalfTurn) * (0.05F + 0.07F * std::sin(across * kHalfTurn));
      const float sunk = form.detail == Detail::Shadow && !reeds ? 0.13F : 0.0F;
      return front + edge * across + back * glm::mix(-overhang, 1.0F + overhang, behind) -
             glm::vec3(0, sag + sunk, 0);
    });
    const std::span<Vertex> cloth = builder.since(first);
    for (std::size_t i = 2; i + 2 < cloth.size(); ++i) cloth[i].sway = 50;
  }
}

// Its front edge carries the valance. Returns where its posts stand.
std::vector<glm::vec2> add_awning(MeshBuilder& builder, const ambient::ClothAnchor& valance,
                                  Form form) {
  const glm::vec3 edge = valance.to - valance.from;
  const float width = glm::length(glm::vec2(edge.x, edge.z));
  if (valance.drop <= 0.0F || valance.cloth_at_door || width < 0.05F) return {};
  const glm::vec3 front = valance.from + glm::vec3(0.0F, 0.02F, 0.0F);
  const glm::vec3 back =
      glm::vec3(edge.z, 0.0F, -edge.x) / width * 1.15F + glm::vec3(0.0F, 0.14F, 0.0F);
  const auto on_frame = [&](float across, float behind) {
    return front + edge * across + back * behind;
  };

  std::vector<glm::vec2> posts;
  builder.use(materials::kTimber);
  for (const float across : {0.0F, 1.0F}) {
    for (const float behind : {0.04F, 0.96F}) {
      const glm::vec3 head = on_frame(across, behind);
      posts.emplace_back(head.x, head.z);
      if (form.detail == Detail::Far) continue;
      const bool on_roof = head.y > kDeckHeight && std::abs(head.x) < kHouseHalfWidth &&
                           head.z > kHouseRear && head.z < kPunicFront;
      add_tube(builder, {{{head.x, on_roof ? kDeckHeight : -kFoundationDepth, head.z},
                          head + glm::vec3(0, 0.07F, 0)},
                         0.032F,
                         0.027F,
                         round_sides(form.detail, 6)});
      if (across > 0.0F || form.detail != Detail::Near) continue;
      const glm::vec3 below{0.0F, -0.025F, 0.0F};
      add_tube(
          builder,
          {{on_frame(-0.06F, behind) + below, on_frame(1.06F, behind) + below}, 0.02F, -1.0F, 4});
    }
  }

  add_awning_cover(builder, front, edge, back, form);
  return posts;
}

// It leans on the front wall or the rear one, from the edge of the plinth.
void add_ladder(MeshBuilder& builder, const Placement& wall, Detail detail) {
  const auto on_face = builder.place(wall);
  const glm::vec3 foot{kLadderAside, kFloorHeight, kHouseHalfSize.y - std::abs(wall.at.z) - 0.06F};
  const glm::vec3 head{kLadderAside, 2.32F, -0.01F};
  const glm::vec3 half{0.14F, 0.0F, 0.0F};
  builder.use(materials::kPaleWood.shaded(0.85F));
  for (const glm::vec3& side : {half, -half}) {
    add_tube(builder, {{foot + side, head + side}, 0.024F, -1.0F, round_sides(detail, 5)});
  }
  spread_evenly(9, [&](int, float share) {
    const glm::vec3 rung = glm::mix(foot, head, 0.09F + 0.82F * share);
    add_tube(
        builder,
        {{rung - half * 1.25F, rung + half * 1.25F}, 0.017F, -1.0F, round_sides(detail, 4), false});
  });
}

// The sign of Tanit, painted for luck: a disc over a bar over a triangle.
void add_tanit_sign(MeshBuilder& builder, glm::vec3 at) {
  const auto placed = builder.place({at});
  builder.use(materials::kPaint).polygon({{-0.1F, -0.17F, 0}, {0.1F, -0.17F, 0}, {0, 0.01F, 0}});
  builder.quad({-0.12F, 0.0F, 0.002F}, {0.24F, 0, 0}, {0, 0.026F, 0});
  const auto upright = builder.place({.at = {0.0F, 0.08F, 0.0F}, .pitch = kQuarterTurn});
  add_lathe(builder, {{0.048F, 0.0F}, {0.0F, 0.0F}}, 8);
}

// A rug under the awning, and behind it fruit drying on mats or a hatch to the room below.
void add_roof_life(MeshBuilder& builder, Form form) {
  const auto on_deck = builder.place({{0.0F, kDeckHeight, 0.0F}});
  add_box(builder.use(materials::kDyedCloth), {{-1.25F, 0, 0.2F}, {-0.3F, 0.014F, 1.1F}});
  if (form.detail == Detail::Near) {
    builder.use(materials::kLinen);
    for (const float x : {-1.18F, -0.42F})
      builder.quad({x, 0.018F, 1.1F}, {0.05F, 0, 0}, {0, 0, -0.9F});
    builder.polygon({{-0.775F, 0.018F, 0.9F},
                     {-0.58F, 0.018F, 0.65F},
                     {-0.775F, 0.018F, 0.4F},
                     {-0.97F, 0.018F, 0.65F}});
    add_blob(builder.use({rgb(0xb8704a), Surface::Cloth}),
             {{-1.1F, 0.07F, 0.35F}, {0.17F, 0.07F, 0.13F}, 0.08F});
  }
  add_jar(builder.use(materials::kTerracotta),
          {.at = {1.3F, 0.0F, -0.1F}, .scale = glm::vec3(0.85F)}, form.detail);
  if (form.variant == 2) {
    add_box(builder.use(materials::kStucco), {{-1.4F, 0, -1.5F},
                                              {-0.45F, 0.62F, -0.75F},
                                              chamfer(form.detail, 0.04F),
                                              cell_size(form.detail)});
    add_box(builder.use(materials::kRoofClay),
            {{-1.45F, 0.6F, -1.55F}, {-0.4F, 0.67F, -0.7F}, chamfer(form.detail, 0.03F)});
    builder.use(materials::kRoom).quad({-1.1F, 0.0F, -0.744F}, {0.36F, 0, 0}, {0, 0.48F, 0});
    return;
  }
  Dice dice(static_cast<std::uint64_t>(form.variant));
  const auto on_mat = builder.place({{0.55F, 0.0F, 0.0F}, form.variant == 0 ? 0.2F : -0.25F});
  add_box(builder.use(materials::kWicker), {{-0.38F, 0, -0.25F}, {0.38F, 0.015F, 0.25F}});
  const Material fruit{form.variant == 0 ? rgb(0x6b3f52) : rgb(0xd9822f)};
  for (int i = 0; i < (form.detail == Detail::Near ? 15 : 0); ++i) {
    const glm::vec2 place = glm::vec2(i % 5 - 2, i / 5 - 1) * 0.135F;
    const auto placed =
        builder.place({{place.x + dice.spread(0.02F), 0.015F, place.y + dice.spread(0.02F)}});
    add_lathe(builder.use(fruit.shaded(dice.between(0.85F, 1.15F))),
              {{0.048F, 0.0F}, {0.0F, 0.04F}}, 5);
  }
}

}  // namespace

void add_punic_oven(MeshBuilder& builder, glm::vec3 mouth, float floor, Detail detail) {
  const std::size_t first = builder.mark();
  const auto placed = builder.place({mouth - glm::vec3(0.0F, kOvenHeight, 0.0F)});
  const float stand = floor - (mouth.y - kOvenHeight);
  const int sides = detail == Detail::Far ? 5 : round_sides(detail, 14);
  const float lip = kOvenHeight + 0.02F;
  if (stand < 0.0F && detail != Detail::Far) {
    add_box(
        builder.use(materials::kMudbrick),
        {{-0.48F, stand, -0.48F}, {0.48F, 0.0F, 0.52F}, chamfer(detail, 0.03F), cell_size(detail)});
  }
  builder.use(materials::kMudPlaster.shaded({1.0F, 0.86F, 0.78F}));
  if (detail == Detail::Near) {
    add_lathe(builder,
              {{0.4F, 0},
               {0.405F, 0.14F},
               {0.36F, 0.32F},
               {0.27F, 0.47F},
               {0.19F, 0.54F},
               {0.205F, lip - 0.02F},
               {0.18F, lip},
               {0.145F, lip - 0.01F}},
              sides);
  } else {
    add_lathe(builder,
              {{0.4F, detail == Detail::Far ? stand : 0.0F}, {0.35F, 0.32F}, {0.17F, lip - 0.01F}},
              sides);
  }
  add_soot(builder.since(first), mouth + glm::vec3(0, 0.06F, 0), 0.5F);
  const float bore = detail == Detail::Near ? 0.145F : 0.17F;
  add_lathe(builder.use(materials::kHollow), {{bore, lip - 0.01F}, {0.0F, lip - 0.1F}}, sides);
  if (detail < Detail::Middle) return;
  const auto stoke_hole = builder.place(
      {.at = {0.0F, 0.02F, 0.33F}, .pitch = kQuarterTurn, .scale = {1.0F, 1.0F, 1.3F}});
  add_lathe(builder.use(materials::kMudPlaster.shaded({0.8F, 0.68F, 0.6F})),
            {{0.16F, 0}, {0.15F, 0.11F}, {0.105F, 0.11F}}, round_sides(detail, 10));
  add_lathe(builder.use(materials::kRoom), {{0.105F, 0.11F}, {0.0F, 0.09F}},
            round_sides(detail, 10));
}

void register_punic_house(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::HomeStyle style = plan_house(kPunicFront);
  style.name = kPunicHouse;
  style.nation = nation;
  style.smoke = {{0.95F, kDeckHeight + 0.14F + kOvenHeight, -0.95F}, 0.60F};
  style.cloth = {{-1.45F, 2.64F, 1.24F}, {-0.1F, 2.64F, 1.24F}, 0.27F, rgb(0x46548a), false};
  style.washing = {style.cloth.to + glm::vec3(0.0F, -0.06F, -0.046F), {1.47F, 2.58F, 0.85F}, 0.52F};
  catalog.add(to_house_local(style));
}

void add_punic_house(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  Shell shell = house_shell(style, kPunicFront);
  shell.bands = {{kDeckHeight, materials::kLimewash}};
  add_plinth(builder.use(materials::kSandstonePaving), style, form.detail);
  if (form.ruined) {
    add_ruin(builder, shell, materials::kRoofClay, form.detail);
    add_stone_piers(builder, shell, 0.82F, form.detail);
    if (form.detail == Detail::Far) return;
    add_jar(builder.use(materials::kTerracotta), {{1.2F, 0.41F, 1.95F}, 1.9F, kQuarterTurn},
            form.detail);
    return;
  }
  if (form.variant == 1 && form.detail != Detail::Shadow) {
    shell.bands.insert(shell.bands.begin(), {0.58F, materials::kPaint});
    shell.bands.push_back({kDeckHeight + 0.09F, materials::kPaint});
  }
  shell.bands.push_back({kDeckHeight + kParapetHeight, materials::kStucco});
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, form.variant == 1 ? materials::kSandstone : materials::kPaint,
                form.detail);
  add_stone_piers(builder, shell, kDeckHeight, form.detail);
  add_flat_roof(builder, shell, form.detail);
  if (form.variant != 2) add_merlons(builder, shell, form.variant == 0 ? 0 : 3, form.detail);
  if (style.smoke.scale > 0.0F)
    add_punic_oven(builder, style.smoke.position, kDeckHeight, form.detail);
  const std::vector<glm::vec2> posts = add_awning(builder, style.cloth, form);
  if (form.detail == Detail::Far) return;
  add_washing_poles(builder, style, posts, kDeckHeight);
  add_roof_life(builder, form);
  const int ladder_side = form.variant == 2 ? 2 : 0;
  if (shell.is_blank(ladder_side, kLadderAside, 0.2F)) {
    add_ladder(builder, shell.face(ladder_side), form.detail);
  }
  if (ladder_side != 0 && shell.is_blank(0, 1.1F, 0.4F)) {
    add_climber(builder, {{1.1F, kFloorHeight, kPunicFront}}, rgb(0xd8608a), form.detail);
  }
  if (form.detail == Detail::Near && form.variant != 0 && shell.is_blank(0, -0.9F, 0.15F)) {
    add_tanit_sign(builder, {-0.9F, 1.2F, kPunicFront + 0.006F});
  }
}

Architecture punic_architecture() {
  std::vector<Placement> places = ledge_places();
  places.push_back({{-1.1F, kFloorHeight, kPunicFront + 0.24F}});
  places.push_back({{0.0F, kDeckHeight, kHouseRear + 0.38F}});
  return {
      add_punic_house,
      add_punic_farm,
      add_punic_barracks,
      places,
      {rgb(0xffffff), rgb(0xfff5e2), rgb(0xf8e2b8), rgb(0xeef2f4), rgb(0xfae0cc), rgb(0xf0d29c)},
      {rgb(0xdcc29c), rgb(0xd4ac84), rgb(0xe2d0b2), rgb(0xd2a488), rgb(0xc8b394)},
      {rgb(0x587098), rgb(0x588a8a), rgb(0xb4624a), rgb(0xcfa055), rgb(0x83566c)},
      {{-kHouseHalfWidth, kHouseRear},
       {kHouseHalfWidth, kPunicFront},
       kDeckHeight + kParapetHeight},
      {barracks_shell().min, barracks_shell().max, kPunicBarracksDeck + kParapetHeight}};
}

}  // namespace soi::render
