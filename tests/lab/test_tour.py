from fractions import Fraction

import pytest

from gambeson.battle.components import Fate
from gambeson.battle.events import Struck
from gambeson.lab.tour.figures import figures_of
from gambeson.lab.tour.scenes import tour
from gambeson.lab.tour.script import played_steps, scripted_battle
from gambeson.rules.rule import Family
from tests.rules.table import tracks

STOPS = {stop.id: stop for stop in tour()}

# What each claim needs of its figures, in their order. Exact values are those of the worked examples.
CLAIMS = {
    "empty-swings": lambda classic, kinder, below, at: kinder < 0.5 < classic and (below, at) == (5, 6),
    "sprite-and-golem": lambda miss_sprite, miss_golem, sprite, golem: (
        miss_sprite > 2 * miss_golem and sprite == golem
    ),
    "margins": lambda *damage: damage == (9, 5, 5, 6),
    "armor-saves": lambda classic, saving, hurt_then, hurt_now: (
        (classic, saving) == (Fraction("1.125"), Fraction("1.10875")) and hurt_now > hurt_then
    ),
    "fireball": lambda bare, plate, small_dice, example: example == 0 < small_dice < plate < bare / 3,
    "gorthon-and-ral": lambda parried, bounced, hurt: parried > hurt > 10 * bounced > 0,
    "stair": lambda thrust, best_thrust, fall: thrust < best_thrust < fall,
    "ripostes": lambda *chances: chances == (1, Fraction("0.1225"), Fraction(1, 3), Fraction(1, 5)),
    "crystal-cave": lambda tells, classic, killed: classic < tells == 1 and killed > 0.25,
    "dagger-and-greataxe": lambda dagger, axe, limited_dagger, limited_axe: (
        axe > 10 * dagger and limited_dagger > limited_axe == 0
    ),
    "ganging-up": lambda *figures: figures == (10, 0, 0, 1),
    "one-roll": lambda here, classic: (here, classic) == (1, 0),
}


def results(stop):
    battle = scripted_battle(stop)
    commands = [command for step in played_steps(stop) for command in step.commands]
    events = [event for command in commands for event in battle.execute(command)]
    return [event.outcome.result for event in events if isinstance(event, Struck)]


@pytest.mark.parametrize("name", STOPS)
def test_the_figures_bear_out_the_claim(name):
    assert CLAIMS[name](*(figure.value for figure in figures_of(STOPS[name])))


def test_the_tour_takes_every_family_in_order():
    families = dict.fromkeys(stop.rules[0].family for stop in tour())
    assert list(families) == [each for each in Family if each is not Family.HOUSE]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("sprite-and-golem", ["missed", "glanced", "wounded", "wounded"]),
        ("gorthon-and-ral", ["glanced", "parried"]),
    ],
)
def test_the_blows_end_as_the_guide_says(name, told):
    assert results(STOPS[name]) == told


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("fireball", "loses 18 hp and the knight 5"),
        ("stair", "take its last 12 hp"),
        ("dagger-and-greataxe", "deals 3"),
    ],
)
def test_the_guide_reads_the_harm_from_the_battle(name, words):
    assert words in played_steps(STOPS[name])[-1].words


def test_the_cave_gives_the_essays_result():
    cave = STOPS["crystal-cave"]
    casts = [{each.name: each for each in step.view.fighters.values()} for step in played_steps(cave)]
    struck = ["Jacob", "Jacob", "Jacob", "Cave stalker", "Cave hacker"]
    assert [step.dice[0] for step in cave.steps[:5]] == [3, 3, 3, 6, 7]
    after = [tuple(tracks(cast[name].combatant).values()) for cast, name in zip(casts, struck, strict=False)]
    assert after == [(0, 0), (0, 2), (3, 2), (0, 1), (0, 2)]
    gone = {name: each.gone.fate for name, each in casts[-1].items() if each.gone}
    assert gone == {"Cave hacker": Fate.FLED, "Cave stalker": Fate.FLED}
