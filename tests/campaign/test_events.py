from itertools import permutations

import pytest

from gambeson.campaign.events import FOUND, Effects, RoadEvent, events

each_event = pytest.mark.parametrize("event", events().values(), ids=list(events()))


def merits(effects: Effects) -> list[int]:
    """More of each is better."""
    gold, days, health, mend, experience, gear, recruit, foes = effects
    return [gold, -days, health, mend, experience, recruit, -foes, *(gear == kind for kind in FOUND)]


@each_event
def test_a_band_with_no_gold_no_day_and_no_room_still_has_a_choice(event: RoadEvent):
    offered = [choice.effects for choice in event.choices]
    assert any(each.gold >= 0 and not each.days and not each.recruit for each in offered)


@each_event
def test_each_choice_is_better_in_some_way_than_each_other(event: RoadEvent):
    assert len(event.choices) in (2, 3)
    for one, other in permutations(event.choices, 2):
        assert any(a > b for a, b in zip(merits(one.effects), merits(other.effects), strict=True)), one.label


@each_event
def test_every_effect_is_shown_before_choosing(event: RoadEvent):
    for choice in event.choices:
        assert (
            len({*choice.effects.gains, *choice.effects.costs} - {""}) == sum(map(bool, choice.effects)) > 0
        )


def test_gains_and_costs_are_told_apart():
    effects = Effects(gold=-20, days=2, health=3, gear="charm", foes=-1)
    assert effects.gains == ("Everyone heals 3", "A charm", "1 foe fewer in the next battle")
    assert effects.costs == ("Costs 20 gold", "Takes 2 days")
