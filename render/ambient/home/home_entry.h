#pragma once

// What is kept for one house while it is in view.

#include "render/ambient/core/budget_pool.h"
#include "render/ambient/core/watchlist.h"
#include "render/ambient/home/household.h"
#include "render/ambient/home/plume_order.h"

namespace soi::ambient {

struct HomeMemory {
  Seat plume{};
  Seat lamp{};
  Seat light{};
  Seat dressing{};
  Seat residents{};
  PlumePlace plume_place{};
  float plume_thinning = 0.0F;  ///< The distance fade, which may move no faster than any other.

  // Found by begin_frame(), for submit() and the inspector.
  float fire = 0.0F;
  float flame = 0.0F;
  Reason residents_reason = Reason::Indoors;  ///< The budget aside.

  bool spills = false;  ///< Tells the spiller's house from a new one that has taken over its id.
};

using HomeWatchlist = Watchlist<Home, Household, HomeMemory>;
using HomeEntry = HomeWatchlist::Entry;

}  // namespace soi::ambient
