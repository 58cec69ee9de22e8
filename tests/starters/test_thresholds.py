import icepool
import pytest
from icepool import d

from gambeson.rules.weapons import Band, Kind
from tests.starters.modelled import attack_odds, fighter, with_tracks
from tests.starters.one_blow import starter, theirs

GUARDIAN = {"health": 7, "slots": 3, "evasion": 12, "major": 8, "severe": 16}


def rolled(hero, bonus, advantage):
    """A miss, a hit or a critical."""
    if not hero:
        die = {0: d(20), 1: d(20).highest(2), -1: d(20).lowest(2)}[advantage]
        return die.map(lambda face: "critical" if face == 20 else "hit" if face + bonus >= 12 else "miss")

    def duality(hope, fear, extra):
        return "critical" if hope == fear else "hit" if hope + fear + extra + bonus >= 12 else "miss"

    return icepool.map(duality, d(12), d(12), d(6) * advantage)


def marked(damage, slots, spends):
    severity = 3 if damage >= 16 else 2 if damage >= 8 else 1 if damage else 0
    return (7 - (severity - 1), slots - 1) if spends and slots and severity else (7 - severity, slots)


@pytest.mark.parametrize(
    ("hero", "proficiency", "advantage", "slots", "resists"),
    [
        (1, 1, 0, 3, False),
        (1, 2, 1, 0, False),
        (1, 2, -1, 1, True),
        (0, 1, 0, 3, True),
        (0, 2, 1, 0, False),
        (0, 1, -1, 2, False),
    ],
)
@pytest.mark.parametrize("spends", [True, False])
def test_either_answer_equals_the_model(hero, proficiency, advantage, slots, resists, spends):
    def left(outcome, after):
        state = (
            after.state if spends or not outcome.branches else dict(outcome.branches)["Keep the slot"].state
        )
        return state["health"], state["slots"]

    rule = starter("thresholds")
    attacker = fighter(rule, "1d8+1", {"hero": hero, "proficiency": proficiency}, shoots=True, level=1, dex=1)
    target = fighter(rule, stats=GUARDIAN, resists=(Kind.SLASHING,) if resists else ())
    band = {1: Band.CLOSE, 0: Band.MEDIUM, -1: Band.LONG}[advantage]
    ours = attack_odds(attacker, with_tracks(target, slots=slots), left, band=band)

    damage = proficiency @ d(8) + 1
    dealt = rolled(hero, 2, advantage).map({"miss": 0, "hit": damage, "critical": damage + 8 * proficiency})
    assert ours == theirs(((dealt + 1) // 2 if resists else dealt).map(lambda n: marked(n, slots, spends)))
