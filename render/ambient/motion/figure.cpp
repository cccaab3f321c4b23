#include "render/ambient/motion/figure.h"

namespace soi::ambient {

void Figure::take(const Moment& moment, Store* store) {
  if (off_the_ground_ || moment.beat.on_porch) ground_ = {};
  beat_ = moment.beat;
  actor_.routine = moment.routine;
  actor_.shade = 0.0F;
  actor_.opacity = 1.0F;
  raises_dust_ = beat_.raises_dust;
  hidden_ = beat_.hidden;
  has_loose_props_ = (moment.laid.exists() && moment.laid.vanishes > beat_.begin) ||
                     (moment.awaited.exists() && moment.awaited.appears < beat_.end);
  if (has_loose_props_) loose_.ensure(store) = {moment.laid, moment.awaited};
  if (!has_loose_props_) loose_.reset();
}

[[gnu::flatten]] void Figure::animate(double time) {
  const Beat& beat = beat_;
  const float altitude = altitude_at(beat, static_cast<float>(time - beat.begin));
  if (std::exchange(altitude_, altitude) != altitude) ground_ = {};
  off_the_ground_ = beat.on_porch || altitude_ > 0.0F;
  const float settle = std::max(beat.fade_seconds, beat.turn_seconds);
  const double settled = after(beat.begin, settle);
  if (!beat.loops() || beat.moves() || time < settled) {
    still_from_ = kNever;
    play(beat, static_cast<float>(time - beat.begin), actor_);
    return;
  }
  play(beat, settle, actor_);
  still_from_ = settled;
  still_until_ = beat.end;
  still_phase_ = actor_.phase;
  cycles_per_second_ = beat.cycles / beat.seconds;
  actor_.phase = still_phase(time);
}

void Figure::stand_off_the_ground(const Porch* doorstep, const Soil& soil, const Host& host) {
  if (!beat_.on_porch) {
    // A perch belongs to the building, and so does not follow the ground below it.
    constexpr float kAloft = 0.3F;
    GroundCache{}.stand(actor_, soil, host);
    const float aloft = saturate(altitude_ / kAloft);
    actor_.position.y = std::max(mix(actor_.position.y, soil.fallback_ground, aloft) + altitude_,
                                 actor_.position.y);
    actor_.slope *= 1.0F - aloft;
    return;
  }
  constexpr float kDarkAtDepth = 0.6F;
  const Porch& porch = *doorstep;
  const glm::vec2 point = flattened(actor_.position);
  const Underfoot underfoot = porch.underfoot(point, host);
  actor_.position.y = underfoot.height;
  actor_.slope = underfoot.slope;
  if (porch.depth() > 0.0F) {
    actor_.shade = ease_over(-porch.out_of(point), kDarkAtDepth * porch.depth());
    return;
  }
  // Short of where anyone kneels at the door, and a third of a second at a walk.
  constexpr float kFadesOver = 0.28F;
  actor_.opacity = saturate((porch.out_of(point) + porch.depth()) / kFadesOver);
}

void Figure::append_dust(double time, float opacity, std::vector<Puff>& puffs) const {
  if (actor_.lod != CreatureLOD::Full) return;
  const Beat& beat = beat_;
  const float strength =
      opacity * saturate(static_cast<float>(std::min(time - beat.begin, beat.end - time)));
  const glm::vec2 ahead = heading(actor_.yaw);
  for (std::size_t i = 0; i < kPuffsOfDust; ++i) {
    const float turn = static_cast<float>(i) / kPuffsOfDust;
    const float age = phase_of(static_cast<double>(actor_.phase + turn));
    const glm::vec2 offset =
        ahead * (0.34F + 0.16F * age) +
        glm::vec2(ahead.y, -ahead.x) * (sin_turns(turn) * (0.08F + 0.14F * age));
    puffs.push_back(
        {.owner = actor_.owner,
         .position = actor_.position + raised(offset, 0.04F + 0.13F * age) * actor_.scale,
         .radius = (0.05F + 0.11F * age) * actor_.scale,
         .alpha = 0.45F * strength * saturate(6.0F * age) * (1.0F - age)});
  }
}

void Figure::append_loose_props(double time, float opacity, const Soil& soil, const Host& host,
                                std::vector<ActorRequest>& props) const {
  const auto append = [&](const LooseProp& prop, double margin, double fade_seconds) {
    if (!prop.exists() || margin <= 0.0) return;
    const double fade = std::min(fade_seconds, prop.vanishes - prop.appears);
    ActorRequest& loose = props.emplace_back(actor_);
    loose.position = raised(prop.pose.point);
    GroundCache{}.stand(loose, soil, host);
    loose.yaw = prop.pose.yaw;
    loose.opacity = opacity * static_cast<float>(std::min(margin / fade, 1.0));
    loose.clip = loose.previous_clip = prop.pose.clip;
    loose.phase = loose.previous_phase = prop.pose.phase;
    loose.previous_weight = loose.shade = 0.0F;
    loose.outfit = prop.pose.outfit;
  };
  append(loose_->laid, loose_->laid.vanishes - time, 1.0);
  append(loose_->awaited, time - loose_->awaited.appears, 2.0);
}

}  // namespace soi::ambient
