find_package(tomlplusplus REQUIRED)
soi_add_layer(soi_arena
  LINKS soi_render soi_gl tomlplusplus::tomlplusplus
  MAY_INCLUDE soi/ambient/ arena/ game/ "render/[a-z_]+\\.h"
              "render/(draw|creature|entity|ground|gl)/" Q "toml\\+\\+/")
