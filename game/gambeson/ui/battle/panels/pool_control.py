"""The dice of a pool: how they are divided, and how many go into the next attack."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from gambeson.battle.commands import Divide
from gambeson.battle.legality import check
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Attention, Widget

DIE = 21  # from one to the next, at most
ARROW = 24


class Dial(NamedTuple):
    """A row of dice, of which the first few are taken."""

    label: str
    reading: str
    tooltip: str
    taken: int
    allowed: range
    rest: tuple[Icon, Colour]  # the look of those not taken
    keys: tuple[Input, Input]  # for fewer and for more
    choose: Callable[[int], object]

    def turn(self, count: int) -> None:
        if count in self.allowed and count != self.taken:
            self.choose(count)


def dials_for(planner: Planner) -> list[Dial]:
    fighter, view, dials = planner.selected, planner.view, []
    pool = view.pool_to_divide(fighter) if fighter else None
    if not (fighter and pool) or planner.mode not in (Mode.MOVE, Mode.AIM) or not planner.attacking:
        return []
    if not check(view, Divide(fighter.id, pool.attack)):
        reading = f"{pool.attack} attack, {pool.defense} defense"
        tooltip = "Divide the pool before acting. The division stands until it is changed."
        keys = Input.MORE_DEFENSE, Input.MORE_ATTACK
        look = Icon.SHIELD, palette.RANGE
        dials.append(
            Dial("Pool", reading, tooltip, pool.attack, range(pool.size + 1), look, keys, planner.divide)
        )
    if len(stakes := planner.stakes) > 1:
        count, deed = planner.stake or stakes[-1], "arrow" if fighter.sheet.weapon.missile else "attack"
        kept = stakes[-1] - count
        reading = f"{count} now, {kept} for another {deed}" if kept else f"all {count} on one {deed}"
        tooltip = f"Dice that are held back make another {deed}, on any target."
        keys = Input.STAKE_LESS, Input.STAKE_MORE
        look = Icon.STRIKE, palette.DIM
        dials.append(Dial("Stake", reading, tooltip, count, stakes, look, keys, planner.set_stake))
    return dials


def dial_keys(planner: Planner) -> dict[Input, Callable[[], None]]:
    return {
        action: partial(dial.turn, dial.taken + step)
        for dial in dials_for(planner)
        for action, step in zip(dial.keys, (-1, 1), strict=True)
    }


class DiceRow(Widget):
    def __init__(self, dial: Dial, keys: Keymap) -> None:
        self.dial = dial
        self._keys = [keys.label(action) for action in dial.keys]
        super().__init__(dial.label, tooltip=f"{dial.tooltip}  ({', '.join(self._keys)})")
        self.sized(height=48)

    def shows(self) -> object:
        return self.dial.reading, self.dial.taken, self.dial.allowed, self._keys

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        self._less = FRect(rect.left + 4, rect.top + 4, ARROW, rect.height - 8)
        self._more = self._less.move_to(right=rect.right - 4)
        count = self.dial.allowed[-1]
        pitch = min(DIE, (self._more.left - self._less.right - 8) / count)
        left = rect.centerx - pitch * count / 2
        self._dice = [FRect(left + index * pitch, rect.bottom - 26, pitch, 22) for index in range(count)]
        return super().arrange(painter, rect)

    def parts(self) -> dict[str, FRect]:
        dice = {f"{self.label}: {count}": place for count, place in enumerate(self._dice, 1)}
        return {
            self.label: self.rect,
            f"{self.label}: less": self._less,
            f"{self.label}: more": self._more,
            **dice,
        }

    def click(self, pointer: Vector2) -> None:
        now = self.dial.taken
        for count, place in ((now - 1, self._less), (now + 1, self._more), *enumerate(self._dice, 1)):
            if place.collidepoint(pointer):
                self.dial.turn(count)

    def paint(self, painter: Painter, attention: Attention) -> None:
        dial, rect = self.dial, self.rect
        painter.box(rect, palette.PANEL, 6, palette.LINE)
        room = self._more.left - self._less.right - 6
        painter.text(
            dial.reading.capitalize(),
            (rect.centerx, rect.top + 13),
            12,
            face=Typeface.BOLD,
            align=CENTRE,
            width=room,
        )
        for step, place, key in zip((-1, 1), (self._less, self._more), self._keys, strict=True):
            able = dial.taken + step in dial.allowed
            painter.box(place, palette.RAISED if able else palette.PANEL, 4, palette.EDGE)
            icon = Icon.MINUS if step < 0 else Icon.PLUS
            painter.icon(icon, (place.centerx, place.top + 12), palette.TEXT if able else palette.FAINT, 13)
            if painter.measure(key, 11, Typeface.MONO) <= ARROW:  # the tooltip names a longer one
                painter.text(key, (place.centerx, place.bottom - 11), 11, palette.DIM, Typeface.MONO, CENTRE)
        for index, place in enumerate(self._dice):
            side = max(place.width - 3, 7)
            face = FRect(0, 0, side, side).move_to(center=place.center)
            if index < dial.taken:
                painter.box(face, palette.BRASS, 4)
                painter.icon(Icon.STRIKE, face.center, palette.INK, side - 5)
            else:
                icon, colour = dial.rest
                painter.box(face, palette.WELL, 4, colour)
                painter.icon(icon, face.center, colour, side - 6)
