find_package(OpenGL REQUIRED OPTIONAL_COMPONENTS EGL)
option(SOI_USE_EGL "Draw batch runs through EGL, which needs no display" ${OpenGL_EGL_FOUND})

if(SOI_USE_EGL)
  find_package(OpenGL REQUIRED COMPONENTS EGL)
  set(context EXCEPT desktop LINKS OpenGL::EGL)
else()
  message(STATUS "Without EGL, batch runs need a display to draw")
  set(context EXCEPT egl)
endif()
soi_add_layer(soi_backend ${context}
  LINKS soi_gl Qt6::Gui Qt6::OpenGL
  MAY_INCLUDE soi/ambient/ "render/(draw|gl|backend)/" Q EGL/)
target_compile_definitions(soi_backend INTERFACE $<$<BOOL:${SOI_USE_EGL}>:SOI_USE_EGL>)
