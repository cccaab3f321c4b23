#include "render/creature/model_actors.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/creature/posed_skeleton.h"
#include "render/draw/mesh_builder.h"
#include "soi/ambient/rigs.h"

namespace soi::render {
namespace {

const ambient::ModelRig* drawn_rig(const ambient::Rig* rig) {
  if (rig == nullptr || !rig->model) return nullptr;
  const std::optional<ambient::ModelRig>& own = rig->model->rig;
  return own && !own->clips.empty() ? &*own : nullptr;
}

const ambient::ModelClip& drawn_clip(ambient::Clip clip, const ambient::Rig& rig,
                                     const ambient::Catalog& catalog) {
  const ambient::ModelRig& source = *drawn_rig(&rig);
  const auto played = static_cast<std::size_t>(ambient::clip_or_plainest(clip, rig, catalog));
  const ambient::ModelClip* found = source.find_clip(catalog.clips[played].name);
  return found != nullptr ? *found : source.clips.front();
}

/// In this order NaN gives 0.
float within_unit(float value) {
  return std::min(std::max(0.0F, value), 1.0F);
}

ambient::RigPose rig_pose(const ambient::ActorRequest& request, const ambient::ModelClip& clip,
                          const ambient::ModelClip& previous) {
  return {clip.frame_at(request.phase), previous.frame_at(request.previous_phase),
          within_unit(request.previous_weight)};
}

glm::mat4x3 actor_transform(const ambient::ActorRequest& request) {
  const float sine = std::sin(request.yaw);
  const float cosine = std::cos(request.yaw);
  const auto sheared = [&](glm::vec2 level) {
    return glm::vec3(level.x, glm::dot(level, request.slope), level.y) * request.scale;
  };
  return {sheared({cosine, -sine}), glm::vec3(0.0F, request.scale, 0.0F), sheared({sine, cosine}),
          request.position};
}

/// For what is at this height on the body.
glm::mat4x3 sheared_at(float height, glm::mat4x3 to_world, const ambient::ModelRig& rig) {
  const glm::vec2 fade = shear_fade(rig);
  const float share = 1.0F - glm::smoothstep(fade.x, fade.y, height);
  to_world[0].y *= share;
  to_world[2].y *= share;
  return to_world;
}

glm::u8vec3 coat_of(const ambient::Model& model, std::uint32_t seed) {
  if (model.coats.empty()) return glm::u8vec3(255);
  const glm::vec3 coat = model.coats[(seed * 0x9e3779b1U >> 16U) % model.coats.size()];
  return {share_to_byte(coat.r), share_to_byte(coat.g), share_to_byte(coat.b)};
}

/// From the prop's space to the actor's, or nothing if the rig has nowhere to hold it.
std::optional<glm::mat4x3> prop_frame(const PropModel& prop, const ambient::ModelRig& rig,
                                      const ambient::RigPose& pose,
                                      const std::optional<ambient::ModelMount>& grip) {
  const bool worn = prop.carry == PropModel::Carry::OnHead;
  const std::optional<ambient::ModelMount>& mount = grip ? grip : worn ? rig.head : rig.hand;
  if (!mount) return std::nullopt;
  glm::mat4x3 frame =
      ambient::composed(ambient::posed_joint(rig, pose, mount->joint), mount->placement);
  if (grip) return frame;
  if (worn) return ambient::composed(frame, glm::mat4x3(mount->radius / kPropSkullRadius));
  if (prop.carry == PropModel::Carry::InFist) return frame;
  glm::mat4x3 upright(1.0F);
  upright[3] = frame[3];
  upright[3].y = std::max(upright[3].y, -prop.model->bounds.low.y);
  return upright;
}

float pixels_per_unit(const ambient::ActorRequest& request, const FramePlan& plan) {
  return (plan.detail ? plan.detail->now : plan.view).pixels_per_unit(request.position);
}

void add_prop(const PropModel& prop, const glm::mat4x3& to_world,
              const ambient::ActorRequest& request, FramePlan& plan) {
  plan.models.add(prop.model, ModelUse::Actor,
                  pixels_per_unit(request, plan) * request.scale * prop.scale,
                  {.transform = ambient::composed(to_world, glm::mat4x3(prop.scale)),
                   .coat = {255, 255, 255, share_to_byte(request.opacity)},
                   .shade = request.shade});
}

}  // namespace

ModelActors::ModelActors(const ambient::Catalog& catalog, const NationLooks& looks) {
  for (const ambient::Body& body : catalog.bodies) {
    bodies_.push_back(player_for(body.rig, body.animal, catalog));
  }
  for (const ambient::Nation& nation : catalog.nations) {
    nations_.push_back(player_for(nation.rig, false, catalog));
  }
  const auto has_model = [](const auto& entry) { return entry.model != nullptr; };
  if (std::ranges::none_of(bodies_, has_model) && std::ranges::none_of(nations_, has_model) &&
      std::ranges::none_of(catalog.props, has_model)) {
    return;
  }
  for (std::size_t i = 0; i < std::min(catalog.props.size(), ambient::kMaxProps); ++i) {
    const auto& prop = props_.emplace_back(prop_model(catalog.props, i, looks));
    if (prop && prop->from_catalog) catalogs_props_ |= 1U << i;
  }
}

ModelActors::Player ModelActors::player_for(const ambient::Rig& rig, bool animal,
                                            const ambient::Catalog& catalog) {
  const ambient::ModelRig* source = drawn_rig(&rig);
  if (source == nullptr) return {.is_civilian = !animal};
  Player player{false, rig.model};
  for (std::size_t i = 0; i < std::min(catalog.clips.size(), ambient::kMaxClips); ++i) {
    player.clips.push_back(&drawn_clip(static_cast<ambient::Clip>(i), rig, catalog));
  }
  const std::vector<ambient::GripChoice>& grips = source->recipe.grips;
  for (const ambient::PropInfo& prop : catalog.props) {
    const auto place = static_cast<std::size_t>(
        std::ranges::find(grips, prop.name, &ambient::GripChoice::prop) - grips.begin());
    player.grips.push_back(place < source->grips.size() ? std::optional(source->grips[place])
                                                        : std::nullopt);
  }
  return player;
}

const ModelActors::Player* ModelActors::player_of(const ambient::ActorRequest& request) const {
  const auto body = static_cast<std::size_t>(request.body);
  if (body < bodies_.size()) return &bodies_[body];
  const auto nation = static_cast<std::size_t>(request.nation);
  return nation < nations_.size() ? &nations_[nation] : nullptr;
}

[[gnu::flatten]] std::size_t ModelActors::count_civilians(
    std::span<const ambient::ActorRequest> requests) const {
  const auto other = std::ranges::find_if(requests, [this](const ambient::ActorRequest& request) {
    const Player* player = player_of(request);
    return player != nullptr && !player->is_civilian;
  });
  return static_cast<std::size_t>(other - requests.begin());
}

void ModelActors::submit(const ambient::ActorRequest& request, bool with_body,
                         FramePlan& plan) const {
  const Player* player = player_of(request);
  const auto clip = static_cast<std::size_t>(request.clip);
  const auto previous = static_cast<std::size_t>(request.previous_clip);
  if (player == nullptr || std::max(clip, previous) >= player->clips.size()) return;
  const std::optional<ambient::ModelRig>& rig = player->model->rig;
  if (!rig) return;
  const ambient::RigPose pose = rig_pose(request, *player->clips[clip], *player->clips[previous]);
  const glm::mat4x3 to_world = actor_transform(request);
  if (with_body) {
    if (plan.actors.keeps_requests) plan.actors.requests.push_back(request);
    plan.models.add(
        player->model, ModelUse::Actor, pixels_per_unit(request, plan) * request.scale * rig->scale,
        {.transform = to_world,
         .coat = {coat_of(*player->model, request.seed), share_to_byte(request.opacity)},
         .shade = request.shade,
         .pose = {pose.frame, pose.previous_frame, pose.previous_weight}},
        static_cast<std::size_t>(request.lod));
  }
  for (auto left = static_cast<std::uint32_t>(request.outfit); left != 0; left &= left - 1) {
    const auto place = static_cast<std::size_t>(std::countr_zero(left));
    if (place >= props_.size()) break;
    const std::optional<PropModel>& prop = props_[place];
    if (!prop) continue;
    if (const auto frame = prop_frame(*prop, *rig, pose, player->grips[place])) {
      add_prop(*prop, ambient::composed(sheared_at((*frame)[3].y, to_world, *rig), *frame), request,
               plan);
    }
  }
}

void ModelActors::submit_civilians_props(std::span<const ambient::ActorRequest> requests,
                                         FramePlan& plan) const {
  if (catalogs_props_ == 0) return;
  const std::size_t clip_count = plan.actors.assets->clips->ranges.size();
  for (const ambient::ActorRequest& request : requests) {
    std::uint32_t left = static_cast<std::uint32_t>(request.outfit) & catalogs_props_;
    const auto clip = static_cast<std::size_t>(std::max(request.clip, request.previous_clip));
    if (left == 0 || clip >= clip_count) continue;
    const PosedSkeleton skeleton = posed_skeleton(plan.actors, request);
    for (; left != 0; left &= left - 1) {
      const auto& prop = props_[static_cast<std::size_t>(std::countr_zero(left))];
      if (!prop) continue;
      const Bone bone = prop->carry == PropModel::Carry::OnHead ? Bone::Hat : Bone::HandR;
      add_prop(*prop, skeleton.bones[bone_index(bone)], request, plan);
    }
  }
}

std::vector<glm::vec3> feet_of(const ambient::ActorRequest& request,
                               const ambient::Catalog& catalog, const ActorPlan& plan) {
  const ambient::Rig* rig = ambient::rig_of(request, catalog);
  const ambient::ModelRig* source = drawn_rig(rig);
  if (source == nullptr) {
    const auto ankles = posed_skeleton(plan, request).ankles();
    return {ankles.begin(), ankles.end()};
  }
  const ambient::RigPose pose = rig_pose(request, drawn_clip(request.clip, *rig, catalog),
                                         drawn_clip(request.previous_clip, *rig, catalog));
  const glm::mat4x3 to_world = actor_transform(request);
  std::vector<glm::vec3> feet;
  feet.reserve(source->feet.size());
  for (const std::size_t foot : source->feet) {
    const glm::vec3 ankle = ambient::posed_joint(*source, pose, foot)[3];
    feet.push_back(sheared_at(ankle.y, to_world, *source) * glm::vec4(ankle, 1.0F));
  }
  return feet;
}

}  // namespace soi::render
