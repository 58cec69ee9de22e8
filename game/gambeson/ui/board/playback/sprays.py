"""What flies off a blow, a step or a fall. Lengths are in cell widths, as seen."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector3

from gambeson.battle.view import View
from gambeson.ui.board.miniatures.looks import Body, body_of
from gambeson.ui.board.playback.specks import Shape
from gambeson.ui.kit.palette import Colour


class Points(Enum):
    """Which way a particle's picture is turned."""

    UP = auto()
    ALONG = auto()  # the way that it flies
    SPINNING = auto()


class Matter(NamedTuple):
    shape: Shape
    colour: Colour
    size: float
    seconds: float = 0.45
    pieces: int = 1
    reach: float = 0
    spread: float = 180  # degrees to either side of the way
    rise: float = 0
    weight: float = 0  # how far it drops in its life, unless the ground stops it
    points: Points = Points.UP

    @property
    def sign(self) -> bool:
        """A single picture that says what happened, and so is kept under reduced motion."""
        return self.pieces == 1


class Spray(NamedTuple):
    matter: Matter
    ground: Vector3
    lift: float = 0  # levels
    way: Vector3 | None = None


ALONG, SPINNING = Points.ALONG, Points.SPINNING
AIR, STEEL, GOLD, RED, EARTH = "#dfeaf5", "#b4c6da", "#ffcf5c", "#e0342c", "#dccbaa"

SWEEP = Matter(Shape.SWEEP, "#cfe2ff", 0.66, 0.17, reach=0.16, spread=0, points=ALONG)
THRUST = Matter(Shape.STREAKS, AIR, 0.35, 0.17, reach=0.2, spread=0, points=ALONG)
WHIFF = Matter(Shape.WHIRL, AIR, 0.49, 0.45, reach=0.5, spread=0)
STREAKS = Matter(Shape.STREAKS, "#9fe8ff", 0.56, 0.4, reach=0.12, spread=0, points=ALONG)
BLADES = Matter(Shape.BLADES, GOLD, 0.5)
SHIELD = Matter(Shape.SHIELD, "#5f9be0", 0.43)
RINGS = Matter(Shape.RINGS, "#bfe2ff", 0.8)
CRUMBLE = Matter(Shape.CRUMBLE, "#ecd08a", 0.66, 0.55)
SLASH = Matter(Shape.SLASH, RED, 0.66, 0.4)
STAR = Matter(Shape.STAR, GOLD, 1.12, 0.36)
CRACK = Matter(Shape.CRACK, STEEL, 0.56, 0.55)
SHOCK = Matter(Shape.RIPPLE, "#fff2d6", 1.5, 0.5)
RIPPLE = Matter(Shape.RIPPLE, "#bfeeff", 0.8, 0.5)
KNOCK = Matter(Shape.STAR, "#fff2d6", 0.49, 0.25)
CUT = Matter(Shape.CUT, "#ffffff", 2.2, 0.4)
WIDE_SWEEP = SWEEP._replace(size=1.3, seconds=0.34, reach=0.3)
RUSH = THRUST._replace(size=0.8, seconds=0.3)
GLINT = Matter(Shape.STAR, "#ffffff", 0.3, 0.25)
UPRIGHT_SIGNS = (SLASH, RINGS, BLADES, WHIFF, SHIELD, CRUMBLE, SHOCK, STAR, CRACK, KNOCK, CUT)

SPARKS = Matter(Shape.SPARK, GOLD, 0.24, 0.42, 14, 0.95, 180, 0.5, 0.45, ALONG)
RICOCHET = Matter(Shape.SPARK, "#bfe2ff", 0.26, 0.34, 8, 0.95, 38, 0.35, 0.1, ALONG)
CHIPS = Matter(Shape.SHARD, "#c08a4c", 0.1, 0.55, 8, 0.5, 80, 0.5, 1.2, SPINNING)
SHARDS = Matter(Shape.SHARD, STEEL, 0.18, 0.95, 11, 1.0, 180, 0.9, 2.4, SPINNING)
SWEAT = Matter(Shape.DROP, "#d6f1ff", 0.12, 0.55, 6, 0.45, 180, 0.7, 0.8, ALONG)
BLOOD = Matter(Shape.DROP, RED, 0.12, 0.65, 11, 0.75, 42, 0.45, 1.6, ALONG)
GORE = BLOOD._replace(pieces=18, reach=1.1, size=0.14, seconds=0.8)
DRIP = BLOOD._replace(pieces=5, reach=0.15, spread=180, rise=0.1)
SPLASH = Matter(Shape.DROP, "#bfeeff", 0.09, 0.45, 7, 0.3, 180, 0.8, 1.0, ALONG)
SCUFF = Matter(Shape.PUFF, EARTH, 0.2, 0.35, 2, 0.16, 180, 0.08)
DUST = Matter(Shape.PUFF, EARTH, 0.3, 0.5, 5, 0.42, 60, 0.1)
CLOUD = Matter(Shape.PUFF, EARTH, 0.34, 0.6, 9, 0.95, 180, 0.14)
FLAMES = Matter(Shape.PUFF, "#ff9433", 0.46, 0.6, 4, 0.3, 180, 0.6)
MOTES = Matter(Shape.PLUS, "#6fe0b0", 0.14, 0.8, 7, 0.35, 180, 0.8)
RUST = CHIPS._replace(colour="#b5562a", spread=180, reach=0.3, rise=0.1)

_BLOODLESS = {Body.SKELETON: "#ece4cc", Body.GOLEM: "#a39d92"}


def as_shed(spray: Spray, view: View) -> list[Spray]:
    """Bone and stone give chips and dust where flesh gives blood."""
    matter, ground = spray.matter, spray.ground.xy
    if matter not in (SLASH, BLOOD, GORE, DRIP):
        return [spray]
    hurt = min(view.fighters.values(), key=lambda each: (ground.distance_to(each.cell), bool(each.gone)))
    if not (colour := _BLOODLESS.get(body_of(hurt.sheet))):
        return [spray]
    if matter.sign:
        return [spray._replace(matter=matter._replace(colour=colour))]
    chips = matter._replace(shape=Shape.SHARD, colour=colour, points=SPINNING)
    return [spray._replace(matter=each) for each in (DUST._replace(colour=colour), chips)]
