"""Weapons. Each is gripped at the origin and points up z, with its edge toward +x."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from gambeson.ui.board.miniatures.armory import WeaponModel
from tools.art.figures.paints import (
    BLADE,
    BONE,
    DARK_HIDE,
    GOLD,
    GREY,
    IRON,
    LINEN,
    SIDES,
    STEEL,
    TEAM,
    WOOD,
    moss,
)
from tools.art.raycast import Array, Model, ring, rotation, smoothstep, vec


def _sword(length: float, width: float, guard: float, hilt: float = 0.1, fittings: str = GOLD) -> Model:
    model = Model()
    point = length / 0.2
    facets = [(a, b, 0, 1) for a, b in product(SIDES, SIDES)] + [(side, 0, point, point) for side in SIDES]
    model.box((0, 0, 0.08 + length / 2), (width, 0.018, length / 2), BLADE, "blade", cut=facets, bevel=0.006)
    model.chain(
        [(-guard, 0, 0.095), (0, 0, 0.072), (guard, 0, 0.095)], (0.018, 0.024, 0.018), fittings, "gold"
    )
    model.cone((0, 0, -hilt), (0, 0, 0.07), 0.021, 0.021, DARK_HIDE, "leather")
    model.ball((0, 0, -hilt - 0.01), 0.033, fittings, "gold")
    return model


def _haft(below: float, above: float, radius: float = 0.022) -> Model:
    model = Model()
    model.cone((0, 0, -below), (0, 0, above), radius, radius, WOOD, "wood")
    model.cone((0, 0, -0.09), (0, 0, 0.1), radius + 0.005, radius + 0.005, DARK_HIDE, "leather")
    model.ball((0, 0, -below), radius + 0.008, IRON, "steel")
    return model


def _honed(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    colours: Array = colour * (0.5 + 1.1 * smoothstep(0.68, 0.8, np.hypot(local[:, 0], local[:, 2])))[:, None]
    return colours


def _axe_head(model: Model, height: float, reach: float, sides: tuple[int, ...]) -> None:
    for side in sides:
        fan = [(-side * 0.8, 0, edge, 0.1) for edge in SIDES]
        model.ball((0, 0, height), (reach, 0.026, reach), BLADE, "blade", cut=fan, paint=_honed, bevel=0.008)
    model.cone((0, 0, height - 0.05), (0, 0, height + 0.05), 0.036, 0.036, IRON, "steel")


def _axe(below: float, above: float, reach: float, sides: tuple[int, ...] = (1,)) -> Model:
    model = _haft(below, above + 0.08)
    _axe_head(model, above, reach, sides)
    return model


def _club() -> Model:
    model = Model()
    model.limb((0, 0, -0.1), (0, 0, 0.46), 0.024, 0.075, WOOD, "wood")
    model.cone((0, 0, 0.3), (0, 0, 0.335), 0.066, 0.069, IRON, "steel")
    for row, height in enumerate((0.39, 0.47)):
        for point, _ in ring(5, 0.068, 0.068, height, row / 2):
            model.ball(point, 0.022, "#5e4026", "wood")
    return model


def _mace() -> Model:
    model = _haft(0.12, 0.45)
    head = vec(0, 0, 0.46)
    model.ball(head, 0.08, STEEL, "steel")
    spikes = [point for height in (-0.5, 0.5) for point, _ in ring(5, 0.86, 0.86, height, height / 2)]
    for outward in [*spikes, vec(0, 0, 1)]:
        model.cone(head + outward * 0.07, head + outward * 0.14, 0.028, 0.002, BLADE, "blade")
    return model


def _warhammer() -> Model:
    model = _haft(0.15, 0.58)
    model.box((0.04, 0, 0.5), (0.1, 0.058, 0.066), STEEL, "blade", bevel=0.025)
    model.box((0, 0, 0.5), (0.028, 0.064, 0.072), GOLD, "gold")
    model.cone((-0.05, 0, 0.5), (-0.21, 0, 0.46), 0.05, 0.003, STEEL, "steel")
    return model


def _polearm() -> Model:
    model = _haft(0.6, 0.74, 0.021)
    model.cone((0, 0, 0.7), (0, 0, 0.8), 0.02, 0.062, BLADE, "blade", flat=0.4, hint=(0, 1, 0))
    model.cone((0, 0, 0.8), (0, 0, 1.02), 0.062, 0.002, BLADE, "blade", flat=0.4, hint=(0, 1, 0))
    return model


def _spear() -> Model:
    model = _polearm()
    pennant = [(0.45, 0, edge, 0.6) for edge in SIDES]
    model.box((0.14, 0, 0.6), (0.14, 0.008, 0.072), GREY, "cloth", rotation(y=6), pennant, dye=TEAM)
    return model


def _halberd() -> Model:
    model = _polearm()
    _axe_head(model, 0.62, 0.21, (1,))
    model.cone((0, 0, 0.62), (-0.16, 0, 0.58), 0.035, 0.002, STEEL, "steel")
    return model


def _staff() -> Model:
    model = Model()
    model.chain([(0, 0, -0.62), (0.008, 0, 0), (-0.015, 0, 0.36), (0, 0, 0.52)], (0.02, 0.029), WOOD, "wood")
    model.ball((0, 0, 0.62), 0.064, "#4fc8f0", "glow")
    for point, _ in ring(3, 0.075, 0.075, 0.58):
        model.chain([(0, 0, 0.5), point, point * (0.7, 0.7, 1.19)], (0.02, 0.008), GOLD, "gold")
    return model


def _claws() -> Model:
    model = Model()
    for finger in (-1, 0, 1):
        talon = [(finger * 0.035, 0, 0.03), (finger * 0.07, 0.01, 0.16), (finger * 0.085, 0.06, 0.27)]
        model.chain(talon, (0.024, 0.018, 0.003), BONE, "bone")
    return model


def _sling() -> Model:
    model = Model()
    for side in SIDES:
        model.cone((0, 0, 0), (side * 0.045, 0, 0.33), 0.008, 0.008, LINEN)
    model.ball((0, 0, 0.35), (0.062, 0.04, 0.05), DARK_HIDE, "leather")
    model.ball((0, 0, 0.33), 0.046, "#a8a49a", "stone")
    return model


def _boulder() -> Model:
    model = Model()
    model.rock(
        (0, 0, 0.16), (0.17, 0.16, 0.16), "#948c7c", np.random.default_rng(3), 22, (0.6, 0.76), paint=moss
    )
    return model


def _crossbow() -> Model:
    model = Model()
    model.box((0, 0, 0.14), (0.028, 0.03, 0.28), WOOD, "wood")
    prod = [vec(across * 0.25, 0, 0.39 - 0.1 * across**2) for across in np.linspace(-1, 1, 7)]
    model.chain(prod, (0.012, 0.026, 0.012), STEEL, "steel")
    for tip in (prod[0], prod[-1]):
        model.cone(tip, (0, 0, 0.12), 0.007, 0.007, LINEN)
    model.cone((0, 0, 0.41), (0, 0, 0.5), 0.026, 0.002, BLADE, "blade")
    return model


def bow(long: bool, nock: Array | None = None) -> Model:
    """A bow that shoots along +x. With a `nock`, its string is drawn there behind an arrow."""
    half_length, colour = (0.56, "#c89652") if long else (0.39, "#b87c40")
    bend = 0.13 if nock is None else 0.11 - nock[0] * 0.27
    recurve = 0 if long else 0.07
    stave = [
        vec(-bend * along**2 + recurve * along**6, 0, along * half_length) for along in np.linspace(-1, 1, 11)
    ]
    model = Model()
    model.chain(stave, (0.016, 0.035, 0.016), colour, "wood")
    model.cone((0, 0, -0.085), (0, 0, 0.085), 0.036, 0.036, GREY, dye=TEAM)
    for tip in (stave[0], stave[-1]):
        model.cone(tip, tip * (1, 1, 0) if nock is None else nock, 0.006, 0.006, LINEN)
        model.ball(tip, 0.019, BONE, "bone")
    if nock is not None:
        along = -nock / np.linalg.norm(nock)
        model.cone(nock, nock + along * 0.56, 0.009, 0.009, LINEN)
        model.cone(nock + along * 0.54, nock + along * 0.64, 0.028, 0.002, BLADE, "blade")
    return model


WEAPONS: dict[WeaponModel, Callable[[], Model]] = {
    WeaponModel.DAGGER: partial(_sword, 0.25, 0.04, 0.06, 0.07, IRON),
    WeaponModel.SHORTSWORD: partial(_sword, 0.43, 0.054, 0.08, 0.08, IRON),
    WeaponModel.LONGSWORD: partial(_sword, 0.64, 0.052, 0.12),
    WeaponModel.GREATSWORD: partial(_sword, 0.86, 0.072, 0.17, 0.2),
    WeaponModel.HANDAXE: partial(_axe, 0.1, 0.32, 0.18),
    WeaponModel.BATTLEAXE: partial(_axe, 0.18, 0.5, 0.26),
    WeaponModel.GREATAXE: partial(_axe, 0.34, 0.62, 0.26, SIDES),
    WeaponModel.CLUB: _club,
    WeaponModel.MACE: _mace,
    WeaponModel.WARHAMMER: _warhammer,
    WeaponModel.SPEAR: _spear,
    WeaponModel.HALBERD: _halberd,
    WeaponModel.STAFF: _staff,
    WeaponModel.CLAWS: _claws,
    WeaponModel.SHORTBOW: partial(bow, long=False),
    WeaponModel.LONGBOW: partial(bow, long=True),
    WeaponModel.CROSSBOW: _crossbow,
    WeaponModel.SLING: _sling,
    WeaponModel.BOULDER: _boulder,
}
