#include "render/ambient/home/outing.h"

#include "render/ambient/home/route.h"

namespace soi::ambient {
namespace {

/// Nobody's ordinary pace exceeds this, measured along the slope.
constexpr float kBriskestWalk = 1.14F;
constexpr float kWalkRampSeconds = 0.28F;

/// Lays one turn outside out. Of a pair, the companion comes out first and goes in last, so that
/// the two never meet on the centre line, where the other may be kneeling or sitting.
class OutingWriter {
 public:
  OutingWriter(const Stage& stage, const DoorstepPlan& plan, Outing& outing)
      : stage_(stage),
        plan_(plan),
        outing_(outing),
        knobs_(stage.house->habits->knobs),
        common_(stage.house->habits->common),
        rig_(stage.house->habits->rig),
        porch_(outing.porch),
        side_(roll(plan.seed, "side") < 0.5F ? -1.0F : 1.0F),
        outward_yaw_(yaw_of(porch_.outward())),
        breath_(roll(plan.seed, "breath", knobs_.breath_seconds_min, knobs_.breath_seconds_max)),
        tempo_(1.0F + knobs_.work_tempo_spread * roll(plan.seed, "tempo", -1.0F, 1.0F)) {}

  void write() {
    const auto members = static_cast<std::size_t>(knobs_.household_size);
    const std::size_t member = roll_index(plan_.seed, "member", members);
    ActorRequest lead = resident_at_door(stage_, porch_, member);
    lead.doing = plan_.activity;
    if (plan_.activity == Doing::Sweep) lead.outfit = Outfit::Broom;
    if (plan_.activity == Doing::Scrub) lead.outfit = Outfit::Brush;
    const Route route = route_for(lead);
    outing_.goals[0] = porch_.at(route.spot.x, route.spot.y);
    if (!plan_.pair) {
      if (!choose_pace(route.length())) return;
      write_lead(lead, route, 0.0F);
      outing_.count = 1;
      return;
    }

    const std::size_t other = member + 1 + roll_index(plan_.seed, "other member", members - 1);
    ActorRequest companion = resident_at_door(stage_, porch_, other % members);
    companion.slot = 1;
    const bool talks = plan_.activity == Doing::Talk;
    companion.doing = talks ? Doing::Talk : Doing::Stand;
    const Route aside = talks ? route.mirrored() : route_to_spot(companion, -side_);
    outing_.goals[1] = porch_.at(aside.spot.x, aside.spot.y);
    if (!choose_pace(std::max(route.length(), aside.length()))) return;
    write_lead(lead, route, gap_);
    write_companion(companion, aside);
    outing_.count = 2;
  }

 private:
  [[nodiscard]] float step_of(const ActorRequest& person) const {
    return 0.5F * rig_[Clip::Walk].stride * person.scale;
  }

  [[nodiscard]] Route route_across(const ActorRequest& person, float across, float share) const {
    const auto [least, most] = std::minmax(knobs_.spot_out_min, knobs_.spot_out_max);
    const float nearest = std::max(least, nearest_spot(porch_));
    const float furthest = std::max(nearest, most - step_of(person));
    return bent_route(porch_, {across, mix(nearest, furthest, share)}, step_of(person));
  }

  [[nodiscard]] Route route_to_spot(const ActorRequest& person, float side) const {
    const Seed own = plan_.seed.child("spot", person.slot);
    const float across = roll(own, "across", knobs_.spot_across_min, knobs_.spot_across_max);
    return route_across(person, side * across, roll(own, "out"));
  }

  [[nodiscard]] Route route_for(const ActorRequest& person) {
    // Room behind the knees for the shins, and ahead of them for the brush.
    constexpr float kShinRoom = 0.28F;
    constexpr float kScrubNearest = 0.3F;
    constexpr float kScrubFurthest = 0.56F;
    constexpr float kSeatOnTread = 0.06F;
    switch (plan_.activity) {
      case Doing::Scrub:
        return straight_route(
            porch_, std::clamp(porch_.terrace() - kShinRoom, kScrubNearest, kScrubFurthest));
      case Doing::Sit: {
        const float feet =
            porch_.reach() + std::max(rig_.seat_back * person.scale - kSeatOnTread, kSeatOnTread);
        porch_.land_by(feet);
        return straight_route(porch_, feet);
      }
      case Doing::Errand:
        return route_across(
            person,
            side_ * roll(plan_.seed, "errand", knobs_.errand_length_min, knobs_.errand_length_max),
            0.0F);
      case Doing::Talk:
        return route_across(person, 0.5F * side_ * knobs_.talk_distance, roll(plan_.seed, "out"));
      default:
        return route_to_spot(person, side_);
    }
  }

  [[nodiscard]] float settle_seconds() const {
    return std::max(common_.turn_seconds, common_.cross_fade_seconds);
  }

  /// The time that the lead needs at the spot before and after the activity itself.
  [[nodiscard]] float overhead_seconds() const {
    const float turn = settle_seconds();
    if (plan_.activity == Doing::Scrub) return turn + 2.0F * rig_[Clip::Kneel].seconds;
    if (plan_.activity == Doing::Sit) return turn + 2.0F * rig_[Clip::SitDown].seconds;
    return 2.0F * turn;
  }

  /// Walks faster where the turn is short. Returns whether it can be done at all.
  bool choose_pace(float length) {
    constexpr float kShortestStay = 1.5F;
    constexpr float kLeastGap = 0.6F;
    float steepness = porch_.steepness(outing_.goals[0], *stage_.host);
    if (plan_.pair)
      steepness = std::max(steepness, porch_.steepness(outing_.goals[1], *stage_.host));
    const float briskest = kBriskestWalk / std::sqrt(1.0F + steepness * steepness);
    speed_ =
        std::min(roll(plan_.seed, "pace", knobs_.walk_speed_min, knobs_.walk_speed_max), briskest);
    gap_ = plan_.pair ? std::max(knobs_.pair_gap_seconds, kLeastGap / speed_) : 0.0F;

    const float for_walking = plan_.seconds - 2.0F * gap_ - kWalkRampSeconds - kShortestStay -
                              std::max(overhead_seconds(), 2.0F * settle_seconds());
    if (for_walking * briskest < 2.0F * length) return false;
    speed_ = std::max(speed_, 2.0F * length / for_walking);
    return true;
  }

  /// Returns the seconds from arriving until it is time to walk home.
  float walk_out(Part& part, const ActorRequest& person, const Route& route, float delay) const {
    part.start(person, delay, rig_, common_);
    part.walk(route.path(),
              {.speed = speed_, .ramp_out = kWalkRampSeconds, .footfall = route.footfall});
    return plan_.seconds - 2.0F * part.end();
  }

  void walk_home(Part& part, const Route& route) const {
    const Route back = route.reversed();
    part.walk(back.path(),
              {.speed = speed_, .ramp_in = kWalkRampSeconds, .footfall = back.footfall});
  }

  /// A whole number of cycles, so that the clip ends on the pose that the next one starts from.
  void work(Part& part, Clip clip, float seconds, float cycle_seconds) const {
    part.loop(clip, seconds, seconds / std::max(nearest_whole(seconds / cycle_seconds), 1.0F));
  }

  [[nodiscard]] float cycle_of(Clip clip) const { return rig_[clip].seconds * tempo_; }

  /// A yaw that is turned from the street toward one side of the door.
  [[nodiscard]] float facing(float side, float degrees) const {
    return outward_yaw_ + side * degrees * kDegree;
  }

  void write_lead(const ActorRequest& person, const Route& route, float delay) {
    Part& part = outing_.parts[0];
    const float stay = walk_out(part, person, route, delay) - overhead_seconds();
    const float homeward = part.yaw() + kPi;
    switch (plan_.activity) {
      case Doing::Scrub:
        part.turn_to(homeward, breath_);
        part.once(Clip::Kneel, rig_[Clip::Kneel].seconds);
        work(part, Clip::Scrub, stay, cycle_of(Clip::Scrub));
        part.once_backwards(Clip::Kneel, rig_[Clip::Kneel].seconds);
        return walk_home(part, route);
      case Doing::Sit:
        part.once(Clip::SitDown, rig_[Clip::SitDown].seconds);
        part.loop(Clip::Sit, stay, breath_);
        part.once_backwards(Clip::SitDown, rig_[Clip::SitDown].seconds);
        break;
      case Doing::Sweep:
        sweep(part, stay);
        break;
      case Doing::Talk:
        conversation_seconds_ = stay;
        part.turn_to(facing(-side_, 90.0F), breath_);
        converse(part, true);
        break;
      default:
        part.turn_to(facing(side_, roll(plan_.seed, "facing", -25.0F, 50.0F)), breath_);
        part.loop(Clip::LookAround, stay, breath_);
    }
    part.turn_to(homeward, breath_);
    walk_home(part, route);
  }

  /// Toward the street and along the frontage by turns, never toward the door's own path.
  void sweep(Part& part, float stay) const {
    constexpr float kBoutSeconds = 7.0F;
    constexpr float kMostBouts = 4.0F;
    const float bouts = std::clamp(nearest_whole(stay / kBoutSeconds), 1.0F, kMostBouts);
    const float seconds = (stay - (bouts - 1.0F) * settle_seconds()) / bouts;
    for (int bout = 0; bout < static_cast<int>(bouts); ++bout) {
      const float degrees = roll(plan_.seed.child("bout", bout), "facing", 0.0F, 25.0F);
      part.turn_to(facing(side_, bout % 2 == 0 ? 45.0F + degrees : degrees - 10.0F), breath_);
      work(part, Clip::Sweep, seconds, cycle_of(Clip::Sweep));
    }
  }

  void converse(Part& part, bool speaks_first) const {
    constexpr float kMostTurns = 8.0F;
    const float turns = std::clamp(nearest_whole(conversation_seconds_ / knobs_.talk_turn_seconds),
                                   2.0F, kMostTurns);
    for (int turn = 0; turn < static_cast<int>(turns); ++turn) {
      const Clip clip = (turn % 2 == 0) == speaks_first ? Clip::Talk : Clip::Listen;
      const float own_pace = roll(plan_.seed.child("speech", turn), "pace", 0.85F, 1.15F);
      part.loop(clip, conversation_seconds_ / turns, cycle_of(clip) * own_pace);
    }
  }

  void write_companion(const ActorRequest& person, const Route& route) {
    Part& part = outing_.parts[1];
    const float stay = walk_out(part, person, route, 0.0F) - 2.0F * settle_seconds();
    const float homeward = part.yaw() + kPi;
    const float breath =
        roll(plan_.seed, "other breath", knobs_.breath_seconds_min, knobs_.breath_seconds_max);
    part.turn_to(yaw_of(outing_.goals[0] - outing_.goals[1]), breath);
    if (plan_.activity == Doing::Talk) {
      part.loop(Clip::Idle, gap_, breath);
      converse(part, false);
      part.loop(Clip::Idle, gap_, breath);
    } else {
      part.loop(Clip::LookAround, stay, breath);
    }
    part.turn_to(homeward, breath);
    walk_home(part, route);
  }

  const Stage& stage_;
  const DoorstepPlan& plan_;
  Outing& outing_;
  const HomeKnobs& knobs_;
  const CommonKnobs& common_;
  const Rig& rig_;
  Porch& porch_;
  float side_;  ///< Of the door, on which the lead settles: -1 or 1.
  float outward_yaw_;
  float breath_;
  float tempo_;
  float speed_ = 0.0F;
  float gap_ = 0.0F;
  float conversation_seconds_ = 0.0F;
};

}  // namespace

bool Outing::reset(const Stage& stage, double time) {
  begin = time;
  porch = Porch(stage.home->transform, stage.house->style->door);
  count = 0;
  const glm::vec2 foot = porch.at(0.0F, porch.reach() + Porch::kHalfRamp);
  goals = {foot, foot};
  const float ground = ground_at(*stage.host, foot, stage.home->transform[3].y);
  return std::abs(porch.last_height() - ground) <= stage.house->habits->knobs.step_height_max;
}

bool Outing::is_blocked(const Stage& stage) const {
  const auto blocked = [&](glm::vec2 from, glm::vec2 to) {
    return stage.host->path_blocked(stage.home->id, from, to, stage.house->habits->knobs.clearance);
  };
  const glm::vec2 fork = porch.at(0.0F, nearest_spot(porch));
  if (blocked(porch.at(0.0F, 0.0F), fork)) return true;
  for (std::size_t i = 0; i < count; ++i) {
    if (porch.out_of(goals[i]) > porch.reach() && blocked(fork, goals[i])) return true;
  }
  return false;
}

ActorRequest resident_at_door(const Stage& stage, const Porch& porch, std::size_t member) {
  const Seed person = Seed::of(stage.home->id).child("resident", static_cast<std::int64_t>(member));
  const CommonKnobs& knobs = stage.house->habits->common;
  return {.owner = stage.home->id,
          .position = raised(porch.at(0.0F, -porch.depth())),
          .yaw = yaw_of(porch.outward()),
          .scale = roll(person, "stature", knobs.stature_min, knobs.stature_max),
          .seed = static_cast<std::uint32_t>(person.value >> 32U),
          .nation = stage.house->style->nation,
          .clip = Clip::Walk};
}

void stage_outing(const Stage& stage, const DoorstepPlan& plan, Outing& outing) {
  if (outing.reset(stage, plan.begin)) OutingWriter(stage, plan, outing).write();
}

}  // namespace soi::ambient
