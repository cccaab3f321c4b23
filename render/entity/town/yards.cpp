#include "render/entity/town/yards.h"

#include <utility>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/farmyard.h"
#include "render/entity/town/yard_things.h"

namespace soi::render {
namespace {

constexpr float kYardSide = 2.5F;
constexpr float kYardEnd = 2.0F;

/// From the house's rear corner round to the gap.
std::vector<glm::vec2> yard_bounds() {
  return {{0.05F, -kYardEnd}, {kYardSide, -kYardEnd}, {kYardSide, kYardEnd}, {1.55F, kYardEnd}};
}

void add_hen_yard(MeshBuilder& builder, Look look, Detail detail) {
  add_fence(builder, yard_bounds(), look, detail);
  add_coop(builder, {.at = {1.75F, 0.0F, -1.45F}, .scale = glm::vec3(1.15F)}, detail);
  add_vegetable_bed(builder, {{0.15F, -1.85F}, {1.05F, -0.75F}}, rgb(0x6f9f45), detail);
}

void add_goat_yard(MeshBuilder& builder, Look look, Detail detail) {
  add_fence(builder, yard_bounds(), look, detail);
  add_haystack(builder, {.at = {1.8F, 0.0F, -1.3F}, .scale = {0.58F, 0.95F, 0.58F}}, detail);
  add_tether(builder, {{2.1F, 0.0F, -0.1F}}, detail);
  add_woodpile(builder, {{0.6F, 0.0F, -1.65F}}, 0.95F, detail);
}

void add_walled_garden(MeshBuilder& builder, Look look, Detail detail) {
  add_garden_wall(builder, yard_bounds(), look, detail);
  add_vegetable_bed(builder, {{1.4F, -0.6F}, {2.3F, 1.7F}}, rgb(0x5f9a4a), detail);
  add_vegetable_bed(builder, {{0.15F, -1.8F}, {1.5F, -0.9F}}, rgb(0x8aa53e), detail);
  add_yard_tree(builder, {2.0F, 0.0F, -1.4F}, look, detail);
}

void add_timber_yard(MeshBuilder& builder, Look look, Detail detail) {
  add_fence(builder, yard_bounds(), look, detail);
  add_woodpile(builder, {{1.25F, 0.0F, -1.65F}}, 2.1F, detail);
  add_chopping_block(builder, {{1.6F, 0.0F, 0.9F}}, detail);
  if (detail != Detail::Far) add_cart(builder, {{2.0F, 0.0F, -0.8F}}, detail);
}

void add_play_yard(MeshBuilder& builder, Look look, Detail detail) {
  add_fence(builder, {{0.05F, -kYardEnd}, {kYardSide, -kYardEnd}, {kYardSide, -0.6F}}, look,
            detail);
  add_yard_tree(builder, {1.9F, 0.0F, -1.35F}, look, detail);
  if (detail == Detail::Far) return;
  const auto in_the_shade = builder.place({{0.8F, 0.0F, -1.7F}});
  add_clutter(builder, Clutter::Bench, detail);
}

void add_kitchen_yard(MeshBuilder& builder, Look look, Detail detail) {
  add_garden_wall(builder, yard_bounds(), look, detail);
  add_vegetable_bed(builder, {{0.15F, -1.8F}, {2.3F, -0.8F}}, rgb(0x6f9f45), detail);
  add_quern(builder, {{1.75F, 0.0F, 0.7F}, -kQuarterTurn}, detail);
}

void add_dog_nook(MeshBuilder& builder, Look /*look*/, Detail detail) {
  add_kennel(builder, {{0.48F, 0.0F, 1.1F}}, detail);
}

void add_herb_nook(MeshBuilder& builder, Look look, Detail detail) {
  add_garden_wall(builder, {{0.1F, 1.95F}, {0.85F, 1.95F}, {0.85F, 0.6F}}, look, detail);
  add_vegetable_bed(builder, {{0.05F, 0.55F}, {0.72F, 1.8F}}, rgb(0x5f9a4a), detail);
}

void add_coop_nook(MeshBuilder& builder, Look /*look*/, Detail detail) {
  add_coop(builder, {{0.52F, 0.0F, 0.75F}}, detail);
}

void add_loom_nook(MeshBuilder& builder, Look /*look*/, Detail detail) {
  add_loom(builder, {{0.52F, 0.0F, 1.2F}}, detail);
}

void add_quern_nook(MeshBuilder& builder, Look /*look*/, Detail detail) {
  add_quern(builder, {{0.55F, 0.0F, 1.55F}}, detail);
}

void add_log_nook(MeshBuilder& builder, Look /*look*/, Detail detail) {
  add_woodpile(builder, {{0.5F, 0.0F, 0.65F}}, 0.95F, detail);
  add_chopping_block(builder, {{0.6F, 0.0F, 1.6F}}, detail);
}

}  // namespace

YardModel yard_model(std::string_view name) {
  for (const auto& [known, model] : {std::pair<std::string_view, YardModel>("hens", add_hen_yard),
                                     {"goat", add_goat_yard},
                                     {"garden", add_walled_garden},
                                     {"timber", add_timber_yard},
                                     {"play", add_play_yard},
                                     {"kitchen", add_kitchen_yard},
                                     {"dog", add_dog_nook},
                                     {"coop", add_coop_nook},
                                     {"herbs", add_herb_nook},
                                     {"loom", add_loom_nook},
                                     {"quern", add_quern_nook},
                                     {"logs", add_log_nook}}) {
    if (name == known) return model;
  }
  return nullptr;
}

}  // namespace soi::render
