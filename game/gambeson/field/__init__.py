"""The board as plain values: terrain, geometry, paths, line of fire and cover."""
