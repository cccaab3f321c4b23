cmake_minimum_required(VERSION 3.21)
project(PackHost LANGUAGES CXX)

if(SOI_SOURCE_DIR)
  add_subdirectory("${SOI_SOURCE_DIR}" soi-ambient)
else()
  find_package(SoiAmbient REQUIRED COMPONENTS packs)
endif()

add_executable(pack_host main.cpp)
target_link_libraries(pack_host PRIVATE SoiAmbient::packs)
