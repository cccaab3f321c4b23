#include "render/draw/mesh_builder.h"
#include "render/entity/animals/species.h"

namespace soi::render::animal {
namespace {

constexpr Paint kWhiteFur = plain(rgb(0xf3ede0));
constexpr Paint kDarkHorn = plain(rgb(0x2c2420));

/// `radii` are those of the top, the knee and the ankle.
void add_legs(Species& species, glm::vec3 radii, Paint sock, Paint foot, float toe) {
  for (const bool hind : {true, false}) {
    const Limb& limb = hind ? species.anatomy.hind : species.anatomy.fore;
    const Joint upper = hind ? HindUpper : ForeUpper;
    const Joint lower = hind ? HindLower : ForeLower;
    const Joint end = hind ? HindFoot : ForeFoot;
    const glm::vec2 top = radii.x * (hind ? glm::vec2(0.85F, 1.35F) : glm::vec2(0.75F, 1.0F));
    const glm::vec3 thigh = glm::mix(limb.root, limb.knee, 0.45F) +
                            glm::vec3(0.0F, 0.0F, hind ? 0.45F * radii.x : 0.0F);
    species.parts.push_back({{{Far, limb.root + glm::vec3(-0.25F, 0.3F, 0.0F) * radii.x, top, upper,
                               coat(), hind ? Hips : Chest},
                              {Near, thigh, top * 0.85F, upper, coat()},
                              {Middle, limb.knee, glm::vec2(radii.y), upper, coat(0.95F), lower},
                              {Far, limb.foot, glm::vec2(radii.z), end, sock, lower}},
                             6,
                             true});
    species.parts.push_back(blob(Middle, limb.foot + glm::vec3(0.0F, 0.0F, toe),
                                 {1.25F * radii.z, limb.foot.y, 1.25F * radii.z + toe}, end, foot));
  }
}

/// A pair of leaves, from `base` through their widest point to `tip`.
Part ears(Level coarsest, glm::vec3 base, glm::vec3 widest, glm::vec3 tip, glm::vec2 radii,
          Paint paint, Paint tip_paint, glm::vec3 side = {1.0F, 0.0F, 0.0F}) {
  return {{{coarsest, base, radii * 0.7F, Ear, paint},
           {Middle, widest, radii, Ear, paint},
           {coarsest, tip, radii * 0.25F, Ear, tip_paint}},
          5,
          true,
          0.0F,
          side};
}

}  // namespace

Species dog() {
  Species dog{
      {.hips = {0.0F, 0.255F, -0.11F},
       .chest = {0.0F, 0.255F, 0.09F},
       .neck = {0.0F, 0.275F, 0.125F},
       .head = {0.0F, 0.36F, 0.195F},
       .muzzle = {0.0F, 0.335F, 0.335F},
       .tail = {0.0F, 0.28F, -0.16F},
       .tail_tip = {0.0F, 0.335F, -0.215F},
       .ear = {0.036F, 0.398F, 0.195F},
       .hind = {{0.042F, 0.24F, -0.12F}, {0.046F, 0.105F, -0.165F}, {0.046F, 0.014F, -0.14F}},
       .fore = {{0.042F, 0.235F, 0.105F}, {0.042F, 0.125F, 0.09F}, {0.042F, 0.014F, 0.11F}},
       .wags = 2.2F},
      {},
      {rgb(0xb87434), rgb(0xf3ede0), rgb(0x8a5430), rgb(0x3a322e), rgb(0xc8763a), rgb(0x5c4030)}};
  dog.parts = {
      {{{Far, {0.0F, 0.26F, -0.155F}, {0.042F, 0.044F}, Hips, coat(0.9F)},
        {Middle, {0.0F, 0.255F, -0.11F}, {0.056F, 0.058F}, Hips, coat(0.9F)},
        {Near, {0.0F, 0.262F, -0.035F}, {0.05F, 0.05F}, Hips, coat(0.82F), Chest},
        {Middle, {0.0F, 0.245F, 0.04F}, {0.06F, 0.07F}, Chest, coat(0.9F)},
        {Far, {0.0F, 0.245F, 0.11F}, {0.062F, 0.074F}, Chest, coat()},
        {Near, {0.0F, 0.25F, 0.155F}, {0.04F, 0.05F}, Chest, kWhiteFur}},
       10,
       false,
       0.7F},
      {{{Far, {0.0F, 0.26F, 0.11F}, {0.05F, 0.055F}, Chest, coat(), Neck},
        {Near, {0.0F, 0.317F, 0.16F}, {0.041F, 0.044F}, Neck, coat()},
        {Far, {0.0F, 0.36F, 0.195F}, {0.04F, 0.04F}, Head, coat(), Neck}},
       6,
       false,
       0.8F},
      {{{Middle, {0.0F, 0.309F, 0.153F}, {0.047F, 0.05F}, Neck, plain(rgb(0xc22f26))},
        {Middle, {0.0F, 0.322F, 0.164F}, {0.046F, 0.049F}, Neck, plain(rgb(0xc22f26))}},
       8},
      {{{Far, {0.0F, 0.366F, 0.175F}, {0.042F, 0.04F}, Head, coat()},
        {Middle, {0.0F, 0.366F, 0.21F}, {0.05F, 0.047F}, Head, coat()},
        {Near, {0.0F, 0.356F, 0.247F}, {0.038F, 0.038F}, Head, coat()},
        {Middle, {0.0F, 0.34F, 0.268F}, {0.025F, 0.025F}, Head, {glm::vec3(0.95F), 0.6F}},
        {Far, {0.0F, 0.335F, 0.318F}, {0.02F, 0.019F}, Head, kWhiteFur}},
       8,
       false,
       0.6F},
      blob(Middle, {0.0F, 0.343F, 0.328F}, glm::vec3(0.011F), Head, kDarkHorn, 4),
      eyes({0.027F, 0.38F, 0.249F}, 0.008F),
      ears(Middle, {0.034F, 0.4F, 0.195F}, {0.062F, 0.382F, 0.197F}, {0.066F, 0.33F, 0.203F},
           {0.025F, 0.008F}, coat(0.6F), coat(0.5F), {0.0F, 0.0F, 1.0F}),
      {{{Far, {0.0F, 0.275F, -0.155F}, glm::vec2(0.016F), Tail, coat(0.9F)},
        {Middle, {0.0F, 0.335F, -0.215F}, glm::vec2(0.019F), Tail, coat(), TailTip},
        {Near, {0.0F, 0.38F, -0.225F}, glm::vec2(0.015F), TailTip, coat()},
        {Far, {0.0F, 0.415F, -0.205F}, glm::vec2(0.007F), TailTip, kWhiteFur}},
       5}};
  add_legs(dog, {0.034F, 0.017F, 0.014F}, kWhiteFur, kWhiteFur, 0.008F);
  return dog;
}

Species goat() {
  constexpr Paint kHorn = plain(rgb(0x8f7c5e));
  Species goat{
      {.hips = {0.0F, 0.295F, -0.12F},
       .chest = {0.0F, 0.295F, 0.09F},
       .neck = {0.0F, 0.305F, 0.13F},
       .head = {0.0F, 0.43F, 0.21F},
       .muzzle = {0.0F, 0.385F, 0.325F},
       .tail = {0.0F, 0.335F, -0.18F},
       .tail_tip = {0.0F, 0.365F, -0.205F},
       .ear = {0.03F, 0.44F, 0.205F},
       .hind = {{0.05F, 0.275F, -0.13F}, {0.052F, 0.125F, -0.17F}, {0.052F, 0.014F, -0.15F}},
       .fore = {{0.046F, 0.265F, 0.1F}, {0.046F, 0.13F, 0.116F}, {0.046F, 0.014F, 0.104F}},
       .wags = 1.5F},
      {},
      {rgb(0xf6f1e6), rgb(0xf6f1e6), rgb(0xa8642e), rgb(0x3c3430), rgb(0xe3cba0), rgb(0x8a827a)}};
  goat.parts = {
      {{{Far, {0.0F, 0.305F, -0.165F}, {0.05F, 0.052F}, Hips, coat()},
        {Middle, {0.0F, 0.29F, -0.11F}, {0.072F, 0.076F}, Hips, coat()},
        {Near, {0.0F, 0.278F, -0.05F}, {0.086F, 0.085F}, Hips, {glm::vec3(0.96F), 0.25F}},
        {Middle, {0.0F, 0.276F, 0.0F}, {0.087F, 0.087F}, Hips, {glm::vec3(0.96F), 0.25F}, Chest},
        {Far, {0.0F, 0.29F, 0.08F}, {0.07F, 0.082F}, Chest, coat()},
        {Near, {0.0F, 0.29F, 0.135F}, {0.046F, 0.056F}, Chest, coat()}},
       10},
      {{{Far, {0.0F, 0.3F, 0.11F}, {0.046F, 0.058F}, Chest, coat(), Neck},
        {Near, {0.0F, 0.368F, 0.17F}, {0.032F, 0.04F}, Neck, coat(0.92F)},
        {Far, {0.0F, 0.428F, 0.208F}, {0.03F, 0.034F}, Head, coat(0.85F), Neck}},
       6},
      {{{Far, {0.0F, 0.438F, 0.198F}, {0.032F, 0.032F}, Head, coat(0.85F)},
        {Middle, {0.0F, 0.426F, 0.235F}, {0.037F, 0.04F}, Head, coat(0.85F)},
        {Near, {0.0F, 0.402F, 0.28F}, {0.024F, 0.027F}, Head, coat()},
        {Far, {0.0F, 0.388F, 0.314F}, {0.019F, 0.02F}, Head, plain(rgb(0xcdb2a2))}},
       8},
      eyes({0.031F, 0.436F, 0.248F}, 0.007F),
      ears(Middle, {0.028F, 0.44F, 0.205F}, {0.066F, 0.438F, 0.2F}, {0.104F, 0.42F, 0.2F},
           {0.017F, 0.008F}, coat(0.8F), coat(0.7F), {0.0F, 0.5F, 1.0F}),
      {{{Far, {0.016F, 0.452F, 0.222F}, glm::vec2(0.013F), Head, kHorn},
        {Middle, {0.022F, 0.505F, 0.2F}, glm::vec2(0.011F), Head, kHorn},
        {Near, {0.034F, 0.524F, 0.16F}, glm::vec2(0.008F), Head, kHorn},
        {Far, {0.05F, 0.51F, 0.118F}, glm::vec2(0.003F), Head, kDarkHorn}},
       5,
       true},
      {{{Middle, {0.0F, 0.382F, 0.288F}, {0.011F, 0.016F}, Head, coat(0.7F)},
        {Middle, {0.0F, 0.325F, 0.28F}, {0.003F, 0.004F}, Head, coat(0.7F)}},
       4},
      blob(Near, {0.0F, 0.205F, -0.095F}, {0.03F, 0.03F, 0.032F}, Hips, plain(rgb(0xdfb0a0)), 6),
      {{{Middle, {0.0F, 0.33F, -0.175F}, {0.018F, 0.012F}, Tail, coat()},
        {Middle, {0.0F, 0.39F, -0.215F}, {0.008F, 0.005F}, TailTip, coat(0.85F)}},
       4}};
  add_legs(goat, {0.036F, 0.016F, 0.012F}, coat(0.75F), kDarkHorn, 0.003F);
  return goat;
}

Species cat() {
  Species cat{
      {.sits = true,
       .hips = {0.0F, 0.135F, -0.07F},
       .chest = {0.0F, 0.135F, 0.055F},
       .neck = {0.0F, 0.145F, 0.075F},
       .head = {0.0F, 0.195F, 0.115F},
       .muzzle = {0.0F, 0.185F, 0.165F},
       .tail = {0.0F, 0.15F, -0.1F},
       .tail_tip = {0.0F, 0.185F, -0.175F},
       .ear = {0.024F, 0.222F, 0.116F},
       .hind = {{0.026F, 0.125F, -0.075F}, {0.028F, 0.055F, -0.105F}, {0.028F, 0.009F, -0.088F}},
       .fore = {{0.022F, 0.125F, 0.06F}, {0.021F, 0.065F, 0.052F}, {0.02F, 0.009F, 0.064F}},
       .wags = 0.5F},
      {},
      {rgb(0xea9238), rgb(0x34302f), rgb(0x9a968f), rgb(0xf4efe4), rgb(0xea9238), rgb(0xa67c4e)}};
  cat.parts = {{{{Far, {0.0F, 0.135F, -0.095F}, {0.033F, 0.033F}, Hips, coat()},
                 {Middle, {0.0F, 0.133F, -0.065F}, {0.043F, 0.043F}, Hips, coat(0.72F)},
                 {Near, {0.0F, 0.132F, -0.04F}, {0.043F, 0.042F}, Hips, coat()},
                 {Near, {0.0F, 0.131F, -0.015F}, {0.041F, 0.041F}, Hips, coat(0.72F), Chest},
                 {Middle, {0.0F, 0.13F, 0.01F}, {0.039F, 0.041F}, Chest, coat()},
                 {Near, {0.0F, 0.131F, 0.035F}, {0.038F, 0.041F}, Chest, coat(0.72F)},
                 {Far, {0.0F, 0.135F, 0.068F}, {0.034F, 0.038F}, Chest, coat()}},
                9,
                false,
                0.9F},
               {{{Middle, {0.0F, 0.14F, 0.068F}, glm::vec2(0.031F), Chest, coat(), Neck},
                 {Middle, {0.0F, 0.19F, 0.11F}, glm::vec2(0.027F), Head, coat()}},
                6,
                false,
                1.0F},
               {{{Far, {0.0F, 0.198F, 0.095F}, {0.033F, 0.03F}, Head, coat(0.85F)},
                 {Middle, {0.0F, 0.197F, 0.118F}, {0.043F, 0.037F}, Head, coat()},
                 {Far, {0.0F, 0.194F, 0.142F}, {0.033F, 0.028F}, Head, coat()},
                 {Near, {0.0F, 0.186F, 0.156F}, {0.016F, 0.013F}, Head, kWhiteFur}},
                8,
                false,
                0.8F},
               blob(Near, {0.0F, 0.191F, 0.162F}, glm::vec3(0.005F), Head, plain(rgb(0xd98080)), 4),
               eyes({0.018F, 0.206F, 0.152F}, 0.008F, rgb(0x3c5414)),
               {{{Far, {0.023F, 0.22F, 0.116F}, {0.018F, 0.01F}, Ear, coat(0.9F)},
                 {Far, {0.033F, 0.265F, 0.12F}, {0.002F, 0.002F}, Ear, coat(0.7F)}},
                4,
                true},
               {{{Far, {0.0F, 0.148F, -0.095F}, glm::vec2(0.011F), Tail, coat()},
                 {Near, {0.0F, 0.158F, -0.14F}, glm::vec2(0.011F), Tail, coat(0.7F)},
                 {Middle, {0.0F, 0.185F, -0.175F}, glm::vec2(0.012F), Tail, coat(), TailTip},
                 {Middle, {0.0F, 0.235F, -0.187F}, glm::vec2(0.012F), TailTip, coat(0.7F)},
                 {Far, {0.0F, 0.275F, -0.172F}, glm::vec2(0.01F), TailTip, coat()}},
                5}};
  add_legs(cat, {0.024F, 0.012F, 0.01F}, kWhiteFur, kWhiteFur, 0.005F);
  return cat;
}

Species donkey() {
  constexpr Paint kMane = plain(rgb(0x3a302a));
  constexpr Paint kRedCloth = plain(rgb(0xc2352a));
  constexpr Paint kWicker = plain(rgb(0xd2a256));
  constexpr Paint kWickerBand = plain(rgb(0x9c7038));
  Species donkey{
      {.hips = {0.0F, 0.48F, -0.19F},
       .chest = {0.0F, 0.48F, 0.15F},
       .neck = {0.0F, 0.49F, 0.21F},
       .head = {0.0F, 0.66F, 0.38F},
       .muzzle = {0.0F, 0.535F, 0.565F},
       .tail = {0.0F, 0.54F, -0.3F},
       .tail_tip = {0.0F, 0.41F, -0.345F},
       .ear = {0.036F, 0.71F, 0.37F},
       .hind = {{0.072F, 0.44F, -0.21F}, {0.074F, 0.21F, -0.265F}, {0.074F, 0.022F, -0.24F}},
       .fore = {{0.066F, 0.43F, 0.17F}, {0.066F, 0.21F, 0.192F}, {0.066F, 0.022F, 0.175F}},
       .wags = 0.7F},
      {},
      {rgb(0x9d968e), rgb(0x86664c), rgb(0xb9b2a8), rgb(0x6c625c)}};
  donkey.parts = {
      {{{Far, {0.0F, 0.49F, -0.27F}, {0.08F, 0.085F}, Hips, coat()},
        {Middle, {0.0F, 0.48F, -0.19F}, {0.115F, 0.12F}, Hips, coat()},
        {Middle, {0.0F, 0.455F, -0.02F}, {0.125F, 0.13F}, Hips, coat(), Chest},
        {Far, {0.0F, 0.47F, 0.15F}, {0.105F, 0.125F}, Chest, coat()},
        {Near, {0.0F, 0.47F, 0.23F}, {0.07F, 0.085F}, Chest, coat()}},
       10,
       false,
       0.8F},
      {{{Far, {0.0F, 0.48F, 0.19F}, {0.07F, 0.1F}, Chest, coat(), Neck},
        {Near, {0.0F, 0.575F, 0.295F}, {0.05F, 0.072F}, Neck, coat()},
        {Far, {0.0F, 0.655F, 0.378F}, {0.045F, 0.058F}, Head, coat(), Neck}},
       7},
      {{{Middle, {0.0F, 0.585F, 0.15F}, {0.01F, 0.016F}, Chest, kMane, Neck},
        {Middle, {0.0F, 0.638F, 0.24F}, {0.013F, 0.03F}, Neck, kMane},
        {Middle, {0.0F, 0.722F, 0.36F}, {0.012F, 0.026F}, Head, kMane}},
       4},
      {{{Far, {0.0F, 0.68F, 0.37F}, {0.048F, 0.048F}, Head, coat()},
        {Middle, {0.0F, 0.645F, 0.42F}, {0.057F, 0.07F}, Head, coat()},
        {Middle, {0.0F, 0.59F, 0.49F}, {0.042F, 0.049F}, Head, coat()},
        {Near, {0.0F, 0.574F, 0.512F}, {0.043F, 0.047F}, Head, kWhiteFur},
        {Far, {0.0F, 0.55F, 0.546F}, {0.038F, 0.039F}, Head, kWhiteFur}},
       8},
      {{{Near, {0.0F, 0.594F, 0.485F}, {0.047F, 0.055F}, Head, kRedCloth},
        {Near, {0.0F, 0.585F, 0.497F}, {0.046F, 0.053F}, Head, kRedCloth}},
       8},
      eyes({0.048F, 0.668F, 0.438F}, 0.011F),
      ears(Far, {0.034F, 0.7F, 0.37F}, {0.06F, 0.79F, 0.355F}, {0.082F, 0.875F, 0.345F},
           {0.027F, 0.015F}, coat(), kMane),
      {{{Middle, {0.0F, 0.54F, -0.3F}, glm::vec2(0.014F), Tail, coat()},
        {Middle, {0.0F, 0.41F, -0.345F}, glm::vec2(0.01F), Tail, coat(), TailTip},
        {Near, {0.0F, 0.34F, -0.35F}, glm::vec2(0.024F), TailTip, kMane},
        {Middle, {0.0F, 0.26F, -0.345F}, glm::vec2(0.012F), TailTip, kMane}},
       5},
      // The blanket is an arch over the back, from one pannier to the other.
      {{{Far, {-0.13F, 0.5F, -0.02F}, {0.135F, 0.012F}, Hips, kRedCloth, Chest},
        {Middle, {-0.085F, 0.575F, -0.02F}, {0.135F, 0.014F}, Hips, kRedCloth, Chest},
        {Far, {0.0F, 0.604F, -0.02F}, {0.135F, 0.014F}, Hips, kRedCloth, Chest},
        {Middle, {0.085F, 0.575F, -0.02F}, {0.135F, 0.014F}, Hips, kRedCloth, Chest},
        {Far, {0.13F, 0.5F, -0.02F}, {0.135F, 0.012F}, Hips, kRedCloth, Chest}},
       6,
       false,
       0.0F,
       {0.0F, 0.0F, 1.0F}},
      {{{Far, {0.18F, 0.36F, -0.02F}, {0.05F, 0.08F}, Hips, kWickerBand, Chest},
        {Near, {0.187F, 0.42F, -0.02F}, {0.066F, 0.1F}, Hips, kWicker, Chest},
        {Near, {0.19F, 0.47F, -0.02F}, {0.072F, 0.108F}, Hips, kWickerBand, Chest},
        {Near, {0.192F, 0.52F, -0.02F}, {0.075F, 0.113F}, Hips, kWicker, Chest},
        {Far, {0.194F, 0.565F, -0.02F}, {0.08F, 0.12F}, Hips, kWicker, Chest},
        {Middle, {0.194F, 0.567F, -0.02F}, {0.06F, 0.1F}, Hips, plain(rgb(0x4a3420)), Chest}},
       8,
       true}};
  for (const auto& [at, color] : {std::pair(glm::vec3(0.2F, 0.6F, -0.075F), rgb(0x6fae34)),
                                  {{0.185F, 0.61F, -0.015F}, rgb(0xf29a2b)},
                                  {{0.205F, 0.595F, 0.04F}, rgb(0x8cc244)}}) {
    Part fruit = blob(Middle, at, glm::vec3(0.042F), Hips, plain(color), 6);
    for (Section& section : fruit.sections) section.second = Chest;
    donkey.parts.push_back(fruit);
  }
  add_legs(donkey, {0.058F, 0.027F, 0.021F}, coat(0.9F), kDarkHorn, 0.004F);
  return donkey;
}

}  // namespace soi::render::animal
