"""Text as surfaces, in real pixels: fonts, measuring, wrapping and cutting to a width."""

import re
from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame

from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

ELLIPSIS = "…"
CAP_HEIGHT = 0.714  # of Noto Sans, as a share of its size
WORD_SPACE = 0.26  # of the size, rounded up: the font rounds it down and kerns it, and words run together
LONGEST_LINE = 400  # characters; no window shows more, and SDL refuses very wide surfaces


class Typeface(StrEnum):
    REGULAR = "NotoSans-Regular.ttf"
    BOLD = "NotoSans-Bold.ttf"
    ITALIC = "NotoSans-Italic.ttf"
    MONO = "FiraCode-Regular.ttf"


class Type(NamedTuple):
    face: Typeface
    size: int
    tracking: float = 0  # extra space between letters


# What Noto Sans lacks comes from the other fonts that pygame_gui bundles.
_FALLBACKS = (
    (range(0x0590, 0x0600), "NotoSansHebrew-Regular.ttf"),
    (range(0x0600, 0x0780), "NotoSansArabic-Regular.ttf"),
    (range(0x10A0, 0x1100), "NotoSansGeorgian-Regular.ttf"),
    (range(0x2190, 0x2600), Typeface.MONO.value),
    (range(0x2600, 0xA000), "NotoSansSC-Regular.otf"),
    (range(0xAC00, 0xD7B0), "NotoSansKR-Regular.ttf"),
    (range(0xFF00, 0xFFF0), "NotoSansSC-Regular.otf"),
)
_RIGHT_TO_LEFT = {"NotoSansHebrew-Regular.ttf": "Hebr", "NotoSansArabic-Regular.ttf": "Arab"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@lru_cache(maxsize=1)
def font_folder() -> Path:
    # Found without importing pygame_gui, which would delay the first screen.
    spec = find_spec("pygame_gui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "data"


@lru_cache(maxsize=96)
def _font(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(font_folder() / file, max(size, 1))
    if script := _RIGHT_TO_LEFT.get(file):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def printable(text: str) -> str:
    """One line that SDL can draw, whatever a user's file held."""
    line = _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text[:LONGEST_LINE])
    return line.replace("−", "–")  # the font's dash matches its plus sign; it has no minus


def _runs(text: str, type_: Type) -> list[tuple[pygame.Font, str]]:
    """The pieces of a line that are drawn in one go, each with a font that has its letters."""

    def file_for(letter: str) -> str:
        return next((file for codes, file in _FALLBACKS if ord(letter) in codes), type_.face.value)

    text = printable(text)
    if type_.tracking:
        return [(_font(file_for(letter), type_.size), letter) for letter in text]
    words = [word for word in re.split("( )", text) if word]
    if text.isascii():
        return [(_font(type_.face.value, type_.size), word) for word in words]
    return [
        (_font(file, type_.size), "".join(run)) for word in words for file, run in groupby(word, file_for)
    ]


@lru_cache(maxsize=4096)
def _advance(font: pygame.Font, run: str) -> int:
    measured = font.size(run)[0]
    return max(measured, ceil(font.point_size * WORD_SPACE)) if run == " " else measured


@lru_cache(maxsize=8192)
def width(text: str, type_: Type) -> int:
    runs = _runs(text, type_)
    return round(sum(_advance(font, run) for font, run in runs) + type_.tracking * max(len(runs) - 1, 0))


def cap_middle(type_: Type) -> float:
    """How far below the top of a rendered line the middle of its capitals is."""
    return _baseline(type_) - type_.size * CAP_HEIGHT / 2


def _baseline(type_: Type) -> int:
    return round(type_.size * 1.15)


@cached_by_size(6, bytes_of)
def render(text: str, type_: Type, colour: Colour) -> pygame.Surface:
    ink = pygame.Color(colour)
    overhang = type_.size // 4  # italics lean past their measured width
    line = pygame.Surface((width(text, type_) + overhang, round(type_.size * 1.55)), pygame.SRCALPHA)
    left = 0.0
    for font, run in _runs(text, type_):
        run_width = _advance(font, run)
        if run_width and run != " ":
            letters = font.render(run, True, ink[:3])
            line.blit(letters, (round(left), _baseline(type_) - font.get_ascent()))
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
    lines = []
    for paragraph in text.splitlines():
        line = ""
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
    return tuple(lines)
