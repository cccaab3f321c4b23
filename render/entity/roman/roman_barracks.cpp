#include "render/entity/parts/barracks.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/roman/roman.h"

namespace soi::render {

void add_roman_barracks(MeshBuilder& builder, Form form) {
  Shell shell = barracks_shell();
  const TiledRoof roof{shell.max.y + 0.18F, 2.2F, kRomanBarracksRidge, shell.min.x - 0.15F,
                       shell.max.x + 0.15F};
  const float top = roof.underside(shell.max.y);
  shell.bands = {
      {0.85F, materials::kLimestonePaving}, {0.97F, materials::kPaint}, {top, materials::kStucco}};
  add_barracks_grounds(builder, materials::kLimestonePaving, form);
  if (form.ruined) {
    add_ruin(builder, shell, materials::kTile, form.detail);
    return;
  }
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, materials::kMarble, form.detail);
  Dice dice(12);
  const auto ridge_along_x = builder.place({.yaw = kQuarterTurn});
  add_tiled_roof(builder, roof, form.detail, dice);
  add_gables(builder.use(materials::kStucco.shaded(0.95F)), roof, {shell.min.x, shell.max.x},
             shell.max.y, top);
}

}  // namespace soi::render
