#pragma once

#include <memory>

#include "render/gl/gl_error.h"

namespace soi::render::gl {

/// An OpenGL 3.3 core context without a window, on a GPU if there is one. It is current on the
/// constructing thread while it lives, so it must outlive every Backend.
///
/// With SOI_USE_EGL it needs no display, whatever DISPLAY and QT_QPA_PLATFORM say. Otherwise it
/// uses the desktop's OpenGL, and ends the program with a message and status 1 if there is no
/// desktop.
class HeadlessContext {
 public:
  /// If the program has no QGuiApplication, this owns one. Throws GlError.
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace soi::render::gl
