#include "render/packs/gltf/animation.h"

#include <cmath>

#include "render/packs/words.h"

namespace soi::ambient::gltf {
namespace {

glm::vec4 along_the_arc(glm::vec4 from, glm::vec4 to, float share) {
  from = unit_rotation(from);
  to = unit_rotation(glm::dot(from, to) < 0.0F ? -to : to);
  const float angle = std::acos(std::min(glm::dot(from, to), 1.0F));
  if (angle < 0.01F) return glm::mix(from, to, share);
  return from * std::sin((1.0F - share) * angle) + to * std::sin(share * angle);
}

glm::vec4 JointKey::*part_named(const std::string& path) {
  if (path == "rotation") return &JointKey::rotation;
  if (path == "translation") return &JointKey::translation;
  return path == "scale" ? &JointKey::scale : nullptr;
}

}  // namespace

std::vector<std::string> animation_names(const Document& document) {
  std::vector<std::string> names;
  for (const tinygltf::Animation& animation : document.file().animations) {
    names.push_back(animation.name.empty() ? "animation_" + std::to_string(names.size())
                                           : animation.name);
  }
  return names;
}

Animation::Animation(Document& document, std::size_t index, const Skeleton& skeleton) {
  const tinygltf::Animation& source = document.file().animations[index];
  const std::string user = numbered("animation", index);
  std::optional<glm::vec2> span;
  for (const tinygltf::AnimationChannel& target : source.channels) {
    const auto& sampler = entry_at(source.samplers, target.sampler, "sampler", user);
    const int joint = entry_at(skeleton.joint_of_node, target.target_node, "node", user);
    Channel channel{static_cast<std::size_t>(joint), part_named(target.target_path), Curve::Linear,
                    document.numbers(sampler.input, 1, user)};
    if (channel.times.empty() || !std::is_sorted(channel.times.begin(), channel.times.end())) {
      refuse(user + " has key times that are missing or out of order");
    }
    const glm::vec2 own{channel.times.front(), channel.times.back()};
    span = glm::vec2(std::min(span.value_or(own).x, own.x), std::max(span.value_or(own).y, own.y));
    if (target.target_path == "weights") document.note("morph targets are not animated");
    if (joint == ModelJoint::kNoParent || channel.part == nullptr) continue;

    if (sampler.interpolation == "STEP") {
      channel.curve = Curve::Step;
    } else if (sampler.interpolation == "CUBICSPLINE") {
      channel.curve = Curve::Cubic;
    } else if (sampler.interpolation != "LINEAR") {
      refuse(user + " has the unknown interpolation " + packs::printable(sampler.interpolation));
    }
    const std::size_t components = channel.part == &JointKey::rotation ? 4 : 3;
    channel.values = document.vectors(sampler.output, components, components, user);
    if (channel.values.size() != channel.times.size() * (channel.curve == Curve::Cubic ? 3 : 1)) {
      refuse(user + " has " + std::to_string(channel.values.size()) + " values for " +
             std::to_string(channel.times.size()) + " key times");
    }
    std::erase_if(channels_, [&](const Channel& other) {
      return other.joint == channel.joint && other.part == channel.part;
    });
    channels_.push_back(std::move(channel));
  }
  begin_ = span.value_or(glm::vec2(0.0F)).x;
  end_ = span.value_or(glm::vec2(0.0F)).y;
}

glm::vec4 Animation::Channel::at(float time) const {
  const auto value = [&](std::size_t key) {
    return values[curve == Curve::Cubic ? 3 * key + 1 : key];
  };
  const auto next =
      static_cast<std::size_t>(std::upper_bound(times.begin(), times.end(), time) - times.begin());
  if (next == 0) return value(0);
  const std::size_t key = next - 1;
  if (next == times.size() || curve == Curve::Step) return value(key);
  const float gap = times[next] - times[key];
  const float t = (time - times[key]) / gap;
  if (curve == Curve::Cubic) {
    const glm::vec4 leaving = values[3 * key + 2] * gap;
    const glm::vec4 arriving = values[3 * next] * gap;
    return glm::mix(value(key), value(next), t * t * (3.0F - 2.0F * t)) +
           (leaving * (1.0F - t) - arriving * t) * (t * (1.0F - t));
  }
  return part == &JointKey::rotation ? along_the_arc(value(key), value(next), t)
                                     : glm::mix(value(key), value(next), t);
}

Pose Animation::pose_at(float seconds, Pose rest) const {
  for (const Channel& channel : channels_) {
    const glm::vec4 value = channel.at(begin_ + seconds);
    rest[channel.joint].*channel.part =
        channel.part == &JointKey::rotation ? unit_rotation(value) : value;
  }
  return rest;
}

}  // namespace soi::ambient::gltf
