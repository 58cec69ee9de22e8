"""Setting two fighters up off the field, from what a user gave to `odds` or `duel`."""

from collections.abc import Mapping

from gambeson.errors import BadInput
from gambeson.files.forms import pick, whole_number
from gambeson.lab.kept_state import condition_names, count_names
from gambeson.rules.combatant import Combatant
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import STAT_LIMITS, Sheet
from gambeson.rules.tracks import Status
from gambeson.rules.trial import try_numbers

LARGEST_MODIFIER = 100


def squared_off(sheets: tuple[Sheet, Sheet], rules: tuple[Rule, Rule]) -> tuple[Combatant, Combatant]:
    """Two whole fighters, for whom every formula is known to work."""
    for each in dict.fromkeys(rules):
        try_numbers(each, sheets)
    return Combatant.fresh(sheets[0], rules[0]), Combatant.fresh(sheets[1], rules[1])


def worn(fighter: Combatant, values: Mapping[str, int | str], role: str) -> Combatant:
    """A fighter with some of its tracks already worn, or with counts and conditions."""
    names = [gauge.track.name for gauge in fighter.gauges]
    counts, conditions = (count_names(fighter), condition_names(fighter)) if values else ([], {})
    known = dict.fromkeys([*names, *counts, *conditions])
    given = {pick(f"{role} track or condition", name, known): value for name, value in values.items()}
    if len(given) < len(values):
        raise BadInput(f"one of the {role}'s tracks is given twice: {', '.join(values)}")
    for name, count in given.items():
        place = f"the {role}'s {name}"
        if name in counts:
            count = whole_number(count, 0, STAT_LIMITS[1], place=place)
            fighter = fighter.having(fighter.state.having(name, count))
        elif name not in names:
            kind = conditions[name]
            most = kind.most or (STAT_LIMITS[1] if kind.stacks or kind().from_a_house_rule else 1)
            fighter = fighter.under(
                fighter.conditions.having(kind(whole_number(count, 0, most, place=place)))
            )
    # Inner tracks first, since wounds can lower the maximum of the track outside them.
    for track in reversed(fighter.rule.tracks):
        gauge = fighter.gauges[names.index(track.name)]
        wanted = given.get(track.name, min(gauge.value, gauge.most))
        value = whole_number(wanted, 0, gauge.most, place=f"the {role}'s {track.name}")
        fighter = fighter.having(fighter.state.having(track.name, value))
    if fighter.status is Status.OUT:
        raise BadInput(f"the {role}, {fighter.sheet.name}, is already out")
    return fighter


def checked_modifier(m: object, place: str) -> int:
    return whole_number(m, -LARGEST_MODIFIER, LARGEST_MODIFIER, place=place)
