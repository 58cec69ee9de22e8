"""What an animation is made of. Places are in cells: x, y and level."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from pygame import Vector3

from gambeson.battle.components import Fate
from gambeson.battle.events import Event, Left
from gambeson.battle.view import View
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import Weapon
from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback.sprays import Spray
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.sound import Sound


class Posing(NamedTuple):
    """How a miniature departs from what the view says of its fighter."""

    spot: Vector3 | None = None
    facing: Facing | None = None
    pose: Pose | None = None
    tilt: float = 0  # degrees
    flash: float = 0
    shieldless: bool = False  # it has left the hand, though the view does not say so yet


class Missile(NamedTuple):
    tail: Vector3
    head: Vector3


class Tossed(NamedTuple):
    """Gear in the air."""

    owner: int
    weapon: Weapon | None  # None for the shield
    spot: Vector3


class Burst(NamedTuple):
    """A sign that swells and fades over each of some cells."""

    cells: Sequence[Cell]
    icon: Icon
    colour: Colour
    strength: float = 1


class Hush(NamedTuple):
    """All goes dark but for two fighters."""

    between: tuple[Vector3, Vector3]
    depth: float


class Tableau(NamedTuple):
    """One instant of an animation."""

    posings: Mapping[int, Posing] = {}
    missile: Missile | None = None
    tossed: Tossed | None = None
    burst: Burst | None = None
    hush: Hush | None = None


class Beat(NamedTuple):
    """A stretch of an animation. Its sounds, sprays and shake come as it begins."""

    seconds: float
    show: Callable[[float], Tableau] = lambda share: Tableau()  # given the share of it that has passed
    sounds: Sequence[Sound] = ()
    sprays: Sequence[Spray] = ()
    shake: float = 0  # design units
    fells: Mapping[int, Pose] = {}  # who lies so from now on, though the view does not say so yet


class Caption(NamedTuple):
    """Words that float up from a cell."""

    text: str
    cell: Cell
    colour: Colour = palette.TEXT
    size: float = 15


class Banner(NamedTuple):
    title: str
    detail: str
    colour: Colour


class Script(NamedTuple):
    """An event's animation. The view changes, and the words appear, between `lead` and `follow`."""

    lead: Sequence[Beat] = ()
    follow: Sequence[Beat] = ()
    captions: Sequence[Caption] = ()
    banner: Banner | None = None
    scene: Sequence[Cell] = ()  # what the camera has to show

    @property
    def seconds(self) -> float:
        return sum(beat.seconds for beat in (*self.lead, *self.follow))


class Cue(NamedTuple):
    """What a script is written from, besides its event."""

    before: View
    after: View
    spot: Callable[[Cell], Vector3]  # where a base rests on a cell
    leftwards: tuple[float, float] = (-1, 1)  # the way across the board that is seen as left
    coming: Sequence[Event] = ()  # what is known to happen next
    felled: Collection[int] = ()  # those whom an earlier beat has laid on the ground

    def stands(self, fighter: int) -> bool:
        return self.before.fighters[fighter].upright and fighter not in self.felled

    def finishes(self, fighter: int) -> bool:
        """Whether this event's harm puts a fighter out, which a later event will tell."""
        if self.after.fighters[fighter].combatant.status is not Status.OUT:
            return False
        leavings = (each for each in self.coming if isinstance(each, Left) and each.fighter == fighter)
        return any(each.fate is Fate.OUT and not each.vanished for each in leavings)

    def lean(self, way: Vector3) -> int:
        """The sign of a tilt that tips a miniature that way."""
        return 1 if way.xy.dot(self.leftwards) >= 0 else -1

    def cell_of(self, fighter: int) -> Cell:
        return self.before.fighters[fighter].cell

    def spot_of(self, fighter: int) -> Vector3:
        return self.spot(self.cell_of(fighter))
