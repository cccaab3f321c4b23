#include "game/hauler_index.h"

#include <vector>

#include "game/snapshot/layout.h"

namespace soi::game {
namespace {

constexpr float kHaulSquare = 64.0F;
/// Walks too wide to list square by square are filed under one that lies beyond any world.
constexpr std::uint64_t kEverywhere = std::uint64_t{1} << 62U;

std::vector<std::uint64_t> squares_under(const Area& area) {
  const glm::ivec2 first = cell_of(area.min, kHaulSquare);
  const glm::ivec2 last = cell_of(area.max, kHaulSquare);
  std::vector<std::uint64_t> squares;
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) squares.push_back(key_of({x, z}));
  }
  return squares;
}

std::vector<std::uint64_t> squares_crossed_by(const Builder& builder) {
  constexpr int kMostSquares = 64;
  if (builder.leg.action != BuilderAction::Carry || builder.fades_at != kNever) return {};
  const Area reach = builder.leg.walk->bounds().grown(layout::kLongestReach + 1.0F);
  const glm::ivec2 span = cell_of(reach.max, kHaulSquare) - cell_of(reach.min, kHaulSquare) + 1;
  if (span.x * span.y > kMostSquares) return {kEverywhere};
  return squares_under(reach);
}

}  // namespace

void HaulerIndex::add(const Builder& builder) {
  far_hauls_ += builder.hauls_far ? 1U : 0U;
  for (const std::uint64_t square : squares_crossed_by(builder))
    by_square_.emplace(square, builder.key());
}

void HaulerIndex::remove(const Builder& builder) {
  far_hauls_ -= builder.hauls_far ? 1U : 0U;
  for (const std::uint64_t square : squares_crossed_by(builder))
    by_square_.erase({square, builder.key()});
}

std::set<BuilderKey> HaulerIndex::passing(const Area& area) const {
  std::set<BuilderKey> keys;
  std::vector<std::uint64_t> squares = squares_under(area);
  squares.push_back(kEverywhere);
  for (const std::uint64_t square : squares) {
    auto entry = by_square_.lower_bound({square, {}});
    for (; entry != by_square_.end() && entry->first == square; ++entry) keys.insert(entry->second);
  }
  return keys;
}

}  // namespace soi::game
