#pragma once

// A town for tests, benchmarks and fuzzers of the library alone, with no engine behind it.

#include <functional>
#include <glm/ext/matrix_transform.hpp>

#include "soi/ambient/ambient.h"

namespace soi::test {

inline const glm::vec3 kTestHouseScale{1.8F, 1.5F, 1.8F};

/// Two nations, each with one house and one field: style 0 is the first's, style 1 the second's.
inline ambient::Catalog test_catalog() {
  ambient::Catalog catalog;
  ambient::HomeStyle house{.name = "tiled",
                           .nation = catalog.add(ambient::Nation{.name = "roman_republic"}),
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
  catalog.add(ambient::FieldStyle{.name = "along x", .nation = house.nation, .soil_height = 0.04F});

  house.name = "flat roofed";
  house.nation = catalog.add(ambient::Nation{.name = "carthage"});
  house.smoke = {{0.48F, 1.70F, -0.46F}, 0.60F};
  house.cloth = {.from = {-0.8F, 1.7F, 0.6F}, .to = {0.1F, 1.7F, 0.6F}, .drop = 0.15F};
  house.washing = {{0.1F, 1.65F, 0.6F}, {0.85F, 1.65F, 0.1F}, 0.35F};
  catalog.add(house);
  catalog.add(ambient::FieldStyle{
      .name = "along z",
      .nation = house.nation,
      .soil_height = 0.04F,
      .lanes = {{{{-2.0F, -4.0F}, {-2.0F, 4.0F}}, {{2.0F, -4.0F}, {2.0F, 4.0F}}}}});
  return catalog;
}

inline glm::mat4x3 placed_at(glm::vec3 position, float yaw = 0.0F,
                             glm::vec3 scale = glm::vec3(1.0F)) {
  const glm::mat4 moved = glm::translate(glm::mat4(1.0F), position);
  return glm::mat4x3(glm::scale(glm::rotate(moved, yaw, {0.0F, 1.0F, 0.0F}), scale));
}

/// A frame that looks down at 45 degrees on `focus`, with both clocks at `time`.
inline ambient::Frame frame_at(double time, float distance = 25.0F,
                               glm::vec3 focus = glm::vec3(0.0F)) {
  const glm::vec3 eye = focus + distance * glm::vec3(0.0F, 0.7071F, 0.7071F);
  return {.time = time, .real_time = time, .camera = {.eye = eye, .focus = focus}};
}

/// A host whose answers a test sets one by one.
struct ScriptedHost : ambient::Host {
  std::function<float(glm::vec2)> ground{};
  std::function<ambient::Sight(glm::vec2)> fog{};
  std::function<bool(glm::vec2, glm::vec2)> wall{};
  std::function<bool(glm::vec3)> lens{};

  float ground_height(glm::vec2 point) const override { return ground ? ground(point) : 0.0F; }
  ambient::Sight sight(glm::vec2 point) const override {
    return fog ? fog(point) : ambient::Sight::Visible;
  }
  bool path_blocked(ambient::EntityId, glm::vec2 from, glm::vec2 to, float) const override {
    return wall && wall(from, to);
  }
  bool lens_occluded(glm::vec3 head) const override { return lens && lens(head); }
};

}  // namespace soi::test
