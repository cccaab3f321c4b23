find_package(OpenGL REQUIRED OPTIONAL_COMPONENTS EGL)
option(SOI_USE_EGL "Draw batch runs through EGL, which needs no display" ${OpenGL_EGL_FOUND})

if(SOI_USE_EGL)
  find_package(OpenGL REQUIRED COMPONENTS EGL)
  set(context EXCEPT desktop LINKS OpenGL::EGL)
else()
  message(STATUS "Without EGL, batch runs need a display to draw")
  set(context EXCEPT egl)
endif()
soi_add_layer(soi_gl ${context}
  LINKS soi_draw Qt6::Gui Qt6::OpenGL
  MAY_INCLUDE soi/ambient/ "render/(draw|gl)/" Q EGL/)
target_compile_definitions(soi_gl INTERFACE $<$<BOOL:${SOI_USE_EGL}>:SOI_USE_EGL>)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS shaders/*)
if(shaders)
  qt_add_resources(soi_gl shaders PREFIX /shaders BASE shaders FILES ${shaders})
endif()
