#pragma once

// Two ways to model what people carry, in rig units around the joint of the bone that it hangs on.

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "render/creature/model/loft.h"

namespace soi::render {

struct PropStation {
  ActorDetail coarsest = ActorDetail::Speck;
  glm::vec3 center{0.0F};
  glm::vec2 radii{0.0F};  ///< Out of the path's plane, and within it.
  glm::vec3 color{1.0F};  ///< sRGB, from here to the next station.
};

/// A tube along a flat path. `normal` is the unit normal of the path's plane.
[[nodiscard]] LoftRecipe swept_prop(Bone bone, glm::vec3 normal,
                                    const std::vector<PropStation>& path, int sides);

struct PropProfile {
  ActorDetail coarsest = ActorDetail::Speck;
  float radius = 0.0F;
  float height = 0.0F;
  glm::vec3 color{1.0F};
};

/// A profile, from the underside up, turned about Y.
[[nodiscard]] LoftRecipe turned_prop(Bone bone, const std::vector<PropProfile>& profile, int sides);

[[nodiscard]] Bead bead(Bone bone, glm::vec3 from, glm::vec3 to, float radius, glm::vec3 color);

/// Level unit vectors, each a golden angle on from the last, so that any number spread evenly.
[[nodiscard]] glm::vec3 sunflower(int place);

}  // namespace soi::render
