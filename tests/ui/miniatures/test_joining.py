import numpy as np
import pygame
import pytest

from gambeson.ui.board.miniatures.ground import PIXELS_PER_CELL
from gambeson.ui.board.miniatures.joining import Part, join
from gambeson.ui.board.miniatures.layers import Layer, Pixels, Socket


def card(colour, left_depth, right_depth):
    image = pygame.Surface((40, 40), pygame.SRCALPHA)
    image.fill(colour)
    depth = np.tile(np.linspace(left_depth, right_depth, 40, dtype=np.float16), (40, 1))
    return Layer(lambda: Pixels(image, depth), (20, 20), 2, {})


def colour_at(joined, right):
    return joined.image.get_at((joined.anchor[0] + right, joined.anchor[1]))


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_layer_shows_whatever_the_order(order):
    joined = join([Part(card("red", -1, 1)), Part(card("blue", 0, 0))][::order], 2)
    assert (colour_at(joined, -10), colour_at(joined, 10)) == (pygame.Color("red"), pygame.Color("blue"))


def test_a_socket_moves_a_layer_across_and_in_depth():
    at = Socket(right=30 / PIXELS_PER_CELL, depth=-0.5)
    joined = join([Part(card("blue", 0, 0)), Part(card("red", 0.1, 0.1), at, mirrored=True)], 2)
    column, row = joined.anchor
    assert colour_at(joined, -60) == pygame.Color("red")
    assert joined.depth[row, column - 60] == pytest.approx(-0.4, abs=0.001)
