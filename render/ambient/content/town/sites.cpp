// The anchors and spots of the town's sites.

#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "render/ambient/content/town/drafting.h"
#include "soi/ambient/town_places.h"

namespace soi::ambient {
namespace town {
namespace {

constexpr float kShopFloor = 0.1F;

struct Stall {
  glm::vec2 counter{0.0F};
  float yaw = 0.0F;  ///< At 0 the buyers are on +Z.
  glm::vec2 via{0.0F};
  std::array<const char*, 3> wares{};
};

// A crescent of stalls on either side of a storehouse. Sellers come out at its rear and walk behind
// the stalls, which leaves the square in front to the buyers.
HomeStyle marketplace_style(Look look) {
  const std::array<Stall, 6> kStalls{{
      {{-2.2F, 0.6F}, 0.0F, {-2.2F, -1.4F}, {"fruit", "greens", "grapes"}},
      {{2.2F, 0.6F}, 0.0F, {2.2F, -1.4F}, {"cloth", "spice", "cloth"}},
      {{-4.05F, 1.0F}, 0.44F, {-4.7F, -0.8F}, {"pots", "pots", "spice"}},
      {{4.05F, 1.0F}, -0.44F, {4.7F, -0.8F}, {"greens", "fruit", "fruit"}},
      {{-5.35F, 2.55F}, 1.22F, {-5.7F, -0.3F}, {"fish", "fish", "greens"}},
      {{5.35F, 2.55F}, -1.22F, {5.7F, -0.3F}, {"bread", "grapes", "bread"}},
  }};
  constexpr float kCounterTop = 0.42F;
  HomeStyle market = begin_site(look, "marketplace", {2.3F, 2.8F, 2.3F});
  market.plot = {{-6.7F, -2.3F}, {6.7F, 3.7F}};
  market.is_public = true;
  give_door(market, {0.0F, 0.03F, -1.15F}, {0.0F, 0.0F, -1.0F});
  market.cloth = banner_at({0.0F, 1.95F, 0.86F}, {1.7F, 0.42F}, look);
  market.fires = {{{-0.95F, 0.6F, 1.3F}, 0.36F, true}, {{0.95F, 0.6F, 1.3F}, 0.36F, true}};
  std::vector<Spot>& spots = market.spots;
  give_spot(spots, "entrance", {0.0F, 4.2F});
  int number = 0;
  for (const Stall& stall : kStalls) {
    const glm::vec2 ahead{std::sin(stall.yaw), std::cos(stall.yaw)};
    const auto at = [&](float x, float z) {
      const glm::vec2 point = stall.counter + glm::vec2(ahead.y, -ahead.x) * x + ahead * z;
      return glm::round(point * 100.0F) / 100.0F;
    };
    give_spot(spots, seat("seller", ++number), at(0.0F, -0.5F), at(0.0F, 0.6F), stall.via);
    give_spot(spots, seat("buyer", number), at(-0.36F, 0.6F), at(-0.15F, -0.5F));
    give_spot(spots, seat("buyer", number + 6), at(0.36F, 0.6F), at(0.15F, -0.5F));
    int pile = 0;
    for (const char* kind : stall.wares) {
      const glm::vec2 point = at(0.46F * static_cast<float>(pile - 1), 0.0F);
      spots.push_back({seat(std::string("wares_") + kind, 3 * (number - 1) + ++pile),
                       {point.x, kCounterTop, point.y}});
    }
  }
  give_pair(spots, "chat", 1, {-0.35F, 2.0F}, {0.35F, 2.1F});

  // Between the storehouse and the nearest stalls.
  give_spot(spots, "door_1_via", {-1.4F, 1.85F});
  give_spot(spots, "door_2_via", {1.4F, 1.85F});
  give_spot(spots, "peck_1", {-1.6F, 3.2F});
  give_spot(spots, "peck_2", {1.8F, 3.3F});
  give_spot(spots, "peck_3", {2.9F, 2.7F});
  return market;
}

// The terrace before the shrine is open to the sky, so that those who kneel there are seen from
// above, and the altar stands to one side of the way in.
HomeStyle temple_style(Look look) {
  constexpr float kPodium = 0.6F;
  constexpr float kHalf = 2.6F;
  constexpr float kFront = 1.9F;
  const glm::vec3 kAltar{2.05F, 0.52F, 6.5F};
  const bool roman = look == Look::Roman;
  HomeStyle temple = begin_site(look, "temple", {2.0F * kHalf, roman ? 4.7F : 5.0F, 2.0F * kHalf});
  temple.plot = {{-3.1F, -kHalf}, {3.1F, 6.9F}};
  temple.is_public = true;
  give_door(temple, {0.0F, kPodium, kFront});
  temple.door.width = 0.9F;
  temple.door.treads = {
      {2.4F, kHalf, kPodium}, {2.72F, kHalf, 0.45F}, {3.04F, kHalf, 0.3F}, {3.36F, kHalf, 0.15F}};
  temple.cloth = banner_at({0.0F, 2.18F, kFront + 0.03F}, {0.9F, 0.6F}, look);
  temple.smoke = {kAltar + glm::vec3(0.0F, 0.2F, 0.0F), 0.95F};
  temple.hearth_hours = Hours{};
  temple.fires = {
      {kAltar, 0.3F}, {{-2.38F, 1.15F, 3.5F}, 0.32F, true}, {{2.38F, 1.15F, 3.5F}, 0.32F, true}};
  std::vector<Spot>& spots = temple.spots;
  give_spot(spots, "entrance", {0.0F, 7.4F});
  give_spot(spots, "priest", {kAltar.x, kAltar.z - 0.6F}, {{kAltar.x, kAltar.z}});
  int number = 0;
  for (const float x : {0.5F, -0.5F, 1.13F, -1.13F, 1.76F, -1.76F}) {
    give_spot(spots, seat("worshipper", ++number), {x, 3.85F}, {{0.6F * x, 0.0F}});
  }
  number = 0;
  for (const float along : {0.0F, 0.6F, 0.2F, 1.0F, 0.4F, 0.8F}) {
    const glm::vec3 on_ridge{0.0F, 4.32F, glm::mix(2.5F, -2.0F, along)};
    const glm::vec3 on_cornice{glm::mix(-2.1F, 2.1F, along), 3.5F, kFront};
    spots.push_back({seat("perch", ++number), roman ? on_ridge : on_cornice});
  }
  give_spot(spots, "peck_1", {-1.5F, 6.3F});
  give_spot(spots, "peck_2", {-2.2F, 5.9F});
  give_spot(spots, "peck_3", {-2.1F, 6.8F});
  return temple;
}

HomeStyle well_style(Look look) {
  HomeStyle well = begin_site(look, "well", {1.12F, 1.7F, 1.12F});
  well.plot = {{-1.3F, -1.3F}, {1.3F, 1.3F}};
  well.is_public = true;
  give_spot(well.spots, "entrance", {0.0F, 2.2F});
  give_spot(well.spots, "draw", {0.0F, 0.79F}, {{0.0F, 0.0F}});
  give_pair(well.spots, "wait", 1, {-0.85F, 0.75F}, {-1.4F, 1.3F});
  give_pair(well.spots, "wait", 3, {0.85F, 0.75F}, {1.4F, 1.3F});
  return well;
}

HomeStyle bakery_style(Look look) {
  const glm::vec2 kOven{2.7F, 0.45F};
  HomeStyle bakery = begin_site(look, "bakery", {3.4F, 2.6F, 2.8F});
  bakery.plot = {{-3.0F, -1.4F}, {4.05F, 2.9F}};
  give_door(bakery, {0.0F, kShopFloor, 1.4F});
  bakery.windows = {{{1.08F, 1.05F, 1.4F}, {0, 0, 1}, 0.44F, 0.5F},
                    {{-1.7F, 1.15F, -0.4F}, {-1, 0, 0}, 0.5F, 0.5F}};
  bakery.smoke = {{kOven.x, 1.85F, kOven.y}, 1.25F};
  bakery.hearth_hours = Hours{3.5, 19.0};
  bakery.fires = {{{kOven.x, 0.4F, kOven.y + 0.98F}, 0.27F}};
  std::vector<Spot>& spots = bakery.spots;
  give_spot(spots, "entrance", {0.0F, 3.4F});
  give_spot(spots, "baker", {kOven.x, 2.25F}, kOven);
  give_spot(spots, "counter_1", {-0.9F, 2.45F}, {{-1.0F, 1.4F}});
  give_spot(spots, "counter_2", {-1.65F, 2.45F}, {{-1.5F, 1.4F}}, {{-1.1F, 3.0F}});
  int number = 0;
  for (const glm::vec3& at : {glm::vec3(-1.76F, 0.42F, 1.86F),
                              {-1.3F, 0.42F, 1.86F},
                              {-0.84F, 0.42F, 1.86F},
                              {0.9F, 0.34F, 1.65F},
                              {1.35F, 0.34F, 1.65F}}) {
    spots.push_back({seat("wares_bread", ++number), at});
  }
  return bakery;
}

HomeStyle smithy_style(Look look) {
  const glm::vec3 kCoals{2.45F, 0.42F, 0.75F};
  const glm::vec2 kAnvil{1.75F, 2.6F};
  HomeStyle smithy = begin_site(look, "smithy", {2.7F, 3.0F, 2.7F});
  smithy.plot = {{-1.9F, -1.5F}, {3.95F, 3.1F}};
  give_door(smithy, {0.0F, kShopFloor, 1.35F});
  smithy.windows = {{{-1.35F, 1.15F, -0.3F}, {-1, 0, 0}, 0.5F, 0.5F}};
  smithy.smoke = {{kCoals.x, 3.0F, 0.05F}, 1.25F};
  smithy.hearth_hours = Hours{5.5, 23.5};
  smithy.fires = {{kCoals, 0.4F}};
  std::vector<Spot>& spots = smithy.spots;
  give_spot(spots, "entrance", {0.0F, 3.6F});
  give_spot(spots, "smith", {kAnvil.x, kAnvil.y - 0.42F}, kAnvil);
  give_spot(spots, "forge", {kCoals.x, 1.5F}, {{kCoals.x, kCoals.z}});
  give_spot(spots, "counter_1", {0.85F, 3.0F}, kAnvil);
  give_spot(spots, "counter_2", {-1.15F, 2.3F}, {{-1.15F, 1.5F}});
  spots.push_back({"wares_tools_1", {-1.38F, 0.38F, 1.65F}});
  spots.push_back({"wares_tools_2", {-0.92F, 0.38F, 1.65F}});
  return smithy;
}

FireAnchor brazier_at(glm::vec3 coals) {
  return {coals, 0.42F, true};
}

HomeStyle tower_style(Look look) {
  HomeStyle tower =
      begin_site(look, "defense_tower", {3.2F, look == Look::Roman ? 6.1F : 5.2F, 3.2F});
  tower.plot.max.y = 2.3F;
  give_door(tower, {0.0F, kShopFloor, 1.6F});
  tower.cloth = banner_at({0.0F, 4.0F, 1.8F}, {0.9F, 1.6F}, look);
  tower.fires = {brazier_at({1.25F, 0.6F, 2.05F})};
  if (look == Look::Punic) tower.fires.push_back({{0.0F, 4.8F, 0.0F}, 0.55F, true});
  give_spot(tower.spots, "brazier", {1.05F, 2.6F}, {{1.25F, 2.05F}});
  give_spot(tower.spots, "chore_a", {-1.05F, 2.55F}, {{-1.05F, 1.8F}});
  give_spot(tower.spots, "chore_b", {-0.3F, 3.5F});
  return tower;
}

// A map's walls leave a gap of 8 for it.
HomeStyle gate_style(Look look) {
  HomeStyle gate = begin_site(look, "wall_gate", {8.2F, 5.5F, 3.1F});
  gate.plot = {{-4.1F, -2.1F}, {4.1F, 2.1F}};
  give_door(gate, {3.05F, kShopFloor, 1.55F});
  gate.cloth = banner_at({0.0F, 5.1F, 0.3F}, {0.9F, 1.25F}, look);
  for (const float z : {1.85F, -1.85F}) {
    for (const float x : {1.85F, -1.85F}) gate.fires.push_back(brazier_at({x, 0.6F, z}));
  }
  give_spot(gate.spots, "brazier", {2.15F, 2.4F}, {{1.85F, 1.85F}});
  give_spot(gate.spots, "chore_a", {3.9F, 2.7F});
  give_spot(gate.spots, "chore_b", {2.7F, 3.5F});
  return gate;
}

}  // namespace

// The hall and its braziers are the game's. Town life adds a banner, and a servant's rounds.
HomeStyle barracks_style(Look look) {
  HomeStyle barracks = begin_site(look, "barracks", {7.0F, 3.2F, 5.0F});
  barracks.plot.max = {7.3F, 3.2F};
  give_door(barracks, {0.0F, 0.14F, 2.3F});
  barracks.door.width = 1.1F;
  barracks.door.depth = 1.1F;
  barracks.door.treads = {{0.2F, 3.5F, 0.14F}};
  barracks.cloth = banner_at({-3.15F, 3.3F, 2.9F}, {0.8F, 1.3F}, look);
  give_spot(barracks.spots, "brazier", {0.8F, 3.35F}, {{1.3F, 3.0F}});
  give_spot(barracks.spots, "chore_a", {-0.7F, 4.3F});
  give_spot(barracks.spots, "chore_b", {2.7F, 3.6F}, {{2.5F, 2.3F}}, {{0.7F, 4.1F}});
  return barracks;
}

}  // namespace town

void add_town_sites(Catalog& catalog) {
  for (const auto style_in :
       {town::marketplace_style, town::temple_style, town::well_style, town::bakery_style,
        town::smithy_style, town::tower_style, town::gate_style}) {
    for (const town::Look look : {town::Look::Roman, town::Look::Punic}) {
      town::add_in(look, style_in(look), catalog);
    }
  }
}

}  // namespace soi::ambient
