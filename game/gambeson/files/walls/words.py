"""What other games' authors call their walls."""

import re
from functools import lru_cache


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A layer with one of these in its name holds what its game collides with.
COLLISION = _set(
    "collision collisions collide collides collider colliders collidable collidables colliding colision "
    "colisions colisiones colisao colisoes collisioni kollision kollisionen collison collisons blocked "
    "blocking blocker blockers impassable impassible unpassable unwalkable nowalk obstruction "
    "obstructions"
)
# One with these is as likely to be the walls' art, with their collisions somewhere else.
WALL = _set("wall walls solid solids obstacle obstacles barrier barriers")
# These name where one may walk, but some authors paint the opposite on such a layer.
WALKABLE = _set("walkable passable passible traversable walk canwalk pathable navigable")
# A layer or a tileset with these is for the author's eyes, whatever it means.
MASK = COLLISION | WALKABLE | {"mask", "meta"}
# These may be walls, or anything else.
HINTS = _set("mask meta block blocks bounds boundary boundaries hitbox hitboxes physics")

OVERHEAD = frozenset(["above", "over", "overhead"])
DECORATION = OVERHEAD | _set(
    "top tops back background bg behind deco decor decoration decorations shadow shadows"
)
PASSED_THROUGH = _set("spawn start player trigger sensor event exit portal warp teleport door ladder hurtbox")

_NOT = frozenset(["no", "non", "not"])
_FILLERS = _set("is has can ge tile object box rect line movement move")
_YES = frozenset({"", "true", "yes", "on", "1", "y", "t"})  # a property with no value is a flag
_NO = frozenset({"false", "no", "off", "0", "n", "f", "none"})


@lru_cache(maxsize=2048)
def words(name: str) -> frozenset[str]:
    """Those of "isSolid", "2_Collision" or "wall-tops"."""
    return frozenset(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def means_collision(name: str) -> bool:
    said = words(name)
    return bool(said & WALKABLE if said & _NOT else said & COLLISION)


def means_wall(name: str) -> bool:
    said = words(name)
    return bool(said & WALL) and not said & (_NOT | DECORATION)


def means_walkable(name: str) -> bool:
    said = words(name)
    return bool(said & (COLLISION | WALL) if said & _NOT else said & WALKABLE)


def is_bare(name: str) -> bool:
    """Whether it says one thing: "isSolid" does, and "wallColour" and "collision_sound" do not."""
    return len(words(name) - _FILLERS - _NOT) == 1


def flags_a_wall(name: str) -> bool:
    """Whether a property or a class of this name says that a thing blocks."""
    blocks = means_collision(name) or means_wall(name) or bool(words(name) & {"block", "blocks"})
    return blocks and is_bare(name)


def truth(value: str) -> bool | None:
    word = value.strip().casefold()
    return True if word in _YES else False if word in _NO else None
