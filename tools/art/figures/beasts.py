"""The crocodile and the dragon. They carry nothing, so each pose is a whole model."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.interpolate import make_interp_spline

from gambeson.ui.board.miniatures.stances import Pose
from tools.art.figures.humanoid import Posed
from tools.art.figures.paints import BONE, GOLD, GREY, INK, IVORY, SIDES, TEAM, scaly, shaded
from tools.art.figures.parts import LUNGES, eyes, membrane
from tools.art.raycast import Array, Model, Vector, linear, rotation, smoothstep, unit, vec

_CROCODILE, _CROCODILE_BELLY = "#587a3c", "#cfc58a"
_DRAGON, _DRAGON_BELLY = "#8e2c34", "#e0c08a"


def curve(points: Sequence[Vector], count: int) -> list[Array]:
    spline = make_interp_spline(np.linspace(0, 1, len(points)), np.array(points), k=2)
    return list(spline(np.linspace(0, 1, count)))


def _plated(colour: Array, local: Array, world: Array, normals: Array) -> Array:
    return shaded(colour, 0.55 + 0.45 * smoothstep(0, 0.3, local[:, 2] * 4 % 1))


def jaws(length: float, width: float, gape: float, hide: str, throat: str) -> Model:
    """A toothed snout, hinged at the origin and open by `gape` degrees."""
    model = Model()
    for down, colour, share in ((-1, hide, -0.6), (1, throat, 0.4)):
        jaw = Model()
        lift = -down * 0.028
        jaw.cone(
            (0, 0, lift), (length, 0, lift), width, width * 0.62, colour, "leather", flat=0.5, hint=(0, 0, 1)
        )
        jaw.ball((length, 0, lift * 1.2), vec(0.6, 0.7, 0.42) * width, colour, "leather")
        jaw.ball((length * 0.5, 0, down * 0.008), (length * 0.52, width * 0.62, 0.016), "#b04a50", "skin")
        for side in SIDES:
            for along in np.linspace(0.35, 1.05, 5) + down * 0.04:
                root = vec(length * along, side * width * (0.95 - 0.38 * along), lift * 0.5)
                jaw.cone(root, root + vec(0, side * 0.006, down * 0.058), 0.015, 0.002, IVORY, "bone")
            if down < 0:
                jaw.ball((length + 0.01, side * 0.026, 0.033 + width * 0.36), 0.011, INK)
        model.add(jaw, turn=rotation(y=gape * share))
    return model


def _clawed_leg(model: Model, joints: Sequence[Vector], radii: Sequence[float], hide: str) -> None:
    model.chain(joints, radii, hide, "leather", paint=scaly)
    foot = np.asarray(joints[-1], float)
    for splay in (-1, 0, 1):
        toe = foot + vec(0.07, splay * 0.042, -0.015)
        model.limb(foot, toe, radii[-1] * 0.7, 0.022, hide, "leather")
        model.cone(toe, toe + vec(0.06, splay * 0.015, -0.018), 0.018, 0.002, BONE, "bone")


def crocodile(pose: Pose) -> Posed:
    forward, rise, pitch, gape = LUNGES[pose]
    neck = vec(0.2 + forward, 0, 0.24 + rise)
    model = Model()
    model.ball((-0.06, 0, 0.2), (0.32, 0.185, 0.135), _CROCODILE, "leather", paint=scaly)
    model.ball((-0.05, 0, 0.16), (0.3, 0.175, 0.12), _CROCODILE_BELLY, "leather")
    model.limb((0.06, 0, 0.21), neck, 0.135, 0.112, _CROCODILE, "leather", paint=scaly)
    tail = curve(
        [(-0.26, 0, 0.19), (-0.45, 0.06, 0.15), (-0.5, 0.25, 0.11), (-0.33, 0.43, 0.08), (-0.14, 0.46, 0.1)],
        11,
    )
    model.chain(tail, (0.125, 0.07, 0.014), _CROCODILE, "leather", paint=scaly)
    ridge = linear(_CROCODILE) * 0.5
    for point, radius in zip(tail, np.linspace(0.115, 0.012, len(tail)), strict=True):
        model.cone(
            point + vec(0, 0, radius * 0.7), point + vec(0, 0, radius + 0.055), 0.036, 0.004, ridge, "leather"
        )
    for along in np.linspace(-0.25, 0.05, 5):
        for across in (-0.075, 0, 0.075):
            root = vec(along, across, 0.315 - abs(across) * 0.2 - (along + 0.06) ** 2 * 0.7)
            model.cone(root, root + vec(-0.01, across * 0.2, 0.06), 0.034, 0.005, ridge, "leather")
    for side in SIDES:
        for along in (0.1, -0.22):
            leg = [
                (along, side * 0.13, 0.18),
                (along - 0.03, side * 0.26, 0.16),
                (along + 0.02, side * 0.27, 0.04),
            ]
            _clawed_leg(model, leg, (0.078, 0.042), _CROCODILE)
    collar = (neck + vec(0.06, 0, 0.21)) / 2
    toward = unit(neck - (0.06, 0, 0.21))
    model.cone(collar - toward * 0.04, collar + toward * 0.04, 0.15, 0.142, GREY, "paint", dye=TEAM)
    for bearing in range(-90, 91, 45):
        model.ball(collar + rotation(x=bearing) @ vec(0, 0, 0.146), 0.019, GOLD, "gold")

    head = Model().add(jaws(0.3, 0.105, gape, _CROCODILE, _CROCODILE_BELLY), (0.05, 0, -0.01))
    head.ball((0.04, 0, 0.02), (0.12, 0.118, 0.09), _CROCODILE, "leather", paint=scaly)
    for side in SIDES:
        head.ball((0.07, side * 0.062, 0.1), 0.044, _CROCODILE, "leather")
    eyes(head, (0.096, 0.085, 0.106), 0.026, "#ffd84a", 45)
    model.add(head, neck, rotation(y=pitch))
    return Posed(model, {"face": (neck + vec(0.14, 0, 0.1), 0.9)})


# Where the head is, its pitch, the gape of its jaws, and how far the wings are swept forward.
_DRAGON_HEADS = {
    Pose.READY: (vec(0.2, 0, 1.04), 4, 16, 20),
    Pose.WINDUP: (vec(0.02, 0, 1.14), -28, 36, 8),
    Pose.STRIKE: (vec(0.42, 0, 0.78), 16, 50, 32),
    Pose.GUARD: (vec(0.2, 0, 0.86), 24, 3, 100),
}


def dragon(pose: Pose, wing_spread: float = 1) -> Posed:
    head, pitch, gape, sweep = _DRAGON_HEADS[pose]
    model = Model()
    lean = rotation(y=32)
    model.ball((-0.04, 0, 0.42), (0.2, 0.2, 0.3), _DRAGON, "leather", lean, paint=scaly)
    model.ball((0.02, 0, 0.39), (0.17, 0.15, 0.28), _DRAGON_BELLY, "leather", lean, paint=_plated)
    neck = curve(
        [(0.05, 0, 0.56), (0.1, 0, 0.7) + (head - (0.2, 0, 1.04)) * 0.2, head - (0.11, 0, 0.13), head], 8
    )
    model.chain(neck, (0.14, 0.09, 0.08), _DRAGON, "leather", paint=scaly)
    for point, radius in zip(neck[:-1], np.linspace(0.105, 0.055, 7), strict=True):
        model.ball(point + vec(0.045, 0, -0.015), radius, _DRAGON_BELLY, "leather")
    tail = curve(
        [(-0.15, 0, 0.26), (-0.37, 0.04, 0.13), (-0.42, 0.25, 0.08), (-0.2, 0.43, 0.07), (0.04, 0.43, 0.14)],
        11,
    )
    model.chain(tail, (0.13, 0.065, 0.018), _DRAGON, "leather", paint=scaly)
    model.cone(tail[-1], tail[-1] + unit(tail[-1] - tail[-2]) * 0.14, 0.055, 0.002, BONE, "bone", flat=0.4)
    spine = [(point, vec(-1, 0, 0.45), 0.09) for point in neck[2:-1]]
    spine += [(vec(-0.02 - step * 0.05, 0, 0.56 - step * 0.08), vec(-1, 0, 0.7), 0.16) for step in range(4)]
    spine += [(point, vec(0, 0, 1), 0.1 - 0.011 * index) for index, point in enumerate(tail[2:-1])]
    for point, outward, radius in spine:
        root = point + unit(outward) * radius * 0.7
        model.cone(root, root + unit(outward) * 0.11, 0.034, 0.003, "#3a2028", "bone")
    for side in SIDES:
        mirror = vec(1, side, 1)
        hind = [(-0.12, 0.14, 0.28), (0.03, 0.24, 0.22), (-0.07, 0.24, 0.08), (0, 0.24, 0.04)]
        _clawed_leg(model, [mirror * joint for joint in hind], (0.13, 0.075, 0.05), _DRAGON)
        fore = [(0.09, 0.14, 0.52), (0.13, 0.19, 0.29), (0.22, 0.13, 0.04)]
        _clawed_leg(model, [mirror * joint for joint in fore], (0.08, 0.052, 0.044), _DRAGON)
        turn = np.diag(mirror) @ rotation(z=-sweep)
        model.add(_wing(), mirror * (-0.06, 0.11, 0.62), turn, wing_spread)
    model.add(_dragon_head(gape), head, rotation(y=pitch), 1.08)
    return Posed(model, {"face": (head + vec(0.07, 0, 0.02), 1.1)})


def _wing() -> Model:
    """The right wing, from its root."""
    elbow, wrist = vec(-0.1, 0.14, 0.18), vec(-0.05, 0.26, 0.5)
    tips = [vec(-0.26, 0.62, 0.44), vec(-0.3, 0.56, 0.1), vec(-0.3, 0.35, -0.1), vec(-0.12, 0.04, -0.16)]
    wing = Model()
    wing.chain([(0, 0, 0), elbow, wrist], (0.055, 0.03), _DRAGON, "leather")
    wing.cone(wrist, wrist + vec(0.05, -0.01, 0.1), 0.024, 0.002, BONE, "bone")
    for tip in tips[:-1]:
        wing.limb(wrist, tip, 0.024, 0.009, _DRAGON, "leather")
    for panel, (one, other) in enumerate(pairwise(tips)):
        scallop = wrist + ((one + other) / 2 - wrist) * 0.8 + vec(-0.025, 0, 0)
        for tip in (one, other):
            membrane(wing, (wrist, tip, scallop), GREY * (0.9 - 0.12 * panel), "leather", dye=TEAM)
    for corners in ((wrist, elbow, tips[-1]), (elbow, vec(0, 0, 0), tips[-1])):
        membrane(wing, corners, GREY * 0.6, "leather", dye=TEAM)
    return wing


def _dragon_head(gape: float) -> Model:
    head = Model().add(jaws(0.2, 0.085, gape, _DRAGON, _DRAGON_BELLY), (0.04, 0, -0.025))
    head.ball((0.01, 0, 0.015), (0.12, 0.102, 0.095), _DRAGON, "leather", paint=scaly)
    eyes(head, (0.083, 0.072, 0.048), 0.025, "#ffd84a", 48)
    for side in SIDES:
        head.limb(
            (0.115, side * 0.04, 0.062), (0.03, side * 0.088, 0.092), 0.014, 0.022, "#5a2028", "leather"
        )
        horn = [(-0.02, side * 0.055, 0.08), (-0.13, side * 0.1, 0.15), (-0.19, side * 0.11, 0.28)]
        head.chain(horn, (0.034, 0.024, 0.004), BONE, "bone")
        head.cone((-0.02, side * 0.08, -0.01), (-0.14, side * 0.17, 0.01), 0.036, 0.003, BONE, "bone")
    return head
