"""What position permits where fighters have moves."""

import pytest

from gambeson.battle.commands import Move
from gambeson.battle.events import Contested
from gambeson.field.geometry import Facing
from gambeson.lab.harm_sources import harm_in
from gambeson.rules.sheet import Size
from tests import orders
from tests.battle.play import NO_MOVES, WIN, cells, harmed, play, who
from tests.drawn import battle, only, sheet


@pytest.mark.parametrize("rule", ["classic", "opposed"])
@pytest.mark.parametrize("contest", [orders.shove, orders.trip, orders.disarm])
@pytest.mark.parametrize("picture", ["a> n> .\n# # b<", "a> n< .\n# b^ #"], ids=["rear", "pinned"])
def test_a_contest_that_was_set_up_needs_no_dice(picture, contest, rule):
    fight = battle(picture, rule=rule)
    assert orders.forecast_of(fight.view, contest(1, 3)).succeeds == 1
    contested = only(play(fight, contest(1, 3)), Contested)
    assert contested.won and not contested.rolls


@pytest.mark.parametrize(
    ("picture", "fields"),
    [
        ("a> n> .\n. . b<", {"sheets": {"n": sheet(size=Size.LARGE)}}),
        ("a> n> .\n. . b<", {"settings": NO_MOVES}),
        ("a> n< .\n. b> .", {}),
        ("a> n< .\n. b^ .", {"sheets": {"b": sheet("longbow")}}),
    ],
    ids=["larger", "no moves", "friend looks away", "a bow pins nothing"],
)
def test_any_other_contest_is_rolled(picture, fields):
    assert not only(play(battle(picture, 1, 20, **fields), orders.shove(1, 3)), Contested).won


def test_a_push_passes_down_a_line_and_counts_as_a_shove():
    fight = battle("a> n< o< p< .", *WIN, 1, 1, 1, 1)
    before, events = fight.view, play(fight, orders.shove(1, 2))
    assert (harmed(events), cells(fight)) == ([2, 3, 3, 4], [0, 1, 2, 4])
    assert set(harm_in(before, events)) == {"shoves"}


@pytest.mark.parametrize(
    ("size", "prone", "end"), [(Size.SMALL, [3], 3), (Size.MEDIUM, [], 3), (Size.LARGE, [2], 2)]
)
def test_a_collision_floors_the_smaller(size, prone, end):
    fight = battle("a> n< o< .", *WIN, 1, 1, sheets={"o": sheet(size=size)})
    play(fight, orders.shove(1, 2))
    assert [each.id for each in fight.view.fighters.values() if each.prone] == prone
    assert cells(fight) == [0, 1, end]


def test_without_moves_a_push_stops_at_the_first_fighter():
    fight = battle("a> n< o< .", *WIN, 1, 1, settings=NO_MOVES)
    play(fight, orders.shove(1, 2))
    assert cells(fight) == [0, 1, 2]


@pytest.mark.parametrize(("settings", "facing"), [((), Facing.EAST), (NO_MOVES, Facing.WEST)])
def test_a_walker_turns_to_the_nearest_enemy(settings, facing):
    fight = battle("o> . . . . a> . n<", settings=settings)
    play(fight, Move(1, (4, 0)))
    assert who(fight, 1).facing is facing
