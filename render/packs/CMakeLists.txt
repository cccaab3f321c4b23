# knob_text.h is the project's one reader of numbers, flags and colours in text.
soi_add_layer(soi_packs LINKS soi_ambient soi_links
  MAY_INCLUDE soi/ambient/ render/packs/ render/ambient/core/knob_text.h "toml\\+\\+/"
              tiny_gltf.h meshoptimizer.h nlohmann/)
add_library(SoiAmbient::packs ALIAS soi_packs)
target_include_directories(soi_packs PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(soi_packs PROPERTIES EXPORT_NAME packs POSITION_INDEPENDENT_CODE ON)

target_link_libraries(soi_packs PRIVATE TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer)

# toml++ and nlohmann-json are each compiled into one file from their headers, so a host needs neither.
target_include_directories(soi_packs SYSTEM PRIVATE
  "$<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>"
  "$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>")
set_source_files_properties(toml_parser.cpp gltf/screening.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Exceptions are used inside, whatever the host's own flags. None leaves.
target_compile_options(soi_packs PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
