#include <cmath>

#include "render/entity/parts/burnt_field.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/farmyard.h"
#include "render/entity/parts/masonry.h"
#include "render/entity/parts/materials.h"
#include "render/entity/punic/punic.h"
#include "render/entity/town/field_hut.h"

namespace soi::render {
namespace {

// A round pavement inside a kerb, strewn with chaff, with the post that the ox walks around.
void add_threshing_floor(MeshBuilder& builder, Form form) {
  constexpr float kRadius = 1.3F;
  const int sides = form.detail == Detail::Far ? 8 : round_sides(form.detail, 22);
  const std::size_t first = builder.mark();
  add_lathe(builder.use(materials::kSandstonePaving.shaded(1.08F)),
            {{kRadius, -0.06F},
             {kRadius, 0.04F},
             {kRadius, 0.04F},
             {0.95F, 0.04F},
             {0.55F, 0.04F},
             {0.0F, 0.04F}},
            sides);
  for (Vertex& vertex : builder.since(first)) {
    vertex.uv = {vertex.position.x, vertex.position.z};
    stain(vertex, materials::kHay.color, 2.2F * smooth_noise(vertex.position * 2.0F) - 0.8F);
  }
  if (form.detail == Detail::Far) return;
  Dice dice(4);
  for (int stone = 0; stone < sides; ++stone) {
    const float step = 2.0F * kHalfTurn / static_cast<float>(sides);
    const auto turned = builder.place({.yaw = step * (static_cast<float>(stone) + 0.5F)});
    const float half = kRadius * step * 0.46F;
    builder.use(materials::kSandstone.shaded(dice.between(0.85F, 1.05F)));
    add_box(builder, {{-half, -0.06F, kRadius - 0.08F},
                      {half, dice.between(0.11F, 0.16F), kRadius + 0.05F}});
  }
  add_tube(builder.use(form.ruined ? materials::kCharred : materials::kTimber),
           {{{0, 0, 0}, {0, 0.7F, 0}}, 0.05F, 0.04F, 6});
  if (form.ruined) return;
  add_haystack(builder, {.at = {-0.5F, 0.04F, -0.35F}, .scale = {0.45F, 0.24F, 0.4F}}, form.detail);
  const auto sledge = builder.place({{0.55F, 0.05F, 0.4F}, 2.2F, -0.1F});
  add_box(builder.use(materials::kTimber), {{-0.19F, 0, -0.3F}, {0.19F, 0.04F, 0.36F}});
  for (const float z : {-0.2F, 0.2F})
    add_box(builder.use(materials::kPaleWood), {{-0.21F, 0.04F, z}, {0.21F, 0.07F, z + 0.05F}});
}

// A mud beehive for grain, of unit height. A ruin's is broken open.
void add_silo(MeshBuilder& builder, const Placement& placement, Form form) {
  const auto placed = builder.place(placement);
  const int sides = form.detail == Detail::Far ? 5 : round_sides(form.detail, 12);
  builder.use(materials::kMudPlaster);
  if (form.ruined) {
    const std::size_t first = builder.mark();
    add_lathe(builder,
              {{0.44F, -0.15F}, {0.46F, 0.25F}, {0.43F, 0.4F}, {0.36F, 0.4F}, {0.36F, 0.05F}},
              sides);
    for (Vertex& vertex : builder.since(first))
      vertex.position.y *= 0.4F + 1.3F * smooth_noise(vertex.position * glm::vec3(3, 0, 3));
    return;
  }
  add_lathe(builder,
            {{0.44F, -0.15F}, {0.46F, 0.25F}, {0.41F, 0.56F}, {0.28F, 0.82F}, {0.13F, 0.95F}},
            sides);
  add_lathe(builder.use(materials::kWicker), {{0.22F, 0.9F}, {0.0F, 1.06F}}, sides);
  if (form.detail == Detail::Far) return;
  add_box(builder.use(materials::kTimber), {{-0.1F, 0.12F, 0.4F}, {0.1F, 0.36F, 0.47F}});
}

}  // namespace

void register_punic_farm(ambient::Catalog& catalog, ambient::NationId nation) {
  ambient::FieldStyle style = plan_field(CropRows(glm::vec2(0.0F, 1.0F)), {11, 18});
  style.name = "punic_field";
  style.nation = nation;
  style.straw_color = rgb(0xdebc6c);
  catalog.add(style);
}

void add_punic_farm(MeshBuilder& builder, const ambient::FieldStyle& style, Form form) {
  add_soil(builder, style, form);
  add_farm_wall(builder, {materials::kMudbrick, materials::kMudPlaster, true}, form);
  const std::optional<glm::vec3> hut = hut_door(style);
  if (hut) add_field_hut(builder, *hut, Look::Punic, form);
  const auto yard = builder.place(yard_layout(style, form));
  const auto on_soil = builder.place({{0.0F, style.soil_height, 0.0F}});
  {
    const auto placed = builder.place({{hut ? 3.05F : 3.6F, 0.0F, -5.0F}});
    add_threshing_floor(builder, form);
  }
  add_silo(builder, {{-5.6F, 0, -5.5F}, 0.4F, 0.0F, 0.0F, glm::vec3(1.4F)}, form);
  add_silo(builder, {{-4.2F, 0, -5.7F}, -0.1F, 0.0F, 0.0F, glm::vec3(1.15F)}, form);
  if (form.ruined) {
    add_ash_heap(builder, {.at = {1.1F, 0, -5.6F}, .scale = glm::vec3(0.85F)}, form.detail);
    add_ash_heap(builder, {.at = {-1.5F, 0, -5.1F}, .scale = glm::vec3(0.7F)}, form.detail);
    return;
  }
  add_haystack(builder, {.at = {1.1F, 0, -5.6F}, .scale = {0.75F, 0.7F, 0.6F}}, form.detail);
  if (form.detail == Detail::Far) return;
  add_cart(builder, {{-1.5F, 0, -5.3F}, 0.9F}, form.detail);
  add_sack(builder, {{-3.25F, 0, -5.5F}}, form.detail);
  if (hut) return;
  add_basket(builder, {{5.45F, 0, -4.6F}}, materials::kHay.color, form.detail);
  add_basket(builder, {{5.8F, 0, -4.85F}}, materials::kHay.color, form.detail);
  const auto by_wall = builder.place({{5.7F, 0, -6.3F}});
  add_clutter(builder, Clutter::Amphorae, form.detail);
}

}  // namespace soi::render
