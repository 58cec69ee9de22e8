import io
import json
import re
import shlex
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

import gambeson
from gambeson.battle.action import move_kinds
from gambeson.cli import main
from gambeson.errors import BadInput
from gambeson.files.bestiary.figures import figure_for
from gambeson.files.bestiary.grids import MOST_MONSTERS
from gambeson.files.sheet_form import FIGURES
from gambeson.rules.routine import blows_of
from gambeson.rules.sheet import Size

CLEAN = "name,ac,hp,to_hit,damage,str,speed,cr\nHound,13,22,4,2d6+2,2,8,0.25\nNewt,11,3,1,1d4,-1,4,1\n"


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_as_people_keep_it_gives_the_same_sheets(bring, separator):
    kept = (
        "\ufeffMy marsh, and its beasts\r\n\r\n"
        "Monster~Armour Class~Hit Points~Attack~Dmg~STR~Move~Challenge\r\n"
        "Hound~13 (hide)~22 (5d8)~+4~9 (2d6 + 2)~14~40 ft.~1/4\r\n~~~\r\n"
        " Newt ~11.0~3~+1~D4~(1)~20~1 (200 XP)\r\n"
    )
    assert bring(kept.replace("~", separator))["sheets"] == bring(CLEAN)["sheets"]


def test_a_workbook_gives_the_same_sheets(bring):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes to self"])
    sheet = book.create_sheet("Marsh")
    for row in (["Marsh"], [], CLEAN.split()[0].split(",")):
        sheet.append(row)
    sheet.append(["Hound", 13, 22, 4, "2d6+2", 2, 8, datetime(2024, 1, 4)])
    sheet.append(["Newt", 11, 3.0, 1, "1d4", -1, 4, 1])
    book.save(saved)
    document = bring(saved.getvalue(), name="marsh.xlsx")
    assert document["sheets"] == bring(CLEAN)["sheets"]
    assert document["warnings"] == ["worksheet 'Sheet' is not read, since it has no header row"]


@pytest.mark.parametrize(
    "typed", ["¼", "4-Jan", "Jan-04", "01-Apr", "1/4/2024", "04.01.2024", "45295", "2.5E-01", '"0,25"']
)
def test_a_quarter_survives_a_spreadsheet(bring, typed):
    assert bring(f"name,damage,cr\nNewt,1d4,{typed}")["sheets"][0].about == "Challenge 1/4."


@pytest.mark.parametrize(
    ("header", "cells", "key", "fact", "values"),
    [
        ("AC", (7, 2), "ac_descending", "ac", [12, 17]),
        ("STR", (8, 9), "str_score", "strength", [-1, -1]),
        ("Move", (5, 10), "speed_feet", "speed", [1, 2]),
        ("Move", (9, 12), "speed_metres", "speed", [6, 8]),
    ],
)
def test_an_ambiguous_column_is_named_with_the_flag_that_settles_it(bring, header, cells, key, fact, values):
    text = f"name,damage,{header}\nA,1d6,{cells[0]}\nB,1d6,{cells[1]}"
    with pytest.raises(BadInput, match=f"column '{header}'.*--column {header}={key}"):
        bring(text)
    assert [getattr(sheet, fact) for sheet in bring(text, {header: key})["sheets"]] == values


def test_an_old_school_row(bring):
    text = "Name;AC;HD;Att;THAC0;MV\n"
    text += "Mire Bear;6 [13];4+1;2 x claw (1d3), 1 x bite (1d8 + poison);16 [+3];120' (40')"
    (bear,) = bring(text)["sheets"]
    assert (bear.ac, bear.hp, bear.speed, bear.routine) == (13, 19, 8, ("claw", "claw", "bite"))
    assert [(str(each.damage), each.to_hit, each.kind) for each in bear.weapons] == [
        ("1d3", 3, "blunt"),
        ("1d8", 3, "blunt"),
    ]
    assert bear.left_out == ("bite: further effects",)


@pytest.mark.parametrize(
    ("cells", "blows"),
    [
        ("claw/claw/bite;1-4/1-4/2-12;+3", [("1d4", 3), ("1d4", 3), ("2d6", 3)]),
        ("2 claws, bite;1d4/1d8;+5/+2", [("1d4", 5), ("1d4", 5), ("1d8", 2)]),
        ("bite +6 (1d6+1) or spit +2 (1d4);;", [("1d6+1", 6)]),
        (";2 d6, 3 + 1d4;0", [("2d6", 0), ("1d4+3", 0)]),
        ("Longsword;;+4", [("1d8", 4)]),
        (";7 (1d8+3) slashing plus 3 (1d6) fire;-1", [("1d8+1d6+3", -1)]),
    ],
)
def test_attacks(bring, cells, blows):
    (sheet,) = bring(f"name;weapon;damage;to hit\nA;{cells}")["sheets"]
    by_name = {each.name: each for each in sheet.weapons}
    made = [by_name[name] for name in sheet.routine] or [sheet.weapon] * sheet.attacks
    assert [(str(each.damage), each.to_hit) for each in made] == blows


def test_what_is_modelled_is_kept_and_the_rest_is_named(bring):
    document = bring(
        "name;damage;reach;speed;immunities;special;Morale;Lair\n"
        "Wyrm;1d8;10 ft;30 ft, fly 60 ft, swim 20 ft;fire, sleep;"
        "Regeneration 3, Stench, Breath 4d6 cold 20 ft;9;cave"
    )
    (wyrm,) = document["sheets"]
    assert (wyrm.speed, wyrm.weapon.reach, wyrm.immune) == (12, 2, ("fire",))
    assert (wyrm.traits, dict(wyrm.stats)) == (("flies", "regenerates"), {"morale": 9, "regeneration": 3})
    assert [(str(each.damage), each.range, each.damage_kind) for each in wyrm.powers] == [("4d6", 4, "cold")]
    assert {"Swim speed", "Immunity: sleep", "Stench"} < set(wyrm.left_out)
    assert "column 'Lair' is not read" in document["warnings"][0]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Bad,lots,5,1,1d4,0,6,1", "column 'ac': 'lots' is not a whole number"),
        ("Bad,12,0,1,1d4,0,6,1", "hp: must be a whole number from 1"),
        ("Bad,12,5,1,1d4,18,6,1", "str: must be"),
        ("Bad,12,5,1,,0,6,1", "it has no damage"),
        ("Bad,12,5,1,1d6x10,0,6,1", "column 'damage'"),
        ("Bad, Big,12,5,1,1d4,0,6,1", "9 cells under 8 headers"),
        ('"Bad,12,5,1,1d4,0,6,1', "a name and nothing else"),
        (",12,5,1,1d4,0,6,1", "it has no name"),
    ],
)
def test_a_bad_row_costs_only_itself(bring, row, why):
    document = bring(CLEAN.replace("Newt", f"{row}\nNewt"))
    assert document["sheets"] == bring(CLEAN)["sheets"]
    (skipped,) = document["skipped"]
    assert skipped["why"].startswith("row 3: ")
    assert why in skipped["why"]


def test_files_get_safe_names_of_their_own_and_none_is_overwritten(tmp_path):
    table, folder = tmp_path / "t.csv", tmp_path / "out"
    table.write_text(
        "name,damage\n" + "".join(f"{name},1d6\n" for name in ("CON", "../a:b?", "Rat", "RAT", "???", "Elk"))
    )
    folder.mkdir()
    (folder / "ELK.toml").write_text("mine")
    first = gambeson.import_bestiary(table, folder)
    stems = [Path(each["path"]).relative_to(folder).stem for each in first["written"]]
    assert stems == ["con-fighter", "a-b", "rat", "rat-2", "my-fighter"]
    again = gambeson.import_bestiary(table, folder)
    assert (again["written"], len(again["skipped"])) == ([], 6)
    assert (folder / "ELK.toml").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "columns", "name", "message"),
    [
        ("name,hp,blows\nA,3,1d4", {}, "t.csv", "no column for damage.*blows"),
        (CLEAN, {"Wounds": "hp"}, "t.csv", "--column Wounds: there is no such column"),
        (CLEAN, {"hp": "hpp"}, "t.csv", "hpp"),
        ("name,hp,health,damage\nA,3,4,1d4", {}, "t.csv", "both give hp"),
        ("", {}, "t.csv", "no header row"),
        ("name,damage\nÉlan,1d4".encode("cp1252"), {}, "t.csv", "line 2 is not UTF-8"),
        ("name,damage\n" + "A,1\n" * (MOST_MONSTERS + 1), {}, "t.csv", "limit of 10,000"),
        (CLEAN, {}, "t.xlsx", "not an xlsx workbook"),
        ("[{", {}, "t.json", "line 1 is not JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(bring, text, columns, name, message):
    with pytest.raises(BadInput, match=f"{name}: .*{message}"):
        bring(text, columns, name)


@pytest.mark.parametrize(
    ("name", "family", "figure"),
    [
        ("Giant Wolf Spider", "", "spider"),
        ("Owlbear", "", "bear"),
        ("Swarm of Rats", "", "wolf"),
        ("Zzyx", "undead", "skeleton"),
        ("Pirate", "", "human"),
    ],
)
def test_a_monster_gets_a_fitting_figure(name, family, figure):
    assert figure_for(name, family, Size.MEDIUM) == figure in FIGURES


def test_the_manuals_example(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[3] / "docs" / "importing.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    Path("monsters.csv").write_text(re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1])
    with pytest.raises(SystemExit) as end:
        main([*shlex.split(re.search(r"^gambeson (import .*)", page, re.MULTILINE)[1]), "--json"])
    document = json.loads(capsys.readouterr().out)
    assert (end.value.code, document["skipped"], document["warnings"]) == (0, [], [])
    assert document["written"][0]["left_out"] == ["Keen nose"]
    assert Path("monsters/fen-troll.toml").is_file()


PERCENTILE = """Creature,S,Dex,Int,W,Weapon,Armour,Size
Goblin,30,30,30,11,+7,1,Average
Orc,35,20,25,14,+8,3,Average
Troll,55,25,10,30,+9,2 (hide),Enormous
"""
AS_PRINTED = {"W": "hp", "Weapon": "damage", "Dex": "stats.own_dex", "Int": "stats.own_int"}


def test_a_percentile_table_keeps_its_numbers(bring):
    document = bring(PERCENTILE, AS_PRINTED | {"Armour": "stats.ap"})
    goblin, _, troll = document["sheets"]
    assert (str(troll.weapon.damage), troll.weapon.to_hit, troll.dex) == ("9", None, 0)
    assert dict(troll.stats) == {"s": 55, "own_dex": 25, "own_int": 10, "ap": 2}
    assert (goblin.size, troll.size) == (Size.MEDIUM, Size.HUGE)
    assert "column 'S' is the stat s, in lower case. In formulas, S is still" in document["warnings"][0]


@pytest.mark.parametrize(
    ("table", "columns", "message"),
    [
        (PERCENTILE, {"W": "hp"}, "'Weapon' holds numbers such as +7.*--column Weapon=damage"),
        (PERCENTILE, {"Weapon": "damage"}, "Dex=stats.own_dex --column Int=stats.own_int, or.*Dex=dex_score"),
        ("name,damage,str,dex\na,1d4,45,9\nb,1d4,35,12\nc,1d4,9,9", {}, "such as 45 are high for scores"),
        ("name,damage,str,int\na,1d4,12,65\n", {}, "65 is above the highest score"),
        ("name,hp\na,3\n", {}, "no column for damage. Add one, or"),
        ("name,hp,Hurt\na,3,4\n", {}, "no column for damage. If it is one of Hurt,"),
    ],
)
def test_numbers_that_could_mean_two_things_name_their_flag(bring, table, columns, message):
    with pytest.raises(BadInput, match=message.replace("+", r"\+")):
        bring(table, columns)


@pytest.mark.parametrize("dragons", [1, 4])  # with many, most of the column is words
def test_old_school_routines(bring, dragons):
    rows = ["Ghoul,3,1-3/1-3/1-3 + paralysis", "Ape,2,1-4", *["Dragon,2 claws/1 bite,1-8/1-8/4-32"] * dragons]
    ghoul, ape, dragon, *_ = bring("\n".join(["Monster,#AT,Damage", *rows]))["sheets"]
    assert [str(each.damage) for each in blows_of(ghoul)] == ["1d3"] * 3
    assert "attack: further effects" in ghoul.left_out
    assert ape.attacks == 2
    blows = [(each.name, str(each.damage)) for each in blows_of(dragon)]
    assert blows == [("claws", "1d8"), ("claws", "1d8"), ("bite", "4d8")]


@pytest.mark.parametrize(("kind", "moves"), [("", set()), ("blunt", {"floor", "quake"})])
def test_only_a_stated_kind_brings_a_move(bring, kind, moves):
    sheets = bring(f"name,size,damage,kind\nOrc,M,1d8,{kind}\nBear,L,1d8,{kind}\n")["sheets"]
    by_kind = {id_: move_kinds()[id_] for id_ in ("floor", "quake", "riposte", "backstab")}
    assert {id_ for id_, move in by_kind.items() if any(map(move.comes_with, sheets))} == moves
