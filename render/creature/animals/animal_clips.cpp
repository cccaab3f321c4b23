// Every clip is in proportion to the anatomy, so that one serves several species.

#include "render/creature/animals/animal_clips.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "render/creature/clips/stances.h"

namespace soi::render::animal {
namespace {

using clips::swell;
using clips::wave;

struct Moment {
  const Anatomy& anatomy;
  ambient::ClipTiming timing{};
  float phase = 0.0F;

  [[nodiscard]] float leg() const { return anatomy.hind.root.y; }
  /// A wave of about that many cycles a second, which closes with the clip.
  [[nodiscard]] float beat(float rate, float lag = 0.0F) const {
    return wave(std::max(1.0F, std::round(rate * timing.seconds)) * phase - lag);
  }
  /// 1 from `from` to `to`, and 0 further than `ease` outside them.
  [[nodiscard]] float during(float from, float to, float ease) const {
    return glm::smoothstep(from - ease, from, phase) - glm::smoothstep(to, to + ease, phase);
  }
  /// Holds each of the angles in turn, and takes `ease` of the clip to change.
  [[nodiscard]] float glances(std::initializer_list<float> angles, float ease) const {
    const auto count = static_cast<float>(angles.size());
    const auto place = static_cast<std::size_t>(phase * count);
    return glm::mix(angles.begin()[place % angles.size()],
                    angles.begin()[(place + 1) % angles.size()],
                    glm::smoothstep(1.0F - ease * count, 1.0F, glm::fract(phase * count)));
  }
};

void swish_tail(Stance& stance, const Moment& now, float degrees) {
  // A tail that stands up or hangs down wags by rolling, and a level one by turning.
  const glm::vec3 along = glm::normalize(now.anatomy.tail_tip - now.anatomy.tail);
  for (auto [turn, lag] : {std::pair(&stance.tail, 0.0F), {&stance.tail_tip, 0.18F}}) {
    const float swing = degrees * now.beat(now.anatomy.wags, lag);
    turn->roll += swing * along.y;
    turn->yaw -= swing * along.z;
  }
}

void flick_ears(Stance& stance, float phase) {
  stance.ears[kLeft] += 32.0F * (swell(phase, 0.2F, 0.28F) + swell(phase, 0.74F, 0.84F));
  stance.ears[kRight] += 32.0F * swell(phase, 0.48F, 0.58F);
}

/// The foot that is planted under its hip at `middle`, for that share of the cycle.
Stance::Foot footfall(const Moment& now, float middle, float planted, float lift) {
  const float since_contact = glm::fract(now.phase - middle + planted / 2.0F + 1.0F);
  const float swing = std::max(0.0F, (since_contact - planted) / (1.0F - planted));
  return {
      {0.0F, lift * now.leg() * wave(swing / 2.0F),
       now.timing.stride * (planted / 2.0F - since_contact + glm::smoothstep(0.0F, 1.0F, swing))},
      45.0F * swell(swing, 0.0F, 0.9F)};
}

Stance strut(const Moment& now) {
  Stance stance{.shift = glm::vec3(-0.04F * wave(now.phase + 0.25F),
                                   0.025F * wave(2.0F * now.phase + 0.25F) - 0.05F, 0.0F) *
                         now.leg(),
                .body = {6.0F, 5.0F * wave(now.phase), 4.0F * wave(now.phase + 0.25F)}};
  stance.hind = {footfall(now, 0.5F, 0.6F, 0.3F), footfall(now, 0.0F, 0.6F, 0.3F)};
  // The head keeps its place while the body passes under it, and then darts ahead.
  const float step = glm::fract(2.0F * now.phase);
  stance.head_shift.z =
      0.4F * now.timing.stride * (glm::smoothstep(0.6F, 1.0F, step) - step + 0.35F);
  return stance;
}

Stance scurry(const Moment& now) {
  Stance stance{.shift = {0.0F, now.leg() * (0.04F * wave(2.0F * now.phase + 0.25F) - 0.14F), 0.0F},
                .body = {16.0F, 0.0F, 7.0F * wave(now.phase + 0.25F)},
                .neck = {26.0F},
                .wings = 0.8F,
                .flap = 18.0F + 28.0F * wave(now.phase),
                .flap_tip = 20.0F * wave(now.phase - 0.2F) - 20.0F};
  stance.hind = {footfall(now, 0.5F, 0.5F, 0.35F), footfall(now, 0.0F, 0.5F, 0.35F)};
  return stance;
}

Stance amble(const Moment& now) {
  const float nod = wave(2.0F * now.phase);
  Stance stance{
      .shift = {0.0F, now.leg() * (0.015F * wave(2.0F * now.phase + 0.25F) - 0.07F), 0.0F},
      .body = {0.0F, 3.0F * wave(now.phase), 2.0F * wave(now.phase + 0.25F)},
      .back = {0.0F, -6.0F * wave(now.phase), -3.0F * wave(now.phase + 0.25F)},
      .neck = {12.0F + 4.0F * nod},
      .head = {3.0F * nod},
      .ears = {6.0F * nod, 6.0F * nod}};
  stance.hind = {footfall(now, 0.5F, 0.6F, 0.14F), footfall(now, 0.0F, 0.6F, 0.14F)};
  stance.fore = {footfall(now, 0.75F, 0.6F, 0.18F), footfall(now, 0.25F, 0.6F, 0.18F)};
  swish_tail(stance, now, 12.0F);
  return stance;
}

Stance gallop(const Moment& now) {
  const float rear = wave(now.phase + 0.05F);
  Stance stance{
      .shift = {0.0F, now.leg() * (-0.12F - 0.07F * rear), 0.0F},
      .body = {-8.0F * rear},
      .back = {9.0F * wave(now.phase + 0.35F)},
      .neck = {24.0F + 7.0F * rear},
      .head = {-4.0F * rear},
      .tail = {(now.anatomy.tail_tip.y > now.anatomy.tail.y ? -35.0F : 35.0F) + 12.0F * rear},
      .ears = {20.0F + 20.0F * rear, 20.0F + 20.0F * rear}};
  stance.hind = {footfall(now, 0.225F, 0.3F, 0.35F), footfall(now, 0.0F, 0.3F, 0.35F)};
  stance.fore = {footfall(now, 0.75F, 0.3F, 0.4F), footfall(now, 0.5F, 0.3F, 0.4F)};
  return stance;
}

Stance on_haunches(const Moment& now) {
  const Anatomy& anatomy = now.anatomy;
  const float length = anatomy.chest.z - anatomy.hips.z;
  Stance stance{.shift = {0.0F, -0.58F * anatomy.hips.y, 0.2F * length},
                .body = {-56.0F},
                .back = {14.0F},
                .neck = {26.0F},
                .tail = {26.0F, 0.0F, -30.0F},
                .tail_tip = {-12.0F, 0.0F, -45.0F}};
  for (const Side side : kSides) {
    stance.hind[side].shift = {0.1F * length * outward(side), 0.0F, 0.62F * length};
    stance.fore[side].shift.z = -0.05F * length;
  }
  return stance;
}

Stance idling(const Moment& now) {
  Stance stance = now.anatomy.sits ? on_haunches(now) : Stance{};
  const float ease = now.anatomy.bird ? 0.025F : 0.11F;
  const float gaze =
      now.anatomy.bird
          ? now.glances({0.0F, 50.0F, 15.0F, -45.0F, -70.0F, 0.0F, 35.0F, -25.0F}, ease)
          : now.glances({0.0F, 42.0F, 8.0F, -40.0F}, ease);
  stance.shift.y += 0.008F * now.leg() * now.beat(0.5F);
  stance.neck.yaw = 0.45F * gaze;
  stance.neck.pitch += now.glances({0.0F, -8.0F, 14.0F, 2.0F}, ease);
  stance.head = {0.0F, gaze, now.glances({0.0F, 0.0F, 14.0F, -6.0F}, ease)};
  swish_tail(stance, now, now.anatomy.bird ? 4.0F : 20.0F);
  flick_ears(stance, now.phase);
  return stance;
}

Stance pecking(const Moment& now) {
  const float stooped = now.during(0.16F, 0.68F, 0.15F);
  const float jab = swell(now.phase, 0.12F, 0.32F) + swell(now.phase, 0.32F, 0.52F) +
                    swell(now.phase, 0.52F, 0.72F);
  return {.shift = {0.0F, -0.12F * now.leg() * stooped, 0.0F},
          .body = {34.0F * stooped + 10.0F * jab},
          .neck = {0.0F, 20.0F * wave(now.phase + 0.1F) * stooped},
          .head = {0.0F, 40.0F * swell(now.phase, 0.78F, 1.0F)},
          .feeding = 0.62F * stooped + 0.38F * jab};
}

Stance scratching(const Moment& now) {
  // Each foot rakes back twice, and then she looks at what has turned up.
  const float looking = now.during(0.74F, 0.88F, 0.12F);
  Stance stance{.shift = {0.0F, -0.06F * now.leg(), 0.0F},
                .body = {10.0F + 26.0F * looking},
                .feeding = 0.6F * looking + 0.4F * swell(now.phase, 0.74F, 0.9F)};
  for (const Side side : kSides) {
    const float from = side == kLeft ? 0.0F : 0.32F;
    const float raking = glm::fract(2.0F * std::clamp((now.phase - from) / 0.32F, 0.0F, 1.0F));
    stance.hind[side] = {
        glm::vec3(0.0F, 0.3F * swell(raking, 0.3F, 1.0F), -0.7F * swell(raking, 0.0F, 1.0F)) *
            now.leg(),
        60.0F * swell(raking, 0.3F, 1.0F)};
    stance.body.yaw += 14.0F * outward(side) * swell(now.phase, from, from + 0.32F);
  }
  return stance;
}

Stance flying(const Moment& now) {
  Stance stance{.shift = {0.0F, -0.12F * now.leg() * wave(now.phase), 0.0F},
                .body = {20.0F},
                .neck = {32.0F},
                .wings = 1.0F,
                .flap = 12.0F + 46.0F * wave(now.phase),
                .flap_tip = 30.0F * wave(now.phase - 0.2F) - 8.0F};
  for (Stance::Foot& foot : stance.hind) foot = {glm::vec3(0.0F, 0.85F, -0.7F) * now.leg(), 150.0F};
  return stance;
}

/// The head sweeps from side to side over the ground.
Stance nosing(const Moment& now, float sweep) {
  Stance stance{.shift = {0.0F, -0.02F * now.leg(), 0.0F},
                .body = {5.0F},
                .back = {10.0F, 0.3F * sweep},
                .neck = {0.0F, sweep},
                .head = {0.0F, sweep},
                .feeding = 1.0F};
  swish_tail(stance, now, 22.0F);
  return stance;
}

Stance sniffing(const Moment& now) {
  Stance stance = nosing(now, 28.0F * wave(now.phase));
  stance.feeding -= 0.03F + 0.03F * now.beat(3.5F);
  return stance;
}

Stance grazing(const Moment& now) {
  const float chewing = now.during(0.7F, 0.84F, 0.16F);
  Stance stance = nosing(now, 12.0F * wave(now.phase));
  stance.feeding -= 0.75F * chewing + (0.025F + 0.025F * now.beat(1.5F)) * (1.0F - chewing);
  stance.back.pitch -= 10.0F * chewing;
  stance.head.roll = 4.0F * now.beat(2.5F) * chewing;
  flick_ears(stance, now.phase);
  return stance;
}

Stance grooming(const Moment& now) {
  // A paw is licked, and then wiped over the ear.
  const float licking = now.during(0.12F, 0.86F, 0.12F);
  const float wiping = swell(now.phase, 0.52F, 0.7F) + swell(now.phase, 0.7F, 0.88F);
  const float lick = now.beat(2.5F) * now.during(0.18F, 0.46F, 0.06F);
  Stance stance = on_haunches(now);
  stance.fore[kLeft].shift +=
      (glm::vec3(0.0F, 1.0F, 0.3F) * licking + glm::vec3(0.15F, 0.55F, -0.1F) * wiping) * now.leg();
  stance.fore[kLeft].pitch = -50.0F * licking;
  stance.neck.pitch += 22.0F * licking + 6.0F * lick;
  stance.head = {26.0F * licking + 12.0F * lick, 18.0F * licking, -24.0F * wiping};
  stance.ears[kLeft] = 40.0F * wiping;
  swish_tail(stance, now, 12.0F);
  return stance;
}

/// On the belly, bent to one side, with the chin on the paws.
Stance lying(const Moment& now) {
  const float leg = now.leg();
  Stance stance{.shift = {0.0F, -0.73F * now.anatomy.hips.y, 0.0F},
                .body = {-5.0F, -22.0F, -14.0F},
                .back = {-2.0F, 46.0F, 14.0F},
                .neck = {58.0F, 24.0F},
                .head = {12.0F, 62.0F, -8.0F},
                .tail = {-52.0F, -30.0F},
                .tail_tip = {-22.0F, 0.0F, -50.0F}};
  stance.hind[kLeft].shift = glm::vec3(0.25F, 0.0F, 0.45F) * leg;
  stance.hind[kRight].shift = glm::vec3(-0.12F, 0.0F, 0.4F) * leg;
  for (Stance::Foot& foot : stance.fore) foot.shift = glm::vec3(0.25F, 0.0F, 0.55F) * leg;
  return stance;
}

Stance lying_down(const Moment& now) {
  const Stance down = lying(now);
  Stance stance = mix_stances(mix_stances(idling({now.anatomy, {6.0F}, 0.0F}), on_haunches(now),
                                          glm::smoothstep(0.0F, 0.5F, now.phase)),
                              down, glm::smoothstep(0.35F, 0.9F, now.phase));
  const float nodding = swell(now.phase, 0.5F, 1.0F);
  stance.neck.pitch -= 35.0F * nodding;
  return stance;
}

Stance sleeping(const Moment& now) {
  Stance stance = lying(now);
  const float breath = swell(now.phase, 0.0F, 1.0F);
  stance.shift.y += 0.03F * now.leg() * breath;
  stance.neck.pitch += 4.0F * breath;
  stance.tail_tip.pitch += 30.0F * swell(now.phase, 0.55F, 0.8F);
  flick_ears(stance, now.phase);
  return stance;
}

}  // namespace

std::optional<Stance> stance_in(std::string_view clip, const Anatomy& anatomy,
                                ambient::ClipTiming timing, float phase) {
  const std::initializer_list<std::pair<std::string_view, Stance (*)(const Moment&)>> sources{
      {"idle", idling},
      {"walk", anatomy.bird ? strut : amble},
      {"run", anatomy.bird ? scurry : gallop},
      {"peck", pecking},
      {"scratch", scratching},
      {"fly", flying},
      {"sniff", sniffing},
      {"graze", grazing},
      {"groom", grooming},
      {"lie_down", lying_down},
      {"sleep", sleeping}};
  for (const auto& [name, source] : sources) {
    if (name == clip) return source({anatomy, timing, phase});
  }
  return std::nullopt;
}

}  // namespace soi::render::animal
