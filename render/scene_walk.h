#pragma once

#include <glm/mat4x3.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "render/entity/model_library.h"
#include "render/scene.h"
#include "soi/ambient/input.h"

namespace soi::render {

/// The night factor of a moment, measured from the light that its hour casts.
[[nodiscard]] float measure_night(const game::DayTime& day);

/// Replaces `entries` with the known buildings near the view. It reads no others.
void gather_entries(const Scene& scene, glm::vec3 to_light, std::vector<SceneEntry>& entries);

[[nodiscard]] ambient::DayClock to_day_clock(const game::RenderSnapshot& snapshot);
/// Whether the library takes it as a Home: a house, a site, or a barracks that has a style.
[[nodiscard]] bool has_household(const Scene& scene, const game::Building& building);

[[nodiscard]] ambient::Home to_home(const Scene& scene, const SceneEntry& entry);
[[nodiscard]] ambient::Field to_field(const Scene& scene, const SceneEntry& entry);

/// Unlit: the caller adds a lamp or the braziers' fire.
[[nodiscard]] BuildingDraw to_draw(const Scene& scene, const SceneEntry& entry);

}  // namespace soi::render
