cmake_minimum_required(VERSION 3.21)
file(STRINGS render/ambient/include/soi/ambient/version.h version_lines REGEX "_VERSION_[A-Z]+ [0-9]+$")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers "." version)
project(SoiAmbient VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Ambient life for the houses and fields of an RTS town")

include(CMakeDependentOption)
option(SOI_BUILD_ENGINE "Build the game and the scene planner, which need glm alone"
  ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(SOI_BUILD_ARENA "Build the GL backend and arena_app, which need Qt" ON
  SOI_BUILD_ENGINE OFF)
cmake_dependent_option(SOI_BUILD_TESTS "Build the tests" ON SOI_BUILD_ENGINE OFF)
cmake_dependent_option(SOI_BUILD_FUZZERS "Build libFuzzer targets under ASan and UBSan; needs Clang"
  OFF SOI_BUILD_ARENA OFF)
cmake_dependent_option(SOI_BUILD_BENCHMARKS "Build soi_bench" OFF SOI_BUILD_ARENA OFF)
option(SOI_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
option(SOI_WARNINGS_AS_ERRORS "Stop the build on a warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(CMAKE_CXX_EXTENSIONS OFF)
endif()

if(SOI_BUILD_FUZZERS)
  set(sanitizers address,undefined,float-cast-overflow)
  add_compile_options(-fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${sanitizers})
endif()

include(GNUInstallDirs)
include(cmake/Layers.cmake)

if(NOT TARGET glm::glm)
  find_package(glm REQUIRED)
endif()
add_subdirectory(render/ambient)
set(SoiAmbient_SHADER_DIR "${PROJECT_SOURCE_DIR}/render/gl/shaders" CACHE INTERNAL
  "Holds hearth_smoke.vert and hearth_smoke.frag")

# Inside a host's build, each of these is built only if the host links it.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(on_demand EXCLUDE_FROM_ALL)
else()
  set(on_demand "")
endif()
add_subdirectory(render/links ${on_demand})
foreach(part draw creature entity meshes gl)
  add_subdirectory(render/${part} ${on_demand})
  set_target_properties(soi_${part} PROPERTIES EXPORT_NAME ${part} POSITION_INDEPENDENT_CODE ON)
  # Exceptions are used inside, whatever the host's own flags.
  target_compile_options(soi_${part} PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
endforeach()

# A host that does not link SoiAmbient::packs neither builds it nor needs these.
set(packs_lacks "")
foreach(package tomlplusplus nlohmann_json TinyGLTF meshoptimizer)
  if(TARGET ${package}::${package})
    continue()
  elseif(SOI_BUILD_ARENA)
    find_package(${package} REQUIRED)
  else()
    find_package(${package} QUIET)
  endif()
  if(NOT TARGET ${package}::${package})
    string(APPEND packs_lacks " ${package}")
  endif()
endforeach()
if(packs_lacks)
  message(STATUS "SoiAmbient::packs is left out, because these were not found:${packs_lacks}")
else()
  add_subdirectory(render/packs ${on_demand})
endif()

if(SOI_BUILD_ENGINE)
  find_package(Threads REQUIRED)
  add_subdirectory(platform)
  add_subdirectory(game)
  add_subdirectory(render)
endif()

if(SOI_BUILD_ARENA)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui OpenGL Qml Quick)
  add_subdirectory(render/backend)
  add_subdirectory(arena)
endif()

if(SOI_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

if(SOI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(SOI_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(SOI_INSTALL)
  include(cmake/Install.cmake)
endif()
