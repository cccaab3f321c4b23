#include "render/ambient/site/neighbours.h"

namespace soi::ambient {
namespace {

/// A place by a door is out and across at once, each by up to SiteKit::roam_margin.
constexpr float kDoorstepCorner = 1.3F;

/// Where someone stands, and when.
struct Halt {
  glm::vec2 point{0.0F};
  double begin = 0.0;
  double end = 0.0;
};
using Halts = InplaceVector<Halt, 2 * kMaxRoutineSteps>;
using Others = InplaceVector<const WatchedHouse*, 24>;

auto halt_gatherer(Halts& halts, double origin) {
  return BeatVisitor([&halts, origin](const Beat& beat) {
    if (beat.moves()) return;
    if (halts.empty() || halts.back().point != beat.from)
      halts.push_back({beat.from, origin + beat.begin});
    halts.back().end = origin + beat.end;
  });
}

Halts halts_of(const Party& party, const Grounds& grounds) {
  Halts halts;
  auto gather = halt_gatherer(halts, party.begin);
  for (std::size_t i = 0; i < party.run.parts().size(); ++i) party.run.play(i, grounds, gather);
  return halts;
}

/// Whether a spot of the routine's own building is kept from it.
bool has_precedence(const ReservedSpot& spot, const Program& program) {
  if (spot.routine == program.id) return false;
  if (spot.when == Trigger::Visit) return true;
  if (program.when == Trigger::Loop) return spot.when == Trigger::Loop && spot.routine < program.id;
  if (spot.when == Trigger::Loop || program.when != Trigger::Rest) return true;
  // Runs that name one spot take turns at it.
  bool names_it = false;
  bool roams = false;
  program.for_each_place([&](Place place, bool goes) {
    names_it = names_it || place.spot == spot.name;
    roams = roams || (goes && place.kind != PlaceKind::Spot && place.kind != PlaceKind::Door);
  });
  return !names_it && (roams || spot.routine < program.id);
}

Premises premises_of(const People& people) {
  return {people.grounds.id(), &people.transform, people.kit, &people.grounds.nation()};
}

glm::vec2 door_of(const WatchedHouse& house) {
  return flattened(
      world_point(house.building.transform, house.cache.range.kit->layout.door.threshold));
}

bool stands_on_a_spot_of(const Premises& owner, const Halts& halts, const Program* own) {
  const Seed building = Seed::of(owner.id);
  return std::any_of(
      owner.kit->reserved.begin(), owner.kit->reserved.end(), [&](const ReservedSpot& spot) {
        return std::any_of(
                   halts.begin(), halts.end(),
                   [&](const Halt& halt) { return spot.holds(halt.point, *owner.transform); }) &&
               (spot.when == Trigger::Visit || owner.nation->plays(spot.routine, building)) &&
               (own == nullptr || has_precedence(spot, *own));
      });
}

bool meets_a_run_of(const WatchedHouse& house, const Halts& halts,
                    std::pair<double, EntityId> starts, const Network& town,
                    const FrameContext& frame) {
  const SiteKit& kit = *house.cache.range.kit;
  const auto is_in_reach = [&](const Halt& halt) {
    return glm::distance(halt.point, door_of(house)) < kDoorstepCorner * kit.roam_margin;
  };
  if (std::none_of(halts.begin(), halts.end(), is_in_reach)) return false;

  // Its own people may not be in hand.
  People other(house.building.id, house.building.transform, kit, *house.cache.range.nation, town);
  if (std::any_of(kit.rotas.begin(), kit.rotas.end(),
                  [](const RotaKit& rota) { return rota.uses_the_doorstep; })) {
    other.roll_cycles(*frame.host);
  }
  return std::any_of(other.rotas.begin(), other.rotas.end(), [&](const Rota& rota) {
    if (rota.index != Rota::kOutings && (!rota.cycle || !kit.rotas[rota.index].uses_the_doorstep))
      return false;
    const RunPlan plan = other.plan_at(rota, starts.first);
    if (!plan.is_out(starts.first) || std::pair(plan.begin, other.grounds.id()) > starts)
      return false;
    Party theirs;
    if (other.stage(rota, plan, frame, *frame.host, theirs) != Reason::Shown) return false;
    const Halts their_halts = halts_of(theirs, other.grounds);
    return std::any_of(their_halts.begin(), their_halts.end(), [&](const Halt& a) {
      return std::any_of(halts.begin(), halts.end(), [&](const Halt& b) {
        return a.begin < b.end && b.begin < a.end &&
               glm::distance(a.point, b.point) < kPersonalSpace;
      });
    });
  });
}

}  // namespace

void Neighbours::begin_frame(std::span<WatchedHouse* const> houses, std::uint64_t signature,
                             const Network& town) {
  houses_ = houses;
  town_ = &town;
  if (std::exchange(signature_, signature) != signature) ++view_;
}

/// `judge(others)` is called only if the building's neighbours have changed since it last was.
template <class Judge>
Reason Neighbours::ask(RoomMemo& memo, const People& people, Judge judge) {
  if (memo.view == view_ || people.kit->layout.field != nullptr) return memo.verdict;
  if (std::exchange(indexed_, view_) != view_) {
    widest_roam_ = 0.0F;
    index_.build(houses_.size(), [&](std::size_t i) {
      prefetch<sizeof(Home) + 128>(houses_[std::min(i + kFetchAhead, houses_.size() - 1)]);
      widest_roam_ = std::max(widest_roam_, houses_[i]->cache.range.roam);
      return flattened(houses_[i]->building.transform[3]);
    });
  }

  // Buildings that are heaped on one another are past helping, and are not looked through.
  const glm::vec2 origin = flattened(people.transform[3]);
  const float roam = roam_of(*people.kit, people.transform);
  Others others;
  std::uint64_t neighbours = 1;
  std::size_t count = 0;
  index_.for_each_near(origin, roam + widest_roam_, [&](std::uint32_t i) {
    const WatchedHouse& other = *houses_[i];
    const float apart = glm::distance(origin, flattened(other.building.transform[3]));
    if (other.building.id == people.grounds.id() || apart > roam + other.cache.range.roam ||
        apart < 0.5F * people.grounds.radius())
      return;
    others.push_back(&other);
    neighbours += other.cache.range.signature;
    ++count;
  });
  if (count > others.size()) others = {};
  memo.view = view_;
  if (std::exchange(memo.neighbours, neighbours) != neighbours)
    memo.verdict = judge(others) ? Reason::SpotTaken : Reason::Shown;
  return memo.verdict;
}

Reason Neighbours::room_for(Party& party, const People& people, const FrameContext& frame) {
  return ask(party.room, people, [&](const Others& others) {
    // With no spots on either side, only doors that are near each other matter.
    const auto may_meet = [&](const WatchedHouse* other) {
      const SiteKit& kit = *other->cache.range.kit;
      return !kit.reserved.empty() ||
             glm::distance(people.grounds.porch().at(0.0F, 0.0F), door_of(*other)) <
                 kDoorstepCorner * (people.kit->roam_margin + kit.roam_margin);
    };
    if (people.kit->reserved.empty() && party.run.program().spots.empty() &&
        people.kit->layout.spots.empty() && std::none_of(others.begin(), others.end(), may_meet)) {
      return false;
    }
    const Halts halts = halts_of(party, people.grounds);
    return stands_on_a_spot_of(premises_of(people), halts, &party.run.program()) ||
           std::any_of(others.begin(), others.end(), [&](const WatchedHouse* other) {
             return stands_on_a_spot_of(premises_of(*other), halts, nullptr) ||
                    meets_a_run_of(*other, halts, {party.begin, people.grounds.id()}, *town_,
                                   frame);
           });
  });
}

Reason Neighbours::room_for(Stayer& stayer, const People& people) {
  const Loop& loop = stayer.job.loop_at(0.0);
  if (loop.style().animal) return Reason::Shown;
  return ask(stayer.room, people, [&](const Others& others) {
    Halts halts;
    auto gather = halt_gatherer(halts, 0.0);
    double time = loop.origin();
    for (std::size_t pass = 0; pass < kPassesPerLap; ++pass)
      time = loop.play(time, kNever, people.grounds, gather).end;
    return stands_on_a_spot_of(premises_of(people), halts, &loop.program()) ||
           std::any_of(others.begin(), others.end(), [&](const WatchedHouse* other) {
             return stands_on_a_spot_of(premises_of(*other), halts, nullptr);
           });
  });
}

}  // namespace soi::ambient
