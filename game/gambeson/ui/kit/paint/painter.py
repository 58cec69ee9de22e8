"""The painter takes design units and draws real pixels, so the game is sharp at any size."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import icons, lettering, shapes
from gambeson.ui.kit.paint.fonts import Typeface
from gambeson.ui.kit.paint.icons import Icon
from gambeson.ui.kit.paint.lettering import Type
from gambeson.ui.kit.paint.shapes import CLEAR, Mark
from gambeson.ui.kit.palette import Colour, faded

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.42  # the distance between lines of a paragraph, as a share of the size
SHADOW_REACH = 30  # how far a panel's shadow spills


class Written(NamedTuple):
    text: str  # in full
    place: FRect
    cut: bool


class Painter:
    """Text is placed by the middle of its capitals, and returns its right edge so that more can follow."""

    def __init__(self, surface: Surface, scale: float, corner: tuple[int, int] = (0, 0)) -> None:
        self.surface = surface
        self.size = surface.size  # in pixels
        self.scale = scale
        self._corner = corner  # the window pixel that the surface starts at
        self.written: list[Written] | None = None  # set it to a list to learn what text is painted

    def pixels(self, rect: RectLike) -> Rect:
        """Where on the surface a rectangle falls."""
        area, scale = FRect(rect), self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        width, height = round(area.right * scale) - left, round(area.bottom * scale) - top
        return Rect(left - self._corner[0], top - self._corner[1], width, height)

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) - self._corner[0], round(point[1] * self.scale) - self._corner[1]

    def _whole(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    # Text

    def _type(self, size: float, face: Typeface, tracking: float = 0) -> Type:
        return Type(face, self._whole(size), tracking * self.scale)

    def _room(self, width: float) -> int:
        """A width that was measured gives the same pixels after a rectangle has rounded it."""
        return ceil(width * self.scale - 0.01)

    def measure(
        self, text: str, size: float = 14, face: Typeface = Typeface.REGULAR, tracking: float = 0
    ) -> float:
        return lettering.width(text, self._type(size, face, tracking)) / self.scale

    def letter_edges(self, text: str, size: float, face: Typeface) -> list[tuple[float, float]]:
        """Where each letter starts and ends, from the left of the line."""
        edges = lettering.letter_edges(text, self._type(size, face))
        return [(start / self.scale, end / self.scale) for start, end in edges]

    def wrap(
        self, text: str, width: float, size: float = 14, face: Typeface = Typeface.REGULAR
    ) -> tuple[str, ...]:
        return lettering.wrapped(text, self._type(size, face), self._room(width))

    def text(
        self,
        text: str,
        at: Point,
        size: float = 14,
        colour: Colour = palette.TEXT,
        face: Typeface = Typeface.REGULAR,
        align: float = LEFT,
        *,
        width: float | None = None,
        tracking: float = 0,
    ) -> float:
        """One line, cut with an ellipsis if it is wider than `width`."""
        type_, whole = self._type(size, face, tracking), text
        if width is not None:
            text = lettering.shortened(text, type_, self._room(width))
        length = lettering.width(text, type_) / self.scale
        left = at[0] - length * align
        top = at[1] - lettering.cap_middle(type_) / self.scale
        self.surface.blit(lettering.render(text, type_, colour), self._pixel((left, top)))
        if self.written is not None:
            self.written.append(Written(whole, FRect(left, at[1] - size / 2, length, size), text != whole))
        return left + length

    def caps(
        self,
        text: str,
        at: Point,
        colour: Colour = palette.DIM,
        align: float = LEFT,
        *,
        size: float = 11,
        width: float | None = None,
    ) -> float:
        """A heading in small, spaced capitals."""
        return self.text(text.upper(), at, size, colour, Typeface.BOLD, align, width=width, tracking=size / 8)

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        size: float = 14,
        colour: Colour = palette.SOFT,
        face: Typeface = Typeface.REGULAR,
        align: float = LEFT,
        *,
        most_lines: int | None = None,
    ) -> float:
        """Wrapped text whose first line is at `at`. Returns the y at which a next line would be."""
        lines = list(self.wrap(text, width, size, face))
        if most_lines is not None and len(lines) > most_lines > 0:
            lines[most_lines - 1 :] = [f"{lines[most_lines - 1]}{lettering.ELLIPSIS}"]
            if self.written is not None:
                self.written.append(Written(text, FRect(at, (0, 0)), cut=True))
        for index, line in enumerate(lines):
            self.text(line, (at[0], at[1] + index * size * LEADING), size, colour, face, align, width=width)
        return at[1] + len(lines) * size * LEADING

    def key_cap_width(self, label: str) -> float:
        return max(self.measure(label, 11, Typeface.MONO) + 9, 17)

    def key_cap(self, label: str, at: Point, colour: Colour = palette.DIM, align: float = CENTRE) -> float:
        width = self.key_cap_width(label)
        cap = FRect(at[0] - width * align, at[1] - 8.5, width, 17)
        self.box(cap, palette.WELL, 3, palette.EDGE)
        self.text(label, cap.center, 11, colour, Typeface.MONO, CENTRE)
        return cap.right

    def pill_size(self, text: str, size: float = 13) -> tuple[float, float]:
        return self.measure(text, size, Typeface.BOLD) + 20, size + 11

    def pill(
        self, text: str, at: Point, colour: Colour = palette.TEXT, size: float = 13, align: float = CENTRE
    ) -> FRect:
        """A tag that can be read over anything. Returns where it is."""
        width, height = self.pill_size(text, size)
        tag = FRect(at[0] - width * align, at[1] - height / 2, width, height)
        self.box(tag, faded(palette.INK, 0.92), height / 2, faded(colour, 0.67))
        self.text(text, tag.center, size, colour, Typeface.BOLD, CENTRE)
        return tag

    # Shapes

    def box(
        self,
        rect: RectLike,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        thickness: float = 1,
    ) -> None:
        wanted = FRect(rect)
        if wanted.width <= 0 or wanted.height <= 0:
            return
        area = self.pixels(wanted)
        size = max(area.width, 1), max(area.height, 1)
        shape = shapes.box(size, radius * self.scale, fill or CLEAR, outline or CLEAR, self._whole(thickness))
        self.surface.blit(shape, area)

    def fill(self, pixels: Rect, colour: Colour) -> None:
        if pixels.width > 0 and pixels.height > 0:
            self.surface.blit(shapes.box(pixels.size, 0, colour), pixels)

    def divider(self, at: Point, length: float, colour: Colour = palette.LINE, upright: bool = False) -> None:
        """A crisp hairline that runs right from `at`, or down."""
        size = (self._whole(1), self._whole(length)) if upright else (self._whole(length), self._whole(1))
        self.surface.blit(shapes.box(size, 0, colour), self._pixel(at))

    def dot(
        self,
        at: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        thickness: float = 1,
    ) -> None:
        side = self._whole(2 * radius)
        disc = shapes.box((side, side), side / 2, fill or CLEAR, outline or CLEAR, self._whole(thickness))
        self.image(disc, at, (0.5, 0.5))

    def gradient(
        self, rect: RectLike, start: Colour, end: Colour, radius: float = 0, across: bool = False
    ) -> None:
        area = self.pixels(rect)
        self.picture(shapes.gradient(area.size, start, end, across), rect, radius)

    def glow(self, rect: RectLike, colour: Colour, blur: float = 12) -> None:
        area, reach = self.pixels(rect), self._whole(blur)
        self.surface.blit(shapes.glow(area.size, reach, colour), area.move(-reach, -reach))

    def panel(self, rect: RectLike, opacity: float = 0.96) -> None:
        area = FRect(rect)
        self.glow(area.move(0, 6), "#00000096", SHADOW_REACH - 8)
        self.box(area, faded(palette.PANEL, opacity), 6, palette.LINE)
        inner, arm, hair = self.pixels(area.inflate(-8, -8)), self._whole(8), self._whole(1)
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            for size in ((arm, hair), (hair, arm)):
                bracket = Rect((0, 0), size)
                setattr(bracket, corner, getattr(inner, corner))
                self.fill(bracket, palette.OLD_BRASS)

    def backdrop(self) -> None:
        self.surface.blit(shapes.backdrop(self.size))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._figure(points, colour, max(width * self.scale, 1))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._figure(points, colour, 0)

    def arrow(self, start: Point, bend: Point, tip: Point, colour: Colour, width: float = 10) -> None:
        """A thick arrow with a dark edge, which curves towards `bend`."""
        spine = shapes.curve((start[0], start[1]), (bend[0], bend[1]), (tip[0], tip[1]))
        if border := shapes.arrow_outline(spine, width, head=width * 1.7):
            self.line([*border, border[0]], "#1c1014", 4)
            self.polygon(border, colour)

    def _figure(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        if len(points) < (1 if width else 3):
            return
        across, down = ([point[axis] * self.scale for point in points] for axis in (0, 1))
        margin = width / 2 + 1
        left, top = floor(min(across) - margin), floor(min(down) - margin)
        size = ceil(max(across) + margin) - left, ceil(max(down) + margin) - top
        # Relative points in quarter pixels let a shape that only moved come from the cache.
        local = tuple(
            (round((x - left) * 4) / 4, round((y - top) * 4) / 4) for x, y in zip(across, down, strict=True)
        )
        shape = shapes.figure((Mark(local, width),), size, colour)
        self.surface.blit(shape, (left - self._corner[0], top - self._corner[1]))

    # Images

    def icon(self, icon: Icon, at: Point, colour: Colour = palette.SOFT, size: float = 24) -> None:
        self.image(icons.render(icon, self._whole(size), colour), at, (0.5, 0.5))

    def image(self, image: Surface, at: Point, anchor: tuple[float, float] = (0, 0)) -> None:
        """An image at its own pixel size. `anchor`, in shares of that size, is what goes at `at`."""
        left = at[0] - image.width * anchor[0] / self.scale
        top = at[1] - image.height * anchor[1] / self.scale
        self.surface.blit(image, self._pixel((left, top)))

    def picture(self, image: Surface, rect: RectLike, radius: float = 0) -> None:
        """An image that fills a rectangle. Make it `pixels(rect).size`, and it needs no resampling."""
        area = self.pixels(rect)
        if image.size != area.size:
            image = pygame.transform.smoothscale(image, area.size)
        self.surface.blit(shapes.rounded(image, radius * self.scale) if radius else image, area)
