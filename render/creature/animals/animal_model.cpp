#include "render/creature/animals/animal_model.h"

#include <algorithm>

#include "render/creature/animals/animal_clips.h"
#include "render/creature/animals/animal_mesh.h"

namespace soi::render::animal {
namespace {

/// Every joint hangs from the root, so that feet stay put between frames and through a cross-fade.
void add_joints(const Anatomy& anatomy, ambient::ModelRig& rig) {
  const auto binds = bind_joints(anatomy);
  for (std::size_t joint = 0; joint < anatomy.joint_count(); ++joint) {
    glm::mat4x3 inverse_bind(1.0F);
    inverse_bind[3] = -binds[joint];
    rig.joints.push_back({"joint_" + std::to_string(joint),
                          joint == 0 ? ambient::ModelJoint::kNoParent : 0, inverse_bind});
  }
  for (const Joint left : {Joint::ForeFoot, Joint::HindFoot}) {
    const auto foot = static_cast<std::size_t>(left);
    if (foot < rig.joints.size()) rig.feet.insert(rig.feet.end(), {foot, foot + 1});
  }
}

void add_keys(const Anatomy& anatomy, const Stance& stance, ambient::ModelRig& rig) {
  const JointFrames frames = solve_stance(anatomy, stance);
  for (const BoneFrame& frame : std::span(frames).first(rig.joints.size())) {
    rig.keys.push_back({{frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w},
                        glm::vec4(frame.position, 0.0F),
                        glm::vec4(frame.size)});
  }
}

void add_clip(const Anatomy& anatomy, const ambient::ClipInfo& info, ambient::ClipTiming timing,
              ambient::ModelRig& rig) {
  const int intervals = timing.stride > 0.0F
                            ? kGaitIntervals
                            : std::max(static_cast<int>(timing.seconds * 24.0F), 24);
  const auto first_frame = static_cast<std::uint32_t>(rig.keys.size() / rig.joints.size());
  for (int frame = 0; frame <= intervals; ++frame) {
    const auto stance = stance_in(info.name, anatomy, timing,
                                  static_cast<float>(frame) / static_cast<float>(intervals));
    if (!stance) return;
    add_keys(anatomy, *stance, rig);
  }
  rig.clips.push_back({info.name, info.name, info.kind, timing, first_frame,
                       static_cast<std::uint32_t>(intervals)});
}

}  // namespace

ambient::Model model_of(const Species& species, const ambient::Rig& rig,
                        std::span<const ambient::ClipInfo> clips) {
  ambient::ModelRig baked{.recipe = {.height = rig.height}};
  add_joints(species.anatomy, baked);
  for (std::size_t clip = 0; clip < clips.size(); ++clip) {
    const ambient::ClipTiming timing = rig[static_cast<ambient::Clip>(clip)];
    if (timing.seconds > 0.0F) add_clip(species.anatomy, clips[clip], timing, baked);
  }
  add_keys(species.anatomy, {}, baked);

  ambient::Model model{.materials = {{}}, .rig = std::move(baked), .coats = species.coats};
  // The errors change the mesh at about 46 and 15 pixels of height.
  for (const auto& [level, error] :
       {std::pair(Level::Near, 0.0F), {Level::Middle, 0.013F}, {Level::Far, 0.04F}}) {
    model.levels.push_back(mesh_of(species.parts, level));
    model.levels.back().error = error * rig.height;
  }
  for (const ambient::ModelVertex& vertex : model.levels.front().vertices) {
    model.bounds = {glm::min(model.bounds.low, vertex.position),
                    glm::max(model.bounds.high, vertex.position)};
  }
  model.base = model.bounds;
  return model;
}

}  // namespace soi::render::animal
