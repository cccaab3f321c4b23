#pragma once

#include <memory>

#include "render/gl/gl_error.h"

namespace soi::render::gl {

/// Sets the variables with which a QGuiApplication, made afterwards, needs no display, whatever
/// DISPLAY and QT_QPA_PLATFORM say. Throws GlError where Qt would abort for want of EGL.
void prepare_headless_environment();

/// An OpenGL 3.3 core context without a window, on a GPU if there is one. It is current on the
/// constructing thread while it lives, so it must outlive every Backend.
class HeadlessContext {
 public:
  /// If the program has no QGuiApplication, this prepares the environment and owns one.
  /// Throws GlError.
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace soi::render::gl
