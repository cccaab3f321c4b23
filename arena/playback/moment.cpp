#include "arena/playback/moment.h"

#include <cmath>

#include "soi/ambient/rigs.h"

namespace soi::arena {

const render::FramePlan& plan_moment(render::Renderer& renderer, const Moment& moment,
                                     render::RenderOptions options) {
  const game::RenderSnapshot& snapshot = *moment.snapshot;
  std::vector<ambient::ActorRequest> actors;
  for (const LineupEntry& entry : moment.lineup) {
    ambient::ActorRequest& actor = actors.emplace_back(entry.actor);
    actor.position.y += snapshot.terrain->height({actor.position.x, actor.position.z});
    if (entry.frozen) continue;
    const ambient::Rig* rig = rig_of(actor, renderer.catalog());
    const float seconds = rig != nullptr ? (*rig)[actor.clip].seconds : 0.0F;
    if (seconds > 0.0F) actor.phase = static_cast<float>(std::fmod(snapshot.time / seconds, 1.0));
  }

  for (const game::EntityId id : moment.gags) {
    const game::Building* building = snapshot.buildings.find(id);
    if (building == nullptr || !options.ambient) continue;
    if (is_home_or_site(building->type)) renderer.ambient().homes().play_gag(id);
    if (building->type == game::BuildingType::Farm) renderer.ambient().farms().play_gag(id);
  }

  options.extra_actors = actors;
  options.cut = options.cut || moment.cut;
  return renderer.plan(moment.snapshot, options);
}

}  // namespace soi::arena
