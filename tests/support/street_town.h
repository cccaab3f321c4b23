#pragma once

// A random town in town mode: two rows of buildings along a bent street, with links down it.

#include "tests/support/actor_watch.h"
#include "tests/support/ambient_town.h"
#include "tests/support/chance.h"

namespace soi::test {

inline ambient::Catalog town_catalog() {
  ambient::Catalog catalog = test_catalog();
  for (std::size_t i = 0; i < 2; ++i) {
    const std::string look = i == 0 ? "roman_" : "punic_";
    catalog.home_styles[i].name = look + "house";
    catalog.home_styles[i].size = {2.33F, 1.7F, 2.33F};
    ambient::FieldStyle& field = catalog.field_styles[i];
    field = {.name = look + "field",
             .nation = field.nation,
             .soil_height = field.soil_height,
             .headland = {{5.65F, -3.6F}, {5.65F, -1.0F}},
             .stook = {5.65F, 1.6F},
             .gate = {6.8F, 0.0F},
             .size = {13.6F, 1.0F, 13.6F}};
  }
  ambient::add_town_life(catalog);
  for (ambient::Nation& nation : catalog.nations) {
    for (std::size_t i = ambient::kClipCount; i < catalog.clips.size(); ++i) {
      const ambient::ClipInfo& clip = catalog.clips[i];
      const float stride = clip.kind != ambient::ClipKind::Gait ? 0.0F
                           : clip.name == "run"                 ? 1.3F
                                                                : 0.65F;
      if (clip.name != "fly") nation.rig[static_cast<ambient::Clip>(i)] = {clip.seconds, stride};
    }
  }
  return catalog;
}

struct StreetTown {
  struct Lot {
    ambient::EntityId id = 0;
    std::string site{};
    glm::mat4x3 transform{1.0F};
    glm::vec2 entrance{0.0F};
    glm::vec2 half{0.0F};  ///< Of its walls, in local units.
  };

  static constexpr float kHalfStreet = 1.2F;

  /// The street runs along x, and wanders a little.
  StreetTown(Chance& chance, int houses, double hour) {
    const float steepest = chance.one_in(3) ? 0.05F : 0.0F;
    slope = {chance.between(-steepest, steepest), chance.between(-steepest, steepest)};
    host.ground = [tilt = slope](glm::vec2 point) { return glm::dot(point, tilt); };
    std::vector<std::string> sites{"marketplace", "temple",   "well", "bakery",
                                   "smithy",      "barracks", "farm", "farm"};
    sites.resize(sites.size() + static_cast<std::size_t>(houses), "home");
    for (std::size_t i = sites.size(); i > 1; --i)
      std::swap(sites[i - 1], sites[chance.bits() % i]);
    std::array<float, 2> built{0.0F, 0.0F};
    for (const std::string& site : sites) {
      const std::size_t row = built[0] <= built[1] ? 0 : 1;
      add(site, built[row], row == 0 ? -1.0F : 1.0F, chance);
    }
    length = std::max(built[0], built[1]);
    for (const Lot& from : lots) {
      for (const Lot& to : lots) {
        const float apart = std::abs(from.entrance.x - to.entrance.x);
        const bool wanted = to.site == "home" ? apart < 25.0F && chance.one_in(5)
                                              : apart < (to.site == "farm" ? 28.0F : 45.0F);
        if (from.site == "home" && &from != &to && wanted) links.push_back(link(from, to));
      }
    }
    start = chance.one_in(3) ? 3.6e6 : 1000.0;
    frame.camera = {.eye = {0.5F * length, 130.0F, 20.0F},
                    .focus = {0.5F * length, 0.0F, 0.0F},
                    .fov_y = 1.2F,
                    .viewport = {16000.0F, 9000.0F}};
    frame.budget = ambient::budget_for(ambient::Quality::Unlimited);
    frame.day.set(start - 1000.0, hour);
    EXPECT_FALSE(tuning.set("farm.max_distance", 400.0));
    // A running gag is allowed a memory.
    EXPECT_FALSE(tuning.set("farm.nap_share", 0.0));
    EXPECT_FALSE(tuning.set("home.spill_window_share", 0.0));
  }

  [[nodiscard]] ambient::Ambient life() const {
    ambient::Ambient life(catalog, tuning);
    life.set_links(links, homes, fields);
    return life;
  }
  const ambient::Output& show(ambient::Ambient& life, double seconds, bool cut = false) {
    frame.time = start + seconds;
    frame.real_time = 1000.0 + seconds;
    frame.cut = cut;
    frame.alarms = alarms;
    frame.showers = showers;
    return life.update(frame, homes, fields, host);
  }
  [[nodiscard]] const Lot& lot_of(const std::string& site) const {
    return *std::find_if(lots.begin(), lots.end(),
                         [&](const Lot& lot) { return lot.site == site; });
  }
  [[nodiscard]] const std::string& clip_of(const ambient::ActorRequest& actor) const {
    return catalog.clips[static_cast<std::size_t>(actor.clip)].name;
  }
  [[nodiscard]] bool is_on_the_move(const ambient::ActorRequest& actor) const {
    return catalog.clips[static_cast<std::size_t>(actor.clip)].kind == ambient::ClipKind::Gait;
  }
  /// Anyone may run who plays the gait for it.
  [[nodiscard]] ActorWatch watch() const {
    ActorWatch watch(catalog);
    watch.may_run = [this](const ambient::ActorRequest& actor) { return clip_of(actor) == "run"; };
    watch.by_doors_alone = true;
    return watch;
  }

  ambient::Catalog catalog = town_catalog();
  ambient::Tuning tuning;
  ScriptedHost host;
  glm::vec2 slope{0.0F};
  std::vector<Lot> lots;
  std::vector<ambient::Home> homes;
  std::vector<ambient::Field> fields;
  std::vector<ambient::Link> links;
  std::vector<ambient::Alarm> alarms;
  std::vector<ambient::Shower> showers;
  ambient::Frame frame;
  double start = 0.0;
  float length = 0.0F;

 private:
  void add(const std::string& site, float& built, float side, Chance& chance) {
    const ambient::EntityId id = chance.bits();
    // With no sine, so that every libm builds the same town.
    const auto place = [&](float width, float set_back, glm::vec2 front, glm::vec3 scale) {
      const glm::vec2 at{built + 0.5F * width, side * (kHalfStreet + set_back)};
      built += width + chance.between(0.3F, 2.0F);
      front *= -side;
      return glm::mat4x3(ambient::raised({front.y, -front.x}) * scale.x,
                         glm::vec3(0.0F, scale.y, 0.0F), ambient::raised(front) * scale.z,
                         ambient::raised(at, glm::dot(at, slope)));
    };
    const auto world = [](const glm::mat4x3& transform, glm::vec3 local) {
      return ambient::flattened(ambient::world_point(transform, local));
    };
    if (site == "farm") {
      const glm::mat4x3 transform = place(14.0F, 8.5F, {-1.0F, 0.0F}, glm::vec3(1.0F));
      fields.push_back({.id = id,
                        .transform = transform,
                        .ripe_since = -1e6,
                        .growth = chance.any_of(std::array{0.1F, 0.6F, 1.0F}),
                        .style = static_cast<ambient::FieldStyleId>(chance.bits() % 2)});
      return lots.push_back({id, site, transform, world(transform, {7.7F, 0.0F, 0.0F})});
    }
    std::size_t index = 0;
    do {
      index = chance.bits() % catalog.home_styles.size();
    } while (catalog.home_styles[index].site != site);
    const ambient::HomeStyle& style = catalog.home_styles[index];
    const glm::vec3 scale =
        style.size.x < 3.0F && site == "home" ? kTestHouseScale : glm::vec3(1.0F);
    const auto entrance =
        std::find_if(style.spots.begin(), style.spots.end(),
                     [](const ambient::Spot& spot) { return spot.name == "entrance"; });
    const float steps = style.door.treads.empty() ? 0.0F : style.door.treads.back().reach;
    const glm::vec3 way_in =
        entrance != style.spots.end()
            ? entrance->position
            : style.door.threshold + glm::vec3(0.0F, 0.0F, steps + 0.9F / scale.z);
    const float width =
        2.0F * scale.x * std::max({-style.plot.min.x, style.plot.max.x, 0.5F * style.size.x});
    const glm::mat4x3 transform =
        place(width, way_in.z * scale.z + chance.between(0.4F, 1.5F), {0.0F, 1.0F}, scale);
    homes.push_back(
        {.id = id, .transform = transform, .style = static_cast<ambient::HomeStyleId>(index)});
    lots.push_back(
        {id, site, transform, world(transform, way_in), 0.5F * ambient::flattened(style.size)});
  }

  static ambient::Link link(const Lot& from, const Lot& to) {
    ambient::Link link{.from = from.id, .to = to.id, .points = {from.entrance}};
    const float apart = to.entrance.x - from.entrance.x;
    const int pieces = static_cast<int>(std::abs(apart) / 6.0F) + 1;
    const float first = from.entrance.x + std::copysign(1.0F, apart);
    const float last = to.entrance.x - std::copysign(1.0F, apart);
    for (int i = 0; i <= pieces && std::abs(apart) > 3.0F; ++i) {
      const float x = ambient::mix(first, last, static_cast<float>(i) / static_cast<float>(pieces));
      link.points.emplace_back(x, 0.25F * ambient::sin_turns(0.05F * x));
    }
    link.points.push_back(to.entrance);
    link.room.assign(link.points.size(), kHalfStreet - 0.2F);
    link.room.front() = link.room.back() = 0.2F;
    return link;
  }
};

inline bool is_person(const ambient::ActorRequest& actor) {
  return actor.role != ambient::Role::Animal;
}

inline std::size_t people_in(const ambient::Output& output) {
  return static_cast<std::size_t>(
      std::count_if(output.actors.begin(), output.actors.end(), is_person));
}

}  // namespace soi::test
