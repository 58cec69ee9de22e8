"""The walls of a map that was made for another game, which marks them in its own way."""
