#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "render/draw/frame_plan.h"
#include "render/entity/model_library.h"
#include "render/scene.h"
#include "soi/ambient/output.h"

namespace soi::render {

inline constexpr glm::vec3 kBrazierColor{1.0F, 0.62F, 0.28F};

/// How brightly a building's braziers burn, 0-1. Only a manned barracks in sight has any alight.
[[nodiscard]] float brazier_fire(const Scene& scene, const game::Building& building);

/// Replaces `lights` with the game's own: the kMaxLocalLights in view nearest to the focus.
void plan_game_lights(const Scene& scene, std::span<const SceneEntry> entries,
                      std::vector<ambient::Light>& lights);

/// Replaces `blockers` with the walls of known buildings that stand within reach of the lights.
void plan_light_blockers(const Scene& scene, const ModelLibrary& models,
                         std::span<const ambient::Light> lights,
                         std::vector<LightBlocker>& blockers);

}  // namespace soi::render
