"""Every layer that the game asks for, as a model turned to the camera."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.rules.sheet import Armor
from gambeson.ui.board.miniatures.armory import WeaponModel
from gambeson.ui.board.miniatures.layers import PORTRAIT
from gambeson.ui.board.miniatures.looks import FACED, Body, arms_piece, body_piece, features_piece
from gambeson.ui.board.miniatures.stances import AT_EASE, STANDING, Arm, Pose
from tools.art.figures import beasts, creatures, gear, quadrupeds, wielding
from tools.art.figures.brutes import Goblin, Ogre
from tools.art.figures.fairy import Fairy
from tools.art.figures.features import FEATURES
from tools.art.figures.golem import Golem
from tools.art.figures.human import Human
from tools.art.figures.humanoid import FEET_TO_THE_RIGHT, Humanoid, Posed, lying
from tools.art.figures.sage import Sage
from tools.art.figures.skeleton import Skeleton
from tools.art.raycast import VIEW, Array, Model, rotation, unit, vec

_BEARINGS = {Facing.EAST: 0, Facing.SOUTH: 90, Facing.WEST: 180, Facing.NORTH: 270}
_ZOOM = 2.6
_STATURE = 1.06  # of a figure, against its base
_EYE_LEVEL = unit(vec(1, 1, 0.42))
_PORTRAIT_BEARING, _PORTRAIT_ZOOM = 24, 4.2

_HUMANOIDS: dict[Body, type[Humanoid]] = {
    Body.HUMAN: Human,
    Body.SAGE: Sage,
    Body.SKELETON: Skeleton,
    Body.GOBLIN: Goblin,
    Body.OGRE: Ogre,
    Body.GOLEM: Golem,
    Body.SPRITE: Fairy,
}

# Each with how far it rolls over when it falls, and the height of its middle.
_CREATURES: dict[Body, tuple[Callable[[Pose], Posed], float, float]] = {
    Body.WOLF: (partial(quadrupeds.quadruped, quadrupeds.WOLF), 85, 0.4),
    Body.BEAR: (partial(quadrupeds.quadruped, quadrupeds.BEAR), 85, 0.4),
    Body.HORSE: (partial(quadrupeds.quadruped, quadrupeds.HORSE), 85, 0.55),
    Body.SPIDER: (creatures.spider, 165, 0.35),
    Body.SNAKE: (creatures.snake, 75, 0.35),
    Body.OOZE: (creatures.ooze, 35, 0.25),
    Body.BIRD: (creatures.bird, 70, 0.45),
    Body.GHOST: (creatures.ghost, 85, 0.6),
    Body.FISH: (creatures.fish, 100, 0.45),
    Body.TREE: (creatures.tree, 85, 0.65),
}


class Shot(NamedTuple):
    name: str
    posed: Posed
    zoom: float = _ZOOM
    view: Array = VIEW


def _turned(posed: Posed, bearing: float, scale: float = _STATURE) -> Posed:
    return lying(posed, rotation(z=bearing) * scale, (0, 0, 0), vec(0, 0, 0))


def _all_round(name: str, posed: Posed, zoom: float = _ZOOM, portrait: bool = False) -> Iterator[Shot]:
    for facing, bearing in _BEARINGS.items():
        yield Shot(f"{name}.{facing}", _turned(posed, bearing), zoom)
    if portrait:
        yield Shot(f"{name}.{PORTRAIT}", _turned(posed, _PORTRAIT_BEARING), _PORTRAIT_ZOOM, _EYE_LEVEL)


def _bases() -> Iterator[Shot]:
    top = {"top": (vec(0, 0, gear.BASE_HEIGHT), 1.0)}
    for name, model in [*((side.value, gear.base(side)) for side in Side), ("wedge", gear.wedge())]:
        for facing, bearing in _BEARINGS.items():
            yield Shot(f"{name}.{facing}", _turned(Posed(model, top), bearing, 1))


def _body(humanoid: Humanoid) -> Iterator[Shot]:
    yield from _all_round("body", humanoid.standing(), humanoid.zoom, portrait=True)
    yield Shot(Pose.PRONE, humanoid.prone(), humanoid.zoom)
    yield Shot(Pose.OUT, humanoid.out(), humanoid.zoom * 0.8)


def _arms(humanoid: Humanoid) -> Iterator[Shot]:
    for arm in Arm:
        yield from _all_round(arm, humanoid.reaching(arm), humanoid.zoom, portrait=arm in AT_EASE)


def _features(humanoid: Humanoid) -> Iterator[Shot]:
    for name, build in FEATURES.items():
        posed = Posed(Model().add(build(), *humanoid.head_place), {})
        yield from _all_round(name, posed, humanoid.zoom, portrait=True)
        yield Shot(f"{name}.{Pose.PRONE}", humanoid.floored(posed), humanoid.zoom)
        yield Shot(f"{name}.{Pose.OUT}", humanoid.laid_out(posed), humanoid.zoom * 0.8)


def _beast(build: Callable[[Pose], Posed], fallen: Posed, roll: float, middle: Array) -> Iterator[Shot]:
    for pose in STANDING:
        yield from _all_round(
            pose, build(pose), 3.2 if pose is Pose.READY else _ZOOM, portrait=pose is Pose.READY
        )
    turn = FEET_TO_THE_RIGHT @ rotation(x=roll)
    yield Shot(Pose.PRONE, lying(fallen, turn * 0.95, middle, vec(0, 0, 0.2)))
    yield Shot(Pose.OUT, lying(fallen, np.diag((0.9, 0.9, 0.5)) @ turn, middle, vec(0, 0, 0.08)))


def _crocodile() -> Iterator[Shot]:
    return _beast(beasts.crocodile, beasts.crocodile(Pose.READY), 155, vec(0, 0, 0.2))


def _dragon() -> Iterator[Shot]:
    return _beast(beasts.dragon, beasts.dragon(Pose.STRIKE, wing_spread=0.6), 72, vec(0.05, 0, 0.45))


def _creature(build: Callable[[Pose], Posed], roll: float, middle: float) -> Iterator[Shot]:
    return _beast(build, build(Pose.GUARD), roll, vec(0, 0, middle))


def _weapon(weapon: WeaponModel) -> Iterator[Shot]:
    for pose in STANDING:
        for facing, bearing in _BEARINGS.items():
            yield Shot(f"{pose}.{facing}", Posed(wielding.held(weapon, pose, bearing, _STATURE), {}))
    bust = wielding.displayed(weapon, _PORTRAIT_BEARING, _STATURE)
    yield Shot(f"{Pose.READY}.{PORTRAIT}", Posed(bust, {}), _PORTRAIT_ZOOM, _EYE_LEVEL)
    yield Shot("prone", Posed(wielding.clutched(weapon), {}))
    yield Shot("lying", Posed(wielding.dropped(weapon), {}))


def _shield(build: Callable[[], Model]) -> Iterator[Shot]:
    def turned(turn: Array, at: tuple[float, float, float] = (0, 0, 0)) -> Posed:
        return Posed(Model().add(build(), at, turn), {})

    yield from _all_round(Arm.CARRY, turned(rotation(z=-24, y=-8)), portrait=True)
    yield from _all_round(Arm.BLOCK, turned(rotation(z=-4, y=-12), (0, 0, 0.08)))
    yield from _all_round(Arm.SWEEP, turned(rotation(z=-72, y=-8)))
    yield from _all_round("slung", turned(rotation(z=180, y=-8), (-0.03, 0, -0.04)), portrait=True)
    yield Shot("prone", turned(rotation(z=-5, y=-35)))
    yield Shot("lying", turned(rotation(z=30, y=-72), (0, 0, 0)))


def _quiver() -> Iterator[Shot]:
    return _all_round("slung", Posed(gear.quiver(), {}), portrait=True)


def pieces() -> dict[str, Callable[[], Iterable[Shot]]]:
    """The name of each file under assets/figures, and how to get its layers."""
    found: dict[str, Callable[[], Iterable[Shot]]] = {
        "base": _bases,
        "heater": partial(_shield, gear.heater),
        "roundshield": partial(_shield, gear.round_shield),
        "quiver": _quiver,
        Body.CROCODILE: _crocodile,
        Body.DRAGON: _dragon,
    }
    found |= {body: partial(_creature, *how) for body, how in _CREATURES.items()}
    found |= {weapon: partial(_weapon, weapon) for weapon in WeaponModel}
    for body, build in _HUMANOIDS.items():
        for armor in Armor:
            found.setdefault(body_piece(body, armor), partial(_body, build(armor)))
            found.setdefault(arms_piece(body, armor), partial(_arms, build(armor)))
    for body in FACED:
        found.setdefault(features_piece(body), partial(_features, _HUMANOIDS[body](Armor.NONE)))
    return found
