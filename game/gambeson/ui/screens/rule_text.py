"""A rule explained, wholly from what it declares."""

import re

from pygame import FRect

from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Layer
from gambeson.ui import palette
from gambeson.ui.paint import LEFT, Face, Painter

_LAYER_COLOUR = {
    Layer.GEAR: palette.GLANCE,
    Layer.GUARD: palette.BRASS,
    Layer.FLESH: palette.WOUND_TEXT,
    Layer.READINESS: palette.GOOD,
}
_SHORTHAND = {"W": "the weapon’s damage", "m": "the modifier from position", "T": "the armor’s tier"}


def paint_rule(painter: Painter, area: FRect, rule: Rule, size: float = 15) -> float:
    """Paints down from the top of the area, and returns where it ended."""
    y = area.top + size
    if rule.motto:
        y = painter.paragraph(rule.motto, (area.left, y), area.width, size + 2, palette.TEXT, Face.ITALIC) + 8
    y = painter.paragraph(rule.summary, (area.left, y), area.width, size)

    def section(heading: str, y: float) -> float:
        painter.caps(heading, (area.left, y + 16), palette.BRASS)
        return y + 40

    if rule.notice:
        y = painter.paragraph(rule.notice, (area.left, section("What to notice", y)), area.width, size)
    y = _paint_tracks(painter, area, section("What a fighter can lose", y) + 4, rule)
    if rule.settings:
        changes = "\n".join(f"{name} = {value}" for name, value in rule.settings.items())
        y = painter.paragraph(
            changes, (area.left, section("Changed", y)), area.width, size - 2, face=Face.MONO
        )
    if rule.procedure:
        y = section("At the table", y)
        for passage in _passages(rule.procedure):
            y = painter.paragraph(passage, (area.left, y), area.width, size - 1, palette.DIM) + 7
    if rule.credit:
        y = painter.paragraph(rule.credit, (area.left, y), area.width, size - 2, palette.DIM, Face.ITALIC)
    return y - size


def _paint_tracks(painter: Painter, area: FRect, y: float, rule: Rule) -> float:
    left = area.left
    for track in rule.tracks:
        name = track.name.replace("_", " ") + (", counted up" if track.counts_up else "")
        if left > area.left and left + painter.pill_size(name)[0] > area.right:
            left, y = area.left, y + 30
        left = painter.pill(name, (left, y), _LAYER_COLOUR[track.layer], align=LEFT).right + 8
    return y + 24


def _passages(procedure: str) -> list[str]:
    """The procedure's paragraphs unwrapped, and then the meaning of any letter they use."""
    passages = [" ".join(passage.replace("`", "").split()) for passage in procedure.split("\n\n")]
    used = [
        f"{letter} is {what}" for letter, what in _SHORTHAND.items() if re.search(rf"\b{letter}\b", procedure)
    ]
    return [*passages, "; ".join(used) + "."] if used else passages
