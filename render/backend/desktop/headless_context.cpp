// HeadlessContext over the desktop's own OpenGL, for systems without EGL.

#include "render/backend/headless_context.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace soi::render::gl {
namespace {

/// Qt aborts, with a core dump, where it cannot reach the display.
void exit_without_display(QtMsgType type, const QMessageLogContext& /*where*/,
                          const QString& /*text*/) {
  if (type != QtFatalMsg) return;
  std::fputs("cannot draw: this build has no EGL, so it needs a display, and none can be reached\n",
             stderr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

struct HeadlessContext::Parts {
  int argc = 1;
  std::array<char, 12> program_name{"soi_ambient"};
  std::array<char*, 2> argv{program_name.data(), nullptr};
  std::unique_ptr<QGuiApplication> application{};
  std::unique_ptr<QOffscreenSurface> surface{};
  std::unique_ptr<QOpenGLContext> context{};
};

HeadlessContext::HeadlessContext() : parts_(std::make_unique<Parts>()) {
  Parts& parts = *parts_;
  if (!QCoreApplication::instance()) {
    const QtMessageHandler usual = qInstallMessageHandler(exit_without_display);
    parts.application = std::make_unique<QGuiApplication>(parts.argc, parts.argv.data());
    qInstallMessageHandler(usual);
  }

  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  parts.context = std::make_unique<QOpenGLContext>();
  parts.context->setFormat(format);
  if (!parts.context->create()) {
    throw GlError("cannot draw: OpenGL 3.3 core is needed, and the driver does not offer it");
  }

  parts.surface = std::make_unique<QOffscreenSurface>();
  parts.surface->setFormat(parts.context->format());
  parts.surface->create();
  if (!parts.context->makeCurrent(parts.surface.get())) {
    throw GlError("cannot draw: the OpenGL context could not be made current");
  }
}

HeadlessContext::~HeadlessContext() = default;

}  // namespace soi::render::gl
