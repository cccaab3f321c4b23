#include "render/ambient/motion/figure.h"

namespace soi::ambient {

void Figure::animate(double time) {
  const Beat& beat = moment_.beat;
  actor_.routine = moment_.routine;
  has_loose_props_ = moment_.laid.exists() || moment_.awaited.exists();
  const float settle = std::max(beat.fade_seconds, beat.turn_seconds);
  const double settled = after(beat.begin, settle);
  if (!beat.loops() || time < settled) {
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

void Figure::stand(const Porch& porch, const Soil& soil, const Host& host) {
  actor_.shade = 0.0F;
  if (!moment_.beat.on_porch) return stand(soil, host);
  constexpr float kDarkAtDepth = 0.6F;
  const glm::vec2 point = flattened(actor_.position);
  const Underfoot underfoot = porch.underfoot(point, host);
  actor_.position.y = underfoot.height;
  actor_.slope = underfoot.slope;
  actor_.shade = ease_over(-porch.out_of(point), kDarkAtDepth * porch.depth());
  ground_ = {};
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
  append(moment_.laid, moment_.laid.vanishes - time, 1.0);
  append(moment_.awaited, time - moment_.awaited.appears, 2.0);
}

}  // namespace soi::ambient
