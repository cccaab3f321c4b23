// A library to preload, with which Qt takes an adopted EGL context for OpenGL ES. Qt 6.9 does so
// when the vendor is NVIDIA, and any Qt does when the configuration does not name desktop OpenGL.

#define EGL_NO_X11
#include <EGL/egl.h>
#include <dlfcn.h>

const char* eglQueryString(EGLDisplay dpy, EGLint name) {
  const auto real = reinterpret_cast<PFNEGLQUERYSTRINGPROC>(dlsym(RTLD_NEXT, "eglQueryString"));
  return name == EGL_VENDOR ? "NVIDIA" : real(dpy, name);
}

EGLBoolean eglGetConfigAttrib(EGLDisplay dpy, EGLConfig config, EGLint attribute, EGLint* value) {
  const auto real =
      reinterpret_cast<PFNEGLGETCONFIGATTRIBPROC>(dlsym(RTLD_NEXT, "eglGetConfigAttrib"));
  const EGLBoolean found = real(dpy, config, attribute, value);
  if (found == EGL_TRUE && attribute == EGL_RENDERABLE_TYPE) *value &= ~EGL_OPENGL_BIT;
  return found;
}
