#include "render/entity/people/prop_shapes.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace soi::render {

LoftRecipe swept_prop(Bone bone, glm::vec3 normal, const std::vector<PropStation>& path,
                      int sides) {
  LoftRecipe recipe{.sides = sides};
  for (std::size_t i = 0; i < path.size(); ++i) {
    const PropStation& station = path[i];
    const glm::vec3 along = glm::normalize(path[std::min(i + 1, path.size() - 1)].center -
                                           path[i > 0 ? i - 1 : 0].center);
    recipe.rings.push_back({station.coarsest,
                            bind_position(bone) + station.center,
                            normal * station.radii.x,
                            glm::cross(normal, along) * station.radii.y,
                            {bone},
                            {Swatch::None, station.color}});
  }
  return recipe;
}

LoftRecipe turned_prop(Bone bone, const std::vector<PropProfile>& profile, int sides) {
  LoftRecipe recipe{.sides = sides};
  for (const PropProfile& step : profile) {
    recipe.rings.push_back(level_ring(step.coarsest,
                                      bind_position(bone) + glm::vec3(0.0F, step.height, 0.0F),
                                      glm::vec2(step.radius), {bone}, {Swatch::None, step.color}));
  }
  return recipe;
}

Bead bead(Bone bone, glm::vec3 from, glm::vec3 to, float radius, glm::vec3 color) {
  return {
      bind_position(bone) + from, bind_position(bone) + to, radius, {bone}, {Swatch::None, color}};
}

glm::vec3 sunflower(int place) {
  const float angle = 2.39996F * static_cast<float>(place);
  return {std::sin(angle), 0.0F, std::cos(angle)};
}

}  // namespace soi::render
