#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "render/creature/model/body.h"

namespace soi::render {
namespace {

constexpr Dye kHairDye{Swatch::Hair};
constexpr Dye kHeadwearDye{Swatch::Headwear};
constexpr glm::vec3 kSkullCenter{0.0F, rig::kSkullHeight, 0.0F};
constexpr glm::vec3 kHairRadii = glm::vec3(0.87F, 1.0F, 0.95F) * rig::kSkullRadius;

Ring skull_ring(ActorDetail coarsest, glm::vec3 offset, glm::vec2 radii, Dye dye = kSkinDye) {
  return level_ring(coarsest, kSkullCenter + offset, radii, {Bone::Head}, dye);
}

Dye crown_dye(const Figure& figure) {
  const bool covered =
      figure.headdress == Headdress::Cap || figure.headdress == Headdress::Kerchief;
  return covered ? kHeadwearDye : kHairDye;
}

Loft model_skull(const Figure& figure, ActorDetail detail) {
  using enum ActorDetail;
  const float jaw = figure.woman ? 0.9F : 1.0F;
  // The coarsest skull has no hair of its own, and is dyed instead. Others keep well inside it.
  const Dye crown = detail == Speck ? crown_dye(figure) : kSkinDye;
  const float crown_radius = detail == Speck ? 0.085F : 0.045F;
  std::vector<Ring> rings{
      level_ring(Middle, {0.0F, 1.43F, -0.005F}, {0.058F, 0.056F}, {Bone::Chest}, kSkinDye),
      skull_ring(Near, {0.0F, -0.145F, -0.005F}, {0.054F, 0.056F}),
      skull_ring(Speck, {0.0F, detail >= Far ? -0.18F : -0.142F, 0.03F}, {0.07F * jaw, 0.085F}),
      skull_ring(Near, {0.0F, -0.1F, 0.014F}, {0.106F * jaw, 0.118F}),
      skull_ring(Middle, {0.0F, -0.05F, 0.004F}, {0.124F, 0.133F}),
      skull_ring(Speck, {0.0F, 0.015F, 0.0F},
                 glm::vec2(0.128F, 0.136F) * (detail == Far      ? 0.9F
                                              : detail == Middle ? 0.96F
                                                                 : 1.0F),
                 crown),
      skull_ring(Far, {0.0F, 0.078F, 0.012F}, {0.098F, 0.106F}),
      skull_ring(Speck, {0.0F, detail == Speck ? 0.16F : 0.11F, 0.01F}, glm::vec2(crown_radius),
                 crown)};
  const auto beard = [&](const RingPlace& place, LoftPoint& point) {
    const float around = std::abs(place.face_angle);
    const bool on_jaw = place.row >= 1 && place.row <= 2 && detail <= Middle;
    const bool on_cheek = place.row == 3 && around > 0.3F;
    if (!figure.beard || around > 1.7F || !(on_jaw || on_cheek)) return;
    point.dye = kHairDye;
    if (place.row == 2) point.position += glm::vec3(0.0F, -0.05F, 0.025F) * std::cos(place.angle);
  };
  return make_loft({.rings = rings,
                    .sides = by_detail(detail, {12, 8, 6, 4}),
                    .start_cap = false,
                    .end_cap = detail == Speck,
                    .sculpt = beard},
                   detail);
}

/// How far down from the crown the hair or cloth reaches, in degrees, at that angle from the nose.
float hairline(Headdress headdress, float angle) {
  const glm::vec3 brow_ear_nape = headdress == Headdress::Kerchief
                                      ? glm::vec3(58.0F, 138.0F, 142.0F)
                                  : headdress == Headdress::Bun ? glm::vec3(56.0F, 112.0F, 134.0F)
                                                                : glm::vec3(62.0F, 92.0F, 130.0F);
  const float around = glm::degrees(std::abs(angle));
  return glm::mix(glm::mix(brow_ear_nape.x, brow_ear_nape.y, glm::smoothstep(25.0F, 85.0F, around)),
                  brow_ear_nape.z, glm::smoothstep(85.0F, 150.0F, around));
}

Loft model_hair(const Figure& figure, ActorDetail detail) {
  using enum ActorDetail;
  // The share of the way from the crown to the hairline of each ring; the first tucks in.
  constexpr std::array<float, 6> kDescent{1.03F, 1.0F, 0.8F, 0.6F, 0.38F, 0.14F};
  // A cap's rings, as radius and height, stand on a fringe of hair.
  constexpr std::array<glm::vec2, 4> kCap{
      {{0.158F, 0.058F}, {0.142F, 0.105F}, {0.1F, 0.172F}, {0.035F, 0.222F}}};
  std::vector<Ring> rings;
  for (const ActorDetail coarsest : {Middle, Far, Middle, Far, Near, Far}) {
    rings.push_back(skull_ring(coarsest, {}, {}, crown_dye(figure)));
  }
  const auto sculpt = [&](const RingPlace& place, LoftPoint& point) {
    const glm::vec3 out(std::sin(place.angle), 0.0F, std::cos(place.angle));
    const float polar = glm::radians(hairline(figure.headdress, place.angle) * kDescent[place.row]);
    glm::vec3 offset =
        kHairRadii * (out * std::sin(polar) + glm::vec3(0.0F, std::cos(polar), 0.0F));
    if (figure.headdress == Headdress::Kerchief && offset.y < 0.0F) {
      offset = kHairRadii * out * 0.98F + glm::vec3(0.0F, offset.y * 1.3F, 0.0F);
    }
    if (figure.headdress == Headdress::Cap && place.row >= 2) {
      const glm::vec2 cap = kCap[place.row - 2];
      offset = out * glm::vec3(0.93F, 0.0F, 1.0F) * cap.x +
               glm::vec3(0.0F, cap.y + 0.14F * cap.x * out.z, 0.0F);
    }
    if (place.row == 0) offset *= glm::vec3(0.7F, 0.9F, 0.7F);
    if (detail == Far) offset *= glm::vec3(1.07F, 0.98F, 1.07F);
    point.position = kSkullCenter + offset;

    if (figure.headdress == Headdress::Cap && place.row < 2) point.dye = kHairDye;
    if (figure.headdress == Headdress::Cap && place.row == 2 && detail == Near)
      point.dye = kTrimDye;
    if (point.dye.swatch == Swatch::Hair && place.column % 2 == 1) point.dye.color *= 0.9F;
  };
  return make_loft({.rings = rings,
                    .sides = by_detail(detail, {12, 8, 6}),
                    .start_cap = false,
                    .sculpt = sculpt},
                   detail);
}

/// A bun, or the knot of a kerchief. On other heads it has no size.
Loft model_bun(const Figure& figure, ActorDetail detail) {
  using enum ActorDetail;
  const float size = figure.headdress == Headdress::Bun        ? 0.078F
                     : figure.headdress == Headdress::Kerchief ? 0.05F
                                                               : 0.0F;
  const auto ring = [&](ActorDetail coarsest, float height, float radius) {
    return skull_ring(coarsest, {0.0F, -0.045F + size * height, -0.175F}, glm::vec2(size * radius),
                      crown_dye(figure));
  };
  return make_loft({.rings = {ring(Middle, -0.9F, 0.5F), ring(Near, -0.4F, 0.95F),
                              ring(Middle, 0.25F, 1.0F), ring(Middle, 0.85F, 0.55F)},
                    .sides = by_detail(detail, {6, 4})},
                   detail);
}

/// A flat patch that looks forward, turned outward with the face.
Loft face_patch(glm::vec3 offset, glm::vec2 radii, Dye dye, int sides) {
  const Ring ring{ActorDetail::Middle,   kSkullCenter + offset,
                  {0.0F, radii.y, 0.0F}, {radii.x, 0.0F, -radii.x * offset.x * 8.0F},
                  {Bone::Head},          dye};
  return make_loft({.rings = {ring}, .sides = sides, .start_cap = false}, ActorDetail::Near);
}

void add_face(const Figure& figure, ActorDetail detail, std::vector<Loft>& lofts) {
  using enum ActorDetail;
  const float nose = figure.woman ? 0.8F : 1.0F;
  const bool ears_show =
      figure.headdress == Headdress::Cropped || figure.headdress == Headdress::Cap;
  const float ear = ears_show ? 0.13F : 0.09F;
  lofts.push_back(make_loft(
      {.rings = {skull_ring(Middle, {0.0F, -0.052F, 0.138F}, glm::vec2(0.02F, 0.032F) * nose),
                 skull_ring(Middle, {0.0F, 0.015F, 0.13F}, {0.008F, 0.008F})},
       .sides = 4,
       .end_cap = false},
      detail));
  for (const Side side : kSides) {
    const float x = outward(side);
    lofts.push_back(face_patch({0.052F * x, 0.0F, 0.129F}, {0.014F, 0.018F},
                               {Swatch::None, {0.12F, 0.08F, 0.07F}}, by_detail(detail, {6, 4})));
    if (detail != Near) continue;
    lofts.push_back(face_patch({0.054F * x, 0.04F, 0.126F}, {0.028F, 0.007F * nose}, kHairDye, 4));
    lofts.push_back(
        make_loft({.rings = {skull_ring(Near, {0.95F * ear * x, -0.055F, 0.0F}, {0.01F, 0.012F}),
                             skull_ring(Near, {ear * x, 0.0F, -0.008F}, {0.016F, 0.024F})},
                   .sides = 4},
                  detail));
  }
  if (detail == Near) {
    lofts.push_back(face_patch({0.0F, -0.084F, 0.135F}, {0.028F, 0.006F},
                               {Swatch::Skin, {0.72F, 0.5F, 0.5F}}, 4));
  }
}

}  // namespace

void add_head(const Figure& figure, ActorDetail detail, std::vector<Loft>& lofts) {
  if (detail == ActorDetail::Crowd) {
    const glm::vec3 half(0.0F, 0.23F, 0.0F);
    lofts.front().beads = {
        {kSkullCenter - half, kSkullCenter + half, 0.17F, {Bone::Head}, crown_dye(figure), 0.6F}};
    return;
  }
  const std::size_t first = lofts.size();
  lofts.push_back(model_skull(figure, detail));
  if (detail <= ActorDetail::Far) lofts.push_back(model_hair(figure, detail));
  if (detail <= ActorDetail::Middle) {
    lofts.push_back(model_bun(figure, detail));
    add_face(figure, detail, lofts);
  }
  const glm::vec3 neck = bind_position(Bone::Head);
  for (std::size_t part = first; part < lofts.size(); ++part) {
    for (LoftPoint& point : lofts[part].points) {
      if (point.weights.first != Bone::Head) continue;
      point.position += (point.position - neck) * (figure.head - 1.0F);
    }
  }
}

}  // namespace soi::render
