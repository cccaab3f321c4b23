soi_add_layer(soi_creature LINKS soi_draw MAY_INCLUDE soi/ambient/ "render/(draw|creature)/")
