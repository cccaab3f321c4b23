#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "render/draw/actor_assets.h"
#include "soi/ambient/output.h"

namespace soi::render {

/// One person, laid out as it is uploaded.
struct ActorInstance {
  glm::vec3 position{0.0F};
  float yaw = 0.0F;
  glm::vec2 slope{0.0F};
  float scale = 1.0F;
  float opacity = 1.0F;
  float frame = 0.0F;  ///< A row of BakedClips::keys, and the fraction of the way to the next.
  float previous_frame = 0.0F;
  float previous_weight = 0.0F;
  float shade = 0.0F;  ///< 1 is lost in the dark of a doorway.
  std::uint32_t seed = 0;
  std::array<std::uint8_t, kSocketCount> shapes{};  ///< A row of the sheets for each Socket.
  float coverage = 1.0F;                            ///< As in MeshInstance.
};

/// The frame's people, as CreaturePipeline leaves them for the backend. It keeps its capacity.
struct ActorPlan {
  std::shared_ptr<const ActorAssets> assets{};
  /// Who is drawn, in the order of submission. Each has one instance, here or in FramePlan::models,
  /// or two while the mesh changes. Props that lie on the ground are further ones, with no body.
  std::vector<ambient::ActorRequest> requests{};
  bool keeps_requests = true;  ///< Only tools read them. Without it they stay empty.
  std::array<std::vector<ActorInstance>, kActorDetailCount> instances{};  ///< By ActorDetail.
  bool dissolves = false;  ///< Some instance has a coverage other than 1.
};

}  // namespace soi::render
