#include "render/entity/people/clip_items.h"

#include "render/draw/mesh_builder.h"
#include "render/entity/people/prop_shapes.h"

namespace soi::render {
namespace {

constexpr glm::vec3 kHempRope = rgb(0xd8bc80);

Loft turned_extra(const std::vector<PropProfile>& profile, ActorDetail detail, int sides) {
  return make_loft(turned_prop(Bone::Extra, profile, sides), detail);
}

Loft model_weed(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kLeaf = rgb(0x4f9a2e);
  Loft weed = turned_extra(
      {{Speck, 0.012F, -0.17F, detail <= Far ? rgb(0x5a3c24) : kLeaf},
       {Far, 0.05F, -0.09F, rgb(0x5a3c24)},
       {Far, 0.016F, -0.04F, kLeaf},
       {Speck, detail <= Middle ? 0.02F : 0.12F, detail <= Middle ? 0.08F : 0.24F, kLeaf}},
      detail, sides);
  for (int leaf = 0; leaf < 9; ++leaf) {
    const float spread = 0.07F + 0.05F * static_cast<float>(leaf % 3);
    weed.beads.push_back(bead(Bone::Extra, {0.0F, 0.02F, 0.0F},
                              sunflower(leaf) * spread + glm::vec3(0.0F, 0.4F - spread, 0.0F),
                              0.032F, kLeaf * (0.8F + 2.0F * spread)));
  }
  return weed;
}

Loft model_handful_of_stalks(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kStraw = rgb(0xdcbc68);
  constexpr glm::vec3 kEar = rgb(0xe8c468);
  Loft stalks = turned_extra(
      {{Speck, 0.04F, -0.22F, kStraw},
       {Far, 0.02F, 0.0F, kStraw},
       {Speck, 0.032F, 0.2F, kEar},
       {Speck, detail <= Middle ? 0.01F : 0.08F, detail <= Middle ? 0.22F : 0.45F, kEar}},
      detail, sides);
  for (int ear = 0; ear < 6; ++ear) {
    const glm::vec3 out = sunflower(ear);
    stalks.beads.push_back(bead(Bone::Extra, out * 0.01F + glm::vec3(0.0F, 0.1F, 0.0F),
                                out * 0.15F + glm::vec3(0.0F, 0.48F + 0.04F * out.x, 0.0F), 0.024F,
                                kEar));
    stalks.beads.back().widest = 0.75F;
  }
  return stalks;
}

Loft model_rope(std::vector<PropStation> path, ActorDetail detail, int sides) {
  for (PropStation& station : path) {
    station.radii = glm::vec2(detail <= ActorDetail::Middle ? 0.014F : 0.022F);
    station.color = kHempRope;
  }
  return make_loft(swept_prop(Bone::Extra, {1.0F, 0.0F, 0.0F}, path, sides), detail);
}

Loft model_well_rope(ActorDetail detail, int sides) {
  using enum ActorDetail;
  return model_rope({{Middle, {0.0F, -1.045F, 0.2F}},
                     {Speck, {0.0F, -1.03F, 0.03F}},
                     {Middle, {0.0F, -0.12F, -0.045F}},
                     {Speck, {0.0F, -0.02F, -0.02F}},
                     {Speck, {0.0F, 1.07F, 1.18F}}},
                    detail, sides);
}

Loft model_leading_rope(ActorDetail detail, int sides) {
  using enum ActorDetail;
  return model_rope({{Speck, {0.0F, -0.02F, 0.05F}},
                     {Middle, {0.0F, -0.07F, -0.2F}},
                     {Speck, {0.0F, -0.06F, -0.4F}},
                     {Middle, {0.0F, 0.04F, -0.6F}},
                     {Speck, {0.0F, 0.24F, -0.84F}}},
                    detail, sides);
}

Loft model_loaf(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kCrust = rgb(0xd08a3a);
  LoftRecipe recipe = turned_prop(Bone::Extra,
                                  {{Speck, 0.11F, -0.04F, kCrust * 0.85F},
                                   {Speck, 0.15F, 0.0F, kCrust},
                                   {Middle, 0.125F, 0.05F, kCrust},
                                   {Speck, 0.03F, 0.075F, kCrust}},
                                  sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.row >= 1 && place.column % 2 == 0) point.dye.color *= 0.86F;
  };
  return make_loft(recipe, detail);
}

Loft model_apple(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kRed = rgb(0xd8382a);
  return turned_extra({{Speck, 0.035F, -0.055F, kRed},
                       {Speck, 0.062F, -0.015F, kRed},
                       {Far, 0.06F, 0.025F, kRed},
                       {Speck, 0.028F, 0.055F, kRed}},
                      detail, sides);
}

Loft model_libation_dish(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kGilt = rgb(0xf0bf48);
  return turned_extra({{Speck, 0.07F, -0.035F, kGilt},
                       {Speck, 0.17F, 0.025F, kGilt},
                       {Far, 0.08F, -0.005F, rgb(0x7a1c2c)}},
                      detail, sides);
}

Loft model_distaff(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kStaff = rgb(0x7a4e2a);
  constexpr glm::vec3 kWool = rgb(0xf8f3e6);
  Loft distaff = turned_extra({{Speck, 0.015F, -0.2F, detail == Speck ? kWool : kStaff},
                               {Far, 0.015F, 0.2F, kWool},
                               {Middle, 0.075F, 0.27F, kWool},
                               {Speck, 0.1F, 0.38F, kWool},
                               {Middle, 0.07F, 0.5F, kWool},
                               {Speck, 0.012F, 0.56F, kWool}},
                              detail, sides);
  // The thread runs from the wool through the right hand to the spindle.
  const glm::vec3 hand = bind_position(Bone::HandR);
  distaff.beads = {{{0.0F, 0.3F, 0.0F},
                    hand,
                    0.011F,
                    {Bone::Extra},
                    {Swatch::None, kWool},
                    0.0F,
                    BoneWeights{Bone::HandR}},
                   {hand,
                    {0.0F, 0.0F, 0.03F},
                    0.011F,
                    {Bone::HandR},
                    {Swatch::None, kWool},
                    0.0F,
                    BoneWeights{Bone::HandTool}}};
  return distaff;
}

Loft model_quern_peg(ActorDetail detail, int sides) {
  using enum ActorDetail;
  return turned_extra(
      {{Speck, 0.024F, -0.2F, rgb(0x7a4e2a)}, {Speck, 0.024F, 0.13F, rgb(0x7a4e2a)}}, detail,
      sides);
}

Loft model_tongs(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kIron = rgb(0x3c4046);
  constexpr glm::vec3 kHot = rgb(0xff7426);
  LoftRecipe recipe = swept_prop(Bone::Extra, {1.0F, 0.0F, 0.0F},
                                 {{Speck, {0.0F, 0.0F, -0.08F}, {0.012F, 0.032F}, kIron},
                                  {Middle, {0.0F, 0.0F, 0.28F}, {0.012F, 0.012F}, kIron},
                                  {Far, {0.0F, 0.0F, 0.36F}, {0.016F, 0.03F}, kIron},
                                  {Speck, {0.0F, 0.0F, 0.39F}, {0.035F, 0.018F}, kHot},
                                  {Speck, {0.0F, 0.0F, 0.6F}, {0.035F, 0.018F}, kHot}},
                                 sides);
  for (const std::size_t ring : {3U, 4U}) recipe.rings[ring].dye.swatch = Swatch::Glow;
  return make_loft(recipe, detail);
}

Loft model_log(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kBark = rgb(0x6e4a2c);
  return turned_extra({{Speck, 0.1F, 0.0F, kBark},
                       {Far, 0.1F, 0.275F, kBark},
                       {Speck, 0.085F, 0.28F, rgb(0xe6c48a)}},
                      detail, sides);
}

}  // namespace

std::vector<ClipItem> clip_items() {
  const auto item = [](std::string_view clip, Socket socket, Loft (*model)(ActorDetail, int)) {
    return ClipItem{clip, {.socket = socket, .model = model}};
  };
  using enum Socket;
  return {item("construct_kneel_chisel", Load, model_weed),
          item("construct_reap", Load, model_handful_of_stalks),
          item("bundle", Tool, model_handful_of_stalks),
          item("draw_water", Tool, model_well_rope),
          item("lead", Tool, model_leading_rope),
          item("hawk", Load, model_loaf),
          item("browse", Tool, model_apple),
          item("offer", Load, model_libation_dish),
          item("spin", Load, model_distaff),
          item("grind", Tool, model_quern_peg),
          item("hammer", Load, model_tongs),
          item("chop", Load, model_log)};
}

}  // namespace soi::render
