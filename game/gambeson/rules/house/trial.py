"""Trying a `.py` house rule before a battle depends on it."""

from collections.abc import Callable
from functools import partial

from gambeson.dice.exhaustive import chances
from gambeson.dice.played import SeededDice
from gambeson.dice.roll import Dice
from gambeson.errors import BadInput
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import suffer
from gambeson.rules.house.guard import IMPURE
from gambeson.rules.outcome import Outcome
from gambeson.rules.own_actions import Action, On, Strike
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.situation import Situation
from gambeson.rules.threat import COLLISION, TRAP, Blow, Harm
from gambeson.rules.tracks import Status
from gambeson.rules.trial import try_numbers
from gambeson.rules.weapons import WEAPONS, Band

SEEDS = 8
SLOW_PATHS = 3000  # past this, a duel takes many seconds

_KNIGHT = Sheet("a knight", level=3, strength=2, armor=Armor.PLATE, shield=True, weapon=WEAPONS["longsword"])
_ARCHER = Sheet("an archer", Calling.ROGUE, level=2, dex=2, armor=Armor.LEATHER, weapon=WEAPONS["shortbow"])
_BEAST = Sheet("a beast", Calling.MONSTER, size=Size.SMALL, strength=-1, weapon=WEAPONS["claws"])
_BOUTS = (
    (_KNIGHT, _ARCHER, Situation(m=2, rear=True)),
    (_ARCHER, _BEAST, Situation(m=-1, band=Band.LONG)),
    (_BEAST, _KNIGHT, Situation()),
)
_HARMS = {"fall": Harm.fall(2), "trap": TRAP, "blast": COLLISION}


class Impure(BadInput):
    def __init__(self, hook: str, of: type | None = None) -> None:
        super().__init__(f"{hook} gives different results for the same dice; {IMPURE}")
        self.hook, self.of = hook, of


def try_out(rule: Rule) -> None:
    """Put a new procedure through a few attacks and hazards, on fighters both whole and nearly out."""
    _check_layout(rule)
    try_numbers(rule, (_KNIGHT, _ARCHER, _BEAST))
    for attacker, sheet, situation in _BOUTS:
        whole = Combatant.fresh(sheet, rule)
        if whole.status is Status.OUT:
            raise BadInput(f"its status puts {sheet.name} out before any blow")
        if whole.having(rule.felled(whole.numbers, whole.state)).status is not Status.OUT:
            raise BadInput(f"its status leaves {sheet.name} in the fight with nothing left to lose")
        spent = whole.having(rule.felled(whole.numbers, whole.state, leaving=1))
        for target in (whole, spent) if spent.status is not Status.OUT else (whole,):
            blow = Blow(Combatant.fresh(attacker, rule).as_attacker, target, situation)
            rule.defenses(blow)
            _try_hook("strike", partial(rule.strike, blow), target)
            rule.catch_breath(target.numbers, target.state, SeededDice(0))
            _try_parts(Combatant.fresh(attacker, rule), target, situation)
        for hook, harm in _HARMS.items():
            _try_hook(hook, partial(suffer, harm, whole), whole)


def slow_odds(rule: Rule) -> list[str]:
    """A warning, if an attack has so many paths that all which needs its odds will drag."""
    paths = 0

    def counted(blow: Blow, dice: Dice) -> None:
        nonlocal paths
        paths += 1
        if paths > SLOW_PATHS:
            raise StopIteration
        rule.strike(blow, dice)

    for attacker, target, situation in _BOUTS:
        paths = 0
        blow = Blow(Combatant.fresh(attacker, rule).as_attacker, Combatant.fresh(target, rule), situation)
        try:
            chances(partial(counted, blow))
        except StopIteration:
            return [
                f"its odds are slow to count, as one attack can go more than {SLOW_PATHS:,} ways, and "
                "forecasts, duels and the computer all wait for them. Each `roll.total` multiplies them by "
                "the number of totals. Ask `roll.meets(n)` or `roll.at_most(n)` instead, or read the roll by "
                "bands, as in `roll.read(lambda total: total // 10)`"
            ]
    return []


def _try_parts(other: Combatant, fighter: Combatant, situation: Situation) -> None:
    """The file's conditions and actions. A hook that fails only in some rarer state is caught in play."""
    rule = fighter.rule
    for kind in rule.own_parts.conditions.values():
        condition, bearer = kind(), fighter.gaining(kind)
        for hook in ("at_turn_start", "at_turn_end"):
            _try_twice(hook, partial(getattr(condition, hook), bearer), kind)
        condition.on_attack(situation)
        condition.on_defense(situation, False)
        condition.after_attacking(bearer, situation)
        condition.after_hitting(other, fighter.sheet.weapon)
        condition.after_being_hit(bearer, other.sheet.weapon)
        condition.speed(fighter.sheet.speed)
    for action in rule.own_parts.actions.values():
        if not action.allowed(fighter):
            continue
        if isinstance(action, Action):
            target = fighter if action.on is On.SELF else other
            _try_twice("perform", partial(action.perform, fighter, target), type(action))
        elif isinstance(action, Strike):
            blow = Blow(fighter.as_attacker, other, situation._replace(move=action.id))
            _try_twice("strike", partial(rule.strike, blow))


def _try_twice(hook: str, resolve: Callable[[Dice], object], of: type | None = None) -> None:
    if any(resolve(SeededDice(seed)) != resolve(SeededDice(seed)) for seed in range(SEEDS)):
        raise Impure(hook, of)


def _check_layout(rule: Rule) -> None:
    names = [track.name for track in rule.tracks]
    if not rule.health_tracks or len(set(names)) < len(names):
        raise BadInput("its layout needs a track of Layer.FLESH or Layer.GUARD, and no track twice")
    for track in rule.tracks:
        if (track.limit or track.name) not in rule.named_numbers:
            raise BadInput(f"its formulas must give the maximum of the track {track.limit or track.name!r}")
    for name, text in rule.named_numbers.items():
        rule.check_override(name, text)


def _try_hook(hook: str, resolve: Callable[[Dice], Outcome], target: Combatant) -> None:
    """The same dice must give the same outcome, and play must give nothing that the odds leave out."""
    played = [resolve(SeededDice(seed)) for seed in range(SEEDS)]
    if played != [resolve(SeededDice(seed)) for seed in range(SEEDS)]:
        raise Impure(hook)
    odds = chances(resolve)
    possible = {(outcome.result, outcome.state) for outcome in odds}
    if sum(odds.values()) != 1 or any((each.result, each.state) not in possible for each in played):
        raise Impure(hook)
    for outcome in odds:
        target.rule.standing(target.sheet, outcome.state)
