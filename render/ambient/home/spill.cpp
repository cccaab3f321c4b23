#include "render/ambient/home/spill.h"

namespace soi::ambient {
namespace {

/// Nobody's pace in a gag exceeds this, measured along the slope.
constexpr float kFastestRun = 3.46F;
constexpr float kRunRampSeconds = 0.16F;
/// One-shot clips end on each other's poses, and a long blend would soften the fall.
constexpr float kSlapstickFade = 0.12F;
constexpr float kBrothSpreadSeconds = 0.45F;

Seed spill_seed(const Stage& stage, const Outing& outing) {
  return Seed::of(stage.home->id).child("spill", floor_to_int(outing.begin));
}

}  // namespace

Spill Spill::of(const HomeKnobs& knobs) {
  Spill spill;
  spill.carry_ends = knobs.spill_carry_seconds;
  spill.trip_ends = spill.carry_ends + knobs.spill_trip_seconds;
  spill.lie_ends = spill.trip_ends + knobs.spill_lie_seconds;
  spill.rise_ends = spill.lie_ends + knobs.spill_rise_seconds;
  spill.linger_ends = spill.rise_ends + knobs.spill_linger_seconds;
  spill.ends = spill.linger_ends + knobs.spill_hurry_seconds;
  return spill;
}

GagRules spill_rules(const HomeKnobs& knobs) {
  return {.length = static_cast<double>(Spill::of(knobs).ends),
          .cooldown = std::max(static_cast<double>(knobs.cooldown_seconds), kMinGagCooldown),
          .forced_period = static_cast<double>(knobs.gag_seconds),
          .share = knobs.spill_window_share};
}

void stage_spill(const Stage& stage, double begin, Outing& outing) {
  if (!outing.reset(stage, begin)) return;
  const HomeHabits& habits = *stage.house->habits;
  const HomeKnobs& knobs = habits.knobs;
  const Porch& porch = outing.porch;

  // The fall comes on open ground, and no further out than the run home can cover in its time.
  constexpr float kRoomToFall = 0.3F;
  const float nearest = porch.reach() + kRoomToFall;
  const float wanted = std::max(knobs.spill_distance, nearest);
  const float steepness = porch.steepness(porch.at(0.0F, wanted), *stage.host);
  const float run_seconds = knobs.spill_hurry_seconds - 0.5F * kRunRampSeconds;
  const float longest = kFastestRun / std::sqrt(1.0F + steepness * steepness) *
                        std::min(run_seconds, knobs.spill_carry_seconds);
  const float out = std::min(wanted, longest - porch.depth());
  if (out < nearest) return;

  const float length = porch.depth() + out;
  const float half_trip = 0.5F * knobs.spill_trip_seconds;
  const float slide =
      std::min(length * half_trip / (knobs.spill_carry_seconds + half_trip), out - nearest);

  const std::size_t member = roll_index(spill_seed(stage, outing), "member",
                                        static_cast<std::size_t>(knobs.household_size));
  ActorRequest spiller = resident_at_door(stage, porch, member);
  spiller.slot = kSpillerSlot;
  spiller.doing = Doing::Spill;
  spiller.outfit = Outfit::Bowl;

  Part& part = outing.parts[0];
  part.start(spiller, 0.0F, habits.rig, habits.common);
  part.walk(std::array{Stretch{length - slide}},
            {.clip = Clip::CarryBowl,
             .speed = (length - slide) / knobs.spill_carry_seconds,
             .footfall = length - slide});
  part.fade_over(kSlapstickFade);
  part.once(Clip::Trip, knobs.spill_trip_seconds, slide);
  part.wear(Outfit::Plain);
  part.once(Clip::LieFaceDown, knobs.spill_lie_seconds);
  part.once(Clip::GetUp, knobs.spill_rise_seconds);
  part.fade_over(habits.common.cross_fade_seconds);
  part.once(Clip::Despair, knobs.spill_linger_seconds - part.settle_seconds());
  part.turn_to(part.yaw() + kPi, habits.rig[Clip::Idle].seconds);
  part.fade_over(kRunRampSeconds);
  part.walk(std::array{Stretch{length}},
            {.clip = Clip::Hurry, .speed = length / run_seconds, .ramp_in = kRunRampSeconds});

  outing.goals[0] = porch.at(0.0F, out + knobs.broth_throw * spiller.scale);
  outing.count = 1;
}

void append_broth(const Stage& stage, const Outing& outing, float elapsed, float opacity,
                  std::vector<Decal>& decals) {
  const HomeKnobs& knobs = stage.house->habits->knobs;
  const Spill spill = Spill::of(knobs);
  const float spilt = elapsed - spill.trip_ends;
  const float alpha =
      knobs.broth_alpha * opacity * ease_over(spill.ends - elapsed, knobs.broth_fade_seconds);
  if (spilt < 0.0F || alpha <= 0.0F) return;

  // The first disc is the puddle. The others ring it and overlap it, most of all on the far side,
  // where the broth was going.
  const Seed seed = spill_seed(stage, outing);
  const float ahead = yaw_of(outing.porch.outward());
  const float spread = 1.0F - saturate(spilt / kBrothSpreadSeconds);
  const float grown = knobs.broth_radius * (1.0F - 0.7F * spread * spread);
  for (int disc = 0; disc < knobs.broth_discs; ++disc) {
    const Seed own = seed.child("broth", disc);
    const float around = kTau * (static_cast<float>(disc) + roll(own, "around", -0.45F, 0.45F)) /
                         static_cast<float>(knobs.broth_discs - 1);
    const float forward = 0.5F + 0.5F * heading(around).y;
    const float size = disc == 0 ? 1.0F : roll(own, "size", 0.5F, 0.8F);
    const float offset =
        disc == 0 ? 0.0F : mix(0.52F, 0.85F + 0.6F * size, forward * forward * forward);
    const glm::vec2 center = outing.goals[0] + heading(ahead + around) * (offset * grown);
    decals.push_back(
        {.owner = stage.home->id,
         .center = raised(center, ground_at(*stage.host, center, stage.home->transform[3].y)),
         .radius = size * grown,
         .color = knobs.broth_color,
         .alpha = alpha,
         .kind = DecalKind::Broth});
  }
}

}  // namespace soi::ambient
