#include "render/packs/gltf/rigging.h"

#include <cmath>
#include <numbers>

#include "render/packs/gltf/animation.h"
#include "render/packs/gltf/limbs.h"
#include "render/packs/gltf/takes.h"
#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

constexpr float kFramesASecond = 30.0F;
/// A planted foot is held still from frame to frame, so a gait has many whatever its length.
constexpr std::size_t kGaitIntervals = 240;
constexpr float kShortestClip = 0.05F;
constexpr float kLongestClip = 600.0F;
constexpr float kPoseSeconds = 1.0F;
/// As shares of the height: feet that carry the body less far in a cycle only shuffle.
constexpr float kLeastStride = 0.06F;
constexpr float kUsualStride = 0.72F;

/// "Armature|Walk" from FBX, and "Walk_Armature" from older Blenders, are both "walk".
bool is_named_for(const std::string& animation, const std::string& clip) {
  const std::string name = packs::folded(animation);
  const std::string wanted = packs::folded(clip);
  return name == wanted || name.ends_with('|' + wanted) || name == wanted + "_armature";
}

/// A stretch of one of the file's animations.
struct Excerpt {
  Animation animation;
  std::string name{};
  float from = 0.0F;
  float to = 0.0F;

  [[nodiscard]] float seconds() const {
    return std::abs(to - from) >= kShortestClip ? std::abs(to - from) : kPoseSeconds;
  }
};

class RigMaker {
 public:
  RigMaker(Document& document, const RigRecipe& recipe, Skeleton skeleton)
      : document_(document),
        names_(animation_names(document)),
        skeleton_(std::move(skeleton)),
        rig_{recipe} {}

  void make(Model& model) {
    const Excerpt idle = vital("idle");
    const Excerpt walk = vital("walk");
    stand(idle, 0.0F);
    find_the_feet();
    stand(idle, 0.0F);
    face_forward(idle, walk);
    sort_feet(rig_.feet, standing_);
    find_mounts(skeleton_, standing_, rig_);
    for (const ClipChoice& choice : rig_.recipe.clips) {
      if (const std::optional<Excerpt> excerpt = excerpt_for(choice)) add_clip(choice, *excerpt);
    }
    for (const ClipChoice& choice : rig_.recipe.clips) add_way_down(choice);
    measure_seat();
    rig_.keys.insert(rig_.keys.end(), skeleton_.rest.begin(), skeleton_.rest.end());
    rig_.joints = skeleton_.joints;
    model.bounds = model.base = skeleton_.box(standing_);
    model.rig = std::move(rig_);
  }

 private:
  std::optional<Excerpt> excerpt_for(const ClipChoice& choice) {
    const std::string& wanted = choice.animation.empty() ? choice.name : choice.animation;
    auto found = std::find(names_.begin(), names_.end(), wanted);
    if (found == names_.end()) {
      found = std::find_if(names_.begin(), names_.end(),
                           [&](const std::string& name) { return is_named_for(name, wanted); });
    }
    if (found == names_.end()) {
      if (choice.animation.empty()) return std::nullopt;
      refuse(packs::no_such("animation", wanted, names_), {"clips", choice.name});
    }
    Excerpt excerpt{{document_, static_cast<std::size_t>(found - names_.begin()), skeleton_},
                    *found};
    const float length = excerpt.animation.seconds();
    excerpt.from = choice.from.value_or(0.0F);
    excerpt.to = choice.to.value_or(length);
    const auto is_within = [&](float time) {
      return time >= 0.0F && time <= length + kShortestClip;
    };
    if (!is_within(excerpt.from) || !is_within(excerpt.to)) {
      refuse("from and to must lie within the animation " + packs::printable(*found) +
                 ", which lasts " + packs::number_text(std::round(length * 100.0F) / 100.0F) +
                 " seconds",
             {"clips", choice.name});
    }
    if (excerpt.seconds() > kLongestClip) {
      refuse("the animation " + packs::printable(*found) + " is longer than the limit of " +
                 packs::number_text(kLongestClip) + " seconds; give from and to",
             {"clips", choice.name});
    }
    return excerpt;
  }

  Excerpt vital(const std::string& name) {
    const std::vector<ClipChoice>& clips = rig_.recipe.clips;
    const auto choice = std::find_if(clips.begin(), clips.end(),
                                     [&](const ClipChoice& one) { return one.name == name; });
    std::optional<Excerpt> excerpt = choice != clips.end() ? excerpt_for(*choice) : std::nullopt;
    if (excerpt) return std::move(*excerpt);
    if (names_.empty()) refuse("it has no animations, and a rig needs idle and walk");
    refuse("a rig needs the clip " + name + " in its clips, since " +
               packs::no_such("animation", name, names_),
           {"clips"});
  }

  [[nodiscard]] Take take_of(const Excerpt& excerpt, std::size_t intervals) const {
    check_limit(rig_.keys.size() + (intervals + 1) * skeleton_.joints.size(), kMaxModelKeys,
                "keys in its clips, as joints times frames,");
    Take take;
    for (std::size_t i = 0; i <= intervals; ++i) {
      const float phase = static_cast<float>(i) / static_cast<float>(intervals);
      take.push_back(
          excerpt.animation.pose_at(glm::mix(excerpt.from, excerpt.to, phase), skeleton_.rest));
    }
    return take;
  }

  [[nodiscard]] Take cycle_of(const Excerpt& excerpt) const {
    Take take = take_of(excerpt, std::max(kGaitIntervals, intervals_in(excerpt.seconds())));
    hold_in_place(take, skeleton_, true);
    close_loop(take);
    return take;
  }

  static std::size_t intervals_in(float seconds) {
    return static_cast<std::size_t>(std::max(std::lround(seconds * kFramesASecond), 1L));
  }

  /// Sets the first joint, so that the idle figure is of the recipe's height and stands on the
  /// origin.
  void stand(const Excerpt& idle, float yaw) {
    JointKey& root = skeleton_.rest[0] = {{0.0F, std::sin(yaw / 2.0F), 0.0F, std::cos(yaw / 2.0F)}};
    const auto pose = [&] {
      return skeleton_.frames(idle.animation.pose_at(idle.from, skeleton_.rest));
    };
    const Frames unscaled = pose();
    const auto [low, high] = skeleton_.box(unscaled);
    const float ground = skeleton_.sole_height(unscaled, rig_.feet);
    rig_.scale = rig_.recipe.height / (high.y - ground);
    if (!(rig_.scale > 1e-7F && rig_.scale < 1e7F))
      refuse("it cannot be scaled to a height, as it is flat or vast");
    // The artist's origin is kept if it is under the body, since the other clips are made round it.
    glm::vec3 origin = skeleton_.middle(unscaled);
    if (low.x <= 0.0F && high.x >= 0.0F && low.z <= 0.0F && high.z >= 0.0F) origin = {};
    root.scale = glm::vec4(rig_.scale);
    root.translation = glm::vec4(origin.x, ground, origin.z, 0.0F) * -rig_.scale;
    standing_ = pose();
  }

  void find_the_feet() {
    for (const std::string& name : rig_.recipe.feet)
      rig_.feet.push_back(skeleton_.find(name, {"feet"}));
    if (rig_.feet.empty()) rig_.feet = find_feet(skeleton_, standing_);
    if (rig_.feet.empty()) document_.note("no joints look like feet; name them in feet");
  }

  /// glTF's front is +Z, and not every file keeps to that.
  void face_forward(const Excerpt& idle, const Excerpt& walk) {
    const glm::vec2 way = way_walked(cycle_of(walk), skeleton_, rig_.feet);
    const long quarters = std::lround(std::atan2(way.x, way.y) * 2.0F / std::numbers::pi_v<float>);
    if (quarters == 0 || glm::length(way) < 2.0F * kLeastStride * rig_.recipe.height) return;
    stand(idle, -static_cast<float>(quarters) * std::numbers::pi_v<float> / 2.0F);
    document_.note(std::string("it walks along ") +
                   (quarters == 1    ? "+X"
                    : quarters == -1 ? "-X"
                                     : "-Z") +
                   ", and is turned to face +Z");
  }

  [[nodiscard]] bool strides(const Take& cycle) const {
    return way_walked(cycle, skeleton_, rig_.feet).y > kLeastStride * rig_.recipe.height;
  }

  void add_clip(const ClipChoice& choice, const Excerpt& excerpt) {
    ModelClip clip{
        choice.name, excerpt.name, choice.kind.value_or(ClipKind::Loop), {excerpt.seconds()}};
    if (!choice.kind && (choice.name == "walk" || choice.stride || strides(cycle_of(excerpt)))) {
      clip.kind = ClipKind::Gait;
    }
    if (clip.kind == ClipKind::Gait) return add_gait(clip, choice.stride, cycle_of(excerpt));
    Take take = take_of(excerpt, intervals_in(excerpt.seconds()));
    if (!choice.changes_posture) hold_in_place(take, skeleton_, false);
    if (clip.kind != ClipKind::Once) close_loop(take);
    append(clip, take);
  }

  void add_gait(ModelClip clip, std::optional<float> given_stride, Take take) {
    if (given_stride) {
      clip.timing.stride = *given_stride;
    } else if (strides(take)) {
      clip.timing.stride = plant_feet(take, skeleton_, rig_.feet);
    }
    if (!given_stride && clip.timing.stride < kLeastStride * rig_.recipe.height) {
      clip.timing.stride = kUsualStride * rig_.recipe.height;
      document_.note("no foot strides forward in " + packs::printable(clip.animation) + ", so " +
                     clip.name + " will skate; give it a stride, or name the feet");
    }
    if (!rig_.feet.empty()) begin_over_foot(take, skeleton_, rig_.feet.front());
    set_on_ground(take, skeleton_, rig_.feet);
    append(clip, take);
  }

  void add_way_down(const ClipChoice& choice) {
    if (rig_.find_clip(choice.name) != nullptr) return;
    for (const std::string& name : choice.blends_into) {
      const ModelClip* low = rig_.find_clip(name);
      if (low == nullptr) continue;
      const Take take = blended(first_pose(*rig_.find_clip("idle")), first_pose(*low),
                                intervals_in(kPoseSeconds), skeleton_);
      return append({choice.name, {}, ClipKind::Once, {kPoseSeconds}}, take);
    }
  }

  /// The seat is under the joint from which the legs hang.
  void measure_seat() {
    const ModelClip* sit = rig_.find_clip("sit");
    if (sit == nullptr || rig_.feet.empty()) return;
    std::size_t hips = rig_.feet.front();
    while (!skeleton_.descends(rig_.feet.back(), hips))
      hips = static_cast<std::size_t>(skeleton_.joints[hips].parent);
    rig_.seat_back =
        std::clamp(-skeleton_.frames(first_pose(*sit))[hips][3].z, 0.0F, rig_.recipe.height);
  }

  [[nodiscard]] Pose first_pose(const ModelClip& clip) const {
    const auto row = std::span(rig_.keys).subspan(clip.first_frame * skeleton_.joints.size(),
                                                  skeleton_.joints.size());
    return {row.begin(), row.end()};
  }

  void append(ModelClip clip, const Take& take) {
    clip.first_frame = static_cast<std::uint32_t>(rig_.keys.size() / skeleton_.joints.size());
    clip.intervals = static_cast<std::uint32_t>(take.size() - 1);
    for (const Pose& pose : take) {
      static_cast<void>(skeleton_.frames(pose));  // It refuses what would not be finite on the GPU.
      rig_.keys.insert(rig_.keys.end(), pose.begin(), pose.end());
    }
    rig_.clips.push_back(std::move(clip));
  }

  Document& document_;
  std::vector<std::string> names_;
  Skeleton skeleton_;
  Frames standing_;
  ModelRig rig_;
};

}  // namespace

void make_rig(Document& document, const Scene& scene, const RigRecipe& recipe, Surfaces& surfaces,
              Model& model) {
  if (!(recipe.height >= 1e-3F && recipe.height <= 1e4F)) {
    refuse("a height is from 0.001 to 10000", {"height"});
  }
  RigMaker(document, recipe, make_skeleton(scene, recipe, surfaces)).make(model);
}

}  // namespace soi::ambient::gltf
