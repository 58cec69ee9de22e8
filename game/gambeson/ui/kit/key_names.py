"""Keys with their modifiers, and how they are written on a key cap and in the settings file."""

import re
import sys
from typing import NamedTuple

import pygame

from gambeson.errors import unknown
from gambeson.files.setting_values import plain

ON_MAC = sys.platform == "darwin"  # where Cmd does what Ctrl does

_CODES: dict[str, int] = {
    name[2:].lower(): code for name, code in vars(pygame).items() if name.startswith("K_") and code
}
_NAMES = {code: name for name, code in _CODES.items()}
_SHORT_NAMES = {
    "return": "Enter",
    "enter": "Num Enter",
    "escape": "Esc",
    "backspace": "Bksp",
    "delete": "Del",
    "insert": "Ins",
    "page up": "PgUp",
    "page down": "PgDn",
}
# A key may also be typed as the game shows it.
_TYPED = {plain(name): code for name, code in _CODES.items()} | {
    plain(short): code for name, short in _SHORT_NAMES.items() if (code := _CODES.get(plain(name)))
}
_MODIFIER = re.compile(r"(ctrl|control|cmd|command|shift)\s*[+-]\s*(?=.)")


class Chord(NamedTuple):
    key: int
    shift: bool = False
    ctrl: bool = False

    @property
    def label(self) -> str:
        name = pygame.key.name(self.key) or self._replace(shift=False, ctrl=False).spelling
        if len(name) > 2 and name.startswith("["):
            name = f"Num {name[1:-1]}"
        ctrl = "Cmd+" if ON_MAC else "Ctrl+"
        return ctrl * self.ctrl + "Shift+" * self.shift + _SHORT_NAMES.get(name, name.title())

    @property
    def spelling(self) -> str:
        return "ctrl+" * self.ctrl + "shift+" * self.shift + (_NAMES.get(self.key) or chr(self.key))


def is_character(key: int) -> bool:
    return key <= 0x10FFFF and chr(key).isprintable()


def can_be_spelt(key: int) -> bool:
    return key in _NAMES or is_character(key)


def chord_spelt(spelling: str) -> Chord:
    name, held = spelling.lower().strip() or spelling, set()
    while modifier := _MODIFIER.match(name):
        held.add(modifier[1])
        name = name[modifier.end() :]
    code = ord(name) if len(name) == 1 and name.isprintable() else _TYPED.get(plain(name))
    if not code:
        raise unknown("key", spelling, _CODES)
    return Chord(code, shift="shift" in held, ctrl=bool(held - {"shift"}))
