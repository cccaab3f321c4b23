#include "render/entity/parts/barracks.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/punic/punic.h"
#include "render/entity/punic/punic_walls.h"

namespace soi::render {
namespace {

void add_battlemented_block(MeshBuilder& builder, Shell shell, int merlons, Detail detail) {
  const float deck = shell.bands.back().top;
  shell.bands.push_back({deck + 0.09F, materials::kPaint});
  shell.bands.push_back({deck + kParapetHeight, materials::kStucco});
  add_shell(builder, shell, detail);
  add_surrounds(builder, shell, materials::kSandstone, detail);
  add_stone_piers(builder, shell, deck, detail);
  add_flat_roof(builder, shell, detail);
  add_merlons(builder, shell, merlons, detail);
}

}  // namespace

void add_punic_barracks(MeshBuilder& builder, Form form) {
  Shell hall = barracks_shell();
  hall.bands = {{0.7F, materials::kSandstonePaving}, {kPunicBarracksDeck, materials::kLimewash}};
  add_barracks_grounds(builder, materials::kSandstonePaving, form);
  if (form.ruined) {
    add_ruin(builder, hall, materials::kRoofClay, form.detail);
    return;
  }
  add_battlemented_block(builder, hall, 5, form.detail);
  const Shell lookout{
      {-2.8F, -1.8F},
      {-0.6F, 0.2F},
      kPunicBarracksDeck,
      {{3.0F, materials::kLimewash}},
      {{{-1.7F, kPunicBarracksDeck + 0.33F, 0.2F}, {0, 0, 1}, {0.46F, 0.66F}, 0.4F, true}}};
  add_battlemented_block(builder, lookout, 1, form.detail);
  if (form.detail == Detail::Far) return;
  for (const Clutter kind : {Clutter::Amphorae, Clutter::Stores}) {
    const auto on_deck =
        builder.place({{kind == Clutter::Stores ? 2.2F : 0.8F, kPunicBarracksDeck, -1.85F}});
    add_clutter(builder, kind, form.detail);
  }
}

}  // namespace soi::render
