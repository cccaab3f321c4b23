#pragma once

#include <cstdint>
#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace soi::render {

/// The layer of the baked detail texture that a vertex's colour is multiplied by.
enum class Surface : std::uint8_t {
  Plain,
  Stucco,
  Rubble,
  Ashlar,
  Mudbrick,
  RoofTile,
  Wood,
  Cloth,
  Straw,
  Soil,
  Foliage,
};
inline constexpr int kSurfaceCount = static_cast<int>(Surface::Foliage) + 1;

/// Which of its instance's tints a vertex's colour is multiplied by.
enum class TintSlot : std::uint8_t { None, Wall, Roof, Paint };

struct Vertex {
  glm::vec3 position{0.0F};
  glm::vec3 normal{0.0F, 1.0F, 0.0F};
  glm::vec2 uv{0.0F};      ///< For the detail texture, in world units: u level, v uphill.
  glm::u8vec4 color{255};  ///< sRGB albedo; alpha is baked openness to the sky, 0 in a closed room.
  Surface surface = Surface::Plain;
  TintSlot tint = TintSlot::None;
  std::uint8_t sway = 0;  ///< How far the wind moves it: 255 is 0.12 world units in a breeze.
  std::uint8_t glow = 0;  ///< How much of its instance's glow it emits.
};

/// Triangles, counter-clockwise from outside.
struct Mesh {
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};
};

struct MeshTraits {
  bool casts_shadow = true;
  bool two_sided = false;
  /// Each vertex is lifted by the ground's height under it, less that at the instance's origin.
  bool draped = false;
  bool ambient = false;  ///< Its draws count as ambient life in reports.
};

/// A mesh that is built on first use, so that planning without drawing never pays for it. Sources
/// are shared: a backend keeps its copy on the GPU for as long as the source lives.
class MeshSource : public std::enable_shared_from_this<MeshSource> {
 public:
  explicit MeshSource(std::function<Mesh()> build, MeshTraits traits = {},
                      std::shared_ptr<const MeshSource> shadow_proxy = nullptr)
      : build_(std::move(build)), traits_(traits), shadow_proxy_(std::move(shadow_proxy)) {}

  /// Call it from the drawing thread alone.
  [[nodiscard]] const Mesh& mesh() const {
    if (!mesh_) mesh_ = build_();
    return *mesh_;
  }
  [[nodiscard]] const MeshTraits& traits() const { return traits_; }

  /// What casts its shadow: a coarser mesh if it has one.
  [[nodiscard]] const MeshSource& shadow_caster() const {
    return shadow_proxy_ ? *shadow_proxy_ : *this;
  }

 private:
  std::function<Mesh()> build_;
  MeshTraits traits_;
  std::shared_ptr<const MeshSource> shadow_proxy_;
  mutable std::optional<Mesh> mesh_;
};
using MeshHandle = std::shared_ptr<const MeshSource>;

/// One placed copy of a mesh, laid out as it is uploaded. Colours are sRGB.
struct MeshInstance {
  glm::mat4x3 transform{1.0F};
  glm::u8vec4 wall{255, 255, 255, 0};     ///< Alpha: wear, which strengthens stains and cracks.
  glm::u8vec4 roof{255, 255, 255, 255};   ///< Alpha: share of the wind it feels; 0 when remembered.
  glm::u8vec4 paint{255, 255, 255, 255};  ///< Alpha: opacity.
  glm::u8vec4 glow{0};                    ///< Lamplight from inside; alpha is its strength.
  /// The share of each pixel that it is drawn in. A negative one counts from the other end, so `t`
  /// and `t - 1` fill a pixel between them: that is how one level of detail dissolves into another.
  float coverage = 1.0F;
};

/// A frame's instances, gathered by mesh so that each mesh is one draw. It keeps its capacity.
class MeshQueue {
 public:
  struct Batch {
    MeshHandle source{};
    std::vector<MeshInstance> instances{};  ///< May be empty.
  };

  void add(const MeshHandle& source, const MeshInstance& instance);

  /// Empties every batch, and lets go of the meshes that nobody else holds.
  void clear();

  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

 private:
  std::vector<Batch> batches_;
};

}  // namespace soi::render
