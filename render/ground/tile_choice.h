#pragma once

#include <vector>

#include "game/snapshot/terrain.h"
#include "render/draw/ground_plan.h"
#include "render/draw/view.h"

namespace soi::render {

/// How far outside the picture a field's origin or a tree may lie, and still reach into it.
inline constexpr float kOffscreenReach = 12.0F;

struct ChosenTile {
  GroundTileKey key{};
  float distance = 0.0F;  ///< From the eye to its nearest point.
  bool drawn = true;
};

/// Replaces `tiles` with those that cover the view out to its far plane, nearest first: level 0
/// as far as people can be seen, and one level more at each doubling of that distance.
void choose_tiles(const View& view, const game::Terrain& terrain, std::vector<ChosenTile>& tiles);

}  // namespace soi::render
