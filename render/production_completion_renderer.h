#pragma once

// The gold that marks a field which wants attention, or has just been reaped. It is the game's own
// interface, so it stays when ambient life is off.

#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "render/draw/frame_plan.h"
#include "render/scene.h"
#include "soi/ambient/tuning.h"

namespace soi::render {

/// The knobs `farm.ripe_*` and `farm.flare_*`.
struct GlowKnobs {
  GlowKnobs() = default;
  GlowKnobs(const ambient::Tuning& tuning, const ambient::Catalog& catalog);

  double pulse_seconds = 1.0;
  float strength = 0.0F;
  float radius = 0.0F;
  int glints = 0;
  float flare_scale = 1.0F;
  std::vector<glm::vec3> colors{};  ///< By nation.
};

/// Appends the glow of each of the local player's ripe fields, unless its flare is playing.
void render_ripe_fields(const Scene& scene, std::span<const SceneEntry> entries,
                        const GlowKnobs& knobs, std::vector<GlowShape>& glows);

/// Appends the flare of each building in sight whose ProductionCompletionComponent is playing.
void render_production_flares(const Scene& scene, std::span<const SceneEntry> entries,
                              const GlowKnobs& knobs, std::vector<GlowShape>& glows);

}  // namespace soi::render
