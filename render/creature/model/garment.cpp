#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "render/creature/model/body.h"

namespace soi::render {
namespace {

enum GarmentRow : std::size_t {
  kLining,
  kHem,
  kAboveBorder,
  kLowSkirt,
  kHighSkirt,
  kSeat,
  kBelt,
  kAboveBelt,
  kBlouse,
  kBust,
  kShoulders,
  kCollar,
  kNeckline,
};

constexpr float kKneeHeight = rig::kAnkleHeight + rig::kShin;

std::vector<Ring> garment_rings(const Figure& figure) {
  using enum ActorDetail;
  const bool robe = figure.hem < kKneeHeight;
  const float hips = figure.woman ? 1.04F : 1.0F;
  const float waist = figure.woman ? 0.86F : 1.0F;
  const float shoulders = figure.woman ? 0.92F : 1.0F;
  const float belt = figure.woman ? 1.06F : 1.01F;
  const auto ring = [&](ActorDetail coarsest, float height, glm::vec2 radii, BoneWeights weights,
                        Dye dye = kGarmentDye) {
    return level_ring(coarsest, {0.0F, height, 0.0F}, radii * figure.girth, weights, dye);
  };
  const glm::vec2 hem = robe ? glm::vec2(0.24F, 0.19F) : glm::vec2(0.23F, 0.152F);
  const BoneWeights at_waist{Bone::Pelvis, Bone::Spine, 0.6F};
  return {
      ring(Middle, figure.hem + 0.06F, hem * 0.7F, {}, {Swatch::Garment, glm::vec3(0.65F)}),
      ring(Crowd, figure.hem, hem, {}, kTrimDye),
      ring(Middle, figure.hem + 0.05F, hem * 0.985F, {}),
      ring(Speck, robe ? kKneeHeight : 0.68F, {0.215F, robe ? 0.16F : 0.15F}, {}),
      ring(Near, robe ? 0.67F : 0.76F, glm::vec2(0.206F, 0.154F) * hips, {}),
      ring(Crowd, 0.88F, glm::vec2(0.192F, 0.148F) * hips, {}),
      ring(Far, belt - figure.belt / 2.0F, glm::vec2(0.163F, 0.128F) * waist, at_waist,
           figure.stripes || figure.apron ? kLeatherDye : kTrimDye),
      ring(Far, belt + figure.belt / 2.0F, glm::vec2(0.163F, 0.128F) * waist, at_waist),
      ring(Near, belt + figure.belt / 2.0F + 0.035F, glm::vec2(0.178F, 0.145F) * waist,
           {Bone::Spine}),
      ring(Middle, 1.24F, glm::vec2(0.186F, 0.146F) * shoulders, {Bone::Chest, Bone::Spine, 0.2F}),
      ring(Crowd, 1.375F, glm::vec2(0.21F, 0.12F) * shoulders, {Bone::Chest}),
      ring(Far, 1.445F, {0.11F, 0.086F}, {Bone::Chest}, kTrimDye),
      ring(Near, 1.455F, {0.072F, 0.06F}, {Bone::Chest}, kSkinDye),
  };
}

/// Each half of a skirt follows its leg, and the cloth between them stretches.
BoneWeights skirt_weights(const RingPlace& place, glm::vec3 position, bool robe) {
  const Side side = position.x > 0.0F ? kLeft : kRight;
  if (place.row == kSeat) {
    return {Bone::Pelvis, sided(Bone::ThighL, side), position.z > 0.0F ? 0.3F : 0.42F};
  }
  // A tunic's hem turns with the knees, so that it drapes over them when they are raised.
  const std::size_t knee_row = robe ? kLowSkirt : kAboveBorder;
  const Bone left = place.row > knee_row           ? Bone::ThighL
                    : robe && place.row < knee_row ? Bone::ShinL
                                                   : Bone::KneeL;
  return {left, sided(left, kRight), glm::smoothstep(-0.095F, 0.095F, -position.x)};
}

}  // namespace

Loft model_garment(const Figure& figure, ActorDetail detail) {
  const int sides = by_detail(detail, {16, 12, 6, 4});
  const bool fine = detail <= ActorDetail::Middle;
  // The faces that carry the stripes are narrowed by a ripple of this many waves.
  const float stripe_waves = detail == ActorDetail::Near ? 4.0F : 6.0F;

  const auto sculpt = [&](const RingPlace& place, LoftPoint& point) {
    if (fine) {
      const float angle = place.angle + (detail == ActorDetail::Near ? 0.5F : 0.85F) *
                                            std::sin(stripe_waves * place.angle) / stripe_waves;
      point.position = place.ring.center + place.ring.side * std::sin(angle) +
                       place.ring.front * std::cos(angle);
    }
    if (fine && place.row <= kHighSkirt) {
      const float fold = place.row <= kAboveBorder ? 0.05F : 0.025F;
      point.position += (point.position - place.ring.center) * (place.column % 2 ? fold : -fold);
    }
    if (figure.woman && place.row == kBust && point.position.z > 0.0F) point.position.z *= 1.25F;
    // At a few pixels, the cloth is all that shows.
    if (detail == ActorDetail::Crowd) point.position *= glm::vec3(1.15F, 1.0F, 1.35F);
    if (place.row <= kSeat) {
      point.weights = skirt_weights(place, point.position, figure.hem < kKneeHeight);
    }

    if (place.row == kHem) point.normal = point.position - place.ring.center;

    const bool border = place.row == kHem || place.row == kCollar;
    if (border && !fine) point.dye = kGarmentDye;
    if (point.dye.swatch != Swatch::Garment || place.row == kLining) return;
    const float from_middle = std::asin(std::abs(std::sin(place.face_angle)));
    const bool on_stripe =
        fine && std::abs(from_middle * stripe_waves - glm::radians(180.0F)) < 0.1F;
    const bool in_front = std::abs(place.face_angle) < (place.row < kBelt ? 1.1F : 0.6F);
    if (figure.apron && in_front && place.row < kShoulders) {
      point.dye = {Swatch::None, {0.5F, 0.33F, 0.19F}};
    } else if (figure.apron && on_stripe && place.row > kBelt) {
      point.dye = kLeatherDye;
    } else if (figure.stripes && on_stripe) {
      point.dye = kTrimDye;
    } else if (fine && place.row < kSeat && place.column % 2 == 1) {
      point.dye.color *= 0.94F;
    }
  };
  return make_loft({.rings = garment_rings(figure),
                    .sides = sides,
                    .start_cap = detail != ActorDetail::Crowd,
                    .sculpt = sculpt},
                   detail);
}

}  // namespace soi::render
