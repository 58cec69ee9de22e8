import pytest

from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.files.sheet_form import FIGURES
from gambeson.rules.sheet import Armor, Calling, Power, Sheet, Size
from gambeson.rules.weapons import WEAPONS, Kind, Weapon
from gambeson.ui.board.miniatures.armory import model_of
from gambeson.ui.board.miniatures.looks import Body, body_of, dyes_of, look_of


def monster(**fields):
    return Sheet("It", Calling.MONSTER, **fields)


@pytest.mark.parametrize(
    ("sheet", "body"),
    [
        (Sheet("Fighter"), Body.HUMAN),
        (Sheet("Rogue", Calling.ROGUE), Body.HUMAN),
        (Sheet("Sage", Calling.SAGE), Body.SAGE),
        (Sheet("Priest", Calling.SAGE, armor=Armor.CHAIN), Body.HUMAN),
        (Sheet("Hermit", Calling.SAGE, figure="human"), Body.HUMAN),
        (Sheet("Bones", figure="skeleton"), Body.SKELETON),
        (Sheet("Odd", Calling.SAGE, figure="teapot"), Body.SAGE),
        (monster(), Body.SKELETON),
        (monster(size=Size.SMALL), Body.GOBLIN),
        (monster(size=Size.TINY, traits=("flies",)), Body.SPRITE),
        (monster(size=Size.LARGE, weapon=WEAPONS["club"]), Body.OGRE),
        (monster(size=Size.LARGE, weapon=WEAPONS["slam"]), Body.GOLEM),
        (monster(size=Size.LARGE, weapon=WEAPONS["claws"]), Body.CROCODILE),
        (monster(size=Size.HUGE, traits=("flies",)), Body.DRAGON),
        (monster(powers=(Power("breath", d(6)),)), Body.DRAGON),
    ],
)
def test_a_sheet_gets_a_fitting_body(sheet, body):
    assert body_of(sheet) is body


def test_every_figure_that_a_sheet_may_name_has_a_body():
    assert {body_of(Sheet("Any", figure=figure)) for figure in FIGURES} == set(FIGURES)


@pytest.mark.parametrize("name", WEAPONS)
def test_each_weapon_in_the_table_has_its_own_model(name):
    assert model_of(WEAPONS[name]) == (None if name in ("unarmed", "slam") else name)


@pytest.mark.parametrize(
    ("weapon", "model"),
    [
        (Weapon("Great club", d(10), Kind.BLUNT), "club"),
        (Weapon("stone axe", d(6), Kind.SLASHING), "handaxe"),
        (Weapon("long bow", d(4), Kind.PIERCING, range=(2, 4, 6)), "longbow"),
        (Weapon("heavy crossbow", d(10), Kind.PIERCING, range=(2, 4, 6)), "crossbow"),
        (Weapon("quarterstaff", d(6), Kind.BLUNT), "staff"),
        (Weapon("mace of the broken sword", d(6), Kind.BLUNT), "mace"),
        (Weapon("rusty sword +1", d(8), Kind.SLASHING), "longsword"),
        (Weapon("Grief", d(6, 4), Kind.SLASHING), "greatsword"),
        (Weapon("шило", d(4), Kind.PIERCING), "dagger"),
        (Weapon("", d(8), Kind.BLUNT), "warhammer"),
        (Weapon("naginata", d(8), Kind.SLASHING, reach=2), "halberd"),
        (Weapon("anvil", d(10, 2), Kind.BLUNT, range=(1, 2, 3)), "boulder"),
        (Weapon("stomp", d(8), Kind.BLUNT, natural=True), None),
        (Weapon("rake", d(8), Kind.SLASHING, natural=True), "claws"),
    ],
)
def test_an_inline_weapon_gets_the_nearest_model(weapon, model):
    assert model_of(weapon) == model


def test_hair_and_skin_vary_by_name_and_not_by_side():
    sheets = [Sheet(f"Guard {number}") for number in range(20)]
    blue, orange = ([dyes_of(side, sheet)[1:] for sheet in sheets] for side in Side)
    assert blue == orange
    assert len(set(blue)) > 8


def test_a_fighter_keeps_its_looks_with_new_gear_and_levels():
    recruit, veteran = Sheet("Wren"), Sheet("Wren", level=5, armor=Armor.PLATE, weapon=WEAPONS["spear"])
    before, after = (look_of(each, Side.A) for each in (recruit, veteran))
    assert (before.dyes, before.features) == (after.dyes, after.features)
