#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "render/ambient/core/knob_sets.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient {
namespace {

TEST(KnobTableTest, EveryKnobIsDescribedAndReadsBackItsDefault) {
  std::set<std::string> variables;
  Tuning tuning;
  for (const Knob& knob : knobs()) {
    EXPECT_TRUE(variables.insert(variable_name(knob)).second) << knob.name;
    EXPECT_TRUE(knob.meaning.ends_with('.') && !knob.section.empty()) << knob.name;
    EXPECT_EQ(tuning.parse(knob.name, format_value(knob, knob.default_value)), std::nullopt);
  }
  EXPECT_TRUE(tuning == Tuning{});
}

TEST(KnobTableTest, ValuesReachTheSchedulesByNation) {
  Tuning tuning;
  ASSERT_FALSE(tuning.set("home.washing_share", 0.5, "carthage"));
  ASSERT_FALSE(tuning.parse("farm.ripe_glow_color", " #FF0033 "));
  EXPECT_EQ(resolve_knobs(tuning, "carthage").home.washing_share, 0.5F);
  EXPECT_EQ(resolve_knobs(tuning, "other").home.washing_share, 0.36F);
  EXPECT_EQ(resolve_knobs(tuning).farm.ripe_glow_color, glm::vec3(1.0F, 0.0F, 0.2F));
}

TEST(KnobTableTest, ARefusedValueChangesNothing) {
  Tuning tuning;
  EXPECT_EQ(tuning.set("budget.high_plumes", 2.5),
            "budget.high_plumes takes a whole number from 0 to 100000, not 2.5");
  EXPECT_TRUE(tuning.set("home.washing_share", glm::vec3(0.5F)));
  EXPECT_TRUE(tuning.set("farm.ripe_glow_color", glm::vec3(NAN)));
  EXPECT_TRUE(tuning.parse("home.washing_share", "0,5"));
  EXPECT_TRUE(tuning.parse("home.smoke_always", "2"));
  EXPECT_TRUE(tuning == Tuning{});
}

TEST(KnobTableTest, VariablesAreAppliedRefusedOrWarnedOfByName) {
  Tuning tuning;
  const std::array<const char*, 7> environment{"SOI_HOME_SMOKE_ALWAYS=1",
                                               "SOI_FARM_GAG_SECONDS=soon",
                                               "SOI_HOME_GAG_SECOND=3",
                                               "SOI_HOME_MAX_DISTANCE=",
                                               "SOI_NO_VALUE",
                                               "PATH=/bin",
                                               nullptr};
  const VariableReport report = apply_variables(tuning, environment.data());
  EXPECT_TRUE(resolve_knobs(tuning).home.smoke_always);
  EXPECT_EQ(report.errors, std::vector<std::string>{"SOI_FARM_GAG_SECONDS: farm.gag_seconds takes "
                                                    "a number from 0 to 86400, not \"soon\""});
  EXPECT_EQ(report.warnings,
            std::vector<std::string>{
                "SOI_HOME_GAG_SECOND is not a knob; the nearest is SOI_HOME_GAG_SECONDS"});
}

TEST(KnobTableTest, EachQualityHasItsRowOfBudgets) {
  const auto row = [](Quality quality) {
    const Budget b = budget_for(quality);
    return std::array{b.plumes, b.residents, b.workers_per_field, b.workers, b.lights};
  };
  EXPECT_EQ(row(Quality::Low), (std::array{0U, 0U, 0U, 0U, 8U}));
  EXPECT_EQ(row(Quality::Medium), (std::array{8U, 0U, 1U, 24U, 8U}));
  EXPECT_EQ(row(Quality::High), (std::array{20U, 6U, 3U, 64U, 8U}));
  EXPECT_EQ(row(Quality::Ultra), (std::array{32U, 10U, 3U, 96U, 8U}));
  EXPECT_EQ(row(Quality::Unlimited), (std::array{kUnlimited, kUnlimited, 3U, kUnlimited, 8U}));
}

}  // namespace
}  // namespace soi::ambient
