#pragma once

// An animal as data. It stands at the origin facing +Z, in world units, and colours are sRGB. Of
// anything paired only the left one is stated, at +X.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

namespace soi::render::animal {

/// From HindUpper on, each is a left joint, and the right one follows it. A bird's fore limbs are
/// its wings, and it has no joints past them.
enum class Joint : std::uint8_t {
  Root,
  Hips,
  Chest,
  Neck,
  Head,
  Tail,
  TailTip,
  HindUpper,
  HindLower = HindUpper + 2,
  HindFoot = HindLower + 2,
  ForeUpper = HindFoot + 2,
  ForeLower = ForeUpper + 2,
  ForeFoot = ForeLower + 2,
  Ear = ForeFoot + 2,
};
inline constexpr std::size_t kMostJoints = static_cast<std::size_t>(Joint::Ear) + 2;

/// It folds to the side on which `knee` lies.
struct Limb {
  glm::vec3 root{0.0F};
  glm::vec3 knee{0.0F};
  glm::vec3 foot{0.0F};
};

struct Anatomy {
  bool bird = false;
  bool sits = false;  ///< It idles on its haunches.
  glm::vec3 hips{0.0F};
  glm::vec3 chest{0.0F};
  glm::vec3 neck{0.0F};
  glm::vec3 head{0.0F};
  glm::vec3 muzzle{0.0F};  ///< What meets the ground when it feeds.
  glm::vec3 tail{0.0F};
  glm::vec3 tail_tip{0.0F};  ///< The joint halfway along.
  glm::vec3 ear{0.0F};
  Limb hind{};
  Limb fore{};
  float wags = 1.0F;  ///< Of the tail, a second.

  [[nodiscard]] std::size_t joint_count() const {
    return bird ? static_cast<std::size_t>(Joint::ForeFoot) : kMostJoints;
  }
};

/// Meshes from the finest to the coarsest.
enum class Level : std::uint8_t { Near, Middle, Far };

struct Paint {
  glm::vec3 color{1.0F};
  float coat = 1.0F;  ///< How far the animal's coat multiplies it, 0-1.
};

/// A cross-section of a part.
struct Section {
  Level coarsest = Level::Far;
  glm::vec3 center{0.0F};
  glm::vec2 radii{0.0F};  ///< Along Part::side, and across it.
  Joint joint = Joint::Root;
  Paint paint{};
  Joint second = joint;  ///< Takes half of it.
};

/// A tube with rounded ends. It is left out of a mesh that has fewer than two of its sections.
struct Part {
  std::vector<Section> sections{};
  int sides = 6;  ///< At Level::Near.
  bool paired = false;
  float pale_below = 0.0F;  ///< How far its underside is white, 0-1.
  glm::vec3 side{1.0F, 0.0F, 0.0F};
};

struct Species {
  Anatomy anatomy{};
  std::vector<Part> parts{};
  std::vector<glm::vec3> coats{};
};

}  // namespace soi::render::animal
