"""The panel that lists who could hurt a fighter next turn, where the cursor would put it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.view import Fighter
from gambeson.field.geometry import Arc
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.words.threats import ThreatRow

WIDTH = 312
ROW = 44
MOST_ROWS = 6


def manner(threat: ThreatRow) -> str:
    means = threat.means.capitalize()
    return f"{means}, from the {threat.arc}" if threat.arc else means


class ThreatPanel:
    def __init__(self) -> None:
        self._panel = Fitted("topright")

    def draw(
        self, painter: Painter, top_right: Point, fighter: Fighter, threats: Sequence[ThreatRow]
    ) -> FRect:
        shows = fighter.name, [(each.enemy.id, *each[1:]) for each in threats]
        return self._panel.draw(painter, top_right, WIDTH, shows, partial(_paint, fighter, threats))


def _paint(fighter: Fighter, threats: Sequence[ThreatRow], painter: Painter, place: FRect) -> float:
    left, right, y = place.left + 18, place.right - 18, place.top + 23
    end = painter.caps("Next turn, here", (left, y), palette.BRASS)
    painter.text(
        fighter.name, (right, y), 13, palette.SIDE_COLOUR[fighter.side], align=RIGHT, width=right - end - 12
    )
    y += 18
    if not threats:
        painter.icon(Icon.CHECK, (left + 7, y + 12), palette.GOOD, 14)
        painter.text("No enemy can reach this cell", (left + 22, y + 12), 14, palette.SOFT)
        return y + 34
    for threat in threats[:MOST_ROWS]:
        enemy, exposed = threat.enemy, threat.arc is not Arc.FRONT
        if place.height:
            paint_likeness(painter, FRect(left, y + 4, 36, 36), enemy.sheet, enemy.side, False)
        room = right - left - 96
        painter.text(
            enemy.name, (left + 46, y + 13), 14, palette.SIDE_COLOUR[enemy.side], Typeface.BOLD, width=room
        )
        painter.text(threat.result, (right, y + 31), 12, palette.WOUND_TEXT, align=RIGHT)
        room = right - left - 52 - painter.measure(threat.result, 12)
        how = manner(threat)
        if painter.measure(how, 12) > room:
            how = how.replace("from the ", "")
        painter.text(how, (left + 46, y + 31), 12, palette.BAD if exposed else palette.DIM, width=room)
        painter.text(threat.figure, (right, y + 14), 18, palette.WOUND_TEXT, Typeface.BOLD, RIGHT)
        y += ROW
        if threat.lesser:
            lesser = "Lesser harm: " + ", ".join(map(" ".join, threat.lesser))
            painter.text(lesser, (left + 46, y + 3), 12, palette.DIM, width=right - left - 46)
            y += 16
    more = f"And {len(threats) - MOST_ROWS} more. " * (len(threats) > MOST_ROWS)
    painter.divider((left, y + 6), right - left)
    note = f"{more}One attack, from its best cell."
    painter.text(note, (left, y + 22), 12, palette.DIM, Typeface.ITALIC, width=right - left)
    return y + 40
