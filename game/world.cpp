#include "game/world.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

#include "game/snapshot/digest.h"
#include "game/world_state.h"
#include "game/yard_survey.h"

namespace soi::game {
namespace {

/// A crop that is ripe when its farm appears has stood so for this long, and its hands are at work.
constexpr double kLongRipeSeconds = 3600.0;

bool is_between(const std::optional<float>& value, float min, float max) {
  return !value || (*value >= min && *value <= max);
}

bool is_acceptable(const BuildingChange& change) {
  constexpr float kLargest = std::numeric_limits<float>::max();
  return is_between(change.x, -kCoordinateLimit, kCoordinateLimit) &&
         is_between(change.z, -kCoordinateLimit, kCoordinateLimit) &&
         is_between(change.rotation_deg, -kLargest, kLargest) &&
         is_between(change.health, 0.0F, 1.0F) && is_between(change.growth, 0.0F, 1.0F) &&
         is_between(change.growth_seconds, 0.0F, kLargest);
}

NationIndex intern_nation(WorldState& world, const std::string& name) {
  const std::vector<std::string>& names = *world.nations;
  const auto index =
      static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  if (index == names.size()) {
    auto longer = std::make_shared<std::vector<std::string>>(names);
    longer->push_back(name);
    world.nations = std::move(longer);
  }
  return static_cast<NationIndex>(index);
}

void change_crop(CropComponent& crop, const BuildingChange& change, double now) {
  crop.harvests = change.harvests.value_or(crop.harvests);
  if (!change.growth && !change.growth_seconds) return;
  const float present = crop.growth(now);
  const float growth = change.growth.value_or(present);
  crop.anchor_time = present >= 1.0F && growth >= 1.0F ? crop.ripe_since() : now;
  crop.anchor_growth = growth;
  crop.growth_seconds = change.growth_seconds.value_or(crop.growth_seconds);
}

/// Returns false if the world has no such site or style.
bool choose_design(const WorldState& world, Building& building, std::string_view site,
                   std::string_view style) {
  if (building.type == BuildingType::Wall)
    return building.design && building.design->site == kWallName;
  building.design = nullptr;
  if (!is_home_or_site(building.type)) return true;
  const bool is_home = building.type == BuildingType::Home;
  auto open = world.designs->open_to(is_home ? "home" : site, world.nations->at(building.nation));
  std::erase_if(open, [&](const auto& design) {
    return style.empty() ? design->yard && world.designs->find(design->without_yard)
                         : design->name != style;
  });
  if (open.empty()) return is_home && style.empty();
  const DesignBook::Handle& design = open[Digest().add(building.id).value() % open.size()];
  if (!is_home || !design->ordinary) building.design = design;
  return true;
}

std::optional<Building> changed(WorldState& world, Building building,
                                const BuildingChange& change) {
  const Building before = building;
  glm::vec2& position = building.placement.position;
  position = {change.x.value_or(position.x), change.z.value_or(position.y)};
  if (change.rotation_deg) {
    const double angle = glm::radians(std::remainder(double{*change.rotation_deg}, 360.0));
    building.placement.forward = glm::dvec2(std::sin(angle), std::cos(angle));
  }
  if (change.nation) building.nation = intern_nation(world, *change.nation);
  building.type = change.type.value_or(building.type);
  building.owner = change.owner.value_or(building.owner);
  building.health = change.health.value_or(building.health);
  building.state = change.state.value_or(building.state);
  change_crop(building.crop, change, world.time);

  const std::string old_site = before.design ? before.design->site : "";
  const std::string site = change.site.value_or(old_site);
  const bool rebuilt = change.style || building.type != before.type ||
                       building.nation != before.nation ||
                       (building.type == BuildingType::Site && site != old_site);
  if (rebuilt && !choose_design(world, building, site, change.style.value_or("")))
    return std::nullopt;
  return building;
}

/// Stores the result of a command, and lets the builders react to it.
void commit(WorldState& world, EntityId id, const std::optional<Building>& after) {
  std::optional<Building> before;
  if (const Building* found = world.buildings.find(id)) before = *found;
  world.store(id, after);
  world.crew.react(world, id, before);
}

/// Gives a house whose style was left to its id one of the yards that there is room for.
void lay_out_yard(WorldState& world, YardSurvey& survey, EntityId id) {
  Building house = *world.buildings.find(id);
  if (house.type != BuildingType::Home) return;
  DesignBook::Handle design = survey.choose(house);
  if (!design) return;
  house.design = std::move(design);
  commit(world, id, house);
}

/// Takes away the yards that a building which is new or has moved leaves no room for.
void clear_yards_near(WorldState& world, EntityId id, bool own_too) {
  for (Building house : YardSurvey(world).crowded_by(*world.buildings.find(id))) {
    if (house.id == id && !own_too) continue;
    house.design = world.designs->find(house.design->without_yard);
    if (house.design->ordinary) house.design = nullptr;
    commit(world, house.id, house);
  }
}

/// Null if no wall may have that size. Its footprint has room for a turret at each end.
std::shared_ptr<const Design> wall_design(glm::vec2 size) {
  if (!(size.x > 0.0F && size.y > 0.0F && size.x <= kLargestWall.x && size.y <= kLargestWall.y))
    return nullptr;
  const glm::vec2 half = glm::vec2(size.x + size.y, size.y) / 2.0F;
  return std::make_shared<const Design>(Design{.name = kWallName,
                                               .site = kWallName,
                                               .walls = {-half, half},
                                               .footprint = {-half, half},
                                               .height = layout::kWallHeight});
}

bool build(WorldState& world, const BuildingSpec& spec) {
  const BuildingChange all{spec.type,   spec.position.x, spec.position.y,     spec.rotation_deg,
                           spec.nation, spec.owner,      spec.health,         spec.state,
                           spec.growth, spec.harvests,   spec.growth_seconds, spec.site,
                           spec.style};
  if (world.buildings.find(spec.id) != nullptr || !is_acceptable(all)) return false;
  std::optional<Building> building =
      changed(world, {.id = spec.id, .design = wall_design(spec.wall_size)}, all);
  if (!building) return false;
  if (spec.growth >= 1.0F) building->crop.anchor_time -= kLongRipeSeconds;
  commit(world, spec.id, building);
  return true;
}

}  // namespace

World::World(const WorldSetup& setup) : state_(std::make_unique<WorldState>(setup)) {
  // In order of id, every insertion is at the end of its chunk, however crowded that is.
  std::vector<const BuildingSpec*> by_id;
  by_id.reserve(setup.buildings.size());
  for (const BuildingSpec& spec : setup.buildings) by_id.push_back(&spec);
  std::stable_sort(by_id.begin(), by_id.end(),
                   [](const BuildingSpec* a, const BuildingSpec* b) { return a->id < b->id; });
  for (const BuildingSpec* spec : by_id) {
    if (build(*state_, *spec)) continue;
    const bool duplicate = buildings().find(spec->id) != nullptr;
    throw std::invalid_argument("buildings[" + std::to_string(spec - setup.buildings.data()) +
                                (duplicate ? "]: its id is in use" : "]: a value is out of range"));
  }
  YardSurvey survey(*state_);
  for (const BuildingSpec* spec : by_id) {
    if (spec->style.empty()) lay_out_yard(*state_, survey, spec->id);
  }
  state_->knowledge = Knowledge(setup.fog, setup.local_player, state_->truth());
}

World::World(const World& other) : state_(std::make_unique<WorldState>(*other.state_)) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  state_.swap(other.state_);
  return *this;
}

void World::advance_to(double time) {
  WorldState& world = *state_;
  if (!std::isfinite(time) || time < world.time) return;
  while (world.crew.next_due() <= time) {
    world.time = std::max(world.time, world.crew.next_due());
    world.crew.run_next(world);
  }
  world.time = time;
}

double World::time() const {
  return state_->time;
}

bool World::add(const BuildingSpec& spec) {
  if (!build(*state_, spec)) return false;
  clear_yards_near(*state_, spec.id, spec.style.empty());
  YardSurvey survey(*state_);
  if (spec.style.empty()) lay_out_yard(*state_, survey, spec.id);
  return true;
}

bool World::remove(EntityId id) {
  if (buildings().find(id) == nullptr) return false;
  commit(*state_, id, std::nullopt);
  return true;
}

bool World::set(EntityId id, const BuildingChange& change) {
  const Building* building = buildings().find(id);
  if (building == nullptr || !is_acceptable(change)) return false;
  const std::optional<Building> after = changed(*state_, *building, change);
  if (!after) return false;
  const bool takes_new_ground = after->placement != building->placement ||
                                after->grounds() != building->grounds() ||
                                after->is_solid() != building->is_solid();
  commit(*state_, id, after);
  if (takes_new_ground) clear_yards_near(*state_, id, !change.style);
  return true;
}

bool World::destroy(EntityId id) {
  return set(id, {.health = 0.0F});
}

bool World::assign_builder(EntityId id, BuilderTask task) {
  const Building* site = buildings().find(id);
  if (site == nullptr) return false;
  if (task == BuilderTask::Harvest && (site->type != BuildingType::Farm || !site->is_working())) {
    return false;
  }
  state_->crew.assign(*state_, id, task);
  return true;
}

bool World::credit_load_at_yard(EntityId barracks, Load load) {
  const Building* building = state_->working_barracks(barracks);
  if (building == nullptr || load.amount <= 0 || load.resource > Resource::Gold) return false;
  state_->stores.credit_load_at_yard(*building, load, time());
  return true;
}

void World::move_hour(double to, double over_seconds) {
  state_->clock.move_hour(to, time(), over_seconds);
}

void World::override_night(double to, double over_seconds) {
  state_->clock.override_night(to, time(), over_seconds);
}

void World::set_visible_circles(std::vector<Circle> circles) {
  state_->knowledge.set_visible_circles(std::move(circles), state_->truth());
}

void World::set_wind(glm::vec2 to, double over_seconds) {
  if (std::isfinite(to.x + to.y)) state_->wind.move(to, time(), over_seconds);
}

bool World::set_rain(float to, double over_seconds) {
  if (!is_between(to, 0.0F, 1.0F) || !std::isfinite(over_seconds)) return false;
  state_->sky.move(to, time(), over_seconds);
  return true;
}

bool World::raise_alarm(const Circle& circle, double seconds) {
  const bool is_finite = std::isfinite(circle.center.x + circle.center.y + circle.radius);
  if (!is_finite || circle.radius <= 0.0F || !(seconds > 0.0)) return false;
  state_->knowledge.raise_alarm({circle, {time(), time() + seconds}}, state_->truth());
  return true;
}

SnapshotHandle World::snapshot() const {
  const WorldState& world = *state_;
  const Knowledge& knowledge = world.knowledge;
  auto snapshot = std::make_shared<RenderSnapshot>(
      RenderSnapshot{.time = world.time,
                     .day = day(),
                     .hours = world.clock.stretches(),
                     .wind = world.wind.at(world.time),
                     .local_player = world.local_player,
                     .terrain = world.terrain,
                     .nations = world.nations,
                     .buildings = knowledge.copy_presentation_snapshot_components(world.truth()),
                     .fog = knowledge.fog(),
                     .chronicle = knowledge.chronicle(),
                     .precipitation = world.sky.at(world.time),
                     .showers = world.sky.showers(world.time),
                     .alarms = knowledge.alarms(world.time)});
  for (const auto& [key, builder] : world.crew.builders()) {
    const BuilderPose pose = builder.pose(world.time);
    if (pose.opacity > 0.0F && knowledge.sees(pose.position)) snapshot->builders.push_back(pose);
  }
  for (const Delivery& delivery : world.stores.floating_at(world.time)) {
    if (knowledge.sees(delivery.drop_point)) snapshot->deliveries.push_back(delivery);
  }
  for (const LocalLight& light : *world.lights) {
    if (knowledge.sees(light.position)) snapshot->lights.push_back(light);
  }
  return snapshot;
}

const BuildingTable& World::buildings() const {
  return state_->buildings;
}

const Terrain& World::terrain() const {
  return *state_->terrain;
}

DayTime World::day() const {
  return state_->clock.at(time());
}

std::int64_t World::stock(PlayerId player, Resource resource) const {
  return state_->stores.stock(player, resource);
}

std::uint64_t World::sim_hash() const {
  const DayTime now = day();
  return Digest()
      .add(time(), buildings().digest(), state_->crew.digest(), state_->stores.digest())
      .add(now.hour, now.measured_share, now.forced_night, glm::vec2(state_->wind.at(time())))
      .value();
}

}  // namespace soi::game
