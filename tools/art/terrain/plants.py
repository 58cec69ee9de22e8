"""Everything that grows."""

import numpy as np

from tools.art.raycast import VIEW, Array, Model, frame, linear, mix, ring, unit, vec
from tools.art.terrain.palette import DARK_WOOD, UP, Dice, across

_PETALS = ("#f4efdc", "#e8cf6a", "#f4efdc", "#b9a2dc")


def _blades(model: Model, dice: Dice, at: Array, count: int, height: float) -> None:
    colour = dice.blend("#4c6c3a", "#7c8c48", 0.7, 1.3)
    for _ in range(count):
        lean = dice.spread(1)
        tip = at + lean * height * 0.6 + UP * height * dice.between(0.6, 1.2)
        model.cone(at + lean * 0.03, tip, 0.017, 0.003, colour, "leaf", bevel=0, paint=_paler_at_tip)


def _paler_at_tip(colour: Array, local: Array, _world: Array, _normals: Array) -> Array:
    shaded: Array = colour * (1 + 0.55 * local[:, 2:])
    return shaded


def tuft(dice: Dice) -> Model:
    model = Model()
    _blades(model, dice, vec(0, 0, 0), 6, dice.between(0.09, 0.14))
    return model


def flowers(dice: Dice) -> Model:
    model = Model()
    for _ in range(6):
        head = dice.spread(0.1) + UP * dice.between(0.04, 0.075)
        model.cone(head * (0.8, 0.8, 0), head, 0.007, 0.005, "#55763e", "leaf")
        model.ball(head, (0.023, 0.023, 0.013), _PETALS[dice.variant % len(_PETALS)])
    return model


def lilies(dice: Dice) -> Model:
    model = Model()
    for pad, _ in ring(3, 0.1, 0.1, -0.132, dice.between(0, 1)):
        radius = dice.between(0.045, 0.08)
        model.cone(pad - UP * 0.01, pad, radius, radius, dice.blend("#4c7c42", "#7a9c4c"), "leaf")
    if dice.variant:
        model.ball(pad + UP * 0.015, (0.028, 0.028, 0.022), "#f2d8e0")
    return model


def _foliage(
    model: Model, dice: Dice, centre: Array, radius: float, count: int, leaf: float, tip: str
) -> None:
    radii = vec(radius, radius, radius * 0.8)
    model.ball(centre, radii * 0.92, linear("#3e6636") * 0.6, "leaf")
    for outward in unit(dice.rng.normal(size=(count, 3)) + VIEW * 0.7 + UP * 0.3):
        sunny = min(max(outward[2] * 0.6 + 0.35 + dice.between(-0.2, 0.2), 0), 1)
        model.ball(
            centre + outward * radii * dice.between(0.92, 1.06),
            vec(1.25, 0.9, 0.35) * leaf * dice.between(0.8, 1.2),
            mix(linear("#3e6636"), linear(tip), sunny),
            "leaf",
            frame(outward + dice.rng.uniform(-0.4, 0.4, 3) + UP * 0.5, -UP),
        )


def brush(dice: Dice) -> Model:
    """Tall bushes in the corners, which show round a base and leave its wedge bare, and low ones within."""
    model = Model()
    for u, v in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        radius, corner = dice.between(0.17, 0.2), vec(u, v, 0) * 0.35 + dice.spread(0.02)
        crown = corner * 0.9 + dice.spread(0.04) + UP * dice.between(0.3, 0.36)
        _foliage(model, dice, corner + UP * 0.12, radius, 70, 0.045, "#7e9e46")
        _foliage(model, dice, crown, radius * 0.72, 45, 0.042, "#8cac4c")
        if dice.between(0, 1) < 0.5:
            for outward in unit(dice.rng.normal(size=(5, 3)) * 0.5 + VIEW):
                model.ball(corner + UP * 0.12 + outward * radius * 1.05, 0.016, "#c8402e", "paint")
    for centre, _ in ring(5, 0.22, 0.22, 0, dice.between(0, 1)):
        _foliage(model, dice, centre, dice.between(0.13, 0.16), 40, 0.045, "#7e9e46")
    for _ in range(6):
        _blades(model, dice, dice.spread(0.35), 6, 0.24)
    return model


def tree(dice: Dice) -> Model:
    return _oak(dice) if dice.variant in (1, 4) else _pine(dice)


def _pine(dice: Dice) -> Model:
    model = Model()
    height = dice.between(1.55, 1.95)
    model.cone((0, 0, 0), (0, 0, 0.8), 0.11, 0.06, "#5a3e2a", "wood", paint=dice.grain(UP))
    for up in np.linspace(0, 1, 7).tolist():
        radius, tier = 0.5 * (1 - up) + 0.11, 0.42 + up * (height - 0.65)
        model.cone(UP * tier, UP * (tier + 0.42), radius * 0.7, 0.01, "#22402f", "leaf")
        for outward, _ in ring(int(12 + 26 * (1 - up)), radius, radius, 0, dice.between(0, 1)):
            root = outward * 0.2 + UP * (tier + 0.27)
            tip = outward * dice.between(0.82, 1.1) + UP * (tier - dice.between(0, 0.09))
            colour = mix(linear("#2c5a42"), linear("#5f8c4e"), dice.between(0, 0.6) + up * 0.35)
            model.cone(root, tip, 0.11 - 0.04 * up, 0.012, colour, "leaf", 0.5, UP, paint=_paler_at_tip)
    return model


def _oak(dice: Dice) -> Model:
    model = Model()
    trunk = [dice.spread(0.04) + UP * height for height in (0, 0.4, 0.8, 1.2)]
    model.chain(trunk, (0.14, 0.1, 0.07), DARK_WOOD, "wood", paint=dice.grain(UP))
    for root, _ in ring(5, 0.26, 0.26, 0, dice.between(0, 1)):
        model.limb(UP * 0.14, root, 0.08, 0.025, DARK_WOOD, "wood")
    tip = "#7e9e46" if dice.variant == 1 else "#96a046"
    _foliage(model, dice, UP * 1.55, 0.4, 170, 0.07, tip)
    for bough, _ in ring(4, 0.36, 0.36, 1.2, dice.between(0.3, 0.7)):
        model.limb(trunk[2] - UP * 0.15, bough, 0.055, 0.03, DARK_WOOD, "wood")
        _foliage(
            model, dice, bough + UP * dice.between(-0.08, 0.1), dice.between(0.28, 0.34), 140, 0.068, tip
        )
    return model


def ivy(dice: Dice, out: Array) -> Model:
    model = Model()
    for _ in range(2):
        root = out * 0.51 + across(out) * dice.between(-0.32, 0.32)
        for leaf in range(int(dice.between(16, 34))):
            centre = root + across(out) * dice.between(-1, 1) * (0.13 - leaf * 0.003) - UP * leaf * 0.014
            radii = across(out) * 0.042 + out * 0.014 + UP * 0.038
            model.ball(centre, radii, dice.blend("#3a6234", "#7a9c44"), "leaf", dice.tilt(30))
    return model
