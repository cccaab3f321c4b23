soi_add_layer(soi_ambient MAY_INCLUDE soi/ambient/ render/ambient/ sanitizer/ xmmintrin.h)
add_library(SoiAmbient::ambient ALIAS soi_ambient)
target_include_directories(soi_ambient PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(soi_ambient PROPERTIES EXPORT_NAME ambient POSITION_INDEPENDENT_CODE ON)
