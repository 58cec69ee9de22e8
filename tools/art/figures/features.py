"""Hairdos and marks, which the game adds to a head. All are built about the head's centre."""

from collections.abc import Callable

import numpy as np

from gambeson.ui.board.miniatures.faces import FaceMark, Hairdo
from tools.art.figures.paints import GOLD, GREY, HAIR, INK, IVORY, SIDES, strands
from tools.art.raycast import Array, Model, rotation, unit, vec

_SKIN_DEEP = 0.152  # just clear of any head, or depth would not tell a mark from the skin


def _on_face(across: float, up: float) -> Array:
    return unit(vec(0.125, across, up)) * _SKIN_DEEP


def _braid(model: Model, root: Array, tip: Array, girth: float) -> None:
    for knot, centre in enumerate(np.linspace(root, tip, 6)):
        model.ball(centre, girth * (1 - 0.06 * knot), GREY * (0.8 + 0.25 * (knot % 2)), "leather", dye=HAIR)
    model.ball(tip - (0, 0, 0.03), girth * 0.55, GOLD, "gold")
    model.cone(tip - (0, 0, 0.03), tip - (0, 0, 0.1), girth * 0.7, 0.006, GREY, "leather", dye=HAIR)


def _braids() -> Model:
    model = Model()
    for side in SIDES:
        _braid(model, vec(0.06, side * 0.135, -0.03), vec(0.15, side * 0.135, -0.27), 0.042)
    return model


def _plait() -> Model:
    model = Model()
    _braid(model, vec(0.05, -0.135, -0.02), vec(0.17, -0.09, -0.3), 0.054)
    _braid(model, vec(-0.15, 0, -0.04), vec(-0.25, 0, -0.3), 0.054)
    return model


def _mane() -> Model:
    model = Model()
    for lock, bearing in enumerate(np.linspace(62, 298, 13)):
        turn = rotation(z=bearing)
        strand = [turn @ vec(0.115, 0, 0.02), turn @ vec(0.155, 0, -0.1), turn @ vec(0.2, 0, -0.21)]
        model.chain(strand, (0.036, 0.048, 0.022), GREY * (0.8 + 0.25 * (lock % 2)), "leather", dye=HAIR)
    return model


def _beard() -> Model:
    model = Model()
    model.ball((0.095, 0, -0.14), (0.075, 0.098, 0.075), GREY, "leather", paint=strands, dye=HAIR)
    model.cone((0.115, 0, -0.16), (0.17, 0, -0.28), 0.066, 0.012, GREY, "leather", paint=strands, dye=HAIR)
    for side in SIDES:
        model.limb(
            (0.04, side * 0.12, -0.03), (0.08, side * 0.075, -0.13), 0.022, 0.04, GREY, "leather", dye=HAIR
        )
        model.limb(
            (0.145, side * 0.012, -0.056), (0.13, side * 0.07, -0.082), 0.017, 0.012, GREY * 0.8, dye=HAIR
        )
    return model


def _eyepatch() -> Model:
    model = Model()
    model.ball(_on_face(0.058, 0.002) * 0.95, (0.018, 0.04, 0.036), INK, "leather", rotation(z=24))
    strap = [(0.3, -0.06), (0.13, -0.02), (0.058, 0.01), (0, 0.045), (-0.06, 0.075)]
    model.chain([_on_face(*point) * 0.96 for point in strap], 0.008, INK, "leather")
    return model


def _warpaint() -> Model:
    model = Model()
    for side in SIDES:
        for up in (-0.04, -0.068):
            ends = (_on_face(side * across, up * slope) * 0.96 for across, slope in ((0.055, 1), (0.13, 1.2)))
            model.chain(list(ends), 0.009, IVORY)
    return model


def _scar() -> Model:
    model = Model()
    line = [(-0.035, 0.07), (-0.05, 0.035), (-0.068, -0.03), (-0.09, -0.085)]
    model.chain([_on_face(*point) * 0.97 for point in line], (0.005, 0.01, 0.005), "#b0443e", "skin")
    return model


FEATURES: dict[str, Callable[[], Model]] = {
    Hairdo.BRAIDS: _braids,
    Hairdo.MANE: _mane,
    Hairdo.PLAIT: _plait,
    Hairdo.BEARD: _beard,
    FaceMark.EYEPATCH: _eyepatch,
    FaceMark.WARPAINT: _warpaint,
    FaceMark.SCAR: _scar,
}
