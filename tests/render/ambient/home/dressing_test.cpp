#include <gtest/gtest.h>

#include <set>

#include "render/ambient/fixtures/shutters.h"
#include "render/ambient/fixtures/washing.h"
#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;
using test::Samples;

std::vector<Prop> panels_of(const Dressing& dressing, PropKind kind) {
  std::vector<Prop> props;
  append_props(dressing, test::test_catalog(), props);
  std::erase_if(props, [&](const Prop& prop) { return prop.kind != kind; });
  return props;
}

test::HomeSettings full_washing_lines() {
  return {{"washing_share", 1}, {"washing_pieces_min", 3}, {"outing_share", 0}};
}

TEST(HomeActivityTest, ShuttersStandClosedAjarOrOpenAndAllCloseByNight) {
  Samples closed, ajar, open, at_night;
  for (EntityId id = 1; id <= 3000; ++id) {
    const ShutterCharacter shutters = shutter_character(id, HomeKnobs{});
    std::set<float> moments;
    for (std::size_t window = 0; window < kMaxWindows; ++window) {
      const float degrees = shutter_angle(shutters, window, 0.0F) / kDegree;
      closed.add(degrees == 0.0F ? 1.0 : 0.0);
      ajar.add(degrees > 20.0F && degrees < 70.0F ? 1.0 : 0.0);
      open.add(degrees > 170.0F ? 1.0 : 0.0);
      at_night.add(shutter_angle(shutters, window, 0.75F));
      moments.insert(shutters.closing[window].begins);
    }
    ASSERT_EQ(moments.size(), kMaxWindows);
  }
  EXPECT_NEAR(closed.mean(), 0.22, 0.012);
  EXPECT_NEAR(ajar.mean(), 0.30, 0.012);
  EXPECT_NEAR(open.mean(), 0.48, 0.012);
  EXPECT_EQ(at_night.most, 0.0);
}

TEST(HomeActivityTest, EachWindowHasTwoLeavesHingedAtItsJambs) {
  HomeStreet street({test::house_at(1)});
  Dressing dressing = street.at(0.0).dressings.at(0);
  dressing.shutter_angles = {0.0F, 0.5F * kPi, 175.0F * kDegree, 0.0F};
  const std::vector<Prop> leaves = panels_of(dressing, PropKind::ShutterLeaf);
  ASSERT_EQ(leaves.size(), 8U);
  constexpr float kWidth = 0.26F * 1.8F;
  const auto free_edge = [&](std::size_t i) { return leaves[i].origin + leaves[i].across; };
  for (std::size_t i = 0; i < 8; i += 2) {
    EXPECT_NEAR(glm::distance(leaves[i].origin, leaves[i + 1].origin), kWidth, 1e-4F);
    EXPECT_NEAR(glm::length(leaves[i].across), 0.5F * kWidth, 1e-3F);
    EXPECT_NEAR(leaves[i].origin.y + 0.5F * leaves[i].down.y, 0.7F * 1.5F, 1e-4F);
    EXPECT_GT(std::abs(free_edge(i).x), 1.8F) << "outside the wall";
  }
  EXPECT_LT(glm::distance(free_edge(0), free_edge(1)), 1e-3F);
  EXPECT_NEAR(leaves[2].across.x, -0.5F * kWidth, 1e-3F);
  EXPECT_NEAR(glm::distance(free_edge(4), free_edge(5)), 2.0F * kWidth, 0.01F);
}

TEST(HomeActivityTest, AGustTravelsAlongTheClothAndEachTailLagsWithALargerSwing) {
  HomeStreet street({test::house_at(5)}, {{"cloth_flutter_share", 0}});
  // When each link is furthest out, over one gust from the first strip's trough.
  const double period = cloth_character(5, HomeKnobs{}).gust.period();
  const double start = period * (1.75 - cloth_character(5, HomeKnobs{}).gust.phase(0.0));
  std::array<Samples, 2 * kClothStrips> swing;
  std::array<double, 2 * kClothStrips> peak{};
  for (int i = 0; i < 400; ++i) {
    const Dressing& dressing = street.at(start + period * i / 400.0).dressings.at(0);
    for (std::size_t link = 0; link < swing.size(); ++link) {
      const float angle = (link % 2 == 0 ? dressing.cloth_upper : dressing.cloth_tail)[link / 2];
      if (angle > swing[link].most) peak[link] = i / 400.0;
      swing[link].add(angle);
    }
  }
  for (std::size_t upper = 0; upper < swing.size(); upper += 2) {
    EXPECT_NEAR(peak[upper], 0.5 + 0.035 * static_cast<double>(upper), 0.01);
    EXPECT_NEAR(peak[upper + 1] - peak[upper], 0.1, 0.01);
    EXPECT_NEAR(swing[upper + 1].most / swing[upper].most, 1.8, 0.01);
  }
}

TEST(HomeActivityTest, ClothIsFiveStripsWhoseTailsHangFromTheirHems) {
  HomeStreet street({test::house_at(1, {}, 1, 1.0F)});
  const Dressing dressing = street.at(3.0).dressings.at(0);
  const std::vector<Prop> uppers = panels_of(dressing, PropKind::ClothUpper);
  const std::vector<Prop> tails = panels_of(dressing, PropKind::ClothTail);
  ASSERT_EQ(uppers.size(), 5U);
  ASSERT_EQ(tails.size(), 5U);
  glm::vec3 edge = dressing.transform * glm::vec4(-0.8F, 1.7F, 0.6F, 1.0F);
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_LT(glm::distance(uppers[i].origin, edge), 1e-5F);
    EXPECT_LT(glm::distance(tails[i].origin, edge + uppers[i].down), 1e-5F);
    EXPECT_NEAR(glm::length(uppers[i].down) + glm::length(tails[i].down), 0.15F * 1.5F, 1e-3F);
    edge += uppers[i].across;
  }
  EXPECT_LT(glm::distance(edge, dressing.transform * glm::vec4(0.1F, 1.7F, 0.6F, 1.0F)), 1e-5F);
}

TEST(HomeActivityTest, ClothAndWashingLeanDownwindAndHangStillInACalm) {
  for (const float yaw : {0.0F, 0.6F, 3.0F}) {
    HomeStreet street({test::house_at(2, {}, 0, yaw)}, full_washing_lines());
    street.frame.wind = {0.0F, -1.0F};
    Samples cloth, washing;
    for (int i = 0; i < 100; ++i) {
      const Dressing& dressing = street.step(0.37).dressings.at(0);
      cloth.add(panels_of(dressing, PropKind::ClothTail).at(0).down.z);
      washing.add(panels_of(dressing, PropKind::Washing).at(0).down.z);
    }
    EXPECT_LT(cloth.mean(), -0.02);
    EXPECT_LT(washing.mean(), -0.01);
    EXPECT_GT(washing.most - washing.least, 0.03);

    street.frame.wind = {0.0F, 0.0F};
    const Dressing& calm = street.step().dressings.at(0);
    EXPECT_EQ(calm.cloth_tail, (std::array<float, kClothStrips>{}));
    EXPECT_EQ(calm.washing[0].swing, 0.0F);
  }
}

TEST(HomeActivityTest, AChangeOfWindLateInAMatchJumpsNoPhase) {
  HomeStreet street({test::house_at(2)}, full_washing_lines());
  Dressing last = street.at(3.6e6).dressings.at(0);
  for (int i = 0; i < 200; ++i) {
    street.frame.wind *= 1.004F;
    const Dressing& next = street.step(1.0 / 240.0).dressings.at(0);
    ASSERT_NEAR(next.cloth_tail[2], last.cloth_tail[2], 0.01F);
    ASSERT_NEAR(next.washing[1].swing, last.washing[1].swing, 0.01F);
    last = next;
  }
}

TEST(HomeActivityTest, TheCurtainPartsFromTheMiddleOut) {
  HomeStreet street({test::house_at(1)}, {{"outing_share", 0}});
  Dressing dressing = street.at(0.0).dressings.at(0);
  const auto half_gap = [&](float parting, float side) {
    dressing.cloth_parting = parting;
    float nearest = 1.0F;
    for (const Prop& strip : panels_of(dressing, PropKind::ClothUpper)) {
      const float a = side * strip.origin.x;
      const float b = side * (strip.origin.x + strip.across.x);
      EXPECT_LE(std::max(a, b), 0.3601F) << "within the jambs";
      if (std::max(a, b) > 0.0F) nearest = std::min(nearest, std::max(std::min(a, b), 0.0F));
    }
    return nearest;
  };
  for (const float side : {-1.0F, 1.0F}) {
    EXPECT_EQ(half_gap(0.0F, side), 0.0F);
    EXPECT_NEAR(half_gap(0.5F, side), 0.137F, 0.01F);
    EXPECT_NEAR(half_gap(1.0F, side), 0.274F, 0.01F);
  }
}

TEST(HomeActivityTest, SomeHousesHangOneToThreePiecesInFourDyes) {
  Samples hangs, count, width, drop;
  std::set<float> dyes;
  for (EntityId id = 1; id <= 4000; ++id) {
    const WashingCharacter washing = washing_character(id, HomeKnobs{});
    hangs.add(washing.count > 0 ? 1.0 : 0.0);
    if (washing.count > 0) count.add(washing.count);
    for (std::size_t i = 0; i < washing.count; ++i) {
      const WashingPiece& piece = washing.pieces[i];
      width.add(piece.width);
      drop.add(piece.drop);
      dyes.insert(piece.color.g);
      ASSERT_LT(std::abs(piece.along - 0.5F) + 0.5F * piece.width, 0.5F);
      for (std::size_t j = 0; j < i; ++j) {
        const WashingPiece& other = washing.pieces[j];
        ASSERT_GT(std::abs(piece.along - other.along), 0.5F * (piece.width + other.width));
      }
    }
  }
  EXPECT_NEAR(hangs.mean(), 0.36, 0.02);
  EXPECT_SPANS(count, 1.0, 3.0);
  EXPECT_SPANS(width, 0.19, 0.28);
  EXPECT_SPANS(drop, 0.55, 1.0);
  EXPECT_EQ(dyes.size(), 4U);
}

TEST(HomeActivityTest, WashingIsGatheredUpOnePieceAtATime) {
  HomeStreet street(test::block_of(40), full_washing_lines());
  const std::vector<Dressing> by_day = street.at(0.0).dressings;
  std::vector<Dressing> last = by_day;
  for (int step = 1; step <= 750; ++step) {
    street.frame.night = 0.001F * static_cast<float>(step);
    const std::vector<Dressing>& now = street.step().dressings;
    for (std::size_t house = 0; house < 40; ++house) {
      int in_hand = 0;
      for (std::size_t i = 0; i < kMaxWashingPieces; ++i) {
        const float drop = now[house].washing[i].drop;
        ASSERT_NEAR(drop, last[house].washing[i].drop, 0.04F);
        in_hand += drop > 0.0F && drop < by_day[house].washing[i].drop ? 1 : 0;
      }
      ASSERT_LE(in_hand, 1);
      ASSERT_EQ(now[house].opacity, 1.0F);
    }
    last = now;
  }
  EXPECT_EQ(panels_of(by_day[0], PropKind::WashingLine).size(), 1U);
  for (const Dressing& dressing : last) {
    EXPECT_EQ(dressing.washing_count, 0);
    EXPECT_TRUE(panels_of(dressing, PropKind::WashingLine).empty());
  }
}

TEST(HomeActivityTest, ARememberedHouseIsStillAndAsLastSeen) {
  test::HomeSettings settings = test::always_doing(Doing::Stand);
  settings.insert(settings.end(), {{"washing_share", 1}, {"smoke_always", 1}, {"gag_seconds", 1}});
  HomeStreet street(test::block_of(12), settings);
  const std::vector<Dressing> by_day = street.at(0.0).dressings;
  street.host.fog = [](glm::vec2) { return Sight::Remembered; };
  street.frame.night = 1.0F;
  for (int i = 0; i < 20; ++i) {
    const Output& output = street.step(i == 0 ? 0.01 : 3.1);
    ASSERT_TRUE(output.plumes.empty() && output.lamps.empty() && output.lights.empty() &&
                output.decals.empty() && output.actors.empty() && !output.spill);
    ASSERT_EQ(output.dressings.size(), 12U);
    for (std::size_t house = 0; house < 12; ++house) {
      const Dressing& dressing = output.dressings[house];
      EXPECT_EQ(dressing.shutter_angles, by_day[house].shutter_angles);
      EXPECT_EQ(dressing.washing_count, by_day[house].washing_count);
      EXPECT_EQ(dressing.cloth_tail, (std::array<float, kClothStrips>{}));
      EXPECT_EQ(dressing.washing[0].swing + dressing.cloth_parting, 0.0F);
    }
  }
}

}  // namespace
}  // namespace soi::ambient
