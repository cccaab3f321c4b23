#include "render/entity/imported_buildings.h"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "render/entity/nations.h"
#include "render/entity/parts/block.h"
#include "soi/ambient/model.h"

namespace soi::render {
namespace {

// World units.
constexpr float kDoorSearch = 0.25F;  ///< A leaf lies within this of the threshold.
constexpr float kLeafRelief = 0.06F;  ///< Hinges and boards stand out by less, and a frame by more.
constexpr float kLeafProud = 0.012F;
constexpr float kOpenWithin = 0.45F;
constexpr float kShutBeyond = 0.78F;
/// A lit house leaves its door this far ajar, or else its lamp would not be seen.
constexpr float kAjar = 0.55F;

/// How far out of the doorway the model reaches at a point of it, within `reach` of the threshold.
std::optional<float> surface_at(glm::vec2 point, std::span<const glm::vec3> corners, float reach) {
  std::optional<float> furthest;
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const auto area = [&](std::size_t from, std::size_t to) {
      const glm::vec2 a = glm::vec2(corners[i + from]) - point;
      const glm::vec2 b = glm::vec2(corners[i + to]) - point;
      return a.x * b.y - a.y * b.x;
    };
    const glm::vec3 shares{area(1, 2), area(2, 0), area(0, 1)};
    const float whole = shares.x + shares.y + shares.z;
    if (whole == 0.0F || glm::any(glm::lessThan(shares / whole, glm::vec3(0.0F)))) continue;
    const float out = glm::dot(shares / whole, {corners[i].z, corners[i + 1].z, corners[i + 2].z});
    if (std::abs(out) <= reach) furthest = std::max(furthest.value_or(out), out);
  }
  return furthest;
}

/// Most models have their door painted or modelled shut, and people would come out through it.
std::optional<glm::mat4x3> find_shut_door(const ambient::HomeStyle& style, float person) {
  if (style.door.width <= 0.0F || style.model->levels.empty() || !(style.scale > 0.0F))
    return std::nullopt;
  const glm::vec2 way = way_out(style.door);
  const glm::mat3 axes({way.y, 0.0F, -way.x}, {0.0F, 1.0F, 0.0F}, {way.x, 0.0F, way.y});
  const ambient::ModelLevel& level = style.model->levels.front();
  std::vector<glm::vec3> corners;
  corners.reserve(level.indices.size());
  for (const std::uint32_t index : level.indices)
    corners.push_back((level.vertices[index].position - style.door.threshold) * axes);

  const float usual_height = 1.15F * person / style.scale;
  const auto surface = [&](float height) {
    return surface_at({0.01F * style.door.width, height}, corners, kDoorSearch / style.scale);
  };
  const std::optional<float> leaf = surface(0.45F * usual_height);
  if (!leaf) return std::nullopt;
  float front = *leaf;
  float height = usual_height;
  for (int step = 1; step <= 30; ++step) {
    const float up = 0.05F * static_cast<float>(step) * usual_height;
    const float out = surface(up).value_or(*leaf);
    // A leaf that is set on the wall ends where that steps back, and one set into it at its frame.
    if (up > 0.85F * usual_height && *leaf - out > kLeafProud / style.scale) {
      height = up - 0.025F * usual_height;
      break;
    }
    if (out - *leaf <= kLeafRelief / style.scale) {
      if (up <= usual_height) front = std::max(front, out);
    } else if (up > 0.6F * usual_height) {
      height = up;
      break;
    }
  }
  return glm::mat4x3(axes[0] * style.door.width, axes[1] * height, axes[2],
                     style.door.threshold + axes * glm::vec3(-style.door.width / 2.0F, 0.0F,
                                                             front + 0.01F / style.scale));
}

ModelHandle dark_square() {
  ambient::ModelLevel level{.indices = {0, 1, 3, 0, 3, 2}, .parts = {{0, 6}}};
  for (int corner = 0; corner < 4; ++corner) {
    level.vertices.push_back({.position = {corner % 2, corner / 2, 0},
                              .normal = {0.0F, 0.0F, 1.0F},
                              .color = {22, 16, 12, 255}});
  }
  return std::make_shared<const ambient::Model>(
      ambient::Model{.materials = {{.glows = true}}, .levels = {level}});
}

ModelInstance instance_of(const BuildingDraw& building) {
  constexpr float kGrime = 0.3F;
  ModelInstance instance{.transform = building.transform,
                         .shade = building.upkeep == Upkeep::Sound ? 0.0F : kGrime};
  if (building.preview) {
    instance.coat = pack_color(glm::vec3(1.0F), 0.45F);
  } else if (!building.remembered && building.lamp_intensity > 0.0F) {
    instance.glow = pack_color(building.lamp_color, building.lamp_intensity);
  }
  return instance;
}

}  // namespace

ImportedBuildings::ImportedBuildings(const ambient::Catalog& catalog)
    : farms_(catalog.nations.size()) {
  for (const ambient::HomeStyle& style : catalog.home_styles) {
    Shape& shape = houses_.emplace_back(Shape{style.model, style.scale});
    const auto nation = static_cast<std::size_t>(style.nation);
    if (!style.model || nation >= catalog.nations.size()) continue;
    shape.shut_door = find_shut_door(style, catalog.nations[nation].rig.height);
    if (shape.shut_door && !darkness_) darkness_ = dark_square();
  }
  for (std::size_t i = 0; i < farms_.size() && !catalog.field_styles.empty(); ++i) {
    const ambient::FieldStyle& style = catalog.field_styles[static_cast<std::size_t>(
        field_style_of(catalog, static_cast<ambient::NationId>(i)))];
    farms_[i] = {style.model, style.scale};
  }
}

void ImportedBuildings::begin_frame(std::span<const ambient::ActorRequest> actors) {
  passers_.clear();
  if (!darkness_) return;
  for (const ambient::ActorRequest& actor : actors) {
    const float presence = actor.opacity * std::min(3.0F * (1.0F - actor.shade), 1.0F);
    passers_.push_back({actor.owner, actor.position, presence});
    if (actor.to != 0) passers_.push_back({actor.to, actor.position, presence});
  }
  std::ranges::sort(passers_, {}, &Passer::building);
}

bool ImportedBuildings::submit(const BuildingDraw& building, ModelQueue& queue) const {
  const bool is_farm = building.model == BuildingModel::Farm;
  const std::vector<Shape>& shapes = is_farm ? farms_ : houses_;
  const auto place = is_farm ? static_cast<std::size_t>(building.nation)
                             : static_cast<std::size_t>(building.style);
  if (building.ruined || place >= shapes.size() || !shapes[place].model) return false;
  const Shape& shape = shapes[place];
  ModelInstance instance = instance_of(building);
  if (is_farm) {
    // Only a house's transform has its scale already. A coarser field would not follow a hill.
    instance.transform = ambient::composed(instance.transform, glm::mat4x3(shape.scale));
    queue.add(shape.model, ModelUse::Field, std::numeric_limits<float>::infinity(), instance);
    return true;
  }
  queue.add(shape.model, ModelUse::Building, building.pixels_per_unit * shape.scale, instance);
  if (shape.shut_door) submit_doorway(building, *shape.shut_door, instance, queue);
  return true;
}

// The dark of the house widens across the leaf, as if that swung inward.
void ImportedBuildings::submit_doorway(const BuildingDraw& building, const glm::mat4x3& door,
                                       ModelInstance instance, ModelQueue& queue) const {
  instance.transform = ambient::composed(instance.transform, door);
  const glm::vec3 threshold = instance.transform * glm::vec4(0.5F, 0.0F, 0.0F, 1.0F);
  float open = kAjar * glm::smoothstep(0.0F, 0.3F, instance.glow.a / 255.0F);
  for (const Passer& passer :
       std::span(std::ranges::lower_bound(passers_, building.id, {}, &Passer::building),
                 std::ranges::upper_bound(passers_, building.id, {}, &Passer::building))) {
    const float distance =
        std::hypot(passer.position.x - threshold.x, passer.position.z - threshold.z);
    open = std::max(open,
                    passer.presence * (1.0F - glm::smoothstep(kOpenWithin, kShutBeyond, distance)));
  }
  instance.transform[0] *= open;
  if (open > 0.01F) queue.add(darkness_, ModelUse::Building, building.pixels_per_unit, instance);
}

}  // namespace soi::render
