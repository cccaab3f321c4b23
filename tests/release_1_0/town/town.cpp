#include "town.h"

#include <cstdlib>
#include <glm/ext/matrix_transform.hpp>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace town {
namespace {

amb::Catalog make_catalog() {
  amb::Catalog catalog;
  amb::HomeStyle house{.name = "tiled",
                       .nation = catalog.add(amb::Nation{.name = "roman_republic"}),
                       .smoke = {{0.0F, 1.66F, -0.42F}, 0.68F},
                       .door = {.threshold = {0.0F, 0.16F, 0.8F},
                                .width = 0.4F,
                                .treads = {{0.37F, 1.17F, 0.16F}, {0.55F, 0.45F, 0.08F}}},
                       .lamp = {0.1F, 0.6F, 0.7F},
                       .cloth = {.from = {-0.2F, 0.88F, 0.81F},
                                 .to = {0.2F, 0.88F, 0.81F},
                                 .drop = 0.66F,
                                 .cloth_at_door = true},
                       .washing = {{0.4F, 0.8F, 1.05F}, {1.0F, 0.8F, 1.05F}, 0.35F}};
  for (const float side : {-1.0F, 1.0F}) {
    for (const float z : {-0.55F, 0.3F}) {
      house.windows.push_back({{side, 0.7F, z}, {side, 0.0F, 0.0F}, 0.26F, 0.3F});
    }
  }
  catalog.add(house);
  catalog.add(amb::FieldStyle{.name = "along x", .nation = house.nation, .soil_height = 0.04F});

  house.name = "flat roofed";
  house.nation = catalog.add(amb::Nation{.name = "carthage"});
  house.smoke = {{0.48F, 1.70F, -0.46F}, 0.60F};
  house.windows.resize(3);
  house.cloth = {.from = {-0.8F, 1.7F, 0.6F}, .to = {0.1F, 1.7F, 0.6F}, .drop = 0.15F};
  house.washing = {{0.1F, 1.65F, 0.6F}, {0.85F, 1.65F, 0.1F}, 0.35F};
  catalog.add(house);
  catalog.add(
      amb::FieldStyle{.name = "along z",
                      .nation = house.nation,
                      .soil_height = 0.04F,
                      .lanes = {{{{-2.0F, -4.0F}, {-2.0F, 4.0F}}, {{2.0F, -4.0F}, {2.0F, 4.0F}}}},
                      .straw_color = {0.8F, 0.7F, 0.4F}});
  return catalog;
}

/// Row 0 has small ids, row 1 strided ones, and row 2 ids that differ only above bit 32.
amb::EntityId id_at(int row, int column, amb::EntityId first) {
  const auto place = static_cast<amb::EntityId>(column);
  if (row == 0) return first + place;
  if (row == 1) return first + 4096 * (place + 1);
  return first + 77 + ((place + 1) << (33 + 3 * place));
}

glm::mat4x3 placed(int x, int z, int turns, glm::vec3 scale) {
  const glm::mat4 moved = glm::translate(glm::mat4(1.0F), glm::vec3(x, 0, z));
  const float yaw = 0.7F * static_cast<float>(turns);
  return glm::mat4x3(glm::scale(glm::rotate(moved, yaw, {0.0F, 1.0F, 0.0F}), scale));
}

amb::Tuning changed_tuning() {
  amb::Tuning tuning;
  const auto set = [&](const char* name, const char* value, const char* nation = "") {
    if (const amb::Tuning::Error error = tuning.parse(name, value, nation)) {
      std::cerr << *error << '\n';
      std::exit(EXIT_FAILURE);
    }
  };
  set("home.hearth_period_min", "260");
  set("home.hearth_period_max", "420");
  set("home.hearth_duty_max", "0.7", "carthage");
  set("home.lamp_dark_share", "0.4");
  set("home.lamp_amber_color", "#ffe0a0");
  set("home.shutter_ajar_share", "0.6");
  set("home.washing_share", "0.8", "carthage");
  set("home.outing_period_min", "110");
  set("home.outing_period_max", "190");
  set("home.outing_share", "0.75", "roman_republic");
  set("home.outing_seconds_min", "18");
  set("home.outing_seconds_max", "45");
  set("home.outing_long_share", "0.4");
  set("home.stand_weight", "0.5");
  set("home.sweep_weight", "3", "carthage");
  set("home.scrub_weight", "0", "carthage");
  set("home.sit_weight", "1.5");
  set("home.errand_weight", "0.7");
  set("home.talk_weight", "2", "roman_republic");
  set("home.companion_share", "0.4");
  set("home.household_size", "7");
  set("home.cooldown_seconds", "350");
  set("home.spill_window_share", "0.15");
  set("home.spill_lie_seconds", "4");
  set("farm.trio_share", "0.25");
  set("farm.pair_share", "0.5");
  set("farm.pair_gatherer_share", "0.3");
  set("farm.bare_headed_share", "0.45", "carthage");
  set("farm.stook_sheaves_min", "3");
  set("common.stature_min", "0.85");
  set("common.stature_max", "1.12", "carthage");
  return tuning;
}

}  // namespace

std::vector<Town> make_towns() {
  Town usual{"default", make_catalog(), {}, {}, {}};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 10; ++column) {
      usual.homes.push_back(
          {.id = id_at(row, column, 0),
           .transform = placed(9 * column - 40, 9 * row - 9, row + column, {1.8F, 1.5F, 1.8F}),
           .style = static_cast<amb::HomeStyleId>(column % 2)});
    }
    for (int column = 0; column < 6; ++column) {
      usual.fields.push_back(
          {.id = id_at(row, column, 100),
           .transform = placed(18 * column - 45, 18 * row - 18, row + column, glm::vec3(1.0F)),
           .ripe_since = -1000.0,
           .growth = 1.0F,
           .harvests = static_cast<std::uint16_t>(column),
           .style = static_cast<amb::FieldStyleId>(column % 2)});
    }
  }
  Town changed = usual;
  changed.name = "changed";
  changed.tuning = changed_tuning();
  return {usual, changed};
}

amb::Frame frame_at(double time, float night, bool cut) {
  return {.time = time,
          .real_time = time,
          .cut = cut,
          .camera = {.eye = {0.0F, 60.0F, 50.0F}, .fov_y = 1.2F, .viewport = {16000.0F, 9000.0F}},
          .night = night,
          .budget = {amb::kUnlimited, amb::kUnlimited, 3, amb::kUnlimited}};
}

std::string figure(double value, int decimals) {
  std::ostringstream text;
  text << ' ' << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string figures(glm::vec3 values) {
  return figure(values.x) + figure(values.y) + figure(values.z);
}

std::string looks_of(const amb::ActorRequest& person) {
  return " seed " + std::to_string(person.seed) + " scale" + figure(person.scale);
}

}  // namespace town
