file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/shader_text.cpp")
set(embedder "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake")
add_custom_command(OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/shaders" "-DOUTPUT=${embedded}"
          -P "${embedder}"
  DEPENDS ${shaders} "${embedder}"
  COMMENT "Embedding the shaders"
  VERBATIM)
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# It links no OpenGL: the host hands it the functions.
soi_add_layer(soi_gl SOURCES "${embedded}" LINKS soi_meshes
  MAY_INCLUDE soi/ambient/ "render/(draw|creature|entity|meshes|gl)/")
add_library(SoiAmbient::gl ALIAS soi_gl)
target_include_directories(soi_gl PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
