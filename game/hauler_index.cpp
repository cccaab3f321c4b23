#include "game/hauler_index.h"

#include <vector>

#include "game/snapshot/layout.h"

namespace soi::game {
namespace {

constexpr float kHaulSquare = 64.0F;
/// Walks too wide to list square by square are filed under one that lies beyond any world.
constexpr std::uint64_t kEverywhere = std::uint64_t{1} << 62U;

std::vector<std::uint64_t> squares_crossed_by(const Builder& builder) {
  constexpr int kMostSquares = 64;
  if (builder.leg.action != BuilderAction::Carry || builder.fades_at != kNever) return {};
  const Area reach = builder.leg.walk->bounds().grown(layout::kLongestReach + 1.0F);
  const glm::ivec2 first = cell_of(reach.min, kHaulSquare);
  const glm::ivec2 last = cell_of(reach.max, kHaulSquare);
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > kMostSquares) return {kEverywhere};
  std::vector<std::uint64_t> squares;
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) squares.push_back(key_of({x, z}));
  }
  return squares;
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

std::set<BuilderKey> HaulerIndex::passing(glm::vec2 position) const {
  std::set<BuilderKey> keys;
  for (const std::uint64_t square : {key_of(cell_of(position, kHaulSquare)), kEverywhere}) {
    auto entry = by_square_.lower_bound({square, {}});
    for (; entry != by_square_.end() && entry->first == square; ++entry) keys.insert(entry->second);
  }
  return keys;
}

}  // namespace soi::game
