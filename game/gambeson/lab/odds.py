"""The exact outcomes of one attack, off the field."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gambeson.dice.exhaustive import against_fixed_numbers, questions
from gambeson.dice.notation import Handful
from gambeson.files.forms import pick
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels.bout import Bout
from gambeson.lab.kept_state import as_the_rule_leaves, kept
from gambeson.lab.left_out import left_out_of_attack
from gambeson.lab.no_effect import SAME_WITHOUT, idle_choices, no_effect
from gambeson.lab.toe_to_toe import checked_modifier, squared_off, worn
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import Band, Weapon

TERMS = (
    "One attack, toe to toe on flat ground, with every choice at its default: a strike, the best defense, "
    "an even division of a pool, no optional effect and no mercy. What follows the blow, such as rust, "
    "bleeding, a fall or lost gear, is not shown here, and counts in a duel."
)


class ShownTracks(NamedTuple):
    """A fighter's tracks and status, and whatever else it keeps."""

    tracks: tuple[tuple[str, int], ...]
    status: Status
    health: Fraction
    state: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, fighter: Combatant) -> "ShownTracks":
        tracks = tuple((gauge.track.name, gauge.value) for gauge in fighter.gauges)
        return cls(tracks, fighter.status, fighter.standing.health, tuple(sorted(kept(fighter).items())))

    def entries(self, role: str, names: Collection[str]) -> dict[str, Any]:
        state = dict.fromkeys(names, 0) | dict(self.state)
        return {role: dict(self.tracks), f"{role}_status": str(self.status), f"{role}_state": state}


class AttackEnding(NamedTuple):
    result: Result
    target: ShownTracks
    attacker: ShownTracks


def odds(
    a: str | Path,
    b: str | Path,
    rule: str | Path | None = None,
    *,
    rule_b: str | Path | None = None,
    settings: Settings | None = None,
    settings_b: Settings | None = None,
    weapon: str | None = None,
    mod: int = 0,
    range: str = Band.MEDIUM,
    rear: bool = False,
    attacker: Mapping[str, int | str] | None = None,
    target: Mapping[str, int | str] | None = None,
) -> dict[str, Any]:
    """The document of `gambeson odds`: every way that one attack by `a` on `b` can end.

    `attacker` and `target` give the current values of tracks, counts and conditions; `mod` is m, and `rear`
    takes the shield away.
    """
    choice = RuleChoice(rule, rule_b, settings, settings_b)
    rules, sheets = choice.rules(), (load_fighter(a), load_fighter(b))
    wielded = _weapon(sheets[0], weapon)

    def fighters(rules: tuple[Rule, Rule]) -> tuple[Combatant, Combatant]:
        striker, struck = squared_off(sheets, rules)
        return worn(striker, attacker or {}, "attacker").holding(wielded), worn(
            struck, target or {}, "target"
        )

    striker, struck = fighters(rules)
    m = checked_modifier(mod, "mod")
    situation = Situation(m=m, band=Band(pick("range", range, Band)), rear=rear)
    endings = _endings(striker, struck, situation)
    warnings = choice_warnings(rules, sheets)
    warnings += idle_choices(choice, sheets, lambda other: _endings(*fighters(other), situation) == endings)
    no_missile = (
        SAME_WITHOUT if striker.sheet.weapon.missile else f"{striker.sheet.name} has no missile weapon"
    )
    no_shield = SAME_WITHOUT if struck.sheet.shield else f"{struck.sheet.name} has no shield"
    for flag, without, reason in (
        ("--mod", situation._replace(m=0), SAME_WITHOUT),
        ("--range", situation._replace(band=Band.MEDIUM), no_missile),
        ("--rear", situation._replace(rear=False), f"{no_shield}; give the bonus for the rear with --mod"),
    ):
        if without != situation and _endings(striker, struck, without) == endings:
            warnings.append(no_effect(flag, reason))
    warnings += _idle_conditions(striker, struck, situation)
    before = AttackEnding(Result.MISSED, ShownTracks.of(struck), ShownTracks.of(striker))
    seen = [before, *(ending for ending, _ in endings)]
    of_target = sorted({name for each in seen for name, _ in each.target.state})
    of_attacker = sorted({name for each in seen for name, _ in each.attacker.state})

    def entries(ending: AttackEnding) -> dict[str, Any]:
        return ending.target.entries("target", of_target) | ending.attacker.entries("attacker", of_attacker)

    return {
        "rule": striker.rule.id,
        "rule_b": struck.rule.id,
        "attacker_name": striker.sheet.name,
        "target_name": struck.sheet.name,
        "weapon": wielded.name,
        "rolls": _rolls(Blow(striker.as_attacker, struck, _met(striker, struck, situation)), struck.rule),
        "before": entries(before),
        "outcomes": [
            {"p": f"{chance.numerator}/{chance.denominator}", "result": str(ending.result)} | entries(ending)
            for ending, chance in endings
        ],
        "note": TERMS,
        "left_out": left_out_of_attack(Bout(striker, struck, (situation, Situation()))),
        "warnings": warnings,
    }


def _weapon(sheet: Sheet, name: str | None) -> Weapon:
    carried = {each.name: each for each in (*sheet.weapons, sheet.weapon)}
    if name is None:
        return carried.get(sheet.routine[0], sheet.weapon) if sheet.routine else sheet.weapon
    return carried[pick(f"weapon of {sheet.name}", name, carried)]


def _met(attacker: Combatant, target: Combatant, situation: Situation) -> Situation:
    """With what a prone target adds to it."""
    return Bout(attacker, target, (situation, Situation())).situation(0, attacker.as_attacker, target)


def _rolls(blow: Blow, rule: Rule) -> list[dict[str, Any]]:
    """What the dice alone have to show, for each roll that is held against a fixed number."""
    numbers: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
    for each in against_fixed_numbers(questions(partial(rule.strike, blow))):
        dice = str(Handful(each.throw.sides)) + "!" * each.throw.explodes
        test = "successes_" * (each.successes and not each.asked.counts_faces) + each.asked
        if each.throw.sides:
            numbers[each.label, str(each.by), dice, test].add(each.needed)
    return [
        {"label": label, "by": by, "dice": dice, "test": test, "numbers": sorted(needed)}
        for (label, by, dice, test), needed in numbers.items()
    ]


def _idle_conditions(attacker: Combatant, target: Combatant, situation: Situation) -> list[str]:
    """Those of the game's that were given, and that bear on nothing in one attack."""

    def tracks(attacker: Combatant, target: Combatant) -> dict[tuple[object, ...], Fraction]:
        chances: defaultdict[tuple[object, ...], Fraction] = defaultdict(Fraction)
        for exchange, chance in exchange_odds(attacker, target, _met(attacker, target, situation)):
            chances[exchange.outcome, exchange.attacker.state, exchange.target.state] += chance
        return chances

    trials = [
        *(("--attacker", each, (attacker.without(type(each)), target)) for each in attacker.conditions),
        *(("--target", each, (attacker, target.without(type(each)))) for each in target.conditions),
    ]
    return [
        no_effect(f"{flag} {condition.id}")
        for flag, condition, without in trials
        if not condition.from_a_house_rule and tracks(*without) == tracks(attacker, target)
    ]


def _endings(
    attacker: Combatant, target: Combatant, situation: Situation
) -> list[tuple[AttackEnding, Fraction]]:
    """From the worst for the attacker to the best. Endings that differ only in their telling are merged."""
    chances: defaultdict[AttackEnding, Fraction] = defaultdict(Fraction)
    for exchange, chance in exchange_odds(attacker, target, _met(attacker, target, situation)):
        striker, struck = as_the_rule_leaves(exchange)
        chances[AttackEnding(exchange.outcome.result, ShownTracks.of(struck), ShownTracks.of(striker))] += (
            chance
        )

    def rank(ending: AttackEnding) -> tuple[object, ...]:
        return list(Result).index(ending.result), -ending.target.health, ending.attacker.health, ending

    return [(ending, chances[ending]) for ending in sorted(chances, key=rank)]
