"""The words of a playback: results that float up from the board, and the banner across it."""

from pygame import FRect

from gambeson.field.geometry import Cell
from gambeson.ui.board.playback.motions import ease_out
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.palette import faded

RISE = 6
TAIL = 14  # from the newest words down to their fighter, since they may float over another
BANNER_SIZE = (620, 78)
BANNER_TOP = 84


def draw_captions(
    painter: Painter,
    stage: Stage,
    playback: Playback,
    highest: float = BANNER_TOP - 24,
) -> None:
    taken: list[FRect] = []
    pointed: set[Cell] = set()
    for fleeting in reversed(playback.captions):
        text, cell, colour, size = fleeting.words
        centre = stage.over(cell) - (0, TAIL + size + RISE * ease_out(min(fleeting.share * 3, 1)))
        place = FRect((0, 0), painter.pill_size(text, size)).move_to(center=centre)
        place.top = max(place.top, highest)
        while (index := place.collidelist(taken)) >= 0:
            place.centery = taken[index].centery - ((taken[index].height + place.height) / 2 + 2)
        if place.top < highest - 1:  # newer words have taken its room
            continue
        taken.append(place)
        if cell not in pointed:
            pointed.add(cell)
            x, y = place.centerx, place.centery + (place.height / 2 - 2)
            painter.polygon([(x - 8, y), (x + 8, y), (x, y + (TAIL + 5))], palette.INK)
            painter.polygon([(x - 5, y), (x + 5, y), (x, y + TAIL)], colour)
        painter.pill(text, place.center, colour, size)


def draw_banner(painter: Painter, window: FRect, playback: Playback) -> None:
    if not playback.banner:
        return
    (title, detail, colour), share = playback.banner.words, playback.banner.share
    opacity = round(min(share / 0.1, (1 - share) / 0.2, 1) * 6) / 6  # a few steps, which can be cached
    band = FRect((0, 0), BANNER_SIZE).move_to(midtop=(window.centerx, window.top + BANNER_TOP))
    _fade_outwards(painter, band, palette.NIGHT, 0.92 * opacity)
    for y in (band.top, band.bottom - 2):
        _fade_outwards(painter, FRect(band.left, y, band.width, 2), colour, opacity)
    painter.caps(detail, (band.centerx, band.top + 18), faded(palette.SOFT, opacity), CENTRE)
    middle = band.centerx, band.top + 48
    painter.text(title, middle, 30, faded(colour, opacity), Typeface.BOLD, CENTRE, width=band.width - 80)


def _fade_outwards(painter: Painter, band: FRect, colour: str, opacity: float) -> None:
    wing, solid, clear = band.width / 4, faded(colour, opacity), faded(colour, 0)
    painter.gradient((band.left, band.top, wing, band.height), clear, solid, across=True)
    painter.box(band.inflate(-2 * wing, 0), solid)
    painter.gradient((band.right - wing, band.top, wing, band.height), solid, clear, across=True)
