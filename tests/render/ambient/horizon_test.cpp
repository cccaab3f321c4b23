#include "render/ambient/core/horizon.h"

#include "tests/support/chance.h"

namespace soi::ambient {
namespace {

struct Contender {
  float rank = 0.0F;
  std::uint8_t cost = 1;
  bool is_out = false;
  bool in_hand = false;
  Fade always_asked{};
  Fade asked_if_admitted{};
};

TEST(HorizonTest, ABudgetGoesToTheSamePeopleAsIfAllHadClaimedAndFewAreAsked) {
  test::for_seeds(20, [](test::Chance& chance) {
    std::vector<Contender> crowd(2000);
    for (Contender& one : crowd)
      one = {chance.between(0.0F, 30.0F), chance.one_in(4) ? std::uint8_t{2} : std::uint8_t{1},
             chance.one_in(2)};
    const auto capacity = static_cast<std::uint32_t>(chance.between(1.0F, 100.0F));
    BudgetPool everyone;
    BudgetPool admitted;
    Horizon horizon;
    std::size_t claims = 0;
    constexpr std::size_t kFrames = 100;
    for (std::size_t step = 0; step < kFrames; ++step) {
      FrameContext frame;
      frame.cut = step % 40 == 0;
      frame.fade_step = frame.cut ? 1.0F : 0.125F;
      frame.holder_advantage = frame.cut ? 0.0F : 2.0F;
      everyone.begin(capacity, frame);
      admitted.begin(capacity, frame);
      horizon.begin(capacity, frame);
      const auto claim = [&](BudgetPool& pool, const Contender& one, Fade& fade) {
        pool.claim({.fade = &fade,
                    .owner = static_cast<EntityId>(&one - crowd.data()),
                    .focus_distance = one.rank,
                    .cost = one.cost});
        claims += &pool == &admitted ? 1 : 0;
      };
      for (Contender& one : crowd) {
        if (chance.one_in(50)) one = {one.rank, one.cost, !one.is_out};
        one.rank += chance.between(-0.05F, 0.05F);
        if (one.is_out) claim(everyone, one, one.always_asked);
        one.in_hand = one.in_hand && horizon.keeps(one.asked_if_admitted, one.rank);
        if (one.in_hand) claim(admitted, one, one.asked_if_admitted);
      }
      do {
        for (Contender& one : crowd) {
          if (!one.is_out || one.in_hand || !horizon.admits(one.rank)) continue;
          one.in_hand = true;
          claim(admitted, one, one.asked_if_admitted);
        }
      } while (horizon.widen(admitted));
      everyone.settle();
      admitted.settle();
      for (const Contender& one : crowd)
        ASSERT_EQ(one.asked_if_admitted.opacity, one.always_asked.opacity) << "frame " << step;
    }
    EXPECT_LT(claims, kFrames * crowd.size() / 8);
  });
}

}  // namespace
}  // namespace soi::ambient
