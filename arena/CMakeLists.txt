find_package(nlohmann_json 3.11 REQUIRED)
soi_add_layer(soi_arena EXCEPT viewer
  LINKS soi_render soi_backend nlohmann_json::nlohmann_json soi_packs
  MAY_INCLUDE soi/ambient/ arena/ game/ platform/ nlohmann/ "render/[a-z_]+\\.h"
              "render/(draw|creature|entity|ground|gl|backend)/" Q)

file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.json)
qt_add_resources(soi_arena scenarios PREFIX /scenarios BASE scenarios FILES ${scenarios})

add_subdirectory(viewer)

add_executable(arena_app main.cpp)
target_link_libraries(arena_app PRIVATE soi_viewer)
soi_configure_target(arena_app)
