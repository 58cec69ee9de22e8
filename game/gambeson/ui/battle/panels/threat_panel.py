"""The panel that lists who could hurt a fighter next turn, where the cursor would put it."""

from collections.abc import Iterator

from gambeson.battle.exposure import Exposure
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Arc
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.forecast import PADDING
from gambeson.ui.hud.inset import heading, icon_line
from gambeson.ui.hud.likeness import likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    RIGHT,
    Caps,
    Divider,
    Node,
    Paragraph,
    Text,
    column,
    pad,
    panel,
    row,
    space,
)
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.words.phrases import percent
from gambeson.ui.words.threats import Outlook, ThreatRow, damage_text

MOST_ROWS = 5
COLUMN = 66  # room for ">99%" in the largest type


def manner(threat: ThreatRow) -> str:
    means = threat.means.capitalize()
    return f"{means}, from the {threat.arc}" if threat.arc else means


def threat_forms(fighter: Fighter, danger: Outlook) -> Iterator[Node]:
    """Each lists fewer enemies than the last."""
    top = heading("Next turn, here", fighter.name, palette.SIDE_COLOUR[fighter.side])
    if not danger.rows:
        safe = icon_line(Icon.CHECK, palette.GOOD, Text("No enemy can reach this cell", 14, palette.SOFT))
        yield panel(column(top, safe), PADDING)
        return
    titles = row(space(), Caps("Damage", align=RIGHT), Caps("Out", align=RIGHT).sized(COLUMN), gap=0)
    total = []
    if danger.together:
        everyone = Text(
            "All together" if danger.marked else f"All {danger.attackers} enemies", 16, face=Typeface.BOLD
        )
        total = [_figures(everyone, danger.together, 20), Divider()]
    threats = [_threat(each) for each in danger.rows[:MOST_ROWS]]
    for most in range(len(threats), 0, -1):
        more = f"{len(danger.rows) - most} lesser not shown. " * (len(danger.rows) > most)
        note = Text(f"{more}Damage is the average.", 12, palette.DIM, Typeface.ITALIC)
        yield panel(column(top, titles, *total, *threats[:most], Divider(), note, gap=5), PADDING)


def _threat(threat: ThreatRow) -> Node:
    enemy = threat.enemy
    words = column(
        _figures(Text(enemy.name, 14, palette.SIDE_COLOUR[enemy.side], Typeface.BOLD), threat.exposure, 15),
        Paragraph(manner(threat), 12, palette.SOFT if threat.arc is Arc.FRONT else palette.BAD),
        Text(f"{threat.result} {threat.figure}", 12, palette.DIM),
        gap=-2,
    )
    return row(likeness(in_person(enemy), enemy.side, 42), words.grow(), gap=10)


def _figures(name: Text, exposure: Exposure, size: int) -> Node:
    out = Text(
        percent(exposure.out), size, palette.WOUND_TEXT if exposure.out else palette.DIM, Typeface.BOLD, RIGHT
    )
    damage = Text(damage_text(exposure), size, face=Typeface.BOLD)
    return row(pad(name.grow(), (0, 0, 6, 0)), damage, out.sized(COLUMN), gap=0)
