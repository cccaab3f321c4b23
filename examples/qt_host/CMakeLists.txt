cmake_minimum_required(VERSION 3.21)
project(QtHost LANGUAGES CXX)

find_package(SoiAmbient REQUIRED COMPONENTS gl packs)
find_package(Qt6 REQUIRED COMPONENTS Gui OpenGL)

add_executable(qt_host main.cpp)
target_link_libraries(qt_host PRIVATE SoiAmbient::gl SoiAmbient::packs Qt6::Gui Qt6::OpenGL)
