#include <glm/geometric.hpp>

#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

constexpr Range kExtents{0.01, 100'000.0};

/// Standard of Iron raises a hill at least this many times as high as its map says.
constexpr float kMapHillScale = 2.8F;

/// In a map, a size of 0 is none.
std::optional<float> read_extent(JsonObject& object, std::string_view key) {
  const auto value = object.find(key);
  if (!value || (object.in_map() && value->number({0.0, kExtents.max}) == 0.0)) return std::nullopt;
  return value->real(kExtents);
}

std::optional<game::Hill> read_hill(JsonObject& object, const Coordinates& coordinates,
                                    bool is_mountain) {
  const auto radius = read_extent(object, "radius");
  const auto width = read_extent(object, "width");
  const auto depth = read_extent(object, "depth");
  if (!radius && !width && !depth) {
    if (!object.in_map()) object.fail("needs a radius, or a width and a depth");
    object.remark("has no size, so the ground stays level there");
    return std::nullopt;
  }
  game::Hill hill;
  hill.center = coordinates.position(object);
  if (radius) hill.radii = glm::vec2(*radius);
  if (width) hill.radii.x = *width / 2.0F;
  if (depth) hill.radii.y = *depth / 2.0F;
  if (!radius && !depth) hill.radii.y = hill.radii.x;
  if (!radius && !width) hill.radii.x = hill.radii.y;
  object.read("height", {0.0, 1000.0}, hill.height);
  object.read("rotation", kAngles, hill.rotation_deg);
  if (is_mountain) {
    hill.shape = game::HillShape::Mountain;
  } else if (object.in_map()) {
    hill.shape = game::HillShape::Plateau;
    hill.height *= kMapHillScale;
  }
  return hill;
}

game::Road read_road(JsonObject& object, const Coordinates& coordinates) {
  game::Road road;
  const auto add = [&](const JsonValue& value) {
    road.waypoints.push_back(coordinates.level_point(value));
  };
  object.for_each("waypoints", kMaxRoadPoints, add);
  const auto start = object.find("start");
  const auto end = object.find("end");
  if (road.waypoints.size() < 2) {
    if (!start || !end) object.fail("needs two waypoints or more, or a start and an end");
    add(*start);
    std::swap(road.waypoints.front(), road.waypoints.back());
    add(*end);
  }
  object.read("width", {0.01, 1000.0}, road.width);
  return road;
}

game::Bridge read_bridge(JsonObject& object, const Coordinates& coordinates) {
  game::Bridge bridge{coordinates.level_point(object.require("start")),
                      coordinates.level_point(object.require("end"))};
  object.read("width", {0.01, 100.0}, bridge.width);
  object.read("height", {0.0, 100.0}, bridge.height);
  const float length = glm::distance(bridge.from, bridge.to);
  if (!kBridgeLengths.holds(length))
    object.fail("is " + fixed_number(length, 2) + " long, and a bridge runs " +
                describe(kBridgeLengths));
  return bridge;
}

void read_waters(JsonObject& root, const Coordinates& coordinates, game::TerrainFeatures& land) {
  std::size_t river_points = 0;
  root.for_each("rivers", kMaxShapes, [&](const JsonValue& value) {
    JsonObject object(value);
    game::Road course = read_road(object, coordinates);
    river_points += course.waypoints.size();
    if (river_points > kMaxRiverPoints)
      value.fail("the rivers have more than " + std::to_string(kMaxRiverPoints) + " waypoints");
    if (course.width > kWidestRiver)
      value.fail("may be at most " + short_number(kWidestRiver) + " wide");
    land.rivers.push_back({std::move(course.waypoints), course.width});
    object.pass_over_rest();
  });
  root.for_each("lakes", kMaxLakes, [&](const JsonValue& value) {
    JsonObject object(value);
    const auto basin = read_hill(object, coordinates, true);
    if (!basin) return;
    if (2.0F * std::max(basin->radii.x, basin->radii.y) > kWidestLake)
      value.fail("may be at most " + short_number(kWidestLake) + " across");
    land.lakes.push_back({basin->center, basin->radii, basin->rotation_deg});
    object.pass_over_rest();
  });
  root.for_each("bridges", kMaxLakes, [&](const JsonValue& value) {
    JsonObject object(value);
    land.bridges.push_back(read_bridge(object, coordinates));
    object.pass_over_rest();
  });
}

game::Tree read_tree(JsonObject& object, const Coordinates& coordinates) {
  static constexpr Names<3> kKinds{"olive", "cypress", "pine"};
  game::Tree tree;
  tree.position = coordinates.position(object);
  if (const auto type = object.find("type")) tree.kind = type->choice_of<game::TreeKind>(kKinds);
  object.read("scale", {0.1, 10.0}, tree.scale);
  return tree;
}

}  // namespace

Coordinates::Coordinates(JsonObject& root) {
  static constexpr Names<2> kSystems{"world", "grid"};
  const auto system = root.find("coord_system");
  if (!system || kSystems[system->choice(kSystems)] != "grid") return;
  constexpr Range kTiles{1.0, 1e6};
  const auto value = root.expect("grid", "coordinates are taken as world units");
  if (!value) return;
  JsonObject grid(*value);
  const auto middle_of = [&](std::string_view side) {
    const auto tiles = grid.expect(side, "the grid is not centred that way");
    return tiles ? (tiles->whole(kTiles) - 1) / 2.0 : 0.0;
  };
  origin_ = {middle_of("width"), middle_of("height")};
  grid.read("tile_size", {0.001, 1000.0}, tile_size_);
  grid.pass_over_rest();
}

float Coordinates::convert(const JsonValue& value, double origin) const {
  const double world = (value.number(kCoordinates) - origin) * tile_size_;
  if (!kCoordinates.holds(world)) {
    value.fail("comes to " + short_number(world) + " in world units, which run " +
               describe(kCoordinates));
  }
  return static_cast<float>(world);
}

glm::vec2 Coordinates::position(JsonObject& object) const {
  return {x(object.require("x")), z(object.require("z"))};
}

glm::vec3 Coordinates::point(const JsonValue& value) const {
  if (value.is_object()) {
    JsonObject object(value);
    const glm::vec2 flat = position(object);
    glm::vec3 point{flat.x, 0.0F, flat.y};
    object.read("y", kCoordinates, point.y);
    object.pass_over_rest();
    return point;
  }
  value.expect_list(2, 3, "[x, z] or [x, y, z]");
  const std::size_t size = value.size();
  return {x(value.at(0)), size == 3 ? value.at(1).real(kCoordinates) : 0.0F, z(value.at(size - 1))};
}

std::vector<game::Circle> Coordinates::circles(JsonObject& object, std::string_view key) const {
  std::vector<game::Circle> circles;
  object.for_each(key, kMaxShapes, [&](const JsonValue& value) {
    JsonObject circle(value);
    const auto radius = circle.expect("radius", "the circle is left out");
    if (!radius) return;
    circles.push_back({position(circle), radius->real({0.0, 1e6})});
    circle.pass_over_rest();
  });
  return circles;
}

game::TerrainFeatures read_land(JsonObject& root, const Coordinates& coordinates,
                                JsonSource& source) {
  static constexpr Names<2> kRises{"hill", "mountain"};
  game::TerrainFeatures land;
  root.for_each("terrain", kMaxShapes, [&](const JsonValue& value) {
    JsonObject object(value);
    const auto given = object.expect("type", "the ground stays level there");
    if (!given) return;
    const std::string type = folded(given->text());
    if (type != "hill" && type != "mountain") return source.pass_over_type(type, kRises);
    const auto hill = read_hill(object, coordinates, type == "mountain");
    if (!hill) return;
    land.hills.push_back(*hill);
    object.pass_over_rest();
  });

  std::size_t road_points = 0;
  root.for_each("roads", kMaxShapes, [&](const JsonValue& value) {
    JsonObject object(value);
    land.roads.push_back(read_road(object, coordinates));
    road_points += land.roads.back().waypoints.size();
    if (road_points > kMaxRoadPoints) {
      value.fail("the roads have more than " + std::to_string(kMaxRoadPoints) + " waypoints");
    }
    object.pass_over_rest();
  });

  read_waters(root, coordinates, land);
  land.forests = coordinates.circles(root, "forests");
  root.for_each("trees", kMaxListEntries, [&](const JsonValue& value) {
    JsonObject object(value);
    land.trees.push_back(read_tree(object, coordinates));
    object.pass_over_rest();
  });
  return land;
}

}  // namespace soi::arena
