#include "render/ground/ground.h"

#include <algorithm>

#include "render/ground/bridge_mesh.h"
#include "render/ground/flora.h"
#include "render/ground/fog_painter.h"
#include "render/ground/grain.h"
#include "render/ground/tile_cache.h"
#include "render/ground/tile_choice.h"

namespace soi::render {

struct Ground::State final : GroundLayers {
  game::SnapshotHandle snapshot{};
  bool flat = true;
  TileCache tiles{};
  Flora flora{};
  std::vector<ChosenTile> chosen{};
  mutable FogPainter fog_painter{};
  std::vector<MeshHandle> bridges{};  ///< One for each of the terrain's decks.

  void submit_bridges(const View& view, MeshQueue& meshes) const {
    for (std::size_t i = 0; i < bridges.size(); ++i) {
      const game::Deck& deck = snapshot->terrain->decks()[i];
      const auto& [middle, forward] = deck.placement;
      const glm::vec3 origin{middle.x, 0.0F, middle.y};
      const float reach = glm::length(deck.half_size) + deck.height_at(0.0F) + 2.0F;
      if (!view.sees(origin, reach) || glm::distance(origin, view.eye) > view.far_plane + reach)
        continue;
      meshes.add(bridges[i], {{glm::vec3(forward.y, 0.0F, -forward.x), glm::vec3(0.0F, 1.0F, 0.0F),
                               glm::vec3(forward.x, 0.0F, forward.y), origin}});
    }
  }

  [[nodiscard]] std::shared_ptr<const FogPicture> fog() const override {
    if (!snapshot->fog.enabled()) return nullptr;
    game::Area area = chosen.empty() ? game::Area{} : area_of(chosen.front().key);
    for (const ChosenTile& tile : chosen) {
      const game::Area own = area_of(tile.key);
      area = {glm::min(area.min, own.min), glm::max(area.max, own.max)};
    }
    return fog_painter.paint(snapshot->fog, area);
  }

  [[nodiscard]] GroundGrain bake_grain() const override { return bake_ground_grain(); }
};

Ground::Ground() : state_(std::make_unique<State>()) {
  auto plain = std::make_shared<game::RenderSnapshot>();
  plain->terrain = std::make_shared<const game::Terrain>();
  update(std::move(plain));
}

Ground::~Ground() = default;
Ground::Ground(Ground&&) noexcept = default;
Ground& Ground::operator=(Ground&&) noexcept = default;

void Ground::update(game::SnapshotHandle snapshot) {
  if (!state_->snapshot || state_->snapshot->terrain != snapshot->terrain) {
    state_->bridges.clear();
    for (const game::Deck& deck : snapshot->terrain->decks())
      state_->bridges.push_back(
          std::make_shared<const MeshSource>([deck] { return bridge_mesh(deck); }));
  }
  state_->flat = snapshot->terrain->is_level();
  state_->tiles.update(snapshot);
  state_->snapshot = std::move(snapshot);
}

float Ground::height(glm::vec2 point) const {
  return state_->flat ? 0.0F : state_->tiles.height(point);
}

float Ground::footing(glm::vec2 point) const {
  const game::Deck* deck =
      state_->bridges.empty() ? nullptr : state_->snapshot->terrain->deck_at(point);
  if (deck == nullptr) return height(point);
  return std::max(height(point), deck->height_at(deck->placement.to_local(point).y));
}

float Ground::base_height(glm::vec2 position) const {
  return state_->snapshot->terrain->height(position);
}

bool Ground::plant_in_the_way(glm::vec2 from, glm::vec2 to, float radius) const {
  const game::Area near = game::Area::spanning(from, to).grown(radius + game::kWidestSolid);
  const auto is_in_the_way = [&](const Growth& growth) {
    const glm::vec2 point = growth.point();
    return near.contains(point) &&
           glm::distance(point, nearest_on_segment(from, to, point)) <
               radius + solid_radius(growth.species, growth.scale) &&
           sight_of(growth, state_->snapshot->fog) != game::Fog::Unseen;
  };
  const glm::ivec2 first = game::cell_of(near.min, kGroundTileCells);
  const glm::ivec2 last = game::cell_of(near.max, kGroundTileCells);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const std::span<const Growth> woods = state_->tiles.tile({{x, z}, 0})->woods();
      if (std::any_of(woods.begin(), woods.end(), is_in_the_way)) return true;
    }
  }
  return false;
}

void Ground::plan(const View& view, const DetailViews& detail, GroundPlan& plan,
                  MeshQueue& meshes) {
  State& state = *state_;
  choose_tiles(view, *state.snapshot->terrain, state.chosen);
  plan.layers = &state;
  plan.tiles.clear();
  const FloraFrame frame{view, detail, state.snapshot->fog, meshes};
  for (const ChosenTile& chosen : state.chosen) {
    const std::shared_ptr<const LandTile>& tile = state.tiles.tile(chosen.key);
    plan.tiles.push_back({tile, chosen.drawn});
    state.flora.submit(*tile, chosen, frame);
  }
  state.submit_bridges(view, meshes);
}

}  // namespace soi::render
