#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "render/ambient/core/prefetch.h"
#include "render/ambient/core/reserve.h"
#include "render/ambient/core/screening.h"
#include "render/ambient/core/store.h"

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
    bool found_in = false;   ///< Which of two scans in turn last found it.
    bool wholly_in_view = false;  ///< False may be wrong.
    float radius = 0.0F;          ///< See Screening.
    float faded = 0.0F;           ///< How much of a fade has passed since it went beyond the limit.
    std::uint32_t place = 0;      ///< Among those found, in the host's order.
    Memory memory{};
    Cache cache{};
  };
  struct Row {
    EntityId id = 0;
    Kept<Entry> entry{};
  };

  explicit Watchlist(Store* store = nullptr) : store_(store) {}

  void reserve(std::size_t count) {
    reserve_at_least(rows_, count);
    reserve_at_least(found_, count);
    reserve_at_least(last_found_, count);
    reserve_at_least(changes_, count);
  }

  /// Finds this frame's entries, among buildings that are given in `space`. One beyond `limit`
  /// stays for as long as a fade takes.
  void scan(std::span<const Building> buildings, std::span<const StyleBounds> styles, float limit,
            const FrameContext& frame, const HostSpace& space = {}) {
    const float reach = frame.cut ? limit : std::max(limit, farthest_ + frame.eye_travel + 0.1F);
    const Scan scan{styles, frame, limit, space == HostSpace{} ? nullptr : &space};
    this_scan_ = !this_scan_;
    last_found_.swap(found_);
    found_.clear();
    changes_.clear();
    expected_ = sighted_ = 0;
    farthest_ = 0.0F;

    const glm::vec3 eye = space.to_host(frame.camera.eye);
    const float reach_squared = reach * reach * space.scale() * space.scale();
    for (const Building& building : buildings) {
      // Nearly every building of a large map leaves here. One that is not finite must not.
      const glm::vec3 ray = building.transform[3] - eye;
      const float squared = glm::dot(ray, ray);
      if (squared > reach_squared && squared <= std::numeric_limits<float>::max()) continue;
      examine(building, scan);
    }
    apply_changes(scan);
    expected_ = 0;
  }

  /// Marks every cache as stale, after a change of catalog or tuning.
  void invalidate() {
    for (const Row& row : rows_) row.entry->stale = true;
  }

  /// The entries stay in place for as long as they are in view.
  [[nodiscard]] std::span<const Row> rows() const { return rows_; }

  /// Calls `visit` with each entry in order of id. It has the first `kBytes` of each fetched ahead.
  template <std::size_t kBytes = sizeof(Entry), class Visit>
  void for_each(Visit visit) const {
    const std::span<const Row> rows = rows_;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      prefetch<kBytes>(rows[std::min(i + kFetchAhead, rows.size() - 1)].entry.get());
      visit(*rows[i].entry);
    }
  }

  [[nodiscard]] Entry* find(EntityId id) const {
    const auto found = std::lower_bound(rows_.begin(), rows_.end(), id,
                                        [](const Row& row, EntityId key) { return row.id < key; });
    return found != rows_.end() && found->id == id ? found->entry.get() : nullptr;
  }

  /// The same, and quicker for ids that come in the order in which the scan met them.
  [[nodiscard]] Entry* find_next(EntityId id) {
    Entry* entry = expected_in(found_);
    if (entry == nullptr || entry->building.id != id) entry = find(id);
    if (entry != nullptr) expected_ = entry->place + 1;
    return entry;
  }

 private:
  struct Scan {
    std::span<const StyleBounds> styles;
    const FrameContext& frame;
    float limit = 0.0F;
    const HostSpace* space = nullptr;  ///< Null for the library's own.

    [[nodiscard]] Building translated(Building building) const {
      if (space != nullptr) building.transform = space->from_host(building.transform);
      return building;
    }
  };
  /// A building that is new, or is not where it was.
  struct Change {
    const Building* given = nullptr;
    std::uint32_t place = 0;
    Sight sight = Sight::Visible;
  };

  [[nodiscard]] Entry* expected_in(const std::vector<Entry*>& order) const {
    if (expected_ + 2 * kFetchAhead < order.size())
      prefetch<sizeof(Building) + sizeof(glm::vec4)>(order[expected_ + 2 * kFetchAhead]);
    return expected_ < order.size() ? order[expected_] : nullptr;
  }

  [[gnu::noinline, gnu::flatten]] void examine(const Building& given, const Scan& scan) {
    if (scan.space != nullptr) return examine_afresh(given, scan);
    // Hosts mostly repeat their order, and buildings stay put, which saves the search and checks.
    Entry* entry = expected_in(last_found_);
    if (entry == nullptr || entry->building.id != given.id || entry->stale ||
        entry->found_in == this_scan_ || !same_placement(given, entry->building) ||
        given.condition != entry->building.condition || !has_finite_state(given)) {
      return examine_afresh(given, scan);
    }
    ++expected_;
    const Screening screening = screen_sound(given, entry->radius, scan.frame, *scan.frame.host);
    if (screening.reason == Reason::Shown && note(*entry, given, screening, scan)) list(*entry);
  }

  [[gnu::noinline]] void examine_afresh(const Building& given, const Scan& scan) {
    const Building building = scan.translated(given);
    const FrameContext& frame = scan.frame;
    const Screening screening = screen(building, scan.styles, frame, *frame.host);
    if (screening.fault != nullptr) ++(frame.output->stats.*screening.fault);
    if (screening.reason != Reason::Shown) return;

    Entry* entry = expected_in(last_found_);
    if (entry == nullptr || entry->building.id != building.id) entry = find(building.id);
    if (entry == nullptr || !same_placement(building, entry->building)) {
      if (entry == nullptr && glm::distance(building.transform[3], frame.camera.eye) > scan.limit)
        return;
      changes_.push_back({&given, static_cast<std::uint32_t>(found_.size()), screening.sight});
      return found_.push_back(nullptr);
    }
    if (entry->found_in == this_scan_) {
      ++frame.output->stats.duplicate_id;
      if (sorts_before(building, entry->building)) entry->building = building;
      return;
    }
    expected_ = entry->place + 1;
    entry->radius = screening.radius;
    if (note(*entry, building, screening, scan)) list(*entry);
  }

  [[gnu::noinline]] static void forget(Entry& entry) { entry.memory = {}; }

  /// Brings the entry up to date, but for its placement. Returns false if it has faded out beyond
  /// the limit.
  [[gnu::always_inline]] bool note(Entry& entry, const Building& building, const Screening& seen,
                                   const Scan& scan) {
    const FrameContext& frame = scan.frame;
    const float distance = glm::distance(building.transform[3], frame.camera.eye);
    const bool beyond = distance > scan.limit;
    if (beyond && entry.faded >= 1.0F) return false;
    if (frame.forget) forget(entry);
    entry.faded = beyond ? entry.faded + frame.fade_step : 0.0F;
    copy_state(building, entry.building);
    entry.distance = distance;
    entry.focus_distance = glm::distance(building.transform[3], frame.camera.focus);
    entry.sight = seen.sight;
    entry.wholly_in_view = seen.wholly_in_view;
    entry.submitted = false;
    entry.found_in = this_scan_;
    farthest_ = std::max(farthest_, distance);
    ++sighted_;
    return true;
  }

  [[gnu::always_inline]] void list(Entry& entry) {
    entry.place = static_cast<std::uint32_t>(found_.size());
    found_.push_back(&entry);
  }

  void apply(const Change& change, Entry& entry, const Scan& scan) {
    const Building building = scan.translated(*change.given);
    if (is_another_building(building, entry.building, scan.frame.eye_step)) forget(entry);
    if (!note(entry, building, {.sight = change.sight}, scan)) return;
    entry.building = building;
    entry.stale = true;
    entry.radius = radius_of(building, scan.styles);
    entry.place = change.place;
    found_[change.place] = &entry;
  }

  /// Of two buildings with one id, the one already shown stays, whatever their order.
  void apply_changes(const Scan& scan) {
    std::sort(changes_.begin(), changes_.end(),
              [](const Change& a, const Change& b) { return sorts_before(*a.given, *b.given); });
    const Building* last = nullptr;
    std::erase_if(changes_, [&](const Change& change) {
      Entry* entry = find(change.given->id);
      const bool repeats = (last != nullptr && last->id == change.given->id) ||
                           (entry != nullptr && entry->found_in == this_scan_);
      last = change.given;
      if (repeats) ++scan.frame.output->stats.duplicate_id;
      if (!repeats && entry != nullptr) apply(change, *entry, scan);
      return repeats || entry != nullptr;
    });
    if (sighted_ < rows_.size())
      std::erase_if(rows_, [this](const Row& row) { return row.entry->found_in != this_scan_; });
    admit_arrivals(scan);
  }

  /// The old rows move to the back, and the two lists merge from there.
  void admit_arrivals(const Scan& scan) {
    if (changes_.empty()) return;
    const auto arrivals = static_cast<std::ptrdiff_t>(changes_.size());
    rows_.resize(rows_.size() + changes_.size());
    auto old = std::move_backward(rows_.begin(), rows_.end() - arrivals, rows_.end());
    auto place = rows_.begin();
    for (const Change& arrival : changes_) {
      while (old != rows_.end() && old->id < arrival.given->id) *place++ = std::move(*old++);
      place->id = arrival.given->id;
      apply(arrival, place++->entry.emplace(store_), scan);
    }
  }

  Store* store_;
  std::vector<Row> rows_;
  std::vector<Entry*> found_;  ///< In the host's order. Null for a repeated id.
  std::vector<Entry*> last_found_;
  std::vector<Change> changes_;
  std::size_t expected_ = 0;  ///< The place of the entry that is likely to be wanted next.
  std::size_t sighted_ = 0;
  bool this_scan_ = false;
  float farthest_ = 0.0F;
};

}  // namespace soi::ambient
