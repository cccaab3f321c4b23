#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <unordered_map>

#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

/// Standard of Iron writes -1 for nobody.
game::PlayerId read_owner(const JsonValue& value) {
  const int player = value.whole({-1.0, kPlayers.max});
  return player < 0 ? game::kNeutralPlayer : player;
}

void read_wall(JsonObject& object, const Coordinates& coordinates, game::BuildingSpec& spec) {
  const glm::vec2 start = coordinates.level_point(object.require("start"));
  const glm::vec2 end = coordinates.level_point(object.require("end"));
  const glm::vec2 run = end - start;
  spec.site = game::kWallName;
  spec.position = (start + end) / 2.0F;
  spec.rotation_deg = glm::degrees(std::atan2(-run.y, run.x));
  // One with no length is a turret.
  spec.wall_size = {std::max(glm::length(run), 0.01F), 2.0F};
  object.read("width", {0.1, game::kLargestWall.y}, spec.wall_size.y);
  if (spec.wall_size.x > game::kLargestWall.x) {
    object.fail("is " + fixed_number(spec.wall_size.x, 1) + " long, and the limit for a wall is " +
                short_number(game::kLargestWall.x));
  }
}

}  // namespace

game::BuildingChange read_building_change(JsonObject& object, const Coordinates& coordinates,
                                          const BuildingNames& names) {
  static constexpr Names<5> kStates{"normal", "preview", "pending_removal", "dying", "dismantling"};
  game::BuildingChange change;
  if (const auto type = object.find("type")) names.read_type(*type, change);
  if (const auto x = object.find("x")) change.x = coordinates.x(*x);
  if (const auto z = object.find("z")) change.z = coordinates.z(*z);
  if (const auto rotation = object.find("rotation")) change.rotation_deg = rotation->real(kAngles);
  if (const auto nation = object.find("nation")) change.nation = names.read_nation(*nation);
  if (const auto player = object.find("player_id")) change.owner = read_owner(*player);
  if (const auto health = object.find("health")) change.health = health->real(kShares);
  if (const auto state = object.find("state")) {
    change.state = state->choice_of<game::BuildingState>(kStates);
  }
  if (const auto growth = object.find("growth")) change.growth = growth->real(kShares);
  if (const auto harvests = object.find("harvests")) {
    change.harvests = static_cast<std::uint16_t>(harvests->whole({0.0, 65535.0}));
  }
  if (const auto seconds = object.find("growth_seconds")) {
    change.growth_seconds = seconds->real(kSeconds);
  }
  return change;
}

game::BuildingSpec read_building(JsonObject& object, const Coordinates& coordinates,
                                 const BuildingNames& names) {
  static_cast<void>(object.require("type"));
  const game::BuildingChange given = read_building_change(object, coordinates, names);
  game::BuildingSpec spec;
  spec.type = given.type.value_or(spec.type);
  spec.site = given.site.value_or(spec.site);
  if (spec.type == game::BuildingType::Wall) {
    read_wall(object, coordinates, spec);
  } else {
    spec.position = coordinates.position(object);
    spec.rotation_deg = given.rotation_deg.value_or(spec.rotation_deg);
  }
  spec.nation = given.nation.value_or(spec.nation);
  spec.owner = given.owner.value_or(spec.owner);
  spec.health = given.health.value_or(spec.health);
  spec.state = given.state.value_or(spec.state);
  spec.growth = given.growth.value_or(spec.growth);
  spec.harvests = given.harvests.value_or(spec.harvests);
  spec.growth_seconds = given.growth_seconds.value_or(spec.growth_seconds);
  if (const auto style = object.find("style")) spec.style = names.read_style(*style, spec);
  return spec;
}

std::vector<game::BuildingSpec> read_structures(JsonObject& root, const Coordinates& coordinates,
                                                const BuildingNames& names, JsonSource& source) {
  const auto list = root.expect("structures", "the land is empty");
  if (!list) return {};
  std::vector<game::BuildingSpec> buildings;
  std::unordered_map<game::EntityId, std::size_t> places;
  for (std::size_t i = 0, count = list->size(); i < count; ++i) {
    JsonObject object(list->at(i));
    const auto type = object.expect("type", "the structure is left out");
    if (!type) continue;
    if (!names.is_type(*type)) {
      source.pass_over_type(folded(type->text()), names.types());
      continue;
    }
    game::BuildingSpec spec = read_building(object, coordinates, names);
    const auto id = object.find("entity_id");
    spec.id = id ? id->id() : i + 1;
    const auto [holder, is_new] = places.emplace(spec.id, i);
    if (!is_new) {
      const std::string clash = std::to_string(spec.id) + " is a duplicate: structures[" +
                                std::to_string(holder->second) + "] has it too";
      if (id) id->fail(clash);
      object.fail("its default entity_id " + clash);
    }
    object.pass_over_rest();
    buildings.push_back(std::move(spec));
  }
  return buildings;
}

}  // namespace soi::arena
