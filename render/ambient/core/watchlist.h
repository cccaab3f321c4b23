#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "render/ambient/core/screening.h"

namespace soi::ambient {

/// The eligible buildings in view, in order of id. Nothing is kept for any other building.
///
/// Each has a `Cache`, which holds only what could be worked out again (rolled constants, the
/// current beat), and a `Memory` of fades, which is cleared when the frame forgets or the
/// id turns up on a different building.
template <class Building, class Cache, class Memory>
class Watchlist {
 public:
  struct Entry {
    Building building{};
    float distance = 0.0F;         ///< From the eye to the origin.
    float focus_distance = 0.0F;   ///< From the camera's focus to the origin.
    Sight sight = Sight::Visible;  ///< Never Unseen.
    bool stale = true;       ///< New, moved, restyled or retuned: rebuild `cache`, then clear this.
    bool submitted = false;  ///< Cleared by each scan.
    Memory memory{};
    Cache cache{};
  };

  /// Finds this frame's entries. A building beyond `limit` stays for as long as a fade takes.
  void scan(std::span<const Building> buildings, std::span<const StyleBounds> styles, float limit,
            const FrameContext& frame) {
    const float reach = frame.cut ? limit : std::max(limit, farthest_ + frame.eye_travel + 0.1F);
    const float reach_squared = reach * reach;
    const glm::vec3 eye = frame.camera.eye;
    std::size_t expected = first_found_;
    std::size_t last = kNone;
    arrivals_.clear();
    for (const Building& building : buildings) {
      // Nearly every building of a large map leaves here. One that is not finite must not.
      const glm::vec3 ray = building.transform[3] - eye;
      const float squared = glm::dot(ray, ray);
      if (squared > reach_squared && squared <= std::numeric_limits<float>::max()) continue;

      const Screening screening = screen(building, styles, frame, *frame.host);
      if (screening.reason != Reason::Shown) {
        if (screening.fault != nullptr) ++(frame.output->stats.*screening.fault);
        continue;
      }
      const Sighting sighting{&building, std::sqrt(squared), screening.sight};
      // Hosts mostly repeat their order, so the last frame's successor saves the search.
      const std::size_t row = is_row_of(expected, building.id) ? expected : row_of(building.id);
      if (row == kNone) {
        if (sighting.distance <= limit) arrivals_.push_back(sighting);
        continue;
      }
      (last == kNone ? first_found_ : rows_[last].next_found) = row;
      last = row;
      expected = rows_[row].next_found;
      record(rows_[row], sighting, frame.output->stats);
    }
    admit_arrivals(frame.output->stats);
    refresh(limit, frame);
  }

  /// Marks every cache as stale, after a change of catalog or tuning.
  void invalidate() {
    for (Entry& entry : entries_) entry.stale = true;
  }

  /// The pointers hold until the next scan.
  [[nodiscard]] std::span<Entry* const> entries() const { return in_order_; }

  [[nodiscard]] Entry* find(EntityId id) const {
    const std::size_t row = row_of(id);
    return row == kNone ? nullptr : in_order_[row];
  }

 private:
  static constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

  struct Sighting {
    const Building* building = nullptr;
    float distance = 0.0F;
    Sight sight = Sight::Visible;
  };
  struct Row {
    EntityId id = 0;
    Sighting sighting{};  ///< Empty between scans.
    std::size_t next_found = kNone;
    std::uint32_t entry = 0;
    float faded = 0.0F;  ///< How much of a fade has passed since it went beyond the limit.
  };

  [[nodiscard]] bool is_row_of(std::size_t row, EntityId id) const {
    return row < rows_.size() && rows_[row].id == id;
  }

  [[nodiscard]] std::size_t row_of(EntityId id) const {
    const auto found = std::lower_bound(rows_.begin(), rows_.end(), id,
                                        [](const Row& row, EntityId key) { return row.id < key; });
    const auto row = static_cast<std::size_t>(found - rows_.begin());
    return is_row_of(row, id) ? row : kNone;
  }

  /// Of two buildings with one id, the one already shown stays, whatever their order.
  void record(Row& row, const Sighting& sighting, Stats& stats) {
    if (row.sighting.building != nullptr) {
      ++stats.duplicate_id;
      const Building& shown = entries_[row.entry].building;
      const bool keeps = same_placement(*row.sighting.building, shown);
      const bool takes = same_placement(*sighting.building, shown);
      if (keeps != takes ? keeps : !sorts_before(*sighting.building, *row.sighting.building))
        return;
    }
    row.sighting = sighting;
  }

  void admit_arrivals(Stats& stats) {
    if (arrivals_.empty()) return;
    std::sort(arrivals_.begin(), arrivals_.end(), [](const Sighting& a, const Sighting& b) {
      return sorts_before(*a.building, *b.building);
    });
    const auto distinct_end = std::unique(
        arrivals_.begin(), arrivals_.end(),
        [](const Sighting& a, const Sighting& b) { return a.building->id == b.building->id; });
    stats.duplicate_id += static_cast<std::uint32_t>(arrivals_.end() - distinct_end);
    arrivals_.erase(distinct_end, arrivals_.end());

    const std::size_t missing = arrivals_.size() - std::min(arrivals_.size(), spare_.size());
    entries_.resize(entries_.size() + missing);
    spare_.reserve(entries_.capacity());
    for (std::size_t i = missing; i > 0; --i) {
      spare_.push_back(static_cast<std::uint32_t>(entries_.size() - i));
    }

    // Merges from the back, in place.
    std::size_t old_rows = rows_.size();
    rows_.resize(old_rows + arrivals_.size());
    for (std::size_t place = rows_.size(); !arrivals_.empty();) {
      const Sighting arrival = arrivals_.back();
      if (old_rows > 0 && rows_[old_rows - 1].id > arrival.building->id) {
        rows_[--place] = rows_[--old_rows];
        continue;
      }
      rows_[--place] = Row{.id = arrival.building->id, .sighting = arrival, .entry = spare_.back()};
      // The cache is left, so that the room that it has taken is used again.
      entries_[spare_.back()].stale = true;
      entries_[spare_.back()].memory = {};
      spare_.pop_back();
      arrivals_.pop_back();
    }
  }

  /// Drops the rows that the scan did not find, and brings the others' entries up to date.
  void refresh(float limit, const FrameContext& frame) {
    in_order_.clear();
    farthest_ = 0.0F;
    for (Row& row : rows_) {
      const bool beyond = row.sighting.distance > limit;
      if (row.sighting.building == nullptr || (beyond && row.faded >= 1.0F)) {
        spare_.push_back(row.entry);
        continue;
      }
      row.faded = beyond ? row.faded + frame.fade_step : 0.0F;
      Entry& entry = entries_[row.entry];
      update(entry, row.sighting, frame);
      farthest_ = std::max(farthest_, entry.distance);
      row.sighting = {};
      if (Row& place = rows_[in_order_.size()]; &place != &row) place = row;
      in_order_.push_back(&entry);
    }
    rows_.resize(in_order_.size());
  }

  static void update(Entry& entry, const Sighting& sighting, const FrameContext& frame) {
    const Building& building = *sighting.building;
    if (!same_placement(building, entry.building)) {
      entry.stale = true;
      if (is_another_building(building, entry.building, frame.eye_step)) entry.memory = {};
    }
    if (frame.forget) entry.memory = {};
    entry.building = building;
    entry.distance = sighting.distance;
    entry.focus_distance = glm::distance(building.transform[3], frame.camera.focus);
    entry.sight = sighting.sight;
    entry.submitted = false;
  }

  std::vector<Row> rows_;
  std::vector<Entry> entries_;
  std::vector<Entry*> in_order_;
  std::vector<std::uint32_t> spare_;
  std::vector<Sighting> arrivals_;
  std::size_t first_found_ = kNone;
  float farthest_ = 0.0F;
};

}  // namespace soi::ambient
