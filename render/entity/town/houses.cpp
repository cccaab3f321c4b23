// A narrow house of two storeys, and one with a wing. Both fit the ordinary house's footprint.

#include <glm/common.hpp>

#include "render/entity/nations.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/punic/punic.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"
#include "render/entity/town/yard_things.h"

namespace soi::render {
namespace {

constexpr float kLowerDeck = 1.75F;
constexpr float kUpperEaves = 3.0F;

constexpr Plot kNarrowWalls{{-1.2F, -1.9F}, {1.2F, 1.55F}};
constexpr float kNarrowPlinth = 1.45F;
constexpr Plot kMainRange{{-1.9F, -1.9F}, {1.9F, 0.4F}};
constexpr Plot kWing{{0.35F, 0.3F}, {1.88F, 1.95F}};
constexpr Plot kRoofRoom{{-1.72F, -1.72F}, {0.2F, 0.05F}};

void add_house_plinth(MeshBuilder& builder, const ambient::HomeStyle& style, float half_width,
                      Look look, Detail detail) {
  add_footing(builder.use(coursed_stone(look)), {half_width, kFloorHeight, kHouseHalfSize.y},
              detail);
  if (style.door.treads.empty()) return;
  const ambient::Tread& step = style.door.treads.back();
  const auto ahead =
      builder.place({{style.door.threshold.x, 0.0F, style.door.threshold.z + step.reach / 2.0F}});
  add_footing(builder, {step.half_width, step.height, step.reach / 2.0F}, detail);
}

/// Those of the style's openings that lie in a wall of the room.
Room room_of(const ambient::HomeStyle& style, Room room) {
  for (const Opening& opening : openings_of(style)) {
    const glm::vec2 at{opening.center.x, opening.center.z};
    const bool within = glm::clamp(at, room.plan.min - 0.01F, room.plan.max + 0.01F) == at;
    const glm::vec2 beyond = at + glm::vec2(opening.outward.x, opening.outward.z) * 0.05F;
    if (within && glm::clamp(beyond, room.plan.min, room.plan.max) != beyond &&
        opening.center.y > room.floor && opening.center.y < room.eaves) {
      room.openings.push_back(opening);
    }
  }
  return room;
}

/// Two to a storey. They have no shutters, so the lamp shows from behind the house too.
void give_rear_windows(Room& room, std::initializer_list<float> heights) {
  for (const float y : heights) {
    for (const float share : {0.28F, 0.72F}) {
      room.openings.push_back(
          {{glm::mix(room.plan.min.x, room.plan.max.x, share), y, room.plan.min.y},
           {0, 0, -1},
           {0.36F, 0.42F}});
    }
  }
}

void add_balcony(MeshBuilder& builder, Detail detail) {
  constexpr float kHalf = 1.1F;
  const float wall = kNarrowWalls.max.y;
  const float edge = wall + 0.36F;
  add_box(builder.use(materials::kPaleWood),
          {.min = {-kHalf, 1.72F, wall}, .max = {kHalf, 1.78F, edge}, .bottom = true});
  if (detail == Detail::Far) return;
  add_beam(builder.use(materials::kTimber), {-kHalf, 2.12F, edge - 0.03F},
           {kHalf, 2.12F, edge - 0.03F}, {0.045F, 0.04F});
  for (const float x : {0.03F - kHalf, kHalf - 0.03F}) {
    add_beam(builder, {x, 1.4F, wall}, {x, 1.72F, edge - 0.05F}, {0.05F, 0.05F});
    add_beam(builder, {x, 2.12F, wall}, {x, 2.12F, edge}, {0.045F, 0.04F});
  }
  spread_evenly(detail == Detail::Near ? 13 : 5, [&](int, float share) {
    const float x = glm::mix(0.02F - kHalf, kHalf - 0.02F, share);
    add_box(builder, {{x - 0.016F, 1.78F, edge - 0.046F}, {x + 0.016F, 2.12F, edge - 0.014F}});
  });
}

void add_roman_narrow(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  add_house_plinth(builder, style, kNarrowPlinth, Look::Roman, form.detail);
  Room room = room_of(style, {.plan = kNarrowWalls, .floor = kFloorHeight, .eaves = kUpperEaves});
  if (style.smoke.scale > 0.0F) room.vent = style.smoke.position;
  for (const float side : {-1.0F, 1.0F}) {
    room.openings.push_back({{side, 2.35F, -0.2F}, {side, 0, 0}, {0.34F, 0.4F}});
  }
  give_rear_windows(room, {1.14F, 2.35F});
  add_room(builder, room, Look::Roman, form);
  if (form.ruined) return;
  add_balcony(builder, form.detail);
  add_climber(builder, {{0.85F, kFloorHeight, kNarrowWalls.max.y}}, rgb(0xd8608a), form.detail);
}

void add_punic_narrow(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  constexpr float kTop = kUpperEaves - 0.1F;
  add_house_plinth(builder, style, kNarrowPlinth, Look::Punic, form.detail);
  Room room =
      room_of(style, {.plan = kNarrowWalls, .floor = kFloorHeight, .eaves = kTop, .merlons = 1});
  give_rear_windows(room, {1.14F, 2.25F});
  for (const float side : {-1.0F, 1.0F})
    room.openings.push_back({{side, 2.25F, -0.6F}, {side, 0, 0}, {0.34F, 0.4F}});
  add_room(builder, room, Look::Punic, form);
  if (form.ruined) return;
  if (style.smoke.scale > 0.0F) add_punic_oven(builder, style.smoke.position, kTop, form.detail);
  add_canopy(builder, {{-0.7F, 1.52F, 1.92F}, {1.4F, 0, 0}, {0, 0.2F, -0.37F}, rgb(0x4a8288)},
             form.detail);
  if (form.detail == Detail::Far) return;
  add_washing_poles(builder, style, {}, kTop);
  add_drying_mat(builder, {{-0.3F, kTop, 0.15F}, 0.15F}, rgb(0xa8402c), form.detail);
}

void add_court_vine(MeshBuilder& builder, Detail detail) {
  constexpr float kTop = 1.6F;
  builder.use(materials::kTimber);
  for (const float x : {-1.85F, -1.1F}) {
    add_beam(builder, {x, kTop, kMainRange.max.y}, {x, kTop, 2.0F}, {0.06F, 0.07F});
    if (detail != Detail::Far)
      add_box(builder, {{x - 0.04F, kFloorHeight, 1.84F}, {x + 0.04F, kTop, 1.92F}});
  }
  Dice dice(15);
  spread_evenly(3, [&](int index, float share) {
    const float z = glm::mix(0.7F, 1.75F, share);
    add_beam(builder.use(materials::kPaleWood), {-2.0F, kTop + 0.05F, z}, {-0.95F, kTop + 0.05F, z},
             {0.05F, 0.04F});
    add_greenery(builder,
                 {{-1.6F + 0.15F * static_cast<float>(index % 2), kTop + 0.12F, z},
                  {0.42F, 0.12F, 0.3F},
                  rgb(0x5b3a6e),
                  5},
                 detail, dice);
  });
}

void add_roman_winged(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  add_house_plinth(builder, style, kHouseHalfSize.x, Look::Roman, form.detail);
  Room range = room_of(style, {.plan = kMainRange,
                               .floor = kFloorHeight,
                               .eaves = kUpperEaves - 0.15F,
                               .ridge_along_x = true});
  give_rear_windows(range, {1.14F, 2.25F});
  for (const float side : {-1.0F, 1.0F})
    range.openings.push_back({{side, 2.25F, -0.75F}, {side, 0, 0}, {0.34F, 0.4F}});
  add_room(builder, range, Look::Roman, form);
  Room wing = room_of(style, {.plan = kWing, .floor = kFloorHeight, .eaves = 1.6F});
  if (style.smoke.scale > 0.0F) wing.vent = style.smoke.position;
  add_room(builder, wing, Look::Roman, form);
  if (!form.ruined) add_court_vine(builder, form.detail);
}

void add_punic_winged(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  constexpr float kWingDeck = 1.45F;
  add_house_plinth(builder, style, kHouseHalfSize.x, Look::Punic, form.detail);
  Room range = room_of(
      style, {.plan = kMainRange, .floor = kFloorHeight, .eaves = kLowerDeck, .merlons = -1});
  give_rear_windows(range, {1.14F});
  add_room(builder, range, Look::Punic, form);
  add_room(
      builder,
      room_of(style, {.plan = kWing, .floor = kFloorHeight, .eaves = kWingDeck, .merlons = -1}),
      Look::Punic, form);
  Room upper = room_of(style, {.plan = kRoofRoom,
                               .floor = kLowerDeck,
                               .eaves = kUpperEaves,
                               .upstairs = true,
                               .merlons = 1});
  upper.openings.push_back(
      {{1.0F, kLowerDeck + 0.45F, -0.8F}, {1, 0, 0}, {0.5F, 0.9F}, 0.4F, true});
  give_rear_windows(upper, {2.45F});
  add_room(builder, upper, Look::Punic, form);
  if (form.ruined) return;
  if (style.smoke.scale > 0.0F)
    add_punic_oven(builder, style.smoke.position, kWingDeck, form.detail);
  add_court_vine(builder, form.detail);
  if (form.detail == Detail::Far) return;
  add_washing_poles(builder, style, {}, kLowerDeck);
  add_drying_mat(builder, {{-0.9F, kUpperEaves, -0.8F}, -0.2F}, rgb(0x6b3f52), form.detail);
}

// A woodshed on one side, and a bed on the other, take up the width that the house leaves.
void add_narrow_house(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  (look == Look::Roman ? add_roman_narrow : add_punic_narrow)(builder, style, form);
  if (form.ruined) return;
  add_vegetable_bed(builder, {{kNarrowPlinth + 0.05F, -1.9F}, {2.08F, -0.1F}}, rgb(0x6f9f45),
                    form.detail);
  const auto on_wall = builder.place({{kNarrowWalls.min.x, 0.0F, -0.95F}, -kQuarterTurn});
  add_lean_to(builder, {{-0.95F, 0.0F}, {0.95F, 0.9F}}, {1.6F, 1.2F}, look, form.detail);
  add_woodpile(builder, {{0.0F, 0.0F, 0.52F}}, 1.4F, form.detail);
}

void add_winged_house(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  (look == Look::Roman ? add_roman_winged : add_punic_winged)(builder, style, form);
}

}  // namespace

Blueprint plan_narrow_house(Look look) {
  Blueprint house{
      look,
      add_narrow_house,
      {kNarrowWalls.min, kNarrowWalls.max, kUpperEaves},
      {{{-0.93F, kFloorHeight, kNarrowWalls.max.y + 0.24F}}, {{1.7F, 0.0F, 1.1F}, kQuarterTurn}}};
  if (look == Look::Punic)
    house.clutter_places.push_back({{-0.8F, kUpperEaves - 0.1F, -1.1F}, kQuarterTurn});
  return house;
}

Blueprint plan_winged_house(Look look) {
  Blueprint house{look,
                  add_winged_house,
                  {kMainRange.min, kMainRange.max, look == Look::Roman ? kUpperEaves : kLowerDeck},
                  {{{-1.45F, kFloorHeight, kMainRange.max.y + 0.24F}},
                   {{-1.8F, kFloorHeight, 1.3F}, kQuarterTurn}}};
  if (look == Look::Punic) house.clutter_places.push_back({{1.1F, kLowerDeck, -1.5F}});
  return house;
}

}  // namespace soi::render
