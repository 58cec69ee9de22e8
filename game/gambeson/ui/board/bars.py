"""How a fighter's tracks look."""

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.tracks import Gauge, Layer
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.palette import Colour

EMPTY = "#2f3644"
NARROWEST_PIP = 4.5
CHUNK = "#ffffff"
LINGER = 0.4

_COLOURS = {Layer.GEAR: palette.GLANCE, Layer.GUARD: "#ecdcae", Layer.READINESS: palette.GOOD}


def trailing_chunk(place: FRect, gauge: Gauge, drain: Drain) -> FRect | None:
    """The part of a bar that has just changed. It lingers, and then shrinks to the new value."""
    was = next((each.value for each in drain.before if each.track == gauge.track), gauge.value)
    if was == gauge.value or not gauge.most:
        return None
    trailing = was + (gauge.value - was) * max(drain.share - LINGER, 0) / (1 - LINGER)
    start, end = sorted(place.width * min(max(value / gauge.most, 0), 1) for value in (gauge.value, trailing))
    return FRect(place.left + start, place.top, end - start, place.height)


def paint_drain(painter: Painter, place: FRect, gauge: Gauge, drain: Drain) -> None:
    if chunk := trailing_chunk(place, gauge, drain):
        pale = gauge.track.layer in _COLOURS and not gauge.track.counts_up
        painter.fill(painter.pixels(chunk), palette.WOUND if pale else CHUNK)


def colour_of(gauge: Gauge, side: Side) -> Colour:
    """A track that counts up fills with blood; the flesh that is left wears its side's colour."""
    if gauge.track.counts_up:
        return palette.WOUND
    return _COLOURS.get(gauge.track.layer, palette.SIDE_COLOUR[side])


def paint_bar(painter: Painter, place: FRect, gauge: Gauge, side: Side, gap: float = 2) -> None:
    """A pip a point where there is room, and else one length."""
    colour, radius = colour_of(gauge, side), min(place.height / 4, 2)
    if 0 < gauge.most <= place.width / (NARROWEST_PIP + gap / 2):
        # Whole pixels keep the gaps even.
        seam = max(round(gap * painter.scale), 1) / painter.scale
        pitch = (place.width + seam) / gauge.most
        for point in range(gauge.most):
            pip = (place.left + point * pitch, place.top, pitch - seam, place.height)
            painter.box(pip, colour if point < gauge.value else EMPTY, radius)
        return
    painter.box(place, EMPTY, radius)
    if gauge.value:
        # The last point left and the first point lost both show.
        length = place.width * gauge.value / max(gauge.most, gauge.value)
        length = max(length, 2) if gauge.value >= gauge.most else min(max(length, 2), place.width - 2)
        painter.box((place.topleft, (length, place.height)), colour, radius)
