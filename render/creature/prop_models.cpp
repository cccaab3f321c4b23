#include "render/creature/prop_models.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "render/creature/skeleton.h"
#include "render/creature/wardrobe.h"
#include "soi/ambient/model.h"

namespace soi::render {

const float kPropSkullRadius = rig::kSkullRadius * rig::kRigScale;

namespace {

using Carry = PropModel::Carry;

/// In the civilian's bind pose, with flat colours as in the sheet.
ambient::ModelLevel level_from(const SkinSheet& sheet) {
  const auto row = std::span(sheet.vertices).last(sheet.sockets.size());
  ambient::ModelLevel level{.parts = {{0, sheet.indices.size()}}};
  for (std::size_t i = 0; i < sheet.indices.size(); ++i) {
    const SkinVertex& corner = row[sheet.indices[i]];
    level.indices.push_back(static_cast<std::uint32_t>(i));
    level.vertices.push_back(
        {.position = glm::vec3(corner.position) / SkinVertex::kPositionsPerUnit,
         .normal = glm::vec3(corner.normal) / 127.0F,
         .color = {row[sheet.indices[i - i % 3 + 2]].color, 255}});
  }
  return level;
}

ambient::ModelBox box_round(const ambient::ModelLevel& level) {
  ambient::ModelBox box{level.vertices.front().position, level.vertices.front().position};
  for (const ambient::ModelVertex& vertex : level.vertices) {
    box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
  }
  return box;
}

PropModel civilians_prop(const Equipment& equipment) {
  const Wardrobe wardrobe = build_wardrobe({WardrobeRow{}, equipment});
  const SkinSheet& sheet = wardrobe.sheets[static_cast<std::size_t>(ActorDetail::Middle)];
  ambient::ModelLevel level = level_from(sheet);
  const ambient::ModelBox box = box_round(level);
  const auto bone = static_cast<Bone>(sheet.vertices.back().bones[0]);

  Carry carry = Carry::InFist;
  glm::vec3 held = bind_position(bone) * rig::kRigScale;
  glm::quat turn(1.0F, 0.0F, 0.0F, 0.0F);
  if (equipment.socket == Socket::Head) {
    carry = Carry::OnHead;
    held = bind_position(Bone::Hat) * rig::kRigScale;
  } else if (equipment.socket == Socket::Load) {
    carry = Carry::Hanging;
    held.y = box.high.y;
  } else if (bone == Bone::Pole) {
    // By the upper part of its shaft, with its head ahead and near the ground.
    held.z = glm::mix(box.low.z, box.high.z, 0.35F);
    turn = glm::angleAxis(0.45F, glm::vec3(1.0F, 0.0F, 0.0F));
  }
  for (ambient::ModelVertex& vertex : level.vertices) {
    vertex.position = turn * (vertex.position - held);
    vertex.normal = turn * vertex.normal;
  }
  ambient::Model model{.materials = {{}}, .bounds = box_round(level)};
  model.levels.push_back(std::move(level));
  return {std::make_shared<const ambient::Model>(std::move(model)), carry};
}

}  // namespace

std::optional<PropModel> prop_model(std::span<const ambient::PropInfo> props, std::size_t place,
                                    const NationLooks& looks) {
  auto prop = props.begin() + static_cast<std::ptrdiff_t>(place);
  for (std::size_t links = 0; links < props.size() && prop != props.end(); ++links) {
    if (prop->model) {
      return PropModel{prop->model, prop->worn ? Carry::OnHead : Carry::InFist, prop->scale, true};
    }
    const auto own = std::ranges::find(looks.equipment, prop->name, &Equipment::prop);
    if (own != looks.equipment.end()) return civilians_prop(*own);
    prop = std::ranges::find(props, prop->looks_like, &ambient::PropInfo::name);
  }
  return std::nullopt;
}

}  // namespace soi::render
