// One CPU-posed actor: what an engine without baked clips pays for each person.

#include <benchmark/benchmark.h>

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <random>
#include <vector>

namespace soi::bench {
namespace {

constexpr std::size_t kBones = 20;
constexpr std::size_t kKeys = 32;

struct BoneKey {
  glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
  glm::vec3 translation{0.0F};
};

/// Evenly spaced keys with no scale, already in one hemisphere: the cheapest clip there is.
struct PlainClip {
  std::array<std::array<BoneKey, kBones>, kKeys + 1> keys{};
  std::array<std::size_t, kBones> parents{0, 0,  1,  2, 3,  2,  5, 6,  7,  2,
                                          9, 10, 11, 0, 13, 14, 0, 16, 17, 4};
  std::array<glm::mat4, kBones> inverse_bind{};
};

PlainClip random_clip() {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> small(-0.4F, 0.4F);
  const auto random_key = [&] {
    return BoneKey{glm::normalize(glm::quat(1.0F, small(random), small(random), small(random))),
                   {small(random), small(random), small(random)}};
  };
  PlainClip clip;
  for (auto& pose : clip.keys) std::generate(pose.begin(), pose.end(), random_key);
  for (glm::mat4& matrix : clip.inverse_bind) matrix = glm::mat4_cast(random_key().rotation);
  return clip;
}

/// The product of two affine matrices, which leaves out the quarter that is known to be zero.
inline glm::mat4 affine_product(const glm::mat4& a, const glm::mat4& b) {
  const auto turn = [&a](const glm::vec4& v) { return a[0] * v.x + a[1] * v.y + a[2] * v.z; };
  return {turn(b[0]), turn(b[1]), turn(b[2]), turn(b[3]) + a[3]};
}

void pose(const PlainClip& clip, float phase, std::array<glm::mat4, kBones>& palette) {
  const float frame = phase * kKeys;
  const auto key = static_cast<std::size_t>(frame);
  const float share = frame - static_cast<float>(key);
  std::array<glm::mat4, kBones> model;  // NOLINT: filled in order below
  for (std::size_t bone = 0; bone < kBones; ++bone) {
    const BoneKey& from = clip.keys[key][bone];
    const BoneKey& to = clip.keys[key + 1][bone];
    model[bone] =
        glm::mat4_cast(glm::normalize(from.rotation * (1.0F - share) + to.rotation * share));
    model[bone][3] = glm::vec4(glm::mix(from.translation, to.translation, share), 1.0F);
  }
  for (std::size_t bone = 0; bone < kBones; ++bone) {
    if (bone > 0) model[bone] = affine_product(model[clip.parents[bone]], model[bone]);
    palette[bone] = affine_product(model[bone], clip.inverse_bind[bone]);
  }
}

void yardstick(benchmark::State& state) {
  PlainClip clip = random_clip();
  benchmark::DoNotOptimize(&clip);
  std::array<glm::mat4, kBones> palette{};
  unsigned step = 0;
  for ([[maybe_unused]] auto iteration : state) {
    pose(clip, static_cast<float>(step++ * 37U % 1024U) / 1024.0F, palette);
    benchmark::DoNotOptimize(palette.data());
    benchmark::ClobberMemory();
  }
}
BENCHMARK(yardstick);

}  // namespace
}  // namespace soi::bench
