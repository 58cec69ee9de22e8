"""Boards drawn as text: a letter for each cell's terrain and a hex digit for its level."""

from gambeson.field.board import Board, Tile
from gambeson.field.terrain import TERRAINS

LETTERS = {
    "g": "grass",
    "f": "stone",
    "b": "wood",
    "w": "water",
    "s": "stairs",
    ".": "chasm",
    "W": "wall",
    "L": "low-wall",
    "T": "tree",
    "u": "brush",
    "B": "brazier",
    "X": "crystal",
}


def drawn(picture):
    rows = [row.split() for row in picture.strip().splitlines()]
    tiles = {
        (x, y): Tile(TERRAINS[LETTERS[word[0]]], int(word[1], 16))
        for y, row in enumerate(rows)
        for x, word in enumerate(row)
        if word != "--"
    }
    return Board(len(rows[0]), len(rows), tiles)


def meadow(width, height):
    return drawn("\n".join(["g0 " * width] * height))
