#include <random>

#include "tests/support/farm_run.h"

namespace soi::ambient {
namespace {

using namespace soi::test;

/// The knobs of the library's own schedules, without those that the renderer reads.
bool is_schedule_knob(const Knob& knob) {
  return knob.name.starts_with("farm.") && knob.section != "Ripe fields";
}

bool is_drawable(const ActorRequest& actor) {
  const auto is_share = [](float value) { return value >= 0.0F && value <= 1.0F; };
  return std::isfinite(actor.position.x + actor.position.y + actor.position.z + actor.yaw) &&
         is_share(actor.phase) && is_share(actor.previous_phase) &&
         is_share(actor.previous_weight) && is_share(actor.opacity);
}

/// A sum over a story with far and near views, a ripening, and a nap on a crop that grows.
double story_digest(const Tuning& tuning) {
  std::vector<Field> fields;
  for (EntityId id = 1; id <= 12; ++id) {
    fields.push_back(id % 2 == 0 ? growing_field(id) : ripe_field(id));
    fields.back().harvests = static_cast<std::uint16_t>(id / 2);
  }
  FarmRun run(fields, tuning);
  double digest = run.life.farms().cooldown_seconds();
  for (int i = 0; i < 1500; ++i) {
    run.look_from(i < 1460 ? 30.0F : 10.0F * static_cast<float>(i - 1458));
    for (Field& field : run.fields) field.growth = std::min(field.growth + 1e-3F, 1.0F);
    if (i % 40 == 0) run.life.farms().play_gag(1 + static_cast<EntityId>(i / 40 % 12));
    run.frame.time += i < 1000 ? 0.37 : 8.0;
    const Output& output = run.life.update(run.frame, {}, run.fields);
    for (const ActorRequest& actor : output.actors) {
      digest += actor.position.x + actor.position.z + actor.yaw + actor.phase +
                static_cast<float>(actor.outfit) + static_cast<float>(actor.lod);
    }
    for (const Stook& stook : output.stooks) digest += stook.sheaves;
    digest += static_cast<double>(output.nap.value_or(0));
  }
  return digest;
}

TEST(FarmActivityTest, EveryKnobChangesWhatIsSubmitted) {
  const double usual = story_digest({});
  for (const Knob& knob : knobs()) {
    if (!is_schedule_knob(knob)) continue;
    const auto changes = [&](double value) {
      Tuning tuning;
      return !tuning.set(knob.name, value) && story_digest(tuning) != usual;
    };
    EXPECT_TRUE(changes(knob.max) || changes(knob.min)) << knob.name;
  }
}

TEST(FarmActivityTest, ANationsOverrideLeavesTheOtherAlone) {
  Tuning tuning;
  ASSERT_FALSE(tuning.set("farm.bare_headed_share", 1.0, "carthage"));
  std::vector<Field> fields;
  for (EntityId id = 1; id <= 16; ++id) fields.push_back(growing_field(id));
  std::array<int, 2> hats{};
  FarmRun run(fields, tuning);
  for (const ActorRequest& actor : run.seek(0.0).actors) {
    hats[static_cast<std::size_t>(actor.nation)] += has(actor.outfit, Outfit::Hat);
  }
  EXPECT_GT(hats[0], 8);
  EXPECT_EQ(hats[1], 0);
}

TEST(FarmActivityTest, NoAllowedKnobRigOrLayoutBreaksAFrame) {
  std::mt19937_64 random(4);  // NOLINT(cert-msc51-cpp): a failure must repeat.
  const auto among = [&](std::initializer_list<double> values) {
    return values.begin()[random() % values.size()];
  };
  std::size_t actors = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Tuning tuning;
    for (const Knob& knob : knobs()) {
      const bool shapes_people = knob.section == "People" || is_schedule_knob(knob);
      if (!shapes_people || knob.section == "Field limits" || random() % 3 == 0) continue;
      const double between =
          knob.min + (knob.max - knob.min) * static_cast<double>(random() % 9) / 8;
      const double value = among({knob.min, knob.max, between});
      ASSERT_FALSE(
          tuning.set(knob.name, knob.type == KnobType::Number ? value : std::floor(value)));
    }
    Catalog catalog = test_catalog();
    for (ClipTiming& clip : catalog.nations[0].rig.clips) {
      clip = {static_cast<float>(among({clip.seconds, clip.seconds, 1e-3, 1e4})),
              static_cast<float>(among({0.65, 0.65, 1e-3, 1e4}))};
    }
    FieldStyle& style = catalog.field_styles[0];
    for (Lane& lane :
         {std::ref(style.lanes[0]), std::ref(style.lanes[1]), std::ref(style.headland)}) {
      lane.to = lane.from + (lane.to - lane.from) * static_cast<float>(among({1, 1, 0, 0.01, 900}));
    }
    style.lane_half_width = static_cast<float>(among({0.4, 0.0, -1.0, 1e4}));

    FarmRun run({growing_field(random()), ripe_field(random())});
    run.fields[1].transform =
        placed_at({}, 1.0F, glm::vec3(static_cast<float>(among({1, 1, -1, 0.01, 5000}))));
    run.life.configure(catalog, tuning);
    run.seek(among({0.0, -1e5, 3.6e6, 9.9e10}));
    for (int i = 0; i < 80; ++i) {
      if (i % 20 == 0) run.life.farms().play_gag(run.fields[random() % 2].id);
      if (i == 50) run.ripen();
      for (const ActorRequest& actor : run.step(among({0.03, 0.4, 2.0})).actors) {
        ASSERT_TRUE(is_drawable(actor)) << "trial " << trial << ", " << clip_name(actor.clip);
        ++actors;
      }
    }
    for (const Field& field : run.fields) {
      ASSERT_GE(run.life.farms().inspect(field, run.host, 120.0).findings.size(), 5U);
    }
  }
  EXPECT_GT(actors, 50000U);
}

}  // namespace
}  // namespace soi::ambient
