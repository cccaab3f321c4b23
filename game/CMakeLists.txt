soi_add_layer(soi_game LINKS Threads::Threads MAY_INCLUDE game/)
