import math
from pathlib import Path
from random import Random

import pytest

from gambeson.dice.notation import Handful, d
from gambeson.errors import BadInput
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheets import load_fighter, roster
from gambeson.rules.sheet import (
    Agility,
    Armor,
    Calling,
    Override,
    Power,
    Sheet,
    Size,
)
from gambeson.rules.weapons import WEAPONS, Kind, Weapon

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def typed(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "hero.toml"
        path.write_bytes(text.encode(encoding))
        return load_fighter(str(path))

    return load


def test_a_name_is_a_whole_sheet(typed):
    assert typed('name = "Nobody"') == Sheet("Nobody")


def test_every_key_of_version_1():
    assert load_fighter(SAMPLES / "sheet-v1.toml") == Sheet(
        name="Ysolde",
        about="Uses every key that a sheet has.",
        figure="dragon",
        calling=Calling.MONSTER,
        level=7,
        size=Size.HUGE,
        strength=4,
        dex=-1,
        con=3,
        wis=2,
        armor=Armor.SCALE,
        armor_magic=1,
        shield=True,
        weapon=Weapon("Tail spike", Handful((6, 6), 1), Kind.PIERCING, 1, (2, 4, 6), True, True),
        agility=Agility.SLOW,
        attacks=2,
        speed=7,
        age=300,
        traits=("flies", "angry"),
        powers=(Power("blast", d(8, 4), 6, 1, 2),),
        overrides=(Override("classic", "ac", "17"), Override("two-rolls", "armor12", "3 + T")),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_sheets_as_people_type_them(typed, encoding):
    sheet = typed('Name = "Zoë"\r\nArmour = "Plate"\r\nweapon = "Long Sword"\r\nlevel = "3"\r\n', encoding)
    assert sheet == Sheet("Zoë", level=3, armor=Armor.PLATE, weapon=WEAPONS["longsword"])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("sheild = true", "unknown key 'sheild'; did you mean 'shield'?"),
        ('armor = "plat"', "armor: unknown armor 'plat'; did you mean 'plate'?"),
        ('weapon = "longsord"', "did you mean 'longsword'?"),
        ("str = 16", "str: must be a whole number from -5 to 10 (a modifier, not a score), not 16"),
        ("level = true", "level: must be a whole number from 1 to 20"),
        ("level = 2.5", "level: must be a whole number"),
        ('shield = "big"', "shield: must be true or false"),
        ('traits = "flies"', "traits: must be a list"),
        ('traits = ["angry", "flys"]', "traits[2]: unknown trait 'flys'; did you mean 'flies'?"),
        ('weapon = { name = "Maul" }', "weapon: damage: is required"),
        ('weapon = { damage = "2x6" }', "weapon: damage: '2x6' is not dice"),
        ('weapon = { damage = "d6", range = [9, 6, 3] }', "must not get shorter"),
        ('powers = [{ kind = "heal", damage = "d6", use = 2 }]', "powers[1]: unknown key 'use'"),
        ('armor = "plate"\narmour = "none"', "armor is given twice"),
        ("version = 2", "this sheet has version 2"),
        ("level = ", "not valid TOML"),
        ("[rules.classic]\nac = [1]", "rules.classic.ac: must be a whole number or a formula"),
        ("[rules.clasic]\nac = 1", "rules: unknown rule 'clasic'; did you mean 'classic'?"),
        ("[rules.two-rolls]\narmor1 = 1", "did you mean 'armor12'?"),
        ('[rules.classic]\nac = "10 + dexx"', "unknown term 'dexx'; did you mean 'dex'?"),
        ('[rules.classic]\nac = "10 / T"', "divides by zero"),
        ('[rules.my-own]\nac = "10 +"', "is not a formula"),
    ],
)
def test_a_bad_sheet_names_the_file_the_place_and_the_cause(typed, line, complaint):
    with pytest.raises(BadInput, match=r"hero\.toml: ") as caught:
        typed(f'name = "Hero"\n{line}')
    assert complaint in str(caught.value)


def test_a_path_may_be_beside_a_map_and_lack_its_suffix(tmp_path):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast/hero.toml").write_text('name = "Hero"')
    (tmp_path / "map.tmx").touch()
    assert load_fighter("cast\\hero.toml", beside=tmp_path / "map.tmx").name == "Hero"
    assert load_fighter("cast/hero", beside=tmp_path).name == "Hero"


def test_a_name_or_path_that_leads_nowhere(tmp_path):
    with pytest.raises(BadInput, match="unknown fighter 'knigt'; did you mean 'knight'"):
        load_fighter("knigt")
    with pytest.raises(BadInput, match=r"gone\.toml: no such file"):
        load_fighter("gone.toml")
    with pytest.raises(BadInput, match="is a folder"):
        load_fighter(tmp_path)


def test_the_roster_covers_what_the_rules_tell_apart():
    sheets = roster().values()
    assert {sheet.armor for sheet in sheets} == set(Armor)
    assert {sheet.weapon.kind for sheet in sheets} == {Kind.BLUNT, Kind.PIERCING, Kind.SLASHING}
    assert {sheet.size for sheet in sheets} == set(Size)
    assert {power.kind for sheet in sheets for power in sheet.powers} == {"heal", "blast", "breath"}
    assert all(sheet.about for sheet in sheets)
    assert load_fighter("Skeleton Archer") == roster()["skeleton-archer"]


KEYS = [*SheetForm.known_keys(), "damage", "kind", "range", "classic", "ac"]
PLAIN_VALUES = True, False, 0, 1, -7, 10**30, 2.5, math.inf, math.nan, "", " ", "\0", "骑士", "d6", "heal"


def any_value(chance, depth=2):
    size = chance.randrange(4)
    match chance.choice(["plain", "list", "table"]) if depth else "plain":
        case "list":
            return [any_value(chance, depth - 1) for _ in range(size)]
        case "table":
            return {key: any_value(chance, depth - 1) for key in chance.sample(KEYS, size)}
    return chance.choice(PLAIN_VALUES)


def test_any_value_gives_a_sheet_or_a_complaint_about_its_key():
    chance = Random(1)
    for key in KEYS:
        for value in (*PLAIN_VALUES, *(any_value(chance) for _ in range(10))):
            try:
                sheet = SheetForm.read({"name": "Hero", key: value}).sheet()
            except BadInput as error:
                assert key in str(error), value
            else:
                assert sheet in {sheet}
