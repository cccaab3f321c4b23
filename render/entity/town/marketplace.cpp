// A storehouse on a paved square, and a stall before each seller.

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <string>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/farmyard.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr float kStoreHalf = 1.15F;
constexpr float kCounterTop = 0.42F;
constexpr Plot kMarketSquare{{-6.7F, -2.3F}, {6.7F, 3.7F}};

constexpr std::array kRomanAwnings{rgb(0xb04a3a), rgb(0x4c6c98), rgb(0xd29a42),
                                   rgb(0xb04a3a), rgb(0x62844e), rgb(0xd29a42)};
constexpr std::array kPunicAwnings{rgb(0x7c4674), rgb(0x4a8288), rgb(0xc87c3e),
                                   rgb(0xa8483a), rgb(0x46548a), rgb(0x7c4674)};

/// The middle of the counter before each seller, with the buyers on +Z.
std::vector<Placement> stall_places(const ambient::HomeStyle& style) {
  std::vector<Placement> places;
  for (int number = 1;; ++number) {
    const std::string name = "seller_" + std::to_string(number);
    const std::optional<glm::vec3> seller = ground_of(style.spots, name);
    if (!seller) return places;
    const glm::vec3 ahead = ground_of(style.spots, name + "_look").value_or(*seller) - *seller;
    const float yaw = std::atan2(ahead.x, ahead.z);
    places.push_back({*seller + glm::vec3(std::sin(yaw), 0.0F, std::cos(yaw)) * 0.5F, yaw});
  }
}

// The canopy stops short of the counter, so that a camera above sees the seller and the goods.
void add_stall(MeshBuilder& builder, glm::vec3 dye, Form form) {
  if (form.ruined) {
    builder.use(materials::kCharred);
    add_beam(builder, {-0.7F, 0.05F, 0.1F}, {0.6F, 0.3F, -0.1F}, {0.4F, 0.05F});
    add_beam(builder, {-0.78F, 0.0F, -1.05F}, {-0.6F, 0.9F, -0.9F}, {0.06F, 0.06F});
    add_beam(builder, {0.78F, 0.05F, -1.05F}, {-0.2F, 0.05F, -0.5F}, {0.06F, 0.06F});
    return;
  }
  add_table(builder, {-0.72F, kCounterTop - 0.05F, -0.22F}, {0.72F, kCounterTop, 0.22F},
            form.detail);
  add_canopy(builder, {{-0.85F, 1.56F, -0.12F}, {1.7F, 0, 0}, {0, -0.26F, -1.03F}, dye},
             form.detail);
  if (form.detail == Detail::Far) return;
  builder.use({dye * 0.85F, Surface::Cloth})
      .quad({-0.6F, 0.14F, 0.225F}, {1.2F, 0, 0}, {0, kCounterTop - 0.17F, 0});
  builder.use(materials::kTimber);
  for (const float x : {-0.78F, 0.78F}) {
    for (const glm::vec2 post : {glm::vec2(-0.2F, 1.6F), {-1.05F, 1.38F}}) {
      add_tube(
          builder,
          {{{x, 0.0F, post.x}, {x, post.y, post.x}}, 0.03F, -1.0F, round_sides(form.detail, 5)});
    }
  }
}

void add_pennants(MeshBuilder& builder, glm::vec3 from, glm::vec3 to) {
  constexpr int kFlags = 11;
  const auto along = [&](int step) {
    const float share = static_cast<float>(step) / (2.0F * kFlags);
    return glm::mix(from, to, share) - glm::vec3(0.0F, 0.8F * share * (1.0F - share), 0.0F);
  };
  Tube cord{.radius = 0.008F, .sides = 3, .capped = false};
  for (int flag = 0; flag <= kFlags; ++flag) cord.path.push_back(along(2 * flag));
  add_tube(builder.use(materials::kTimber), cord);
  for (int flag = 0; flag < kFlags; ++flag) {
    const glm::vec3 left = along(2 * flag);
    const glm::vec3 right = glm::mix(left, along(2 * flag + 2), 0.7F);
    const glm::vec3 tip = (left + right) / 2.0F - glm::vec3(0.0F, 0.24F, 0.0F);
    builder.use({kRomanAwnings[static_cast<std::size_t>(flag) % 3], Surface::Cloth});
    for (const bool front : {true, false}) {
      builder.polygon({front ? left : right, tip, front ? right : left});
      builder.since(builder.mark() - 3)[1].sway = 200;
    }
  }
}

void add_market_stores(MeshBuilder& builder, Detail detail) {
  add_cart(builder, {{-3.9F, 0.0F, -1.85F}, -kQuarterTurn}, detail);
  add_sack(builder, {{-3.85F, 0.3F, -1.85F}}, detail);
  add_crate(builder, {{3.2F, 0.0F, -1.95F}, 0.2F}, detail);
  add_crate(builder, {{3.65F, 0.0F, -1.9F}}, detail);
  add_crate(builder, {{3.4F, 0.35F, -1.92F}, -0.3F}, detail);
  for (const float x : {4.15F, 4.42F, 4.69F}) {
    add_amphora(builder.use(materials::kTerracotta),
                {{x, 0.0F, -1.8F}, x, 0.12F, 0.0F, glm::vec3(1.15F)}, detail);
  }
  for (const float side : {-1.0F, 1.0F}) {
    add_sack(builder, {{side * 5.9F, 0.0F, 3.45F}}, detail);
    add_jar(builder.use(materials::kBuffClay), {{side * 6.25F, 0.0F, 3.3F}}, detail);
  }
}

// A pair of scales over the fountain.
void add_market_sign(MeshBuilder& builder, glm::vec3 at, Detail detail) {
  const auto placed = builder.place({at});
  add_roundel(builder.use(materials::kPaint.shaded(0.8F)), {}, 0.36F, detail);
  builder.use(kGilding);
  add_box(builder, {{-0.018F, -0.2F, 0.0F}, {0.018F, 0.22F, 0.055F}});
  add_box(builder, {{-0.2F, 0.13F, 0.0F}, {0.2F, 0.165F, 0.056F}});
  for (const float x : {-0.18F, 0.18F}) {
    builder.polygon({{x, 0.14F, 0.05F},
                     {x - 0.085F, -0.08F, 0.05F},
                     {x, -0.13F, 0.05F},
                     {x + 0.085F, -0.08F, 0.05F}});
  }
}

void add_marketplace(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  add_flagstones(builder, kMarketSquare, 1.6F, look, form.detail);
  add_room(builder,
           {.plan = {glm::vec2(-kStoreHalf), glm::vec2(kStoreHalf, 0.75F)},
            .floor = 0.03F,
            .eaves = 2.2F,
            .merlons = 1,
            .openings = openings_of(style)},
           look, form);
  add_trough(builder, {{0.0F, 0.0F, 0.96F}}, {1.3F, 0.34F, 0.4F}, look, form.detail);
  const auto& dyes = look == Look::Roman ? kRomanAwnings : kPunicAwnings;
  std::size_t stall = 0;
  for (const Placement& place : stall_places(style)) {
    const auto placed = builder.place(place);
    add_stall(builder, dyes[stall++ % dyes.size()], form);
  }
  if (form.ruined || form.detail == Detail::Far) return;
  for (const ambient::FireAnchor& fire : style.fires)
    add_fire_bowl(builder, fire.position, 0.0F, form.detail);
  add_market_stores(builder, form.detail);
  if (form.detail == Detail::Shadow) return;
  add_market_sign(builder, {0.0F, 1.0F, 0.76F}, form.detail);
  add_banner_staff(builder, style.cloth, {}, form.detail);
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 head{side * 5.3F, 2.3F, -1.35F};
    add_tube(builder.use(materials::kTimber), {{{head.x, -0.2F, head.z}, head}, 0.035F, 0.025F, 5});
    add_pennants(builder, {side * kStoreHalf, 2.1F, -0.9F}, head);
  }
}

}  // namespace

Blueprint plan_marketplace(Look look) {
  return {look, add_marketplace, {glm::vec2(-kStoreHalf), {kStoreHalf, 0.75F}, 2.4F}};
}

}  // namespace soi::render
