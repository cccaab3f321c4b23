#include "render/draw/mesh_builder.h"
#include "render/entity/animals/species.h"

namespace soi::render::animal {
namespace {

void add_shanks(Species& bird, float radius, Paint paint) {
  const Limb& leg = bird.anatomy.hind;
  bird.parts.push_back({{{Middle, leg.root, glm::vec2(3.5F * radius), HindUpper, coat(0.9F)},
                         {Middle, leg.knee, glm::vec2(1.2F * radius), HindUpper, paint, HindLower},
                         {Middle, leg.foot, glm::vec2(radius), HindFoot, paint, HindLower}},
                        4,
                        true});
  for (const float x : {-1.0F, 0.0F, 1.0F}) {
    const glm::vec3 toe = glm::vec3(3.6F * x, 0.0F, 7.0F - 1.5F * x * x) * radius;
    bird.parts.push_back({{{Near, leg.foot - 0.2F * toe, glm::vec2(0.9F * radius), HindFoot, paint},
                           {Near, leg.foot + toe, glm::vec2(0.4F * radius), HindFoot, paint}},
                          3,
                          true});
  }
}

/// The wings as they are spread, out to Anatomy::fore's foot.
void add_wings(Species& bird, float chord, Paint inner, Paint tip) {
  const Limb& wing = bird.anatomy.fore;
  const glm::vec3 back(0.0F, 0.0F, -0.3F * chord);
  bird.parts.push_back(
      {{{Far, wing.root + back, glm::vec2(0.85F, 0.16F) * chord, ForeUpper, inner},
        {Far, wing.knee + back, glm::vec2(1.0F, 0.12F) * chord, ForeUpper, inner, ForeLower},
        {Middle, glm::mix(wing.knee, wing.foot, 0.6F) + back, glm::vec2(0.8F, 0.07F) * chord,
         ForeLower, tip},
        {Far, wing.foot + back, glm::vec2(0.25F, 0.04F) * chord, ForeLower, tip}},
       6,
       true,
       0.0F,
       {0.0F, 0.0F, 1.0F}});
}

Part beak(const Anatomy& anatomy, float radius, Paint paint, Level coarsest = Middle) {
  return {
      {{coarsest, glm::mix(anatomy.head, anatomy.muzzle, 0.35F), glm::vec2(radius), Head, paint},
       {coarsest, anatomy.muzzle, glm::vec2(0.15F * radius), Head, paint}},
      4};
}

}  // namespace

Species hen() {
  constexpr Paint kComb = plain(rgb(0xe0281e));
  constexpr Paint kYellow = plain(rgb(0xf0b830));
  Species hen{
      {.bird = true,
       .hips = {0.0F, 0.135F, -0.005F},
       .chest = {0.0F, 0.15F, 0.03F},
       .neck = {0.0F, 0.165F, 0.05F},
       .head = {0.0F, 0.252F, 0.08F},
       .muzzle = {0.0F, 0.246F, 0.134F},
       .tail = {0.0F, 0.17F, -0.06F},
       .tail_tip = {0.0F, 0.21F, -0.1F},
       .hind = {{0.028F, 0.11F, 0.0F}, {0.028F, 0.058F, -0.018F}, {0.028F, 0.005F, 0.0F}},
       .fore = {{0.05F, 0.17F, 0.02F}, {0.11F, 0.17F, 0.02F}, {0.18F, 0.17F, -0.01F}}},
      {},
      {rgb(0xfaf6ec), rgb(0xb85a26), rgb(0xfaf6ec), rgb(0xe0a04a), rgb(0x9a4420), rgb(0x3c3634)}};
  hen.parts = {
      {{{Far, {0.0F, 0.255F, -0.12F}, {0.008F, 0.026F}, TailTip, coat(0.6F)},
        {Middle, {0.0F, 0.205F, -0.095F}, {0.026F, 0.042F}, Tail, coat(0.8F)},
        {Near, {0.0F, 0.162F, -0.055F}, {0.055F, 0.058F}, Hips, coat()},
        {Far, {0.0F, 0.143F, -0.005F}, {0.067F, 0.064F}, Hips, coat()},
        {Near, {0.0F, 0.149F, 0.04F}, {0.06F, 0.06F}, Chest, coat()},
        {Far, {0.0F, 0.16F, 0.072F}, {0.04F, 0.042F}, Chest, coat()}},
       10},
      {{{Far, {0.0F, 0.165F, 0.048F}, {0.044F, 0.044F}, Chest, coat(), Neck},
        {Near, {0.0F, 0.212F, 0.068F}, {0.029F, 0.031F}, Neck, {{1.0F, 0.95F, 0.8F}, 0.75F}},
        {Middle, {0.0F, 0.245F, 0.08F}, {0.023F, 0.027F}, Head, coat()},
        {Far, {0.0F, 0.264F, 0.084F}, {0.02F, 0.024F}, Head, coat()}},
       7},
      {{{Far, {0.0F, 0.276F, 0.062F}, {0.007F, 0.01F}, Head, kComb},
        {Near, {0.0F, 0.285F, 0.072F}, {0.007F, 0.018F}, Head, kComb},
        {Near, {0.0F, 0.282F, 0.081F}, {0.007F, 0.011F}, Head, kComb},
        {Middle, {0.0F, 0.284F, 0.09F}, {0.007F, 0.019F}, Head, kComb},
        {Far, {0.0F, 0.272F, 0.108F}, {0.007F, 0.011F}, Head, kComb}},
       4},
      blob(Middle, {0.0F, 0.228F, 0.106F}, {0.008F, 0.016F, 0.009F}, Head, kComb, 4),
      beak(hen.anatomy, 0.011F, kYellow),
      eyes({0.019F, 0.257F, 0.093F}, 0.005F),
      {{{Middle, {0.056F, 0.172F, -0.068F}, {0.005F, 0.012F}, Hips, coat(0.7F)},
        {Middle, {0.062F, 0.155F, -0.012F}, {0.015F, 0.04F}, Hips, coat(0.85F)},
        {Middle, {0.052F, 0.16F, 0.035F}, {0.011F, 0.026F}, Chest, coat(0.95F)}},
       6,
       true}};
  add_wings(hen, 0.045F, coat(0.9F), coat(0.7F));
  add_shanks(hen, 0.005F, kYellow);
  return hen;
}

Species pigeon() {
  Species pigeon{
      {.bird = true,
       .hips = {0.0F, 0.08F, -0.005F},
       .chest = {0.0F, 0.09F, 0.02F},
       .neck = {0.0F, 0.1F, 0.035F},
       .head = {0.0F, 0.158F, 0.055F},
       .muzzle = {0.0F, 0.152F, 0.092F},
       .tail = {0.0F, 0.07F, -0.06F},
       .tail_tip = {0.0F, 0.06F, -0.09F},
       .hind = {{0.017F, 0.058F, 0.0F}, {0.017F, 0.032F, -0.01F}, {0.017F, 0.003F, 0.004F}},
       .fore = {{0.025F, 0.105F, 0.025F}, {0.1F, 0.105F, 0.035F}, {0.2F, 0.105F, -0.015F}}},
      {},
      {rgb(0x66718c), rgb(0xfaf8f2), rgb(0x545e78), rgb(0x7482a4), rgb(0xfaf8f2), rgb(0x8a5a40)}};
  pigeon.parts = {
      {{{Far, {0.0F, 0.052F, -0.135F}, {0.024F, 0.004F}, TailTip, coat(0.45F)},
        {Near, {0.0F, 0.056F, -0.115F}, {0.021F, 0.005F}, TailTip, coat(0.9F)},
        {Middle, {0.0F, 0.068F, -0.065F}, {0.022F, 0.017F}, Tail, coat()},
        {Far, {0.0F, 0.08F, -0.012F}, {0.04F, 0.038F}, Hips, coat()},
        {Near, {0.0F, 0.09F, 0.025F}, {0.041F, 0.042F}, Chest, coat()},
        {Far, {0.0F, 0.1F, 0.05F}, {0.029F, 0.031F}, Chest, coat(0.9F)}},
       8},
      {{{Far, {0.0F, 0.102F, 0.036F}, {0.031F, 0.031F}, Chest, {rgb(0xc8a0d0), 0.9F}, Neck},
        {Middle, {0.0F, 0.134F, 0.048F}, {0.019F, 0.02F}, Neck, {rgb(0x8cd8b8), 0.9F}},
        {Near, {0.0F, 0.153F, 0.056F}, {0.017F, 0.02F}, Head, coat(0.8F)},
        {Far, {0.0F, 0.168F, 0.058F}, {0.015F, 0.017F}, Head, coat(0.8F)}},
       7},
      beak(pigeon.anatomy, 0.006F, plain(rgb(0x4a4040))),
      eyes({0.014F, 0.162F, 0.064F}, 0.004F, rgb(0xc8501c)),
      {{{Middle, {0.017F, 0.076F, -0.092F}, {0.004F, 0.006F}, Hips, coat(0.4F)},
        {Near, {0.027F, 0.082F, -0.055F}, {0.009F, 0.016F}, Hips, coat()},
        {Near, {0.031F, 0.085F, -0.04F}, {0.01F, 0.02F}, Hips, coat(0.45F)},
        {Middle, {0.034F, 0.089F, -0.022F}, {0.011F, 0.025F}, Hips, coat()},
        {Middle, {0.034F, 0.099F, 0.022F}, {0.009F, 0.02F}, Chest, coat()}},
       5,
       true}};
  add_wings(pigeon, 0.038F, coat(), coat(0.7F));
  add_shanks(pigeon, 0.003F, plain(rgb(0xdc6a62)));
  return pigeon;
}

Species crow() {
  constexpr Paint kBlack = plain(rgb(0x23242c));
  constexpr Paint kSheen = plain(rgb(0x2f3448));
  Species crow{
      {.bird = true,
       .hips = {0.0F, 0.11F, -0.005F},
       .chest = {0.0F, 0.122F, 0.025F},
       .neck = {0.0F, 0.135F, 0.042F},
       .head = {0.0F, 0.19F, 0.07F},
       .muzzle = {0.0F, 0.182F, 0.146F},
       .tail = {0.0F, 0.092F, -0.07F},
       .tail_tip = {0.0F, 0.078F, -0.11F},
       .hind = {{0.02F, 0.088F, 0.0F}, {0.02F, 0.048F, -0.016F}, {0.02F, 0.004F, 0.004F}},
       .fore = {{0.028F, 0.135F, 0.03F}, {0.13F, 0.135F, 0.042F}, {0.26F, 0.135F, 0.005F}}},
      {},
      // The last is a hooded crow.
      {rgb(0x282932), rgb(0x30313c), rgb(0x24242a), rgb(0x77767a)}};
  crow.parts = {{{{Far, {0.0F, 0.06F, -0.17F}, {0.026F, 0.004F}, TailTip, kSheen},
                  {Middle, {0.0F, 0.09F, -0.075F}, {0.021F, 0.017F}, Tail, kBlack},
                  {Far, {0.0F, 0.108F, -0.015F}, {0.04F, 0.039F}, Hips, coat()},
                  {Near, {0.0F, 0.122F, 0.025F}, {0.041F, 0.042F}, Chest, coat()},
                  {Far, {0.0F, 0.135F, 0.052F}, {0.029F, 0.031F}, Chest, coat()}},
                 8},
                {{{Far, {0.0F, 0.136F, 0.042F}, {0.032F, 0.032F}, Chest, coat(), Neck},
                  {Middle, {0.0F, 0.166F, 0.058F}, {0.024F, 0.026F}, Neck, kBlack},
                  {Near, {0.0F, 0.186F, 0.072F}, {0.022F, 0.028F}, Head, kBlack},
                  {Far, {0.0F, 0.203F, 0.075F}, {0.018F, 0.023F}, Head, kSheen}},
                 7},
                beak(crow.anatomy, 0.013F, plain(rgb(0x4a4a50)), Far),
                eyes({0.018F, 0.196F, 0.083F}, 0.004F, rgb(0x9a948a)),
                {{{Middle, {0.016F, 0.09F, -0.12F}, {0.004F, 0.006F}, Hips, kBlack},
                  {Middle, {0.034F, 0.115F, -0.03F}, {0.012F, 0.027F}, Hips, kSheen},
                  {Middle, {0.034F, 0.131F, 0.024F}, {0.009F, 0.021F}, Chest, kSheen}},
                 5,
                 true}};
  add_wings(crow, 0.05F, kSheen, kBlack);
  add_shanks(crow, 0.0035F, plain(rgb(0x38363a)));
  return crow;
}

}  // namespace soi::render::animal
