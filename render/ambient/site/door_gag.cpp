// A gag that one of the household comes out for, such as the soup spill.

#include "render/ambient/site/gag.h"
#include "render/ambient/site/party.h"

namespace soi::ambient {
namespace {

/// Apart from the 0 and 1 of an outing, since this is nobody who was out a moment ago.
constexpr std::uint8_t kGagSlot = 2;

class DoorGag final : public Gag {
 public:
  DoorGag(const Program& program, double length) : Gag(program, length) {}

  [[nodiscard]] std::optional<double> first_start(const People& people,
                                                  const GagWindow& window) const override {
    const double free = people.grounds.id() == owner_ ? door_free_ : -kNever;
    return first_free_door(people.household(),
                           {std::max(window.opens, free), window.closes, rules().length});
  }

  [[nodiscard]] Reason obstacle(const People& people, std::span<const PeoplePool> pools,
                                const FrameContext& frame, const Host& host) const override {
    Party party;
    return try_out(party, people, frame.time, pools[program().pool], frame, host);
  }

  bool rehearse(const People& people, const Host& host, std::optional<Run>& run) const override {
    Party party;
    if (stage(party, people, 0.0, Frame{}, host) != Reason::Shown) return false;
    run = party.run;
    return run->obstacle(people.grounds, host) == Reason::Shown;
  }

 private:
  void forget() override { door_free_ = -kNever; }

  Reason stage(Party& party, const People& people, double begin, const Frame& frame,
               const Host& host) const {
    const Grounds& grounds = people.grounds;
    const RunPlan plan{.begin = begin,
                       .seconds = static_cast<float>(rules().length),
                       .program = &grounds.nation().program(program().id),
                       .seed = Seed::of(grounds.id()).child(program().salt, floor_to_int(begin))};
    return people.stage_as_planned(plan, kGagSlot, frame, host, party);
  }

  Reason try_out(Party& party, const People& people, double begin, const PeoplePool& pool,
                 const FrameContext& frame, const Host& host) const {
    party.presence = {};
    if (stage(party, people, begin, frame, host) != Reason::Shown) return party.verdict;
    // One that is already over has nobody left to judge, but it did take its turn.
    party.begin = std::max(begin, frame.time - party.run.seconds() + kDoorRest);
    party.begin = std::min(party.begin, frame.time);
    const Puddle& puddle = party.run.puddle();
    const glm::vec2 furthest = puddle.spilt != kNever ? puddle.center : party.run.parts()[0].goal;
    if (host.sight(furthest) != Sight::Visible) return Reason::Fogged;
    const Reason reason = judge_party(party, people, pool, frame, host);
    return reason == Reason::Shown && pool.capacity == 0 ? Reason::OverBudget : reason;
  }

  bool is_ready(People& people, double start, std::span<PeoplePool> pools,
                const FrameContext& frame) override {
    return (frame.cut || start >= frame.previous_time) &&
           try_out(party_, people, start, pools[program().pool], frame, *frame.host) ==
               Reason::Shown;
  }

  void play(Attended buildings, bool begins, std::span<PeoplePool> pools,
            const FrameContext& frame) override {
    if (People* last = find(buildings, owner_);
        last != nullptr && last->gag == this && (begins || !holder())) {
      leave(*last);
    }
    if (!holder()) return;
    People* people = find(buildings, holder());
    if (people == nullptr || !(begins || people->gag == this)) return release();
    if (begins) {
      party_.presence = {};
      owner_ = holder();
      door_free_ = started() + rules().length + kDoorRest;
      people->gag = this;
      people->gag_memo.reset();
    }
    // A house that has been moved has lost its party.
    if (begins || people->gag_party == nullptr)
      stage(party_, *people, started(), frame, *frame.host);
    people->gag_party = &party_;

    PeoplePool& pool = pools[program().pool];
    const Reason reason = party_.verdict == Reason::Shown
                              ? judge_party(party_, *people, pool, frame, *frame.host)
                              : Reason::Indoors;
    const bool shown = reason == Reason::Shown && pool.capacity > 0;
    if (hides_at_once(reason) || (!shown && party_.presence.fade.opacity <= 0.0F)) {
      leave(*people);
      return release();
    }
    // A gag goes first: a slot that rests for minutes is not spent on someone unseen.
    constexpr float kBeforeEveryone = -1e9F;
    people->anyone_drawn = true;
    pool.budget.claim({.fade = &party_.presence.fade,
                       .owner = people->grounds.id(),
                       .focus_distance = kBeforeEveryone,
                       .slot = kGagSlot,
                       .in_limits = shown});
  }

  static void leave(People& people) {
    people.gag = nullptr;
    people.gag_party = nullptr;
  }

  Party party_;
  std::optional<EntityId> owner_;  ///< Of the last gag,
  double door_free_ = -kNever;     ///< and when that door has had its rest.
};

}  // namespace

std::unique_ptr<Gag> make_door_gag(const Program& program, double length) {
  return std::make_unique<DoorGag>(program, length);
}

}  // namespace soi::ambient
