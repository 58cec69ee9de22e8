"""The examples of docs/house-rules.md, run as they stand."""

import inspect
import re
import shlex
from enum import Enum
from pathlib import Path

import pytest

import gambeson
import gambeson.house
from gambeson.cli import main

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
FILES = {name: text for text, name in re.findall(r"```\w+\n(# (\S+)\n.*?)```", PAGE, re.DOTALL)}
COMMANDS = [line for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL) for line in block.splitlines()]


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


def run(line, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(shlex.split(line)[1:])
    return stopped.value.code, *capsys.readouterr()


def test_there_is_one_short_example_of_each_kind():
    assert list(FILES) == ["gritty.toml", "dented.py", "dazing.py", "grit.py", "limbs.py", "levels.py"]
    assert all(len(text.splitlines()) <= 45 for text in FILES.values())


@pytest.mark.parametrize("line", COMMANDS)
def test_the_commands_run(line, capsys):
    code, out, err = run(line, capsys)
    assert (code, err) == (0, "") and out


def test_the_toml_example_is_its_settings():
    settings = {"armor12": "3 + 2*T", "fight": "2*level + con"}
    outcomes = gambeson.odds("ogre", "knight", "gritty.toml")["outcomes"]
    assert outcomes == gambeson.odds("ogre", "knight", "two-rolls", settings=settings)["outcomes"]
    assert outcomes != gambeson.odds("ogre", "knight", "two-rolls")["outcomes"]


def test_the_python_example_does_what_the_page_says():
    # Half the swings meet defense; then a d12 meets the ogre's 1d10 + 4 in 36 ways out of 120.
    settings = {"attack": 0, "defense": 11}
    outcomes = gambeson.odds("ogre", "knight", "dented.py", settings=settings)["outcomes"]
    [stopped] = [each for each in outcomes if each["result"] == "splintered"]
    assert (stopped["p"], stopped["target"]["armor"]) == ("3/20", 10)


def test_the_page_explains_every_public_name_value_and_hook():
    house, names = gambeson.house, set(gambeson.house.__all__)
    for kind in (getattr(house, name) for name in house.__all__):
        if isinstance(kind, type) and issubclass(kind, Enum):
            names |= set(kind.__members__)
    for kind in (house.Condition, house.Action, house.Strike, house.Outcome, house.Bearer):
        names |= {name for name, _ in inspect.getmembers(kind, inspect.isfunction) if name[0] != "_"}
    the_games_own = {"counting", "in_each_branch", "in_armor"}
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", PAGE, re.DOTALL))))
    assert names - the_games_own - in_code == set()


def test_installed_rules_are_listed_by_family_and_broken_ones_warned_of(house_folder, capsys):
    for name, text in {**FILES, "bad.toml": "name ="}.items():
        (house_folder / name).write_text(text, encoding="utf-8")
    code, out, err = run("gambeson rules", capsys)
    assert code == 0 and "bad.toml: not valid TOML" in err
    listed = re.search(r"House rules\n-+\n(.*?)\n\n", out, re.DOTALL)[1]
    assert re.findall(r"^  (\S+)", listed, re.MULTILINE) == sorted(Path(name).stem for name in FILES)


def test_a_fault_in_a_worker_process_is_one_message(capsys):
    # No fighter of the trial is large, so the file loads, and fails only on meeting the ogre.
    fault = "damage = blow.roll_w(dice) // (blow.target.sheet.size != 'large')"
    Path("frail.py").write_text(FILES["dented.py"].replace("damage = blow.roll_w(dice)", fault))
    code, out, err = run("gambeson sim ruin --battles 2 --jobs 2 --rule frail.py --squad-b ogre", capsys)
    assert (code, out) == (2, "")
    assert re.fullmatch(r"gambeson: .*frail\.py, line 25: ZeroDivisionError: .*\n", err)


def test_check_warns_of_slow_odds_and_names_the_cure(capsys, monkeypatch):
    assert "No problems found." in run("gambeson check levels.py", capsys)[1]
    monkeypatch.setattr("gambeson.rules.house.trial.SLOW_PATHS", 5)
    code, out, _ = run("gambeson check dented.py", capsys)
    assert code == 0 and "slow to count" in out and "roll.read(" in out


def test_a_table_is_not_told_as_a_number_to_meet(capsys):
    lookup = "roll = dice.roll(d(100), 'table'); damage = sum(map(roll.at_most, (40, 75, 99)))"
    Path("table.py").write_text(FILES["dented.py"].replace("damage = blow.roll_w(dice)", lookup))
    told = " ".join(run("gambeson odds ogre archer --rule table.py", capsys)[1].split())
    assert "table roll (1d100) is read in bands that end at 40, 75 and 99." in told
