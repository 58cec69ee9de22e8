"""What one thing is worth, from duels between twins who differ in nothing else."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial

from gambeson.lab.compare.measures import UNDERDOG_GAP, Measurement
from gambeson.lab.compare.ring import Ring, mean_chance, score
from gambeson.rules.printed import altered, wielding_only
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import LEVEL_LIMITS, Armor, Sheet
from gambeson.rules.trial import held_numbers
from gambeson.rules.weapons import WEAPONS

EVEN = 1e-9
# What becomes of a thing's worth when an override gives both twins the same number.
PARTIAL, NOTHING, HIDDEN = "counts only what else it changes", "is nothing", "is not measured"


def edges(
    ring: Ring, sheet: Sheet, keys: Collection[str] | None = None
) -> tuple[dict[str, Measurement], list[str]]:
    """The figures, or those of them in `keys`, and a warning for each thing whose worth an override hides."""
    hidden: dict[tuple[str, str], list[str]] = defaultdict(list)

    def measure(thing: str, one: Sheet, other: Sheet, m: int = 0, wins: bool = False) -> Measurement:
        odds = ring.both_ways(one, other, m)
        worth = mean_chance(odds, score, above=0.5)
        if worth.value is None or all(each.endless == 1 for each in odds):
            return Measurement(None)
        if held := held_numbers(ring.rule, one, other):
            result = PARTIAL
            if abs(worth.value) < EVEN:
                result = NOTHING if _keeps_its_numbers(ring.rule, other) and not wins else HIDDEN
            hidden[" and ".join(held), result].append(thing)
            if result == HIDDEN:
                return Measurement(None)
        return mean_chance(odds, lambda each: each.win_a) if wins else worth

    def levels_apart(gap: int) -> tuple[Sheet, Sheet]:
        lower = min(sheet.level, max(LEVEL_LIMITS) - gap)
        return altered(sheet, level=lower), altered(sheet, level=lower + gap)

    wearing = {tier: altered(sheet, armor=tier, armor_magic=0) for tier in Armor}
    bare, *armored = wearing.values()

    def dagger_in(tier: Armor) -> Measurement:
        # Where an override leaves armor worth nothing, the tiers cannot differ.
        if all(held_numbers(ring.rule, each, bare) for each in armored) and all(
            measure("armor", each, bare).value is None for each in armored
        ):
            return Measurement(None)
        dagger, greataxe = (wielding_only(wearing[tier], WEAPONS[name]) for name in ("dagger", "greataxe"))
        odds = ring.both_ways(dagger, greataxe)
        return mean_chance(odds, score) if any(each.endless < 1 for each in odds) else Measurement(None)

    shielded = altered(sheet, shield=True), altered(sheet, shield=False)
    trials: dict[str, Callable[[], Measurement]] = {
        **{f"worth_{tier}": partial(measure, "armor", wearing[tier], bare) for tier in list(Armor)[1:]},
        "worth_shield": partial(measure, "a shield", *shielded),
        "worth_level": partial(measure, "a level", *levels_apart(1)[::-1]),
        "worth_position": partial(measure, "position", sheet, sheet, m=1),
        "underdog": partial(measure, "a level", *levels_apart(UNDERDOG_GAP), wins=True),
        **{f"dagger_{tier}": partial(dagger_in, tier) for tier in Armor},
    }
    figures = {key: trial() for key, trial in trials.items() if keys is None or key in keys}
    warnings = [_warning(held, things, result) for (held, result), things in hidden.items()]
    if sheet.armor_stats and figures:
        warnings.append(f"the worth of armor changes its tier, and does not scale {sheet.name}'s armor_stats")
    return figures, warnings


def _keeps_its_numbers(rule: Rule, sheet: Sheet) -> bool:
    """If the twin without a thing does, the override has only taken away what the thing gave."""
    numbers = rule.numbers(sheet)
    overridden = filter(numbers.overridden, rule.named_numbers)
    return all(numbers[name] == numbers.before_overrides(name) for name in overridden)


def _warning(held: str, things: Sequence[str], result: str) -> str:
    what = " or ".join(dict.fromkeys(things))
    return f"the worth of {what} {result}, as the twin without it gets the same {held}"
