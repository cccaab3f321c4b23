#include <algorithm>
#include <glm/geometric.hpp>
#include <unordered_map>

#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

/// Reads the keys of whichever action it is handed.
struct ActionReader {
  JsonObject& object;
  const Coordinates& coordinates;
  const BuildingNames& names;

  [[nodiscard]] game::EntityId id() const { return object.require("entity_id").id(); }
  [[nodiscard]] double over() const {
    const auto seconds = object.find("over");
    return seconds ? seconds->number(kSeconds) : 0.0;
  }

  [[nodiscard]] Action read(std::string_view name) const {
    static constexpr Names<4> kTasks{"none", "harvest", "build", "repair"};
    if (name == "set") {
      static_cast<void>(object.find("style"));  // StandingBuildings reads it.
      return action::Set{id(), read_building_change(object, coordinates, names)};
    }
    if (name == "destroy") return action::Destroy{id()};
    if (name == "builder") {
      return action::Builder{id(), object.require("task").choice_of<game::BuilderTask>(kTasks)};
    }
    if (name == "hour") return action::Hour{object.require("to").hour(), over()};
    if (name == "night") return action::Night{object.require("to").number(kShares), over()};
    if (name == "camera") return action::Camera{read_camera_change(object, coordinates), over()};
    if (name == "fog") {
      static_cast<void>(object.require("visible"));
      return action::Fog{coordinates.circles(object, "visible")};
    }
    if (name == "build") {
      action::Build build{read_building(object, coordinates, names)};
      build.building.id = id();
      return build;
    }
    if (name == "remove") return action::Remove{id()};
    if (name == "gag") return action::Gag{id()};
    if (name == "alarm") {
      return action::Alarm{
          {coordinates.position(object), object.require("radius").real({0.01, 1e6})},
          object.require("seconds").number({0.001, kSeconds.max})};
    }
    if (name == "rain") return action::Rain{object.require("to").real(kShares), over()};
    return action::Wind{read_wind(object.require("to")), over()};
  }
};

/// Follows which buildings stand as the events go by.
class StandingBuildings {
 public:
  StandingBuildings(const game::WorldSetup& world, const BuildingNames& names) : names_(names) {
    for (const game::BuildingSpec& spec : world.buildings) standing_.emplace(spec.id, spec);
  }

  /// Also reads the style that a `set` gives, which must suit the building as it then is.
  void follow(Event& event, const JsonValue& value) {
    const auto refuse = [&](std::string_view key, const std::string& cause) {
      JsonObject(value).require(key).fail(cause);
    };
    const auto standing = [&](game::EntityId id) -> game::BuildingSpec& {
      if (!standing_.contains(id)) {
        refuse("entity_id", "no building has the id " + std::to_string(id) + " at " +
                                short_number(event.at) + " s");
      }
      return standing_[id];
    };

    if (auto* set = std::get_if<action::Set>(&event.action)) {
      game::BuildingSpec& building = standing(set->id);
      const bool is_wall = building.type == game::BuildingType::Wall;
      if (set->change.type && is_wall != (set->change.type == game::BuildingType::Wall))
        refuse("type", "a wall and a building cannot be turned into one another");
      building.type = set->change.type.value_or(building.type);
      building.site = set->change.site.value_or(building.site);
      building.nation = set->change.nation.value_or(building.nation);
      if (const auto style = JsonObject(value).find("style")) {
        set->change.style = names_.read_style(*style, building);
      }
    } else if (const auto* destroy = std::get_if<action::Destroy>(&event.action)) {
      standing(destroy->id);
    } else if (const auto* builder = std::get_if<action::Builder>(&event.action)) {
      const bool is_farm = standing(builder->id).type == game::BuildingType::Farm;
      if (!is_farm && builder->task == game::BuilderTask::Harvest) {
        refuse("task",
               "only a farm can be harvested, and " + std::to_string(builder->id) + " is none");
      }
    } else if (const auto* build = std::get_if<action::Build>(&event.action)) {
      if (!standing_.emplace(build->building.id, build->building).second) {
        refuse("entity_id",
               std::to_string(build->building.id) + " is a duplicate: it still stands");
      }
    } else if (const auto* remove = std::get_if<action::Remove>(&event.action)) {
      standing(remove->id);
      standing_.erase(remove->id);
    } else if (const auto* gag = std::get_if<action::Gag>(&event.action)) {
      if (standing(gag->id).type == game::BuildingType::Barracks)
        refuse("entity_id", "a barracks has no gag");
      if (standing(gag->id).type == game::BuildingType::Wall)
        refuse("entity_id", "a wall has no gag");
    }
  }

 private:
  const BuildingNames& names_;
  std::unordered_map<game::EntityId, game::BuildingSpec> standing_;
};

}  // namespace

CameraChange read_camera_change(JsonObject& object, const Coordinates& coordinates) {
  CameraChange change;
  if (const auto center = object.find("center")) change.center = coordinates.point(*center);
  if (const auto distance = object.find("distance"))
    change.distance = distance->real(kCameraDistances);
  if (const auto tilt = object.find("tilt_deg")) change.tilt_deg = tilt->real({0.0, 90.0});
  if (const auto yaw = object.find("yaw")) change.yaw_deg = yaw->real(kAngles);
  if (const auto fov = object.find("fov_y")) change.fov_y_deg = fov->real({1.0, 150.0});
  return change;
}

glm::vec2 read_wind(const JsonValue& value) {
  constexpr double kGale = 3.0;
  value.expect_list(2, 2, "[x, z]");
  const glm::vec2 wind{value.at(0).real({-kGale, kGale}), value.at(1).real({-kGale, kGale})};
  if (glm::length(wind) > kGale) value.fail("may be at most " + short_number(kGale) + " long");
  return wind;
}

std::vector<Event> read_events(JsonObject& root, const Coordinates& coordinates,
                               const BuildingNames& names, const game::WorldSetup& world) {
  const auto list = root.find("events");
  if (!list) return {};
  std::vector<Event> events;
  list->for_each(kMaxListEntries, [&](const JsonValue& value) {
    JsonObject object(value);
    const double at = object.require("at").number(kSeconds);
    const std::string_view name = kActionNames[object.require("do").choice(kActionNames)];
    events.push_back({at, ActionReader{object, coordinates, names}.read(name), events.size()});
    object.pass_over_rest();
  });
  std::stable_sort(events.begin(), events.end(),
                   [](const Event& a, const Event& b) { return a.at < b.at; });

  std::vector<double> alarm_ends;
  for (const Event& event : events) {
    const auto* alarm = std::get_if<action::Alarm>(&event.action);
    if (alarm == nullptr) continue;
    std::erase_if(alarm_ends, [&](double end) { return end < event.at; });
    alarm_ends.push_back(event.at + alarm->seconds + game::kAftermathSeconds);
    if (alarm_ends.size() > kMaxAlarms) {
      list->at(event.index)
          .fail("more than " + std::to_string(kMaxAlarms) +
                " alarms are on, or have been within the last " +
                short_number(game::kAftermathSeconds) + " s");
    }
  }

  StandingBuildings standing(world, names);
  for (Event& event : events) standing.follow(event, list->at(event.index));
  return events;
}

}  // namespace soi::arena
