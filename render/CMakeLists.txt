add_subdirectory(ground)

# Of the game, drawing may read game/snapshot/ and nothing else.
soi_add_layer(soi_render FLAT
  LINKS soi_entity soi_ground soi_game soi_links soi_platform
  MAY_INCLUDE soi/ambient/ "render/[a-z_]+\\.h" "render/(draw|creature|entity|ground)/"
              game/snapshot/ platform/)
