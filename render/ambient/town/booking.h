#pragma once

// Who gets a seat at a stall or a well, worked out from the time alone.
//
// Each seat's time is cut into windows. Each link has one chance of a visit in each of its periods,
// and bids for the first window that its people can reach. Of those who bid for one window, the
// first to set out has it. So a link that is added later takes nobody's place.

#include "render/ambient/town/network.h"

namespace soi::ambient {

/// One period of a link. Times are simulation seconds.
struct Chance {
  Seed seed{};
  double decided = 0.0;  ///< The hour is read then, to choose the routine.
  double closes = 0.0;
};

/// The way has a period.
[[nodiscard]] Chance chance_at(const Way& way, double time);

struct Bid {
  const VisitKit* visit = nullptr;
  const Program* program = nullptr;  ///< As the visitor's nation has it.
  std::uint8_t seat = 0;
  std::int64_t window = 0;
  double opens = 0.0;    ///< The window does.
  double departs = 0.0;  ///< Nobody needs to set out before this.
};

/// What the link would do with the chance, if anything.
[[nodiscard]] std::optional<Bid> bid_of(const Network& town, const Way& way, const Chance& chance,
                                        const DayClock& day);

/// Whether the link stands when it is time to depart, and no other has the window. Ask it only once
/// that time has come.
[[nodiscard]] bool wins(const Network& town, const Way& way, const Bid& bid, const DayClock& day);

}  // namespace soi::ambient
