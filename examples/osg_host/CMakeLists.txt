cmake_minimum_required(VERSION 3.21)
project(OsgHost LANGUAGES CXX)

find_package(SoiAmbient REQUIRED COMPONENTS gl packs)
find_package(OpenGL REQUIRED)
find_package(OpenSceneGraph 3.6 REQUIRED COMPONENTS osgDB osgGA osgUtil osgViewer)

add_executable(osg_host main.cpp)
target_include_directories(osg_host SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(osg_host PRIVATE SoiAmbient::gl SoiAmbient::packs
  ${OPENSCENEGRAPH_LIBRARIES} OpenGL::GL)
