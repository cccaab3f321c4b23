#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "render/creature/model/body.h"

namespace soi::render {
namespace {

Loft model_arm(const Figure& figure, ActorDetail detail, Side side) {
  using enum ActorDetail;
  const Bone upper = sided(Bone::UpperArmL, side);
  const Bone fore = sided(Bone::ForearmL, side);
  const glm::vec3 shoulder = bind_position(upper);
  const float elbow = bind_position(fore).y;
  const float fist = bind_position(sided(Bone::HandL, side)).y;
  const float cuff = glm::mix(shoulder.y, fist, figure.sleeve);
  const float girth = figure.girth * (figure.woman ? 0.88F : 1.0F);

  const auto ring = [&](ActorDetail coarsest, float height, float radius) {
    const bool sleeved = height >= cuff || (detail == Crowd && figure.sleeve > 0.5F);
    return level_ring(coarsest, {shoulder.x, height, 0.0F},
                      glm::vec2(girth * (radius + (sleeved ? 0.018F : 0.0F))),
                      {fore, upper, glm::smoothstep(elbow - 0.06F, elbow + 0.06F, height)},
                      sleeved ? kGarmentDye : kSkinDye);
  };
  // Without a hand of its own, the arm reaches to the knuckles.
  std::vector<Ring> rings{
      detail <= Middle ? ring(Speck, fist + 0.02F, 0.032F) : ring(Crowd, fist - 0.04F, 0.046F),
      ring(Near, elbow - 0.075F, 0.05F),
      ring(Speck, elbow, 0.053F),
      ring(Near, elbow + 0.06F, 0.052F),
      ring(Middle, cuff - 0.004F, 0.048F),
      ring(Far, cuff, 0.055F),
      ring(Crowd, shoulder.y + (detail <= Middle ? -0.015F : 0.02F), 0.054F)};
  std::stable_sort(rings.begin(), rings.end(),
                   [](const Ring& a, const Ring& b) { return a.center.y < b.center.y; });
  rings.push_back(level_ring(Middle, {shoulder.x * 0.78F, shoulder.y + 0.036F, 0.0F},
                             glm::vec2(0.058F * girth), {upper, Bone::Chest, 0.7F}, kGarmentDye));
  return make_loft({.rings = rings,
                    .sides = by_detail(detail, {8, 5, 4, 3}),
                    .start_cap = detail == Far,
                    .end_cap = detail != Crowd},
                   detail);
}

void add_hand(ActorDetail detail, Side side, std::vector<Loft>& lofts) {
  using enum ActorDetail;
  const Bone hand = sided(Bone::HandL, side);
  const auto ring = [&](ActorDetail coarsest, glm::vec3 offset, glm::vec2 radii) {
    return level_ring(coarsest, bind_position(hand) + offset, radii, {hand}, kSkinDye);
  };
  std::vector<Ring> rings{ring(Middle, {0.0F, -0.12F, 0.0F}, {0.012F, 0.04F}),
                          ring(Middle, {0.0F, -0.035F, 0.0F}, {0.026F, 0.052F}),
                          ring(Near, {0.0F, 0.012F, 0.0F}, {0.03F, 0.05F}),
                          ring(Middle, {0.0F, 0.048F, 0.0F}, {0.024F, 0.028F})};
  rings[0].weights = {sided(Bone::FingersL, side)};
  rings[1].weights = {hand, sided(Bone::FingersL, side), 0.4F};
  lofts.push_back(make_loft({.rings = rings, .sides = by_detail(detail, {6, 4})}, detail));
  if (detail != Near) return;
  const float inward = -outward(side);
  lofts.push_back(
      make_loft({.rings = {ring(Near, {0.016F * inward, -0.022F, 0.068F}, {0.012F, 0.012F}),
                           ring(Near, {0.008F * inward, 0.026F, 0.036F}, {0.018F, 0.022F})},
                 .sides = 4},
                detail));
}

Loft model_leg(const Figure& figure, ActorDetail detail, Side side) {
  using enum ActorDetail;
  const Bone shin = sided(Bone::ShinL, side);
  const glm::vec3 knee = bind_position(shin);
  const auto ring = [&](ActorDetail coarsest, float height, float radius, BoneWeights weights,
                        Dye dye = kSkinDye) {
    // Under the cloth it dwindles and takes its colour, so that it never shows through.
    const bool hidden = height > figure.hem + 0.1F && detail != Crowd;
    if (hidden || (detail >= Speck && figure.hem < 0.3F)) dye = kGarmentDye;
    return level_ring(coarsest, {knee.x, height, 0.0F}, glm::vec2(hidden ? 0.5F * radius : radius),
                      weights, dye);
  };
  const Bone thigh = sided(Bone::ThighL, side);
  return make_loft(
      {.rings = {ring(Crowd, detail >= Speck ? 0.0F : 0.06F, detail == Crowd ? 0.06F : 0.043F,
                      {shin, sided(Bone::FootL, side), 0.7F}),
                 ring(Near, 0.125F, 0.041F, {shin}, kLeatherDye),
                 ring(Near, 0.155F, 0.043F, {shin}), ring(Middle, 0.34F, 0.062F, {shin}),
                 ring(Speck, knee.y, 0.063F, {sided(Bone::KneeL, side)}),
                 ring(Near, 0.55F, 0.07F, {thigh}), ring(Crowd, 0.72F, 0.09F, {thigh})},
       .sides = by_detail(detail, {7, 5, 4, 3}),
       .start_cap = false,
       .end_cap = false},
      detail);
}

Loft model_foot(ActorDetail detail, Side side) {
  using enum ActorDetail;
  const Bone foot = sided(Bone::FootL, side);
  const auto ring = [&](ActorDetail coarsest, float z, float half_width, float height, Dye dye) {
    return Ring{coarsest,
                {bind_position(foot).x, height / 2.0F, z},
                {0.0F, height / 2.0F, 0.0F},
                {half_width, 0.0F, 0.0F},
                {foot},
                dye};
  };
  const auto sole = [](const RingPlace& place, LoftPoint& point) {
    if (place.angle < 0.0F) point.position.y = 0.0F;
    if (std::sin(place.face_angle) < -0.5F) point.dye = kLeatherDye;
  };
  return make_loft({.rings = {ring(Far, -rig::kHeelReach, 0.04F, 0.085F, kLeatherDye),
                              ring(Near, 0.0F, 0.05F, 0.11F, kSkinDye),
                              ring(Middle, 0.07F, 0.054F, 0.08F, kLeatherDye),
                              ring(Near, 0.12F, 0.058F, 0.058F, kSkinDye),
                              ring(Far, rig::kToeReach, 0.044F, 0.032F, kSkinDye)},
                    .sides = by_detail(detail, {6, 4, 4}),
                    .sculpt = sole},
                   detail);
}

}  // namespace

void add_limbs(const Figure& figure, ActorDetail detail, Side side, std::vector<Loft>& lofts) {
  lofts.push_back(model_arm(figure, detail, side));
  lofts.push_back(model_leg(figure, detail, side));
  if (detail <= ActorDetail::Middle) add_hand(detail, side, lofts);
  if (detail <= ActorDetail::Far) lofts.push_back(model_foot(detail, side));
}

}  // namespace soi::render
