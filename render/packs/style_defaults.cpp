#include "render/packs/style_defaults.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/packs/keys.h"

namespace soi::ambient::packs {
namespace {

// World units, as on a house for people 0.9 tall.
constexpr float kUsualPlume = 1.0F;
constexpr float kUsualDoorWidth = 0.72F;
constexpr float kUsualDoorDepth = 0.8F;
constexpr float kLampAboveFloor = 0.66F;
constexpr float kLampInside = 0.15F;
constexpr float kUsualTreadReach = 0.35F;
constexpr float kUsualWindow = 0.5F;
constexpr float kUsualFlame = 0.4F;
constexpr float kUsualDrop = 0.55F;

/// Makes parts up to the highest number in a key such as "tread_2_reach". None may be left out.
template <class Part>
void make_numbered(const Node& table, const std::string& kind, std::size_t limit,
                   std::vector<Part>& parts) {
  std::vector<const Node*> first_keys(limit);
  for (const Node& entry : table.entries()) {
    if (!entry.key.starts_with(kind + '_')) continue;
    std::size_t number = 0;
    std::from_chars(entry.key.data() + kind.size() + 1, entry.key.data() + entry.key.size(),
                    number);
    if (number <= parts.size()) continue;
    if (number > limit) {
      refuse(entry.name_place, "a style has at most " + std::to_string(limit) + ' ' + kind + 's');
    }
    if (first_keys[number - 1] == nullptr) first_keys[number - 1] = &entry;
  }
  for (std::size_t i = parts.size(); i < limit; ++i) {
    if (first_keys[i] == nullptr) continue;
    if (i > parts.size()) {
      refuse(first_keys[i]->name_place, "there is no " + kind + '_' +
                                            std::to_string(parts.size() + 1) +
                                            "; number them from 1, without gaps");
    }
    parts.emplace_back();
  }
}

glm::vec3 away_from_middle(glm::vec3 point) {
  point.y = 0.0F;
  return glm::length(point) > 1e-6F ? glm::normalize(point) : glm::vec3(0.0F, 0.0F, 1.0F);
}

/// A window is seldom in the middle of its wall, so it faces as the nearest wall does.
glm::vec3 nearest_wall(glm::vec3 point, glm::vec3 size) {
  const glm::vec3 beyond = glm::abs(point) - size * 0.5F;
  return beyond.x > beyond.z ? glm::vec3(std::copysign(1.0F, point.x), 0.0F, 0.0F)
                             : glm::vec3(0.0F, 0.0F, std::copysign(1.0F, point.z));
}

class Completion {
 public:
  Completion(const Node& table, HomeStyle& style) : table_(table), style_(style) {}

  [[nodiscard]] bool gives(const std::string& key) const { return table_.find(key) != nullptr; }

  void length(const std::string& key, float& value, float world_units) const {
    if (!gives(key)) value = std::min(world_units / style_.scale, kFullReach);
  }

  void door() const {
    Doorway& door = style_.door;
    length("door_width", door.width, kUsualDoorWidth);
    length("door_depth", door.depth, kUsualDoorDepth);
    if (!gives("door_outward")) door.outward = away_from_middle(door.threshold);
    const glm::vec3 to_lamp =
        glm::vec3(0.0F, kLampAboveFloor, 0.0F) - away_from_middle(door.outward) * kLampInside;
    if (!gives("lamp")) {
      style_.lamp = glm::clamp(door.threshold + to_lamp / style_.scale, -kFullReach, kFullReach);
    }
  }

  /// They descend evenly from the floor.
  void tread(std::size_t index) const {
    Doorway& door = style_.door;
    Tread& tread = door.treads[index];
    const std::string name = "tread_" + std::to_string(index + 1);
    const float inner = index > 0 ? door.treads[index - 1].reach * style_.scale : 0.0F;
    length(name + "_reach", tread.reach, inner + kUsualTreadReach);
    if (!gives(name + "_half_width")) tread.half_width = door.width;
    const float share = 1.0F - static_cast<float>(index) / static_cast<float>(door.treads.size());
    if (!gives(name + "_height")) tread.height = std::max(door.threshold.y, 0.0F) * share;
  }

  void window(std::size_t index) const {
    Window& window = style_.windows[index];
    const std::string name = "window_" + std::to_string(index + 1);
    if (!gives(name)) refuse(table_.name_place, table_.name + " needs " + name + ", its middle");
    if (!gives(name + "_outward")) window.outward = nearest_wall(window.center, style_.size);
    length(name + "_width", window.width, kUsualWindow);
    length(name + "_height", window.height, kUsualWindow);
  }

  void fire(std::size_t index) const {
    const std::string name = "fire_" + std::to_string(index + 1);
    if (!gives(name)) refuse(table_.name_place, table_.name + " needs " + name + ", its foot");
    length(name + "_size", style_.fires[index].size, kUsualFlame);
  }

 private:
  const Node& table_;
  HomeStyle& style_;
};

}  // namespace

void make_parts_named(const Node& table, HomeStyle& style) {
  make_numbered(table, "tread", kMaxTreads, style.door.treads);
  make_numbered(table, "window", kMaxWindows, style.windows);
  make_numbered(table, "fire", kMaxFires, style.fires);
}

void complete_new_features(const Node& table, const HomeStyle& before, HomeStyle& style) {
  const Completion complete(table, style);
  // A feature whose size alone is 0 was switched off on purpose, and stays so.
  const HomeStyle bare;
  if (complete.gives("outlet") && before.smoke.scale == 0.0F &&
      before.smoke.position == bare.smoke.position) {
    complete.length("plume_scale", style.smoke.scale, kUsualPlume);
  }
  if ((complete.gives("door") || complete.gives("door_width")) && before.door.width == 0.0F &&
      before.door.threshold == bare.door.threshold) {
    complete.door();
  }
  for (auto i = before.door.treads.size(); i < style.door.treads.size(); ++i) complete.tread(i);
  for (auto i = before.windows.size(); i < style.windows.size(); ++i) complete.window(i);
  for (auto i = before.fires.size(); i < style.fires.size(); ++i) complete.fire(i);
  if (before.cloth.from == before.cloth.to && style.cloth.from != style.cloth.to) {
    complete.length("cloth_drop", style.cloth.drop, kUsualDrop);
  }
  if (before.washing.from == before.washing.to && style.washing.from != style.washing.to) {
    complete.length("line_drop", style.washing.drop, kUsualDrop);
  }
}

void complete_new_features(const Node& table, const FieldStyle& before, FieldStyle& style) {
  const bool is_new = before.name != style.name;
  if (is_new && table.find("gate") == nullptr && table.find("headland_to") != nullptr) {
    style.gate = style.headland.to;
  }
}

}  // namespace soi::ambient::packs
