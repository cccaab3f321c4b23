#pragma once

#include <vector>

#include "arena/scenario/scenario.h"
#include "game/snapshot/render_snapshot.h"
#include "render/renderer.h"

namespace soi::arena {

/// All that a frame needs of a Playback. It owns its data, so another thread may plan it.
struct Moment {
  game::SnapshotHandle snapshot{};
  std::vector<LineupEntry> lineup{};
  std::vector<game::EntityId> gags{};  ///< Buildings whose gag is asked for.
  bool cut = false;
};

/// Plans the moment, whose snapshot is not null, with its line-up, its gags and its cut.
const render::FramePlan& plan_moment(render::Renderer& renderer, const Moment& moment,
                                     render::RenderOptions options);

}  // namespace soi::arena
