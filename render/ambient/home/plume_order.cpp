#include "render/ambient/home/plume_order.h"

#include <algorithm>
#include <cmath>

namespace soi::ambient {

void PlumeOrder::add(PlumePlace& place, EntityId owner, float distance, bool cut) {
  const bool is_new = place.depth == 0.0F;
  place.depth = cut || is_new
                    ? distance
                    : std::clamp(place.depth, distance - kPlumeBacklash, distance + kPlumeBacklash);
  added_.push_back({owner, &place, place.depth, static_cast<std::uint32_t>(added_.size())});
}

/// An insertion sort, which is linear on a list that is nearly in order and gives way otherwise.
void PlumeOrder::mend_order() {
  std::size_t moves_left = 8 * ranked_.size();
  for (std::size_t i = 1; i < ranked_.size(); ++i) {
    for (std::size_t j = i; j > 0 && ranked_[j] < ranked_[j - 1]; --j) {
      if (moves_left-- == 0) return std::sort(ranked_.begin(), ranked_.end());
      std::swap(ranked_[j], ranked_[j - 1]);
    }
  }
}

void PlumeOrder::sort(std::vector<Plume>& plumes) {
  ranked_.reserve(added_.capacity());
  sorted_.reserve(plumes.capacity());

  // Those that were ranked in the last frame go back to their ranks. The rest stay in `added_`.
  ranked_.assign(last_count_, Item{});
  std::erase_if(added_, [this](const Item& item) {
    const std::size_t rank = item.place->rank;
    if (rank >= ranked_.size() || ranked_[rank].place != nullptr) return false;
    ranked_[rank] = item;
    return true;
  });
  std::erase_if(ranked_, [](const Item& item) { return item.place == nullptr; });
  mend_order();
  std::sort(added_.begin(), added_.end());

  sorted_.clear();
  auto old = ranked_.begin();
  auto fresh = added_.begin();
  while (old != ranked_.end() || fresh != added_.end()) {
    const bool takes_old = fresh == added_.end() || (old != ranked_.end() && *old < *fresh);
    const Item& item = takes_old ? *old++ : *fresh++;
    item.place->rank = static_cast<std::uint32_t>(sorted_.size());
    sorted_.push_back(plumes[item.index]);
  }
  plumes.swap(sorted_);
  last_count_ = plumes.size();
  added_.clear();
}

}  // namespace soi::ambient
