soi_add_layer(soi_platform MAY_INCLUDE platform/ "(unistd|windows|shellapi)\\.h")
