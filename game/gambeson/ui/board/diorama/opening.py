"""A scenario's opening position, with its miniatures."""

from dataclasses import replace

import numpy as np
import pygame

from gambeson.battle.muster import names_of
from gambeson.battle.scenario import Goal, Scenario, Side
from gambeson.ui.board.diorama.diorama import Diorama
from gambeson.ui.board.diorama.figures import Figure
from gambeson.ui.board.diorama.highlights import Highlight, Style
from gambeson.ui.board.miniatures import miniature
from gambeson.ui.kit.palette import SIDE_COLOUR

GOLD = "#ffc21a"
_SMALLEST_CELL = 12  # pieces do not survive being drawn smaller, so the whole picture is shrunk instead


def opening_figures(scenario: Scenario, diorama: Diorama) -> list[Figure]:
    """Each placement's figure for the diorama's camera, keyed by its place in the scenario's order."""
    camera = diorama.camera
    return [
        Figure(
            index,
            miniature(
                replace(placement.sheet, name=name),
                placement.side,
                camera.seen_facing(placement.facing),
                camera.zoom,
            ),
            *placement.cell,
            diorama.standing_level(placement.cell),
        )
        for index, (placement, name) in enumerate(zip(scenario.placements, names_of(scenario), strict=True))
    ]


def goal_marks(scenario: Scenario) -> tuple[Highlight, ...]:
    """The ground to be held or reached. It is gold unless each side has its own."""
    zones = scenario.zones if scenario.goal in (Goal.HOLD, Goal.REACH) else ()
    rivals = {zone.side for zone in zones} >= set(Side)
    return tuple(
        Highlight(cell, SIDE_COLOUR[zone.side] if rivals and zone.side else GOLD, Style.OUTLINE)
        for zone in zones
        for cell in zone.cells
    )


def still(scenario: Scenario, size: tuple[int, int]) -> pygame.Surface:
    """The whole board with its shadow and its miniatures, on a transparent surface."""
    diorama = Diorama(scenario.board, size)
    enlarged = max(_SMALLEST_CELL / diorama.camera.widest_fit, 1)
    picture = pygame.Surface(pygame.Vector2(size) * enlarged, pygame.SRCALPHA)
    diorama.resize(picture.size, picture.get_rect().scale_by(0.95))
    diorama.camera.fit(_SMALLEST_CELL)
    diorama.draw_alone(picture, opening_figures(scenario, diorama), goal_marks(scenario))
    picture = pygame.transform.smoothscale(picture, size)

    colours, alpha = pygame.surfarray.pixels3d(picture), pygame.surfarray.array_alpha(picture)
    faint = (alpha > 0) & (alpha < 255)
    colours[faint] = np.minimum(colours[faint] * (255 / alpha[faint, None]), 255)  # no longer premultiplied
    return picture
