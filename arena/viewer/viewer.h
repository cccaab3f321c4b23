#pragma once

#include <QString>
#include <memory>

#include "arena/scenario/loader.h"
#include "arena/tuning/settings.h"
#include "render/renderer.h"

class QQmlApplicationEngine;
class QQuickWindow;

namespace soi::arena {

class Session;

struct ViewerSetup {
  Scenario scenario{};
  std::optional<double> hour{};  ///< In place of the scenario's, also when it is loaded again.
  Settings defaults{};
  QStringList packs{};  ///< They come after the scenario's own.
  QString tuning_file{};
  const char* const* environment = nullptr;  ///< For the SOI_* variables. It outlives the viewer.
  render::RenderOptions options{};           ///< Quality, reduced motion and ambient life count.
  double start = 0.0;
  float distance_factor = 1.0F;
  std::optional<Life> life{};  ///< In place of every scenario's own.
  QString lineup{};            ///< A rig whose clips are shown first, in place of the scenario.
};

/// The interactive Arena's window. It needs a QGuiApplication, made after prepare().
class Viewer {
 public:
  /// Chooses OpenGL 3.3 core, a render thread and the controls' style.
  static void prepare();

  /// Throws RunError if the window cannot be made.
  explicit Viewer(ViewerSetup setup);
  ~Viewer();

  [[nodiscard]] Session& session() const { return *session_; }
  [[nodiscard]] QQuickWindow& window() const { return *window_; }

 private:
  std::unique_ptr<Session> session_;
  std::unique_ptr<QQmlApplicationEngine> engine_;
  QQuickWindow* window_ = nullptr;
};

/// Shows the window until it is closed, and returns the exit status. Throws InputError where there
/// is no display, and RunError where there is no OpenGL 3.3.
int run_viewer(ViewerSetup setup);

}  // namespace soi::arena
