#include "render/builder_actors.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "game/snapshot/digest.h"
#include "render/entity/nations.h"
#include "soi/ambient/rigs.h"

namespace soi::render {
namespace {

using ambient::Clip;
using ambient::Outfit;
using game::BuilderAction;

constexpr float kBuilderShadowReach = 4.0F;
constexpr float kMinimalBuilderPixels = 12.0F;

struct PlayedClip {
  Clip clip = Clip::Idle;
  float phase = 0.0F;
};

/// What a builder raises and repairs with. A catalog or a rig that lacks these has the hoe.
struct Carpentry {
  Clip clip = Clip::ConstructChisel;
  Outfit outfit = Outfit::Hoe;
};

Carpentry carpentry_of(const ambient::Catalog& catalog) {
  const auto nail = catalog.find_clip("nail");
  const auto hammer = catalog.find_prop("hammer");
  const auto plank = catalog.find_prop("plank");
  if (!nail || !hammer || !plank) return {};
  return {*nail, *hammer | *plank};
}

PlayedClip play(const game::BuilderMotion& motion, Clip work, const ambient::Rig& rig,
                const ambient::Catalog& catalog) {
  const auto looped = [&](Clip asked) {
    const Clip clip = clip_or_plainest(asked, rig, catalog);
    return PlayedClip{clip, static_cast<float>(glm::fract(motion.seconds / rig[clip].seconds))};
  };
  const auto walked = [&](Clip asked) {
    const Clip clip = clip_or_plainest(asked, rig, catalog);
    return PlayedClip{clip, static_cast<float>(glm::fract(motion.distance / rig[clip].stride))};
  };
  const auto once = [&](Clip clip) {
    return rig[clip].seconds > 0.0F ? PlayedClip{clip, motion.progress} : looped(Clip::Idle);
  };
  switch (motion.action) {
    case BuilderAction::Walk:
      return walked(Clip::Walk);
    case BuilderAction::Carry:
      return walked(Clip::CarrySheaf);
    case BuilderAction::Work:
      return looped(work);
    case BuilderAction::Reap:
      return looped(Clip::ConstructReap);
    case BuilderAction::Kneel:
      return once(Clip::Kneel);
    case BuilderAction::Lift:
      return once(Clip::LiftSheaf);
    case BuilderAction::SetDown:
      return once(Clip::SetDownSheaf);
    case BuilderAction::Stand:
      break;
  }
  return looped(Clip::Idle);
}

Outfit harvest_outfit(const game::BuilderPose& pose) {
  const BuilderAction action = pose.motion.action;
  const bool laden = action == BuilderAction::Lift || action == BuilderAction::Carry ||
                     action == BuilderAction::SetDown;
  return laden ? Outfit::Sickle | Outfit::Sheaf : Outfit::Sickle;
}

ambient::Doing doing_of(BuilderAction action) {
  if (action == BuilderAction::Walk) return ambient::Doing::Step;
  if (action == BuilderAction::Stand) return ambient::Doing::Breather;
  const bool working = action == BuilderAction::Work || action == BuilderAction::Reap;
  return working ? ambient::Doing::Work : ambient::Doing::Gather;
}

/// The field's soil under him, which he steps up onto through the gate.
float soil_under(const Scene& scene, const ambient::Catalog& catalog,
                 const game::BuilderPose& pose) {
  const game::Building* site = scene.snapshot->buildings.find(pose.site);
  if (site == nullptr || site->type != game::BuildingType::Farm) return 0.0F;
  const auto style =
      static_cast<std::size_t>(field_style_of(catalog, scene.nation_of(site->nation)));
  if (style >= catalog.field_styles.size()) return 0.0F;
  const glm::vec2 local = glm::abs(site->placement.to_local(pose.position));
  const float inside = game::layout::kFarmGate.x - std::max(local.x, local.y);
  return catalog.field_styles[style].soil_height * glm::smoothstep(-0.2F, 0.3F, inside);
}

glm::vec2 slope_at(const Ground& ground, glm::vec2 point) {
  constexpr float kHalfStep = 0.25F;
  const auto rise = [&](glm::vec2 step) {
    return ground.footing(point + step) - ground.footing(point - step);
  };
  return glm::vec2(rise({kHalfStep, 0.0F}), rise({0.0F, kHalfStep})) / (2.0F * kHalfStep);
}

}  // namespace

void plan_builders(const Scene& scene, const ambient::Catalog& catalog,
                   std::vector<ambient::ActorRequest>& requests) {
  requests.clear();
  if (scene.snapshot->builders.empty()) return;
  const Carpentry catalogs = carpentry_of(catalog);
  for (const game::BuilderPose& pose : scene.snapshot->builders) {
    const ambient::NationId nation = scene.nation_of(pose.nation);
    const glm::vec3 roughly{pose.position.x, scene.ground.base_height(pose.position),
                            pose.position.y};
    if (nation == kUnknownNation || !scene.view.sees(roughly, kBuilderShadowReach)) continue;

    const ambient::Rig& rig = catalog.nations[static_cast<std::size_t>(nation)].rig;
    const Carpentry carpentry = rig[catalogs.clip].seconds > 0.0F ? catalogs : Carpentry{};
    const Clip work = pose.harvesting ? Clip::LookAround : carpentry.clip;
    const PlayedClip now = play(pose.motion, work, rig, catalog);
    const PlayedClip before = play(pose.previous, work, rig, catalog);
    const bool small =
        scene.detail.now.pixels_per_unit(roughly) * rig.height < kMinimalBuilderPixels;
    requests.push_back(
        {.owner = pose.site,
         .position = scene.on_ground(pose.position, soil_under(scene, catalog, pose)),
         .yaw = pose.yaw,
         .slope = slope_at(scene.ground, pose.position),
         .opacity = pose.opacity,
         .phase = now.phase,
         .previous_phase = before.phase,
         .previous_weight = pose.previous_weight,
         .seed = static_cast<std::uint32_t>(game::Digest().add(pose.site, pose.number).value()),
         .outfit = pose.harvesting ? harvest_outfit(pose) : carpentry.outfit,
         .nation = nation,
         .clip = now.clip,
         .previous_clip = before.clip,
         .lod = small ? ambient::CreatureLOD::Minimal : ambient::CreatureLOD::Full,
         .role = ambient::Role::Builder,
         .doing = doing_of(pose.motion.action),
         .slot = static_cast<std::uint8_t>(kFirstBuilderSlot +
                                           pose.number % (256U - kFirstBuilderSlot))});
  }
}

}  // namespace soi::render
