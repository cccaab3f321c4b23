// HeadlessContext over EGL, which needs no display.

#include "render/backend/headless_context.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace soi::render::gl {
namespace {

bool has_nvidia_device() {
  const auto query_devices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  const auto query_string = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
      eglGetProcAddress("eglQueryDeviceStringEXT"));
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (!query_devices || !query_string || !query_devices(devices.size(), devices.data(), &count)) {
    return false;
  }
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    const char* extensions = query_string(devices[i], EGL_EXTENSIONS);
    if (extensions && std::string_view(extensions).find("EGL_NV_") != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

bool default_display_opens() {
  EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  return display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr);
}

// Qt adopts a context only from EGL's default display, so the device is chosen through the
// environment. NVIDIA's driver gives its GPU when no window system is named; Mesa's surfaceless
// platform takes any other GPU, or else the software rasteriser.
bool choose_default_display() {
  if (has_nvidia_device()) {
    for (const char* name : {"EGL_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}) qunsetenv(name);
    if (default_display_opens()) return true;
  }
  qputenv("EGL_PLATFORM", "surfaceless");
  return default_display_opens();
}

EGLContext create_core_context(EGLDisplay display) {
  constexpr std::array<EGLint, 11> kConfig{EGL_SURFACE_TYPE,
                                           EGL_PBUFFER_BIT,
                                           EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT,
                                           EGL_RED_SIZE,
                                           8,
                                           EGL_GREEN_SIZE,
                                           8,
                                           EGL_BLUE_SIZE,
                                           8,
                                           EGL_NONE};
  constexpr std::array<EGLint, 7> kVersion{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
  EGLConfig config = nullptr;
  EGLint count = 0;
  if (!eglBindAPI(EGL_OPENGL_API) ||
      !eglChooseConfig(display, kConfig.data(), &config, 1, &count) || count == 0) {
    return EGL_NO_CONTEXT;
  }
  return eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion.data());
}

/// Qt remarks on the missing screen and the software rasteriser, which are expected here.
class QuietStart {
 public:
  QuietStart() : previous_(qInstallMessageHandler(keep_errors)) {}
  ~QuietStart() { qInstallMessageHandler(previous_); }
  QuietStart(const QuietStart&) = delete;
  QuietStart& operator=(const QuietStart&) = delete;

 private:
  static void keep_errors(QtMsgType type, const QMessageLogContext& /*where*/,
                          const QString& text) {
    if (type == QtCriticalMsg || type == QtFatalMsg) std::fprintf(stderr, "%s\n", qPrintable(text));
  }

  QtMessageHandler previous_;
};

/// Sets the variables with which a QGuiApplication, made afterwards, needs no display.
void prepare_headless_environment() {
  if (!choose_default_display()) {
    throw GlError(
        "cannot draw: no EGL driver works without a display (on Debian, install libegl-mesa0 and "
        "libgl1-mesa-dri)");
  }
  constexpr std::pair<const char*, const char*> kVariables[] = {
      {"QT_QPA_PLATFORM", "eglfs"},
      {"QT_QPA_PLATFORMTHEME", ""},
      {"QT_QPA_EGLFS_INTEGRATION", "none"},
      {"QT_QPA_EGLFS_FB", "/dev/null"},
      {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
      {"QT_QPA_EGLFS_HIDECURSOR", "1"},
      {"QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1"},
      {"QT_QPA_NO_SIGNAL_HANDLER", "1"},
      {"QT_QPA_PRESERVE_CONSOLE_STATE", "1"},
      {"QT_QPA_EGLFS_WIDTH", "1280"},
      {"QT_QPA_EGLFS_HEIGHT", "720"},
      {"QT_QPA_EGLFS_PHYSICAL_WIDTH", "339"},
      {"QT_QPA_EGLFS_PHYSICAL_HEIGHT", "191"},
      {"QT_QPA_EGLFS_DEPTH", "32"},
  };
  for (const auto& [name, value] : kVariables) qputenv(name, value);
}

}  // namespace

struct HeadlessContext::Parts {
  Parts() = default;
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() {
    context.reset();
    surface.reset();
    if (native == EGL_NO_CONTEXT) return;
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, native);
  }

  int argc = 1;
  std::array<char, 12> program_name{"soi_ambient"};
  std::array<char*, 2> argv{program_name.data(), nullptr};
  std::unique_ptr<QGuiApplication> application{};
  EGLDisplay display = EGL_NO_DISPLAY;
  EGLContext native = EGL_NO_CONTEXT;
  std::unique_ptr<QOffscreenSurface> surface{};
  std::unique_ptr<QOpenGLContext> context{};
};

HeadlessContext::HeadlessContext() : parts_(std::make_unique<Parts>()) {
  const QuietStart quiet;
  Parts& parts = *parts_;
  if (!QCoreApplication::instance()) {
    prepare_headless_environment();
    parts.application = std::make_unique<QGuiApplication>(parts.argc, parts.argv.data());
  }
  if (QGuiApplication::platformName() != "eglfs") {
    throw GlError("cannot draw: Qt has already been started, for a display");
  }

  // QOpenGLContext::create() asks for a window's configuration, which a surfaceless display lacks.
  parts.display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  parts.native = create_core_context(parts.display);
  if (parts.native == EGL_NO_CONTEXT) {
    throw GlError("cannot draw: OpenGL 3.3 core is needed, and the driver does not offer it");
  }
  parts.context.reset(QNativeInterface::QEGLContext::fromNative(parts.native, parts.display));
  if (!parts.context) throw GlError("cannot draw: Qt could not adopt the EGL context");

  // Qt may have taken the context for OpenGL ES, and would choose a surface to match.
  QSurfaceFormat format = parts.context->format();
  format.setRenderableType(QSurfaceFormat::OpenGL);
  parts.surface = std::make_unique<QOffscreenSurface>();
  parts.surface->setFormat(format);
  parts.surface->create();
  if (!parts.context->makeCurrent(parts.surface.get())) {
    throw GlError("cannot draw: the OpenGL context could not be made current");
  }
}

HeadlessContext::~HeadlessContext() = default;

}  // namespace soi::render::gl
