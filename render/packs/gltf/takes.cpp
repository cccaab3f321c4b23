#include "render/packs/gltf/takes.h"

#include <glm/gtc/quaternion.hpp>
#include <numeric>

namespace soi::ambient::gltf {
namespace {

/// A foot may be on the ground while it is within this lowest share of its rise, and of the
/// body's height.
constexpr float kContactBand = 0.3F;
constexpr float kContactHeight = 0.04F;
/// A gait with no foot down for more of its cycle than this is a run, and really leaves the ground.
constexpr float kLeastFlight = 0.25F;

glm::vec2 on_ground(glm::vec3 point) {
  return {point.x, point.z};
}

void shift(Pose& pose, glm::vec2 by) {
  pose[0].translation += glm::vec4(by.x, 0.0F, by.y, 0.0F);
}

float phase_of(std::size_t frame, const Take& take) {
  return static_cast<float>(frame) / static_cast<float>(take.size() - 1);
}

glm::quat quat_of(glm::vec4 rotation) {
  return {rotation.w, rotation.x, rotation.y, rotation.z};
}

/// Where each foot is in each pose.
class Footprints {
 public:
  Footprints(const Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet)
      : paths_(feet.size()) {
    for (const Pose& pose : take) {
      const Frames frames = skeleton.frames(pose);
      for (std::size_t i = 0; i < feet.size(); ++i) paths_[i].push_back(frames[feet[i]][3]);
    }
    const ModelBox body = skeleton.box(skeleton.frames(take.front()));
    for (const std::vector<glm::vec3>& path : paths_) {
      const auto [low, high] = std::minmax_element(
          path.begin(), path.end(), [](glm::vec3 a, glm::vec3 b) { return a.y < b.y; });
      contact_heights_.push_back(low->y + std::min(kContactBand * (high->y - low->y),
                                                   kContactHeight * (body.high.y - body.low.y)));
    }
  }

  [[nodiscard]] std::size_t feet() const { return paths_.size(); }
  [[nodiscard]] glm::vec3 at(std::size_t foot, std::size_t frame) const {
    return paths_[foot][frame];
  }
  [[nodiscard]] glm::vec2 moved(std::size_t foot, std::size_t interval) const {
    return on_ground(at(foot, interval + 1) - at(foot, interval));
  }
  [[nodiscard]] bool is_down(std::size_t foot, std::size_t interval) const {
    return (at(foot, interval).y + at(foot, interval + 1).y) / 2.0F <= contact_heights_[foot];
  }

  /// The move of the foot that goes back the fastest. One that rolls over its heel or toe is slower
  /// than one that lies flat.
  [[nodiscard]] std::optional<glm::vec2> planted(std::size_t interval, bool must_be_down) const {
    std::optional<glm::vec2> fastest;
    for (std::size_t foot = 0; foot < feet(); ++foot) {
      const glm::vec2 move = moved(foot, interval);
      if (must_be_down && (!is_down(foot, interval) || move.y >= 0.0F)) continue;
      if (!fastest || move.y < fastest->y) fastest = move;
    }
    return fastest;
  }

 private:
  std::vector<std::vector<glm::vec3>> paths_;
  std::vector<float> contact_heights_;
};

/// A foot that hands over to the next in an instant slips in any picture that spans that instant,
/// so each stays down a little longer, and then catches up. The ankle gives by a hair.
void overlap_footfalls(Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet,
                       glm::vec2 ground_move) {
  const Footprints prints(take, skeleton, feet);
  const std::size_t intervals = take.size() - 1;
  const std::size_t overlap = std::max<std::size_t>(intervals / 16, 1);
  const float catching_up = 1.0F / static_cast<float>(overlap);
  for (std::size_t foot = 0; foot < feet.size(); ++foot) {
    std::vector<glm::vec2> gives(intervals + 1, glm::vec2(0.0F));
    std::size_t since_planted = overlap + 1;
    // Twice round, so that the end of the cycle carries into its start.
    for (std::size_t step = 0; step < 2 * intervals; ++step) {
      const std::size_t i = step % intervals;
      if (i == 0) gives[0] = gives[intervals];
      const glm::vec2 slip = prints.moved(foot, i) - ground_move;
      since_planted = glm::length(slip) < 0.05F * glm::length(ground_move) ? 0 : since_planted + 1;
      gives[i + 1] = since_planted <= overlap ? gives[i] - slip : gives[i] * (1.0F - catching_up);
    }
    gives[intervals] = gives[0];
    const auto parent = static_cast<std::size_t>(skeleton.joints[feet[foot]].parent);
    for (std::size_t i = 0; i < take.size(); ++i) {
      if (const std::optional<glm::mat4x3> back = inverse_of(skeleton.frames(take[i])[parent])) {
        take[i][feet[foot]].translation +=
            glm::vec4(*back * glm::vec4(gives[i].x, 0.0F, gives[i].y, 0.0F), 0.0F);
      }
    }
  }
}

}  // namespace

void hold_in_place(Take& take, const Skeleton& skeleton, bool is_gait) {
  const Frames first = skeleton.frames(take.front());
  const glm::vec2 start = on_ground(skeleton.middle(first));
  const auto way_at = [&](const Pose& pose) {
    return on_ground(skeleton.middle(skeleton.frames(pose))) - start;
  };
  const glm::vec2 way = way_at(take.back());
  const ModelBox box = skeleton.box(first);
  // Any less is a lean or a missing last frame, which close_loop() mends.
  if (!(glm::length(way) > 0.1F * (box.high.y - box.low.y) + 1e-6F)) return;
  for (std::size_t i = 0; i < take.size(); ++i) {
    const float share =
        is_gait ? phase_of(i, take) : glm::dot(way_at(take[i]), way) / glm::dot(way, way);
    shift(take[i], -way * std::clamp(share, 0.0F, 1.0F));
  }
}

void close_loop(Take& take) {
  // The level way that was taken out is in the first joint, and its match in the hips or the root.
  // Both are gaps, and closing both leaves their sum as it was.
  const Pose last = take.back();
  for (std::size_t joint = 0; joint < last.size(); ++joint) {
    const JointKey first = take.front()[joint];
    const glm::quat turn = quat_of(first.rotation) * glm::conjugate(quat_of(last[joint].rotation));
    const JointKey gap{{turn.x, turn.y, turn.z, turn.w}};
    for (std::size_t i = 1; i < take.size(); ++i) {
      const float share = phase_of(i, take);
      JointKey& key = take[i][joint];
      const glm::quat mended = quat_of(mixed({}, gap, share).rotation) * quat_of(key.rotation);
      key = {{mended.x, mended.y, mended.z, mended.w},
             key.translation + (first.translation - last[joint].translation) * share,
             key.scale + (first.scale - last[joint].scale) * share};
    }
  }
}

glm::vec2 way_walked(const Take& take, const Skeleton& skeleton,
                     std::span<const std::size_t> feet) {
  const Footprints prints(take, skeleton, feet);
  glm::vec2 way(0.0F);
  for (std::size_t foot = 0; foot < feet.size(); ++foot) {
    for (std::size_t i = 0; i + 1 < take.size(); ++i) {
      if (prints.is_down(foot, i)) way -= prints.moved(foot, i) / static_cast<float>(feet.size());
    }
  }
  return way;
}

float plant_feet(Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet) {
  const Footprints prints(take, skeleton, feet);
  const std::size_t intervals = take.size() - 1;
  std::vector<float> contacts;
  for (std::size_t i = 0; i < intervals; ++i) {
    if (const std::optional<glm::vec2> move = prints.planted(i, true)) contacts.push_back(move->y);
  }
  if (contacts.empty()) return 0.0F;
  // The quicker of them, since a foot is slower as it lands and as it leaves.
  std::sort(contacts.begin(), contacts.end());
  const glm::vec2 usual{0.0F, contacts[contacts.size() / 4]};
  const bool runs = static_cast<float>(intervals - contacts.size()) >
                    kLeastFlight * static_cast<float>(intervals);

  std::vector<glm::vec2> ground{{0.0F, 0.0F}};
  for (std::size_t i = 0; i < intervals; ++i) {
    std::optional<glm::vec2> move = prints.planted(i, true);
    if (!move && !runs) move = prints.planted(i, false);
    // In a run, a foot that skims the ground as it lands or leaves is not yet bearing the body.
    if (move && runs && move->y > 0.6F * usual.y) move.reset();
    ground.push_back(ground.back() + move.value_or(usual));
  }
  const glm::vec2 whole = ground.back();
  if (!(whole.y < 0.0F)) return 0.0F;
  for (std::size_t i = 0; i < ground.size(); ++i) ground[i] = whole * phase_of(i, take) - ground[i];
  const glm::vec2 mean = std::accumulate(ground.begin(), ground.end() - 1, glm::vec2(0.0F)) /
                         static_cast<float>(intervals);
  for (std::size_t i = 0; i < take.size(); ++i) shift(take[i], ground[i] - mean);
  if (!runs)
    overlap_footfalls(take, skeleton, feet, {0.0F, whole.y / static_cast<float>(intervals)});
  return -whole.y;
}

void begin_over_foot(Take& take, const Skeleton& skeleton, std::size_t foot) {
  const Footprints prints(take, skeleton, {&foot, 1});
  const std::size_t intervals = take.size() - 1;
  float usual = 0.0F;
  for (std::size_t i = 0; i < intervals; ++i)
    usual += prints.at(0, i).z / static_cast<float>(intervals);
  for (std::size_t i = 0; i < intervals; ++i) {
    if (prints.at(0, i).z < usual || prints.at(0, i + 1).z >= usual) continue;
    take.pop_back();
    std::rotate(take.begin(), take.begin() + static_cast<std::ptrdiff_t>(i), take.end());
    take.push_back(take.front());
    return;
  }
}

void set_on_ground(Take& take, const Skeleton& skeleton, std::span<const std::size_t> feet) {
  std::vector<float> soles;
  soles.reserve(take.size());
  for (const Pose& pose : take) soles.push_back(skeleton.sole_height(skeleton.frames(pose), feet));
  // Not the very lowest, which is a toe that digs in, nor the median, which in a run is in the air.
  std::sort(soles.begin(), soles.end());
  for (Pose& pose : take) pose[0].translation.y -= soles[soles.size() / 4];
}

Take blended(const Pose& from, const Pose& to, std::size_t intervals, const Skeleton& skeleton) {
  const auto lowest = [&](const Pose& pose) { return skeleton.box(skeleton.frames(pose)).low.y; };
  const glm::vec2 ends{lowest(from), lowest(to)};
  Take take(intervals + 1, from);
  for (std::size_t i = 0; i < take.size(); ++i) {
    const float share = glm::smoothstep(0.0F, 1.0F, phase_of(i, take));
    for (std::size_t joint = 0; joint < from.size(); ++joint)
      take[i][joint] = mixed(from[joint], to[joint], share);
    take[i][0].translation.y += glm::mix(ends.x, ends.y, share) - lowest(take[i]);
  }
  return take;
}

}  // namespace soi::ambient::gltf
