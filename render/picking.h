#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "render/scene.h"

namespace soi::render {

/// The nearest of these buildings under a pixel of the scene's view, unless a hill hides it.
[[nodiscard]] std::optional<game::EntityId> pick_building(const Scene& scene,
                                                          std::span<const SceneEntry> entries,
                                                          glm::vec2 pixel);

}  // namespace soi::render
