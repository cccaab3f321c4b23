#include "render/gl/host_ground.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/ambient_town.h"

namespace soi::render::gl {
namespace {

TEST(DecalLayerTest, StillDecalsAreSeldomAskedAboutAndYetFollowTheGround) {
  int questions = 0;
  float rise = 0.1F;
  test::ScriptedHost host;
  host.ground = [&](glm::vec2 at) { return ++questions, rise * at.x; };
  DecalLayer layer;
  std::vector<glm::vec2> slopes;
  const auto lay = [&](float lantern, bool afresh = false) {
    std::vector<ambient::Decal> decals;
    for (ambient::EntityId id = 0; id < 100; ++id)
      decals.push_back(
          {.owner = id, .center = {static_cast<float>(id), 0.0F, 0.0F}, .radius = 1.0F});
    decals.push_back({.owner = 5, .center = {lantern, 0.0F, 0.0F}, .radius = 1.0F});
    layer.lay(decals, slopes, HostGround(glm::mat4(1.0F)), host, afresh);
    return std::ranges::count_if(decals, [&](const ambient::Decal& decal) {
      return std::abs(decal.center.y - rise * decal.center.x) < 1e-4F &&
             std::abs(slopes[static_cast<std::size_t>(&decal - decals.data())].x - rise) < 1e-4F;
    });
  };
  EXPECT_EQ(lay(0.0F), 101);
  const int for_all = std::exchange(questions, 0);
  EXPECT_EQ(lay(1.0F), 101);
  EXPECT_LT(questions, for_all / 10);

  rise = 0.2F;
  for (int frame = 0; frame < 31; ++frame) lay(1.0F);
  EXPECT_EQ(lay(1.0F), 101);
  rise = 0.3F;
  EXPECT_EQ(lay(1.0F, true), 101);
}

}  // namespace
}  // namespace soi::render::gl
