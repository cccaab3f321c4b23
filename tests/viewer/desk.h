#pragma once

// The real window on a real X server, worked with real input events from xdotool.

#include <gtest/gtest.h>

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <functional>

#include "arena/scenario/loader.h"
#include "arena/tuning/tuning_text.h"
#include "arena/viewer/session.h"
#include "render/entity/nations.h"

namespace soi::test {

/// Runs the event loop until `done`, for half a minute at most.
inline bool soon(const std::function<bool()>& done) {
  const QDeadlineTimer deadline(30'000);
  while (!done() && !deadline.hasExpired()) {
    QEventLoop loop;
    QTimer::singleShot(10, &loop, &QEventLoop::quit);
    loop.exec();
  }
  return done();
}

inline void xdotool(const QString& words) {
  QProcess process;
  process.start("xdotool", words.split(' '));
  ASSERT_TRUE(soon([&] { return process.state() == QProcess::NotRunning; }));
  ASSERT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
}

inline void put_file(const QString& path, const QByteArray& bytes) {
  QFile file(path);
  ASSERT_TRUE(file.open(QIODevice::WriteOnly));
  file.write(bytes);
}

inline QByteArray bytes_in(const QString& path) {
  return arena::read_tuning_file(path).bytes;
}

/// A paused viewer on one house, id 7, in the middle of the picture, watching a tuning file.
class Desk {
 public:
  QTemporaryDir folder;
  QString tuning_file = folder.filePath("réglages.toml");
  arena::Viewer viewer{setup()};
  arena::Session& session = viewer.session();
  QQuickWindow& window = viewer.window();

  Desk() {
    window.setGeometry(0, 0, 1000, 560);
    session.timeline()->step(0);
    EXPECT_TRUE(soon([&] { return window.isExposed(); }));
    xdotool(QStringLiteral("windowfocus %1").arg(window.winId()));
    EXPECT_TRUE(soon([&] { return window.isActive(); }));
    settle();
  }

  void settle() {
    EXPECT_TRUE(soon([&] { return session.is_settled(); }));
  }

  [[nodiscard]] QQuickItem* item(const QString& name) const {
    QQuickItem* found = nullptr;
    EXPECT_TRUE(soon([&] { return (found = shown_below(window.contentItem(), name)) != nullptr; }))
        << name.toStdString();
    return found != nullptr ? found : window.contentItem();
  }

  /// xdotool's words for moving to a point of an item, from 0 to 1 across it.
  [[nodiscard]] QString move_to(const QString& name, double x = 0.5, double y = 0.5) const {
    const QQuickItem* target = item(name);
    static_cast<void>(window.grabWindow());  // Layouts take effect when a frame is drawn.
    const QPoint point = target->mapToGlobal({x * target->width(), y * target->height()}).toPoint();
    return QStringLiteral("mousemove %1 %2").arg(point.x()).arg(point.y());
  }

  void click(const QString& name, double x = 0.5, double y = 0.5) const {
    xdotool(move_to(name, x, y) + " click 1");
  }

  /// xdotool's words for moving to where a point of the world is drawn.
  [[nodiscard]] QString move_over(glm::vec3 point) {
    settle();
    const QPointF pixel =
        session.lens().value_or(arena::Lens{}).pixel_of(point).value_or(QPointF());
    return move_to("town", pixel.x() / item("town")->width(), pixel.y() / item("town")->height());
  }

  /// Clicks a field and types over what it holds, without Enter.
  void type(const QString& name, QString text) const {
    click(name);
    xdotool("key ctrl+a");
    for (const QString& word : text.replace(' ', "\n \n").split('\n'))
      xdotool(word == " " ? "key space" : "type --delay 2 -- " + word);
  }

  /// Answers the file dialog with a name in `folder`.
  void name_file(const QString& name) const {
    type("fileName", folder.filePath(name));
    xdotool("key Return");
  }

  void search(const QString& words) const {
    click("Tuning");
    type("search", words);
    EXPECT_TRUE(soon([&] { return session.knobs()->property("search") == words; }));
  }

  [[nodiscard]] QString text_of(const QString& name) const {
    return item(name)->property("text").toString();
  }
  [[nodiscard]] bool shows(const QString& name) const {
    return shown_below(window.contentItem(), name) != nullptr;
  }
  [[nodiscard]] QString in_force(const QString& path) const {
    return arena::literal_at(*session.tuning()->settings(), path.split('.'));
  }
  [[nodiscard]] bool comes_to(const QString& path, const QString& literal) const {
    return soon([&] { return in_force(path) == literal; });
  }

  /// The middle of the town's picture, clear of what floats over it.
  [[nodiscard]] QImage picture() {
    settle();
    const QQuickItem* town = item("town");
    const QRectF middle(240, 0, town->width() - 240, town->height() - 90);
    return window.grabWindow().copy(town->mapRectToScene(middle).toRect());
  }

 private:
  [[nodiscard]] arena::ViewerSetup setup() const {
    put_file(tuning_file, "# Mine\n[home]\nsmoke_always = false # off for now\n");
    return {.scenario = arena::parse_scenario(
                R"({"name": "<b>one</b>", "camera": {"distance": 11},
                    "structures": [{"type": "home", "player_id": 1, "x": 0, "z": 0, "entity_id": 7}]})",
                "one.json"),
            .defaults = {render::default_catalog(), render::default_tuning()},
            .tuning_file = tuning_file};
  }

  static QQuickItem* shown_below(QQuickItem* root, const QString& name) {
    if (!root->isVisible()) return nullptr;
    if (root->objectName() == name) return root;
    for (QQuickItem* child : root->childItems()) {
      if (QQuickItem* found = shown_below(child, name)) return found;
    }
    return nullptr;
  }
};

}  // namespace soi::test
