#pragma once

#include <array>

#include "render/packs/gltf/materials.h"
#include "render/packs/gltf/scene.h"

namespace soi::ambient::gltf {

/// What moves a vertex: a node, and the way into that node's space from the vertices'.
struct Binding {
  std::size_t node = 0;
  glm::mat4x3 inverse_bind{1.0F};
};

/// Every triangle that the scene shows.
struct Surfaces {
  std::vector<ModelVertex> vertices{};                ///< Their `joints` are not yet set.
  std::vector<std::vector<std::uint32_t>> indices{};  ///< For each of Materials::drawn().
  /// For a rig alone: each vertex's places in `bindings`, in the order of its weights.
  std::vector<std::array<std::uint32_t, 4>> bound_to{};
  std::vector<Binding> bindings{};
};

/// In the scene's space. Unless it is `for_rig`, a skinned mesh is left as its joints hold it.
[[nodiscard]] Surfaces read_surfaces(Document& document, const Scene& scene, Materials& materials,
                                     bool for_rig);

}  // namespace soi::ambient::gltf
