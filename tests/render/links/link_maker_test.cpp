#include "soi/ambient/link_maker.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <random>
#include <set>

namespace soi::test {
namespace {

using ambient::EntityId;
using ambient::Footprint;
using ambient::HostSpace;
using ambient::kAlways;
using ambient::kForGood;
using ambient::Link;
using ambient::LinkMaker;
using ambient::LinkSite;
using ambient::UpAxis;

LinkSite site_at(EntityId id, const char* kind, glm::vec2 place, float yaw = 0.0F) {
  const glm::vec2 forward{std::sin(yaw), std::cos(yaw)};
  return {.id = id,
          .kind = kind,
          .solids = {{place, forward, {2.1F, 2.3F}}},
          .entrance = place + 3.2F * forward,
          .outward = forward};
}

std::vector<Link> standing(const LinkMaker& maker, EntityId from) {
  std::vector<Link> links;
  for (const Link& link : maker.links()) {
    if (link.from == from && link.until == kForGood) links.push_back(link);
  }
  return links;
}

std::set<EntityId> visited_from(const LinkMaker& maker, EntityId from) {
  std::set<EntityId> ids;
  for (const Link& link : standing(maker, from)) ids.insert(link.to);
  return ids;
}

/// Calls visit(point, distance along) for where a walker's feet may be.
template <typename Visit>
void for_each_footfall(const Link& link, Visit visit) {
  float walked = 0.0F;
  for (std::size_t i = 1; i < link.points.size(); ++i) {
    const glm::vec2 run = link.points[i] - link.points[i - 1];
    const float length = glm::length(run);
    const int steps = 1 + static_cast<int>(length / 0.2F);
    for (int step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / static_cast<float>(steps);
      const glm::vec2 aside =
          glm::vec2(-run.y, run.x) / length * glm::mix(link.room[i - 1], link.room[i], share);
      for (const float side : {-1.0F, 0.0F, 1.0F})
        visit(link.points[i - 1] + run * share + aside * side, walked + length * share);
    }
    walked += length;
  }
}

/// Worked out apart from Footprint::distance_to(), which the maker relies on.
bool touches(const Footprint& shape, glm::vec2 point, float margin) {
  const glm::vec2 offset = point - shape.center;
  const float x = std::abs(offset.x * shape.forward.y - offset.y * shape.forward.x);
  const float z = std::abs(glm::dot(offset, shape.forward));
  return std::hypot(std::max(x - shape.half_size.x, 0.0F), std::max(z - shape.half_size.y, 0.0F)) <
         shape.radius + margin;
}

TEST(LinkMakerTest, AHomeGoesToTheNearestOfEachKindWithinReach) {
  LinkMaker maker;
  LinkSite farm = site_at(6, "farm", {0.0F, 20.0F});
  farm.sends = false;
  LinkSite enemy = site_at(8, "bakery", {9.0F, 9.0F});
  enemy.side = 2;
  LinkSite home = site_at(1, "home", {});
  home.side = 1;
  for (const LinkSite& site :
       {home, site_at(2, "well", {-20.0F, 0.0F}), site_at(3, "well", {30.0F, 0.0F}),
        site_at(4, "temple", {0.0F, -46.0F}), site_at(5, "tavern", {20.0F, 20.0F}), farm,
        site_at(7, "home", {0.0F, -31.0F}), enemy}) {
    ASSERT_TRUE(maker.put_site(site));
  }
  EXPECT_TRUE(maker.mend(kAlways));
  EXPECT_EQ(visited_from(maker, 1), (std::set<EntityId>{2, 5, 6}));
  EXPECT_TRUE(visited_from(maker, 5).contains(1)) << "a pack's site has errands too";
  EXPECT_TRUE(visited_from(maker, 6).empty());
  EXPECT_EQ(standing(maker, 1)[0].points.front(), home.entrance);
  EXPECT_EQ(standing(maker, 1)[0].points.back(), glm::vec2(-20.0F, 3.2F));
  EXPECT_FALSE(maker.mend(5.0));
}

TEST(LinkMakerTest, AWayFollowsTheRoadRoundABendAndCutsAcrossWhereThereIsNone) {
  const auto way = [](bool with_road) {
    LinkMaker maker;
    maker.put_site(site_at(1, "home", {0.0F, -5.0F}));
    maker.put_site(site_at(2, "well", {30.0F, 22.0F}));
    if (with_road) {
      maker.add_road({{-5.0F, 0.0F}, {25.0F, 0.0F}, 3.0F});
      maker.add_road({{25.0F, 0.0F}, {25.0F, 30.0F}, 3.0F});
    }
    maker.mend(kAlways);
    return standing(maker, 1).at(0);
  };
  int on_road = 0;
  int all = 0;
  const Link by_road = way(true);
  for_each_footfall(by_road, [&](glm::vec2 point, float /*along*/) {
    on_road += std::abs(point.y) < 1.5F || std::abs(point.x - 25.0F) < 1.5F ? 1 : 0;
    ++all;
  });
  EXPECT_GT(on_road, all * 3 / 4);
  EXPECT_GT(std::ranges::max(by_road.room), 1.0F);
  float length = 0.0F;
  for_each_footfall(way(false), [&](glm::vec2 /*point*/, float along) { length = along; });
  EXPECT_LT(length, 1.08F * std::hypot(30.0F, 27.0F));
}

TEST(LinkMakerTest, ARiverIsCrossedOnlyWhileItHasABridge) {
  LinkMaker maker;
  maker.put_site(site_at(1, "home", {0.0F, -15.0F}));
  maker.put_site(site_at(2, "well", {0.0F, 15.0F}));
  maker.add_barrier({Footprint::strip({-200.0F, 0.0F}, {200.0F, 0.0F}, 10.0F), true});
  maker.mend(kAlways);
  EXPECT_TRUE(maker.links().empty());

  const auto bridge = maker.add_road({{20.0F, -7.0F}, {20.0F, 7.0F}, 4.0F, true});
  maker.mend(10.0);
  ASSERT_EQ(standing(maker, 1).size(), 1U);
  EXPECT_EQ(standing(maker, 1)[0].since, 10.0);
  for_each_footfall(standing(maker, 1)[0], [](glm::vec2 point, float /*along*/) {
    EXPECT_TRUE(std::abs(point.y) > 5.0F || std::abs(point.x - 20.0F) < 2.0F);
  });

  maker.remove(bridge.value_or(LinkMaker::Handle{}));
  maker.mend(20.0);
  ASSERT_EQ(maker.links().size(), 2U);
  EXPECT_EQ(maker.links()[0].until, 20.0);
  EXPECT_NEAR(maker.links()[0].cut_to - maker.links()[0].cut_from, 13.0F, 2.0F);
  maker.mend(21.0 + ambient::kCutLinkSeconds);
  EXPECT_TRUE(maker.links().empty());
}

TEST(LinkMakerTest, VisitorsOfAFallenWellGoToTheNextAndANearerOneIsTakenUp) {
  LinkMaker maker;
  maker.put_site(site_at(1, "home", {}));
  LinkSite well = site_at(2, "well", {-20.0F, 0.0F});
  maker.put_site(well);
  maker.put_site(site_at(3, "well", {30.0F, 0.0F}));
  maker.mend(kAlways);
  Link old = standing(maker, 1).at(0);

  well.sends = well.receives = false;
  maker.put_site(well);
  maker.mend(50.0);
  old.until = 50.0;
  EXPECT_EQ(std::ranges::count(maker.links(), old), 1) << "nothing of it is marked as cut";
  EXPECT_EQ(visited_from(maker, 1), std::set<EntityId>{3});
  EXPECT_TRUE(visited_from(maker, 2).empty());

  maker.put_site(site_at(4, "well", {0.0F, 14.0F}));
  maker.mend(60.0);
  EXPECT_EQ(visited_from(maker, 1), (std::set<EntityId>{3, 4}));
}

TEST(LinkMakerTest, AHouseThatGainsAYardKeepsItsLinks) {
  LinkMaker maker;
  LinkSite home = site_at(1, "home", {});
  maker.put_site(home);
  maker.put_site(site_at(2, "well", {0.0F, 20.0F}));
  maker.mend(kAlways);
  home.solids.push_back({{0.0F, -4.0F}, {0.0F, 1.0F}, {2.0F, 2.0F}});
  maker.put_site(home);
  EXPECT_FALSE(maker.mend(5.0));
  EXPECT_EQ(maker.links().size(), 2U);
}

TEST(LinkMakerTest, AHostWithZUpInCentimetresGetsTheSameLinks) {
  const auto links_in = [](const HostSpace& space) {
    LinkMaker maker(space);
    for (const EntityId id : {1U, 2U}) {
      const glm::vec2 middle{id == 1 ? 0.0F : 16.0F, 0.0F};
      maker.put_site({.id = id,
                      .solids = {{.center = space.to_host(middle),
                                  .half_size = glm::vec2(2.0F * space.scale())}},
                      .entrance = space.to_host(middle + glm::vec2(0.0F, 3.0F)),
                      .outward = space.to_host(glm::vec2(0.0F, 1.0F)) / space.scale()});
    }
    maker.add_barrier(
        {Footprint::disc(space.to_host(glm::vec2(8.0F, 2.5F)), 2.0F * space.scale())});
    maker.mend(kAlways);
    return std::vector(maker.links().begin(), maker.links().end());
  };
  const HostSpace space{100.0F, UpAxis::Z};
  const std::vector<Link> own = links_in({});
  const std::vector<Link> hosts = links_in(space);
  ASSERT_EQ(own.size(), 2U);
  ASSERT_EQ(hosts.at(0).points.size(), own[0].points.size());
  for (std::size_t i = 0; i < own[0].points.size(); ++i) {
    EXPECT_LT(glm::distance(space.to_host(own[0].points[i]), hosts[0].points[i]), 1.0F);
  }
}

TEST(LinkMakerTest, ShapesThatAreNotFiniteOrTooLargeAreRefused) {
  LinkMaker maker;
  EXPECT_FALSE(maker.put_site(site_at(1, "home", {std::nanf(""), 0.0F})));
  EXPECT_FALSE(maker.put_site(site_at(1, "home", {1e30F, 0.0F})));
  EXPECT_FALSE(maker.add_barrier({Footprint::disc({}, 1001.0F)}));
  EXPECT_FALSE(maker.add_barrier({Footprint::disc({}, -1.0F)}));
  EXPECT_FALSE(maker.add_road({{}, {2001.0F, 0.0F}}));
  maker.remove(LinkMaker::Handle{7});
  maker.remove_site(7);
  EXPECT_FALSE(maker.mend(kAlways));
}

/// Buildings strewn at any angle, overlapping too, about a wall with a gate and a bridged river.
class StrewnTown {
 public:
  explicit StrewnTown(std::uint32_t seed) : engine_(seed) {
    for (int i = 0; i < 3; ++i) maker.add_road({point(), point(), between(1.5F, 5.0F)});
    for (int i = 0; i < 40; ++i) add_solid(Footprint::disc(point(), between(0.1F, 0.7F)));
    const float gate = between(-20.0F, 20.0F);
    add_solid({{-18.0F, gate - 101.4F}, {0.0F, 1.0F}, {1.0F, 100.0F}});
    add_solid({{-18.0F, gate + 101.4F}, {0.0F, 1.0F}, {1.0F, 100.0F}});
    maker.add_barrier({river, true});
    deck.center.y = between(-20.0F, 20.0F);
    maker.add_road({deck.center - glm::vec2(7.0F, 0.0F), deck.center + glm::vec2(7.0F, 0.0F),
                    2.0F * deck.half_size.y, true});
    for (int i = 0; i < 45; ++i) change_something();
  }

  void change_something() {
    constexpr std::array kKinds{"home",   "home",   "home",   "well",     "marketplace",
                                "temple", "bakery", "smithy", "barracks", "farm",
                                "school", "tavern", "baths"};
    const EntityId id = engine_() % 60;
    sites.erase(id);
    if (between(0.0F, 1.0F) < 0.2F) return maker.remove_site(id);
    const char* kind = kKinds[engine_() % kKinds.size()];
    const glm::vec2 place = point();
    LinkSite& site = sites[id] = site_at(id, kind, place, between(0.0F, 6.3F));
    if (id % 5 == 0) site.entrance -= site.outward * 1.5F;
    maker.put_site(site);
  }

  [[nodiscard]] bool can_stand(glm::vec2 foot, const Link& link) const {
    constexpr float kBody = ambient::kWalkerHalfWidth - 0.03F;
    if (touches(river, foot, 0.0F) && !touches(deck, foot, 0.01F)) return false;
    for (const auto& [id, site] : sites) {
      const bool at_its_door =
          (id == link.from || id == link.to) &&
          touches(Footprint::strip(site.entrance, site.entrance + site.outward, 0.0F), foot, 0.05F);
      if (!at_its_door && touches(site.solids[0], foot, kBody)) return false;
    }
    return std::ranges::none_of(
        solids_, [&](const Footprint& solid) { return touches(solid, foot, kBody); });
  }

  LinkMaker maker;
  std::map<EntityId, LinkSite> sites;
  Footprint river = Footprint::strip({5.0F, -200.0F}, {31.0F, 200.0F}, 5.0F);
  Footprint deck{{18.0F, 0.0F}, {0.0F, 1.0F}, {7.0F, 1.8F}};

 private:
  float between(float from, float to) {
    return from + (to - from) * static_cast<float>(engine_() >> 8U) * 0x1p-24F;
  }
  glm::vec2 point() { return glm::vec2{between(-40.0F, 40.0F), between(-40.0F, 40.0F)}; }
  void add_solid(const Footprint& solid) {
    maker.add_barrier({solid});
    solids_.push_back(solid);
  }

  std::mt19937 engine_;
  std::vector<Footprint> solids_;
};

TEST(LinkMakerTest, G13NoFootfallIsInAFootprintAWallOrOpenWaterWhateverChanges) {
  int crossings = 0;
  int cuts = 0;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    StrewnTown town(seed);
    for (int round = 0; round < 12; ++round) {
      const double now = 30.0 * round;
      const bool look_at_all = round % 11 == 0;
      town.maker.mend(now);
      std::map<EntityId, std::size_t> counts;
      for (const Link& link : town.maker.links()) {
        ASSERT_EQ(link.room.size(), link.points.size());
        if (link.until < now) continue;
        const bool stands = link.until == kForGood;
        ASSERT_TRUE(town.sites.contains(link.from));
        ASSERT_TRUE(!stands || town.sites.contains(link.to));
        ASSERT_LE(counts[link.from] += stands ? 1 : 0, ambient::kMaxLinksFromASite);
        cuts += std::isfinite(link.cut_from) ? 1 : 0;
        crossings += link.points.front().x < -20.0F && link.points.back().x > -16.0F ? 1 : 0;
        if (stands && link.since < now && !look_at_all) continue;
        // The door of a site that has moved is no longer where this link ends.
        if (!stands && link.to % 5 == 0) continue;
        int strays = 0;
        for_each_footfall(link, [&](glm::vec2 foot, float along) {
          const bool is_cut = along >= link.cut_from && along <= link.cut_to;
          strays += is_cut || town.can_stand(foot, link) ? 0 : 1;
        });
        ASSERT_EQ(strays, 0) << "seed " << seed << ", round " << round << ", from " << link.from
                             << " to " << link.to;
      }
      town.change_something();
    }
  }
  EXPECT_GT(crossings, 100);
  EXPECT_GT(cuts, 100);
}

/// Rows of houses along streets, with a well for every twenty and a market for every sixty.
void lay_out_streets(LinkMaker& maker, int side) {
  for (int row = 0; row < side; ++row) {
    const float z = 11.0F * static_cast<float>(row);
    maker.add_road({{0.0F, z + 5.5F}, {7.0F * static_cast<float>(side), z + 5.5F}, 3.0F});
    for (int column = 0; column < side; ++column) {
      const int dice = (row * 37 + column * 11) % 60;
      const char* kind = dice == 1 ? "marketplace" : dice % 20 == 0 ? "well" : "home";
      maker.put_site(site_at(static_cast<EntityId>(row) * 1000 + static_cast<EntityId>(column),
                             kind, {7.0F * static_cast<float>(column), z}));
    }
  }
  maker.mend(kAlways);
}

TEST(LinkMakerTest, CostGrowsWithTheTownAndAChangeMendsOnlyWhatIsNear) {
  LinkMaker small;
  LinkMaker large;
  lay_out_streets(small, 20);
  lay_out_streets(large, 60);
  const std::uint64_t making = large.search_steps();
  EXPECT_LT(making, small.search_steps() * 11) << "for nine times the buildings";

  const std::vector<Link> before(large.links().begin(), large.links().end());
  const glm::vec2 place{213.0F, 335.5F};
  large.add_barrier({Footprint::disc(place, 1.0F)});
  ASSERT_TRUE(large.mend(9.0));
  EXPECT_LT(large.search_steps() - making, making / 200);
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (large.links()[i] == before[i]) continue;
    bool passes = false;
    for_each_footfall(before[i], [&](glm::vec2 foot, float /*along*/) {
      passes = passes || glm::distance(foot, place) < 2.5F;
    });
    EXPECT_TRUE(passes);
    EXPECT_TRUE(visited_from(large, before[i].from).contains(before[i].to)) << "by another way";
  }
}

}  // namespace
}  // namespace soi::test
