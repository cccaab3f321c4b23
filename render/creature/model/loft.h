#pragma once

// People and their things are modelled as tubes through rings, in the bind pose and in rig units.

#include <algorithm>
#include <array>
#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "render/creature/skeleton.h"
#include "render/draw/actor_assets.h"

namespace soi::render {

struct BoneWeights {
  Bone first = Bone::Pelvis;
  Bone second = first;
  float second_share = 0.0F;
};

struct Dye {
  Swatch swatch = Swatch::None;
  glm::vec3 color{1.0F};  ///< sRGB. It multiplies the swatch.
};

struct LoftPoint {
  glm::vec3 position{0.0F};
  BoneWeights weights{};
  Dye dye{};  ///< Of the face from here to the next point and the next ring; or of the end cap.
  glm::vec3 normal{0.0F};  ///< Any length. If zero, it is worked out from the faces.
};

/// A stretched octahedron: a fruit, a leaf or an ear of wheat.
struct Bead {
  glm::vec3 from{0.0F};
  glm::vec3 to{0.0F};
  float radius = 0.0F;
  BoneWeights weights{};
  Dye dye{};
  float widest = 0.5F;                       ///< As a share of the way.
  std::optional<BoneWeights> end_weights{};  ///< Of `to`, for a thread between two bones.
};

struct Loft {
  int sides = 3;
  std::vector<LoftPoint> points{};  ///< Ring by ring.
  bool start_cap = true;
  bool end_cap = true;
  std::vector<Bead> beads{};  ///< Of an item's, coarser meshes keep only the first few.
};

/// An ellipse. The tube advances along `front` crossed with `side`.
struct Ring {
  ActorDetail coarsest = ActorDetail::Speck;  ///< It is left out of coarser meshes.
  glm::vec3 center{0.0F};
  glm::vec3 side{0.0F};
  glm::vec3 front{0.0F};
  BoneWeights weights{};
  Dye dye{};
};

/// A level ring with these radii in x and z, for a tube that runs upward.
[[nodiscard]] Ring level_ring(ActorDetail coarsest, glm::vec3 center, glm::vec2 radii,
                              BoneWeights weights, Dye dye);

/// Where a point lies in its tube. Angles run from `front` toward `side`, within -pi to pi.
struct RingPlace {
  const Ring& ring;
  std::size_t row = 0;  ///< Of the ring in the full list.
  int column = 0;
  float angle = 0.0F;
  float face_angle = 0.0F;  ///< Of the middle of the face that the point dyes.
};

struct LoftRecipe {
  std::vector<Ring> rings{};
  int sides = 3;
  bool start_cap = true;
  bool end_cap = true;
  std::function<void(const RingPlace&, LoftPoint&)> sculpt{};  ///< Changes each point; optional.
};

[[nodiscard]] Loft make_loft(const LoftRecipe& recipe, ActorDetail detail);

/// The entry for that detail, of four from Near to Speck. Crowd has the last too.
[[nodiscard]] constexpr int by_detail(ActorDetail detail, std::array<int, 4> values) {
  return values[std::min(static_cast<std::size_t>(detail), values.size() - 1)];
}

}  // namespace soi::render
