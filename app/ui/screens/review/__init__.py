"""Going through a game, and handing it on."""
