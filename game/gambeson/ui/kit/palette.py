"""The game's colours. They are hex strings, so that they can key a cache."""

from functools import lru_cache

import pygame

from gambeson.battle.scenario import Side

Colour = str

TEXT = "#f1e9d8"
SOFT = "#c3c7cf"  # running text
DIM = "#9aa1ae"  # captions
FAINT = "#667082"  # what cannot be used
INK = "#10141c"  # text on a light ground

NIGHT = "#0a0c12"
BAR = "#0e1219"
WELL = "#0d1016"
PANEL = "#151a23"
RAISED = "#1c222e"
HOVERED = "#283142"
LINE = "#323a48"
EDGE = "#465064"

BRASS = "#e3bd6d"
BRIGHT_BRASS = "#f6d891"
OLD_BRASS = "#8a7446"
DARK_BRASS = "#4a4230"

BLUE = "#6fb0ff"
ORANGE = "#ff9a40"
RANGE = "#3f9bff"
MISS = "#4a5365"
GLANCE = "#a9bfd4"
WOUND = "#e2564a"
WOUND_TEXT = "#ff7d6e"
GOOD = "#8fdcc0"
BAD = "#ffa870"

SIDE_COLOUR = {Side.A: BLUE, Side.B: ORANGE}
SIDE_NAME = {Side.A: "Blue", Side.B: "Orange"}


@lru_cache(maxsize=1024)
def faded(colour: Colour, opacity: float) -> Colour:
    """The colour, letting some of what is behind it through."""
    return _hex(pygame.Color(colour))[:7] + f"{round(255 * min(max(opacity, 0), 1)):02x}"


@lru_cache(maxsize=1024)
def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return _hex(pygame.Color(colour).lerp(other, min(max(share, 0), 1)))


def _hex(colour: pygame.Color) -> Colour:
    return "#" + bytes(colour).hex()
