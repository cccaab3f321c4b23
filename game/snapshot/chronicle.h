#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "game/snapshot/building_table.h"

namespace soi::game {

/// When the player learnt that a building had come, gone, moved, fallen or changed hands. Whoever
/// replays it reaches the same state however seldom they look. A copy takes constant time.
class Chronicle {
 public:
  /// Older entries are folded into first().
  static constexpr std::uint64_t kMostEntries = 4096;

  struct Entry {
    double time = 0.0;
    EntityId id = 0;
    std::optional<Building> building{};  ///< Empty if it is gone.
    std::uint64_t digest = 0;            ///< Of the history up to and including this.
  };

  Chronicle() = default;
  explicit Chronicle(BuildingTable first) : first_(std::move(first)) {}

  /// Either side is null where the player knew of none. Crops and builders are not recorded.
  void record(double time, const Building* before, const Building* after);

  /// What was known before the entry numbered begin().
  [[nodiscard]] const BuildingTable& first() const { return first_; }
  [[nodiscard]] std::uint64_t begin() const { return begin_; }
  [[nodiscard]] std::uint64_t end() const { return end_; }
  [[nodiscard]] const Entry& at(std::uint64_t number) const { return *entries_.find(number); }

  /// Of the history before that entry. Nothing outside begin() to end(), both included.
  [[nodiscard]] std::optional<std::uint64_t> digest_before(std::uint64_t number) const;

 private:
  BuildingTable first_;
  SharedMap<Entry> entries_;
  std::uint64_t begin_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t folded_digest_ = 0;
};

}  // namespace soi::game
