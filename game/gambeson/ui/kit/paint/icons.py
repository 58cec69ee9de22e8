"""Vector icons, drawn on a square that runs from -12 to 12."""

from enum import StrEnum, auto
from functools import lru_cache
from math import cos, radians, sin

from pygame import Surface, Vector2

from gambeson.ui.kit.paint import shapes
from gambeson.ui.kit.paint.shapes import Mark, Point
from gambeson.ui.kit.palette import Colour

SPAN = 24


class Icon(StrEnum):
    MOVE = auto()
    STRIKE = auto()
    SHOOT = auto()
    SHOVE = auto()
    TRIP = auto()
    WITHDRAW = auto()
    STAND = auto()
    DISARM = auto()
    THROW = auto()
    PICK_UP = auto()
    SWAP = auto()
    TEND = auto()
    HEAL = auto()
    DROP = auto()
    BLAST = auto()
    BREATH = auto()
    BASH = auto()
    COVER = auto()
    BRACE = auto()
    WATCH = auto()
    RIPOSTE = auto()
    PIN_DOWN = auto()
    SWEEP = auto()
    CHARGE = auto()
    HOOK = auto()
    FLOOR = auto()
    BACKSTAB = auto()
    HURL = auto()
    QUAKE = auto()
    DRAG = auto()
    SIDEARM = auto()
    POOL = auto()
    FACE = auto()
    UNDO = auto()
    END_TURN = auto()
    MENU = auto()
    ROTATE_LEFT = auto()
    ROTATE_RIGHT = auto()
    ARROW_LEFT = auto()
    ARROW_RIGHT = auto()
    ARROW_UP = auto()
    ARROW_DOWN = auto()
    PREVIOUS = auto()
    NEXT = auto()
    UP = auto()
    DOWN = auto()
    SHIELD = auto()
    GUARD = auto()
    STAR = auto()
    CHECK = auto()
    CLOSE = auto()
    PLUS = auto()
    MINUS = auto()
    FIT = auto()
    GRID = auto()
    EYE = auto()
    LOG = auto()
    PERSON = auto()
    COMPUTER = auto()
    DIE = auto()
    SKULL = auto()
    FLAG = auto()
    TOWN = auto()
    TENT = auto()
    SIGNPOST = auto()
    COINS = auto()
    CHEST = auto()
    SCALES = auto()
    PLAY = auto()
    PAUSE = auto()
    FIRST = auto()
    LAST = auto()

    @classmethod
    def named(cls, name: str) -> "Icon":
        """An action or a condition may name one that has not been drawn."""
        return cls.__members__.get(name.upper().replace("-", "_"), cls.STAR)


Drawing = tuple[Mark, ...]


def _line(*points: Point, width: float = 2.2) -> Mark:
    return Mark(points, width)


def _fill(*points: Point) -> Mark:
    return Mark(points)


def _dot(centre: Point, radius: float) -> Mark:
    return Mark((centre,), radius * 2)


def _cut(mark: Mark) -> Mark:
    return mark._replace(erases=True)


def _arc(centre: Point, radius: float, start: int, end: int, squash: float = 1) -> list[Point]:
    angles = (radians(start + (end - start) * step / 20) for step in range(21))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * squash * sin(angle)) for angle in angles]


def _mirrored(drawing: Drawing) -> Drawing:
    return tuple(mark._replace(points=tuple((-x, y) for x, y in mark.points)) for mark in drawing)


def _moved(drawing: Drawing, across: float, down: float) -> Drawing:
    return tuple(
        mark._replace(points=tuple((x + across, y + down) for x, y in mark.points)) for mark in drawing
    )


def _turned(drawing: Drawing, degrees: int) -> Drawing:
    def turn(point: Point) -> Point:
        x, y = Vector2(point).rotate(degrees)
        return x, y

    return tuple(mark._replace(points=tuple(map(turn, mark.points))) for mark in drawing)


def _shield(size: float) -> Mark:
    half = ((0, -1.05), (0.85, -0.9), (0.85, 0.1), (0.55, 0.7), (0, 1.1))
    return _fill(*((x * size, y * size) for x, y in half), *((-x * size, y * size) for x, y in half[3:0:-1]))


def _star_point(index: int) -> Point:
    x, y = Vector2(0, -4.8 if index % 2 else -11.5).rotate(36 * index)
    return x, y + 1


def _burst_point(index: int) -> Point:
    x, y = Vector2(0, -6 if index % 2 else -12).rotate(22.5 * index)
    return x, y


def _cube(x: float, y: float) -> Mark:
    return _fill((x - 6.5, y - 6.5), (x + 6.5, y - 6.5), (x + 6.5, y + 6.5), (x - 6.5, y + 6.5))


_ARROW = (_line((-9, 0), (9, 0)), _line((3, -6), (9, 0), (3, 6)))
_CHEVRON = (_line((-3.5, -7.5), (4, 0), (-3.5, 7.5), width=2.6),)
_TRIANGLE = (_fill((-10, 8), (10, 8), (0, -8)),)
_ORBIT = (
    _line(*_arc((0, 2), 10, -35, 110, 0.55), width=2),
    _line(*_arc((0, 2), 10, 150, 215, 0.55), width=2),
    _fill((-7.5, 6.3), (-1, 2.6), (-2, 11.4)),
    _fill((0, -9), (5.5, -5.5), (0, -2), (-5.5, -5.5)),
)
_TO_END = (_fill((-8, -8), (4, 0), (-8, 8)), _line((7, -7), (7, 7), width=2.6))
_CORNER = (_line((-9, -3.5), (-9, -9), (-3.5, -9)),)
_PLUS = (_line((-8, 0), (8, 0), width=2.4), _line((0, -8), (0, 8), width=2.4))
_DAGGER = (
    _fill((0, -11), (2.8, -5), (2.4, 3), (-2.4, 3), (-2.8, -5)),
    _line((-5, 4), (5, 4)),
    _line((0, 4), (0, 10), width=3),
)
_GROUND = _line((-11, 10.5), (11, 10.5), width=1.8)

_DRAWINGS: dict[Icon, Drawing] = {
    Icon.PLAY: (_fill((-7, -10), (10, 0), (-7, 10)),),
    Icon.PAUSE: tuple(_fill((x, -9), (x + 5, -9), (x + 5, 9), (x, 9)) for x in (-7.5, 2.5)),
    Icon.FIRST: _mirrored(_TO_END),
    Icon.LAST: _TO_END,
    Icon.MOVE: (
        _fill((-7, -11), (3, -11), (2, 1), (11, 5), (11, 10), (-8, 10), (-6, 1)),
        _cut(_line((-9, -6.3), (5, -6.3), width=1.4)),
        _cut(_line((-9, 7), (12, 7), width=1)),
    ),
    Icon.STRIKE: (
        _fill((11, -11), (10, -6), (-2, 6), (-6, 2), (6, -10)),
        _line((-9, 0), (0, 9), width=2.5),
        _line((-4, 4), (-9, 9), width=3),
    ),
    Icon.SHOOT: (
        _line(*_arc((-4, 4), 12.5, -112, 22), width=2.4),
        _line((-8.7, -7.6), (-5, 5), (7.6, 8.7), width=1),
        _line((-8, 8), (8, -8), width=1.7),
        _fill((11.5, -11.5), (9.7, -4.8), (4.8, -9.7)),
    ),
    Icon.SHOVE: (
        _line((-10, -8), (-3, 0), (-10, 8), width=2.5),
        _line((-3, -8), (4, 0), (-3, 8), width=2.5),
        _line((10, -10), (10, 10), width=2.5),
    ),
    Icon.TRIP: (
        _line((-10, 10), (10, 10)),
        _line((-8, 6), (-2, -2), width=3.6),
        _dot((1.4, -6.8), 3.2),
        _line(*_arc((0, 2), 9, -45, 0), width=1.8),
        _fill((4.8, 1.5), (12, 1.5), (8.4, 7)),
    ),
    Icon.WITHDRAW: (
        _line((-8, 0), (2, 0), width=2.6),
        _fill((-12, 0), (-4, -7), (-4, 7)),
        _line(*_arc((-3, 0), 12.5, -50, 50), width=2.8),
    ),
    Icon.STAND: (
        _line((-9, 10), (9, 10)),
        _line((0, 5), (0, -4), width=3),
        _fill((0, -12), (8, -3), (-8, -3)),
    ),
    Icon.DISARM: (
        _fill((11, -11), (10, -6), (-2, 6), (-6, 2), (6, -10)),
        _line((-9, 0), (0, 9), width=2.5),
        _line((-4, 4), (-9, 9), width=3),
        _cut(_line((-6, -10), (10, 6), width=6)),
        _line((-6, -10), (10, 6)),
    ),
    Icon.THROW: (
        _dot((4, 0), 8),
        _cut(_dot((4, 0), 5.6)),
        _dot((4, 0), 3),
        *(_line((-11, y), (end, y), width=1.8) for y, end in ((-6, -5.5), (0, -7), (6, -5.5))),
    ),
    Icon.PICK_UP: (
        _line((-10, 4), (-10, 10), (10, 10), (10, 4)),
        _line((0, 5), (0, -9)),
        _line((-5.5, -4), (0, -10), (5.5, -4)),
    ),
    Icon.SWAP: (
        _line((-9, -5), (6, -5)),
        _fill((11, -5), (4, -10.5), (4, 0.5)),
        _line((9, 5), (-6, 5)),
        _fill((-11, 5), (-4, 10.5), (-4, -0.5)),
    ),
    Icon.TEND: (
        _line((-6.5, 6.5), (6.5, -6.5), width=9.5),
        *(_cut(_line((x - 4, -x - 4), (x + 4, -x + 4), width=1.3)) for x in (-2.8, 2.8)),
        _cut(_dot((0, 0), 1.3)),
    ),
    Icon.HEAL: (_line((-7, 0), (7, 0), width=6.5), _line((0, -7), (0, 7), width=6.5)),
    Icon.DROP: (_dot((0, 4), 7), _fill((0, -11.5), (6.2, 0.8), (-6.2, 0.8))),
    Icon.BLAST: (_fill(*map(_burst_point, range(16))), _cut(_dot((0, 0), 2.8))),
    Icon.BREATH: (
        _fill((-12, 0), (8, -11), (5, -4.5), (12, -3.5), (7, 0), (12, 3.5), (5, 4.5), (8, 11)),
        _cut(_fill((-4, 0), (3, -2.5), (3, 2.5))),
    ),
    Icon.BASH: (
        *_moved((_shield(8.5),), -4, 0),
        *(_line((6.5, y * 0.55), (11, y), width=2) for y in (-8, 0, 8)),
    ),
    Icon.COVER: (
        *(mark for x in (-6.5, 6.5) for mark in _moved((_shield(6.2),), x, 2)),
        _cut(_shield(9.6)),
        _shield(7.6),
    ),
    Icon.BRACE: (
        _GROUND,
        _line((-9, 9), (5, -4)),
        _fill((12, -10.5), (7.5, -0.5), (1.5, -7)),
        _line((-2, 3), (2, 10), width=1.8),
    ),
    Icon.WATCH: (
        _line(*_arc((0, 0), 7.5, 0, 360), width=1.8),
        *(_turned((_line((0, -11), (0, -5), width=2),), degrees)[0] for degrees in (0, 90, 180, 270)),
        _dot((0, 0), 2),
    ),
    Icon.RIPOSTE: tuple(
        mark
        for degrees in (-42, 42)
        for mark in _turned((_line((0, -13), (0, 13)), _line((-3.5, 7.5), (3.5, 7.5), width=2)), degrees)
    ),
    Icon.PIN_DOWN: (
        _line(*_arc((0, 7), 10, -50, 230, 0.38), width=1.8),
        _line((0, -9), (0, 2), width=2),
        _fill((0, 8), (-4, 0), (4, 0)),
        *(_line((-3.5, y - 3), (0, y), (3.5, y - 3), width=1.6) for y in (-8, -4.5)),
    ),
    Icon.SWEEP: (
        _fill(*_arc((0, 2), 12, 180, 360), *_arc((0, 2), 12, 360, 180, 0.55)),
        _line((0, -1), (0, 11), width=2.6),
        _line((-4, 6.5), (4, 6.5), width=2),
    ),
    Icon.CHARGE: (
        _line((-6, 0), (4, 0), width=3.4),
        _fill((12, 0), (2, -7.5), (2, 7.5)),
        *(_line((-11, y), (-3, y), width=1.8) for y in (-6, 6)),
    ),
    Icon.HOOK: (_line((5, -11), *_arc((-1, 4), 6, 0, 180), width=2.8), _fill((-8.5, -4), (-2, 3), (-8.5, 5))),
    Icon.FLOOR: (
        _GROUND,
        _line((-10, -9), (3, 0), width=2.4),
        *_moved(_turned((_fill((-4, -6.5), (4, -6.5), (4, 6.5), (-4, 6.5)),), 35), 5, 0.5),
    ),
    Icon.BACKSTAB: (
        *_turned(_DAGGER, 180),
        *(_fill((x * 5, 1), (x * 12, -1), (x * 11, 9), (x * 5, 11)) for x in (-1, 1)),
    ),
    Icon.HURL: (
        _line(*_arc((0, 8), 10, 180, 325, 1.2), width=2),
        _fill((11.5, 9), (3.5, 3), (12, -1)),
        _cut(_dot((-1, -5), 6.2)),
        _dot((-1, -5), 4.6),
    ),
    Icon.QUAKE: (
        _fill((-12, 3), (12, 3), (12, 10), (-12, 10)),
        _cut(_line((1, 2), (-2, 5.5), (2, 7.5), (-1, 11), width=2)),
        *(_line((x * 0.55, -2), (x, y)) for x, y in ((-10, -7), (0, -10), (10, -7))),
    ),
    Icon.DRAG: tuple(
        _fill(
            *((x, y * way) for x, y in ((-11, 10), (11, 10), (7.5, 1), (4, 6), (0, 2.5), (-4, 6), (-7.5, 1)))
        )
        for way in (-1, 1)
    ),
    Icon.SIDEARM: _turned(_DAGGER, -30),
    Icon.POOL: (
        _cube(4.5, -4.5),
        _cut(_dot((6.5, -6.5), 1.8)),
        _cut(_cube(-3, 3)),
        _cube(-4.5, 4.5),
        *(_cut(_dot((place - 4.5, 4.5 - place), 1.8)) for place in (-2.8, 2.8)),
    ),
    Icon.FACE: (_line(*_arc((0, 0), 9, 35, 304), width=2.5), _fill((11, -2), (2, -4), (9, -12))),
    Icon.UNDO: (
        _line((-5, -4), *_arc((3, 2.5), 6.5, -90, 90), (-4, 9), width=2.5),
        _fill((-11, -4), (-3.5, -10.5), (-3.5, 2.5)),
    ),
    Icon.END_TURN: (
        _line((-8, -10), (8, -10), width=2),
        _line((-8, 10), (8, 10), width=2),
        _line((-6, -10), (-5, -5), (5, 5), (6, 10), width=1.5),
        _line((6, -10), (5, -5), (-5, 5), (-6, 10), width=1.5),
        _fill((0, 3), (5, 9), (-5, 9)),
    ),
    Icon.MENU: tuple(_line((-9, y), (9, y)) for y in (-7, 0, 7)),
    Icon.ROTATE_LEFT: _ORBIT,
    Icon.ROTATE_RIGHT: _mirrored(_ORBIT),
    Icon.ARROW_LEFT: _mirrored(_ARROW),
    Icon.ARROW_RIGHT: _ARROW,
    Icon.ARROW_UP: _turned(_ARROW, -90),
    Icon.ARROW_DOWN: _turned(_ARROW, 90),
    Icon.PREVIOUS: _mirrored(_CHEVRON),
    Icon.NEXT: _CHEVRON,
    Icon.UP: _TRIANGLE,
    Icon.DOWN: _turned(_TRIANGLE, 180),
    Icon.SHIELD: (_shield(10.8),),
    Icon.GUARD: (
        _shield(10.8),
        _cut(_shield(8.5)),
        _fill((0, -7), (5.5, -6), (5.5, 1), (3.5, 4.5), (0, 7.3)),
    ),
    Icon.STAR: (_fill(*map(_star_point, range(10))),),
    Icon.CHECK: (_line((-8, 1), (-2.5, 6.5), (8.5, -6.5), width=3),),
    Icon.CLOSE: _turned(_PLUS, 45),
    Icon.PLUS: _PLUS,
    Icon.MINUS: _PLUS[:1],
    Icon.FIT: tuple(_turned(_CORNER, degrees)[0] for degrees in (0, 90, 180, 270)),
    Icon.GRID: tuple(_fill((x, y), (x + 8, y), (x + 8, y + 8), (x, y + 8)) for x in (-9, 1) for y in (-9, 1)),
    Icon.EYE: (
        _line(*_arc((0, 6), 12.5, -151, -29), *_arc((0, -6), 12.5, 29, 151), width=1.8),
        _dot((0, 0), 3.6),
    ),
    Icon.LOG: tuple(mark for y in (-7, 0, 7) for mark in (_dot((-8.5, y), 1.7), _line((-3, y), (9.5, y)))),
    Icon.PERSON: (_dot((0, -5.5), 5), _fill(*_arc((0, 10.5), 9.5, 180, 360, 0.95))),
    Icon.COMPUTER: (
        *(_turned((_line((0, -10), (0, 10), width=4),), degrees)[0] for degrees in (0, 45, 90, 135)),
        _dot((0, 0), 8.4),
        _cut(_dot((0, 0), 3.8)),
    ),
    Icon.DIE: (
        _fill((-8, -8), (8, -8), (8, 8), (-8, 8)),
        _line((-8, -8), (8, -8), (8, 8), (-8, 8), (-8, -8), width=5),
        *(_cut(_dot((place, -place), 2.2)) for place in (-5.2, 0, 5.2)),
    ),
    Icon.SKULL: (
        _dot((0, -2), 9.5),
        _fill((-5.5, 4), (5.5, 4), (5, 11), (-5, 11)),
        *(_cut(_dot((x, -0.5), 2.7)) for x in (-4, 4)),
        *(_cut(_line((x, 8), (x, 12), width=1.2)) for x in (-1.8, 1.8)),
    ),
    Icon.TOWN: (
        _fill((-11, 10), (-11, 0), (-5, -5), (1, 0), (1, 10)),
        _fill((3, 10), (3, -5), (7, -11.5), (11, -5), (11, 10)),
        _cut(_line((-5, 5), (-5, 11), width=3.6)),
        _cut(_line((7, -3), (7, 0), width=2.2)),
    ),
    Icon.TENT: (_fill((-12, 9), (0, -10), (12, 9)), _cut(_fill((-4.5, 10), (0, -1), (4.5, 10)))),
    Icon.SIGNPOST: (
        _line((0, -11), (0, 11)),
        _fill((-5, -9), (7, -9), (11, -5.5), (7, -2), (-5, -2)),
        _fill((5, 0), (-7, 0), (-11, 3.5), (-7, 7), (5, 7)),
    ),
    Icon.COINS: (_dot((4, -3.5), 7.5), _cut(_dot((-3.5, 3.5), 9.2)), _dot((-3.5, 3.5), 7.5)),
    Icon.CHEST: (
        _fill(*_arc((0, -2), 10.5, 180, 360, 0.65), (10.5, 9), (-10.5, 9)),
        _cut(_line((-11, -0.5), (11, -0.5), width=1.6)),
        _cut(_line((0, -1), (0, 3), width=4)),
    ),
    Icon.SCALES: (
        _line((0, -10), (0, 9)),
        _line((-5, 10), (5, 10)),
        _line((-7.5, 1), (-7.5, -7), (7.5, -7), (7.5, 1), width=1.6),
        *(_fill(*_arc((x, 1), 4.6, 0, 180)) for x in (-7.5, 7.5)),
    ),
    Icon.FLAG: (_line((-7, -10), (-7, 10.5)), _fill((-7, -10), (10, -10), (6, -4.5), (10, 1), (-7, 1))),
}


@lru_cache(maxsize=256)
def render(icon: Icon, size: int, colour: Colour) -> Surface:
    """The icon `size` pixels across, with one pixel of margin."""
    zoom, middle = size / SPAN, size / 2 + 1
    marks = tuple(
        Mark(tuple((middle + x * zoom, middle + y * zoom) for x, y in points), width * zoom, erases)
        for points, width, erases in _DRAWINGS[icon]
    )
    return shapes.figure(marks, (size + 2, size + 2), colour)
