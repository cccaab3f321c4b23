# The library as a game's own toolchain builds it, with the tests that pin its results.
# scripts/cross configures this once for each toolchain.
cmake_minimum_required(VERSION 3.21)
project(SoiAmbientCross LANGUAGES C CXX)

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")
set(GOOGLETEST_SOURCES /usr/src/googletest CACHE PATH "Built here, for the same toolchain")
set(BUILD_GMOCK OFF CACHE BOOL "")
add_subdirectory("${GOOGLETEST_SOURCES}" googletest EXCLUDE_FROM_ALL)

# A folder that holds glm alone, since the rest of /usr/include is for this machine only.
find_path(glm_headers glm/glm.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/include")
file(CREATE_LINK "${glm_headers}/glm" "${CMAKE_BINARY_DIR}/include/glm" SYMBOLIC)
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE "${CMAKE_BINARY_DIR}/include")
add_subdirectory("${root}" soi_ambient)

add_executable(cross_tests "${root}/tests/render/ambient/determinism_test.cpp"
  "${root}/tests/render/ambient/knob_table_test.cpp" "${root}/tests/render/ambient/curves_test.cpp")
target_link_libraries(cross_tests PRIVATE SoiAmbient::ambient gtest_main)
target_include_directories(cross_tests PRIVATE "${root}")
soi_configure_target(cross_tests)

# This one keeps the game's own flags.
add_library(game OBJECT game.cpp)
target_link_libraries(game PRIVATE SoiAmbient::ambient soi_links)
target_link_libraries(cross_tests PRIVATE game)
