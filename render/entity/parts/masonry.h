#pragma once

// Walls with real openings, and the stonework around them.

#include <cstddef>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "render/draw/shapes.h"
#include "render/entity/parts/detail.h"

namespace soi::render {

/// How far foundations run below a building's origin, to meet the ground on a slope.
inline constexpr float kFoundationDepth = 1.0F;

/// A door or a window. It is cut in the wall that faces most nearly `outward`.
struct Opening {
  glm::vec3 center{0.0F};
  glm::vec3 outward{0.0F, 0.0F, 1.0F};
  glm::vec2 size{0.5F};
  float depth = 0.2F;  ///< To the dark at its back.
  bool door = false;
};

/// Four walls. Sides count from +Z through +X.
struct Shell {
  struct Band {
    float top = 0.0F;
    Material material{};
  };
  glm::vec2 min{-1.0F};  ///< (x, z)
  glm::vec2 max{1.0F};
  float base = 0.0F;
  std::vector<Band> bands{};  ///< From the bottom up.
  std::vector<Opening> openings{};

  /// At ground level in the middle of that wall's face, with +Z outward.
  [[nodiscard]] Placement face(int side) const;
  [[nodiscard]] float half_length(int side) const;

  /// Whether this upright strip of a wall, in its face's x, is clear of openings and shutters.
  [[nodiscard]] bool is_blank(int side, float x, float half_width) const;
};

void add_shell(MeshBuilder& builder, const Shell& shell, Detail detail);

/// A sill and a lintel for each window, and a frame for each door.
void add_surrounds(MeshBuilder& builder, const Shell& shell, const Material& stone, Detail detail);

/// A slab whose top is at `top.y`, on foundations. `top.x` and `top.z` are its half sizes.
void add_footing(MeshBuilder& builder, glm::vec3 top, Detail detail);

/// A ragged patch on the plane z = 0, such as brick where the plaster has fallen.
void add_patch(MeshBuilder& builder, glm::vec2 center, glm::vec2 radii, Dice& dice);

/// Blackens what lies within `radius` of a fire, most in the middle.
void add_soot(std::span<Vertex> vertices, glm::vec3 center, float radius);

/// Varies the brightness by up to `amount`, in blotches about `size` across.
void mottle(std::span<Vertex> vertices, float size, float amount);

}  // namespace soi::render
