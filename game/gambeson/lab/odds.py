"""The exact outcomes of one attack, off the field."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from gambeson.files.forms import pick
from gambeson.files.rule_choice import RuleChoice, Settings, choice_warnings
from gambeson.files.sheets import load_fighter
from gambeson.lab.duels.bout import Bout
from gambeson.lab.left_out import left_out_of_attack
from gambeson.lab.no_effect import SAME_WITHOUT, idle_choices, no_effect
from gambeson.lab.toe_to_toe import checked_modifier, squared_off, worn
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.outcome import Result
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import Band

TERMS = (
    "One attack, toe to toe on flat ground, with every choice at its default: a strike, the best defense, "
    "an even division of a pool, no optional effect and no mercy. What follows the blow, such as rust, "
    "bleeding, a fall or lost gear, is not shown here, and counts in a duel."
)


class ShownTracks(NamedTuple):
    """A fighter's tracks and status."""

    tracks: tuple[tuple[str, int], ...]
    status: Status
    health: Fraction

    @classmethod
    def of(cls, fighter: Combatant) -> "ShownTracks":
        tracks = tuple((gauge.track.name, gauge.value) for gauge in fighter.gauges)
        return cls(tracks, fighter.status, fighter.standing.health)

    def entries(self, role: str) -> dict[str, Any]:
        return {role: dict(self.tracks), f"{role}_status": str(self.status)}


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
    mod: int = 0,
    range: str = Band.MEDIUM,
    rear: bool = False,
    attacker: Mapping[str, int | str] | None = None,
    target: Mapping[str, int | str] | None = None,
) -> dict[str, Any]:
    """The document of `gambeson odds`: every way that one attack by `a` on `b` can end.

    `attacker` and `target` give the current values of tracks; `mod` is m, and `rear` takes the shield away.
    """
    choice = RuleChoice(rule, rule_b, settings, settings_b)
    rules, sheets = choice.rules(), (load_fighter(a), load_fighter(b))

    def fighters(rules: tuple[Rule, Rule]) -> tuple[Combatant, Combatant]:
        striker, struck = squared_off(sheets, rules)
        return worn(striker, attacker or {}, "attacker"), worn(struck, target or {}, "target")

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
    return {
        "rule": striker.rule.id,
        "rule_b": struck.rule.id,
        "attacker_name": striker.sheet.name,
        "target_name": struck.sheet.name,
        "before": ShownTracks.of(struck).entries("target") | ShownTracks.of(striker).entries("attacker"),
        "outcomes": [
            {"p": f"{chance.numerator}/{chance.denominator}", "result": str(ending.result)}
            | ending.target.entries("target")
            | ending.attacker.entries("attacker")
            for ending, chance in endings
        ],
        "note": TERMS,
        "left_out": left_out_of_attack(Bout(striker, struck, (situation, Situation()))),
        "warnings": warnings,
    }


def _endings(
    attacker: Combatant, target: Combatant, situation: Situation
) -> list[tuple[AttackEnding, Fraction]]:
    """From the worst for the attacker to the best. Endings that differ only in their telling are merged."""
    chances: defaultdict[AttackEnding, Fraction] = defaultdict(Fraction)
    for exchange, chance in exchange_odds(attacker, target, situation):
        result = exchange.strokes[0].outcome.result
        chances[AttackEnding(result, ShownTracks.of(exchange.target), ShownTracks.of(exchange.attacker))] += (
            chance
        )

    def rank(ending: AttackEnding) -> tuple[object, ...]:
        return list(Result).index(ending.result), -ending.target.health, ending.attacker.health, ending

    return [(ending, chances[ending]) for ending in sorted(chances, key=rank)]
