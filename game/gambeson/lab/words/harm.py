"""How a rule treats falls, traps and blasts, in words.

The words come from trying the rule with chosen dice, so they hold for any settings and any house rule.
"""

from typing import NamedTuple

from gambeson.dice.notation import Handful, d
from gambeson.dice.played import PlayedDice, Rolled
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import suffer
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet, Size
from gambeson.rules.threat import COLLISION, FEET_A_LEVEL, TRAP, Harm, Peril
from gambeson.rules.tracks import Status

_BARE = Sheet("a fighter", level=6, size=Size.LARGE)  # big enough that no track runs out
_PLATED = Sheet("a fighter", level=6, size=Size.LARGE, armor=Armor.PLATE)
_FIREBALL = Harm(Peril.BLAST, d(6, 3))
_HEIGHTS = (1, 2, 3, 4)


class _Loaded(PlayedDice):
    """Every d20 shows one face, and every other die another."""

    def __init__(self, d20: int, others: int) -> None:
        super().__init__()
        self._d20, self._others = d20, others

    def _face(self, sides: int) -> int:
        return self._d20 if sides == 20 else min(sides, self._others)


class _Trial(NamedTuple):
    dice: str  # those thrown for the harm itself
    total: int
    save: int | None  # what a d20 was held against
    cost: str
    out: bool


def harm_of(rule: Rule) -> dict[str, str]:
    return {
        "fall": _fall(rule),
        "trap": _hazard(rule, TRAP, face=6),
        "blast": _hazard(rule, _FIREBALL, face=2),
        "collision": _hazard(rule, COLLISION, face=4),
    }


def _fall(rule: Rule) -> str:
    falls = [_try(rule, Harm.fall(levels), face=3, d20=20) for levels in _HEIGHTS]
    feet = f"{', '.join(str(FEET_A_LEVEL * levels) for levels in _HEIGHTS)} feet"
    dice = [each.dice or "nothing" for each in falls]
    if dice == [str(Harm.fall(levels).damage) for levels in _HEIGHTS]:
        words = f"1d6 for every {FEET_A_LEVEL} feet. {_costs(falls[1])}."
    elif any(each.dice for each in falls):
        words = f"From {feet}: {', '.join(dice)}. {_costs(falls[1])}."
    else:
        words = "No damage."
    for spent in (False, True):
        failed = [_try(rule, Harm.fall(levels), face=1, d20=1, spent=spent) for levels in _HEIGHTS]
        if all(each.save is not None and each.out for each in failed):
            saves = ", ".join(str(each.save) for each in failed)
            who = f"If that leaves no {rule.health_tracks[0].name}, save" if spent else "Save"
            return f"{words} {who} with dex against {saves} from {feet}, or be out."
    return words


def _hazard(rule: Rule, harm: Harm, face: int) -> str:
    bare, plated = (_try(rule, harm, face, d20=1, sheet=sheet) for sheet in (_BARE, _PLATED))
    dice = "Its own dice" if harm.peril is Peril.BLAST else bare.dice or "No dice"
    armored = "" if plated.cost == bare.cost else f"; in plate, {plated.cost}"
    words = f"{dice}. {_costs(bare)}{armored}."
    if bare.save is not None:
        saved = _try(rule, harm, face, d20=20)
        words += f" After a dex save against {bare.save} it gives {saved.cost}."
    return words


def _costs(trial: _Trial) -> str:
    return f"A roll of {trial.total} gives {trial.cost}"


def _try(rule: Rule, harm: Harm, face: int, d20: int, sheet: Sheet = _BARE, spent: bool = False) -> _Trial:
    before = Combatant.fresh(sheet, rule)
    if spent and len(rule.health_tracks) > 1:
        before = before.having(before.state.having(rule.health_tracks[0].name, 0))
    dice = _Loaded(d20, face)
    after = before.having(suffer(harm, before, dice).state)
    rolls = dice.gather()
    thrown: Rolled | None = next((roll for roll in rolls if roll.label == harm.peril and roll.sides), None)
    save = next((roll.needs[0].target for roll in rolls if roll.sides == (20,) and roll.needs), None)
    losses = [
        f"{was.track.name} {now.value - was.value:+}"
        for was, now in zip(before.gauges, after.gauges, strict=True)
        if was.value != now.value
    ]
    return _Trial(
        str(Handful(thrown.sides)) if thrown else "",
        thrown.total if thrown else 0,
        save,
        " and ".join(losses) or "nothing",
        after.status is Status.OUT,
    )
