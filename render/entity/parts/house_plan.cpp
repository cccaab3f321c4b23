#include "render/entity/parts/house_plan.h"

#include <glm/common.hpp>
#include <utility>

#include "render/entity/nations.h"

namespace soi::render {
namespace {

static_assert(kHouseScale.x == kHouseScale.z, "Level lengths scale alike in every direction.");

ambient::HomeStyle rescaled(ambient::HomeStyle style, glm::vec3 scale) {
  for (glm::vec3* point :
       {&style.smoke.position, &style.door.threshold, &style.lamp, &style.cloth.from,
        &style.cloth.to, &style.washing.from, &style.washing.to}) {
    *point *= scale;
  }
  style.door.width *= scale.x;
  style.door.depth *= scale.x;
  for (ambient::Tread& tread : style.door.treads) {
    tread = {tread.reach * scale.x, tread.half_width * scale.x, tread.height * scale.y};
  }
  for (ambient::Window& window : style.windows) {
    window = {window.center * scale, window.outward, window.width * scale.x,
              window.height * scale.y};
  }
  style.cloth.drop *= scale.y;
  style.washing.drop *= scale.y;
  return style;
}

}  // namespace

ambient::HomeStyle plan_house(float front) {
  constexpr float kStepDepth = 0.34F;
  const float terrace = kHouseHalfSize.y - front;
  ambient::HomeStyle style;
  style.door = {.threshold = {0.0F, kFloorHeight, front},
                .width = 0.72F,
                .depth = 0.81F,
                .treads = {{terrace, kHouseHalfSize.x, kFloorHeight},
                           {terrace + kStepDepth, 0.75F, kFloorHeight / 2.0F}}};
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

}  // namespace soi::render
