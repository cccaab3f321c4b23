#include "render/production_completion_renderer.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>
#include <string_view>

#include "render/pulse.h"

namespace soi::render {
namespace {

using Kind = GlowShape::Kind;

constexpr float kGlowFadeInSeconds = 0.8F;
constexpr float kAboveSoil = 0.18F;
constexpr float kAboveWheat = 0.72F;
constexpr int kFlareGlints = 14;

struct Extent {
  float radius = 0.0F;
  float height = 0.0F;
};

/// Adds the shapes of one field, in its gold.
class GlowWriter {
 public:
  GlowWriter(const Scene& scene, const SceneEntry& entry, const GlowKnobs& knobs,
             std::vector<GlowShape>& glows)
      : scene_(&scene), glows_(&glows), strength_(knobs.strength) {
    // Unlit gold glares against the night, and would veil the people whom one zooms in to watch.
    const float closeness = glm::smoothstep(35.0F, 90.0F, scene.view.pixels_per_unit(entry.origin));
    strength_ *= (1.0F - 0.3F * scene.night) * (1.0F - 0.7F * closeness);
    const auto nation = static_cast<std::size_t>(scene.nation_of(entry.building->nation));
    shape_.owner = entry.building->id;
    shape_.center = entry.origin;
    shape_.flare = entry.building->production_completion.is_playing(scene.snapshot->time);
    if (nation < knobs.colors.size()) shape_.color = knobs.colors[nation];
    // Pale gold over blue moonlight would add up to grey.
    shape_.color *= glm::mix(glm::vec3(1.0F), glm::vec3(1.0F, 0.86F, 0.25F), scene.night);
  }

  void add(Kind kind, Extent extent, float alpha) {
    GlowShape shape = shape_;
    shape.kind = kind;
    shape.radius = extent.radius;
    shape.height = extent.height;
    push(shape, alpha);
  }

  /// A glint somewhere in `reach` of the middle. `stream` chooses where.
  void add_glint(std::int64_t stream, Extent reach, float alpha) {
    const float angle = 2.0F * std::numbers::pi_v<float> * own_share(shape_.owner, 3 * stream + 1);
    const float out = reach.radius * std::sqrt(own_share(shape_.owner, 3 * stream + 2));
    const glm::vec2 spot = level(shape_.center) + out * glm::vec2(std::cos(angle), std::sin(angle));
    GlowShape shape = shape_;
    shape.kind = Kind::Glint;
    shape.center = {spot.x, scene_->ground.base_height(spot) + reach.height, spot.y};
    shape.radius = glm::mix(0.11F, 0.19F, own_share(shape_.owner, 3 * stream + 3));
    shape.color = glm::mix(shape.color, glm::vec3(1.0F), 0.45F);
    push(shape, alpha);
  }

 private:
  void push(GlowShape shape, float alpha) {
    shape.alpha = std::min(alpha * strength_, 1.0F);
    if (shape.alpha > 0.0F) glows_->push_back(shape);
  }

  const Scene* scene_;
  std::vector<GlowShape>* glows_;
  float strength_;
  GlowShape shape_{};
};

float ease_out(float share) {
  return 1.0F - (1.0F - share) * (1.0F - share);
}

}  // namespace

GlowKnobs::GlowKnobs(const ambient::Tuning& tuning, const ambient::Catalog& catalog) {
  const auto number = [&](std::string_view name) {
    return std::get<double>(tuning.get(*ambient::find_knob(name)));
  };
  pulse_seconds = number("farm.ripe_pulse_seconds");
  strength = static_cast<float>(number("farm.ripe_glow_strength"));
  radius = static_cast<float>(number("farm.ripe_radius_share")) * game::layout::kFarmWidth;
  glints = static_cast<int>(number("farm.ripe_glints"));
  const ambient::Knob& flare = *ambient::find_knob("farm.flare_radius_share");
  flare_scale = static_cast<float>(number(flare.name) / std::get<double>(flare.default_value));
  const ambient::Knob& color = *ambient::find_knob("farm.ripe_glow_color");
  for (const ambient::Nation& nation : catalog.nations) {
    colors.push_back(std::get<glm::vec3>(tuning.get(color, nation.name)));
  }
}

void render_ripe_fields(const Scene& scene, std::span<const SceneEntry> entries,
                        const GlowKnobs& knobs, std::vector<GlowShape>& glows) {
  const double time = scene.snapshot->time;
  for (const SceneEntry& entry : entries) {
    const game::Building& farm = *entry.building;
    if (farm.type != game::BuildingType::Farm || farm.owner != scene.snapshot->local_player ||
        farm.owner == game::kNeutralPlayer || !farm.is_working() || farm.is_remembered() ||
        farm.crop.growth(time) < 1.0F || farm.production_completion.is_playing(time)) {
      continue;
    }
    const double pulses = time / knobs.pulse_seconds + own_share(farm.id, 0);
    const float phase = scene.reduced_motion ? 0.3F : cycle_phase(pulses);
    const auto age = static_cast<float>(time - farm.crop.ripe_since());
    const float arrived = glm::smoothstep(-0.1F, kGlowFadeInSeconds, age);
    const float breath = arrived * glm::mix(0.6F, 1.0F, breath_at(phase));

    GlowWriter writer(scene, entry, knobs, glows);
    writer.add(Kind::Disc, {knobs.radius * 1.05F, kAboveWheat},
               glm::mix(0.22F, 0.34F, scene.night) * breath);
    writer.add(Kind::Aura, {knobs.radius * 0.9F, 1.3F}, 0.1F * breath);
    writer.add(Kind::Aura, {knobs.radius * 0.55F, 2.0F}, 0.07F * breath);
    writer.add(Kind::Ring, {knobs.radius * glm::mix(0.45F, 1.0F, phase), kAboveWheat},
               glm::mix(0.38F, 0.28F, scene.night) * arrived * std::max(breath_at(phase), 1e-3F));
    if (scene.reduced_motion) continue;

    for (int glint = 0; glint < knobs.glints; ++glint) {
      const double lives = pulses + static_cast<double>(glint) / knobs.glints;
      const float life = cycle_phase(lives);
      writer.add_glint(static_cast<std::int64_t>(lives) * knobs.glints + glint,
                       {knobs.radius * 0.85F, kAboveWheat + 1.1F * life},
                       0.85F * arrived * breath_at(life));
    }
  }
}

void render_production_flares(const Scene& scene, std::span<const SceneEntry> entries,
                              const GlowKnobs& knobs, std::vector<GlowShape>& glows) {
  const double time = scene.snapshot->time;
  for (const SceneEntry& entry : entries) {
    const game::ProductionCompletionComponent& flare = entry.building->production_completion;
    if (!flare.is_playing(time)) continue;
    const float age = static_cast<float>(time - flare.started_at) / flare.seconds;
    const float radius = flare.radius * knobs.flare_scale;
    // It starts bright, which covers the crop's going.
    const float flash = (1.0F - age) * (1.0F - age) * glm::smoothstep(-0.1F, 0.06F, age);

    GlowWriter writer(scene, entry, knobs, glows);
    writer.add(Kind::Disc, {radius * 1.15F, kAboveSoil}, 0.55F * flash);
    if (scene.reduced_motion) {
      writer.add(Kind::Ring, {radius, kAboveSoil}, 0.6F * flash);
      continue;
    }
    const float spread = ease_out(age);
    writer.add(Kind::Aura, {radius * glm::mix(0.5F, 0.95F, spread), 1.2F + 1.6F * spread},
               0.3F * flash);
    writer.add(Kind::Ring, {radius * glm::mix(0.25F, 1.0F, spread), kAboveSoil},
               0.85F * (1.0F - age));
    writer.add(Kind::Ring, {radius * glm::mix(0.1F, 0.8F, age), kAboveSoil},
               0.35F * breath_at(age));
    for (int glint = 0; glint < kFlareGlints; ++glint) {
      const float lift = glm::mix(1.0F, 2.6F, own_share(entry.building->id, -1 - glint));
      writer.add_glint(glint, {radius * glm::mix(0.75F, 0.95F, spread), 0.4F + lift * spread},
                       1.0F - age * age);
    }
  }
}

}  // namespace soi::render
