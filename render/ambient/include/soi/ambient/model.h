#pragma once

// A model as plain data that is ready to draw. A pack puts these into the Catalog from glTF files,
// model_import.h reads one by itself, and a program may fill one in. This header needs nothing
// linked.
//
// Y is up and the front is +Z. A building or a prop keeps the file's units. A rig's joints give
// world units at actor scale 1, with the origin between the feet. Nothing is changed once shared.

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <glm/ext/vector_uint2.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x3.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::ambient {

struct ModelImage {
  glm::uvec2 size{0};
  std::vector<glm::u8vec4> texels{};  ///< sRGB and alpha, from the row at v = 0.
};

enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

/// What makes a draw of its own. A material's colour is in the vertices.
struct ModelMaterial {
  std::shared_ptr<const ModelImage> image{};  ///< Multiplies the vertex colour. May be null.
  std::array<Wrap, 2> wrap{};                 ///< Along u and v.
  bool blocky = false;                        ///< Texels are not smoothed when seen close up.
  bool two_sided = false;
  bool glows = false;         ///< It shines with its house's lamp.
  float alpha_cutoff = 0.0F;  ///< What has less alpha is not drawn. 0: it is opaque.
  bool operator==(const ModelMaterial&) const = default;
};

struct ModelVertex {
  glm::vec3 position{0.0F};
  glm::vec3 normal{0.0F, 1.0F, 0.0F};
  glm::vec2 uv{0.0F};
  glm::u8vec4 color{255};             ///< sRGB and alpha.
  glm::u8vec4 joints{0};              ///< Places in ModelRig::joints.
  glm::u8vec4 weights{255, 0, 0, 0};  ///< Falling, with a sum of 255.
};
static_assert(sizeof(ModelVertex) == 44);

/// The whole model at one level of detail. Triangles are counter-clockwise from outside.
struct ModelLevel {
  struct Part {
    std::size_t first_index = 0;
    std::size_t index_count = 0;  ///< May be 0.
  };
  float error = 0.0F;  ///< About how far it strays from the file's shape, in the model's units.
  std::vector<ModelVertex> vertices{};
  std::vector<std::uint32_t> indices{};
  std::vector<Part> parts{};  ///< One for each of Model::materials.
};

/// A node whose name begins with "soi_".
struct ModelMarker {
  std::string name{};  ///< The rest of it, in lower case and without Blender's ".001".
  glm::vec3 position{0.0F};
  glm::vec3 front{0.0F, 0.0F, 1.0F};                      ///< Its +Z, as a unit vector.
  std::vector<std::pair<std::string, double>> numbers{};  ///< Its custom properties.
};

struct ModelBox {
  glm::vec3 low{0.0F};
  glm::vec3 high{0.0F};
};

/// One of a rig's clips, and where the file has it.
struct ClipChoice {
  std::string name{};       ///< As in Catalog::clips.
  std::string animation{};  ///< The file's. If empty, the one called `name`, if there is one.
  /// A part of it, in the file's seconds. It plays backwards if `to` is the earlier.
  std::optional<float> from{};
  std::optional<float> to{};
  std::optional<float> stride{};   ///< World units, in place of the measured one.
  std::optional<ClipKind> kind{};  ///< Without one, a gait if the feet stride, and else a loop.
  bool changes_posture = false;    ///< Otherwise it ends on the spot where it began.
  /// If the file lacks it, it is made by blending from idle into the first of these that the rig
  /// has.
  std::vector<std::string> blends_into{};
  bool operator==(const ClipChoice&) const = default;
};

/// Where a rig holds a prop, as seen in the first pose of its idle clip.
struct GripChoice {
  std::string prop{};  ///< As in Catalog::props.
  std::string joint{};
  glm::vec3 offset{0.0F};  ///< World units from the joint: to its left, up and ahead.
  glm::vec3 turn{0.0F};    ///< Degrees about x, then y, then z.
  float scale = 1.0F;
  bool operator==(const GripChoice&) const = default;
};

/// How a rig is made from a file: a pack's [rig.NAME].
struct RigRecipe {
  float height = 0.9F;              ///< World units, in the first pose of its idle clip.
  std::vector<std::string> hide{};  ///< Nodes that are not drawn, with their children.
  std::vector<std::string> feet{};  ///< Joints. If empty, they are found.
  std::vector<ClipChoice> clips{};  ///< They include "idle" and "walk".
  std::vector<GripChoice> grips{};
  bool operator==(const RigRecipe&) const = default;
};

struct ModelJoint {
  static constexpr int kNoParent = -1;
  std::string name{};
  int parent = kNoParent;          ///< An earlier joint. Only the first has none.
  glm::mat4x3 inverse_bind{1.0F};  ///< From the vertices' space to the joint's.
};

/// One joint in its parent's space, as three texels.
struct JointKey {
  glm::vec4 rotation{0.0F, 0.0F, 0.0F, 1.0F};  ///< Quaternion (x, y, z, w).
  glm::vec4 translation{0.0F};
  glm::vec4 scale{1.0F};
};

/// Sampled evenly and in place. It holds the frames of both phase 0 and phase 1.
struct ModelClip {
  std::string name{};
  std::string animation{};
  ClipKind kind = ClipKind::Loop;
  ClipTiming timing{};
  std::uint32_t first_frame = 0;
  std::uint32_t intervals = 1;

  /// A row of ModelRig::keys, and the fraction of the way to the next. NaN counts as phase 0.
  [[nodiscard]] float frame_at(float phase) const {
    return static_cast<float>(first_frame) +
           static_cast<float>(intervals) * std::min(std::max(0.0F, phase), 1.0F);
  }
};

/// A place on a rig for a prop.
struct ModelMount {
  std::size_t joint = 0;
  /// From world units, on the actor's axes in the first pose of idle, to the joint's space.
  glm::mat4x3 placement{1.0F};
  float radius = 0.0F;  ///< Of the head or the hand that is there.
};

struct ModelRig {
  RigRecipe recipe{};
  std::vector<ModelJoint> joints{};
  std::vector<JointKey> keys{};  ///< A row of joints for each frame, and a spare row at the end.
  std::vector<ModelClip> clips{};
  std::vector<std::size_t> feet{};  ///< Joints: left before right, and front before hind.
  std::optional<ModelMount> hand{};
  std::optional<ModelMount> head{};
  std::vector<ModelMount> grips{};  ///< One for each of the recipe's.
  float seat_back = 0.0F;           ///< As in Rig.
  float scale = 1.0F;               ///< World units to one of the model's.

  [[nodiscard]] const ModelClip* find_clip(std::string_view name) const {
    const auto found = std::find_if(clips.begin(), clips.end(),
                                    [name](const ModelClip& clip) { return clip.name == name; });
    return found != clips.end() ? &*found : nullptr;
  }
};

/// A file as it was when it was read, or found missing.
struct FileStamp {
  std::filesystem::path path{};
  std::uintmax_t size = 0;
  std::filesystem::file_time_type modified{};
  bool operator==(const FileStamp&) const = default;
};

enum class ModelContent : std::uint8_t {
  Whole,
  /// For a game that draws its own: markers, bounds and a rig's joints and clips. There are no
  /// levels or materials, and no image is opened.
  Anchors,
};

struct Model {
  std::vector<FileStamp> files{};  ///< The model itself, by its absolute path, and what it names.
  ModelContent content = ModelContent::Whole;
  std::vector<std::string> notes{};  ///< What the file has that is not shown as its author meant.
  std::vector<ModelMaterial> materials{};  ///< At least one, if it is to be drawn.
  /// From the file's own triangles to the coarsest. An actor of CreatureLOD::Minimal is drawn from
  /// the second on, and one of CreatureLOD::Crowd from the third.
  std::vector<ModelLevel> levels{};
  std::vector<ModelMarker> markers{};
  ModelBox bounds{};
  ModelBox base{};  ///< Of its lowest quarter, which leaves out the eaves.
  std::optional<ModelRig> rig{};
  /// sRGB. If there are any, an actor's seed picks one, and it multiplies each vertex's colour as
  /// far as that vertex's alpha says.
  std::vector<glm::vec3> coats{};

  /// The place of the coarsest level that strays no further than this.
  [[nodiscard]] std::size_t level_within(float error) const {
    std::size_t level = 0;
    while (level + 1 < levels.size() && levels[level + 1].error <= error) ++level;
    return level;
  }
};

/// `outer` after `inner`.
[[nodiscard]] inline glm::mat4x3 composed(const glm::mat4x3& outer, const glm::mat4x3& inner) {
  const glm::mat3 axes(outer);
  return {axes * inner[0], axes * inner[1], axes * inner[2], axes * inner[3] + outer[3]};
}

[[nodiscard]] inline JointKey mixed(const JointKey& from, const JointKey& to, float share) {
  const float side = glm::dot(from.rotation, to.rotation) < 0.0F ? -1.0F : 1.0F;
  return {glm::normalize(from.rotation + (to.rotation * side - from.rotation) * share),
          from.translation + (to.translation - from.translation) * share,
          from.scale + (to.scale - from.scale) * share};
}

[[nodiscard]] inline glm::mat4x3 matrix_of(const JointKey& key) {
  const glm::vec3 axis(key.rotation);
  const auto turned = [&](glm::vec3 vector) {
    return vector + 2.0F * glm::cross(axis, glm::cross(axis, vector) + key.rotation.w * vector);
  };
  return {turned({key.scale.x, 0.0F, 0.0F}), turned({0.0F, key.scale.y, 0.0F}),
          turned({0.0F, 0.0F, key.scale.z}), glm::vec3(key.translation)};
}

/// Two frames from ModelClip::frame_at(), and the share of the second.
struct RigPose {
  float frame = 0.0F;
  float previous_frame = 0.0F;
  float previous_weight = 0.0F;
};

/// From a joint's space to the actor's. A vertex is skinned by this after the inverse bind.
[[nodiscard]] inline glm::mat4x3 posed_joint(const ModelRig& rig, const RigPose& pose,
                                             std::size_t joint) {
  const auto local = [&](int place) {
    const auto key_at = [&](float frame) {
      const auto row = static_cast<std::size_t>(frame);
      const std::size_t key = row * rig.joints.size() + static_cast<std::size_t>(place);
      return mixed(rig.keys[key], rig.keys[key + rig.joints.size()],
                   frame - static_cast<float>(row));
    };
    const JointKey key = key_at(pose.frame);
    return matrix_of(pose.previous_weight > 0.0F
                         ? mixed(key, key_at(pose.previous_frame), pose.previous_weight)
                         : key);
  };
  glm::mat4x3 frame(1.0F);
  for (int place = static_cast<int>(joint); place != ModelJoint::kNoParent;
       place = rig.joints[static_cast<std::size_t>(place)].parent) {
    frame = composed(local(place), frame);
  }
  return frame;
}

}  // namespace soi::ambient
