import pygame
import pytest

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput
from gambeson.field.board import Board, Tile
from gambeson.files.maps import load_map
from gambeson.rules.catalog import find_rule
from gambeson.ui.app import launch
from gambeson.ui.app.routes import Router

RULES = (find_rule(), find_rule())
EMPTY = Scenario(Board(2, 2, {(x, y): Tile() for x in range(2) for y in range(2)}), ())


@pytest.mark.parametrize(
    ("mode", "players"),
    [("solo", (None, "random")), ("hotseat", (None, None)), ("watch", ("random", "random"))],
)
def test_a_mode_says_who_plays(monkeypatch, mode, players):
    started = []
    monkeypatch.setattr(Router, "to_battle", lambda self, match: started.append(match))
    launch.open_battle(load_map("ruin"), RULES, mode, "random", 0)
    assert [(match.players, match.seed) for match in started] == [(players, 0)]


@pytest.mark.parametrize(
    ("mode", "ai", "hint"), [("sollo", "normal", "'solo'"), ("solo", "normel", "'normal'")]
)
def test_a_mistyped_mode_or_level_gets_the_nearest_one(mode, ai, hint):
    with pytest.raises(BadInput, match=hint):
        launch.open_battle(load_map("ruin"), RULES, mode, ai, None)


def test_render_saves_an_opaque_picture_of_the_board(tmp_path):
    launch.render(EMPTY, tmp_path / "board.PNG", (320, 180))
    picture = pygame.image.load(tmp_path / "board.PNG")
    assert picture.size == (320, 180) and picture.get_at((0, 0)).a == 255
    assert picture.get_at((160, 90)).g > picture.get_at((160, 90)).b  # turf, not the blue backdrop


@pytest.mark.parametrize(
    ("name", "cause"), [("map.tmx", "must end in"), ("absent/map.png", "cannot be written")]
)
def test_render_names_a_path_it_cannot_use(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        launch.render(EMPTY, tmp_path / name, (64, 64))
    assert not list(tmp_path.iterdir())
