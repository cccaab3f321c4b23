// Six pictures, pinned on Mesa's llvmpipe. scripts/update-goldens renews them.

#include <QDir>
#include <QFileInfo>

#include "arena/playback/playback.h"
#include "arena/scenario/built_in.h"
#include "tests/support/pixels.h"

namespace soi::arena {
namespace {

struct GoldenShot {
  const char* name = "";
  const char* scenario = "";
  double time = 0.0;
  float distance_factor = 1.0F;
  bool fog = false;
};

QImage difference_picture(const QImage& golden, const QImage& drawn, int tolerance) {
  QImage marked =
      drawn.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
  for (int y = 0; y < marked.height(); ++y) {
    for (int x = 0; x < marked.width(); ++x) {
      if (test::change_between(golden, drawn, tolerance, {x, y, 1, 1}).count > 0)
        marked.setPixel(x, y, 0xffff00ff);
    }
  }
  return marked;
}

void expect_golden(const GoldenShot& shot) {
  const std::string driver = test::gl_backend().renderer_name();
  if (!driver.starts_with("llvmpipe (LLVM 15.")) {
    GTEST_SKIP() << "the pictures are those of Debian 12's llvmpipe (LLVM 15), and this is "
                 << driver;
  }
  Scenario scenario = load_scenario(shot.scenario);
  scenario.world.fog.enabled = shot.fog;
  Playback playback(std::move(scenario));
  playback.seek(shot.time);
  // Planned at full size, for the pixel limits, and drawn at half, for small files.
  render::RenderOptions options{.camera = playback.camera(), .render_scale = 0.5F};
  options.camera.distance *= shot.distance_factor;
  render::Renderer renderer;
  const QImage drawn = test::picture_of(plan_moment(renderer, playback.take_moment(), options))
                           .convertToFormat(QImage::Format_RGB32);

  const QString name = shot.name;
  const QString path = SOI_SOURCE_DIR "/tests/golden/" + name + ".png";
  if (qEnvironmentVariableIsSet("UPDATE_GOLDENS")) {
    ASSERT_TRUE(drawn.save(path));
  }
  const QImage golden(path);
  ASSERT_EQ(golden.size(), drawn.size()) << path.toStdString();
  constexpr int kTolerance = 5;
  const int changed = test::change_between(golden, drawn, kTolerance).count;
  if (changed * 1000 <= drawn.width() * drawn.height()) return;
  const QString prefix = QFileInfo(SOI_ARENA_APP).dir().filePath("golden_" + name);
  drawn.save(prefix + "_drawn.png");
  difference_picture(golden, drawn, kTolerance).save(prefix + "_diff.png");
  ADD_FAILURE() << changed << " pixels differ; see " << prefix.toStdString()
                << "_diff.png. If that is meant, run scripts/update-goldens.";
}

TEST(GoldenTest, Street) {
  expect_golden({"street", "home_ambient_street", 6.0});
}
TEST(GoldenTest, Night) {
  expect_golden({"night", "home_ambient_night", 16.0});
}
TEST(GoldenTest, CloseUp) {
  expect_golden({"close_up", "home_ambient_street", 6.0, 0.4F});
}
TEST(GoldenTest, RipeFieldsOnAHill) {
  expect_golden({"hill", "farm_activity_terrain", 12.0});
}
TEST(GoldenTest, FogOfWar) {
  expect_golden({"fog", "farm_activity_single", 4.0, 1.0F, true});
}
TEST(GoldenTest, People) {
  expect_golden({"people", "civilian_clips", 0.5});
}

}  // namespace
}  // namespace soi::arena
