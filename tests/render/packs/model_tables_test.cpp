// Packs that name models, and the town that they make.

#include <gmock/gmock.h>

#include "soi/ambient/rigs.h"
#include "tests/support/actor_watch.h"
#include "tests/support/gltf_file.h"
#include "tests/support/home_street.h"
#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view kGaulPack = R"(version = 2
[rig.gaul]
model = "models/figure.glb"
hide = ["Sword"]
clips = { walk = "Stroll", cheer = { animation = "Crouch", to = 0.25 } }
[nation.gaul]
rig = "gaul"
[house.hut]
nation = "gaul"
model = "models/hut.glb"
scale = 4
)";

class ModelPackTest : public testing::Test {
 protected:
  ModelPackTest() {
    folder.write("models/figure.glb", test::FigureFile().glb());
    folder.write("models/hut.glb", test::hut_file().glb());
    load(kGaulPack);
    EXPECT_EQ(packed.result.error, "");
  }

  const PackResult& load(std::string_view pack, const PackOptions& options = {}) {
    return packed.result =
               load_pack_file(folder.write("p.toml", pack), packed.catalog, packed.tuning, options);
  }
  [[nodiscard]] const HomeStyle& style(std::string_view name) const {
    const std::vector<HomeStyle>& styles = packed.catalog.home_styles;
    return styles.at(static_cast<std::size_t>(
        std::find_if(styles.begin(), styles.end(),
                     [&](const HomeStyle& one) { return one.name == name; }) -
        styles.begin()));
  }
  [[nodiscard]] const Rig& gauls() const { return packed.catalog.nations.back().rig; }

  /// Sixteen huts whose people come out at every turn.
  [[nodiscard]] std::unique_ptr<test::HomeStreet> street() const {
    std::vector<Home> homes = test::block_of(16, 9.0F);
    for (Home& home : homes) {
      home.transform = test::placed_at(home.transform[3], 0.0F, glm::vec3(4.0F));
      home.style = static_cast<HomeStyleId>(&style("hut") - packed.catalog.home_styles.data());
    }
    auto town = std::make_unique<test::HomeStreet>(homes);
    town->ambient.configure(packed.catalog, test::home_tuning({{"outing_share", 1}}));
    town->look_from(25.0F);
    return town;
  }

  test::ModelFolder folder;
  test::Packed packed;
};

TEST_F(ModelPackTest, NodesAreAnchorsAndAKeyOverridesOne) {
  EXPECT_EQ(style("hut").smoke.position, glm::vec3(0.25F, 0.75F, 0.0F));
  EXPECT_EQ(style("hut").smoke.scale, 0.25F);
  EXPECT_EQ(style("hut").door.width, 0.25F);
  EXPECT_EQ(style("hut").door.outward, glm::vec3(0.0F, 0.0F, 1.0F));
  EXPECT_EQ(style("hut").size, glm::vec3(1.0F, 0.75F, 0.8F));
  ASSERT_EQ(load("version = 2\n[site.shed]\nmodel = 'models\\hut.glb'\noutlet = [0, 1, "
                 "0]\nspots.rack = [1, 0, 1]")
                .error,
            "");
  EXPECT_EQ(style("shed").smoke.position, glm::vec3(0.0F, 1.0F, 0.0F));
  EXPECT_EQ(style("shed").door.threshold, glm::vec3(0.25F, 0.0F, 0.4F));
  EXPECT_THAT(style("shed").spots,
              testing::UnorderedElementsAre(Spot{"rack", {1, 0, 1}}, Spot{"bench", {-0.5F, 0, 1}}));
}

TEST_F(ModelPackTest, TurnedNodesTreadsAndSlipsAreRead) {
  test::GltfFile hut = test::hut_file();
  hut.node({{"name", "soi_window_1"},
            {"translation", {0.5, 0.5, 0.4}},
            {"rotation", {0, 0.70710678, 0, 0.70710678}}});
  hut.node({{"name", "soi_tread_1"}, {"translation", {0.25, 0.0, 0.525}}});
  hut.node({{"name", "soi_lmap"}});
  folder.write("other.glb", hut.glb());
  ASSERT_EQ(load("version = 2\n[house.tiled]\nmodel = 'other.glb'\nscale = 4").error, "");
  ASSERT_EQ(style("tiled").windows.size(), 1U) << "those of the house that it replaces are gone";
  EXPECT_NEAR(style("tiled").windows[0].outward.x, 1.0F, 1e-5F);
  EXPECT_NEAR(style("tiled").door.treads.at(0).reach, 0.125F, 1e-6F);
  EXPECT_THAT(packed.result.notes,
              Contains(HasSubstr(
                  "p.toml:3:9: the model's node soi_lmap is no anchor; the nearest is soi_lamp")));
}

TEST_F(ModelPackTest, AModelThatIsHalfBuriedGetsANote) {
  test::GltfFile hut = test::hut_file();
  hut.json["nodes"][0]["translation"] = {0, -0.375, 0};
  folder.write("low.glb", hut.glb());
  EXPECT_THAT(load("version = 2\n[site.cellar]\nmodel = 'low.glb'").notes,
              Contains(HasSubstr("much of it is buried")));
}

TEST_F(ModelPackTest, AFieldKeepsItsLanesInTheWorldUnlessNodesMoveThem) {
  test::GltfFile field = test::triangle_file();
  field.node({{"name", "soi_stook"}, {"translation", {1.5, 0, 0.25}}});
  folder.write("field.glb", field.glb());
  ASSERT_EQ(
      load("version = 2\n[field.plot]\nnation = 'gaul'\nmodel = 'field.glb'\nscale = 4").error, "");
  const FieldStyle& plot = packed.catalog.field_styles.back();
  EXPECT_EQ(plot.stook, glm::vec2(1.5F, 0.25F));
  EXPECT_EQ(plot.lanes[0].to * plot.scale, packed.catalog.field_styles[0].lanes[0].to);
}

TEST_F(ModelPackTest, ARigBringsItsOwnClipsAndOneNoteSaysWhatFellBack) {
  EXPECT_NEAR(gauls()[Clip::Walk].stride, 0.45F * test::FigureFile::kStride, 0.01F);
  EXPECT_EQ(gauls()[packed.catalog.find_clip("cheer").value_or(Clip::Idle)].seconds, 0.25F);
  EXPECT_EQ(gauls()[Clip::Sweep].seconds, 0.0F);
  EXPECT_THAT(
      packed.result.notes,
      testing::ElementsAre(AllOf(HasSubstr("p.toml:2:6: rig gaul falls back to idle for"),
                                 HasSubstr("talk"), HasSubstr("leaves out the routines sweep"))));
  ASSERT_EQ(load("version = 2\n[rig.gaul]\nheight = 1.8").error, "");
  EXPECT_NEAR(gauls()[Clip::Walk].stride, 0.9F * test::FigureFile::kStride, 0.02F);
}

TEST_F(ModelPackTest, MistakesAreRefusedAtTheirKeyWithTheNearestName) {
  for (const auto& [keys, error] : std::vector<std::pair<std::string, std::string>>{
           {"[rig.gaul]\nhide = ['Sord']",
            "3:8: .*figure.glb: there is no node Sord; the nearest is Sword"},
           {"[rig.gaul]\nfeet = ['fot.1']", "3:8: .*no joint fot.1; the nearest is foot.1"},
           {"[rig.gaul]\nclips.walk = 'Strol'",
            "3:14: .*no animation Strol; the nearest is Stroll"},
           {"[rig.gaul]\nclips.wave = { animation = 'Idle', to = 9 }", "3:14: .*lasts 2 seconds"},
           {"[rig.gaul]\nprops.hoe = 'hand.x'", "3:13: .*no joint hand.x; the nearest is hand.r"},
           {"[rig.gaul]\nprops.ho = 'head'", "3:7: there is no prop ho; the nearest is hoe"},
           {"[rig.gual]\nheight = 1", "2:6: there is no rig gual; the nearest is gaul"},
           {"[rig.hut]\nmodel = 'models/hut.glb'", "3:9: .*hut.glb: it has no animations"},
           {"[nation.carthage]\nrig = 'gual'", "3:7: there is no rig gual; the nearest is gaul"},
           {"[site.kiln]\nmodel = 'kiln.glb'", "3:9: .*kiln.glb: cannot be read"}}) {
    EXPECT_THAT(load("version = 2\n" + keys).error, testing::ContainsRegex("p.toml:" + error));
  }
  EXPECT_EQ(packed.result.files.at(0).path, folder.path("kiln.glb")) << "so that it can be watched";
}

TEST_F(ModelPackTest, AnchorsAloneGiveTheSameCatalogWithNothingToDraw) {
  const std::string whole = packed.dump();
  packed = {};
  ASSERT_EQ(load(kGaulPack, {.models = ModelContent::Anchors}).error, "");
  EXPECT_EQ(packed.dump(), whole);
  EXPECT_GT(gauls()[Clip::Walk].stride, 0.7F);
  EXPECT_TRUE(style("hut").model->levels.empty() && gauls().model->levels.empty());
}

TEST_F(ModelPackTest, ADumpLoadsAgain) {
  ASSERT_EQ(load("version = 2\n[house.tiled]\nmodel = 'models/hut.glb'\n[prop.crate]\nmodel = "
                 "'models/hut.glb'\nscale = 0.2\n"
                 "[rig.gaul]\nprops = { crate = { joint = 'head', offset = [0, 0.1, 0] } }")
                .error,
            "");
  const test::Packed again{packed.dump()};
  EXPECT_EQ(again.dump(), packed.dump());
  EXPECT_EQ(again.catalog.nations.back().rig[Clip::Walk].stride, gauls()[Clip::Walk].stride);
}

TEST_F(ModelPackTest, TheCacheReadsAModelAgainOnlyOnceItHasChanged) {
  ModelCache cache;
  const auto hut = [&] { return cache.load({folder.path("models/hut.glb")}).model; };
  const std::shared_ptr<const Model> first = hut();
  EXPECT_EQ(hut(), first);
  const auto saved = std::filesystem::last_write_time(folder.path("models/hut.glb"));
  std::filesystem::last_write_time(folder.write("models/hut.glb", test::hut_file(0.25F).glb()),
                                   saved + std::chrono::seconds(1));
  EXPECT_EQ(hut()->bounds.high.y, 0.25F);
}

TEST_F(ModelPackTest, WithIdleAndWalkAlonePeopleComeOutAndTheInspectorSaysWhatIsLeftOut) {
  ASSERT_EQ(load("version = 2\n[routine.wash]\nrest = 3\nsteps = [{ go = 'bench' }, { play = "
                 "'scrub', seconds = 2 }]\nspots.bench = [0, 0, 3]")
                .error,
            "");
  const auto town = street();
  test::ActorWatch watch(town->ambient.catalog());
  std::set<std::string_view> doings;
  for (int step = 0; step < 1800; ++step) {
    ASSERT_TRUE(watch.see(town->step().actors, 1.0 / 30.0));
    for (const ActorRequest& actor : town->ambient.output().actors) {
      ASSERT_TRUE(actor.clip == Clip::Idle || actor.clip == Clip::Walk);
      doings.insert(doing_name(actor, town->ambient.catalog()));
    }
  }
  EXPECT_THAT(doings, testing::UnorderedElementsAre("stand", "errand", "talk", "wash"));
  EXPECT_EQ(town->reason("Sweep"), Reason::MissingClip);
}

}  // namespace
}  // namespace soi::ambient
