#include "render/ground/tile_paint.h"

namespace soi::render {
namespace {

constexpr float kRutOffset = 0.42F;  ///< Half a cart's track.

struct PaintSample {
  float bare = 0.0F;
  float paved = 0.0F;
  float open = 1.0F;
  float green = 0.0F;
  float wander = 0.0F;  ///< Slow noise about 0, by which edges stray and paving wears.

  /// Feet add to whatever bareness is there, so worn places run together.
  void tread(float amount) { bare = std::max(bare, bare + (1.0F - bare) * amount); }
};

float bump(float offset, float half_width) {
  return ease_between(half_width, 0.0F, std::abs(offset));
}

class TilePainter {
 public:
  explicit TilePainter(GroundTileKey key)
      : key_(key),
        step_(key.size() / (kGroundPaintSize - 1)),
        samples_(grid_index(0, kGroundPaintSize, kGroundPaintSize)) {}

  /// The slow fields are taken at the lattice and blended. Slopes and tops dry out and wear bare.
  void lay_meadow(const HeightLattice& lattice, const Surroundings& around) {
    std::vector<glm::vec3> coarse;
    for (int z = 0; z < kLatticeSide; ++z) {
      for (int x = 0; x < kLatticeSide; ++x) {
        const glm::vec2 point = key_.corner() + glm::vec2(x, z) * key_.spacing();
        const Meadow meadow = around.meadow(point, key_.spacing());
        const float rise = glm::length(lattice.slope(x, z));
        const float steep = ease_between(0.1F, 1.1F, rise);
        const float high = lattice.at(x, z) / (std::abs(lattice.at(x, z)) + 3.0F);
        const float wander = value_noise(point / 2.7F, 64) - 0.5F;
        // Sheep walks follow the contours, and show the shape of a slope under any light.
        const float walks = std::sin(lattice.at(x, z) * 11.0F + 2.0F * wander) *
                            bump(rise - 0.17F, 0.16F) * fine_detail();
        const float strand = ease_between(0.0F, game::kWaterLevel, lattice.at(x, z)) *
                             ease_between(1.0F, 0.0F, around.from_water(point));
        coarse.emplace_back(
            meadow.bare + 0.4F * strand + 0.2F * steep + 0.06F * high + 0.04F * walks,
            meadow.green - 0.32F * high - 0.11F * walks, wander);
      }
    }
    constexpr float kCellsPerSample = static_cast<float>(kGroundTileCells) / (kGroundPaintSize - 1);
    for (int z = 0; z < kGroundPaintSize; ++z) {
      for (int x = 0; x < kGroundPaintSize; ++x) {
        const glm::vec2 in_cells = glm::vec2(x, z) * kCellsPerSample;
        const glm::ivec2 cell = glm::min(glm::ivec2(in_cells), kGroundTileCells - 1);
        const glm::vec2 t = in_cells - glm::vec2(cell);
        const glm::vec3* low = &coarse[grid_index(cell.x, cell.y, kLatticeSide)];
        const glm::vec3* high = low + kLatticeSide;
        const glm::vec3 fields =
            glm::mix(glm::mix(low[0], low[1], t.x), glm::mix(high[0], high[1], t.x), t.y);
        samples_[grid_index(x, z, kGroundPaintSize)] = {
            .bare = fields.x, .green = fields.y, .wander = fields.z};
      }
    }
  }

  /// Clumps a pace or less across, which also fray every edge of the grass.
  void lay_mottle() {
    within(area_of(key_).grown(1.0F), [&](std::size_t index, glm::vec2 point) {
      PaintSample& sample = samples_[index];
      const float patch = key_.level > 1 ? 0.0F : value_noise(askew(point) / 1.25F, 65) - 0.5F;
      const float clump =
          key_.level > 0 ? 0.0F : value_noise(askew(askew(point)) / 0.47F, 66) - 0.5F;
      sample.bare -= (0.2F * patch + 0.27F * clump) * (1.0F - 0.6F * sample.paved);
      sample.green += 0.17F * patch + 0.2F * clump;
      sample.open *= 0.97F - 0.07F * clump - 0.05F * patch;
    });
  }

  void lay_paths(std::span<const Way> paths) {
    along(paths, [](PaintSample& sample, float inside, float /*from_middle*/) {
      sample.tread(0.66F * ease_between(-0.7F, 0.35F, inside + 0.5F * sample.wander));
    });
  }

  /// Two wheel tracks, with grass hanging on between them.
  void lay_lanes(std::span<const Way> lanes) {
    along(lanes, [&](PaintSample& sample, float inside, float from_middle) {
      const float rut = bump(from_middle - kRutOffset, 0.36F) * fine_detail();
      const float crown = bump(from_middle, 0.34F) * (0.44F + 0.5F * sample.wander) * fine_detail();
      const float worn = ease_between(-0.55F, 0.5F, inside + 0.6F * sample.wander);
      sample.green += 0.12F * bump(inside + 0.7F, 0.9F);
      sample.tread(worn * (0.78F + 0.2F * rut - crown));
      sample.open *= 1.0F - 0.22F * rut;
    });
  }

  void lay_paving(std::span<const Way> roads) {
    along(roads, [&](PaintSample& sample, float inside, float from_middle) {
      const float rut = bump(from_middle - kRutOffset - 0.2F * sample.wander, 0.3F) * fine_detail();
      sample.green += 0.12F * bump(inside + 0.8F, 0.8F);
      sample.tread(0.9F * ease_between(-0.7F, 0.8F, inside + 0.8F * sample.wander));
      sample.paved = ease_between(-0.05F, 0.75F, inside + 0.4F * sample.wander) *
                     (1.0F - 0.25F * ease_between(0.25F, 0.5F, -sample.wander));
      sample.open *= 1.0F - 0.3F * rut;
    });
  }

  void lay_site(const Site& site) {
    const SiteLayout layout = layout_of(site);
    const bool farm = site.type == game::BuildingType::Farm;
    const float shade_reach = farm ? 0.55F : 1.1F;
    const float yard = site.type == game::BuildingType::Barracks ? 0.75F : 0.0F;
    within(world_bounds(site.placement, layout.plot.grown(2.4F)), [&](std::size_t index,
                                                                      glm::vec2 point) {
      PaintSample& sample = samples_[index];
      const glm::vec2 local = site.placement.to_local(point);
      const float from_walls = distance_outside(layout.walls, local);
      const glm::vec2 from_door = (local - layout.entrance) * glm::vec2(farm ? 1.0F : 0.72F, 1.0F);
      const float stray = 0.9F * sample.wander;
      const float shade = ease_between(shade_reach, -0.25F,
                                       std::max(from_walls, farm ? -0.3F - from_walls : -1.0F));
      sample.green += 0.1F * bump(from_walls - 0.7F, 1.2F);
      sample.tread(0.6F * ease_between(0.7F, -0.3F, from_walls + stray));
      if (site.type != game::BuildingType::Wall)
        sample.tread(0.8F * ease_between(2.1F, 0.4F, glm::length(from_door) + std::abs(stray)));
      sample.tread(yard * ease_between(1.6F, -0.3F, distance_outside(layout.plot, local) + stray));
      sample.open *= 1.0F - 0.52F * shade * shade - 0.08F * shade;
    });
  }

  void lay_shade(const Growth& growth) {
    const float reach =
        std::min(size_of(growth.species).radius * growth.scale * 1.2F + 0.25F, 3.0F);
    within(game::Area::around(growth.point(), reach), [&](std::size_t index, glm::vec2 point) {
      PaintSample& sample = samples_[index];
      const float distance = glm::distance(point, growth.point());
      sample.open *=
          1.0F - 0.26F * bump(distance, reach) - 0.24F * bump(distance, std::min(reach, 0.65F));
      sample.tread(0.42F * bump(distance, reach * 0.8F));
    });
  }

  [[nodiscard]] std::vector<glm::u8vec4> bytes() const {
    std::vector<glm::u8vec4> packed;
    packed.reserve(samples_.size());
    for (const PaintSample& sample : samples_) {
      packed.emplace_back(to_byte(sample.bare), to_byte(sample.paved), to_byte(sample.open),
                          to_byte(sample.green));
    }
    return packed;
  }

 private:
  /// Ruts are narrower than the samples of the coarser levels.
  [[nodiscard]] float fine_detail() const { return key_.level == 0 ? 1.0F : 0.0F; }

  template <typename Visit>
  void within(const game::Area& area, Visit visit) {
    const glm::vec2 corner = key_.corner();
    const glm::ivec2 first = glm::max(game::cell_of(area.min - corner, step_) + 1, 0);
    const glm::ivec2 last = glm::min(game::cell_of(area.max - corner, step_), kGroundPaintSize - 1);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        visit(grid_index(x, z, kGroundPaintSize), corner + glm::vec2(x, z) * step_);
      }
    }
  }

  /// Visits the samples within `reach` of a way, and few others: the box around a slanting way
  /// would hold the whole tile, so it goes piece by piece.
  template <typename Visit>
  void beside(const Way& way, float reach, Visit visit) {
    const game::Area near = area_of(key_).grown(reach + step_);
    const std::optional<float> before = near.entered_at(way.from, way.to);
    const std::optional<float> after = near.entered_at(way.to, way.from);
    if (!before || !after) return;
    const glm::vec2 first = glm::mix(way.from, way.to, *before);
    const glm::vec2 span = glm::mix(way.to, way.from, *after) - first;
    const float slant = std::min(std::abs(span.x), std::abs(span.y));
    const int pieces = 1 + static_cast<int>(slant / (2.0F * (reach + step_)));
    const glm::vec2 stride = span / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
      const glm::vec2 start = first + stride * static_cast<float>(piece);
      within(game::Area::spanning(start, start + stride).grown(reach + 0.1F), visit);
    }
  }

  /// Paints each sample once, by the way that it lies deepest in, so that joints do not show.
  template <typename Brush>
  void along(std::span<const Way> ways, Brush brush) {
    constexpr float kVerge = 1.6F;
    if (ways.empty()) return;
    std::vector<glm::vec2> deepest(samples_.size(), glm::vec2(-kVerge, 0.0F));
    for (const Way& way : ways) {
      beside(way, way.half_width + kVerge, [&](std::size_t index, glm::vec2 point) {
        const float from_middle = way.from_middle(point);
        const float inside = way.half_width - from_middle;
        if (inside > deepest[index].x) deepest[index] = {inside, from_middle};
      });
    }
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      if (deepest[i].x > -kVerge) brush(samples_[i], deepest[i].x, deepest[i].y);
    }
  }

  GroundTileKey key_;
  float step_;
  std::vector<PaintSample> samples_;
};

}  // namespace

std::vector<glm::u8vec4> paint_tile(const HeightLattice& lattice, const Surroundings& surroundings,
                                    std::span<const Growth> woods) {
  TilePainter painter(lattice.key());
  painter.lay_meadow(lattice, surroundings);
  painter.lay_paths(surroundings.paths);
  painter.lay_lanes(surroundings.lanes);
  painter.lay_paving(surroundings.paved_roads);
  for (const Site& site : surroundings.sites) painter.lay_site(site);
  for (const Growth& growth : woods) painter.lay_shade(growth);
  painter.lay_mottle();
  return painter.bytes();
}

}  // namespace soi::render
