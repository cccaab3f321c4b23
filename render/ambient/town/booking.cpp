#include "render/ambient/town/booking.h"

namespace soi::ambient {
namespace {

/// By weight among those that are in their hours, and then as often as it is busy.
const VisitKit* choose_visit(const TownBuilding& from, const SiteKit& site, float draw,
                             double hour) {
  const NationKit& nation = *from.nation;
  const Seed household = Seed::of(from.placed.id);
  const auto weight_of = [&](const VisitKit& visit) {
    const Program& program = nation.program(visit.routine);
    const bool may = (!program.hours || program.is_in_hours(hour)) &&
                     (program.from.empty() || program.from == from.kit->site) &&
                     nation.plays(visit.routine, household);
    return may ? program.weight : 0.0F;
  };
  float total = 0.0F;
  for (const VisitKit& visit : site.visits) total += weight_of(visit);
  float left = total * draw;
  for (const VisitKit& visit : site.visits) {
    const float weight = weight_of(visit);
    if (left < weight)
      return left < weight * nation.program(visit.routine).busyness(hour) ? &visit : nullptr;
    left -= weight;
  }
  return nullptr;
}

}  // namespace

Chance chance_at(const Way& way, double time) {
  const auto opens = [&](std::int64_t cycle) {
    return way.offset + way.period * static_cast<double>(cycle);
  };
  std::int64_t cycle = floor_to_int((time - way.offset) / way.period);
  while (time < opens(cycle)) --cycle;
  while (time >= opens(cycle + 1)) ++cycle;
  const Seed seed = way.seed.child("chance", cycle);
  return {seed, opens(cycle) + kVisitJitter * static_cast<double>(roll(seed, "decided")),
          opens(cycle + 1)};
}

std::optional<Bid> bid_of(const Network& town, const Way& way, const Chance& chance,
                          const DayClock& day) {
  const TownBuilding& from = town.building(way.from);
  const TownBuilding& to = town.building(way.to);
  Bid bid{.visit = choose_visit(from, *to.kit, roll(chance.seed, "errand"),
                                day.hour_at(chance.decided))};
  if (bid.visit == nullptr) return std::nullopt;
  bid.program = &from.nation->program(bid.visit->routine);
  if (roll(chance.seed, "keenness") * way.length >= bid.program->reach) return std::nullopt;
  const double travel =
      travel_seconds(way, std::min(bid.program->pace.least, bid.program->pace.most));
  const auto window = static_cast<double>(bid.visit->window);
  if (2.0 * travel + window > kLongestVisit) return std::nullopt;
  if (bid.visit->seats == 0) {
    bid.departs = chance.decided + window * static_cast<double>(roll(chance.seed, "lateness"));
    bid.opens = bid.departs + travel;
    return bid;
  }
  bid.seat = static_cast<std::uint8_t>(roll_index(chance.seed, "seat", bid.visit->seats));
  // The seats take their turns evenly, so that one spot can serve them all.
  const Seed seats{Seed::of(to.placed.id).value ^ bid.visit->seat};
  const double phase = window * (static_cast<double>(roll(seats, "windows")) +
                                 static_cast<double>(bid.seat) / bid.visit->seats);
  bid.window = -floor_to_int((phase - chance.decided - travel) / window);
  bid.opens = phase + window * static_cast<double>(bid.window);
  bid.departs = bid.opens - travel;
  return bid;
}

bool wins(const Network& town, const Way& way, const Bid& bid, const DayClock& day) {
  if (!way.stands_at(bid.departs)) return false;
  if (bid.visit->seats == 0) return true;
  const SiteKit& site = *town.building(way.to).kit;
  const auto has_it_first = [&](std::uint32_t index) {
    const Way& rival = town.ways()[index];
    if (&rival == &way || rival.period <= 0.0) return false;
    const Chance chance = chance_at(rival, bid.opens);
    const double too_early = bid.opens - travel_seconds(rival, site.slowest_visit) -
                             static_cast<double>(bid.visit->window);
    if (chance.decided > bid.departs || chance.decided < too_early - kSameMoment) return false;
    const std::optional<Bid> other = bid_of(town, rival, chance, day);
    return other && other->visit->seats > 0 && other->visit->seat == bid.visit->seat &&
           other->seat == bid.seat && other->window == bid.window &&
           rival.stands_at(other->departs) &&
           std::pair(other->departs, rival.identity) < std::pair(bid.departs, way.identity);
  };
  const std::span<const std::uint32_t> rivals = town.ways_to(way.to);
  return std::none_of(rivals.begin(), rivals.end(), has_it_first);
}

}  // namespace soi::ambient
