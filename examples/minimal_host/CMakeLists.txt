cmake_minimum_required(VERSION 3.21)
project(MinimalHost LANGUAGES CXX)

# Three ways to the same target. A real host keeps one.
if(SOI_SOURCE_DIR)
  add_subdirectory("${SOI_SOURCE_DIR}" soi-ambient)
elseif(SOI_GIT_URL)
  include(FetchContent)
  set(SOI_GIT_TAG main CACHE STRING "The commit or branch to fetch")
  FetchContent_Declare(SoiAmbient GIT_REPOSITORY "${SOI_GIT_URL}" GIT_TAG "${SOI_GIT_TAG}")
  FetchContent_MakeAvailable(SoiAmbient)
else()
  find_package(SoiAmbient 1.0 REQUIRED)
endif()

add_executable(minimal_host main.cpp)
target_link_libraries(minimal_host PRIVATE SoiAmbient::ambient)
