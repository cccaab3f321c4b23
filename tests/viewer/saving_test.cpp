// No work is lost, through the window's own dialogs and keys.

#include <sys/resource.h>

#include <QDir>
#include <csignal>

#include "tests/viewer/desk.h"

namespace soi::arena {
namespace {

using test::bytes_in;
using test::Desk;
using test::put_file;
using test::soon;
using test::xdotool;

constexpr const char* kShare = "home.washing_share";

void set_share(Desk& desk) {
  desk.search("washing_share");
  desk.type("entry washing share", "0.125");
  xdotool("key Return");
  ASSERT_TRUE(desk.comes_to(kShare, "0.125"));
}

/// While it lives, no file of this process can grow past a few bytes.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{16, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit usual_{};
};

TEST(SavingTest, SaveAsMakesANewFileAndAsksBeforeItReplacesOne) {
  Desk desk;
  set_share(desk);
  const QString other = desk.folder.filePath("other.toml");
  put_file(other, "# Someone else's\n");
  desk.click("saveAs");
  EXPECT_EQ(desk.text_of("fileAccept"), "Save");
  desk.name_file("nowhere/new");
  EXPECT_TRUE(desk.text_of("fileProblem").contains("no such folder"));
  desk.name_file("other");
  desk.click("Cancel");
  desk.name_file("<b>new#1");
  ASSERT_TRUE(
      soon([&] { return bytes_in(desk.folder.filePath("<b>new#1.toml")).contains("0.125"); }));
  EXPECT_EQ(bytes_in(other), "# Someone else's\n");

  desk.click("saveAs");
  desk.name_file("other.toml");
  desk.click("Replace");
  EXPECT_TRUE(soon([&] { return bytes_in(other).contains("0.125"); }));
  EXPECT_EQ(desk.session.documents()->property("recent").toStringList().value(0), other);
}

TEST(SavingTest, OnAFullDiskEveryOldFileStaysWholeAndTheWindowSaysSo) {
  Desk desk;
  set_share(desk);
  const QByteArray before = bytes_in(desk.tuning_file);
  const QString kept = desk.folder.filePath("kept");
  put_file(kept, "what was there before");
  {
    const FullDisk full;
    xdotool("key ctrl+s");
    EXPECT_TRUE(desk.text_of("tuningError").contains("réglages.toml: cannot be written"));
    EXPECT_FALSE(desk.session.documents()->saveScenario(kept));
    emit desk.session.notice({}, false);
    desk.session.saveScreenshot(kept);
    EXPECT_TRUE(desk.text_of("notice").contains("kept: cannot be written"));
  }
  EXPECT_EQ(bytes_in(desk.tuning_file), before);
  EXPECT_EQ(bytes_in(kept), "what was there before");
  EXPECT_EQ(QDir(desk.folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
  EXPECT_EQ(desk.session.tuning()->unsaved(), 1);
}

TEST(SavingTest, ControlSTakesWhatIsBeingTypedAndUndoReachesPastASave) {
  Desk desk;
  const QByteArray before = bytes_in(desk.tuning_file);
  desk.search("roman_house chimney");
  desk.type("entry outlet x", "-0.123456");
  const QQuickItem* entry = desk.item("entry outlet x");
  xdotool("key ctrl+s");
  ASSERT_TRUE(soon([&] { return bytes_in(desk.tuning_file).contains("outlet = [-0.123456, "); }));
  EXPECT_LT(entry->property("contentWidth").toDouble(), entry->width() - 10.0);

  desk.click("search");
  xdotool("key ctrl+z");
  EXPECT_TRUE(
      soon([&] { return !desk.in_force("house.roman_house.outlet").contains("-0.123456"); }));
  EXPECT_EQ(desk.text_of("search"), "roman_house chimney");
  xdotool("key ctrl+y");
  EXPECT_TRUE(soon([&] { return desk.session.tuning()->unsaved() == 0; }));
  xdotool("key ctrl+a BackSpace space");
  EXPECT_TRUE(soon([&] { return desk.session.timeline()->playing(); }));
}

TEST(SavingTest, OpeningAndQuittingAskFirstAndCanBeCancelled) {
  Desk desk;
  set_share(desk);
  put_file(desk.folder.filePath("b.toml"), "[home]\nwashing_share = 0.75\n");
  xdotool("key ctrl+o");
  desk.name_file("b.toml");
  desk.click("Cancel");
  xdotool("key ctrl+q");
  desk.click("Cancel");
  ASSERT_TRUE(soon([&] { return !desk.shows("question"); }));
  EXPECT_TRUE(desk.window.isVisible());
  EXPECT_EQ(desk.in_force(kShare), "0.125");

  put_file(desk.tuning_file, "[home]\nwashing_share = 0.5\n");
  EXPECT_TRUE(desk.text_of("notice").contains("unsaved home.washing_share stays"));
  EXPECT_EQ(desk.in_force(kShare), "0.125");

  xdotool("key ctrl+o");
  desk.name_file("b.toml");
  desk.click("Save");
  EXPECT_TRUE(desk.comes_to(kShare, "0.75"));
  EXPECT_EQ(bytes_in(desk.tuning_file), "[home]\nwashing_share = 0.125\n");
}

TEST(SavingTest, QuittingSavesANewLayoutUnderANewName) {
  Desk desk;
  desk.click("Layout");
  desk.click("town");
  desk.click("Neutral");
  EXPECT_TRUE(desk.text_of("packNotes").contains("neutral"));
  xdotool("key ctrl+q");
  desk.click("Save");
  desk.name_file("mine");
  EXPECT_TRUE(soon([&] { return !desk.window.isVisible(); }));
  EXPECT_TRUE(bytes_in(desk.folder.filePath("mine.json")).contains(R"("player_id": 0)"));
}

TEST(SavingTest, AScenarioNamesItsTuningFileAndBringsItAlong) {
  Desk desk;
  desk.click("Layout");
  desk.click("saveScenarioAs");
  desk.name_file("mine");
  const QString scenario = desk.folder.filePath("mine.json");
  ASSERT_TRUE(soon([&] { return bytes_in(scenario).contains(R"("tuning": "réglages.toml")"); }));
  set_share(desk);
  desk.click("saveAs");
  desk.name_file("second");
  ASSERT_TRUE(soon([&] { return bytes_in(scenario).contains(R"("tuning": "second.toml")"); }));

  desk.session.documents()->open(desk.tuning_file);
  EXPECT_NE(desk.in_force(kShare), "0.125");
  desk.session.stage()->lineUp("carthage");
  EXPECT_EQ(desk.session.tuning()->path(), desk.tuning_file);
  desk.click("recent");
  desk.click(scenario);
  EXPECT_TRUE(desk.comes_to(kShare, "0.125"));
}

TEST(SavingTest, AScenarioFollowsItsFileButNeverOverAnUnsavedEdit) {
  Desk desk;
  const QString path = desk.folder.filePath("s.json");
  const auto save_at = [&](const QByteArray& x) {
    put_file(path, R"({"structures": [{"type": "home", "player_id": 1, "z": 0, "x": )" + x + "}]}");
  };
  const auto house = [&] { return desk.session.stage()->scenario().world.buildings.at(0); };
  save_at("0");
  desk.session.documents()->open(path);
  save_at("0.5");
  ASSERT_TRUE(soon([&] { return house().position.x == 0.5F; }));

  desk.click("Layout");
  xdotool(desk.move_over({0.5F, 1.0F, 0.0F}) + " click 1 key bracketleft");
  ASSERT_TRUE(soon([&] { return house().rotation_deg == 15.0F; }));
  save_at("0.75");
  EXPECT_TRUE(desk.text_of("changedOnDisk").contains("s.json"));
  EXPECT_EQ(house().rotation_deg, 15.0F);
  xdotool("key ctrl+s");
  desk.click("Cancel");
  desk.click("changedOnDisk");
  EXPECT_TRUE(soon([&] { return house().position.x == 0.75F; }));
  xdotool("key ctrl+z");
  EXPECT_TRUE(soon([&] { return house().rotation_deg == 15.0F; }));
}

}  // namespace
}  // namespace soi::arena
