"""Films of a saved battle, from the command line and from Python."""

import json

import pytest
from PIL import Image, ImageSequence

import gambeson
from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn
from gambeson.cli import main
from gambeson.files.saves import Recorder, load
from gambeson.rules.catalog import find_rule
from gambeson.ui.film.gif import Gif, common_colours
from gambeson.ui.film.take import chosen
from tests import drawn


@pytest.fixture
def save(tmp_path):
    """Two rounds of two steps each in which nothing is done, and then an attack."""
    battle = Battle(drawn.scenario("a> n< ."), (find_rule("classic"),) * 2, 1)
    for _ in range(4):
        battle.execute(EndTurn(battle.view.decider))
    battle.execute(finish(make_player("normal", 1).think(battle.view))[0])
    Recorder(battle, (None, "normal")).save(path := tmp_path / "battle.json")
    return path


def test_a_gif_shows_each_picture_for_as_long_as_it_stayed(tmp_path):
    plain = Image.new("RGB", (20, 10), "green")
    spotted = plain.copy()
    spotted.paste("red", (12, 3, 15, 6))
    gif = Gif(common_colours([plain, spotted]))
    for picture in (plain, spotted, spotted, plain):
        gif.add(picture, 60)
    (path := tmp_path / "a.gif").write_bytes(gif.finish())
    with Image.open(path) as film:
        shown = [
            (each.convert("RGB").tobytes(), each.info["duration"]) for each in ImageSequence.Iterator(film)
        ]
    assert shown == [(plain.tobytes(), 60), (spotted.tobytes(), 120), (plain.tobytes(), 60)]


def test_the_command_describes_the_film_that_it_wrote(save, tmp_path, capsys):
    path = tmp_path / "blow.gif"
    with pytest.raises(SystemExit, match="0"):
        main(["replay", str(save), "--film", str(path), "--rounds", "3", "--width", "400", "--json"])
    facts = json.loads(capsys.readouterr().out)
    with Image.open(path) as film:
        stays = [each.info["duration"] for each in ImageSequence.Iterator(film)]
        assert (film.size, film.info["loop"]) == ((400, 250), 0)
    assert facts["frames"] == len(stays) > 5
    assert (facts["steps"], facts["seconds"], facts["bytes"]) == (
        [5, 5],
        sum(stays) / 1000,
        path.stat().st_size,
    )


def test_a_film_replaces_only_an_unedited_film(save, tmp_path):
    path = tmp_path / "turn.gif"
    for step in (1, 2):
        gambeson.film(save, path, steps=step, width=400)
    Image.new("P", (4, 4)).save(other := tmp_path / "cat.gif")
    for theirs in (path.read_bytes().replace(b"GIF89a", b"GIF87a"), other.read_bytes()):
        path.write_bytes(theirs)
        with pytest.raises(gambeson.BadInput, match="it would be lost"):
            gambeson.film(save, path, steps=1)
        assert path.read_bytes() == theirs


@pytest.mark.parametrize(
    ("rounds", "steps", "filmed"),
    [(None, None, [1, 2, 3, 4, 5]), ("2", None, [3, 4]), ("2..", None, [3, 4, 5]), (None, (2, 3), [2, 3])],
)
def test_a_stretch_is_chosen_by_rounds_or_by_steps(save, rounds, steps, filmed):
    assert list(chosen(load(save).record, rounds, steps).steps) == filmed


@pytest.mark.parametrize(
    ("name", "asked", "cause"),
    [
        ("a.gif", {"rounds": "2..9"}, "has rounds 1 to 3"),
        ("a.gif", {"steps": "4..2"}, "ends before it starts"),
        ("a.gif", {"steps": "last"}, "is like 2"),
        ("a.gif", {"steps": 1, "rounds": 1}, "not both"),
        ("a.gif", {"width": 10}, "from 400 to 1600"),
        ("a.mp4", {}, "must end in .gif"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(save, tmp_path, name, asked, cause):
    with pytest.raises(gambeson.BadInput, match=cause):
        gambeson.film(save, tmp_path / name, **asked)
    assert not (tmp_path / name).exists()
