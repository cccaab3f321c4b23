soi_add_layer(soi_meshes LINKS soi_entity
  MAY_INCLUDE soi/ambient/ "render/(draw|creature|entity|meshes)/")
add_library(SoiAmbient::meshes ALIAS soi_meshes)
target_include_directories(soi_meshes PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
