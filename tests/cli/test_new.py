import json

import pytest

from gambeson.battle.scenario import Goal
from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.files import starters
from gambeson.files.maps import load_map
from gambeson.files.reloading import differ
from gambeson.landscape import generate


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(*words):
        with pytest.raises(SystemExit) as ended:
            main([*words, "--json"])
        out, err = capsys.readouterr()
        return err if ended.value.code else json.loads(out)

    return command


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("kind", "path", "name"),
    [
        ("map", "deep/R&D's forêt", "R&D's forêt"),
        ("fighter", "old_tom.toml", "Old tom"),
        ("rule", "gritty.TOML", "Gritty"),
        ("rule", "save.py", "Armor Save"),
    ],
)
def test_a_starter_passes_check(run, kind, path, name):
    checked = run("check", run("new", kind, path)["path"])
    assert (checked["kind"], checked.get("title") or checked["name"], checked["warnings"]) == (kind, name, [])


def test_nothing_is_overwritten_and_a_second_map_shares_the_tileset(run, tmp_path):
    assert len(run("new", "map", "one.tmx")["files"]) == 6
    with (tmp_path / "gambeson.tsx").open("a") as tileset:
        tileset.write("<!-- mine -->")
    before = contents(tmp_path)
    assert "already exists" in run("new", "map", "one.tmx")
    assert "ends in .tmx" in run("new", "map", "one.png")
    assert "did you mean 'fighter'" in run("new", "figter", "x")
    assert run("new", "map", "two")["files"] == ["two.tmx"]
    assert before.items() < contents(tmp_path).items() and load_map("two.tmx").warnings == ()


def test_a_failure_leaves_nothing_behind(run, tmp_path, monkeypatch):
    (tmp_path / "gambeson.tsx").write_text("something else")
    assert "nothing was written" in run("new", "map", "one")
    assert list(contents(tmp_path)) == ["gambeson.tsx"]

    def fill_the_disk(path, content):
        if path.suffix == ".tmx":
            raise BadInput("no space left")
        path.write_bytes(content)

    monkeypatch.setattr(starters, "write_atomically", fill_the_disk)
    assert "no space" in run("new", "map", "one")
    assert list(contents(tmp_path)) == ["gambeson.tsx"]


def test_the_templates_place_a_fighter_and_a_zone(run, tmp_path):
    run("new", "map", "one")
    path = tmp_path / "one.tmx"
    placed = (
        '<object id="8" template="gambeson-orange-fighter.tx" x="432" y="288"/>'
        '<object id="9" template="gambeson-zone.tx" x="240" y="192"/></objectgroup>'
    )
    path.write_text(path.read_text().replace("</objectgroup>", placed).replace("defeat", "hold"))
    scenario = load_map(path)
    assert scenario.placements[-1][2:5] == ("b", (9, 5), "west")
    assert set(scenario.zones[0].cells) == {(5, 4), (6, 4), (5, 5), (6, 5)}


@pytest.mark.parametrize("like", ["armor-die", "Armor Die", "mork-borg", "MÖRK BORG"])
def test_a_worked_rule_is_copied_by_its_name_or_its_game(run, tmp_path, like):
    assert run("new", "rule", "mine", "--like", like)["files"] == ["mine.py"]
    assert contents(tmp_path) == {"mine.py": (starters.STARTERS / "armor-die.py").read_bytes()}


def test_a_copy_that_cannot_be_made_says_why(run, tmp_path):
    (tmp_path / "mine.py").write_text("mine")
    assert "already exists" in run("new", "rule", "mine.py", "--like", "cairn")
    assert "ends in .py" in run("new", "rule", "mine.toml", "--like", "cairn")
    assert "does not go with a new map" in run("new", "map", "moor", "--like", "cairn")
    listed = run("new", "rule", "other", "--like", "chess")
    assert all(f"{rule.id} ({rule.game})" in listed for rule in starters.worked_rules())
    assert contents(tmp_path) == {"mine.py": b"mine"}


def test_a_copy_in_the_rules_folder_takes_no_other_rules_id(house_folder):
    (house_folder / "Armor Die.toml").write_text("mine")
    copies = [starters.copy_to_rules_folder("armor-die").name for _ in range(2)]
    assert copies == ["armor-die-2.py", "armor-die-3.py"]


def test_a_seed_writes_its_generated_map(run):
    path = run("new", "map", "fen", "--seed", "7", "--country", "Marsh", "--goal", "reach")["path"]
    assert run("check", path)["warnings"] == []
    assert not differ(load_map(path), generate(7, "marsh", Goal.REACH))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("fighter tom --seed 1", "does not go with a new fighter"),
        ("map moor --mirrored", "give --seed too"),
        ("map moor --seed 1 --country march", "marsh"),
        ("map moor --seed 1 --goal survive --mirrored", "cannot be mirrored"),
    ],
)
def test_a_map_that_cannot_be_generated_leaves_no_file(run, tmp_path, words, said):
    assert said in run("new", *words.split())
    assert not contents(tmp_path)
