soi_add_layer(soi_draw LINKS soi_ambient MAY_INCLUDE soi/ambient/ render/draw/)
