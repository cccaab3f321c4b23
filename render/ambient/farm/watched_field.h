#pragma once

// What is kept for each field in view.

#include "render/ambient/core/budget_pool.h"
#include "render/ambient/core/watchlist.h"
#include "render/ambient/farm/crew.h"

namespace soi::ambient::farm {

struct FieldMemory {
  std::array<Seat, kWorkerSlots> workers{};
  Seat stook{};
  std::array<bool, kWorkerSlots> full_detail{};
  bool whole_roster = false;
  bool known = false;     ///< It was in the last frame too.
  bool scripted = false;  ///< The NapStage has scripts for it.

  [[nodiscard]] bool shows_anyone() const {
    return workers[0].opacity + workers[1].opacity + workers[2].opacity > 0.0F;
  }
};

struct FieldCache {
  Stook stook{};
  Footing stook_footing{};
  float radius = 0.0F;  ///< No worker stands further than this from the origin, on level ground.
  bool rolled = false;  ///< `crew` is rolled only once someone could be shown.
  Crew crew{};
};

using FieldWatchlist = Watchlist<Field, FieldCache, FieldMemory>;
using WatchedField = FieldWatchlist::Entry;

}  // namespace soi::ambient::farm
