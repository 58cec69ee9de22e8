"""Measures how well a crowd can be read: `python -m tools.crowd [--picture worst.png]`."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.sheet import Armor, Calling, Sheet
from gambeson.rules.weapons import WEAPONS
from gambeson.ui.board.miniatures import WEDGE_ALPHA, Sprite, facing_wedge, miniature

_SIZE, _FAR_CELL = (440, 320), (220, 140)
_SOLID = 128
_PALE = 170  # the least of red, green and blue in a wedge

Mask = NDArray[np.bool_]


class Member(NamedTuple):
    sheet: Sheet
    side: Side
    facing: Facing
    cell: Cell


class Reading(NamedTuple):
    figure: float  # the share that shows of the most hidden miniature, with its base
    wedge: float  # and of the most hidden facing wedge
    picture: pygame.Surface


def random_crowd(chance: Random) -> list[Member]:
    """Nine medium fighters on 3x3 level cells, with any gear, side and facing."""

    def sheet(number: int) -> Sheet:
        return Sheet(
            f"Fighter {number}",
            chance.choice(list(Calling)),
            armor=chance.choice(list(Armor)),
            weapon=chance.choice([each for each in WEAPONS.values() if not each.natural]),
            shield=chance.random() < 0.5,
        )

    return [
        Member(sheet(number), chance.choice(list(Side)), chance.choice(list(Facing)), (x, y))
        for number, (x, y) in enumerate(product(range(3), repeat=2), 1)
    ]


def _placed(sprite: Sprite, cell: Cell) -> pygame.Surface:
    (x, y), page = cell, pygame.Surface(_SIZE, pygame.SRCALPHA)
    page.blit(sprite.image, _FAR_CELL + pygame.Vector2(58 * (x - y), 29 * (x + y)) - sprite.anchor)
    return page


def _solid(page: pygame.Surface) -> Mask:
    return pygame.surfarray.array_alpha(page) >= _SOLID


def _pale(page: pygame.Surface) -> Mask:
    pale: Mask = pygame.surfarray.array3d(page).min(axis=2) >= _PALE
    return pale & _solid(page)


def read(crowd: Sequence[Member]) -> Reading:
    """Draws a crowd at zoom 1 as the stage does, from far to near and then the wedges, and counts pixels."""
    picture, owners = pygame.Surface(_SIZE, pygame.SRCALPHA), np.full(_SIZE, -1)
    far_first = sorted(crowd, key=lambda each: sum(each.cell))
    bodies, wedges = [], []
    for index, (sheet, side, facing, cell) in enumerate(far_first):
        page = _placed(miniature(sheet, side, facing, 1), cell)
        bodies.append(_solid(page))
        owners[bodies[-1]] = index
        picture.blit(page)
    for index, (_, _, facing, cell) in enumerate(far_first):
        page = _placed(facing_wedge(facing, 1), cell)
        wedges.append(_pale(page))
        owners[_solid(page)] = index
        page.set_alpha(WEDGE_ALPHA)
        picture.blit(page)

    def least(masks: Sequence[Mask], legible: Mask) -> float:
        return min(float(((owners == index) & legible)[mask].mean()) for index, mask in enumerate(masks))

    return Reading(least(bodies, _solid(picture)), least(wedges, _pale(picture)), picture)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.crowd", description="Measure how a crowd reads.")
    parser.add_argument("--crowds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--picture", type=Path, help="save the worst crowd by each measure, side by side")
    arguments = parser.parse_args()
    chance = Random(arguments.seed)
    readings = [read(random_crowd(chance)) for _ in range(max(arguments.crowds, 1))]
    page = pygame.Surface((2 * _SIZE[0], _SIZE[1]))
    page.fill("#42623c")
    for column, what in enumerate(("figure", "wedge")):
        shares = [getattr(each, what) for each in readings]
        print(f"most hidden {what}: median {median(shares):.0%} shows, worst {min(shares):.0%}")
        page.blit(readings[shares.index(min(shares))].picture, (column * _SIZE[0], 0))
    if arguments.picture:
        pygame.image.save(page, arguments.picture)


if __name__ == "__main__":
    main()
