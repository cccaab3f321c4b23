#include "render/ambient/content/town_registries.h"

#include <gtest/gtest.h>

namespace soi::ambient {
namespace {

Catalog with_town_registries() {
  Catalog catalog;
  add_town_registries(catalog);
  return catalog;
}

TEST(TownRegistriesTest, ASecondCallChangesNothingAndAHostsOwnEntriesStay) {
  Catalog catalog = with_town_registries();
  catalog.add_prop({.name = "lantern", .glow = 3.0F});
  catalog.bodies.at(0).rig.height = 2.0F;
  const Catalog before = catalog;
  add_town_registries(catalog);
  EXPECT_EQ(catalog.clips, before.clips);
  EXPECT_EQ(catalog.props, before.props);
  ASSERT_EQ(catalog.bodies.size(), 7U);
  EXPECT_EQ(catalog.bodies[0].rig.height, 2.0F);
}

TEST(TownRegistriesTest, EveryClipFallsBackToAStandardOneOfItsSort) {
  const Catalog catalog = with_town_registries();
  for (std::size_t place = standard_clips().size(); place < catalog.clips.size(); ++place) {
    std::size_t fallback = place;
    while (fallback >= kClipCount) {
      const std::optional<Clip> next = catalog.find_clip(catalog.clips[fallback].fallback);
      ASSERT_TRUE(next && static_cast<std::size_t>(*next) < fallback) << catalog.clips[place].name;
      fallback = static_cast<std::size_t>(next.value_or(Clip::Idle));
    }
    EXPECT_EQ(catalog.clips[fallback].kind == ClipKind::Gait,
              catalog.clips[place].kind == ClipKind::Gait);
  }
}

TEST(TownRegistriesTest, AnimalsHaveTheirOwnClipsAndNoneOfAPersons) {
  const Catalog catalog = with_town_registries();
  const Clip run = catalog.find_clip("run").value_or(Clip::Idle);
  for (const Body& body : catalog.bodies) {
    SCOPED_TRACE(body.name);
    EXPECT_TRUE(body.animal);
    EXPECT_GT(body.rig[Clip::Walk].stride, 0.0F);
    EXPECT_GT(body.rig[run].stride, body.rig[Clip::Walk].stride);
    EXPECT_LE(body.rig[run].stride / body.rig[run].seconds, 3.5F);
    EXPECT_EQ(body.rig[Clip::Sweep].seconds, 0.0F);
    EXPECT_EQ(body.rig[Clip::Sleep].seconds > 0.0F, body.name == "dog");
  }
}

}  // namespace
}  // namespace soi::ambient
