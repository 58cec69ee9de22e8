"""The panel that lists who could hurt a fighter next turn, where the cursor would put it."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.exposure import Exposure
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Arc
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Icon, Painter, Typeface
from gambeson.ui.words.phrases import percent
from gambeson.ui.words.threats import Danger, ThreatRow, damage_text

WIDTH = 312
ROW = 56
MOST_ROWS = 5
COLUMN = 56


def manner(threat: ThreatRow) -> str:
    means = threat.means.capitalize()
    return f"{means}, from the {threat.arc}" if threat.arc else means


class ThreatPanel:
    def __init__(self) -> None:
        self._panel = Fitted("topright")

    def draw(self, painter: Painter, top_right: Point, fighter: Fighter, danger: Danger) -> FRect:
        return self._panel.draw(
            painter, top_right, WIDTH, (fighter.name, danger), partial(_paint, fighter, danger)
        )


def _paint(fighter: Fighter, danger: Danger, painter: Painter, place: FRect) -> float:
    left, right, y = place.left + 18, place.right - 18, place.top + 23
    end = painter.caps("Next turn, here", (left, y), palette.BRASS)
    painter.text(
        fighter.name, (right, y), 13, palette.SIDE_COLOUR[fighter.side], align=RIGHT, width=right - end - 12
    )
    y += 18
    if not danger.rows:
        painter.icon(Icon.CHECK, (left + 7, y + 12), palette.GOOD, 14)
        painter.text("No enemy can reach this cell", (left + 22, y + 12), 14, palette.SOFT)
        return y + 34
    painter.caps("Damage", (right - COLUMN, y + 8), align=RIGHT)
    painter.caps("Out", (right, y + 8), align=RIGHT)
    y += 18
    if danger.together:
        painter.text(f"All {danger.attackers} together", (left, y + 13), 16, face=Typeface.BOLD)
        _paint_figures(painter, right, y + 13, danger.together, 20)
        painter.divider((left, y + 32), right - left)
        y += 38
    for threat in danger.rows[:MOST_ROWS]:
        if place.height:
            paint_likeness(painter, FRect(left, y + 6, 40, 40), in_person(threat.enemy), threat.enemy.side, False)
        _paint_threat(painter, left + 50, right, y, threat)
        y += ROW
    more = f"And {len(danger.rows) - MOST_ROWS} more. " * (len(danger.rows) > MOST_ROWS)
    painter.divider((left, y + 6), right - left)
    note = f"{more}Damage is the average."
    painter.text(note, (left, y + 22), 12, palette.DIM, Typeface.ITALIC, width=right - left)
    return y + 40


def _paint_threat(painter: Painter, left: float, right: float, top: float, threat: ThreatRow) -> None:
    enemy, width = threat.enemy, right - left
    colour = palette.SIDE_COLOUR[enemy.side]
    painter.text(enemy.name, (left, top + 11), 14, colour, Typeface.BOLD, width=width - 2 * COLUMN + 10)
    _paint_figures(painter, right, top + 11, threat.exposure, 16)
    exposed = threat.arc is not Arc.FRONT
    painter.text(manner(threat), (left, top + 28), 12, palette.BAD if exposed else palette.SOFT, width=width)
    painter.text(f"{threat.result} {threat.figure}", (left, top + 43), 12, palette.DIM, width=width)


def _paint_figures(painter: Painter, right: float, y: float, exposure: Exposure, size: int) -> None:
    painter.text(damage_text(exposure), (right - COLUMN, y), size, palette.TEXT, Typeface.BOLD, RIGHT)
    ink = palette.WOUND_TEXT if exposure.out else palette.DIM
    painter.text(percent(exposure.out), (right, y), size, ink, Typeface.BOLD, RIGHT)
