"""Text as surfaces, in real pixels: measuring, wrapping and cutting to a width."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple
from unicodedata import category

import pygame

from gambeson.ui.kit.paint import direction, fonts
from gambeson.ui.kit.paint.fonts import FontChoice, SizedFont, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

ELLIPSIS = "…"
CAP_HEIGHT = 0.714  # of Noto Sans, as a share of its size
WORD_SPACE = 0.26  # of the size, rounded up: the font rounds it down and kerns it, and words run together
LONGEST_LINE = 400  # characters; no window shows more, and SDL refuses very wide surfaces
JOINERS = "\u200c\u200d"  # unseen; they part or join the letters on either side


class Type(NamedTuple):
    face: Typeface
    size: int
    tracking: float = 0  # extra space between letters


class _Run(NamedTuple):
    """A piece of a line that is drawn in one go, with a font that has its letters."""

    font: SizedFont
    text: str
    start: int = 0  # of its first letter in the line
    right_to_left: bool = False


_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that SDL can draw, whatever a user's file held."""
    line = _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text[:LONGEST_LINE])
    return line.replace("−", "–")  # the font's dash matches its plus sign; it has no minus


def _runs(text: str, type_: Type) -> list[_Run]:
    """From left to right."""
    text = printable(text)
    if text.isascii():
        font, pieces = SizedFont(FontChoice(type_.face), type_.size), "." if type_.tracking else " |[^ ]+"
        return [_Run(font, piece[0], piece.start()) for piece in re.finditer(pieces, text)]
    runs: list[_Run] = []
    levels: list[int] = []
    for index, (letter, level) in enumerate(zip(text, direction.levels(text), strict=True)):
        choice, backwards = fonts.choose(letter, type_.face), level % 2 == 1
        font = SizedFont(choice, type_.size, backwards)
        open_run = runs and levels[-1] == level and " " not in (letter, runs[-1].text)
        spaced = type_.tracking and not choice.script  # spacing would break the joins of a shaped script
        clings = category(letter) in ("Mn", "Cf")
        if open_run and (clings or (font == runs[-1].font and not spaced)):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            runs.append(_Run(font, letter, index, backwards))
            levels.append(level)
    return [runs[index] for index in direction.shown_order(levels)]


@lru_cache(maxsize=4096)
def _advance(font: SizedFont, run: str) -> int:
    measured = font.load().size(run)[0]
    return max(measured, ceil(font.size * WORD_SPACE)) if run == " " else measured


@lru_cache(maxsize=8192)
def width(text: str, type_: Type) -> int:
    runs = _runs(text, type_)
    return round(sum(_advance(run.font, run.text) for run in runs) + type_.tracking * max(len(runs) - 1, 0))


@lru_cache(maxsize=16)
def letter_edges(text: str, type_: Type) -> tuple[tuple[float, float], ...]:
    """Where each letter starts and ends, from the line's left. In Arabic the start is the greater."""
    edges: dict[int, tuple[float, float]] = {}
    left = 0.0
    for font, letters, start, right_to_left in _runs(text, type_):
        whole = _advance(font, letters)
        # Without a joiner, the last letter of an Arabic word's first part would take its wider, final form.
        joiner = JOINERS[1] if right_to_left else ""
        parts = [
            min(font.load().size(letters[:count] + joiner)[0], whole) for count in range(1, len(letters))
        ]
        cuts = [left + (whole - part if right_to_left else part) for part in (0, *parts, whole)]
        edges.update(enumerate(pairwise(cuts), start))
        left += whole + type_.tracking
    return tuple(edges[index] for index in sorted(edges))


def cap_middle(type_: Type) -> float:
    """How far below the top of a rendered line the middle of its capitals is."""
    return _baseline(type_) - type_.size * CAP_HEIGHT / 2


def _baseline(type_: Type) -> int:
    return round(type_.size * 1.15)


@cached_by_size(4, bytes_of)
def render(text: str, type_: Type, colour: Colour) -> pygame.Surface:
    ink = pygame.Color(colour)
    overhang = type_.size // 4  # italics lean past their measured width
    line = pygame.Surface((width(text, type_) + overhang, round(type_.size * 1.55)), pygame.SRCALPHA)
    left = 0.0
    for font, run, _, _ in _runs(text, type_):
        run_width = _advance(font, run)
        if run_width and run != " ":
            loaded = font.load()
            letters = loaded.render(run, True, ink[:3])
            line.blit(letters, (round(left), _baseline(type_) - loaded.get_ascent()))
        left += run_width + type_.tracking
    if ink.a < 255:
        line.fill((255, 255, 255, ink.a), special_flags=pygame.BLEND_RGBA_MULT)
    return line


def _letters_within(text: str, type_: Type, room: int, tail: str = "") -> int:
    counts = range(1, min(len(text), LONGEST_LINE - 1) + 1)
    return bisect_right(counts, room, key=lambda count: width(text[:count] + tail, type_))


@lru_cache(maxsize=1024)
def shortened(text: str, type_: Type, room: int) -> str:
    """The text, cut with an ellipsis if it is wider than `room`."""
    if width(text, type_) <= room:
        return text
    return text[: _letters_within(text, type_, room, ELLIPSIS)].rstrip() + ELLIPSIS


@lru_cache(maxsize=1024)
def wrapped(text: str, type_: Type, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`. Line breaks are kept, and a word that is too long is split."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        first, line = len(lines), ""
        for word in filter(None, paragraph.split(" ")):
            longer = f"{line} {word}" if line else word
            if width(longer, type_) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width(line, type_) > room:
                count = max(_letters_within(line, type_, room), 1)
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
        if direction.has_right_to_left(paragraph) and not direction.reads_right_to_left(paragraph):
            lines[first:] = map(_as_english, lines[first:])
    return tuple(lines)


def _as_english(line: str) -> str:
    """A line of an English sentence keeps its full stop on the right, even if it holds only a name."""
    return direction.LEFT_TO_RIGHT_MARK + line if direction.reads_right_to_left(line) else line
