"""The dice that an event really rolled, each beside what it needed."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, inf, pi, sin, sqrt
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter
from gambeson.dice.played import Need, Rolled
from gambeson.dice.roll import Asked, Role
from gambeson.ui.hud.inset import Inset, heading
from gambeson.ui.hud.prose import Hand
from gambeson.ui.hud.solids import die, tumbling
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted, column, panel
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.words import phrases
from gambeson.ui.words.event_text import rolls_of, tell
from gambeson.ui.words.lines import Run

WIDTH, CROWDED_WIDTH, FOLDED_WIDTH = 352, 420, 296
ABREAST, MOST_ROLLS, MOST_DICE = 4, 8, 24  # the log has the rest
LARGEST_DIE = 60
CAPTION_HEIGHT = 16
SPINS = 6

FELT, FELT_EDGE = "#15292b", "#2a4644"
HARM_DIE, HEALING_DIE = "#b8403f", "#2f8f6b"
SIDE_DIE = {Side.A: "#3672c8", Side.B: "#cf6a24"}
STORY = Hand(13.5, palette.TEXT, Typeface.ITALIC)


class Caption(NamedTuple):
    text: str
    met: bool | None = None  # None where nothing was asked


def captions(roll: Rolled) -> list[Caption]:
    """What a roll needed and whether it got it; for a roll that needed nothing, what it came to."""
    if not roll.counted:
        return [Caption("not needed")]
    if not roll.needs:
        return [Caption(f"total {phrases.plain(roll.total)}")]
    return [
        Caption(_asked(roll, need), None if need.asked is Asked.LOW_FACES else need.met)
        for need in roll.needs[:3]
    ]


def _asked(roll: Rolled, need: Need) -> str:
    under = need.asked is Asked.AT_MOST
    if need.asked.counts_faces:
        return phrases.tally(need)
    if need.successes is not None:
        return f"got {need.successes}, needs {need.needed}" + " or less" * under
    if phrases.scored(roll) and not under:
        return f"total {roll.total} vs {need.target}"
    thrown = roll.thrown
    needed = (
        phrases.at_most(need.needed, thrown, roll.explodes)
        if under
        else phrases.at_least(need.needed, thrown)
    )
    return "cannot fail" if needed == "any" else needed if under else f"needs {needed}"


class _Die(NamedTuple):
    at: Vector2
    side: float
    sides: int
    face: int
    colour: Colour
    dropped: bool
    counted: bool
    exploded: bool


class DiceTray:
    def __init__(self) -> None:
        self.inset = Inset("Last roll", "bottomright")
        self._felt = Widget("")
        self._dice: list[_Die] = []  # from the felt's corner

    def put(
        self, painter: Painter, bottom_right: Point, frame: Frame, settled: bool, folded: bool = False
    ) -> FRect:
        rolls = rolls_of(frame)
        crowded = len(rolls) > 3 or sum(len(roll.faces + roll.dropped) for roll in rolls) > 8
        crowded |= len(rolls) == 3 and any(map(phrases.scored, rolls))  # a pool has long captions
        width = CROWDED_WIDTH if crowded else FOLDED_WIDTH if folded and len(rolls) < 3 else WIDTH
        forms = partial(self._forms, painter, frame, width - 28, settled)
        return self.inset.put(painter, bottom_right, (width, inf), (frame, settled), forms)

    def draw(
        self,
        painter: Painter,
        bottom_right: Point,
        frame: Frame,
        tumble: float = 1,
        calm: bool = False,
        folded: bool = False,
    ) -> FRect:
        """Until `tumble` reaches 1, nothing is told. If `calm`, the dice wait blank, without rolling."""
        self.put(painter, bottom_right, frame, tumble >= 1, folded)
        place = self.inset.show(painter)
        if tumble < 1:
            with painter.clipped(self._felt.rect.inflate(-2, -2)):
                self._draw_dice(painter, tumble, calm)
        return place

    def _draw_dice(self, painter: Painter, tumble: float, calm: bool) -> None:
        for index, each in enumerate(self._dice):
            # The first rolled is the first to settle.
            left = max(1 - tumble / (0.75 + 0.25 * (index + 1) / len(self._dice)), 0)
            _draw_die(painter, each._replace(at=each.at + self._felt.rect.topleft), left, calm)

    def _forms(self, painter: Painter, frame: Frame, width: float, settled: bool) -> list[Node]:
        rolls, rollers, lines = rolls_of(frame), _rollers(frame), tell(frame)
        who = " vs ".join(dict.fromkeys(fighter.name for fighter in rollers.values()))
        if len(rolls) > MOST_ROLLS:
            who, rolls = f"{len(rolls) - MOST_ROLLS} more in the log", rolls[:MOST_ROLLS]
        abreast = ceil(len(rolls) / ceil(len(rolls) / ABREAST)) if rolls else 1
        rows = [rolls[start : start + abreast] for start in range(0, len(rolls), abreast)]
        tall = 44 if len(rows) > 1 else 84 if any(len(roll.faces) > 8 for roll in rolls) else LARGEST_DIE + 2
        heights = [tall + 29 + CAPTION_HEIGHT * max(len(captions(roll)) for roll in row) for row in rows]
        story = STORY.wrap(painter, lines[0].runs, width) if lines else []
        if len(story) > 3:
            story[2:] = [[*story[2], Run("…")]]

        def paint_felt(painter: Painter, felt: FRect) -> None:
            painter.box(felt, FELT, 5, FELT_EDGE)
            if not rows:
                painter.text("No dice were rolled", felt.center, 13, palette.DIM, align=CENTRE)
            self._dice = []
            for index, row in enumerate(rows):
                strip = FRect(felt.left + 4, felt.top + 7 + sum(heights[:index]), felt.width - 8, tall)
                for roll, spot in _spots(row, strip):
                    dice = _lay_dice(painter, spot.inflate(-10, 0), roll, _colour(roll, rollers))
                    self._dice += [each._replace(at=each.at - felt.topleft) for each in dice]
                    _paint_captions(painter, spot, roll, settled)
            if settled:
                self._draw_dice(painter, 1, calm=True)

        def paint_story(painter: Painter, at: FRect) -> None:
            for index, row in enumerate(story if settled else ()):
                STORY.paint(painter, row, (at.centerx, at.top + 9 + 18 * index), at.width, CENTRE)

        self._felt = Painted(paint_felt, height=sum(heights) + 4 if rows else 44)
        sums = (f"{phrases.titled(roll.label)}: {phrases.sum_text(roll)}" for roll in rolls if roll.counted)
        self._felt.tooltip = "\n".join(sums) if settled else ""
        told = Painted(paint_story, height=18 * len(story))
        return [panel(column(heading("Last roll", who), self._felt, told, gap=7), (14, 11))]


def _draw_die(painter: Painter, one: _Die, left: float, calm: bool) -> None:
    """`left` is the share of its tumble that is still to come."""
    side, size = one.side, max(round(one.side * painter.scale), 4)
    far = 0 if calm else left
    x, y = one.at.x - 90 * far**2, one.at.y
    painter.glow((x - side * 0.3, y + side * 0.2, side * 0.68, side * 0.26), "#00000090", side / 7)
    if left:
        bounce = abs(sin(far * 2.5 * pi)) * far * 16
        painter.image(
            tumbling(one.sides, size, one.colour, int(far * SPINS + 0.6)), (x, y - bounce), (0.5, 0.5)
        )
        return
    painter.image(
        die(one.sides, one.face, size, one.colour, one.dropped or not one.counted), (x, y), (0.5, 0.5)
    )
    if one.exploded:
        painter.icon(
            Icon.STAR, (x + side * 0.33, y - side * 0.33), palette.BRIGHT_BRASS, max(side * 0.36, 10)
        )
    if one.dropped:
        painter.line(
            [(x - side * 0.36, y + side * 0.36), (x + side * 0.36, y - side * 0.36)], "#c3c7cf90", 1.2
        )


def _spots(rolls: Sequence[Rolled], strip: FRect) -> Iterator[tuple[Rolled, FRect]]:
    weights = [
        max(sqrt(min(len(roll.faces + roll.dropped), 12)) * 0.55, 1) + 0.2 * bool(roll.dropped)
        for roll in rolls
    ]
    unit = strip.width / sum(weights)
    for index, roll in enumerate(rolls):
        yield (
            roll,
            FRect(strip.left + unit * sum(weights[:index]), strip.top, unit * weights[index], strip.height),
        )


def _rollers(frame: Frame) -> dict[Role, Fighter]:
    event, fighters = frame.event, frame.view.fighters
    if isinstance(event, ev.Struck | ev.Contested):
        return {Role.ATTACKER: fighters[event.attacker], Role.TARGET: fighters[event.target]}
    if isinstance(event, ev.Asked):
        chooser, other = fighters[event.choice.fighter], fighters[event.choice.other]
        attacker, target = (chooser, other) if event.choice.by_attacker else (other, chooser)
        return {Role.ATTACKER: attacker, Role.TARGET: target}
    fighter = getattr(event, "fighter", None)
    return {} if fighter is None else {Role.TARGET: fighters[fighter]}


def die_colour(frame: Frame, roll: Rolled) -> Colour:
    return _colour(roll, _rollers(frame))


def _colour(roll: Rolled, rollers: dict[Role, Fighter]) -> Colour:
    """Dice that do harm are red, and the others are of the side that rolls them."""
    if roll.label == "healing":
        return HEALING_DIE
    if roll.by not in rollers or (roll.by is Role.ATTACKER and roll.label in ("damage", "critical")):
        return HARM_DIE
    return SIDE_DIE[rollers[roll.by].side]


def _lay_dice(painter: Painter, spot: FRect, roll: Rolled, colour: Colour) -> Iterator[_Die]:
    dice = [(sides, face, False) for sides, face in zip(roll.sides, roll.faces, strict=True)]
    dice += [(sides, face, True) for sides, face in roll.set_aside]
    slots = min(len(dice), MOST_DICE)
    if not slots:
        return

    def size_in(across: int) -> float:
        return min(spot.width / across, spot.height / ceil(slots / across), LARGEST_DIE)

    rows = ceil(slots / max(range(slots, 0, -1), key=size_in))
    across = ceil(slots / rows)
    size = size_in(across)
    counts = [need for need in roll.needs if need.asked.counts_faces]
    for index, (sides, face, dropped) in enumerate(dice[:slots]):
        row, column = divmod(index, across)
        in_row = min(across, slots - row * across)
        x = spot.centerx + (column - (in_row - 1) / 2) * size
        y = spot.centery + (row - (rows - 1) / 2) * size
        if index == slots - 1 and len(dice) > slots:
            painter.text("…", (x, y), 13, palette.SOFT, Typeface.BOLD, CENTRE)
            break
        # A die that adds to no count lies as dull as one that was not needed.
        counted = roll.counted and (
            not counts or any(need.asked.passes(face, need.needed) for need in counts)
        )
        exploded = roll.explodes and face == sides > 1 and not dropped
        yield _Die(
            Vector2(x, y), size * (0.8 if dropped else 0.98), sides, face, colour, dropped, counted, exploded
        )


def _paint_captions(painter: Painter, spot: FRect, roll: Rolled, settled: bool) -> None:
    room, middle = spot.width - 4, spot.bottom + 11
    label, kind = phrases.titled(roll.label), f" {phrases.thrown_text(roll.thrown, roll.explodes)}"
    label_width, kind_width = painter.measure(label, 13, Typeface.BOLD), painter.measure(kind, 12)
    if label_width + kind_width > room:
        kind, kind_width = "", 0
    left = spot.centerx - min(label_width + kind_width, room) / 2
    end = painter.text(
        label, (left, middle), 13, palette.TEXT if roll.counted else palette.DIM, Typeface.BOLD, width=room
    )
    painter.text(kind, (end, middle), 12, palette.DIM)
    for text, met in captions(roll) if settled else ():
        middle += CAPTION_HEIGHT
        if met is None:
            ink = palette.SOFT if roll.counted else palette.DIM
            painter.text(text, (spot.centerx, middle), 12, ink, align=CENTRE, width=room)
            continue
        colour = palette.GOOD if met else palette.BAD
        left = spot.centerx - min(painter.measure(text, 12) + 15, room) / 2
        painter.icon(Icon.CHECK if met else Icon.CLOSE, (left + 6, middle), colour, 13)
        painter.text(text, (left + 15, middle), 12, colour, width=room - 15)
