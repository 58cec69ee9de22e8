"""The colours, paints and chance that all the terrain shares."""

import numpy as np

from tools.art.raycast import Array, Model, Paint, Vector, fbm, linear, mix, noise, rotation, smoothstep, vec

NEUTRAL = vec(0.4, 0.4, 0.4)  # for soil and water, which the game colours as it assembles them
EAST, SOUTH, UP = vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)
MORTAR = "#3a332b"
DARK_WOOD = "#63452e"
IRON = "#4a4d56"


class Dice:
    """The chance in one variant of one piece."""

    def __init__(self, seed: int, variant: int) -> None:
        self.rng = np.random.default_rng([seed, variant])
        self.variant = variant

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def spread(self, reach: float) -> Array:
        """A level offset."""
        return vec(self.between(-reach, reach), self.between(-reach, reach), 0)

    def tilt(self, degrees: float) -> Array:
        return rotation(*self.rng.uniform(-degrees, degrees, 3))

    def heading(self) -> Array:
        return rotation(z=self.between(0, 360))

    def blend(self, one: str, other: str, darkest: float = 1, lightest: float = 1) -> Array:
        return mix(linear(one), linear(other), self.between(0, 1)) * self.between(darkest, lightest)

    def stone(self) -> Array:
        return self.blend("#9a8c72", "#7a7b7c", 0.74, 1.1)

    def crag(self) -> Array:
        return self.blend("#857564", "#6c6f78", 0.7, 1.2)

    def timber(self) -> Array:
        return self.blend("#94704a", "#846a4e", 0.68, 1.15)

    def mossy(self, moss: float = 0.75) -> Paint:
        """Cracks and moss, in a pattern of this variant's own."""
        shift = self.rng.uniform(0, 20, 3)

        def paint(colour: Array, _local: Array, world: Array, normals: Array) -> Array:
            points = world + shift
            cracks = smoothstep(0.035, 0, abs(fbm(points, 2.6, 5))) * smoothstep(
                0.1, 0.4, noise(points, 1.7, 2)
            )
            growth = fbm(points, 1.8, 3) + noise(points, 16) * 0.25 + (normals[:, 2] - 1) * 0.12
            cracked = colour * (1 - 0.45 * cracks)[:, None]
            return mix(cracked, linear("#5a6e3a"), smoothstep(0.22, 0.7, growth) * moss)

        return paint

    def grain(self, along: Array) -> Paint:
        shift = self.rng.uniform(0, 20, 3)

        def paint(colour: Array, _local: Array, world: Array, _normals: Array) -> Array:
            grained: Array = colour * (1 + 0.38 * noise(world * (1 - 0.93 * along) + shift, 48))[:, None]
            return grained

        return paint


def across(direction: Array) -> Array:
    """The other of EAST and SOUTH."""
    return vec(direction[1], direction[0], 0)


def block(model: Model, dice: Dice, centre: Vector, half: Vector, tone: float = 1, tilt: float = 1.3) -> None:
    """A dressed stone, a little chipped and askew."""
    colour, turn = dice.stone() * tone, dice.tilt(tilt)
    model.rock(centre, half, colour, dice.rng, 5, (0.88, 0.99), turn=turn, paint=dice.mossy(), bevel=0.022)
