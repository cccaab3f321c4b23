#pragma once

#include "render/packs/gltf/skeleton.h"

namespace soi::ambient::gltf {

/// The names by which a pack knows the file's animations. One without is "animation_0" and so on.
[[nodiscard]] std::vector<std::string> animation_names(const Document& document);

/// One of the file's animations, as far as it moves a skeleton's joints.
class Animation {
 public:
  Animation(Document& document, std::size_t index, const Skeleton& skeleton);

  /// From its first key to its last.
  [[nodiscard]] float seconds() const { return end_ - begin_; }
  /// So many seconds after its first key. What it does not move is as in `rest`.
  [[nodiscard]] Pose pose_at(float seconds, Pose rest) const;

 private:
  enum class Curve : std::uint8_t { Step, Linear, Cubic };
  struct Channel {
    std::size_t joint = 0;
    glm::vec4 JointKey::*part = nullptr;
    Curve curve = Curve::Linear;
    std::vector<float> times{};
    std::vector<glm::vec4> values{};  ///< A cubic curve has a tangent on each side of each.

    [[nodiscard]] glm::vec4 at(float time) const;
  };

  std::vector<Channel> channels_;
  float begin_ = 0.0F;
  float end_ = 0.0F;
};

}  // namespace soi::ambient::gltf
