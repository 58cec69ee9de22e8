"""Stands in for the window while a frame is drawn, and paints only where it differs from the last."""

from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from math import inf
from time import perf_counter

from pygame import Rect, Surface
from pygame.typing import RectLike

Box = tuple[int, int, int, int]
Stroke = tuple[Surface, Box, Box | None]  # an image, where it goes, and which part of it if not all

MOST_PATCHES = 48  # beyond this, one large patch is quicker


class Canvas:
    """A frame must start by covering the window. An image that is altered must be reported with `touch`."""

    def __init__(self, window: Surface) -> None:
        self.window = window
        self.size = window.size
        self.patches: list[Rect] = []  # what the last frame painted
        self.frame = 0
        self.deadline = inf  # on `perf_counter`; what can wait is not begun after it
        self.owing = False  # whether the last frame put something off
        self._put_off = False
        self._whole = window.get_rect()
        self._clip: Rect | None = None
        self._strokes: list[Stroke] = []
        self._shown: list[Stroke] = []
        self._shown_set: set[Stroke] = set()
        self._touched = [self._whole]
        self._parts: dict[Hashable, list[Stroke]] = {}
        self._last_parts: dict[Hashable, list[Stroke]] = {}

    def get_clip(self) -> Rect:
        return self._whole if self._clip is None else self._clip

    def set_clip(self, pixels: Rect) -> None:
        self._clip = None if pixels == self._whole else pixels

    def blit(self, image: Surface, at: Rect | tuple[int, int] = (0, 0)) -> None:
        stroke: Stroke = image, (at[0], at[1], image.width, image.height), None
        self._strokes.append(stroke if self._clip is None else _cut(stroke, self._clip))

    def fblits(self, layers: Iterable[tuple[Surface, Rect]]) -> None:
        for image, place in layers:
            self.blit(image, place)

    def scroll(self, dx: int, dy: int) -> None:
        """As a surface does: the strips that are left bare keep what they showed."""
        (width, height), still = self.size, self._strokes
        self._strokes = [(image, (x + dx, y + dy, w, h), part) for image, (x, y, w, h), part in still]
        places = [place for _, place, _ in still]
        for strip in (
            Rect(0 if dx > 0 else width + dx, 0, abs(dx), height),
            Rect(0, 0 if dy > 0 else height + dy, width, abs(dy)),
        ):
            self._strokes += [_cut(still[index], strip) for index in strip.collidelistall(places)]

    def touch(self, pixels: RectLike) -> None:
        self._touched.append(Rect(pixels))

    def has_time(self) -> bool:
        """Whether to do something that could wait. However late a frame is, it pays one debt of the last."""
        granted, self.owing = self.owing or perf_counter() < self.deadline, False
        self._put_off |= not granted
        return granted

    def repeat(self, shows: Hashable, paint: Callable[[], object]) -> None:
        """Takes the last frame's strokes for `shows`, if it had any, instead of calling `paint`."""
        key, strokes = (shows, *self.get_clip()), self._strokes
        if (part := self._last_parts.get(key)) is not None:
            strokes += part
        else:
            start = len(strokes)
            paint()
            part = strokes[start:]
        if strokes is self._strokes:  # neither scrolled nor exposed meanwhile
            self._parts[key] = part

    def expose(self) -> Surface:
        """Ends the frame early, for drawing that needs the window's own pixels."""
        clip = self._clip
        self.show()
        self.touch(self._whole)
        self.window.set_clip(clip)
        return self.window

    def show(self) -> None:
        """Ends the frame, and brings the window up to date."""
        strokes, window = self._strokes, self.window
        stroke_set = set(strokes)
        self.patches = _merged(self._damage(stroke_set), self._whole)
        places = [place for _, place, _ in strokes]
        for patch in self.patches:
            window.set_clip(patch)
            window.blits([strokes[index] for index in patch.collidelistall(places)], False)  # type: ignore[misc]
        window.set_clip(None)
        self._shown, self._shown_set, self._strokes, self._touched = strokes, stroke_set, [], []
        self._last_parts, self._parts, self._clip = self._parts, {}, None
        self.frame, self.owing, self._put_off = self.frame + 1, self._put_off, False

    def _damage(self, now: set[Stroke]) -> list[Rect]:
        """Wherever a stroke has come, gone or changed places with another."""
        if self._whole in self._touched or self._strokes == self._shown:
            return self._touched
        changed = now ^ self._shown_set
        kept = [[each for each in frame if each not in changed] for frame in (self._strokes, self._shown)]
        if kept[0] != kept[1]:
            changed.update(each for pair in zip_longest(*kept) if pair[0] != pair[1] for each in pair if each)
        return self._touched + [Rect(place) for _, place, _ in changed]


def _cut(stroke: Stroke, clip: Rect) -> Stroke:
    image, place, part = stroke
    x, y, width, height = clip.clip(place)
    left, top = part[:2] if part else (0, 0)
    return image, (x, y, width, height), (left + x - place[0], top + y - place[1], width, height)


def _merged(damage: list[Rect], whole: Rect) -> list[Rect]:
    """Rectangles that cover the damage and do not overlap."""
    patches: list[Rect] = []
    for each in damage:
        patch = each.clip(whole)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch == whole:
            return [whole]
        if patch:
            patches.append(patch)
        if len(patches) > MOST_PATCHES:
            return [patch.unionall(damage).clip(whole)]
    return patches
