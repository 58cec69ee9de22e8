"""The note that appears beside whatever the player lingers on."""

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.paint.painter import LEADING

WIDEST = 300
SIZE = 13
MOST_LINES = 14


def draw_tooltip(painter: Painter, text: str, about: FRect, view: FRect) -> FRect:
    """Above what it is about if there is room, else below, and always within the view."""
    lines = painter.wrap(text, WIDEST, SIZE)[:MOST_LINES]
    width = max((painter.measure(line, SIZE) for line in lines), default=0)
    note = FRect(0, 0, width + 24, len(lines) * SIZE * LEADING + 14)
    note.midbottom = (about.centerx, about.top - 10)
    if note.top < view.top + 8:
        note.top = about.bottom + 10
    note.clamp_ip(view.inflate(-16, -16))
    painter.glow(note.move(0, 3), "#000000a0", 10)
    painter.box(note, palette.WELL, 5, palette.OLD_BRASS)
    first_line = (note.left + 12, note.top + 7 + SIZE * LEADING / 2)
    painter.paragraph(text, first_line, WIDEST, SIZE, palette.TEXT, most_lines=MOST_LINES)
    return note
