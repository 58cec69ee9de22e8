import pytest

from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.errors import BadInput
from gambeson.field.geometry import Facing
from gambeson.field.terrain import GROUND, TERRAINS
from gambeson.files.maps import load_map, require_both_sides, with_squads
from tests.files.drawn import fighter, layer, properties, thing, write_map

LAWN = layer("....", "....")
PAIR = fighter(0, 0, side="a") + fighter(3, 1, "goblin", side="b")


def cells(scenario, side):
    return [each.cell for each in scenario.placements if each.side is side]


def test_the_topmost_terrain_and_the_highest_level_hold(tmp_path):
    parts = layer(".~~?", "... "), layer("T = ", "52  "), layer("    ", "2?? ", level=3)
    tiles = load_map(write_map(tmp_path, *parts)).board.tiles
    assert (tiles[0, 0].terrain, tiles[0, 0].floor) == (TERRAINS["tree"], "grass")
    assert tiles[1, 0].terrain == TERRAINS["water"]._replace(blocked=True)
    assert tiles[2, 0].terrain == TERRAINS["wood"]
    assert (tiles[3, 0].terrain, tiles[3, 0].level) == (GROUND, 0)
    assert [tiles[x, 1].level for x in range(3)] == [5, 3, 3]
    assert (3, 1) not in tiles


def test_a_layer_speaks_for_its_tiles_even_when_hidden_or_grouped(tmp_path):
    marsh = layer("?.  ", "    ", attributes='visible="0"', Terrain=" Low Wall ", cover="heavy")
    grouped = f"<group>{properties(blocked='false', cost=3)}{marsh}</group>"
    tiles = load_map(write_map(tmp_path, LAWN, grouped)).board.tiles
    assert tiles[0, 0].terrain == TERRAINS["low-wall"]._replace(blocked=False, cost=3, cover=2)
    assert tiles[1, 0].terrain == TERRAINS["grass"]._replace(cost=3, cover=2)
    assert tiles[2, 0].terrain == TERRAINS["grass"]


def test_the_scenario_and_its_fighters(tmp_path):
    (tmp_path / "boss.toml").write_text('name = "Boss"')
    told = properties(title="A <b>", briefing="Go.", rule="classic", first="B", rounds=9, goal="Slay", rear=4)
    boss = fighter(3, 1, "boss.toml", team="B", facing="North", name="Gorm", leader="true")
    scenario = load_map(write_map(tmp_path, told, LAWN, fighter(0, 1, side="a"), boss))
    assert (scenario.title, scenario.briefing, scenario.rule) == ("A <b>", "Go.", "classic")
    assert (scenario.first, scenario.rounds, scenario.goal) == (Side.B, 9, Goal.SLAY)
    assert (scenario.settings, scenario.warnings) == ((("rear", "4"),), ())
    knight, gorm = scenario.placements
    assert (knight.sheet.name, *knight[2:7]) == ("Knight", Side.A, (0, 1), Facing.EAST, "", False)
    assert (gorm.sheet.name, *gorm[2:7]) == ("Boss", Side.B, (3, 1), Facing.NORTH, "Gorm", True)


@pytest.mark.parametrize(
    ("attributes", "shape", "covered"),
    [
        ('x="16" y="0" width="32" height="16"', "", ((1, 0), (2, 0))),
        ('x="32" y="0" width="32" height="16" rotation="90"', "", ((1, 0), (1, 1))),
        ('x="0" y="0"', '<polygon points="0,0 36,0 0,36"/>', ((0, 0), (1, 0), (0, 1))),
        ('x="0" y="2" width="64" height="44"', "<ellipse/>", ((1, 0), (2, 0), *((x, 1) for x in range(4)))),
        ('x="50" y="20"', "<point/>", ((3, 1),)),
    ],
)
def test_a_zone_is_the_cells_whose_centres_it_covers(tmp_path, attributes, shape, covered):
    zone = thing(f'class="Zone" {attributes}', shape, side="b")
    assert load_map(write_map(tmp_path, LAWN, zone)).zones == (Zone(covered, Side.B),)


@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        (
            layer("?   ", "    ", terrain="watr"),
            "layer 'floor': unknown terrain 'watr'; did you mean 'water'?",
        ),
        (layer("?   ", "    ", level=16), "layer 'floor': level: must be a whole number from 0 to 15"),
        (fighter(1, 1, "knigt", side="a"), "object 7 on layer 'things': unknown fighter 'knigt'"),
        (fighter(1, 1), "object 7 on layer 'things': side: is required"),
        (fighter(1, 1, side="a", facing="nort"), "did you mean 'north'?"),
        (properties(goal="hold"), "the goal 'hold' needs an object of class 'zone'"),
        (properties(goal="slay"), "needs a fighter whose 'leader' is true"),
        (properties(rounds=0), "map properties: rounds: must be"),
        (properties(rule="clasic"), "did you mean 'classic'?"),
        (properties(flank="lots"), "flank"),
    ],
)
def test_a_bad_map_names_the_file_the_place_and_the_cause(tmp_path, part, complaint):
    with pytest.raises(BadInput, match=r"field\.tmx: ") as caught:
        load_map(write_map(tmp_path, LAWN, PAIR, part))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("part", "warning"),
    [
        (fighter(0, 0, side="b"), "shares its cell with another, so it starts at (1, 0)"),
        (fighter(9, 0, side="b"), "is off the board, so it starts at (3, 0)"),
        (layer("#   ", "    "), "stands on blocked wall, so it starts at (1, 0)"),
        (layer("?   ", "    ", levle=1), "'levle' is ignored; did you mean 'level'?"),
        (layer("?   ", "    ", terrain="lava"), "no terrain 'lava'"),
        (layer("?   ", "    ", height=32), "height: level: must be a whole number from 0 to 15"),
        (thing('type="figther"'), "did you mean 'fighter'?"),
    ],
)
def test_what_can_be_played_anyway_is_a_warning(tmp_path, part, warning):
    (only,) = load_map(write_map(tmp_path, LAWN, PAIR, part)).warnings
    assert warning in only


def test_a_map_with_no_fighters_gets_squads_at_the_ends_of_its_widest_ground(tmp_path):
    scenario = load_map(write_map(tmp_path, layer(*[".#........"] * 3), size=(10, 3)))
    assert cells(scenario, Side.A) == [(2, 1), (2, 0), (3, 1), (2, 2)]
    assert cells(scenario, Side.B) == [(9, 1), (9, 0), (9, 2), (8, 1)]
    assert [each.facing for each in scenario.placements] == [Facing.EAST] * 4 + [Facing.WEST] * 4


def test_a_side_with_no_fighters_gets_a_squad_far_from_the_other(tmp_path):
    scenario = load_map(write_map(tmp_path, layer("." * 9), fighter(8, 0, side="b"), size=(9, 1)))
    assert cells(scenario, Side.A) == [(0, 0), (1, 0), (2, 0), (3, 0)]


def test_a_map_with_no_room_loads_but_cannot_be_fought_on(tmp_path):
    scenario = load_map(write_map(tmp_path, layer(".#. ", "    ")))
    assert len(scenario.board.tiles) == 3
    with pytest.raises(BadInput, match="no room for two squads"):
        require_both_sides(scenario)


def test_other_squads_take_the_spots_and_then_the_cells_around_them(tmp_path):
    scenario = load_map(write_map(tmp_path, LAWN, PAIR))
    changed = with_squads(scenario, ["ogre", "archer", "rogue"], None)
    assert [each.fighter for each in changed.placements] == ["ogre", "archer", "rogue", "goblin"]
    assert cells(changed, Side.A) == [(0, 0), (0, 1), (1, 0)]
    full = with_squads(scenario, ["goblin"] * 7, ["golem"])
    assert len({each.cell for each in full.placements}) == 8
    with pytest.raises(BadInput, match="room for 7 fighters on side a, not 8"):
        with_squads(scenario, ["goblin"] * 8, None)
    with pytest.raises(BadInput, match="side b needs at least one fighter"):
        with_squads(scenario, None, [])


@pytest.mark.parametrize(
    "part",
    [
        *(layer("?   ", "    ", **odd) for odd in ({"cost": 0.5}, {"level": -1}, {"terrain": "walls"})),
        *(properties(**odd) for odd in ({"goal": "10 coins"}, {"rule": "B3/S23"}, {"cover": "cover.png"})),
        thing('type="Fighter" name="X-wing"', team="rebels"),
        thing('type="zone" x="-99"'),
    ],
)
def test_in_another_games_map_our_words_may_mean_something_else(tmp_path, part):
    plain = load_map(write_map(tmp_path, LAWN))
    scenario = load_map(write_map(tmp_path, LAWN, part))
    assert (scenario.board.tiles, scenario.placements) == (plain.board.tiles, plain.placements)
    (only,) = scenario.warnings
    assert only.endswith("(ignored)")
