// Runs a hamlet in both of the ways that release 1.0 offers, and checks what comes back.

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <type_traits>
#include <utility>

#include "check.h"

namespace host {
namespace {

template <class Life>
concept TakesATemporaryHost = requires(Life life) {
  life.begin_frame({}, {}, {}, amb::Host{});
};
static_assert(!TakesATemporaryHost<amb::Ambient>);
static_assert(std::is_nothrow_move_constructible_v<amb::Ambient> &&
              std::is_nothrow_move_assignable_v<amb::Ambient>);
static_assert(!std::is_convertible_v<amb::Catalog, amb::Ambient>);
static_assert(!std::is_copy_constructible_v<amb::HomeActivity> &&
              !std::is_copy_assignable_v<amb::HomeActivity>);
static_assert(!std::is_copy_constructible_v<amb::FarmActivity> &&
              !std::is_copy_assignable_v<amb::FarmActivity>);
static_assert(std::has_virtual_destructor_v<amb::Host>);

constexpr float kGround = 2.0F;
constexpr amb::EntityId kFirstHouse = 0xFFFF'FFFF'0000'0001;
constexpr amb::EntityId kFirstField = 500;
constexpr std::size_t kHouses = 8;
constexpr std::size_t kFields = 2;

class Plateau final : public amb::Host {
 public:
  ~Plateau() override = default;
  float ground_height(glm::vec2 /*point*/) const override { return kGround; }
  amb::Sight sight(glm::vec2 /*point*/) const override { return known; }
  bool path_blocked(amb::EntityId /*owner*/, glm::vec2 /*from*/, glm::vec2 /*to*/,
                    float /*radius*/) const override {
    return walled;
  }
  bool lens_occluded(glm::vec3 /*head*/) const override { return hidden; }

  amb::Sight known = amb::Sight::Visible;
  bool walled = false;
  bool hidden = false;
};

glm::mat4x3 standing_at(float x, float z) {
  glm::mat4x3 transform(1.0F);
  transform[3] = {x, kGround, z};
  return transform;
}

struct Hamlet {
  Hamlet() {
    catalog.add(amb::Nation{"unused"});
    gaul = catalog.add(amb::Nation{.name = "gaul", .rig = {.height = 1.0F}});
    const amb::HomeStyleId hut = catalog.add(amb::HomeStyle{
        .name = "hut",
        .nation = gaul,
        .smoke = {{0.0F, 2.5F, 0.0F}, 1.0F},
        .door = {.threshold = {0.0F, 0.12F, 1.5F}, .width = 0.7F, .treads = {{0.6F, 1.0F, 0.12F}}},
        .lamp = {0.0F, 0.9F, 1.3F},
        .windows = {{{1.5F, 1.0F, 0.0F}, {1.0F, 0.0F, 0.0F}, 0.4F, 0.5F}},
        .cloth = {{-0.35F, 1.3F, 1.5F}, {0.35F, 1.3F, 1.5F}, 0.8F, {0.2F, 0.3F, 0.6F}, true},
        .washing = {{0.6F, 1.2F, 1.7F}, {1.5F, 1.2F, 1.7F}, 0.5F}});
    const amb::FieldStyleId strip = catalog.add(amb::FieldStyle{"strip", gaul, 0.05F});
    for (std::size_t i = 0; i < kHouses; ++i) {
      homes.push_back(
          {kFirstHouse + i, standing_at(7.0F * static_cast<float>(i) - 24.0F, -10.0F), 0.0F, hut});
    }
    fields = {{{kFirstField, standing_at(-9.0F, 5.0F), 0.0, 0.5F, 0, strip},
               {.id = kFirstField + 1,
                .transform = standing_at(9.0F, 5.0F),
                .ripe_since = -1000.0,
                .growth = 1.0F,
                .harvests = 2,
                .style = strip}}};
    CHECK(!tuning.set("home.smoke_always", 1.0) && !tuning.set("home.washing_share", 1.0) &&
          !tuning.set("farm.trio_share", 1.0));
  }

  amb::Catalog catalog;
  amb::NationId gaul{};
  amb::Tuning tuning;
  std::vector<amb::Home> homes;
  std::array<amb::Field, kFields> fields;
};

amb::Frame frame_at(double time, float night = 0.0F) {
  return {.time = time,
          .real_time = time,
          .camera = {{0.0F, 35.0F, 35.0F}, {0.0F, kGround, 0.0F}, 0.9F, {3840.0F, 2160.0F}},
          .night = night,
          .budget = amb::budget_for(amb::Quality::Unlimited)};
}

bool is_share(float value) {
  return value >= 0.0F && value <= 1.0F;
}

std::ptrdiff_t count_of(const amb::Output& out, amb::Role role) {
  return std::count_if(out.actors.begin(), out.actors.end(),
                       [&](const amb::ActorRequest& actor) { return actor.role == role; });
}

bool finds(const amb::Inspection& inspection, amb::Reason reason) {
  return std::any_of(inspection.findings.begin(), inspection.findings.end(),
                     [&](const amb::Inspection::Finding& it) { return it.reason == reason; });
}

/// A host of 1.0 indexes its own tables with these, so its town must get no value that is newer.
void check_actor(const amb::ActorRequest& actor, const Hamlet& hamlet) {
  CHECK(static_cast<std::size_t>(actor.clip) < amb::kClipCount &&
        static_cast<std::size_t>(actor.previous_clip) < amb::kClipCount);
  CHECK(actor.doing <= amb::Doing::Stare && actor.lod == amb::CreatureLOD::Full);
  CHECK(static_cast<std::uint32_t>(actor.outfit) <
        2 * static_cast<std::uint32_t>(amb::Outfit::Brush));
  CHECK(actor.role == (actor.owner >= kFirstHouse ? amb::Role::Resident : amb::Role::Worker));
  CHECK(actor.nation == hamlet.gaul && actor.slot <= 2);
  CHECK(is_share(actor.phase) && is_share(actor.previous_phase) &&
        is_share(actor.previous_weight) && is_share(actor.shade) && is_share(actor.opacity));
  CHECK(actor.position.y > kGround - 0.001F && actor.position.y < kGround + 0.121F);
}

void check_both_ways_agree(const Hamlet& hamlet) {
  const std::unique_ptr<const amb::Host> plateau = std::make_unique<Plateau>();
  amb::Ambient whole(hamlet.catalog, hamlet.tuning);
  amb::Ambient hooked(hamlet.catalog, hamlet.tuning);
  amb::HomeActivity& houses = hooked.homes();
  amb::FarmActivity& farms = hooked.farms();
  std::ptrdiff_t residents = 0;
  for (int step = 0; step < 1200; ++step) {
    const amb::Frame frame = frame_at(0.25 * step);
    const amb::Output& expected = whole.update(frame, hamlet.homes, hamlet.fields, *plateau);
    hooked.begin_frame(frame, hamlet.homes, hamlet.fields, *plateau);
    for (const amb::Home& home : hamlet.homes) houses.submit(home.id);
    houses.submit(kFirstHouse);
    CHECK(hooked.output().dressings.size() == kHouses && hooked.output().stooks.empty());
    for (const amb::Field& field : hamlet.fields) farms.submit(field.id);
    const amb::Output& out = hooked.end_frame();

    CHECK(&out == &hooked.output() && out.stooks.size() == 1 && out.plumes.size() == kHouses);
    CHECK(std::is_permutation(out.actors.begin(), out.actors.end(), expected.actors.begin(),
                              expected.actors.end(), [](const auto& a, const auto& b) {
                                return a.owner == b.owner && a.position == b.position &&
                                       a.clip == b.clip && a.phase == b.phase;
                              }));
    CHECK(count_of(out, amb::Role::Worker) == 6);
    residents += count_of(out, amb::Role::Resident);
    for (const amb::ActorRequest& actor : out.actors) check_actor(actor, hamlet);
  }
  CHECK(residents > 0);
}

void check_fixtures(const Hamlet& hamlet) {
  amb::Ambient life(hamlet.catalog, hamlet.tuning);
  const amb::Output day = life.update(frame_at(10.0), hamlet.homes, hamlet.fields, Plateau{});
  CHECK(day.lamps.empty() && day.lights.empty() && day.plumes.size() == kHouses);
  for (const amb::Plume& plume : day.plumes) {
    CHECK(std::abs(plume.position.y - kGround - 2.5F) < 0.001F && plume.intensity > 0.0F);
    CHECK(plume.clock >= 0.0F && plume.clock < amb::kPlumeClockPeriod && is_share(plume.seed));
  }
  CHECK(day.stooks.size() == 1 && day.stooks[0].owner == kFirstField + 1 &&
        day.stooks[0].sheaves == 7);

  std::vector<amb::Prop> props;
  for (const amb::Dressing& dressing : day.dressings)
    amb::append_props(dressing, life.catalog(), props);
  const auto panels = [&](amb::PropKind kind) {
    return static_cast<std::size_t>(std::count_if(
        props.begin(), props.end(), [&](const amb::Prop& prop) { return prop.kind == kind; }));
  };
  CHECK(panels(amb::PropKind::ShutterLeaf) == 2 * kHouses);
  CHECK(panels(amb::PropKind::ClothUpper) == amb::kClothStrips * kHouses);
  CHECK(panels(amb::PropKind::ClothTail) == amb::kClothStrips * kHouses);
  CHECK(panels(amb::PropKind::WashingLine) == kHouses);
  CHECK(panels(amb::PropKind::Washing) >= kHouses &&
        panels(amb::PropKind::Washing) <= amb::kMaxWashingPieces * kHouses);

  amb::Frame dark = frame_at(10.0, 1.0F);
  dark.cut = true;
  dark.reduced_motion = true;
  dark.budget = {3, 0, 0, 0, 1};
  const amb::Output& night = life.update(dark, hamlet.homes, hamlet.fields, Plateau{});
  CHECK(night.actors.empty() && night.plumes.size() == 3 && night.stats.plumes_over_budget == 5);
  CHECK(night.lights.size() == 1 && night.lights[0].facing == glm::vec3(0.0F, 0.0F, 1.0F));
  CHECK(night.lamps.size() > 1 && night.stats.lights_over_budget == night.lamps.size() - 1);
  CHECK(!night.decals.empty() && night.decals[0].kind == amb::DecalKind::LampPool);
}

void check_the_hosts_answers(const Hamlet& hamlet) {
  const amb::Host plain;
  CHECK(plain.ground_height({}) == 0.0F && plain.sight({}) == amb::Sight::Visible);
  CHECK(!plain.path_blocked(0, {}, {}, 1.0F) && !plain.lens_occluded({}));

  amb::Ambient life(hamlet.catalog, hamlet.tuning);
  Plateau plateau;
  const auto residents_in_five_minutes = [&] {
    life.reset();
    std::ptrdiff_t residents = 0;
    for (int second = 0; second < 300; ++second) {
      residents += count_of(life.update(frame_at(second), hamlet.homes, hamlet.fields, plateau),
                            amb::Role::Resident);
    }
    return residents;
  };
  CHECK(residents_in_five_minutes() > 0);
  plateau.walled = true;
  CHECK(residents_in_five_minutes() == 0);
  plateau.walled = false;
  plateau.hidden = true;
  CHECK(residents_in_five_minutes() == 0 && life.output().actors.empty());
  plateau.hidden = false;
  plateau.known = amb::Sight::Remembered;
  CHECK(residents_in_five_minutes() == 0 && life.output().plumes.empty());
  CHECK(life.output().dressings.size() == kHouses && life.output().stooks.size() == 1);
  plateau.known = amb::Sight::Unseen;
  CHECK(residents_in_five_minutes() == 0 && life.output().dressings.empty());
  CHECK(finds(life.homes().inspect(hamlet.homes[0], plateau, 1.0), amb::Reason::Fogged));
}

void check_gags_and_inspection(const Hamlet& hamlet) {
  amb::Ambient life(hamlet.catalog, hamlet.tuning);
  const Plateau plateau;
  life.update(frame_at(0.0), hamlet.homes, hamlet.fields, plateau);
  const amb::HomeActivity& houses = std::as_const(life).homes();
  const amb::FarmActivity& farms = std::as_const(life).farms();
  for (const amb::Inspection& it : {houses.inspect(hamlet.homes[3], plateau, 3600.0),
                                    farms.inspect(hamlet.fields[0], plateau, 3600.0)}) {
    CHECK(!it.traits.empty() && !it.traits[0].name.empty() && !it.traits[0].value.empty());
    CHECK(finds(it, amb::Reason::Shown) && !it.findings[0].subject.empty());
    CHECK(!it.guides.empty() && !it.guides[0].name.empty() && !it.guides[0].points.empty());
    CHECK(std::any_of(it.tracks.begin(), it.tracks.end(), [](const amb::Inspection::Track& track) {
      return !track.intervals.empty() && track.intervals[0].begin < track.intervals[0].end;
    }));
    CHECK(it.next_outing > 0.0 && it.next_gag >= 0.0);
  }

  life.homes().play_gag(kFirstHouse + 3);
  life.farms().play_gag(kFirstField);
  bool spilt = false;
  bool napped = false;
  for (int step = 1; step < 1200; ++step) {
    const amb::Output& out =
        life.update(frame_at(0.25 * step), hamlet.homes, hamlet.fields, plateau);
    for (const amb::Decal& decal : out.decals) {
      spilt |= decal.kind == amb::DecalKind::Broth && out.spill == kFirstHouse + 3;
    }
    for (const amb::ActorRequest& actor : out.actors) {
      check_actor(actor, hamlet);
      napped |= actor.clip == amb::Clip::Sleep && has(actor.outfit, amb::Outfit::HatOverFace) &&
                out.nap == kFirstField;
    }
  }
  CHECK(spilt);
  CHECK(napped);
}

void check_bad_input(Hamlet hamlet) {
  hamlet.homes[0].transform[3].x = std::numeric_limits<float>::quiet_NaN();
  hamlet.homes[1].transform[1] = glm::vec3(0.0F);
  hamlet.homes[2].style = amb::HomeStyleId{99};
  hamlet.homes[3].condition = amb::Condition::Ruined;
  hamlet.homes.push_back(hamlet.homes[4]);
  hamlet.fields[0].has_builder = true;
  hamlet.fields[1].growth = 0.0F;
  amb::Ambient life(hamlet.catalog, hamlet.tuning);
  const amb::Output& out = life.update(frame_at(1.0, std::numeric_limits<float>::infinity()),
                                       hamlet.homes, hamlet.fields, Plateau{});
  CHECK(out.stats.bad_frame == 1 && out.stats.non_finite == 1 && out.stats.zero_scale == 1);
  CHECK(out.stats.unknown_style == 1 && out.stats.duplicate_id == 1);
  CHECK(out.dressings.size() == kHouses - 4 && count_of(out, amb::Role::Worker) == 0);
}

void check_configuring_and_moving(const Hamlet& hamlet) {
  amb::Ambient first(hamlet.catalog);
  CHECK(first.homes().cooldown_seconds() == 600.0 && first.farms().cooldown_seconds() == 600.0);
  CHECK(std::abs(first.homes().meal_bias(0.5F) - 1.35F) < 0.001F);

  amb::Tuning tuning = hamlet.tuning;
  CHECK(!tuning.set("home.cooldown_seconds", 10.0) && !tuning.set("farm.cooldown_seconds", 900.0));
  first.configure(hamlet.catalog, tuning);
  amb::Ambient second(std::move(first));
  first = std::move(second);
  CHECK(first.homes().cooldown_seconds() == 300.0 && first.farms().cooldown_seconds() == 900.0);
  CHECK(std::abs(first.homes().meal_bias(0.0F, hamlet.gaul) - 0.8F) < 0.001F);
  CHECK(first.catalog().nations[static_cast<std::size_t>(hamlet.gaul)].name == "gaul");
  CHECK(first.catalog().home_styles[static_cast<std::size_t>(hamlet.homes[0].style)].name == "hut");
  CHECK(first.catalog().field_styles[static_cast<std::size_t>(hamlet.fields[0].style)].name ==
        "strip");

  // Empty braces stand for a span or a host, so a new overload must not make them ambiguous.
  CHECK(first.update(frame_at(1.0), hamlet.homes, {}).plumes.size() == kHouses);
  CHECK(first.update(frame_at(1.0), {}, hamlet.fields, {}).plumes.empty());
}

}  // namespace

void check_frames() {
  const Hamlet hamlet;
  check_both_ways_agree(hamlet);
  check_fixtures(hamlet);
  check_the_hosts_answers(hamlet);
  check_gags_and_inspection(hamlet);
  check_bad_input(hamlet);
  check_configuring_and_moving(hamlet);
}

}  // namespace host
