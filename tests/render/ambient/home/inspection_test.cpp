#include <gtest/gtest.h>

#include <map>
#include <set>

#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;

const Inspection::Interval* interval_at(const Inspection& inspection, const std::string& track,
                                        double time) {
  for (const Inspection::Track& row : inspection.tracks) {
    for (const Inspection::Interval& interval : row.intervals) {
      if (row.name == track && time >= interval.begin && time < interval.end) return &interval;
    }
  }
  return nullptr;
}

TEST(HomeActivityTest, TheInspectorsReasonsAgreeWithWhatIsDrawn) {
  HomeStreet street(test::block_of(100, 5.0F), {{"gag_seconds", 20}});
  street.frame.budget = {.plumes = 8, .residents = 2};
  street.frame.night = 0.3F;
  street.host.fog = [](glm::vec2 p) { return p.x > 15.0F ? Sight::Remembered : Sight::Visible; };
  street.homes[44].condition = Condition::Dying;
  std::set<Reason> given;
  for (int i = 0; i < 30; ++i) {
    street.look_from(
        std::array{14.0F, 30.0F, 95.0F, 144.0F, 200.0F}.at(static_cast<std::size_t>(i % 5)));
    const Output& output = street.cut_to(17.0 * i);
    for (std::size_t house = 0; house < street.homes.size(); ++house) {
      const EntityId id = street.homes[house].id;
      const Dressing* dressing = test::owned_by(output.dressings, id);
      const std::map<std::string, bool> drawn{
          {"Smoke", test::owned_by(output.plumes, id) != nullptr},
          {"Lamp", test::owned_by(output.lamps, id) != nullptr},
          {"Lamp's light", test::owned_by(output.lights, id) != nullptr},
          {"Shutters", dressing != nullptr},
          {"Cloth", dressing != nullptr},
          {"Washing", dressing != nullptr && dressing->washing_count > 0},
          {"Residents", test::owned_by(output.actors, id) != nullptr && output.spill != id},
          {"Spill", output.spill == id}};
      for (const Inspection::Finding& finding : street.inspect(house).findings) {
        ASSERT_EQ(finding.reason == Reason::Shown, drawn.at(finding.subject))
            << finding.subject << " of " << id << " in frame " << i;
        given.insert(finding.reason);
      }
    }
  }
  using enum Reason;
  EXPECT_EQ(given, (std::set{Shown, Ineligible, Fogged, TooFar, OutOfView, TooSmall, Absent, NotDue,
                             Indoors, OverBudget}));
}

TEST(HomeActivityTest, TheInspectorsTracksForetellTheComingHour) {
  int spills = 0;
  for (EntityId id = 1; id <= 8; ++id) {
    HomeStreet street({test::house_at(id)});
    street.frame.night = 0.8F;
    street.at(1000.0);
    const Inspection inspection = street.inspect(0, 3600.0);
    for (int i = 0; i < 2000; ++i) {
      const Output& output = street.step(1.7);
      const auto due = [&](const char* track) {
        return interval_at(inspection, track, street.frame.time);
      };
      ASSERT_EQ(due("Hearth") != nullptr, !output.plumes.empty());
      ASSERT_EQ(due("Lamp") != nullptr, !output.lamps.empty());
      ASSERT_EQ(due("Spill windows") != nullptr, output.spill.has_value());
      ASSERT_EQ(due("Residents") != nullptr, !output.actors.empty() && !output.spill);
      if (due("Residents") != nullptr && output.actors[0].slot == 0) {
        ASSERT_TRUE(due("Residents")->label.starts_with(doing_name(output.actors[0].doing)));
      }
      spills += output.spill ? 1 : 0;
    }
  }
  EXPECT_GT(spills, 10);
}

TEST(HomeActivityTest, TheInspectorsGuidesLieOnTheAnchorsAndOnThePathThatIsWalked) {
  test::HomeSettings settings = test::always_doing(Doing::Errand);
  settings.emplace_back("smoke_always", 1);
  HomeStreet street({test::house_at(3, {1.0F, 0.0F, -2.0F}, 1, 0.7F)}, settings);
  street.cut_into_outing(0.1);
  std::map<std::string, std::vector<glm::vec3>> guides;
  for (const Inspection::Guide& guide : street.inspect().guides) guides[guide.name] = guide.points;
  EXPECT_EQ(guides.at("Smoke outlet").at(0), street.ambient.output().plumes.at(0).position);
  for (const char* name : {"Door", "Lamp", "Window 4", "Cloth", "Washing line", "Spill path"}) {
    EXPECT_TRUE(guides.contains(name)) << name;
  }
  test::Samples astray;
  while (!street.step(0.1).actors.empty()) {
    test::Samples gaps;
    for (const glm::vec3 point : guides.at("Resident's path")) {
      gaps.add(glm::distance(point, street.ambient.output().actors[0].position));
    }
    astray.add(gaps.least);
  }
  EXPECT_GT(astray.count, 150);
  EXPECT_LT(astray.most, 0.13);
}

TEST(HomeActivityTest, TheInspectorWordsTraitsAndSurvivesABadHouse) {
  HomeStreet street({test::house_at(1)}, {{"hearth_period_min", 183},
                                          {"hearth_period_max", 183},
                                          {"lamp_dark_share", 1},
                                          {"washing_share", 0}});
  std::map<std::string, std::string> traits;
  for (const Inspection::Trait& trait : street.inspect().traits) traits[trait.name] = trait.value;
  EXPECT_EQ(traits["Hearth period"], "183 s");
  EXPECT_EQ(traits["Lamp"], "a dark household");
  EXPECT_EQ(traits["Washing"], "none");

  street.homes[0].style = HomeStyleId{77};
  EXPECT_EQ(street.reason("House"), Reason::BadData);
  street.homes[0] = test::house_at(1, {NAN, 0.0F, 0.0F});
  EXPECT_EQ(street.reason("House"), Reason::BadData);
}

}  // namespace
}  // namespace soi::ambient
