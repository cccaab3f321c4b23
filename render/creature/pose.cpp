#include "render/creature/pose.h"

#include <algorithm>
#include <bit>
#include <span>

namespace soi::render {
namespace {

using Channels = std::array<float, sizeof(Pose) / sizeof(float)>;

/// The rate of every channel at one key: the harmonic mean of the slopes on either side.
Channels tangents_at(std::span<const Keyframe> keys, std::size_t at) {
  Channels tangents{};
  if (at == 0 || at + 1 == keys.size()) return tangents;
  const auto before = std::bit_cast<Channels>(keys[at - 1].pose);
  const auto here = std::bit_cast<Channels>(keys[at].pose);
  const auto after = std::bit_cast<Channels>(keys[at + 1].pose);
  for (std::size_t i = 0; i < tangents.size(); ++i) {
    const float in = (here[i] - before[i]) / (keys[at].phase - keys[at - 1].phase);
    const float out = (after[i] - here[i]) / (keys[at + 1].phase - keys[at].phase);
    if (in * out > 0.0F) tangents[i] = 2.0F * in * out / (in + out);
  }
  return tangents;
}

}  // namespace

glm::quat rotation_of(Turn turn) {
  return glm::angleAxis(glm::radians(turn.yaw), glm::vec3(0.0F, 1.0F, 0.0F)) *
         glm::angleAxis(glm::radians(turn.pitch), glm::vec3(1.0F, 0.0F, 0.0F)) *
         glm::angleAxis(glm::radians(turn.roll), glm::vec3(0.0F, 0.0F, 1.0F));
}

Pose interpolate(std::initializer_list<Keyframe> keys, float phase) {
  const std::span<const Keyframe> list(keys.begin(), keys.size());
  std::size_t next = 1;
  while (next + 1 < list.size() && list[next].phase < phase) ++next;
  const float length = list[next].phase - list[next - 1].phase;
  const float t = std::clamp((phase - list[next - 1].phase) / length, 0.0F, 1.0F);

  auto channels = std::bit_cast<Channels>(list[next - 1].pose);
  const auto to = std::bit_cast<Channels>(list[next].pose);
  const Channels leaving = tangents_at(list, next - 1);
  const Channels arriving = tangents_at(list, next);
  for (std::size_t i = 0; i < channels.size(); ++i) {
    channels[i] += (to[i] - channels[i]) * t * t * (3.0F - 2.0F * t) +
                   length * t * (1.0F - t) * (leaving[i] * (1.0F - t) - arriving[i] * t);
  }
  return std::bit_cast<Pose>(channels);
}

}  // namespace soi::render
