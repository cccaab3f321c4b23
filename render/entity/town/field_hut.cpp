#include "render/entity/town/field_hut.h"

#include "render/entity/parts/house_plan.h"
#include "render/entity/town/structure.h"

namespace soi::render {

void add_field_hut(MeshBuilder& builder, glm::vec3 door, Look look, Form form) {
  constexpr float kFloor = 0.07F;
  const auto placed = builder.place({door});
  const bool roman = look == Look::Roman;
  const ambient::Doorway doorway{.threshold = {0.0F, kFloor, 0.0F}, .width = 0.72F, .depth = 0.81F};
  add_room(
      builder,
      {.plan = {{roman ? -1.7F : -1.05F, -1.7F}, {0.75F, 0.0F}},
       .floor = kFloor,
       .eaves = 1.45F,
       .ridge_along_x = true,
       .merlons = -1,
       .openings = {door_opening(doorway), {{0.75F, 0.95F, -0.85F}, {1, 0, 0}, {0.36F, 0.3F}}}},
      look, form);
}

}  // namespace soi::render
