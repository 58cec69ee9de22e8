"""Every kind of piece, under the name that the game's arrangement asks for."""

from functools import partial

from gambeson.field.geometry import STEPS, Facing
from tools.art.raycast import Array, vec
from tools.art.terrain import caves, faces, floors, plants, props, walls
from tools.art.terrain.baking import Kind
from tools.art.terrain.palette import EAST, SOUTH, across


def _along(axis: str, along: Array) -> dict[str, Kind]:
    """The kinds that run along one of the view's axes."""
    kinds = {
        "deck": Kind(partial(floors.deck, along=along), 2, casts=True),
        "rail": Kind(partial(floors.rail, along=along), casts=True),
        "kerb": Kind(partial(floors.kerb, along=along)),
        "stone-tread": Kind(partial(floors.tread, along=along), 6, casts=True),
        "earth-tread": Kind(partial(floors.earth_tread, along=along), 3, casts=True),
        "wooden-tread": Kind(partial(floors.wooden_tread, along=along), 2, casts=True),
        "riser": Kind(partial(floors.riser, along=along), 2, casts=True),
        "lip": Kind(partial(faces.lip, along=along), 4),
        "arrow-slit": Kind(partial(walls.arrow_slit, along=along), casts=True),
    }
    for name, courses, variants in (("wall", walls.TALL, 5), ("low-wall", walls.LOW, 3)):
        kinds[name] = Kind(partial(walls.length, along=along, courses=courses), variants, casts=True)
        kinds[f"{name}-arm"] = Kind(partial(walls.arm, along=along, courses=courses), casts=True)
    return {f"{name}-{axis}": kind for name, kind in kinds.items()}


def _facing(facing: Facing, out: Array) -> dict[str, Kind]:
    """The kinds that clothe one of the two sides that the camera sees."""
    kinds = {
        "cliff": Kind(partial(faces.cliff, out=out), 8),
        "masonry": Kind(partial(faces.masonry, out=out), 5),
        "timber": Kind(partial(faces.timber, out=out), 2),
        "bed": Kind(partial(faces.stream_bed, out=out), 2),
        "deep": Kind(partial(faces.deep, out=out), 3),
        "fringe": Kind(partial(faces.fringe, out=out), 3),
        "ivy": Kind(partial(plants.ivy, out=out), 3),
        "spill": Kind(partial(faces.spill, out=out)),
        "fall": Kind(partial(faces.fall, out=out), keep=faces.within_fall),
    }
    return {f"{name}-{facing}": kind for name, kind in kinds.items()}


def _plinth(facing: Facing) -> dict[str, Kind]:
    """A side of the plinth, and the corner clockwise from it."""
    out, onward = (vec(*STEPS[side], 0) for side in (facing, facing.turned(1)))
    return {
        f"plinth-{facing}": Kind(
            partial(faces.plinth, along=abs(across(out)), out=out),
            keep=lambda points: abs(points @ onward) < 0.53,
        ),
        f"plinth-corner-{facing}": Kind(
            partial(faces.plinth, along=vec(0, 0, 0), out=out),
            keep=lambda points: (points @ out > 0.44) & (points @ onward > 0.44),
        ),
    }


KINDS = {
    "turf": Kind(floors.turf, 2),
    "water": Kind(floors.water),
    "flagstones": Kind(floors.flagstones, 12),
    "planks": Kind(floors.planks, 3),
    "piles": Kind(floors.piles),
    "trap": Kind(floors.trap, casts=True),
    "tuft": Kind(plants.tuft, 8),
    "flowers": Kind(plants.flowers, 4),
    "lilies": Kind(plants.lilies, 2),
    "brush": Kind(plants.brush, 3, casts=True),
    "tree": Kind(plants.tree, 5, casts=True),
    "pebbles": Kind(props.pebbles, 6),
    "rough": Kind(props.rough, 4, casts=True),
    "boulder": Kind(props.boulder, 4, casts=True),
    "crates": Kind(props.crates, 2, casts=True),
    "brazier": Kind(props.brazier, casts=True),
    "flame": Kind(props.flame, props.FLAME_FRAMES),
    "crystal": Kind(caves.crystal, 3, casts=True),
    "shards": Kind(caves.shards, 3),
    "bedrock": Kind(caves.bedrock, 6),
    "pillar": Kind(walls.pillar, 3, casts=True),
    "wall-block": Kind(walls.solid, 3, casts=True),
    "wall-post": Kind(partial(walls.post, courses=walls.TALL), 2, casts=True),
    "low-wall-post": Kind(partial(walls.post, courses=walls.LOW), casts=True),
    **{
        f"wall-end-{facing}": Kind(partial(walls.broken_end, free=vec(*STEPS[facing], 0)), 2, casts=True)
        for facing in Facing
    },
    **_along("u", EAST),
    **_along("v", SOUTH),
    **_facing(Facing.EAST, EAST),
    **_facing(Facing.SOUTH, SOUTH),
    **{name: kind for facing in Facing for name, kind in _plinth(facing).items()},
}
