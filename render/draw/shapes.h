#pragma once

// Solids for a MeshBuilder, in its material and placement.

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "render/draw/mesh_builder.h"

namespace soi::render {

/// A repeatable stream of draws for modelling, the same under every compiler. Take one draw to a
/// statement or inside braces: the order of a call's arguments is not defined.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed * 0xd1342543de82ef95ULL) {}

  [[nodiscard]] float between(float from, float to);
  [[nodiscard]] float spread(float reach) { return between(-reach, reach); }
  [[nodiscard]] bool chance(float share) { return between(0.0F, 1.0F) < share; }

 private:
  std::uint64_t state_;
};

/// Smooth value noise of 0-1, with features about one unit across.
[[nodiscard]] float smooth_noise(glm::vec3 point);

struct Box {
  glm::vec3 min{0.0F};
  glm::vec3 max{1.0F};
  float chamfer = 0.0F;  ///< Cut from the top and upright edges.
  float cell = 1e9F;     ///< As in MeshBuilder::quad().
  bool bottom = false;   ///< Whether it has an underside.
};
void add_box(MeshBuilder& builder, const Box& box);

/// A squared timber between two points.
void add_beam(MeshBuilder& builder, glm::vec3 from, glm::vec3 to, glm::vec2 width_and_height);

/// A profile of (radius, height), listed from the bottom up, turned about Y. Run it back down for
/// an inside, and repeat a point for a crisp edge.
void add_lathe(MeshBuilder& builder, const std::vector<glm::vec2>& profile, int sides);

struct Tube {
  std::vector<glm::vec3> path{};
  float radius = 0.05F;
  float end_radius = -1.0F;  ///< Below 0: the same as `radius`.
  int sides = 6;
  bool capped = true;
};
void add_tube(MeshBuilder& builder, const Tube& tube);

/// A lumpy ellipsoid: a stone, a sack or a clump of leaves.
struct Blob {
  glm::vec3 center{0.0F};
  glm::vec3 radii{0.5F};
  float roughness = 0.2F;  ///< Share of the radius by which it bulges and dents.
  std::uint64_t seed = 0;
  int sides = 6;  ///< It has 2 * sides * (rings - 1) triangles.
  int rings = 4;
  bool faceted = false;
};
void add_blob(MeshBuilder& builder, const Blob& blob);

}  // namespace soi::render
