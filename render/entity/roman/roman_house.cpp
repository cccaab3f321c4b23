#include <glm/common.hpp>

#include "render/entity/nations.h"
#include "render/entity/parts/barracks.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/roman/roman.h"
#include "render/entity/roman/roman_porch.h"

namespace soi::render {
namespace {

constexpr TiledRoof kDomusRoof{1.94F, 1.82F, 2.47F, kHouseRear - 0.17F, kRomanFront + 0.12F};
constexpr float kDadoTop = 0.68F;

// A cornice and a round loft window in each gable, and brick where the stucco has fallen.
void add_stucco_work(MeshBuilder& builder, const Shell& shell, Form form) {
  Dice dice(7 + static_cast<std::uint64_t>(form.variant));
  const float top = shell.bands.back().top;
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const float half = shell.half_length(side);
    if (side == 2 || (side == 0 && form.variant == 2)) {
      add_box(builder.use(materials::kMarble), {{-half, top - 0.07F, 0}, {half, top, 0.04F}});
      const auto loft = builder.place({.at = {0.0F, top + 0.25F, 0.0F}, .pitch = kQuarterTurn});
      const int sides = round_sides(form.detail, 12);
      add_lathe(builder.use(materials::kBrick), {{0.17F, 0.0F}, {0.16F, 0.03F}, {0.11F, 0.03F}},
                sides);
      add_lathe(builder.use(materials::kRoom), {{0.11F, 0.025F}, {0.0F, 0.025F}}, sides);
    }
    if (form.detail != Detail::Near) continue;
    if (side % 2 == 1) {
      builder.use(materials::kTimber);
      spread_evenly(8, [&](int, float share) {
        const float x = glm::mix(0.08F - half, half - 0.08F, share);
        add_box(builder, {{x - 0.03F, top - 0.13F, 0}, {x + 0.03F, top - 0.06F, 0.16F}});
      });
    }
    for (int patch = 0; patch < (side == 2 ? 2 : 1); ++patch) {
      const glm::vec2 center{dice.spread(half - 0.4F), dice.between(0.92F, 1.4F)};
      if (!shell.is_blank(side, center.x, 0.2F)) continue;
      add_patch(builder.use({rgb(0xdcbda0), Surface::Mudbrick, TintSlot::Wall}), center,
                {0.36F, 0.2F}, dice);
    }
  }
}

}  // namespace

void register_roman_house(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::HomeStyle style = plan_house(kRomanFront);
  style.name = kRomanHouse;
  style.nation = nation;
  style.smoke = {{0.0F, kDomusRoof.ridge + 0.06F, -0.756F}, 0.68F};
  const float jamb = style.door.width / 2.0F;
  style.cloth = {{-jamb, 1.32F, kRomanFront + 0.025F},
                 {jamb, 1.32F, kRomanFront + 0.025F},
                 0.68F,
                 rgb(0xd6a552),
                 true};
  style.washing = {{kPorchColumns[2].x + 0.06F, 1.28F, kPorchLine},
                   {kPorchColumns[3].x - 0.06F, 1.28F, kPorchLine},
                   0.55F};
  catalog.add(to_house_local(style));
}

void add_roman_house(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  const float wall_top = kDomusRoof.underside(kHouseHalfWidth);
  Shell shell = house_shell(style, kRomanFront);
  shell.bands = {{kDadoTop, materials::kPaint}, {wall_top, materials::kStucco}};
  add_plinth(builder.use(materials::kLimestonePaving), style, form.detail);
  add_roman_porch(builder, form);
  if (form.ruined) {
    add_ruin(builder, shell, materials::kTile, form.detail);
    return;
  }
  if (form.detail == Detail::Near) {
    shell.bands.insert(shell.bands.begin() + 1,
                       {kDadoTop + 0.035F, materials::kPaint.shaded(0.55F)});
  }
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, materials::kMarble, form.detail);

  TiledRoof roof = kDomusRoof;
  if (style.smoke.scale > 0.0F) roof.vent = style.smoke.position;
  Dice dice(static_cast<std::uint64_t>(form.variant));
  add_tiled_roof(builder, roof, form.detail, dice);
  add_gables(builder.use(materials::kStucco.shaded(0.95F)), roof, {kHouseRear, kRomanFront},
             kHouseHalfWidth, wall_top);
  if (form.detail >= Detail::Middle) add_stucco_work(builder, shell, form);
  if (form.detail == Detail::Far) return;
  if (form.variant != 1 && shell.is_blank(2, 0.75F, 0.4F)) {
    add_climber(builder, {{-0.75F, kFloorHeight, kHouseRear}, kHalfTurn},
                form.variant == 0 ? rgb(0xf0e6d0) : rgb(0xc8504a), form.detail);
  }
  add_washing_poles(builder, style, {kPorchColumns.begin(), kPorchColumns.end()}, kFloorHeight);
}

Architecture roman_architecture() {
  std::vector<Placement> places = ledge_places();
  places.push_back({{-1.12F, kFloorHeight, kPorchLine - 0.12F}});
  return {
      add_roman_house,
      add_roman_farm,
      add_roman_barracks,
      places,
      {rgb(0xfffaf0), rgb(0xfcecc8), rgb(0xf6d79c), rgb(0xf6dfbc), rgb(0xece4d4), rgb(0xf2c99c)},
      {rgb(0xe4966c), rgb(0xd68462), rgb(0xe8ac7e), rgb(0xc47e62), rgb(0xdaa282), rgb(0xb8866c)},
      {rgb(0xb25442), rgb(0xa0493e), rgb(0xbd6448), rgb(0xa8564a)},
      {{-kHouseHalfWidth, kHouseRear}, {kHouseHalfWidth, kRomanFront}, kDomusRoof.ridge},
      {barracks_shell().min, barracks_shell().max, kRomanBarracksRidge}};
}

}  // namespace soi::render
