import weakref

import numpy as np
import pygame
import pytest

from gambeson.battle.scenario import Scenario, Side
from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import Facing
from gambeson.files.maps import load_map
from gambeson.files.sheets import load_fighter
from gambeson.ui.board.diorama import Diorama, Figure, Highlight, Style, model, scenery, still
from gambeson.ui.board.miniatures import Pose, Sprite, miniature
from gambeson.ui.kit.paint.shapes import backdrop
from tests.ui.diorama.boards import drawn, meadow

SIZE = (480, 360)
MAGENTA = pygame.Color(255, 0, 255)


def shown(diorama, figures=(), highlights=()):
    surface = pygame.Surface(SIZE, depth=32)
    diorama.draw(surface, figures, highlights)
    return surface


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def post():
    """A sprite of an upright magenta post, in a clear margin."""
    image = pygame.Surface((40, 60), pygame.SRCALPHA)
    image.fill(MAGENTA, (10, 0, 20, 60))
    return Sprite(
        image, (20, 59), np.zeros((60, 40), np.float32), pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0)
    )


def chest(diorama, figure):
    px, py = diorama.camera.to_screen(figure.x, figure.y, figure.level)
    return round(px), round(py) - 15


@pytest.mark.parametrize("quarters", range(4))
def test_a_click_lands_on_the_cell_that_is_seen(quarters):
    board = drawn("g0 w0 b0 w0\ng0 f1 s0 g0\ng0 g1 .0 g0\ng0 g0 g0 g0")
    diorama = Diorama(board, SIZE)
    diorama.camera.rotate(quarters)
    seen = {diorama.cell_at((x, y)) for x in range(0, SIZE[0], 9) for y in range(0, SIZE[1], 7)}
    assert seen == {None, *board.tiles}
    for cell in ((1, 1), (1, 2), (2, 0), (3, 3)):
        assert diorama.cell_at(diorama.camera.to_screen(*cell, diorama.standing_level(cell))) == cell


def test_a_tower_takes_the_clicks_on_its_top_and_sides():
    diorama = Diorama(drawn("g0 g0 g0\ng0 ff g0\ng0 g0 g0"), SIZE)
    for point in ((1, 1, 15), (1.5, 1, 7), (1, 1.5, 7), (0, 0, 0)):
        assert diorama.cell_at(diorama.camera.to_screen(*point)) == (1, 1)


def test_a_chasm_is_picked_by_its_mouth_and_a_missing_tile_is_not_picked():
    diorama = Diorama(drawn("g2 g2 g2 -- --\ng2 .2 g2 -- --\ng2 g2 g2 g0 g0"), SIZE)
    assert diorama.cell_at(diorama.camera.to_screen(1, 1, 2)) == (1, 1)
    assert diorama.cell_at(diorama.camera.to_screen(4, 0, 0)) is None


def test_bases_rest_down_in_water_and_part_way_up_stairs():
    diorama = Diorama(drawn("w1 g1 s1 f2"), SIZE)
    water, grass, stairs, stone = (diorama.standing_level((x, 0)) for x in range(4))
    assert 0 < water < grass == 1 < stairs < stone == 2


@pytest.mark.parametrize("style", Style)
def test_a_highlight_marks_only_its_own_floor_and_leaves_no_trace(style):
    diorama = Diorama(drawn("g0 g0\ng0 f1"), SIZE)
    bare = pixels(shown(diorama))
    marked = np.argwhere((pixels(shown(diorama, (), (Highlight((1, 0), "red", style),))) != bare).any(axis=2))
    assert {diorama.cell_at(pixel) for pixel in marked[::23]} == {(1, 0)}
    assert (pixels(shown(diorama)) == bare).all()


def test_a_figure_shows_faintly_through_nearer_scenery():
    diorama = Diorama(drawn("g0 g0 g0\ng0 f6 g0\ng0 g0 g0"), SIZE)
    behind, in_front = Figure("behind", post(), 0, 0, 0), Figure("in front", post(), 2, 2, 0)
    bare, surface = shown(diorama), shown(diorama, [behind, in_front])
    assert surface.get_at(chest(diorama, in_front)) == MAGENTA
    assert 0 < surface.get_at(chest(diorama, behind)).g < bare.get_at(chest(diorama, behind)).g + 30
    assert surface.get_at(chest(diorama, behind)).b > bare.get_at(chest(diorama, behind)).b + 30


def test_a_figure_sinks_out_of_sight_in_a_chasm():
    diorama = Diorama(drawn("g0 g0 g0\ng0 .0 g0\ng0 g0 g0"), SIZE)
    bare = pixels(shown(diorama))
    left = [(pixels(shown(diorama, [Figure(1, post(), 1, 1, level)])) != bare).sum() for level in (0, -2, -6)]
    assert left[0] > left[1] > left[2] == 0


def test_figures_are_picked_by_opaque_pixels_nearest_first():
    diorama = Diorama(meadow(3, 3), SIZE)
    figures = [Figure("near", post(), 1.1, 1.1, 0), Figure("far", post(), 1, 1, 0)]
    x, y = chest(diorama, figures[0])
    assert diorama.figure_at((x, y), figures) == "near"
    assert diorama.figure_at((x + 15, y), figures) is None


@pytest.mark.parametrize("quarters", range(4))
@pytest.mark.parametrize(
    ("flips", "corner"),
    [({}, (0.25, -0.25)), ({"flip_x": True}, (-0.25, -0.25)), ({"flip_diagonal": True}, (-0.25, 0.25))],
)
def test_a_tiles_own_picture_lies_on_the_ground_the_right_way_round(tmp_path, quarters, flips, corner):
    sheet = pygame.Surface((32, 16))
    sheet.fill("red", (24, 0, 8, 8))
    pygame.image.save(sheet, tmp_path / "tiles.png")
    tile = Tile(pictures=(Picture(str(tmp_path / "tiles.png"), (16, 0, 16, 16), **flips),))
    diorama = Diorama(Board(1, 1, {(0, 0): tile}), SIZE)
    diorama.camera.rotate(quarters)
    surface = shown(diorama)
    corners = [(x, y) for x in (-0.25, 0.25) for y in (-0.25, 0.25)]
    assert [at for at in corners if surface.get_at(diorama.camera.to_screen(*at, 0)).r > 150] == [corner]


def test_chunks_meet_without_seams(monkeypatch):
    board = drawn("T1 W1 W1 g0\nw0 s0 .0 g0\nw0 b0 .0 L0")
    usual = pixels(shown(Diorama(board, SIZE)))
    monkeypatch.setattr(scenery, "CHUNK", (100, 70))
    assert abs(pixels(shown(Diorama(board, SIZE))) - usual).max() <= 1


def test_a_zoom_settles_on_the_picture_it_would_have_had_at_once():
    gradual, direct = Diorama(meadow(4, 4), SIZE), Diorama(meadow(4, 4), SIZE)
    shown(gradual)
    for diorama in (gradual, direct):
        diorama.camera.zoom_by(2, (100, 100))
    assert gradual.busy and not direct.busy
    while gradual.busy:
        last = shown(gradual)
    assert (pixels(last) == pixels(shown(direct))).all()


def test_panning_far_away_while_a_zoom_is_unfinished_draws_no_stale_board(monkeypatch):
    monkeypatch.setattr("gambeson.ui.board.diorama.diorama._STAND_IN_SECONDS", 0)
    diorama = Diorama(meadow(40, 40), SIZE)
    shown(diorama)
    diorama.camera.zoom_by(4)
    diorama.camera.reveal((39, 0))
    assert (pixels(shown(diorama)) == pixels(backdrop(SIZE))).all()
    assert diorama.busy


def test_scenery_that_is_dropped_half_made_is_freed_without_a_collection():
    board = meadow(3, 3)
    view = scenery.Scenery(model.Model(board, Diorama(board, SIZE).camera.turn), 60, SIZE)
    next(view.making((0, 0)))
    remains = weakref.ref(view)
    del view
    assert remains() is None


def test_roaming_a_big_board_keeps_a_bounded_number_of_chunks():
    diorama = Diorama(meadow(24, 24), (256, 128))
    view = scenery.Scenery(model.Model(diorama.board, diorama.camera.turn), 160, (256, 128))
    view.heights(pygame.Rect(-1200, 400, 2400, 700))
    assert len(view) == view.capacity


@pytest.mark.parametrize("board", [meadow(1, 1), meadow(50, 3), drawn(".0"), drawn("Tf Wf")])
def test_a_still_holds_the_whole_board_on_a_clear_ground(board):
    picture = still(Scenario(board, ()), (240, 160))
    solid = picture.get_bounding_rect(250)
    assert picture.size == (240, 160)
    assert picture.get_rect().inflate(-2, -2).contains(solid)
    assert solid.width > 100 or solid.height > 100


def test_a_still_shows_the_miniatures():
    scenario = load_map("ruin")
    empty = still(Scenario(scenario.board, ()), SIZE)
    assert (pixels(still(scenario, SIZE)) != pixels(empty)).any(axis=2).sum() > 200 * len(scenario.placements)


@pytest.mark.parametrize("fighter", ["goblin", "ogre"])
def test_brush_shows_round_and_in_front_of_whoever_stands_in_it(fighter):
    brush, lawn = (Diorama(drawn(f"f0 f0 f0\nf0 {middle}0 f0\nf0 f0 f0"), SIZE) for middle in "ug")
    sprite = miniature(load_fighter(fighter), Side.B, Facing.NORTH, brush.camera.zoom, Pose.READY)
    figure = Figure(1, sprite, 1, 1, 0)

    def unchanged(diorama):
        return abs(pixels(shown(diorama, [figure])) - pixels(shown(diorama))).max(axis=2) < 3

    in_front = unchanged(brush) & ~unchanged(lawn) & (pixels(shown(brush)).argmax(axis=2) == 1)
    assert in_front.sum() > 0.03 * brush.camera.cell**2


def test_a_pan_that_outruns_the_scenery_shows_a_sketch_and_then_catches_up(monkeypatch):
    monkeypatch.setattr("gambeson.ui.board.diorama.diorama._PAN_SECONDS", 0)
    hurried, patient = Diorama(meadow(12, 12), SIZE), Diorama(meadow(12, 12), SIZE)
    hurried.hurried = True
    for diorama in (hurried, patient):
        diorama.camera.zoom_by(6)
        for _ in range(4):
            diorama.camera.pan(0, SIZE[1] // 5)
            shown(diorama)
    assert hurried.outrun and not patient.outrun
    finished = pixels(shown(patient)).astype(int)
    assert abs(pixels(last := shown(hurried)) - finished).mean() < 8
    while hurried.outrun:
        last = shown(hurried)
    assert (pixels(last) == finished).all()
