#pragma once

// Whether a person may be shown where they now stand. Every role goes through it.

#include "render/ambient/content/pools.h"
#include "render/ambient/core/horizon.h"
#include "render/ambient/motion/porch.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// One pool in one frame: its budget, and its limits as distances from the eye.
struct PeoplePool {
  float farthest = 0.0F;
  float readable = 0.0F;  ///< For a body one unit tall, as is the next.
  float full_detail = 0.0F;
  float some_detail = 0.0F;
  float own_weight = 0.0F;    ///< The rank for each unit of someone's own,
  float focus_weight = 1.0F;  ///< and for each unit from the focus.
  std::uint32_t capacity = 0;
  BudgetPool budget{};
  Horizon horizon{};  ///< Only that of the townsfolk is used.

  void begin(const PoolRules& rules, std::uint32_t most, const FrameContext& frame) {
    farthest = rules.max_distance;
    readable = frame.reach(1.0F, rules.min_pixels);
    full_detail = frame.reach(1.0F, rules.coarse_pixels);
    some_detail = frame.reach(1.0F, rules.crowd_pixels);
    capacity = most;
    budget.begin(most, frame);
    horizon.begin(most, frame);
  }

  /// Makes it go by each person's own rank, and by the distance from the focus only this much.
  void thin_evenly(float favour, const FrameContext& frame) {
    own_weight = kRanks;
    focus_weight = kRanks * favour / glm::distance(frame.camera.eye, frame.camera.focus);
  }
  /// Claim::focus_distance for someone whose own rank, 0-1, is `draw`.
  [[nodiscard]] float rank_of(float draw, float focus_distance) const {
    return own_weight * draw + focus_weight * focus_distance;
  }

 private:
  /// Against the advantage of a holder, who so keeps the place while others come and go.
  static constexpr float kRanks = 16.0F;
};

/// What is remembered of how one person, or one pair, is shown.
struct Presence {
  Fade fade{};
  Reason reason = Reason::Indoors;  ///< In the last frame, the budget aside.
  Reason obstacle = Reason::Shown;  ///< What the host last said of the way.
  bool full_detail = false;
  bool some_detail = false;
  float until_asked = 0.0F;  ///< Fades that pass before the host is asked about the way again.

  [[nodiscard]] bool is_admitted() const { return fade.held && fade.opacity > 0.0F; }
  [[nodiscard]] Reason finding() const {
    return reason == Reason::Shown && !is_admitted() ? Reason::OverBudget : reason;
  }
  void hide(Reason why) {
    fade = {};
    reason = why;
    until_asked = 0.0F;
  }

  /// A wall can go up at any time, but to ask about every way in every frame would cost a host
  /// more than all the rest. `seed` spreads the questions over the frames.
  template <class Ask>
  [[gnu::always_inline]] Reason way(const FrameContext& frame, std::uint32_t seed, Ask ask) {
    until_asked -= frame.fade_step;
    if (until_asked <= 0.0F) ask_again(seed, ask);
    return obstacle;
  }

 private:
  template <class Ask>
  [[gnu::noinline]] void ask_again(std::uint32_t seed, Ask ask) {
    until_asked = 0.25F + 0x1p-9F * static_cast<float>(seed & 0xffU);
    obstacle = ask();
  }
};

struct Candidate {
  ActorRequest* actor = nullptr;  ///< Its LOD is set.
  float height = 0.0F;
  glm::vec3 seen_at{0.0F};  ///< The feet, or where they will be on stepping out from under a porch.
};

[[nodiscard, gnu::always_inline]] inline Reason person_gate(const Candidate& person,
                                                            Presence& presence,
                                                            const PeoplePool& pool,
                                                            const FrameContext& frame,
                                                            const Host& host) {
  // Against the height: takes in a body lying down, and the shadow of a sun 25 degrees high.
  constexpr float kRadius = 2.2F;
  const glm::vec3 feet = person.actor->position;
  const bool held = presence.fade.held;
  if (host.sight({feet.x, feet.z}) != Sight::Visible) return Reason::Fogged;
  const float distance = glm::distance(feet, frame.camera.eye);
  // To an orthographic camera, all distances are alike.
  const float apparent = frame.orthographic ? 1.0F : distance;
  const float newcomers = frame.orthographic ? 1.0F : frame.newcomers_share;
  const auto is_within = [&](float reach, bool was) {
    const float limit = reach * person.height;
    return apparent <= (was ? limit : limit * newcomers);
  };
  const bool is_new = presence.fade.opacity <= 0.0F;
  presence.full_detail = is_within(pool.full_detail, presence.full_detail || is_new);
  presence.some_detail = is_within(pool.some_detail, presence.some_detail || is_new);
  person.actor->lod = presence.full_detail   ? CreatureLOD::Full
                      : presence.some_detail ? CreatureLOD::Minimal
                                             : CreatureLOD::Crowd;
  if (!frame.within(distance, pool.farthest, held)) return Reason::TooFar;
  if (!frame.sees(feet, kRadius * person.height, held)) return Reason::OutOfView;
  if (!is_within(pool.readable, held)) return Reason::TooSmall;
  const glm::vec3 head = person.seen_at + glm::vec3(0.0F, person.height, 0.0F);
  return host.lens_occluded(head) ? Reason::Occluded : Reason::Shown;
}

/// Someone who is still under a porch must be ready by the time they step out from under it.
[[nodiscard]] inline glm::vec3 clear_of_porch(glm::vec3 feet, const Porch& porch) {
  const bool covered = porch.out_of(flattened(feet)) < porch.reach();
  return covered ? raised(porch.at(0.0F, porch.reach()), feet.y) : feet;
}

/// The own rank, 0-1, of the person with this seed.
[[nodiscard]] inline float rank_draw(std::uint32_t seed) {
  return static_cast<float>((seed * 0x2545f491U) >> 8U) * 0x1p-24F;
}

/// A pair is shown whole: when neither is in fog or too far off, and either can be seen.
[[nodiscard]] inline Reason reason_of_pair(Reason a, Reason b) {
  for (const Reason either :
       {Reason::Fogged, Reason::TooFar, Reason::TooSmall, Reason::Shown, Reason::Occluded}) {
    if (a == either || b == either) return either;
  }
  return std::min(a, b);
}

/// For every other reason, people fade out.
[[nodiscard]] inline bool hides_at_once(Reason reason) {
  return reason == Reason::Fogged || reason == Reason::OutOfView || reason == Reason::Indoors;
}

}  // namespace soi::ambient
