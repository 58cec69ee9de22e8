import csv
import json
import shlex
from dataclasses import replace

import pytest

import gambeson
from gambeson.cli import main
from gambeson.files.maps import load_battlefield
from gambeson.files.sheets import load_fighter
from gambeson.lab.compare.dials import Matchup, Turns, dial_named
from gambeson.lab.compare.spreadsheet import as_csv
from gambeson.lab.compare.study import measure, study
from gambeson.rules.catalog import find_rule
from gambeson.rules.stats import Stats
from tests.files.drawn import fighter, layer, write_map

FRAIL = "classic:hp=3"
CLASSIC = find_rule("classic", {"hp": 3})


@pytest.fixture
def sheet(tmp_path):
    def write(name, text=""):
        path = tmp_path / f"{name}.toml"
        path.write_text(f"name = '{name}'\n{text}")
        return path

    return write


def turned(name, value, *sheets, rule=CLASSIC, scenario=None):
    return dial_named(name, [rule], sheets, [value]).turned(Matchup(rule, sheets, scenario), value)


def test_a_heat_maps_cell_is_the_duel_of_those_two_sheets(sheet):
    document = gambeson.compare(sheet("plain"), rules=FRAIL, sweep=["weapon=dagger,greataxe", "b.armour=all"])
    wins, _ = document["heat_maps"]
    assert (wins["down"]["name"], wins["across"]["values"][3]) == ("a.weapon", "chain")
    axe, mail = sheet("axe", "weapon = 'greataxe'"), sheet("mail", "armor = 'chain'")
    first, second = (
        gambeson.duel(*pair, "classic", settings={"hp": 3}) for pair in ((axe, mail), (mail, axe))
    )
    assert wins["values"][1][3] == pytest.approx((first["win_a"] + second["win_b"]) / 2)
    assert all(list(row["measures"]) == ["win_a", "rounds_mean"] for row in document["rows"])


def test_one_measure_is_the_same_as_in_a_whole_study():
    matchup = Matchup(CLASSIC, [load_fighter("goblin"), load_fighter("knight")])
    for key, figure in study(matchup).figures.items():
        assert measure(matchup, key) == figure


@pytest.mark.parametrize(
    ("name", "values", "turns"),
    [
        ("armor", ["all"], Turns.FIELD),
        ("armor", ["Plate", "none"], Turns.FIELD),
        ("armor", ["2", "T"], Turns.SETTING),
        ("hp", ["2", "3"], Turns.SETTING),
        ("a.hp", ["2", "3"], Turns.FIELD),
        ("Strength", ["2", "3"], Turns.FIELD),
    ],
)
def test_a_bare_name_is_a_setting_unless_its_values_are_a_sheets(name, values, turns):
    assert dial_named(name, [find_rule("fencing")], [], values).turns is turns


def test_a_field_changes_one_side_and_its_squad():
    goblin, field = load_fighter("goblin"), load_battlefield("field", ["knight"], ["goblin*2"])
    matchup = turned("b.level", "9", goblin, scenario=field)
    assert [each.level for each in matchup.everyone] == [goblin.level, 9, load_fighter("knight").level, 9, 9]


def test_printed_numbers_stats_and_a_rules_number_for_one_side():
    knight = replace(load_fighter("knight"), armor_stats=Stats.of({"grit": 1}))
    assert turned("grit", "4", knight).sheets[0].armor_stats == (("grit", 4),)
    assert turned("a.ac", "12", knight).sheets[0].ac == 12
    assert turned("a.to_hit", "9", knight).sheets[0].bare_damage == knight.bare_damage
    changed, twin = turned("a.attack", "17", knight).sheets
    assert CLASSIC.numbers(changed)["attack"] == 17 != CLASSIC.numbers(twin)["attack"]


def test_a_division_is_one_sides_own():
    goblin, rule = load_fighter("goblin"), find_rule("dice-pool", {"pool": 4})

    def dealt(name, dice):
        return measure(turned(name, dice, goblin, rule=rule), "damage_mean_a").value

    even = measure(Matchup(rule, [goblin]), "damage_mean_a").value
    assert dealt("division", "1") < dealt("division", "2") == even < dealt("division", "4")
    assert dealt("b.division", "4") > even  # it has kept none to defend with
    matchups = (turned(name, "4", goblin, rule=rule) for name in ("a.division", "b.division"))
    a, b = (measure(each, "win_a").value for each in matchups)
    assert a + b == pytest.approx(1) and a != pytest.approx(0.5)


def test_a_rule_without_the_setting_is_a_baseline_and_an_idle_sweep_is_named():
    sweep = ["wounds_to_die=2..3", "speed=4..5"]
    document = gambeson.compare("goblin", rules=f"wound-reduction,{FRAIL}", sweep=sweep)
    assert [row["swept"] for row in document["rows"]] == ["2", "2", "3", "3", None, None]
    assert document["heat_maps"][-1]["down"]["values"] == ["any"]
    (warning,) = document["warnings"]
    assert "a.speed has no effect" in warning


def test_damage_and_its_spread(sheet):
    twice = sheet("twice", "weapon = 'dagger'\nattacks = 2")
    (row,) = gambeson.compare(twice, sheet("bare"), rules="classic:hp=1:attack=0:ac=11:crit=false")["rows"]
    # Half of the attacks miss, and the rest deal a d4, or a d3 with bare hands.
    found = [row["measures"][f"damage_{key}"] for key in ("mean_a", "sd_a", "round_a", "mean_b")]
    assert found == pytest.approx([1.25, (3.75 - 1.25**2) ** 0.5, 2.5, 1])


def test_a_league_shows_every_pair():
    document = gambeson.compare("goblin", "skeleton", "knight", rules="classic:hp=1")
    (league,), (row,) = document["league_maps"], document["rows"]
    wins = league["values"]
    assert wins[1][1] is None and wins[1][2] + wins[2][1] == pytest.approx(1)
    assert (wins[2][0] + wins[2][1]) / 2 == pytest.approx(row["measures"]["league_3"])


def test_the_documents_command_repeats_it(tmp_path, sheet, capsys):
    lane = write_map(
        tmp_path, layer("..."), fighter(0, 0, "goblin", side="a"), fighter(2, 0, "goblin", side="b")
    )
    document = gambeson.compare(
        sheet("my hero"),
        rules=["classic:hp=max(1, T)"],
        settings={"crit": "no"},
        sweep=["b.shield=all", "level=1,2"],
        measures=["map_p_any_out_a"],
        map=lane,
        squad_b=["skeleton"],
        battles=2,
        seed=7,
    )
    with pytest.raises(SystemExit):
        main([*shlex.split(document["command"])[1:], "--json", "--jobs", "1"])
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(document))

    inputs = document["inputs"]
    assert (inputs["seed"], inputs["squads"]["b"][0]["name"]) == (7, "Skeleton")
    assert inputs["sheets"][0]["name"] == "my hero" and inputs["rules"][0]["formulas"]["hp"] == "max(1, T)"
    row, line = document["rows"][0], next(csv.DictReader(as_csv(document).splitlines()))
    assert float(line["map_fighter_1_p_out"]) == row["map_fighters"][0]["p_out"]
    assert row["map_fighters"][0]["p_out"] == row["measures"]["map_p_any_out_a"]
