import pytest

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.maps import OPEN_FIELD, load_battlefield, load_map
from gambeson.files.sheets import load_fighter
from gambeson.files.squads import members
from gambeson.files.writing import sheet_draft
from tests.files.drawn import fighter, layer, write_map


@pytest.mark.parametrize("typed", ["goblin*3", "goblin * 3", "goblin\N{MULTIPLICATION SIGN}3", "3*goblin"])
def test_a_count_repeats_a_fighter(typed):
    assert members(["ogre", typed]) == members(f"ogre, {typed}") == ["ogre", *["goblin"] * 3]


@pytest.mark.parametrize("typed", ["goblin*0", "goblin*", "*3", "goblin*2*2", "goblin*N", "goblin*999999999"])
def test_a_bad_count_is_named(typed):
    with pytest.raises(BadInput) as error:
        members([typed])
    assert typed in str(error.value)


def test_forty_a_side_stand_in_mirrored_ranks_on_the_open_field():
    scenario = load_battlefield(OPEN_FIELD, ["goblin*40"], ["goblin*40"])
    a, b = ([each.cell for each in scenario.squad(side)] for side in Side)
    assert [(16 - x, y) for x, y in a] == b
    assert len(set(a)) == 40 and max(x for x, _ in a) == 4 and not scenario.warnings


def test_a_squad_that_outgrows_the_map_is_warned_of_and_then_refused(tmp_path):
    path = write_map(
        tmp_path,
        layer("......"),
        fighter(0, 0, "ogre", side="a"),
        fighter(5, 0, "ogre", side="b"),
        size=(6, 1),
    )
    assert "1 of its 4 start on the enemy's" in load_battlefield(path, ["goblin*4"]).warnings[-1]
    with pytest.raises(BadInput, match="room for 5 fighters on side a, not 6"):
        load_battlefield(path, ["goblin*6"])


def test_a_maps_fighter_may_have_a_count(tmp_path):
    pair = fighter(1, 0, "goblin*3", side="a", leader="true"), fighter(5, 0, "ogre", side="b")
    squad = load_map(write_map(tmp_path, layer("......", "......"), *pair, size=(6, 2))).squad(Side.A)
    assert [each.cell for each in squad] == [(1, 0), (1, 1), (0, 0)]
    assert [each.leader for each in squad] == [True, False, False]


@pytest.mark.parametrize("typed", ["3 goblins", "3x goblin", "3 x goblins"])
def test_a_count_in_words_is_told_how_to_be_written(typed):
    with pytest.raises(BadInput, match=r"as in 'goblin\*3'"):
        load_battlefield(OPEN_FIELD, [typed])


def test_a_fighter_may_be_named_like_a_count(tmp_path):
    (tmp_path / "2 heads.toml").write_text('name = "Ettin"')
    pair = fighter(0, 0, "2 heads", side="a"), fighter(1, 0, "3 heads", side="b")
    with pytest.raises(BadInput, match=r"'3 heads': a count goes after a star"):
        load_map(write_map(tmp_path, layer(".."), *pair, size=(2, 1)))
    (tmp_path / "3 heads.toml").write_text('name = "Chimera"')
    scenario = load_map(write_map(tmp_path, layer(".."), *pair, size=(2, 1)))
    assert [each.sheet.name for each in scenario.placements] == ["Ettin", "Chimera"]


def test_one_of_the_users_own_may_be_too(house_folder):
    sheet_draft(load_fighter("ogre"), "2 heads").write()
    assert [each.sheet.name for each in load_battlefield(OPEN_FIELD, ["2 heads"]).squad(Side.A)] == [
        "2 heads"
    ]
