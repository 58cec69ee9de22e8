import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pygame
import pytest

import gambeson
from gambeson.cli import main
from gambeson.files.maps import shipped_maps
from gambeson.files.sheets import roster
from gambeson.rules.catalog import all_rules
from tests.files.drawn import fighter, layer, properties, thing, write_map

DOCS = Path(__file__).parents[2] / "docs"


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(line.split())
        return Ran(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def field(tmp_path):
    pair = fighter(1, 1, side="a", facing="east"), fighter(3, 0, "goblin", side="b", facing="south")
    return write_map(
        tmp_path, properties(title="[/bold] 龍"), layer(" ...", "...."), layer("    ", " 2  "), *pair
    )


@pytest.mark.parametrize(
    ("command", "ids"),
    [
        ("rules", [rule.id for rule in all_rules()]),
        ("maps", list(shipped_maps())),
        ("fighters", list(roster())),
    ],
)
def test_listings_name_everything(run, command, ids):
    assert [each["id"] for each in json.loads(run(f"{command} --json").out)] == ids
    assert set(ids) <= set(run(command).out.split())


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_a_rule_is_explained_with_its_numbers_and_options(run, rule):
    assert {*rule.named_numbers, *rule.options()} <= set(run(f"rules {rule.id}").out.split())


def test_odds_passes_every_flag_on(run):
    flags = (
        "--rule classic --rule-b two-rolls --set attack=9 --set-b armor12=3+T --mod -1 --range long --rear"
    )
    printed = run(f"odds archer knight {flags} --target fight=2 --attacker hp=3 --json")
    assert json.loads(printed.out) == gambeson.odds(
        "archer",
        "knight",
        "classic",
        rule_b="two-rolls",
        settings={"attack": 9},
        settings_b={"armor12": "3+T"},
        mod=-1,
        range="long",
        rear=True,
        target={"fight": 2},
        attacker={"hp": 3},
    )


def test_check_lists_blocked_cells_and_zones(run, tmp_path):
    hedge = thing('type="hedge" x="16" width="16" height="16"')
    write_map(tmp_path, layer("???", "???"), hedge, thing('type="zone" x="40" y="24"', side="b"), size=(3, 2))
    document = json.loads(run("check field.tmx --walls hedge --json").out)
    assert document["blocked"] == [[1, 0]]
    assert document["zones"] == [{"side": "b", "cells": [[2, 1]]}]


@pytest.mark.parametrize(
    "line",
    [
        "check field.tmx",
        "play field.tmx",
        "sim field.tmx",
        "render field.tmx out.png",
        "compare --map field.tmx",
        "solve --map field.tmx --vary hp=2..3 --for map_wins_a=0.5",
    ],
)
def test_every_command_that_takes_a_map_takes_its_walls(run, field, line):
    assert "--walls: unknown layer, property or class 'hedge'" in run(f"{line} --walls hedge").err


def test_check_describes_a_map(run, field):
    document = json.loads(run("check field.tmx --json").out)
    assert {"kind": "map", "width": 4, "height": 2, "cells": 7, "warnings": []}.items() <= document.items()
    assert document["fighters"][0] == {
        "fighter": "knight",
        "side": "a",
        "x": 1,
        "y": 1,
        "facing": "east",
        "level": 2,
    }


def test_check_reads_a_campaign_and_leaves_a_damaged_one_alone(run):
    text = (DOCS.parent / "tests" / "campaign" / "campaign-v1.json").read_text()
    Path("run.json").write_text(text)
    document = json.loads(run("check run.json --json").out)
    assert {"kind": "campaign", "victories": 1, "fallen": ["Osk"], "warnings": []}.items() <= document.items()
    Path("run.json").write_text(text[:500])
    ran = run("check run.json")
    assert (ran.code, "run.json: it is not JSON" in ran.err) == (2, True)
    assert Path("run.json").read_text() == text[:500]


def test_check_warns_of_a_table_that_no_rule_reads(run, tmp_path):
    (tmp_path / "hero.toml").write_text('name = "Hero"\n[rules.my-own]\nluck = 3')
    document = json.loads(run("check hero.toml --json").out)
    assert (document["kind"], len(document["warnings"])) == ("fighter", 1)


def test_sim_prints_the_librarys_document_and_nothing_else(run, field):
    printed = run("sim field.tmx --battles 3 --seed 5 --ai-b random --squad-b ogre,goblin --jobs 1 --json")
    expected = gambeson.simulate(field, 3, seed=5, ai_b="random", squad_b=["ogre", "goblin"])
    assert (json.loads(printed.out), printed.err) == (expected, "")


def test_render_saves_a_picture(run, field):
    assert run("render field.tmx field.png --size 320x200").code == 0
    picture = pygame.image.load("field.png")
    assert picture.size == (320, 200)
    assert picture.get_at((160, 100)) != picture.get_at((0, 0))


def test_play_opens_the_battle_that_was_asked_for(run, field, monkeypatch):
    opened = []
    monkeypatch.setattr("gambeson.ui.app.launch.open_battle", lambda *battle: opened.append(battle))
    run("play field.tmx --mode hot-seat --seed 4 --rule classic --rule-b opposed --squad-a ogre")
    ((scenario, rules, *rest),) = opened
    assert [each.fighter for each in scenario.placements] == ["ogre", "goblin"]
    assert ([rule.id for rule in rules], rest) == (["classic", "opposed"], ["hotseat", "normal", 4])


def test_users_text_is_never_markup(run, field, tmp_path):
    (tmp_path / "odd.toml").write_text('name = "[/red] :skull: \\u001b[2J"')
    printed = run("odds knight odd.toml").out
    assert "[/red] :skull: [2J afterwards" in printed and "\x1b" not in printed
    assert "[/bold] 龍" in run("check field.tmx").out
    assert "[/bold] 龍" in run("sim field.tmx --battles 1").out


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("odds knigt ogre", "did you mean 'knight'?"),
        ("odds knight ogre --rule clasic", "did you mean 'classic'?"),
        ("odds knight ogre --set armor1=3", "did you mean 'armor12'?"),
        ("odds knight ogre --set armor12", "--set takes NAME=VALUE"),
        ("odds knight ogre --set armor12=1/0", "divides by zero"),
        ("odds knight ogre --range far", "unknown range 'far'"),
        ("rules oposed", "did you mean 'opposed'?"),
        ("sim ruins", "did you mean 'ruin'?"),
        ("sim ruin --battles 0", "battles must be a whole number from 1"),
        ("sim ruin --jobs 0", "jobs must be"),
        ("sim ruin --ai-a norml", "did you mean 'normal'?"),
        ("sim ruin --squad-a ,", "side a needs at least one fighter"),
        ("sim ruin --battles 2 --jobs 2 --set body=1/0", "divides by zero"),
        ("play ruin --mode sollo", "did you mean 'solo'?"),
        ("check gone.tmx", "gone.tmx: no such file"),
        ("check .", "is a folder"),
        ("render ruin ruin.tmx", "must end in .png"),
        ("render ruin ruin.png --size 0x0", "--size is like"),
        ("render ruin nowhere/ruin.png", "nowhere"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, line, complaint):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


def test_odds_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "gambeson", "odds", "knight", "ogre", "--json"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True, cwd=DOCS.parent / "game")
    assert json.loads(ran.stdout)["outcomes"]
    assert not {"pygame", "numpy", "rich"} & set(ran.stderr.split())


def test_the_docs_examples_hold(run, tmp_path):
    def example(page, language):
        return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]

    (tmp_path / "captain.toml").write_text(example("fighters.md", "toml"))
    assert "No problems found" in run("check captain.toml").out
    assert json.loads(example("command-line.md", "json")) in gambeson.odds("knight", "skeleton")["outcomes"]


def test_check_warns_of_an_override_that_its_rule_never_reads(run):
    Path("f.toml").write_text('name = "F"\n[rules.classic]\nsoak = 3\nac = 12')
    [warning] = json.loads(run("check f.toml --json").out)["warnings"]
    assert warning.startswith("soak in F's [rules.classic] has no effect")


def test_sim_prints_the_actions_that_it_counted(run, field):
    line = "sim field.tmx --battles 2 --jobs 1 --squad-a knight"
    actions, text = json.loads(run(f"{line} --json").out)["actions"], run(line).out
    assert actions["a"]
    for action, count in actions["a"].items():
        assert re.search(rf"{action} +{count} +{actions['b'].get(action, 0)} ", text)
