#include "render/ambient/fixtures/plume_order.h"

#include "tests/support/chance.h"

namespace soi::ambient {
namespace {

TEST(PlumeOrderTest, AnyHeapOrSpreadOfPlumesEndsFarToNearAndThenById) {
  PlumeOrder order;
  test::for_seeds(60, [&](test::Chance& chance) {
    std::vector<Plume> plumes(chance.bits() % 500);
    const float spread = chance.any_of(std::array{0.0F, 1e-3F, 200.0F});
    order.begin();
    for (Plume& plume : plumes) {
      plume = {.owner = chance.bits(),
               .size = chance.one_in(50) ? 900.0F : 5.0F + chance.between(0.0F, spread)};
      float depth = 0.0F;
      order.add(depth, plume.size, false);
    }
    std::vector<Plume> expected = plumes;
    std::ranges::sort(expected, {},
                      [](const Plume& plume) { return std::pair(-plume.size, plume.owner); });
    order.sort(plumes);
    EXPECT_TRUE(std::ranges::equal(plumes, expected, {}, &Plume::owner, &Plume::owner));
  });
}

}  // namespace
}  // namespace soi::ambient
