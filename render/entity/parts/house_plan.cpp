#include "render/entity/parts/house_plan.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "render/entity/nations.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

static_assert(kHouseScale.x == kHouseScale.z, "Level lengths scale alike in every direction.");

constexpr float kBodyRadius = 0.2F;

template <class Size>
void rescale(Size& size, Size scale) {
  constexpr float kLargest = 90.0F;
  size = glm::clamp(size * scale, -kLargest, kLargest);
}

}  // namespace

ambient::HomeStyle rescaled(ambient::HomeStyle style, glm::vec3 scale) {
  for (glm::vec3* point :
       {&style.smoke.position, &style.door.threshold, &style.lamp, &style.cloth.from,
        &style.cloth.to, &style.washing.from, &style.washing.to}) {
    rescale(*point, scale);
  }
  rescale(style.door.width, scale.x);
  rescale(style.door.depth, scale.x);
  for (ambient::Tread& tread : style.door.treads) {
    rescale(tread.reach, scale.x);
    rescale(tread.half_width, scale.x);
    rescale(tread.height, scale.y);
  }
  for (ambient::Window& window : style.windows) {
    rescale(window.center, scale);
    rescale(window.width, scale.x);
    rescale(window.height, scale.y);
  }
  rescale(style.cloth.drop, scale.y);
  rescale(style.washing.drop, scale.y);
  rescale(style.size, scale);
  for (ambient::Spot& spot : style.spots) rescale(spot.position, scale);
  for (ambient::FireAnchor& fire : style.fires) {
    rescale(fire.position, scale);
    rescale(fire.size, scale.y);
  }
  rescale(style.plot.min, glm::vec2(scale.x));
  rescale(style.plot.max, glm::vec2(scale.x));
  return style;
}

ambient::HomeStyle plan_house(float front) {
  constexpr float kStepDepth = 0.34F;
  const float terrace = kHouseHalfSize.y - front;
  ambient::HomeStyle style;
  style.door = {.threshold = {0.0F, kFloorHeight, front},
                .width = 0.72F,
                .depth = 0.81F,
                .treads = {{terrace, kHouseHalfSize.x, kFloorHeight},
                           {terrace + kStepDepth, 0.75F, kFloorHeight / 2.0F}}};
  style.size = {2.0F * kHouseHalfSize.x, kHouseHeight, 2.0F * kHouseHalfSize.y};
  style.lamp = {0.0F, 0.9F, front - 0.15F};
  for (const float side : {1.0F, -1.0F}) {
    for (const float along : {0.27F, 0.73F}) {
      style.windows.push_back({{side * kHouseHalfWidth, 1.14F, glm::mix(front, kHouseRear, along)},
                               {side, 0.0F, 0.0F},
                               0.5F,
                               0.52F});
    }
  }
  return style;
}

ambient::HomeStyle to_house_local(ambient::HomeStyle style) {
  return rescaled(std::move(style), 1.0F / kHouseScale);
}

ambient::HomeStyle to_world_units(ambient::HomeStyle style) {
  return rescaled(std::move(style), kHouseScale);
}

Opening door_opening(const ambient::Doorway& door) {
  // The dark closes in just short of where people appear, so that none is seen to.
  return {door.threshold + glm::vec3(0.0F, kDoorHeight / 2.0F, 0.0F),
          door.outward,
          {door.width, kDoorHeight},
          std::min(door.depth - kBodyRadius, 2.0F),
          true};
}

Shell house_shell(const ambient::HomeStyle& style, float front) {
  Shell shell{{-kHouseHalfWidth, kHouseRear}, {kHouseHalfWidth, front}, kFloorHeight};
  shell.openings.push_back(door_opening(style.door));
  for (const ambient::Window& window : style.windows) {
    shell.openings.push_back({window.center, window.outward, {window.width, window.height}});
  }
  return shell;
}

void add_plinth(MeshBuilder& builder, const ambient::HomeStyle& style, Detail detail) {
  add_footing(builder, {kHouseHalfSize.x, kFloorHeight, kHouseHalfSize.y}, detail);
  const ambient::Doorway& door = style.door;
  const float yaw = std::atan2(door.outward.x, door.outward.z);
  const glm::vec3 outward{std::sin(yaw), 0.0F, std::cos(yaw)};
  const glm::vec3 sill{door.threshold.x, 0.0F, door.threshold.z};
  for (const ambient::Tread& tread : door.treads) {
    const glm::vec3 edge = glm::abs(sill + outward * tread.reach);
    const bool within_plinth =
        std::max(edge.x, edge.z) < kHouseHalfSize.x + 0.01F && tread.height < kFloorHeight + 0.01F;
    if (within_plinth || tread.reach <= 0.0F || tread.half_width <= 0.0F) continue;
    const auto placed = builder.place({sill + outward * tread.reach / 2.0F, yaw});
    add_footing(builder, {tread.half_width, tread.height, tread.reach / 2.0F}, detail);
  }
}

void add_washing_poles(MeshBuilder& builder, const ambient::HomeStyle& style,
                       const std::vector<glm::vec2>& posts, float floor) {
  if (style.washing.drop <= 0.0F) return;
  builder.use(materials::kPaleWood);
  for (const glm::vec3& end : {style.washing.from, style.washing.to}) {
    if (std::any_of(posts.begin(), posts.end(), [&](glm::vec2 post) {
          return glm::distance(post, {end.x, end.z}) < 0.09F;
        })) {
      continue;
    }
    const bool on_floor =
        end.y > floor && std::max(std::abs(end.x), std::abs(end.z)) < kHouseHalfWidth;
    const glm::vec3 foot{end.x, on_floor ? floor : -kFoundationDepth, end.z};
    add_tube(builder, {{foot, end + glm::vec3(0.0F, 0.1F, 0.0F)}, 0.03F, 0.022F, 5});
    add_beam(builder, end - glm::vec3(0, 0.05F, 0), end + glm::vec3(0, 0.08F, 0.08F),
             {0.025F, 0.025F});
  }
}

std::vector<Placement> ledge_places() {
  const float side = (kHouseHalfWidth + kHouseHalfSize.x) / 2.0F;
  std::vector<Placement> places{{{0.7F, kFloorHeight, kHouseRear - 0.15F}, kHalfTurn}};
  for (const float sign : {-1.0F, 1.0F}) {
    for (const float z : {0.6F, -0.95F}) {
      places.push_back({{sign * side, kFloorHeight, z}, sign * kQuarterTurn});
    }
  }
  return places;
}

}  // namespace soi::render
