"""What each kind of ground means for movement and sight."""

from typing import NamedTuple

WALL_LEVELS = 3


class Terrain(NamedTuple):
    name: str
    cost: int = 1
    blocked: bool = False  # nobody can stand here
    cover: int = 0  # 1 light, 2 heavy: for one who stands in it or, if it is blocked, behind it
    tall: bool = False  # stops missiles, up to WALL_LEVELS above its ground


GROUND = Terrain("ground")  # a tile that says nothing about itself
STAIRS = Terrain("stairs")
CHASM = Terrain("chasm", blocked=True)
TRAP = Terrain("trap")
WALL = Terrain("wall", blocked=True, tall=True)

TERRAINS = {
    terrain.name: terrain
    for terrain in (
        GROUND,
        Terrain("grass"),
        Terrain("dirt"),
        Terrain("stone"),
        Terrain("wood"),
        Terrain("cave"),
        Terrain("rough", cost=2),
        Terrain("water", cost=2),
        STAIRS,
        Terrain("brush", cover=1),
        CHASM,
        TRAP,
        Terrain("low-wall", blocked=True, cover=1),
        Terrain("boulder", blocked=True, cover=1),
        Terrain("crates", blocked=True, cover=1),
        Terrain("brazier", blocked=True, cover=1),
        Terrain("arrow-slit", blocked=True, cover=2),
        WALL,
        Terrain("pillar", blocked=True, tall=True),
        Terrain("crystal", blocked=True, tall=True),
        Terrain("tree", blocked=True, tall=True),
    )
}

# The terrains that can lie under another, such as the grass under a tree.
FLOORS = ("ground", "grass", "dirt", "stone", "wood", "cave")
