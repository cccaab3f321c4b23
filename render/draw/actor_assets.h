#pragma once

// What a backend keeps on the GPU to draw people. Lengths are world units at actor scale 1.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/ext/vector_int3_sized.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::render {

/// One bone in one baked frame, as two texels.
struct BoneKey {
  glm::vec4 rotation{0.0F, 0.0F, 0.0F, 1.0F};  ///< Quaternion (x, y, z, w) in the actor's space.
  glm::vec3 offset{0.0F};                      ///< Of its joint, in the frame of its anchor.
  float size = 1.0F;                           ///< Scale of what is skinned to it.
};

/// What a bone's position is measured from. Chains keep their lengths through a cross-fade, and
/// bones without an anchor keep their contact with the ground.
struct BoneLink {
  static constexpr int kNoAnchor = -1;
  glm::vec3 bind{0.0F};    ///< Its joint in the pose in which meshes are modelled.
  int anchor = kNoAnchor;  ///< An earlier bone.
};

/// How someone holds what they have. Some clips are baked again for a grip.
/// Those from Sheaf on are loads, and those from Plank on take only the left arm.
enum class Grip : std::uint8_t { Free, Brush, Hoe, Sheaf, Bowl, Plank, Sack, Basket, Jar, Lantern };
inline constexpr std::size_t kGripCount = 10;

/// Every clip, sampled evenly. A clip holds the frames of both phase 0 and phase 1.
struct BakedClips {
  struct Range {
    float first_frame = 0.0F;
    float intervals = 1.0F;
  };
  std::vector<BoneLink> bones{};
  /// The first of eight bones: the left and right thighs, knees, shins and feet. After blending,
  /// each leg is bent afresh between its hip and its foot.
  int first_leg_bone = 0;
  std::vector<BoneKey> keys{};  ///< A row of bones for each frame, and a spare row at the end.
  std::vector<ambient::ClipInfo> infos{};  ///< The first of Catalog::clips. The next two match it.
  std::vector<std::array<Range, kGripCount>> ranges{};
  std::vector<ambient::ClipTiming> timings{};  ///< 0 seconds for a clip that nobody has authored.
};

/// A person is drawn as one shape in each socket.
enum class Socket : std::uint8_t { Body, Head, Tool, Load };
inline constexpr std::size_t kSocketCount = 4;

/// Meshes from the finest to the coarsest.
enum class ActorDetail : std::uint8_t { Near, Middle, Far, Speck, Crowd };
inline constexpr std::size_t kActorDetailCount = 5;

/// Which of the wearer's colours a vertex's own colour is multiplied by. Glow keeps its own colour,
/// and shines with it.
enum class Swatch : std::uint8_t { None, Skin, Hair, Headwear, Garment, Trim, Glow };
inline constexpr std::size_t kSwatchCount = 7;
inline constexpr std::size_t kSwatchChoices = 16;

/// One texel of four 32-bit words. A triangle takes the colour of its last vertex.
struct SkinVertex {
  static constexpr float kPositionsPerUnit = 16384.0F;
  glm::i16vec3 position{0};
  std::array<std::uint8_t, 2> bones{};
  glm::i8vec3 normal{0};
  std::uint8_t second_weight = 0;  ///< Share of bones[1], of 255.
  glm::u8vec3 color{255};          ///< sRGB.
  Swatch swatch = Swatch::None;
};
static_assert(sizeof(SkinVertex) == 16);

/// Every shape at one detail. The shapes of a socket share their triangles, so that a crowd of any
/// nations and outfits is one instanced draw, in which each vertex is looked up in its shape's row.
struct SkinSheet {
  std::vector<Socket> sockets{};         ///< Of each column.
  std::vector<std::uint32_t> indices{};  ///< Columns, counter-clockwise from outside.
  std::vector<SkinVertex> vertices{};    ///< Row by row. Row 0 is empty: it has no area.
};

struct Wardrobe {
  std::array<SkinSheet, kActorDetailCount> sheets{};
  /// sRGB colours. For each row of the sheets, kSwatchCount rows of kSwatchChoices.
  std::vector<glm::vec4> swatches{};
};

/// Never changed once shared: a backend uploads again when it meets another object.
struct ActorAssets {
  std::shared_ptr<const BakedClips> clips{};
  /// Builds the meshes, so that planning without drawing never pays for them.
  std::function<Wardrobe()> build_wardrobe{};
};

}  // namespace soi::render
