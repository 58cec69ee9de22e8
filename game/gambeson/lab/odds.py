"""The exact outcomes of one attack, move, blast or fall, off the field."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from gambeson.dice.exhaustive import against_fixed_numbers, questions
from gambeson.errors import BadInput
from gambeson.files.forms import pick
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.files.sheets import load_fighter
from gambeson.lab.damage import Damage
from gambeson.lab.no_effect import SAME_WITHOUT, idle_choices, no_effect
from gambeson.lab.odds_subjects import AttackEnding, Findings, ShownTracks, Subject, subject_of
from gambeson.lab.pairing import checked_modifier, squared_off, worn
from gambeson.rules.combatant import Combatant
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import Band


def odds(
    a: str | Path,
    b: str | Path | None = None,
    rule: str | Path | None = None,
    *,
    rule_b: str | Path | None = None,
    settings: Settings | None = None,
    settings_b: Settings | None = None,
    weapon: str | None = None,
    move: str | None = None,
    blast: str | None = None,
    fall: int | None = None,
    mod: int = 0,
    range: str = Band.MEDIUM,
    rear: bool = False,
    attacker: Mapping[str, int | str] | None = None,
    target: Mapping[str, int | str] | None = None,
) -> dict[str, Any]:
    """The document of `gambeson odds`: every way that one attack by `a` on `b` can end.

    `move`, `blast` or `fall` takes the attack's place. A fall, or a blast of given dice, needs only `a`, who
    is then the target. `attacker` and `target` give the current values of tracks, counts and conditions;
    `mod` is m, and `rear` takes the shield away.
    """
    choice = RuleChoice(rule, rule_b, settings, settings_b)
    rules, sheets = choice.rules(), (load_fighter(a), load_fighter(a if b is None else b))
    situation = Situation(m=checked_modifier(mod, "mod"), band=Band(pick("range", range, Band)), rear=rear)
    given = {
        "--mod": mod,
        "--range": situation.band is not Band.MEDIUM,
        "--rear": rear,
        "--attacker": attacker,
    }
    subject = subject_of(sheets[0], weapon, move, blast, fall, [flag for flag in given if given[flag]])
    if b is None and subject.needs_attacker:
        raise BadInput(
            "odds needs an attacker and a target. One fighter is enough for --fall or --blast DICE"
        )

    def fighters(rules: tuple[Rule, Rule]) -> tuple[Combatant, Combatant]:
        striker, struck = squared_off(sheets, rules)
        return worn(striker, attacker or {}, "attacker"), worn(struck, target or {}, "target")

    striker, struck = fighters(rules)
    found = subject.tried(striker, struck, situation)

    def same(*terms: *tuple[Combatant, Combatant, Situation]) -> bool:
        try:
            return subject.tried(*terms).figures == found.figures
        except BadInput:  # the move is allowed only with what was taken away
            return False

    warnings = choice_warnings(rules, sheets)
    warnings += idle_choices(choice, sheets, lambda other: same(*fighters(other), situation))
    no_missile = SAME_WITHOUT if found.missile else f"{striker.sheet.name} has no missile weapon"
    no_shield = SAME_WITHOUT if struck.sheet.shield else f"{struck.sheet.name} has no shield"
    for flag, without, reason in (
        ("--mod", situation._replace(m=0), SAME_WITHOUT),
        ("--range", situation._replace(band=Band.MEDIUM), no_missile),
        ("--rear", situation._replace(rear=False), f"{no_shield}; give the bonus for the rear with --mod"),
    ):
        if without != situation and same(striker, struck, without):
            warnings.append(no_effect(flag, reason))
    warnings += _idle_conditions(subject, striker, struck, situation, found)
    return _document(subject, striker, struck, found) | {"warnings": warnings}


def _document(subject: Subject, striker: Combatant, struck: Combatant, found: Findings) -> dict[str, Any]:
    before = AttackEnding(Result.MISSED, ShownTracks.of(struck), ShownTracks.of(striker))
    seen = [before, *(ending for ending, _ in found.endings)]
    of_target = sorted({name for each in seen for name, _ in each.target.state})
    of_attacker = sorted({name for each in seen for name, _ in each.attacker.state})

    def entries(ending: AttackEnding) -> dict[str, Any]:
        return ending.target.entries("target", of_target) | ending.attacker.entries("attacker", of_attacker)

    damage = Damage.of(found.damage) if found.damage else None
    return {
        "rule": striker.rule.id,
        "rule_b": struck.rule.id,
        "kind": subject.kind,
        "attacker_name": striker.sheet.name if subject.needs_attacker else None,
        "target_name": struck.sheet.name,
        "weapon": found.weapon,
        "move": found.move,
        "harm": found.harm,
        "rolls": _rolls(found),
        "before": entries(before),
        "outcomes": [
            {"p": _fraction(chance), "result": str(ending.result)} | entries(ending)
            for ending, chance in found.endings
        ],
        "p_out": _fraction(found.out),
        "damage_mean": damage and damage.mean,
        "damage_sd": damage and damage.sd,
        "damage_round": found.damage_a_round,
        "follows": [{"p": _fraction(chance), "what": what} for what, chance in found.follows],
        "note": found.note,
        "left_out": list(found.left_out),
    }


def _fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _rolls(found: Findings) -> list[dict[str, Any]]:
    """What the dice alone have to show, for each roll that is held against a fixed number."""
    numbers: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
    for each in against_fixed_numbers(questions(found.throw)) if found.throw else ():
        dice = str(each.throw)
        test = "successes_" * (each.successes and not each.asked.counts_faces) + each.asked
        if each.throw.sides:
            numbers[each.label, str(each.by), dice, test].add(each.needed)
    return [
        {"label": label, "by": by, "dice": dice, "test": test, "numbers": sorted(needed)}
        for (label, by, dice, test), needed in numbers.items()
    ]


def _idle_conditions(
    subject: Subject, attacker: Combatant, target: Combatant, situation: Situation, found: Findings
) -> list[str]:
    """Those of the game's that were given, and that bear on nothing here."""

    def tracks(found: Findings) -> object:
        chances: defaultdict[tuple[object, ...], Fraction] = defaultdict(Fraction)
        for (result, struck, striker), chance in found.endings:
            chances[result, struck.tracks, striker.tracks] += chance
        return chances, found.follows

    def idle(without: tuple[Combatant, Combatant]) -> bool:
        try:
            return tracks(subject.tried(*without, situation)) == tracks(found)
        except BadInput:
            return False

    trials = [
        *(("--attacker", each, (attacker.without(type(each)), target)) for each in attacker.conditions),
        *(("--target", each, (attacker, target.without(type(each)))) for each in target.conditions),
    ]
    return [
        no_effect(f"{flag} {condition.id}")
        for flag, condition, without in trials
        if not condition.from_a_house_rule and idle(without)
    ]
