from pathlib import Path

import pytest

from gambeson.errors import BadInput
from gambeson.files.maps import load_map, shipped_maps
from tests.files.drawn import SIZE, fighter, layer, properties, thing, write_map

APART = "the sides cannot reach each other, on foot, by air or with missiles"
ONLY_B = "side a cannot reach any enemy, though it can be attacked"
SAMPLE = Path(__file__).parent / "samples/map-v1.tmx"


@pytest.fixture
def warnings(tmp_path):
    def of(row, *parts, a="knight", b="knight"):
        squads = fighter(0, 0, a, side="a"), fighter(len(row) - 1, 0, b, side="b")
        return list(load_map(write_map(tmp_path, layer(row), *squads, *parts, size=(len(row), 1))).warnings)

    return of


def zone(x, **values):
    return thing(f'type="zone" x="{x * SIZE}" y="0" width="{SIZE}" height="{SIZE}"', **values)


@pytest.mark.parametrize(
    ("row", "b", "expected"),
    [
        (".....", "knight", []),
        ("..~..", "knight", [APART]),
        ("..~..", "spearman", [ONLY_B]),
        ("..~~~..", "spearman", [APART]),
        ("..~~~..", "archer", [ONLY_B]),
        ("..#..", "archer", [APART]),
        ("..~~~..", "sprite", []),  # once it has landed, the knight can strike back
        ("..#..", "sprite", [APART]),
        ("...55", "knight", []),  # a leap down
        (f".{'~' * 16}.", "archer", [APART]),
        (f".{'~' * 13}5", "archer", [ONLY_B]),  # height adds to range
    ],
)
def test_sides_that_cannot_meet(warnings, row, b, expected):
    assert warnings(row, b=b) == expected


def test_a_fighter_walled_in_and_a_leader_out_of_reach(warnings):
    parts = fighter(2, 0, side="a"), fighter(4, 0, side="b", name="Hermit", leader="true")
    assert warnings("...#.#...", *parts, fighter(1, 0, side="b"), properties(goal="slay")) == [
        "Knight at (8, 0), Hermit at (4, 0) cannot reach any enemy",
        "side a cannot reach the leader, Hermit at (4, 0)",
    ]


@pytest.mark.parametrize(("divide", "expected"), [("#", (APART,)), ("~", ())])
def test_archers_on_a_wide_map(tmp_path, divide, expected):
    archers = fighter(0, 0, "archer", side="a"), fighter(60, 0, "archer", side="b")
    path = write_map(tmp_path, layer(*["." * 30 + divide + "." * 30] * 60), *archers, size=(61, 60))
    assert load_map(path).warnings == expected


def test_zones(warnings):
    assert warnings("...", zone(1), properties(goal="hold")) == []
    assert warnings("..22", zone(2), properties(goal="hold")) == ["side a cannot reach the zone at (2, 0)"]
    assert warnings("..22", zone(2, side="b"), properties(goal="hold")) == []
    assert "wins at once" in warnings("...", zone(0), properties(goal="reach"))[0]
    assert "no effect" in warnings("...", zone(1))[0]


@pytest.mark.parametrize("name", shipped_maps())
def test_no_shipped_map_is_spoiled(name):
    assert load_map(name).warnings == ()


def test_a_map_of_version_1_opens_and_a_newer_one_is_refused(warnings):
    scenario = load_map(SAMPLE)
    assert (scenario.title, scenario.goal, scenario.rounds, scenario.warnings) == ("Ford", "hold", 12, ())
    assert [(each.fighter, each.cell) for each in scenario.placements] == [
        ("knight", (0, 1)),
        ("ogre", (3, 1)),
    ]
    assert (scenario.board.level((3, 0)), scenario.zones[0].cells) == (1, ((1, 1), (2, 1)))
    with pytest.raises(BadInput, match="this map has version 2"):
        warnings("...", properties(gambeson_version=2))
