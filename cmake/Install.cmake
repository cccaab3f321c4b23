# The installed interface: the libraries, their headers, the smoke shaders and arena_app.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/SoiAmbient")
set(shader_dir "${CMAKE_INSTALL_DATADIR}/soi-ambient/shaders")

install(TARGETS soi_ambient EXPORT SoiAmbientTargets)
install(DIRECTORY render/ambient/include/ TYPE INCLUDE)
install(FILES render/gl/shaders/hearth_smoke.vert render/gl/shaders/hearth_smoke.frag
  DESTINATION "${shader_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/soi-ambient")
if(TARGET arena_app)
  install(TARGETS arena_app)
endif()

install(EXPORT SoiAmbientTargets NAMESPACE SoiAmbient:: DESTINATION "${package_dir}")
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS soi_draw soi_creature soi_entity soi_meshes soi_gl EXPORT SoiAmbientGlTargets)
  install(DIRECTORY render/meshes/include/ render/gl/include/ TYPE INCLUDE)
  install(EXPORT SoiAmbientGlTargets NAMESPACE SoiAmbient:: DESTINATION "${package_dir}")
endif()
if(TARGET soi_packs AND PROJECT_IS_TOP_LEVEL)
  install(TARGETS soi_packs soi_links EXPORT SoiAmbientPacksTargets)
  install(DIRECTORY render/packs/include/ render/links/include/ TYPE INCLUDE)
  install(EXPORT SoiAmbientPacksTargets NAMESPACE SoiAmbient:: DESTINATION "${package_dir}")
endif()
configure_package_config_file(cmake/SoiAmbientConfig.cmake.in SoiAmbientConfig.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS shader_dir)
write_basic_package_version_file(SoiAmbientConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/SoiAmbientConfig.cmake"
  "${PROJECT_BINARY_DIR}/SoiAmbientConfigVersion.cmake" DESTINATION "${package_dir}")
