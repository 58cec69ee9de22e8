import pytest
from icepool import d

from gambeson.rules.riders import Does
from gambeson.rules.sheet import Size
from gambeson.rules.weapons import Band
from tests.starters.modelled import attack_odds, fighter
from tests.starters.one_blow import starter, theirs

SLAM = {"power": 2, "damage1": 5, "damage2": 8, "damage3": 11, "push1": 1, "push2": 2, "push3": 4}


def power_roll(characteristic, edges, banes):
    def tier(natural):
        if natural >= 19:
            return 3
        total = natural + characteristic + {1: 2, -1: -2}.get(edges - banes, 0)
        rolled = 1 if total <= 11 else 2 if total <= 16 else 3
        return min(3, max(1, rolled + {2: 1, -2: -1}.get(edges - banes, 0)))

    return (2 @ d(10)).map(tier)


def lost_and_pushed(outcome, after):
    return 30 - after.state["stamina"], sum(each.amount for each in outcome.riders if each.does is Does.PUSH)


@pytest.mark.parametrize("power", [-1, 2, 5])
@pytest.mark.parametrize(
    ("m", "band", "edges", "banes"),
    [
        (0, Band.MEDIUM, 0, 0),
        (1, Band.MEDIUM, 1, 0),
        (2, Band.CLOSE, 2, 0),
        (0, Band.LONG, 0, 1),
        (-2, Band.LONG, 0, 2),
        (2, Band.LONG, 1, 1),
    ],
)
def test_edges_and_banes_equal_the_model(power, m, band, edges, banes):
    rule = starter("tiers")
    attacker = fighter(rule, stats=SLAM | {"power": power}, shoots=True)
    ours = attack_odds(attacker, fighter(rule, stats={"stamina": 30}), lost_and_pushed, m=m, band=band)
    assert ours == theirs(power_roll(power, edges, banes).map({1: (5, 1), 2: (8, 2), 3: (11, 4)}))


@pytest.mark.parametrize(
    ("size", "stability", "pushes"),
    [("medium", 0, (1, 2, 4)), ("medium", 2, (0, 0, 2)), ("large", 1, (1, 2, 4))],
)
def test_size_and_stability_change_a_push(size, stability, pushes):
    rule = starter("tiers")
    target = fighter(rule, stats={"stamina": 30, "stability": stability})
    ours = attack_odds(fighter(rule, stats=SLAM, size=Size(size)), target, lost_and_pushed)
    assert ours == theirs(power_roll(2, 0, 0).map(lambda tier: ((5, 8, 11)[tier - 1], pushes[tier - 1])))
