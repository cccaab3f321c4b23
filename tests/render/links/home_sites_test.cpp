#include <gtest/gtest.h>

#include <glm/ext/matrix_transform.hpp>

#include "soi/ambient/link_maker.h"

namespace soi::ambient {
namespace {

TEST(HomeSitesTest, HousesInCentimetresWithZUpAreLinkedFromStepToStepAndRoundARuin) {
  Catalog catalog;
  catalog.space = {.units_per_metre = 100.0F, .up = UpAxis::Z};
  const HomeStyleId hut = catalog.add(HomeStyle{
      .door = {.threshold = {0.0F, 0.0F, 1.5F}, .width = 0.8F, .treads = {{0.5F, 0.6F, 0.1F}}}});
  const auto at = [](float x, float y) {
    return glm::mat4x3(glm::translate(glm::mat4(1.0F), {x, y, 0.0F}));
  };
  LinkMaker maker(catalog.space);
  for (const Home& home : {Home{.id = 1, .transform = at(0.0F, 0.0F), .style = hut},
                           Home{.id = 2, .transform = at(2800.0F, 0.0F), .style = hut},
                           Home{.id = 3,
                           .transform = at(1400.0F, -600.0F),
                           .style = hut,
                           .condition = Condition::Ruined},
                           Home{.id = 4, .style = HomeStyleId{7}}}) {
    EXPECT_TRUE(maker.put_site(link_site_of(home, catalog)));
  }
  maker.mend(kAlways);
  const std::span<const Link> links = maker.links();
  ASSERT_EQ(links.size(), 2U);
  const Link& link = links[0].from == 1 ? links[0] : links[1];
  EXPECT_LT(glm::distance(link.points.front(), {0.0F, -580.0F}), 1.0F);
  EXPECT_LT(glm::distance(link.points.back(), {2800.0F, -580.0F}), 1.0F);
  const Footprint ruin{.center = {1400.0F, -650.0F}, .half_size = {300.0F, 350.0F}};
  for (std::size_t i = 1; i < link.points.size(); ++i)
    EXPECT_GT(ruin.distance_to(link.points[i - 1], link.points[i]), 50.0F);
}

}  // namespace
}  // namespace soi::ambient
