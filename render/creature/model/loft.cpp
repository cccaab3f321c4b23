#include "render/creature/model/loft.h"

#include <cmath>
#include <glm/gtc/constants.hpp>

namespace soi::render {

Ring level_ring(ActorDetail coarsest, glm::vec3 center, glm::vec2 radii, BoneWeights weights,
                Dye dye) {
  return {coarsest, center, {radii.x, 0.0F, 0.0F}, {0.0F, 0.0F, radii.y}, weights, dye};
}

Loft make_loft(const LoftRecipe& recipe, ActorDetail detail) {
  Loft loft{recipe.sides, {}, recipe.start_cap, recipe.end_cap};
  const float step = glm::two_pi<float>() / static_cast<float>(recipe.sides);
  // A polygon inside its ellipse looks thinner, the fewer its sides.
  const float girth = 1.0F / std::sqrt(std::cos(step / 2.0F));
  for (std::size_t row = 0; row < recipe.rings.size(); ++row) {
    const Ring& ring = recipe.rings[row];
    if (detail > ring.coarsest) continue;
    for (int column = 0; column < recipe.sides; ++column) {
      // A face, not an edge, looks straight ahead, so that no point lies between the legs.
      const float face = std::remainder(step * static_cast<float>(column), glm::two_pi<float>());
      const float angle = std::remainder(face - step / 2.0F, glm::two_pi<float>());
      LoftPoint point{
          ring.center + (ring.side * std::sin(angle) + ring.front * std::cos(angle)) * girth,
          ring.weights, ring.dye};
      if (recipe.sculpt) recipe.sculpt({ring, row, column, angle, face}, point);
      loft.points.push_back(point);
    }
  }
  return loft;
}

}  // namespace soi::render
