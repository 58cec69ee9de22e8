import pygame
import pytest

from gambeson.field.geometry import Facing, ahead
from gambeson.ui.board.diorama import Camera
from tests.ui.diorama.boards import drawn, meadow

FOCUS = pygame.Rect(200, 60, 900, 600)


@pytest.mark.parametrize("quarters", range(4))
def test_a_fitted_board_lies_within_the_focus(quarters):
    board = drawn("g9 g0 g0 g0 g0\ng0 g0 g0 g0 g4")
    camera = Camera(board, FOCUS)
    camera.rotate(quarters)
    for cell, tile in board.tiles.items():
        assert FOCUS.collidepoint(camera.to_screen(*cell, tile.level + 3))
        assert FOCUS.collidepoint(camera.to_screen(*cell, 0))


@pytest.mark.parametrize("quarters", range(-1, 4))
@pytest.mark.parametrize("facing", Facing)
def test_a_seen_facing_points_where_a_step_goes_on_screen(quarters, facing):
    camera = Camera(meadow(5, 3), FOCUS)
    camera.rotate(quarters)
    step = pygame.Vector2(camera.to_screen(*ahead((1, 1), facing), 0)) - camera.to_screen(1, 1, 0)
    seen = camera.seen_facing(facing)
    across, down = {"east": (1, 1), "south": (-1, 1), "west": (-1, -1), "north": (1, -1)}[seen]
    assert step == pygame.Vector2(across * 58, down * 29) * camera.zoom
    assert camera.board_facing(seen) is facing


def test_zooming_keeps_its_pivot_and_comes_back_to_the_fit():
    camera = Camera(meadow(12, 12), FOCUS)
    fitted, pivot = camera.zoom, camera.to_screen(4, 7, 0)
    camera.zoom_by(2, pivot)
    assert camera.zoom > fitted
    assert camera.to_screen(4, 7, 0) == pytest.approx(pivot, abs=2)
    camera.zoom_by(-2, pivot)
    assert camera.zoom == fitted


@pytest.mark.parametrize("push", [(9e3, 0), (-9e3, 9e3), (0, -9e3), (9e3, -4e3)])
def test_panning_never_loses_the_board(push):
    board = meadow(30, 30)
    camera = Camera(board, FOCUS)
    camera.zoom_by(4)
    camera.pan(*push)
    assert any(FOCUS.collidepoint(camera.to_screen(*cell, 0)) for cell in board.tiles)


def test_revealing_pans_only_for_a_cell_out_of_view():
    camera = Camera(meadow(64, 64), FOCUS)
    origin = camera.origin
    camera.reveal((32, 32))
    assert camera.origin == origin
    for corner in ((0, 0), (63, 0), (0, 63), (63, 63)):
        camera.reveal(corner)
        assert FOCUS.collidepoint(camera.to_screen(*corner, 0))


def test_rotating_a_zoomed_view_keeps_the_same_ground_in_the_middle():
    camera = Camera(meadow(20, 10), FOCUS)
    camera.zoom_by(3)
    camera.pan(*(FOCUS.center - pygame.Vector2(camera.to_screen(15, 2, 0))))
    camera.rotate(1)
    assert camera.to_screen(15, 2, 0) == pytest.approx(FOCUS.center, abs=3)


def framing(*fighters):
    camera = Camera(meadow(30, 30), FOCUS)
    camera.fighters = fighters
    camera.fit()
    return camera


def in_room(camera, cell):
    return camera.room.collidepoint(camera.to_screen(*cell, 0))


def test_it_comes_closer_as_the_fighters_meet():
    camera = framing((2, 2), (12, 4))
    assert camera.cell > Camera(meadow(30, 30), FOCUS).cell
    assert in_room(camera, (2, 2)) and in_room(camera, (12, 4))
    camera.fighters = (11, 4), (12, 4)
    assert camera.reframed().cell > 1.2 * camera.cell


def test_it_glides_after_the_action_or_cuts_with_reduced_motion():
    gliding, cutting = framing((2, 2)), framing((2, 2))
    gliding.glides = True
    for camera in (gliding, cutting):
        camera.follow([(20, 20)])
    assert in_room(cutting, (20, 20)) and not in_room(gliding, (20, 20))
    for _ in range(120):
        gliding.update(1 / 60)
    assert not gliding.gliding and gliding.origin == cutting.origin


def test_it_stays_where_the_player_has_put_it_until_it_is_fitted():
    camera = framing((2, 2))
    camera.pan(30, 0)
    put = camera.origin
    camera.fighters = ((20, 20),)
    camera.follow(camera.fighters)
    assert camera.origin == put and camera.reframed() is None
    camera.fit()
    assert in_room(camera, (20, 20)) and not camera.held
