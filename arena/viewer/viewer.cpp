#include "arena/viewer/viewer.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <array>
#include <cstdio>

#include "arena/errors.h"
#include "arena/viewer/session.h"

// Generated from the QML_ELEMENT lines. Naming it keeps the linker from leaving it out.
extern void qml_register_types_SoiArena();

namespace soi::arena {
namespace {

constexpr const char* kNoDisplay =
    "no display can be reached, so there is no window to open; add --batch to render to files";

/// Qt aborts, with a core dump, where it cannot reach the display.
void exit_instead_of_abort(QtMsgType type, const QMessageLogContext&, const QString& text) {
  if (type != QtFatalMsg) return;
  std::fprintf(stderr, "arena_app: %s (%s)\n", kNoDisplay, qPrintable(text.section('.', 0, 0)));
  std::_Exit(kExitBadInput);
}

void require_opengl() {
  QOpenGLContext context;
  if (!context.create() || context.format().version() < qMakePair(3, 3)) {
    throw RunError("this display offers no OpenGL 3.3 core context");
  }
}

}  // namespace

void Viewer::prepare() {
  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  QSurfaceFormat::setDefaultFormat(format);
  QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
  if (!qEnvironmentVariableIsSet("QSG_RENDER_LOOP")) qputenv("QSG_RENDER_LOOP", "threaded");
  qputenv("QT_QUICK_CONTROLS_STYLE", "Basic");
}

Viewer::Viewer(ViewerSetup setup)
    : session_(std::make_unique<Session>(std::move(setup))),
      engine_(std::make_unique<QQmlApplicationEngine>()) {
  require_opengl();
  [[maybe_unused]] void (*volatile keep_types)() = &qml_register_types_SoiArena;
  engine_->addImportPath(":/");
  engine_->setInitialProperties({{"session", QVariant::fromValue(session_.get())}});
  engine_->load(QUrl("qrc:/SoiArena/qml/Main.qml"));
  window_ = qobject_cast<QQuickWindow*>(engine_->rootObjects().value(0));
  if (window_ == nullptr) {
    throw RunError(
        "the window could not be made; scripts/run installs the Qt Quick modules for it");
  }
}

Viewer::~Viewer() = default;

int run_viewer(ViewerSetup setup) {
  Viewer::prepare();
  int argc = 1;
  std::string name = "arena_app";
  std::array<char*, 2> argv{name.data(), nullptr};
  const QtMessageHandler usual = qInstallMessageHandler(exit_instead_of_abort);
  const QGuiApplication application(argc, argv.data());
  qInstallMessageHandler(usual);
  const Viewer viewer(std::move(setup));
  return QGuiApplication::exec();
}

}  // namespace soi::arena
