soi_add_layer(soi_entity LINKS soi_creature
  MAY_INCLUDE soi/ambient/ "render/(draw|creature|entity)/")
