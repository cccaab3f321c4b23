// One person of the wardrobe's sheets, and the baked clips, as an ordinary skinned Model.

#include <algorithm>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <map>

#include "render/creature/posed_skeleton.h"
#include "render/draw/mesh_builder.h"
#include "render/meshes/bounds.h"
#include "render/meshes/civilians.h"
#include "soi/ambient/meshes.h"

namespace soi::ambient {
namespace {

constexpr std::array<const char*, render::kBoneCount> kBoneNames{
    "pelvis",    "spine",  "chest",     "head",    "upper_arm_l", "upper_arm_r", "forearm_l",
    "forearm_r", "hand_l", "hand_r",    "thigh_l", "thigh_r",     "knee_l",      "knee_r",
    "shin_l",    "shin_r", "foot_l",    "foot_r",  "hat",         "pole",        "sheaf",
    "bowl",      "pail",   "hand_tool", "extra",   "fingers_l",   "fingers_r"};

/// A root comes first, so that each bone is one joint further on.
constexpr int kFirstBoneJoint = 1;

render::ActorInstance instance_for(const ActorRequest& request, render::Civilians& civilians,
                                   render::ActorPlan& plan) {
  ActorRequest one = civilians.translated(request);
  one.lod = CreatureLOD::Crowd;
  civilians.pipeline.begin_frame({}, plan);
  civilians.pipeline.submit_requests({&one, 1}, plan);
  return plan.instances.back().front();
}

/// The steps of actor.vert.
glm::vec3 color_of(const render::SkinVertex& vertex, const render::ActorInstance& person,
                   const render::Wardrobe& wardrobe) {
  const auto swatch = static_cast<std::size_t>(vertex.swatch);
  const auto bits = 8 + 4 * std::min(swatch, static_cast<std::size_t>(render::Swatch::Garment));
  const std::size_t choice = (person.seed >> bits) % render::kSwatchChoices;
  const std::size_t row = person.shapes[0] * render::kSwatchCount + swatch;
  return glm::vec3(vertex.color) / 255.0F *
         glm::vec3(wardrobe.swatches[row * render::kSwatchChoices + choice]);
}

ModelVertex skinned_vertex(const render::SkinVertex& vertex, glm::u8vec4 color) {
  ModelVertex result{
      .position = glm::vec3(vertex.position) / render::SkinVertex::kPositionsPerUnit,
      .normal = glm::normalize(glm::vec3(vertex.normal) + glm::vec3(0.0F, 1e-3F, 0.0F)),
      .color = color,
      .joints = {vertex.bones[0] + kFirstBoneJoint, vertex.bones[1] + kFirstBoneJoint, 0, 0},
      .weights = {255 - vertex.second_weight, vertex.second_weight, 0, 0}};
  if (result.weights.y > result.weights.x) {
    std::swap(result.joints.x, result.joints.y);
    std::swap(result.weights.x, result.weights.y);
  }
  return result;
}

/// A sheet's triangle has the colour of its last vertex, so a vertex is repeated for each colour.
ModelLevel person_level(const render::SkinSheet& sheet, const render::ActorInstance& person,
                        const render::Wardrobe& wardrobe) {
  const auto vertex_at = [&](std::uint32_t column) -> const render::SkinVertex& {
    const std::size_t row = person.shapes[static_cast<std::size_t>(sheet.sockets[column])];
    return sheet.vertices[row * sheet.sockets.size() + column];
  };
  ModelLevel level;
  std::map<std::array<std::uint32_t, 4>, std::uint32_t> made;
  for (const bool glows : {false, true}) {
    const std::size_t first_index = level.indices.size();
    for (std::size_t first = 0; first + 2 < sheet.indices.size(); first += 3) {
      const auto corners = std::span(sheet.indices).subspan(first, 3);
      const render::SkinVertex& last = vertex_at(corners[2]);
      const bool has_no_area = vertex_at(corners[0]).position == last.position &&
                               vertex_at(corners[1]).position == last.position;
      if (has_no_area || (last.swatch == render::Swatch::Glow) != glows) continue;
      const glm::u8vec4 color = render::pack_color(color_of(last, person, wardrobe));
      for (const std::uint32_t column : corners) {
        const auto [entry, is_new] = made.try_emplace(
            {column, color.r, color.g, color.b}, static_cast<std::uint32_t>(level.vertices.size()));
        if (is_new) level.vertices.push_back(skinned_vertex(vertex_at(column), color));
        level.indices.push_back(entry->second);
      }
    }
    level.parts.push_back({first_index, level.indices.size() - first_index});
  }
  return level;
}

void append_joint_keys(const render::BakedClips& clips, float frame, ModelRig& rig) {
  const render::PosedSkeleton posed = render::posed_skeleton(clips, {.frame = frame});
  const auto size_of = [&](std::size_t bone) { return glm::length(posed.bones[bone][0]); };
  const auto turn_of = [&](std::size_t bone) {
    // What is put away has no size, and so no axes to read.
    const glm::vec4 baked =
        clips.keys[static_cast<std::size_t>(frame) * render::kBoneCount + bone].rotation;
    return size_of(bone) > 1e-3F ? glm::quat_cast(glm::mat3(posed.bones[bone]) / size_of(bone))
                                 : glm::quat(baked.w, baked.x, baked.y, baked.z);
  };
  rig.keys.emplace_back();
  for (std::size_t bone = 0; bone < render::kBoneCount; ++bone) {
    glm::quat turn = turn_of(bone);
    glm::vec3 place = posed.bones[bone][3];
    float size = size_of(bone);
    if (const int anchor = clips.bones[bone].anchor; anchor != render::BoneLink::kNoAnchor) {
      const auto parent = static_cast<std::size_t>(anchor);
      const glm::quat back = glm::conjugate(turn_of(parent));
      turn = back * turn;
      place = back * (place - posed.bones[parent][3]) / size_of(parent);
      size /= size_of(parent);
    }
    rig.keys.push_back({{turn.x, turn.y, turn.z, turn.w}, {place, 0.0F}, {size, size, size, 1.0F}});
  }
}

ModelRig person_rig(const Catalog& catalog, ActorRequest actor, render::Civilians& civilians,
                    render::ActorPlan& plan) {
  const Rig timings = civilians.pipeline.rig();
  const render::BakedClips& baked = *plan.assets->clips;
  ModelRig rig{.recipe = {.height = timings.height},
               .joints = {{"root"}},
               .feet = {render::bone_index(render::Bone::FootL) + kFirstBoneJoint,
                        render::bone_index(render::Bone::FootR) + kFirstBoneJoint},
               .seat_back = timings.seat_back};
  for (std::size_t bone = 0; bone < render::kBoneCount; ++bone) {
    ModelJoint joint{kBoneNames[bone], baked.bones[bone].anchor + kFirstBoneJoint};
    joint.inverse_bind[3] = -baked.bones[bone].bind;
    rig.joints.push_back(joint);
  }
  for (std::size_t place = 0; place < std::min(catalog.clips.size(), kMaxClips); ++place) {
    const ClipInfo& info = catalog.clips[place];
    const Clip own = civilians.baked_clips[place];
    if (baked.infos[static_cast<std::size_t>(own)].name != info.name) continue;
    actor.clip = actor.previous_clip = static_cast<Clip>(place);
    actor.phase = 0.0F;
    actor.previous_phase = 1.0F;
    const render::ActorInstance ends = instance_for(actor, civilians, plan);
    const auto intervals = static_cast<std::uint32_t>(ends.previous_frame - ends.frame);
    rig.clips.push_back({info.name, info.name, info.kind, timings[own],
                         static_cast<std::uint32_t>(rig.keys.size() / rig.joints.size()),
                         intervals});
    for (std::uint32_t step = 0; step <= intervals; ++step)
      append_joint_keys(baked, ends.frame + static_cast<float>(step), rig);
  }
  append_joint_keys(baked, 0.0F, rig);
  return rig;
}

}  // namespace

std::shared_ptr<const Model> civilian_model(const Catalog& catalog, const ActorRequest& actor) {
  render::Civilians civilians(catalog);
  if (static_cast<std::size_t>(actor.nation) >= catalog.nations.size() ||
      civilians.model_actors.count_civilians({&actor, 1}) == 0) {
    return nullptr;
  }
  render::ActorPlan plan;
  const render::ActorInstance person = instance_for(actor, civilians, plan);
  const render::Wardrobe wardrobe = plan.assets->build_wardrobe();
  // Such that level_within() changes about where the layer does.
  constexpr std::array<float, render::kActorDetailCount> kErrors{0.0F, 0.007F, 0.012F, 0.026F,
                                                                 0.06F};
  Model model{.materials = {{}, {.glows = true}}};
  for (std::size_t detail = 0; detail < kErrors.size(); ++detail) {
    model.levels.push_back(person_level(wardrobe.sheets[detail], person, wardrobe));
    model.levels.back().error = kErrors[detail];
  }
  model.rig = person_rig(catalog, actor, civilians, plan);
  render::measure_bounds(model);
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace soi::ambient
