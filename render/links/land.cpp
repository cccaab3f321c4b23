#include "render/links/land.h"

namespace soi::ambient::links {
namespace {

template <typename Visit>
void for_squares_near(const Footprint& shape, Visit visit) {
  constexpr float kHalfDiagonal = 0.7072F * Land::kSquare;
  for_each_square(bounds_of(shape).grown(Land::kSight), Land::kSquare, [&](glm::ivec2 square) {
    const glm::vec2 middle = (glm::vec2(square) + 0.5F) * Land::kSquare;
    if (shape.distance_to(middle) <= kHalfDiagonal + Land::kSight) visit(key_of(square));
  });
}

float from_parapets(const Footprint& deck, glm::vec2 from, glm::vec2 to) {
  const auto from_side = [&](float x) {
    return Footprint{out_of(deck, {x, 0.0F}), deck.forward, {0.0F, deck.half_size.y}}.distance_to(
        from, to);
  };
  return std::min(from_side(-deck.half_size.x), from_side(deck.half_size.x));
}

/// Counts only those parts of the walk that are on no bridge.
float from_open_water(const Footprint& water, glm::vec2 from, glm::vec2 to,
                      std::span<const Land::Entry> near) {
  for (std::size_t i = 0; i < near.size(); ++i) {
    if (near[i].patch.cover != Cover::Bridge) continue;
    const Footprint& deck = near[i].patch.shape;
    const auto shares = shares_within(deck.half_size, into(deck, from), into(deck, to));
    if (!shares) continue;
    float nearest = Land::kSight;
    const auto rest = near.subspan(i + 1);
    if (shares->x > 0.0F)
      nearest = from_open_water(water, from, glm::mix(from, to, shares->x), rest);
    if (shares->y < 1.0F)
      nearest = std::min(nearest, from_open_water(water, glm::mix(from, to, shares->y), to, rest));
    return nearest;
  }
  return water.distance_to(from, to);
}

}  // namespace

PatchId Land::add(const Patch& patch) {
  if (free_.empty()) {
    free_.push_back(static_cast<PatchId>(patches_.size()));
    patches_.emplace_back();
  }
  const Entry entry{patch, bounds_of(patch.shape), free_.back()};
  free_.pop_back();
  patches_[entry.id] = patch;
  for_squares_near(patch.shape, [&](std::uint64_t key) { squares_[key].push_back(entry); });
  return entry.id;
}

std::optional<Patch> Land::find(PatchId id) const {
  return id < patches_.size() ? patches_[id] : std::nullopt;
}

void Land::remove(PatchId id) {
  const std::optional<Patch> patch = find(id);
  if (!patch) return;
  for_squares_near(patch->shape, [&](std::uint64_t key) {
    std::vector<Entry>& entries = squares_[key];
    std::erase_if(entries, [id](const Entry& entry) { return entry.id == id; });
    if (entries.empty()) squares_.erase(key);
  });
  patches_[id].reset();
  free_.push_back(id);
}

std::span<const Land::Entry> Land::near(glm::ivec2 square) const {
  const auto found = squares_.find(key_of(square));
  return found != squares_.end() ? found->second : std::span<const Entry>();
}

float Land::clearance(glm::vec2 from, glm::vec2 to, float enough,
                      std::optional<EntityId> except) const {
  float nearest = enough;
  const int pieces = pieces_in(glm::distance(from, to), kSquare + 1.0F);
  for (int piece = 0; piece < pieces && nearest > 0.0F; ++piece) {
    const glm::vec2 start = piece_end(from, to, piece, pieces);
    const glm::vec2 end = piece_end(from, to, piece + 1, pieces);
    const Bounds walk = Bounds::spanning(start, end);
    for_each_square(walk, kSquare, [&](glm::ivec2 square) {
      const std::span<const Entry> entries = near(square);
      for (const Entry& entry : entries) {
        if (nearest <= 0.0F) return;
        const Patch& patch = entry.patch;
        if (patch.cover == Cover::Road || !entry.bounds.overlaps(walk.grown(nearest))) continue;
        if (except && patch.owner == except) continue;
        if (patch.cover == Cover::Solid) {
          nearest = std::min(nearest, patch.shape.distance_to(start, end));
        } else if (patch.cover == Cover::Bridge) {
          nearest = std::min(nearest, from_parapets(patch.shape, start, end));
        } else if (const auto shares = shares_within(glm::vec2(kSquare / 2.0F),
                                                     start - (glm::vec2(square) + 0.5F) * kSquare,
                                                     end - (glm::vec2(square) + 0.5F) * kSquare)) {
          // A square knows of the bridges under its own part of the walk, and of no others.
          nearest = std::min(nearest, from_open_water(patch.shape, glm::mix(start, end, shares->x),
                                                      glm::mix(start, end, shares->y), entries));
        }
      }
    });
  }
  return std::max(nearest, 0.0F);
}

float Land::depth_in_road(glm::vec2 point) const {
  float depth = 0.0F;
  for (const Entry& entry : near(square_of(point, kSquare))) {
    const Footprint& shape = entry.patch.shape;
    if (entry.patch.cover == Cover::Road) depth = std::max(depth, -shape.distance_to(point));
    if (entry.patch.cover == Cover::Bridge && shape.distance_to(point) <= 0.0F)
      depth = std::max(depth, shape.half_size.x - std::abs(into(shape, point).x));
  }
  return depth;
}

}  // namespace soi::ambient::links
