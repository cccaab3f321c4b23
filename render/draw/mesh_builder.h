#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "render/draw/mesh.h"

namespace soi::render {

/// 0xRRGGBB as channels of 0-1.
[[nodiscard]] constexpr glm::vec3 rgb(std::uint32_t hex) {
  return {static_cast<float>((hex >> 16U) & 255U) / 255.0F,
          static_cast<float>((hex >> 8U) & 255U) / 255.0F, static_cast<float>(hex & 255U) / 255.0F};
}

/// What lies outside 0-1 is clamped.
[[nodiscard]] inline std::uint8_t share_to_byte(float share) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative
  return static_cast<std::uint8_t>(std::min(std::max(0.0F, share), 1.0F) * 255.0F + 0.5F);
}

[[nodiscard]] inline glm::u8vec4 pack_color(glm::vec3 color, float alpha = 1.0F) {
  return {share_to_byte(color.r), share_to_byte(color.g), share_to_byte(color.b),
          share_to_byte(alpha)};
}

/// What a shape is made of. The members are those of Vertex, as shares of 0-1.
struct Material {
  glm::vec3 color{1.0F};  ///< sRGB.
  Surface surface = Surface::Plain;
  TintSlot tint = TintSlot::None;
  float openness = 1.0F;  ///< bake_occlusion() multiplies it.
  float sway = 0.0F;
  float glow = 0.0F;

  /// The same, with its colour multiplied.
  [[nodiscard]] Material shaded(glm::vec3 factor) const;
  [[nodiscard]] Material shaded(float factor) const { return shaded(glm::vec3(factor)); }
};

/// Where a shape goes: scaled, rolled about Z, pitched about X, yawed about Y, then moved. Radians.
struct Placement {
  glm::vec3 at{0.0F};
  float yaw = 0.0F;
  float pitch = 0.0F;
  float roll = 0.0F;
  glm::vec3 scale{1.0F};  ///< A negative one mirrors.
};

/// Gathers triangles; shapes.h has the solids. Author in world units, so that textures keep their
/// size. Triangles that have no area or are not finite are dropped.
class MeshBuilder {
 public:
  /// Keeps a placement in force for as long as it lives.
  class [[nodiscard]] Scope {
   public:
    Scope(MeshBuilder& builder, const Placement& placement);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    MeshBuilder& builder_;
    glm::mat4x3 outer_;
  };

  /// Places what is added next, within any placement already in force.
  Scope place(const Placement& placement) { return {*this, placement}; }

  /// Sets the material of what is added next.
  MeshBuilder& use(const Material& material);

  /// A flat convex face, counter-clockwise from outside. Its texture's v runs uphill.
  void polygon(const std::vector<glm::vec3>& corners);

  /// A flat face cut into cells of at most `cell` across, for baked light and draping to vary over.
  void quad(glm::vec3 corner, glm::vec3 right, glm::vec3 up, float cell = 1e9F);

  /// A smooth grid of cells through `point(column, row)`, counted from 0 to `cells` inclusive. It
  /// faces the side from which columns run right and rows run up.
  void sheet(glm::ivec2 cells, const std::function<glm::vec3(int, int)>& point);

  /// For hand-made shapes: adds a vertex and returns its index for triangle().
  std::uint32_t vertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv);
  void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

  /// The number of vertices so far, for since().
  [[nodiscard]] std::size_t mark() const { return mesh_.vertices.size(); }

  /// The vertices added since a mark, already placed, to paint or bend. Valid until the next shape.
  [[nodiscard]] std::span<Vertex> since(std::size_t mark) {
    return std::span(mesh_.vertices).subspan(mark);
  }

  /// Hands over the mesh and starts an empty one.
  [[nodiscard]] Mesh take();

 private:
  void set_transform(const glm::mat4x3& transform);
  std::uint32_t flat_vertex(glm::vec3 position, glm::vec3 normal);

  Mesh mesh_;
  Vertex brush_;
  glm::mat4x3 transform_{1.0F};
  glm::mat3 normal_transform_{1.0F};
  bool mirrored_ = false;
};

/// Moves a vertex's colour toward `color` by `amount`, 0-1.
void stain(Vertex& vertex, glm::vec3 color, float amount);

}  // namespace soi::render
