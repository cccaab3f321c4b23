// The town's houses: the nation's ordinary one, a narrow one of two storeys and one with a wing.
// All three have one footprint, and come bare or with any of the yards beside it.

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "render/ambient/content/town/drafting.h"
#include "soi/ambient/town_places.h"

namespace soi::ambient {
namespace town {
namespace {

constexpr float kHouseHalf = 2.1F;
constexpr float kHouseFloor = 0.24F;
const Plot kHousePlot{{-kHouseHalf, -kHouseHalf}, {kHouseHalf, 2.6F}};
/// World units to a local one of "roman_house" and "punic_house".
const glm::vec3 kOrdinaryScale{1.8F, 1.5F, 1.8F};
const glm::vec2 kGuestSpot{1.5F, 3.2F};

/// Its x counts away from the house's side, and its z is the house's own.
struct Yard {
  const char* name = "";
  float width = 0.0F;
  float side = 1.0F;  ///< 1 is the house's +X.
  std::vector<Spot> spots{};
};

std::vector<Yard> town_yards() {
  constexpr float kFull = 2.6F;
  constexpr float kNook = 1.0F;
  constexpr float kWallTop = 0.42F;
  const glm::vec3 kGap{0.65F, 0.0F, 2.75F};
  const auto at = [](const char* name, float x, float z, float height = 0.0F) {
    return Spot{name, {x, height, z}};
  };
  return {
      {"hens",
       kFull,
       1.0F,
       {at("coop", 1.75F, -0.5F), at("hen_1", 0.8F, 0.2F), at("hen_2", 1.85F, 0.4F),
        at("hen_3", 1.3F, 1.25F)}},
      {"goat", kFull, -1.0F, {at("goat", 1.5F, 0.6F)}},
      {"garden",
       kFull,
       1.0F,
       {at("cat", 2.0F, 2.0F, kWallTop),
        at("cat_look", 2.0F, 5.0F),
        at("spin", 0.75F, 0.7F),
        at("spin_look", 0.9F, 4.0F),
        {"spin_via", kGap}}},
      {"timber",
       kFull,
       -1.0F,
       {at("woodpile", 1.12F, 0.9F), at("woodpile_look", 1.6F, 0.9F), {"woodpile_via", kGap}}},
      {"play", kFull, 1.0F, {at("play", 1.4F, 0.9F), {"play_via", kGap}}},
      {"kitchen",
       kFull,
       -1.0F,
       {at("quern", 1.33F, 0.7F), at("quern_look", 1.75F, 0.7F), {"quern_via", kGap}}},
      {"dog", kNook, 1.0F, {at("dog", 0.65F, 2.3F), at("dog_look", 0.3F, 5.0F)}},
      {"coop",
       kNook,
       -1.0F,
       {at("coop", 0.52F, 1.55F), at("hen_1", 0.65F, 2.15F), at("hen_2", 0.7F, 2.85F),
        at("hen_3", 0.05F, 3.1F)}},
      {"herbs", kNook, 1.0F, {}},
      {"loom",
       kNook,
       -1.0F,
       {at("spin", 0.5F, 2.05F), at("spin_look", 0.3F, 5.0F), {"spin_via", {0.35F, 0.0F, 2.8F}}}},
      {"quern",
       kNook,
       1.0F,
       {at("quern", 0.55F, 1.97F),
        at("quern_look", 0.55F, 1.55F),
        {"quern_via", {0.4F, 0.0F, 2.8F}}}},
      {"logs",
       kNook,
       -1.0F,
       {at("woodpile", 0.6F, 2.08F),
        at("woodpile_look", 0.6F, 1.6F),
        {"woodpile_via", {0.45F, 0.0F, 2.8F}}}},
  };
}

void put_spot(std::vector<Spot>& spots, const Spot& spot) {
  if (std::none_of(spots.begin(), spots.end(),
                   [&](const Spot& other) { return other.name == spot.name; }))
    spots.push_back(spot);
}

void give_guest(HomeStyle& house, glm::vec3 scale) {
  put_spot(house.spots, {"guest", glm::vec3(kGuestSpot.x, 0.0F, kGuestSpot.y) / scale});
  put_spot(house.spots, {"guest_look", glm::vec3(0.0F, 0.0F, 3.0F) / scale});
}

Window house_window(glm::vec3 center, glm::vec3 outward) {
  return {center, outward, 0.46F, 0.52F};
}

/// With a door in the wall at `door`, and a terrace and a step before it.
HomeStyle begin_house(Look look, std::string_view name, float height, glm::vec2 door,
                      float terrace_half_width) {
  HomeStyle house = begin_site(look, name, {2.0F * kHouseHalf, height, 2.0F * kHouseHalf});
  house.site = "home";
  house.plot = kHousePlot;
  give_door(house, {door.x, kHouseFloor, door.y});
  const float terrace = kHouseHalf - door.y;
  house.door.treads = {{terrace, terrace_half_width, kHouseFloor},
                       {terrace + 0.34F, 0.75F, kHouseFloor / 2.0F}};
  house.cloth = banner_at({door.x, 1.32F, door.y + 0.025F}, {house.door.width, 0.68F}, look);
  house.cloth.color =
      (look == Look::Roman ? glm::vec3(214, 165, 82) : glm::vec3(70, 84, 138)) / 255.0F;
  house.cloth.cloth_at_door = true;
  give_guest(house, glm::vec3(1.0F));
  return house;
}

HomeStyle narrow_house(Look look) {
  constexpr float kFront = 1.55F;
  const bool roman = look == Look::Roman;
  HomeStyle house = begin_house(look, "narrow", 3.6F, {0.0F, kFront}, 1.45F);
  for (const float side : {-1.0F, 1.0F}) {
    house.windows.push_back(house_window({side * 0.52F, roman ? 2.5F : 2.25F, kFront}, {0, 0, 1}));
    house.windows.push_back(house_window({side * 1.2F, 1.14F, 0.7F}, {side, 0, 0}));
  }
  house.smoke = {roman ? glm::vec3(0.0F, 3.55F, -0.9F) : glm::vec3(0.4F, 3.55F, -1.1F), 0.95F};
  house.washing =
      roman ? WashingAnchor{{-1.0F, 2.12F, kFront + 0.4F}, {0.3F, 2.12F, kFront + 0.4F}, 0.5F}
            : WashingAnchor{{-0.85F, 3.7F, 1.0F}, {0.85F, 3.7F, 0.8F}, 0.52F};
  return house;
}

HomeStyle winged_house(Look look) {
  constexpr float kFront = 0.4F;
  constexpr float kWingMiddle = 1.115F;
  HomeStyle house = begin_house(look, "winged", 3.4F, {-0.35F, kFront}, 0.7F);
  house.windows = {house_window({kWingMiddle, 0.98F, 1.95F}, {0, 0, 1}),
                   house_window({-1.9F, 1.14F, -0.7F}, {-1, 0, 0})};
  if (look == Look::Roman) {
    for (const float x : {-1.3F, -0.25F})
      house.windows.push_back(house_window({x, 2.25F, kFront}, {0, 0, 1}));
    house.smoke = {{kWingMiddle, 2.0F, 1.3F}, 0.95F};
    house.washing = {{-1.8F, 1.5F, 1.95F}, {-1.1F, 1.5F, 1.95F}, 0.55F};
  } else {
    house.windows.push_back(house_window({-0.76F, 2.45F, 0.05F}, {0, 0, 1}));
    house.windows.push_back(house_window({1.9F, 1.14F, -0.7F}, {1, 0, 0}));
    house.smoke = {{kWingMiddle, 2.1F, 1.1F}, 0.9F};
    house.washing = {{0.45F, 2.55F, -0.1F}, {1.6F, 2.55F, -0.4F}, 0.52F};
  }
  return house;
}

HomeStyle with_yard(HomeStyle house, const Yard& yard, glm::vec3 scale) {
  house.like = house.name;
  house.name += '_' + std::string(yard.name);
  house.yard = yard.name;
  for (Spot spot : yard.spots) {
    spot.position.x = yard.side * (kHouseHalf + spot.position.x);
    spot.position /= scale;
    put_spot(house.spots, spot);
  }
  Plot plot = kHousePlot;
  (yard.side > 0.0F ? plot.max : plot.min).x += yard.side * yard.width;
  house.plot = {plot.min / scale.x, plot.max / scale.x};
  return house;
}

void add_houses(Look look, Catalog& catalog) {
  add_in(look, narrow_house(look), catalog);
  add_in(look, winged_house(look), catalog);
  for (const std::string_view shape : {"house", "narrow", "winged"}) {
    const auto found =
        std::find_if(catalog.home_styles.begin(), catalog.home_styles.end(),
                     [&](const HomeStyle& style) { return style.name == name_in(look, shape); });
    if (found == catalog.home_styles.end()) continue;
    const glm::vec3 scale = shape == "house" ? kOrdinaryScale : glm::vec3(1.0F);
    give_guest(*found, scale);
    const HomeStyle bare = *found;
    for (const Yard& yard : town_yards()) add_in(look, with_yard(bare, yard, scale), catalog);
  }
}

// It closes the far end of the headland, down which the hands walk to their work.
void give_hut(Look look, Catalog& catalog) {
  for (FieldStyle& field : catalog.field_styles) {
    if (field.name != name_in(look, "field")) continue;
    put_spot(field.spots, {"hut", {5.65F, 0.0F, -5.5F}});
    put_spot(field.spots, {"hut_via", {5.65F, 0.0F, -4.0F}});
  }
}

}  // namespace
}  // namespace town

void add_town_places(Catalog& catalog) {
  add_town_sites(catalog);
  catalog.customs = {.smoke_boldness = 1.0F, .lit_windows = 0.7F, .takes_cover = true};
  for (const town::Look look : {town::Look::Roman, town::Look::Punic}) {
    town::add_in(look, town::barracks_style(look), catalog);
    town::add_houses(look, catalog);
    town::give_hut(look, catalog);
  }
}

}  // namespace soi::ambient
