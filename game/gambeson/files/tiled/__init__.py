"""Tiled's file format, and what Tiled means by it.

pytmx crashes on or misreads much of what Tiled saves, so `normalise` first rewrites a map's tile layers into
their plainest form. `drawing` has pytmx read that, and adds the tiles and objects, all as plain `values`.
"""
