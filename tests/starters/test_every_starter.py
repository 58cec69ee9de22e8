"""What holds for every worked rule that `gambeson new rule --like` can copy."""

import ast
import json
import re
from pathlib import Path

import pytest

from gambeson import house
from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.cli import main
from gambeson.files.house_rules import open_rule
from gambeson.files.sheets import load_fighter
from gambeson.files.starters import find_worked_rule, worked_rules
from tests.drawn import battle

DOCS = Path(__file__).parents[2] / "docs"
PYTHONS_OWN = {*dir(dict), *dir(str), *dir(list), "default", "key"}

each_starter = pytest.mark.parametrize("starter", worked_rules(), ids=lambda starter: starter.id)


def words_in_code(page):
    spans = re.findall(r"```.*?```|`[^`]+`", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    return set(re.findall(r"\w+", " ".join(spans)))


def run(capsys, *words):
    with pytest.raises(SystemExit) as ended:
        main([*map(str, words), "--json"])
    out, err = capsys.readouterr()
    assert not ended.value.code, err
    return json.loads(out)


def test_the_manuals_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^gambeson (.*)", (DOCS / "starters.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert [run(capsys, *line.split()) for line in lines][-1]["rule"] == "mine"


@each_starter
def test_it_passes_check_and_is_copied_whole(starter, tmp_path, capsys):
    assert run(capsys, "check", starter.path)["warnings"] == []
    run(capsys, "new", "rule", tmp_path / "mine", "--like", starter.game)
    assert (tmp_path / "mine.py").read_bytes() == starter.path.read_bytes()


@each_starter
def test_it_has_its_words_and_its_row_in_the_manual(starter):
    rule = open_rule(starter.path, by_user=True)
    assert rule.tip and starter.game in rule.credit and starter.summary
    assert find_worked_rule(starter.game) == starter
    assert f"| `{starter.id}` | {starter.game} |" in (DOCS / "starters.md").read_text(encoding="utf-8")


@each_starter
def test_it_uses_only_documented_names(starter):
    nodes = list(ast.walk(ast.parse(starter.path.read_text(encoding="utf-8"))))
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert {getattr(node, "module", None) for node in imports} == {"gambeson.house"}
    imported = {each.name for node in imports for each in node.names}
    assert imported <= set(house.__all__)

    rule = open_rule(starter.path, by_user=True)
    bases = [each for each in vars(house).values() if isinstance(each, type)]
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    hooks = {name for name in defined if any(hasattr(base, name) for base in bases)}
    read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    passed = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    own = {*rule.named_numbers, *rule.options(), *(defined - hooks)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)} & passed if defined - hooks else set()
    known = words_in_code("house-rules.md") | words_in_code("rules.md") | own | PYTHONS_OWN
    used = imported | hooks | read | passed
    assert sorted(name for name in used if name.startswith("_") or name not in known) == []


@each_starter
def test_the_computer_fights_a_battle_to_its_end(starter):
    sheets = {"a": load_fighter("archer"), "n": load_fighter("goblin")}
    fight = battle("a> . . n<", rule=open_rule(starter.path, by_user=True), sheets=sheets, seed=1)
    player = make_player("normal", 1)
    for _ in range(300):
        if not fight.view.progress.verdict:
            for command in finish(player.think(fight.view))[:1]:
                fight.execute(command)
    assert fight.view.progress.verdict
    assert any(fighter.gone for fighter in fight.view.fighters.values())
