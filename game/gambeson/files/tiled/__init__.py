"""Tiled's file format, with no knowledge of the game.

pytmx crashes on or misreads much of what Tiled saves, so `normalise` first rewrites a map into the
plainest form of itself. `drawing` then has pytmx read that, and copies the result into plain values.
"""
