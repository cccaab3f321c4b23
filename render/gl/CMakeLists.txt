soi_add_layer(soi_gl LINKS soi_draw Qt6::Gui Qt6::OpenGL
  MAY_INCLUDE soi/ambient/ "render/(draw|gl)/" Q)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS shaders/*)
if(shaders)
  qt_add_resources(soi_gl shaders PREFIX /shaders BASE shaders FILES ${shaders})
endif()
