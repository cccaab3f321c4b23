#include "render/ambient/home/plume_order.h"

#include "render/ambient/core/room.h"

namespace soi::ambient {

void PlumeOrder::begin(std::size_t most) {
  make_room(fresh_, most);
  make_room(ranked_, most);
  make_room(sorted_, most);
  fresh_.clear();
  ranked_.assign(count_, Item{});
  count_ = 0;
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
  std::erase_if(ranked_, [](const Item& item) { return item.place == nullptr; });
  mend_order();
  std::sort(fresh_.begin(), fresh_.end());

  sorted_.clear();
  auto old = ranked_.begin();
  auto fresh = fresh_.begin();
  while (old != ranked_.end() || fresh != fresh_.end()) {
    const bool takes_old = fresh == fresh_.end() || (old != ranked_.end() && *old < *fresh);
    const Item& item = takes_old ? *old++ : *fresh++;
    item.place->rank = static_cast<std::uint32_t>(sorted_.size());
    sorted_.push_back(plumes[item.index]);
  }
  plumes.swap(sorted_);
}

}  // namespace soi::ambient
