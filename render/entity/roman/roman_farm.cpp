#include "render/entity/parts/burnt_field.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/farmyard.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/roman/roman.h"
#include "render/entity/town/field_hut.h"

namespace soi::render {
namespace {

// Its ridge runs along Z and its door is in the -X wall.
void add_shed(MeshBuilder& builder, Form form) {
  const TiledRoof roof{1.0F, 1.3F, 1.68F, -1.62F, 1.62F};
  const float top = roof.underside(0.85F);
  const Shell shell{{-0.85F, -1.5F},
                    {0.85F, 1.5F},
                    -0.15F,
                    {{0.5F, materials::kDryStone}, {top, materials::kStucco}},
                    {{{-0.85F, 0.53F, 0.55F}, {-1, 0, 0}, {0.8F, 0.92F}, 0.7F, true},
                     {{-0.85F, 0.78F, -0.7F}, {-1, 0, 0}, {0.36F, 0.26F}}}};
  if (form.ruined) {
    Shell burnt = shell;
    burnt.base = 0.06F;
    add_ruin(builder, burnt, materials::kTile, form.detail);
    return;
  }
  Dice dice(9);
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, materials::kTimber, form.detail);
  add_tiled_roof(builder, roof, form.detail, dice);
  add_gables(builder.use(materials::kPaleWood), roof, {shell.min.y, shell.max.y}, shell.max.x, top);
}

}  // namespace

void register_roman_farm(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::FieldStyle style = plan_field(CropRows(glm::vec2(1.0F, 0.0F)), {14, 7});
  style.name = "roman_field";
  style.nation = nation;
  style.straw_color = rgb(0xdcb862);
  catalog.add(style);
}

void add_roman_farm(MeshBuilder& builder, const ambient::FieldStyle& style, Form form) {
  add_soil(builder, style, form);
  add_farm_wall(builder,
                {materials::kDryStone, materials::kLimestone.shaded({0.97F, 0.94F, 0.88F})}, form);
  const auto yard = builder.place(yard_layout(style, form));
  const std::optional<glm::vec3> hut = hut_door(style);
  if (hut) {
    add_field_hut(builder, *hut, Look::Roman, form);
  } else {
    const auto placed = builder.place({{3.4F, 0.0F, -5.45F}, kQuarterTurn});
    add_shed(builder, form);
  }
  const auto on_soil = builder.place({{0.0F, style.soil_height, 0.0F}});
  if (form.ruined) {
    add_ash_heap(builder, {{-5.1F, 0, -5.3F}}, form.detail);
    add_ash_heap(builder, {.at = {-0.4F, 0, -5.1F}, .scale = glm::vec3(0.7F)}, form.detail);
    return;
  }
  add_haystack(builder, {.at = {-5.3F, 0, -5.3F}, .scale = {0.75F, 1.3F, 0.75F}}, form.detail);
  add_haystack(builder, {.at = {-3.8F, 0, -5.6F}, .scale = {0.55F, 0.9F, 0.55F}}, form.detail);
  if (form.detail == Detail::Far) return;
  add_tube(builder.use(materials::kTimber),
           {{{-5.3F, 1.2F, -5.3F}, {-5.27F, 1.6F, -5.3F}}, 0.028F, 0.02F, 4});
  add_cart(builder, {{-0.4F, 0, -5.1F}, -1.1F}, form.detail);
  const float jars = hut ? 3.1F : 5.5F;
  add_jar(builder.use(materials::kTerracotta), {.at = {jars, 0, -5.7F}, .scale = glm::vec3(1.5F)},
          form.detail);
  add_jar(builder, {.at = {jars + 0.45F, 0, -5.15F}, .scale = glm::vec3(1.15F)}, form.detail);
  add_sack(builder, {{1.5F, 0, -5.0F}}, form.detail);
  add_sack(builder, {{1.55F, 0, -5.35F}, 1.0F, 0.15F}, form.detail);
  const auto by_shed = builder.place({{2.6F, 0, -4.4F}});
  add_clutter(builder, Clutter::Firewood, form.detail);
}

}  // namespace soi::render
