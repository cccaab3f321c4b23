# Wires the frozen tests into ctest. See README.md.

add_test(NAME release_1_0_frozen
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckSums.cmake")

add_subdirectory(host)
soi_configure_target(release_1_0_host)
add_test(NAME release_1_0_host COMMAND release_1_0_host)

add_executable(release_1_0_town town/fields.cpp town/houses.cpp town/main.cpp town/town.cpp)
target_link_libraries(release_1_0_town PRIVATE SoiAmbient::ambient)
soi_configure_target(release_1_0_town)
add_test(NAME release_1_0_town
  COMMAND release_1_0_town "${CMAKE_CURRENT_SOURCE_DIR}/town/recorded.txt")

add_custom_target(release_1_0)
add_dependencies(release_1_0 release_1_0_host release_1_0_plugin release_1_0_town)

if(SOI_BUILD_ARENA)
  add_executable(release_1_0_arena arena/arena_test.cpp)
  target_link_libraries(release_1_0_arena PRIVATE Qt6::Core GTest::gmock GTest::gtest_main)
  target_compile_definitions(release_1_0_arena PRIVATE RELEASE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    ARENA_APP="$<TARGET_FILE:arena_app>")
  soi_configure_target(release_1_0_arena)
  add_dependencies(release_1_0_arena arena_app)
  add_dependencies(release_1_0 release_1_0_arena)
  add_test(NAME release_1_0_arena COMMAND release_1_0_arena)
endif()
