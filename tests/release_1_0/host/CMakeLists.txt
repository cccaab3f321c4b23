cmake_minimum_required(VERSION 3.21)
project(Release10Host LANGUAGES CXX)

# Inside the project's own build, the target is there as add_subdirectory() gives it to a host.
if(NOT TARGET SoiAmbient::ambient)
  find_package(SoiAmbient 1.0 REQUIRED)
  if(NOT SoiAmbient_FOUND OR SoiAmbient_VERSION VERSION_LESS 1.0.0)
    message(FATAL_ERROR "The package gave its version as \"${SoiAmbient_VERSION}\"")
  endif()
endif()

# C++20, the include path and glm must all come with the target.
add_executable(release_1_0_host frames.cpp layout.cpp main.cpp structs.cpp tuning.cpp)
target_link_libraries(release_1_0_host PRIVATE SoiAmbient::ambient)
target_compile_definitions(release_1_0_host PRIVATE SHADER_DIR="${SoiAmbient_SHADER_DIR}")

# A game may link the library into a plug-in, which takes position-independent code.
add_library(release_1_0_plugin MODULE plugin.cpp)
target_link_libraries(release_1_0_plugin PRIVATE SoiAmbient::ambient)
