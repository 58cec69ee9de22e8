"""A rule explained, wholly from what it declares."""

from pygame import FRect

from gambeson.lab.words.numbers import terms_of
from gambeson.rules.rule import Rule
from gambeson.rules.tracks import Layer
from gambeson.ui.dialogs.knobs import changes_in_words
from gambeson.ui.dialogs.rule_key import key_to, readable
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import LEFT, Painter, Typeface
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.words.phrases import spoken

TERM_WIDTH = 96
_LAYER_COLOUR = {
    Layer.GEAR: palette.GLANCE,
    Layer.GUARD: palette.BRASS,
    Layer.FLESH: palette.WOUND_TEXT,
    Layer.LIMB: palette.WOUND,
    Layer.READINESS: palette.GOOD,
}


def paint_gist(painter: Painter, area: FRect, rule: Rule, size: float = 15) -> float:
    """The rule in a few lines. Paints down from the top of the area, and returns where it ended."""
    y = area.top + size
    if rule.motto:
        y = (
            painter.paragraph(rule.motto, (area.left, y), area.width, size + 2, palette.TEXT, Typeface.ITALIC)
            + 8
        )
    y = painter.paragraph(readable(rule.summary, rule), (area.left, y), area.width, size)
    if changed := changes_in_words(rule):
        y = painter.paragraph(changed, (area.left, y + 6), area.width, size - 2, CHANGED)
    return y - size


def paint_rule(painter: Painter, area: FRect, rule: Rule, size: float = 15) -> float:
    """The gist, and then all the rest."""
    y = paint_gist(painter, area, rule, size) + size

    def section(heading: str, y: float) -> float:
        painter.caps(heading, (area.left, y + 16), palette.BRASS)
        return y + 40

    if rule.tip:
        y = painter.paragraph(rule.tip, (area.left, section("How to win", y)), area.width, size, palette.TEXT)
    if rule.notice:
        y = painter.paragraph(
            readable(rule.notice, rule), (area.left, section("What to notice", y)), area.width, size
        )
    y = _paint_tracks(painter, area, section("What a fighter can lose", y) + 4, rule)
    if rule.procedure:
        y = section("At the table", y)
        if key := key_to(rule):
            y = (
                painter.paragraph(key, (area.left, y), area.width, size - 2, palette.SOFT, Typeface.ITALIC)
                + 7
            )
        for passage in _passages(readable(rule.procedure, rule)):
            y = painter.paragraph(passage, (area.left, y), area.width, size - 1, palette.DIM) + 7
    if rule.rulings:
        y = section("Our rulings", y - 7)
        for ruling in rule.rulings:
            painter.dot((area.left + 4, y + 1), 2, palette.OLD_BRASS)
            text = readable(ruling, rule)
            y = painter.paragraph(text, (area.left + 16, y), area.width - 16, size - 1, palette.DIM) + 7
    if rule.credit:
        y = painter.paragraph(
            rule.credit, (area.left, y + 6), area.width, size - 2, palette.DIM, Typeface.ITALIC
        )
    if terms := terms_of(rule):
        y = section("Terms", y)
        for term in terms:
            painter.text(
                spoken(term.name), (area.left, y), size - 2, palette.SOFT, Typeface.BOLD, width=TERM_WIDTH - 6
            )
            start, width = (area.left + TERM_WIDTH, y), area.width - TERM_WIDTH
            y = painter.paragraph(readable(term.text, rule), start, width, size - 2, palette.DIM) + 3
    return y - size


def _paint_tracks(painter: Painter, area: FRect, y: float, rule: Rule) -> float:
    left = area.left
    for track in rule.tracks:
        name = spoken(track.name) + (", counted up" if track.counts_up else "")
        if left > area.left and left + painter.pill_size(name)[0] > area.right:
            left, y = area.left, y + 30
        left = painter.pill(name, (left, y), _LAYER_COLOUR[track.layer], align=LEFT).right + 8
    return y + 24


def _passages(procedure: str) -> list[str]:
    return [" ".join(passage.split()) for passage in procedure.split("\n\n")]
