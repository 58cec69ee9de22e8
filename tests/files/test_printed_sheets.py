import re
import tomllib
from dataclasses import replace

import pytest

import gambeson
from gambeson.errors import BadInput
from gambeson.files.overrides import sheet_warnings
from gambeson.files.prices import price
from gambeson.files.saves.derived import codec_of
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheet_tables import sheet_table
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Kind
from gambeson.shipped import ASSETS

MANUAL = (ASSETS.parent / "docs" / "fighters.md").read_text(encoding="utf-8")
TROLL = re.search(r'```toml\n(name = "Troll".*?)```', MANUAL, re.DOTALL)[1]


def troll(**changes):
    return SheetForm.read(tomllib.loads(TROLL) | changes).sheet()


def test_a_printed_sheet_survives_its_file_and_a_save():
    sheet = troll(
        resists=["Bludgeoning"],
        armor_stats={"Armor Points": 2},
        weapon={"name": "rock", "damage": "2d6", "to_hit": 0, "stats": {"pierce": 1}},
        powers=[{"kind": "blast", "damage": "2d6", "damage_kind": "fire"}],
    )
    assert (sheet.routine, sheet.attacks, sheet.level) == (("bite", "claw", "claw"), 3, 3)
    assert SheetForm.read(sheet_table(sheet)).sheet() == sheet
    saved = codec_of(Sheet).read(codec_of(Sheet).write(sheet, Written()), KnownTables())
    assert (saved, saved.armor_stats.get("armor_points")) == (sheet, 2)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"attacks": ["clw"]}, "attacks: unknown weapon 'clw'; did you mean 'claw'"),
        ({"stats": {"guard": 1}}, "stats: guard already means something in formulas"),
        ({"stats": {"hp": 1}}, "stats: hp is a key of the sheet"),
        ({"stats": {"grit": 1.5}}, "stats: grit must be a whole number"),
        ({"weapons": ["club", "club"]}, "each needs a name of its own"),
        ({"hp": 0}, "hp: must be a whole number from 1 to 2000"),
    ],
)
def test_bad_keys_are_refused_with_their_cause(changes, message):
    with pytest.raises(BadInput, match=message):
        troll(**changes)


def test_armor_that_ac_overrules_is_named():
    assert sheet_warnings([troll(armor="scale")]) == []
    assert "counts as scale" in sheet_warnings([troll(armor="plate")])[0]


def test_prices_follow_what_is_printed():
    usual = price(troll())
    assert price(troll(hp=336)) == pytest.approx(2 * usual, abs=1)
    assert price(troll(ac=18)) > usual > price(troll(attacks=["bite", "bite", "claw"]))
    assert price(troll(immune=["slashing"])) > usual > price(replace(troll(), vulnerable=(Kind.BLUNT,)))


def test_each_number_says_where_it_came_from(tmp_path):
    path = tmp_path / "troll.toml"
    path.write_text(TROLL)
    document = gambeson.fighter(path, "two-rolls", {"defense": "toughness + 1"})
    rows = {row["name"]: row for row in document["numbers"] + document["terms"]}
    assert rows["body"]["value"] + rows["fight"]["value"] == 84
    assert "printed 84 hp" in rows["body"]["origin"]
    assert "printed ac of 15" in rows["T"]["origin"]
    assert (rows["defense"]["value"], "toughness is 8" in rows["defense"]["origin"]) == (9, True)
