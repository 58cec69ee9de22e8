"""Which font draws a letter: one that pygame_gui bundles if it can, or else one of the computer's own."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame


class Typeface(StrEnum):
    REGULAR = "NotoSans-Regular.ttf"
    BOLD = "NotoSans-Bold.ttf"
    ITALIC = "NotoSans-Italic.ttf"
    MONO = "FiraCode-Regular.ttf"


class FontChoice(NamedTuple):
    file: str  # a bundled font's name, or a whole path
    script: str = ""  # its ISO 15924 tag, if its letters have to be shaped


_BUNDLED = (
    Typeface.REGULAR,
    "NotoSansHebrew-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
    Typeface.MONO,
    "NotoSansSC-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "NotoSansJP-Regular.otf",
)
# Those of Windows and macOS that cover many scripts.
_INSTALLED = ("Nirmala UI", "Leelawadee UI", "Segoe UI", "Ebrima", "Myanmar Text", "Arial Unicode MS")
# By the first word of a letter's Unicode name.
_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
_NO_LETTER = "\uffff"
_PROBE_SIZE = 64


@lru_cache(maxsize=1)
def font_folder() -> Path:
    # Found without importing pygame_gui, which would delay the first screen.
    spec = find_spec("pygame_gui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "data"


class SizedFont(NamedTuple):
    choice: FontChoice
    size: int
    right_to_left: bool = False

    def load(self) -> pygame.Font:
        """To be used at once. All sizes share one, since each would take milliseconds to ready."""
        font = _opened(self.choice, self.right_to_left)
        if font.point_size != self.size:  # setting it drops the letters that SDL has drawn
            font.point_size = self.size
        return font


@lru_cache(maxsize=32)
def _opened(choice: FontChoice, right_to_left: bool) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(font_folder() / choice.file)
    if choice.script:
        font.set_script(choice.script)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def choose(letter: str, face: Typeface) -> FontChoice:
    """The first font that has the letter. If none has, `face` draws a box."""
    if letter.isascii():
        return FontChoice(face)
    script = unicodedata.name(letter, "").partition(" ")[0]
    file = next((file for file in _candidates(letter, face, script) if _has(file, letter)), face)
    return FontChoice(file, _SCRIPTS.get(script, ""))


def _candidates(letter: str, face: Typeface, script: str) -> Iterator[str]:
    yield from (face, *_BUNDLED)
    if unicodedata.category(letter)[0] in "LMNP":  # listing the computer's fonts is slow, so not for a symbol
        names = (f"Noto Sans {script}", f"{script} Sangam MN", *_INSTALLED)
        yield from filter(None, map(pygame.font.match_font, names))


def _has(file: str, letter: str) -> bool:
    """SDL measures a missing letter as the box that it would draw."""
    try:
        font = SizedFont(FontChoice(file), _PROBE_SIZE).load()
        return font.metrics(letter) != font.metrics(_NO_LETTER)
    except (pygame.error, OSError):  # an installed font may be damaged
        return False
