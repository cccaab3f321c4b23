# A game gets it with SoiAmbient::packs. It is a target of its own because it needs no toml++.
soi_add_layer(soi_links LINKS soi_ambient MAY_INCLUDE soi/ambient/ render/links/)
target_include_directories(soi_links PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(soi_links PROPERTIES EXPORT_NAME links POSITION_INDEPENDENT_CODE ON)
