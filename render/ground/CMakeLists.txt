soi_add_layer(soi_ground LINKS soi_draw soi_game
  MAY_INCLUDE soi/ambient/ "render/(draw|ground)/" game/snapshot/)
