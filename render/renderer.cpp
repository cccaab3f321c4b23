#include "render/renderer.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <utility>
#include <vector>

#include "platform/platform.h"
#include "render/builder_actors.h"
#include "render/creature/creature_pipeline.h"
#include "render/creature/model_actors.h"
#include "render/creature/person_details.h"
#include "render/entity/ambient_queue.h"
#include "render/entity/imported_buildings.h"
#include "render/entity/nations.h"
#include "render/floating_numbers.h"
#include "render/local_lights.h"
#include "render/picking.h"
#include "render/production_completion_renderer.h"
#include "render/scene_host.h"
#include "render/scene_walk.h"
#include "render/town_links.h"
#include "render/town_walls.h"

namespace soi::render {
namespace {

static_assert(game::kAftermathSeconds == ambient::kAftermathSeconds);

game::SnapshotHandle snapshot_of_nothing() {
  return std::make_shared<const game::RenderSnapshot>(
      game::RenderSnapshot{.terrain = std::make_shared<const game::Terrain>(),
                           .nations = std::make_shared<const std::vector<std::string>>()});
}

}  // namespace

struct Renderer::State {
  State() {
    scene.snapshot = snapshot_of_nothing();
    scene.catalog = &catalog;
    plan.ambient = &no_output;
  }

  void match_nations();
  void time_dissolves(const game::RenderSnapshot& next, const RenderOptions& options);
  void set_scene(game::SnapshotHandle snapshot, const RenderOptions& options);
  void prepare_ambient_input(const RenderOptions& options);
  void draw_buildings();
  void draw_ambient_meshes();
  void draw_actors(std::span<const ambient::ActorRequest> requests, bool with_bodies = true);

  CreaturePipeline creatures{};
  ambient::Catalog catalog = default_catalog(creatures);
  ambient::Tuning tuning = default_tuning();
  ambient::Ambient ambient{catalog, tuning};
  ModelLibrary models{catalog};
  ImportedBuildings imported{catalog};
  ModelActors model_actors{catalog, creatures.first_looks()};
  GlowKnobs glow_knobs{tuning, catalog};
  std::optional<ambient::Quality> budget_quality{};  ///< What `budget` was resolved for.
  ambient::Budget budget{};

  Scene scene{};
  SceneHost host{scene};
  bool ambient_is_stale = true;  ///< Its memory is of another world, or of before it was off.
  double ambient_cpu_us = 0.0;

  DetailFollower detail_follower{};
  DetailViews drawn_detail{};  ///< At the render scale.
  PersonDetails person_details{};
  double real_time = 0.0;
  float dissolve_progress = 1.0F;  ///< Since the last frame, in dissolves.

  std::vector<SceneEntry> entries{};
  ambient::Frame frame{};
  std::vector<ambient::Home> homes{};
  std::vector<ambient::Field> fields{};
  std::vector<ambient::Alarm> alarms{};
  std::vector<ambient::Shower> showers{};
  TownLinks links{};
  WallMeshes wall_meshes{};
  std::vector<ambient::Lamp> lamps{};  ///< By owner.
  DressingQueue dressings{};
  std::vector<ambient::ActorRequest> builders{};
  ambient::Output no_output{};
  FramePlan plan{};
};

void Renderer::State::match_nations() {
  scene.nations.clear();
  for (const std::string& name : *scene.snapshot->nations) {
    const auto found = std::find_if(catalog.nations.begin(), catalog.nations.end(),
                                    [&](const auto& nation) { return nation.name == name; });
    scene.nations.push_back(found != catalog.nations.end()
                                ? static_cast<ambient::NationId>(found - catalog.nations.begin())
                                : kUnknownNation);
  }
}

// They keep the same clock as the library's fades.
void Renderer::State::time_dissolves(const game::RenderSnapshot& next,
                                     const RenderOptions& options) {
  const double simulated = next.time - scene.snapshot->time;
  const bool no_real_clock = options.real_time == 0.0;
  const double seconds = no_real_clock ? simulated : options.real_time - real_time;
  real_time = options.real_time;
  const bool cut = options.cut || next.terrain != scene.snapshot->terrain || simulated < 0.0 ||
                   !(seconds >= 0.0) || (no_real_clock && seconds == 0.0);
  dissolve_progress = cut ? 1.0F : static_cast<float>(std::min(seconds / kDissolveSeconds, 1.0));
}

void Renderer::State::set_scene(game::SnapshotHandle snapshot, const RenderOptions& options) {
  time_dissolves(*snapshot, options);
  ambient_is_stale |= snapshot->terrain != scene.snapshot->terrain;
  const bool new_names = snapshot->nations != scene.snapshot->nations;
  scene.snapshot = std::move(snapshot);
  if (new_names) match_nations();
  scene.ground.update(scene.snapshot);

  CameraPose pose = options.camera;
  pose.center.y = std::max(pose.center.y, scene.ground.base_height(level(pose.center)));
  scene.view = View(pose, glm::max(options.size, 1));
  detail_follower.follow(scene.view, dissolve_progress);
  scene.detail = detail_follower.views();
  scene.night = measure_night(scene.snapshot->day);
  scene.reduced_motion = options.reduced_motion;

  const glm::ivec2 scaled = glm::round(glm::vec2(scene.view.size) * options.render_scale);
  plan.view = View(pose, glm::max(scaled, 1));
  plan.detail = drawn_detail = scene.detail.scaled(options.render_scale);
  plan.time = scene.snapshot->time;
  const game::Precipitation& falling = scene.snapshot->precipitation;
  plan.lighting = clouded(mediterranean_summer(scene.snapshot->day.hour), falling.intensity);
  plan.rain = options.reduced_motion ? 0.0F : falling.intensity;
  plan.snows = falling.is_snow;
  plan.night = scene.night;
  plan.wind = scene.snapshot->wind;
}

void Renderer::State::prepare_ambient_input(const RenderOptions& options) {
  if (budget_quality != options.quality) {
    budget = ambient::budget_for(options.quality, tuning);
    budget_quality = options.quality;
  }
  alarms.clear();
  for (const auto& [circle, spell] : scene.snapshot->alarms)
    alarms.push_back({circle.center, circle.radius, spell.since, spell.until});
  showers.clear();
  for (const game::Spell& spell : scene.snapshot->showers)
    showers.push_back({spell.since, spell.until});
  links.update(scene, ambient);

  const View& view = scene.view;
  frame = {.time = plan.time,
           .real_time = options.real_time,
           .cut = options.cut || ambient_is_stale,
           .camera = {view.eye, view.pose.center, glm::radians(view.pose.fov_y_deg), view.size},
           .night = scene.night,
           .wind = plan.wind,
           .budget = budget,
           .reduced_motion = options.reduced_motion,
           .day = to_day_clock(*scene.snapshot),
           .alarms = alarms,
           .showers = showers};
  const auto spare_lights = static_cast<std::uint32_t>(kMaxLocalLights - plan.lights.size());
  frame.budget.lights = std::min(budget.lights, spare_lights);

  for (const SceneEntry& entry : entries) {
    if (has_household(scene, *entry.building)) homes.push_back(to_home(scene, entry));
    if (entry.building->type == game::BuildingType::Farm) fields.push_back(to_field(scene, entry));
  }
}

void Renderer::State::draw_buildings() {
  imported.begin_frame(plan.ambient->actors);
  lamps = plan.ambient->lamps;
  std::ranges::sort(lamps, {}, &ambient::Lamp::owner);
  for (const SceneEntry& entry : entries) {
    if (!entry.drawn) continue;
    if (entry.building->type == game::BuildingType::Wall) {
      draw_wall(scene, *entry.building, wall_meshes, plan.meshes);
      continue;
    }
    BuildingDraw draw = to_draw(scene, entry);
    const auto lamp = std::ranges::lower_bound(lamps, draw.id, {}, &ambient::Lamp::owner);
    if (draw.model == BuildingModel::Barracks) {
      draw.lamp_color = kBrazierColor;
      draw.lamp_intensity = brazier_fire(scene, *entry.building);
    } else if (lamp != lamps.end() && lamp->owner == draw.id) {
      draw.lamp_color = lamp->color;
      draw.lamp_intensity = lamp->intensity;
    }
    draw.imported = imported.submit(draw, plan.models);
    models.submit(draw, plan.meshes);
  }
}

void Renderer::State::draw_ambient_meshes() {
  dressings.queue(*plan.ambient, {catalog, models, drawn_detail}, plan);
  for (const ambient::Stook& stook : plan.ambient->stooks) models.submit(stook, plan.meshes);
}

void Renderer::State::draw_actors(std::span<const ambient::ActorRequest> requests,
                                  bool with_bodies) {
  queue_actors(requests, with_bodies, creatures, model_actors, plan);
}

Renderer::Renderer() : state_(std::make_unique<State>()) {}
Renderer::~Renderer() = default;

const FramePlan& Renderer::plan(game::SnapshotHandle snapshot, const RenderOptions& options) {
  State& state = *state_;
  FramePlan& plan = state.plan;
  const Scene& scene = state.scene;
  state.set_scene(std::move(snapshot), options);
  plan.meshes.clear();
  plan.models.clear();
  state.scene.ground.plan(plan.view, state.drawn_detail, plan.ground, plan.meshes);
  gather_entries(scene, plan.lighting.to_light, state.entries);
  plan_game_lights(scene, state.entries, plan.lights);

  state.homes.clear();
  state.fields.clear();
  plan.ambient = &state.no_output;
  state.ambient_cpu_us = 0.0;
  if (options.ambient) {
    state.prepare_ambient_input(options);
    if (state.ambient_is_stale) state.ambient.reset();
    const DrawContext context{options.attach_home_activity ? &state.ambient.homes() : nullptr,
                              options.attach_farm_activity ? &state.ambient.farms() : nullptr};
    const double started = platform::thread_microseconds();
    state.ambient.begin_frame(state.frame, state.homes, state.fields, state.host);
    for (const SceneEntry& entry : state.entries) plan_unit_entry(*entry.building, context);
    plan.ambient = &state.ambient.end_frame();
    state.ambient_cpu_us = platform::thread_microseconds() - started;
  }
  state.ambient_is_stale = !options.ambient;

  state.draw_buildings();
  state.draw_ambient_meshes();
  for (const ambient::Light& light : plan.ambient->lights) {
    if (plan.lights.size() < kMaxLocalLights) plan.lights.push_back(light);
  }
  plan_light_blockers(scene, state.models, plan.lights, plan.blockers);

  plan_builders(scene, state.catalog, state.builders);
  state.creatures.begin_frame(state.drawn_detail.now, plan.actors);
  state.draw_actors(plan.ambient->actors);
  state.draw_actors(plan.ambient->loose_props, false);
  state.draw_actors(state.builders);
  state.draw_actors(options.extra_actors);
  state.person_details.dissolve(plan.actors, state.dissolve_progress);

  plan.glows.clear();
  render_ripe_fields(scene, state.entries, state.glow_knobs, plan.glows);
  render_production_flares(scene, state.entries, state.glow_knobs, plan.glows);
  plan_floating_numbers(scene, plan.numbers);
  return plan;
}

void Renderer::plan_unit_entry(const game::Building& building, const DrawContext& context) {
  if (has_household(state_->scene, building) && context.home_activity != nullptr) {
    context.home_activity->submit(building.id);
  } else if (building.type == game::BuildingType::Farm && context.farm_activity != nullptr) {
    context.farm_activity->submit(building.id);
  }
}

void Renderer::configure(const ambient::Catalog& catalog, const ambient::Tuning& tuning) {
  state_->catalog = catalog;
  // A further nation with no model is drawn with the first one's people, so its strides must be
  // theirs.
  for (ambient::Nation& nation : state_->catalog.nations) {
    if (nation.name != kRomanNation && nation.name != kPunicNation && !nation.rig.model)
      nation.rig = state_->creatures.rig();
  }
  state_->creatures.follow(catalog);
  state_->models = ModelLibrary(catalog);
  state_->imported = ImportedBuildings(state_->catalog);
  state_->model_actors = ModelActors(state_->catalog, state_->creatures.first_looks());
  state_->match_nations();
  state_->links.forget();
  set_tuning(tuning);
}

void Renderer::set_tuning(const ambient::Tuning& tuning) {
  state_->tuning = tuning;
  state_->ambient.configure(state_->catalog, tuning);
  state_->glow_knobs = GlowKnobs(tuning, state_->catalog);
  state_->budget_quality.reset();
}

const ambient::Catalog& Renderer::catalog() const {
  return state_->catalog;
}

const ambient::Tuning& Renderer::tuning() const {
  return state_->tuning;
}

ambient::Ambient& Renderer::ambient() {
  return state_->ambient;
}

const FramePlan& Renderer::last_plan() const {
  return state_->plan;
}

const ambient::Host& Renderer::host() const {
  return state_->host;
}

const ambient::Frame& Renderer::ambient_frame() const {
  return state_->frame;
}

std::span<const ambient::Home> Renderer::homes() const {
  return state_->homes;
}

std::span<const ambient::Field> Renderer::fields() const {
  return state_->fields;
}

std::span<const ambient::Link> Renderer::links() const {
  return state_->links.links();
}

ambient::Home Renderer::home_input(const game::Building& building) const {
  return to_home(state_->scene, {&building, state_->scene.origin_of(building)});
}

ambient::Field Renderer::field_input(const game::Building& building) const {
  return to_field(state_->scene, {&building, state_->scene.origin_of(building)});
}

double Renderer::ambient_cpu_us() const {
  return state_->ambient_cpu_us;
}

std::optional<game::EntityId> Renderer::pick(glm::vec2 pixel) const {
  return pick_building(state_->scene, state_->entries, pixel);
}

}  // namespace soi::render
