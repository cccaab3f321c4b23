// Each struct of release 1.0 is filled by position and by name, which must agree, and is left to
// its defaults, which must be 1.0's.

#include <tuple>

#include "check.h"

namespace host {
namespace {

void check_clip_timing() {
  const auto members = [](const amb::ClipTiming& it) { return std::tuple(it.seconds, it.stride); };
  const amb::ClipTiming by_position{2.5F, 3.5F};
  const amb::ClipTiming by_name{.seconds = 2.5F, .stride = 3.5F};
  const amb::ClipTiming defaults{1.0F, 0.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_rig() {
  const auto members = [](const amb::Rig& it) {
    return std::tuple(it.height, it.seat_back, it.clips[0].seconds);
  };
  const amb::Rig by_position{2.5F, 3.5F, {{{4.5F}}}};
  const amb::Rig by_name{.height = 2.5F, .seat_back = 3.5F, .clips = {{{4.5F}}}};
  const amb::Rig defaults{0.9F, 0.15F, amb::default_clip_timings()};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_nation() {
  const auto members = [](const amb::Nation& it) { return std::tuple(it.name, it.rig.height); };
  const amb::Nation by_position{"text 2", {3.5F}};
  const amb::Nation by_name{.name = "text 2", .rig = {3.5F}};
  const amb::Nation defaults{{}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_home_smoke_anchor() {
  const auto members = [](const amb::HomeSmokeAnchor& it) {
    return std::tuple(it.position, it.scale);
  };
  const amb::HomeSmokeAnchor by_position{{2, 7, 8}, 3.5F};
  const amb::HomeSmokeAnchor by_name{.position = {2, 7, 8}, .scale = 3.5F};
  const amb::HomeSmokeAnchor defaults{glm::vec3(0.0F), 0.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_tread() {
  const auto members = [](const amb::Tread& it) {
    return std::tuple(it.reach, it.half_width, it.height);
  };
  const amb::Tread by_position{2.5F, 3.5F, 4.5F};
  const amb::Tread by_name{.reach = 2.5F, .half_width = 3.5F, .height = 4.5F};
  const amb::Tread defaults{0.0F, 0.0F, 0.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_doorway() {
  const auto members = [](const amb::Doorway& it) {
    return std::tuple(it.threshold, it.outward, it.width, it.depth, it.treads.size());
  };
  const amb::Doorway by_position{{2, 7, 8}, {3, 7, 8}, 4.5F, 5.5F, std::vector<amb::Tread>(6)};
  const amb::Doorway by_name{.threshold = {2, 7, 8},
                             .outward = {3, 7, 8},
                             .width = 4.5F,
                             .depth = 5.5F,
                             .treads = std::vector<amb::Tread>(6)};
  const amb::Doorway defaults{{0.0F, 0.0F, 1.0F}, {0.0F, 0.0F, 1.0F}, 0.0F, 0.45F, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_window() {
  const auto members = [](const amb::Window& it) {
    return std::tuple(it.center, it.outward, it.width, it.height);
  };
  const amb::Window by_position{{2, 7, 8}, {3, 7, 8}, 4.5F, 5.5F};
  const amb::Window by_name{
      .center = {2, 7, 8}, .outward = {3, 7, 8}, .width = 4.5F, .height = 5.5F};
  const amb::Window defaults{glm::vec3(0.0F), {1.0F, 0.0F, 0.0F}, 0.3F, 0.3F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_cloth_anchor() {
  const auto members = [](const amb::ClothAnchor& it) {
    return std::tuple(it.from, it.to, it.drop, it.color, it.cloth_at_door);
  };
  const amb::ClothAnchor by_position{{2, 7, 8}, {3, 7, 8}, 4.5F, {5, 7, 8}, true};
  const amb::ClothAnchor by_name{
      .from = {2, 7, 8}, .to = {3, 7, 8}, .drop = 4.5F, .color = {5, 7, 8}, .cloth_at_door = true};
  const amb::ClothAnchor defaults{
      glm::vec3(0.0F), glm::vec3(0.0F), 0.0F, {0.6F, 0.2F, 0.15F}, false};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_washing_anchor() {
  const auto members = [](const amb::WashingAnchor& it) {
    return std::tuple(it.from, it.to, it.drop);
  };
  const amb::WashingAnchor by_position{{2, 7, 8}, {3, 7, 8}, 4.5F};
  const amb::WashingAnchor by_name{.from = {2, 7, 8}, .to = {3, 7, 8}, .drop = 4.5F};
  const amb::WashingAnchor defaults{glm::vec3(0.0F), glm::vec3(0.0F), 0.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_home_style() {
  const auto members = [](const amb::HomeStyle& it) {
    return std::tuple(it.name, it.nation, it.smoke.position, it.door.threshold, it.lamp,
                      it.windows.size(), it.cloth.from, it.washing.from);
  };
  const amb::HomeStyle by_position{"text 2",    amb::NationId{3}, {{4, 7, 8}},
                                   {{5, 7, 8}}, {6, 7, 8},        std::vector<amb::Window>(7),
                                   {{8, 7, 8}}, {{9, 7, 8}}};
  const amb::HomeStyle by_name{.name = "text 2",
                               .nation = amb::NationId{3},
                               .smoke = {{4, 7, 8}},
                               .door = {{5, 7, 8}},
                               .lamp = {6, 7, 8},
                               .windows = std::vector<amb::Window>(7),
                               .cloth = {{8, 7, 8}},
                               .washing = {{9, 7, 8}}};
  const amb::HomeStyle defaults{{}, {}, {}, {}, {0.0F, 0.5F, 0.9F}, {}, {}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_lane() {
  const auto members = [](const amb::Lane& it) { return std::tuple(it.from, it.to); };
  const amb::Lane by_position{{2, 7}, {3, 7}};
  const amb::Lane by_name{.from = {2, 7}, .to = {3, 7}};
  const amb::Lane defaults{glm::vec2(0.0F), glm::vec2(0.0F)};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_field_style() {
  const auto members = [](const amb::FieldStyle& it) {
    return std::tuple(it.name, it.nation, it.soil_height, it.lanes[0].from, it.lanes[0].to,
                      it.lanes[1].from, it.lanes[1].to, it.lane_half_width, it.headland.from,
                      it.headland.to, it.stook, it.straw_color);
  };
  const amb::FieldStyle by_position{"text 2", amb::NationId{3}, 4.5F,   {{{{5, 7}}}},
                                    6.5F,     {{7, 7}},         {8, 7}, {9, 7, 8}};
  const amb::FieldStyle by_name{.name = "text 2",
                                .nation = amb::NationId{3},
                                .soil_height = 4.5F,
                                .lanes = {{{{5, 7}}}},
                                .lane_half_width = 6.5F,
                                .headland = {{7, 7}},
                                .stook = {8, 7},
                                .straw_color = {9, 7, 8}};
  const amb::FieldStyle defaults{
      {},           {},
      0.0F,         {{{{-5.0F, -1.5F}, {5.0F, -1.5F}}, {{-5.0F, 1.5F}, {5.0F, 1.5F}}}},
      0.4F,         {{6.1F, -4.0F}, {6.1F, -1.0F}},
      {6.1F, 1.4F}, {0.85F, 0.68F, 0.3F}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_catalog() {
  const auto members = [](const amb::Catalog& it) {
    return std::tuple(it.nations.size(), it.home_styles.size(), it.field_styles.size());
  };
  const amb::Catalog by_position{std::vector<amb::Nation>(2), std::vector<amb::HomeStyle>(3),
                                 std::vector<amb::FieldStyle>(4)};
  const amb::Catalog by_name{.nations = std::vector<amb::Nation>(2),
                             .home_styles = std::vector<amb::HomeStyle>(3),
                             .field_styles = std::vector<amb::FieldStyle>(4)};
  const amb::Catalog defaults{{}, {}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_home() {
  const auto members = [](const amb::Home& it) {
    return std::tuple(it.id, it.transform, it.night_when_seen, it.style, it.condition);
  };
  const amb::Home by_position{102, glm::mat4x3(3.5F), 4.5F, amb::HomeStyleId{5},
                              amb::Condition::Ruined};
  const amb::Home by_name{.id = 102,
                          .transform = glm::mat4x3(3.5F),
                          .night_when_seen = 4.5F,
                          .style = amb::HomeStyleId{5},
                          .condition = amb::Condition::Ruined};
  const amb::Home defaults{0, glm::mat4x3(1.0F), 0.0F, {}, amb::Condition::Normal};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_field() {
  const auto members = [](const amb::Field& it) {
    return std::tuple(it.id, it.transform, it.ripe_since, it.growth, it.harvests, it.style,
                      it.condition, it.has_builder);
  };
  const amb::Field by_position{
      102, glm::mat4x3(3.5F), 4.25, 5.5F, 106, amb::FieldStyleId{7}, amb::Condition::Preview, true};
  const amb::Field by_name{.id = 102,
                           .transform = glm::mat4x3(3.5F),
                           .ripe_since = 4.25,
                           .growth = 5.5F,
                           .harvests = 106,
                           .style = amb::FieldStyleId{7},
                           .condition = amb::Condition::Preview,
                           .has_builder = true};
  const amb::Field defaults{0, glm::mat4x3(1.0F), 0.0, 0.0F, 0, {}, amb::Condition::Normal, false};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_camera() {
  const auto members = [](const amb::Camera& it) {
    return std::tuple(it.eye, it.focus, it.fov_y, it.viewport);
  };
  const amb::Camera by_position{{2, 7, 8}, {3, 7, 8}, 4.5F, {5, 7}};
  const amb::Camera by_name{
      .eye = {2, 7, 8}, .focus = {3, 7, 8}, .fov_y = 4.5F, .viewport = {5, 7}};
  const amb::Camera defaults{{0.0F, 20.0F, 20.0F}, glm::vec3(0.0F), 0.785398F, {1280.0F, 720.0F}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_budget() {
  const auto members = [](const amb::Budget& it) {
    return std::tuple(it.plumes, it.residents, it.workers_per_field, it.workers, it.lights);
  };
  const amb::Budget by_position{102, 103, 104, 105, 106};
  const amb::Budget by_name{
      .plumes = 102, .residents = 103, .workers_per_field = 104, .workers = 105, .lights = 106};
  const amb::Budget defaults{20, 6, 3, 64, 8};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_frame() {
  const auto members = [](const amb::Frame& it) {
    return std::tuple(it.time, it.real_time, it.cut, it.camera.eye, it.night, it.wind,
                      it.budget.plumes, it.reduced_motion);
  };
  const amb::Frame by_position{2.25, 3.25, true, {{5, 7, 8}}, 6.5F, {7, 7}, {108}, true};
  const amb::Frame by_name{.time = 2.25,
                           .real_time = 3.25,
                           .cut = true,
                           .camera = {{5, 7, 8}},
                           .night = 6.5F,
                           .wind = {7, 7},
                           .budget = {108},
                           .reduced_motion = true};
  const amb::Frame defaults{0.0, 0.0, false, {}, 0.0F, {0.8F, 0.6F}, {}, false};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_plume() {
  const auto members = [](const amb::Plume& it) {
    return std::tuple(it.owner, it.position, it.size, it.color, it.density, it.drift, it.clock,
                      it.seed, it.intensity, it.opacity);
  };
  const amb::Plume by_position{102,    {3, 7, 8}, 4.5F, {5, 7, 8}, 6.5F,
                               {7, 7}, 8.5F,      9.5F, 10.5F,     11.5F};
  const amb::Plume by_name{.owner = 102,
                           .position = {3, 7, 8},
                           .size = 4.5F,
                           .color = {5, 7, 8},
                           .density = 6.5F,
                           .drift = {7, 7},
                           .clock = 8.5F,
                           .seed = 9.5F,
                           .intensity = 10.5F,
                           .opacity = 11.5F};
  const amb::Plume defaults{
      0, glm::vec3(0.0F), 1.0F, glm::vec3(1.0F), 1.0F, glm::vec2(0.0F), 0.0F, 0.0F, 0.0F, 1.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_lamp() {
  const auto members = [](const amb::Lamp& it) {
    return std::tuple(it.owner, it.position, it.color, it.intensity);
  };
  const amb::Lamp by_position{102, {3, 7, 8}, {4, 7, 8}, 5.5F};
  const amb::Lamp by_name{
      .owner = 102, .position = {3, 7, 8}, .color = {4, 7, 8}, .intensity = 5.5F};
  const amb::Lamp defaults{0, glm::vec3(0.0F), glm::vec3(1.0F), 0.0F};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_light() {
  const auto members = [](const amb::Light& it) {
    return std::tuple(it.owner, it.position, it.radius, it.color, it.intensity, it.facing);
  };
  const amb::Light by_position{102, {3, 7, 8}, 4.5F, {5, 7, 8}, 6.5F, {7, 7, 8}};
  const amb::Light by_name{.owner = 102,
                           .position = {3, 7, 8},
                           .radius = 4.5F,
                           .color = {5, 7, 8},
                           .intensity = 6.5F,
                           .facing = {7, 7, 8}};
  const amb::Light defaults{0, glm::vec3(0.0F), 0.0F, glm::vec3(1.0F), 0.0F, glm::vec3(0.0F)};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_decal() {
  const auto members = [](const amb::Decal& it) {
    return std::tuple(it.owner, it.center, it.radius, it.color, it.alpha, it.kind, it.on_ground);
  };
  const amb::Decal by_position{102, {3, 7, 8}, 4.5F, {5, 7, 8}, 6.5F, amb::DecalKind::Broth, false};
  const amb::Decal by_name{.owner = 102,
                           .center = {3, 7, 8},
                           .radius = 4.5F,
                           .color = {5, 7, 8},
                           .alpha = 6.5F,
                           .kind = amb::DecalKind::Broth,
                           .on_ground = false};
  const amb::Decal defaults{0,    glm::vec3(0.0F),          0.0F, glm::vec3(1.0F),
                            0.0F, amb::DecalKind::LampPool, true};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_washing_piece() {
  const auto members = [](const amb::WashingPiece& it) {
    return std::tuple(it.along, it.width, it.drop, it.swing, it.color);
  };
  const amb::WashingPiece by_position{2.5F, 3.5F, 4.5F, 5.5F, {6, 7, 8}};
  const amb::WashingPiece by_name{
      .along = 2.5F, .width = 3.5F, .drop = 4.5F, .swing = 5.5F, .color = {6, 7, 8}};
  const amb::WashingPiece defaults{0.5F, 0.0F, 0.0F, 0.0F, glm::vec3(1.0F)};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_dressing() {
  const auto members = [](const amb::Dressing& it) {
    return std::tuple(it.owner, it.transform, it.shutter_angles, it.shutter_color, it.cloth_upper,
                      it.cloth_tail, it.cloth_parting, it.washing[0].along, it.opacity, it.style,
                      it.window_count, it.washing_count);
  };
  const amb::Dressing by_position{
      102,   glm::mat4x3(3.5F),    {{4.5F}}, {5, 7, 8}, {{6.5F}}, {{7.5F}}, 8.5F, {{{9.5F}}},
      10.5F, amb::HomeStyleId{11}, 112,      113};
  const amb::Dressing by_name{.owner = 102,
                              .transform = glm::mat4x3(3.5F),
                              .shutter_angles = {{4.5F}},
                              .shutter_color = {5, 7, 8},
                              .cloth_upper = {{6.5F}},
                              .cloth_tail = {{7.5F}},
                              .cloth_parting = 8.5F,
                              .washing = {{{9.5F}}},
                              .opacity = 10.5F,
                              .style = amb::HomeStyleId{11},
                              .window_count = 112,
                              .washing_count = 113};
  const amb::Dressing defaults{
      0, glm::mat4x3(1.0F), {}, glm::vec3(1.0F), {}, {}, 0.0F, {}, 1.0F, {}, 0, 0};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_prop() {
  const auto members = [](const amb::Prop& it) {
    return std::tuple(it.owner, it.origin, it.across, it.down, it.color, it.opacity, it.kind);
  };
  const amb::Prop by_position{
      102, {3, 7, 8}, {4, 7, 8}, {5, 7, 8}, {6, 7, 8}, 7.5F, amb::PropKind::ClothUpper};
  const amb::Prop by_name{.owner = 102,
                          .origin = {3, 7, 8},
                          .across = {4, 7, 8},
                          .down = {5, 7, 8},
                          .color = {6, 7, 8},
                          .opacity = 7.5F,
                          .kind = amb::PropKind::ClothUpper};
  const amb::Prop defaults{
      0,    glm::vec3(0.0F),           glm::vec3(0.0F), glm::vec3(0.0F), glm::vec3(1.0F),
      1.0F, amb::PropKind::ShutterLeaf};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_stook() {
  const auto members = [](const amb::Stook& it) {
    return std::tuple(it.owner, it.position, it.yaw, it.slope, it.color, it.opacity, it.sheaves);
  };
  const amb::Stook by_position{102, {3, 7, 8}, 4.5F, {5, 7}, {6, 7, 8}, 7.5F, 108};
  const amb::Stook by_name{.owner = 102,
                           .position = {3, 7, 8},
                           .yaw = 4.5F,
                           .slope = {5, 7},
                           .color = {6, 7, 8},
                           .opacity = 7.5F,
                           .sheaves = 108};
  const amb::Stook defaults{0, glm::vec3(0.0F), 0.0F, glm::vec2(0.0F), glm::vec3(1.0F), 1.0F, 0};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_actor_request() {
  const auto members = [](const amb::ActorRequest& it) {
    return std::tuple(it.owner, it.position, it.yaw, it.slope, it.scale, it.opacity, it.phase,
                      it.previous_phase, it.previous_weight, it.shade, it.seed, it.outfit,
                      it.nation, it.clip, it.previous_clip, it.lod, it.role, it.doing, it.slot);
  };
  const amb::ActorRequest by_position{102,
                                      {3, 7, 8},
                                      4.5F,
                                      {5, 7},
                                      6.5F,
                                      7.5F,
                                      8.5F,
                                      9.5F,
                                      10.5F,
                                      11.5F,
                                      112,
                                      amb::Outfit::Bowl,
                                      amb::NationId{14},
                                      amb::Clip::GetUp,
                                      amb::Clip::Despair,
                                      amb::CreatureLOD::Minimal,
                                      amb::Role::Worker,
                                      amb::Doing::Breather,
                                      120};
  const amb::ActorRequest by_name{.owner = 102,
                                  .position = {3, 7, 8},
                                  .yaw = 4.5F,
                                  .slope = {5, 7},
                                  .scale = 6.5F,
                                  .opacity = 7.5F,
                                  .phase = 8.5F,
                                  .previous_phase = 9.5F,
                                  .previous_weight = 10.5F,
                                  .shade = 11.5F,
                                  .seed = 112,
                                  .outfit = amb::Outfit::Bowl,
                                  .nation = amb::NationId{14},
                                  .clip = amb::Clip::GetUp,
                                  .previous_clip = amb::Clip::Despair,
                                  .lod = amb::CreatureLOD::Minimal,
                                  .role = amb::Role::Worker,
                                  .doing = amb::Doing::Breather,
                                  .slot = 120};
  const amb::ActorRequest defaults{0,
                                   glm::vec3(0.0F),
                                   0.0F,
                                   glm::vec2(0.0F),
                                   1.0F,
                                   1.0F,
                                   0.0F,
                                   0.0F,
                                   0.0F,
                                   0.0F,
                                   0,
                                   amb::Outfit::Plain,
                                   {},
                                   amb::Clip::Idle,
                                   amb::Clip::Idle,
                                   amb::CreatureLOD::Full,
                                   amb::Role::Resident,
                                   amb::Doing::Stand,
                                   0};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_stats() {
  const auto members = [](const amb::Stats& it) {
    return std::tuple(it.bad_frame, it.non_finite, it.zero_scale, it.unknown_style, it.duplicate_id,
                      it.plumes_over_budget, it.lights_over_budget, it.residents_over_budget,
                      it.workers_over_budget);
  };
  const amb::Stats by_position{102, 103, 104, 105, 106, 107, 108, 109, 110};
  const amb::Stats by_name{.bad_frame = 102,
                           .non_finite = 103,
                           .zero_scale = 104,
                           .unknown_style = 105,
                           .duplicate_id = 106,
                           .plumes_over_budget = 107,
                           .lights_over_budget = 108,
                           .residents_over_budget = 109,
                           .workers_over_budget = 110};
  const amb::Stats defaults{0, 0, 0, 0, 0, 0, 0, 0, 0};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_output() {
  const auto members = [](const amb::Output& it) {
    return std::tuple(it.plumes.size(), it.lamps.size(), it.lights.size(), it.decals.size(),
                      it.dressings.size(), it.stooks.size(), it.actors.size(), it.spill, it.nap,
                      it.stats.bad_frame);
  };
  const amb::Output by_position{std::vector<amb::Plume>(2),
                                std::vector<amb::Lamp>(3),
                                std::vector<amb::Light>(4),
                                std::vector<amb::Decal>(5),
                                std::vector<amb::Dressing>(6),
                                std::vector<amb::Stook>(7),
                                std::vector<amb::ActorRequest>(8),
                                109,
                                110,
                                {111}};
  const amb::Output by_name{.plumes = std::vector<amb::Plume>(2),
                            .lamps = std::vector<amb::Lamp>(3),
                            .lights = std::vector<amb::Light>(4),
                            .decals = std::vector<amb::Decal>(5),
                            .dressings = std::vector<amb::Dressing>(6),
                            .stooks = std::vector<amb::Stook>(7),
                            .actors = std::vector<amb::ActorRequest>(8),
                            .spill = 109,
                            .nap = 110,
                            .stats = {111}};
  const amb::Output defaults{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_inspection() {
  const auto members = [](const amb::Inspection& it) {
    return std::tuple(it.traits.size(), it.findings.size(), it.tracks.size(), it.guides.size(),
                      it.next_outing, it.next_gag);
  };
  const amb::Inspection by_position{std::vector<amb::Inspection::Trait>(2),
                                    std::vector<amb::Inspection::Finding>(3),
                                    std::vector<amb::Inspection::Track>(4),
                                    std::vector<amb::Inspection::Guide>(5),
                                    6.25,
                                    7.25};
  const amb::Inspection by_name{.traits = std::vector<amb::Inspection::Trait>(2),
                                .findings = std::vector<amb::Inspection::Finding>(3),
                                .tracks = std::vector<amb::Inspection::Track>(4),
                                .guides = std::vector<amb::Inspection::Guide>(5),
                                .next_outing = 6.25,
                                .next_gag = 7.25};
  const amb::Inspection defaults{{}, {}, {}, {}, {}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_trait() {
  const auto members = [](const amb::Inspection::Trait& it) {
    return std::tuple(it.name, it.value);
  };
  const amb::Inspection::Trait by_position{"text 2", "text 3"};
  const amb::Inspection::Trait by_name{.name = "text 2", .value = "text 3"};
  const amb::Inspection::Trait defaults{{}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_finding() {
  const auto members = [](const amb::Inspection::Finding& it) {
    return std::tuple(it.subject, it.reason);
  };
  const amb::Inspection::Finding by_position{"text 2", amb::Reason::TooFar};
  const amb::Inspection::Finding by_name{.subject = "text 2", .reason = amb::Reason::TooFar};
  const amb::Inspection::Finding defaults{{}, amb::Reason::Shown};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_interval() {
  const auto members = [](const amb::Inspection::Interval& it) {
    return std::tuple(it.begin, it.end, it.label);
  };
  const amb::Inspection::Interval by_position{2.25, 3.25, "text 4"};
  const amb::Inspection::Interval by_name{.begin = 2.25, .end = 3.25, .label = "text 4"};
  const amb::Inspection::Interval defaults{0.0, 0.0, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_track() {
  const auto members = [](const amb::Inspection::Track& it) {
    return std::tuple(it.name, it.intervals.size());
  };
  const amb::Inspection::Track by_position{"text 2", std::vector<amb::Inspection::Interval>(3)};
  const amb::Inspection::Track by_name{.name = "text 2",
                                       .intervals = std::vector<amb::Inspection::Interval>(3)};
  const amb::Inspection::Track defaults{{}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_guide() {
  const auto members = [](const amb::Inspection::Guide& it) {
    return std::tuple(it.name, it.points.size());
  };
  const amb::Inspection::Guide by_position{"text 2", std::vector<glm::vec3>(3)};
  const amb::Inspection::Guide by_name{.name = "text 2", .points = std::vector<glm::vec3>(3)};
  const amb::Inspection::Guide defaults{{}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_knob() {
  const auto members = [](const amb::Knob& it) {
    return std::tuple(it.name, it.section, it.type, it.default_value, it.min, it.max, it.unit,
                      it.meaning, it.per_nation);
  };
  const amb::Knob by_position{"text 2", "text 3", amb::KnobType::Flag, 5.25, 6.25, 7.25, "text 8",
                              "text 9", false};
  const amb::Knob by_name{.name = "text 2",
                          .section = "text 3",
                          .type = amb::KnobType::Flag,
                          .default_value = 5.25,
                          .min = 6.25,
                          .max = 7.25,
                          .unit = "text 8",
                          .meaning = "text 9",
                          .per_nation = false};
  const amb::Knob defaults{{}, {}, amb::KnobType::Number, {}, 0.0, 1.0, {}, {}, true};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

void check_variable_report() {
  const auto members = [](const amb::VariableReport& it) {
    return std::tuple(it.errors.size(), it.warnings.size());
  };
  const amb::VariableReport by_position{std::vector<std::string>(2), std::vector<std::string>(3)};
  const amb::VariableReport by_name{.errors = std::vector<std::string>(2),
                                    .warnings = std::vector<std::string>(3)};
  const amb::VariableReport defaults{{}, {}};
  CHECK(members(by_position) == members(by_name));
  CHECK(members({}) == members(defaults));
}

}  // namespace

void check_structs() {
  check_clip_timing();
  check_rig();
  check_nation();
  check_home_smoke_anchor();
  check_tread();
  check_doorway();
  check_window();
  check_cloth_anchor();
  check_washing_anchor();
  check_home_style();
  check_lane();
  check_field_style();
  check_catalog();
  check_home();
  check_field();
  check_camera();
  check_budget();
  check_frame();
  check_plume();
  check_lamp();
  check_light();
  check_decal();
  check_washing_piece();
  check_dressing();
  check_prop();
  check_stook();
  check_actor_request();
  check_stats();
  check_output();
  check_inspection();
  check_trait();
  check_finding();
  check_interval();
  check_track();
  check_guide();
  check_knob();
  check_variable_report();
}

}  // namespace host
