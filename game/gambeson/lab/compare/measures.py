"""Every measure, defined once for the terminal, the CSV and the report."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import permutations
from typing import Any, NamedTuple

from gambeson.errors import BadInput
from gambeson.files.forms import pick
from gambeson.lab.intervals import Interval
from gambeson.lab.number_text import percent, span
from gambeson.rules.sheet import Armor

UNDERDOG_GAP = 3  # levels
NOT_MEASURED = "-"
LEAGUE_WIDTH = 56  # letters, shared among the fighters' headings

Document = dict[str, Any]


class Measurement(NamedTuple):
    value: float | None  # None where the question has no answer, such as the length of an endless duel
    sampled: bool = False
    interval: Interval | None = None


class Unit(Enum):
    SHARE = auto()
    POINTS = auto()  # a difference between shares
    WHOLE = auto()
    AMOUNT = auto()

    def spell(self, value: float) -> str:
        if self is Unit.WHOLE:
            return f"{value:.0f}"
        if self is Unit.AMOUNT:
            return f"{value:.1f}"
        if self is Unit.POINTS:
            return f"{100 * value:+.1f}" if round(100 * value, 1) else "0.0"
        return percent(value)

    def spell_interval(self, low: float, high: float) -> str:
        if self is Unit.SHARE:
            return span(100 * low, 100 * high, 0, between="-")
        if self is Unit.POINTS:
            return span(100 * low, 100 * high, sign="+")
        return span(low, high, 0 if self is Unit.WHOLE else 1)


class Measure(NamedTuple):
    key: str
    heading: str
    unit: Unit
    meaning: str

    def of(self, row: Document) -> Measurement:
        ends = row["intervals"].get(self.key)
        return Measurement(row["measures"].get(self.key), self.key in row["intervals"], ends and tuple(ends))

    def cell(self, row: Document) -> tuple[str, str]:
        """The figure in words, and its interval if it was sampled."""
        value, sampled, ends = self.of(row)
        if value is None:
            return NOT_MEASURED, ""
        if not sampled:
            return self.unit.spell(value), ""
        figure = percent(value, 0) if self.unit is Unit.SHARE else self.unit.spell(value)
        return f"~{figure}", self.unit.spell_interval(*ends) if ends else ""


class Group(NamedTuple):
    key: str
    title: str
    lead: str
    measures: Sequence[Measure]


SHARE, POINTS, WHOLE, AMOUNT = Unit

_DUEL = (
    Measure("win_a", "wins", SHARE, "how often the first fighter wins"),
    Measure("win_b", "loses", SHARE, "how often its opponent wins"),
    Measure("draw", "draws", SHARE, "how often both fall, or the duel can never end"),
    Measure(
        "first_strike", "first strike", POINTS, "points of win chance gained by striking first, not second"
    ),
    Measure(
        "rounds_p10",
        "10th",
        WHOLE,
        "the 10th percentile: rounds by which a tenth of the duels that end are over",
    ),
    Measure("rounds_median", "median", WHOLE, "rounds by which half are over"),
    Measure("rounds_p90", "90th", WHOLE, "the 90th percentile: rounds by which nine in ten are over"),
    Measure("rounds_mean", "mean", AMOUNT, "their mean length in rounds, counting the last round whole"),
)
_FEEL = (
    Measure("empty_swings", "empty swings", SHARE, "attacks that cost neither fighter any health or gear"),
    Measure("dry_spell", "dry spell", AMOUNT, "a duel's longest run of empty swings by both, on average"),
    Measure("one_blow", "one blow", SHARE, "the chance that one attack puts an unhurt fighter out"),
    Measure(
        "underdog",
        "underdog",
        SHARE,
        f"how often the first fighter beats its twin {UNDERDOG_GAP} levels higher",
    ),
    Measure(
        "death_spiral",
        "comeback",
        SHARE,
        "how often the first to be injured (in the flesh, or half of plain hp) still wins",
    ),
)
DAMAGE = (
    Measure(
        "damage_mean_a", "deals", AMOUNT, "the mean damage of the first fighter's attack, with a miss as 0"
    ),
    Measure("damage_sd_a", "spread", AMOUNT, "its standard deviation: the higher, the swingier"),
    Measure("damage_round_a", "a round", AMOUNT, "the mean of all its attacks in one round"),
    Measure("damage_mean_b", "takes", AMOUNT, "the mean damage of its opponent's attack"),
    Measure("damage_sd_b", "spread", AMOUNT, "the standard deviation of that"),
    Measure("damage_round_b", "a round", AMOUNT, "the mean of all the opponent's attacks in one round"),
)
_WORTH = (
    *(Measure(f"worth_{tier}", tier, POINTS, f"wearing {tier} against no armor") for tier in list(Armor)[1:]),
    Measure("worth_shield", "shield", POINTS, "carrying a shield against none"),
    Measure("worth_level", "level", POINTS, "being one level higher"),
    Measure("worth_position", "+1 position", POINTS, "+1 on every attack, as from higher ground"),
)
_DAGGER = tuple(
    Measure(
        f"dagger_{tier}",
        tier,
        SHARE,
        f"the dagger's share of the wins when both wear {'no armor' if tier is Armor.NONE else tier}",
    )
    for tier in Armor
)
_COST = (
    Measure("dice", "dice", AMOUNT, "dice thrown by both players for one attack"),
    Measure("rolls", "rolls", AMOUNT, "separate rolls for one attack; a handful thrown together is one"),
    Measure(
        "defender_acts", "defender acts", SHARE, "attacks in which the defender rolls, chooses or answers"
    ),
)
_BATTLES = (
    Measure("map_battles", "battles", WHOLE, "battles fought"),
    Measure("map_wins_a", "side a", SHARE, "battles won by side a"),
    Measure("map_wins_b", "side b", SHARE, "battles won by side b"),
    Measure("map_draws", "draws", SHARE, "battles won by neither"),
    Measure("map_wins_first", "first mover", SHARE, "battles won by the side that moved first"),
    Measure("map_mean_rounds", "rounds", AMOUNT, "a battle's mean length"),
    Measure("map_p10_rounds", "10th", WHOLE, "rounds by which a tenth of the battles are over"),
    Measure("map_p90_rounds", "90th", WHOLE, "rounds by which nine in ten are over"),
)
_LOSSES = tuple(
    Measure(f"map_p_any_out_{side}", f"side {side}", SHARE, f"battles in which someone of side {side} falls")
    for side in "ab"
)
# Of each fighter in a row's `map_fighters`.
FORTUNES = (
    Measure("p_out", "falls", SHARE, "battles that it ends out of the fight"),
    Measure(
        "health_left", "health left", SHARE, "its mean share of health at the end, with 0 when it is out"
    ),
    Measure("harm_dealt", "harm dealt", AMOUNT, "in a battle, counted in whole fighters' health"),
    Measure("harm_taken", "harm taken", AMOUNT, "the same, of what it suffers"),
)
_HARM = (
    Measure("map_harm_front", "front", SHARE, "melee from the front, and free attacks"),
    Measure("map_harm_flanks", "flanks", SHARE, "melee from the flank or the rear"),
    Measure("map_harm_missiles", "missiles", SHARE, "whatever is shot or thrown, from any side"),
    Measure("map_harm_shoves", "shoves", SHARE, "being pushed into a wall, a fighter or a trap"),
    Measure("map_harm_falls", "falls", SHARE, "ledges and chasms"),
    Measure("map_harm_other", "other", SHARE, "blasts, bleeding and traps walked into"),
)


def groups(document: Document) -> list[Group]:
    """The measures that a comparison holds, as they are shown."""
    taken = document["taken"]
    found = _groups([each["name"] for each in document["fighters"]], document["map"])
    if taken is None:
        return found
    kept = (
        group._replace(measures=[each for each in group.measures if each.key in taken]) for group in found
    )
    return [group for group in kept if group.measures]


def measure_named(key: str, fighters: int = 2, on_a_map: bool = False) -> Measure:
    names, field = [f"fighter {number + 1}" for number in range(fighters)], {"ai": "", "title": ""}
    known = {each.key: each for group in _groups(names, field) for each in group.measures}
    if key not in known:  # duel and sim name the same figures mean_rounds and wins_a
        words = {*key.split("_"), *["map"] * on_a_map}
        key = next((each for each in known if set(each.split("_")) == words), key)
    found = known[pick("measure", key, known)]
    if found.key.startswith("map_") and not on_a_map:
        raise BadInput(f"{found.key} is measured in battles, so it needs a --map")
    return found


def pairs(names: Sequence[str]) -> dict[tuple[int, int], Measure]:
    """A league's duels, by the two fighters' places in the list."""
    return {
        (one, other): Measure(f"pair_{one + 1}_{other + 1}", b, SHARE, f"how often {a} beats {b}")
        for (one, a), (other, b) in permutations(enumerate(names), 2)
        if len(names) > 2
    }


def league_keys(fighters: int) -> list[str]:
    of_pairs = [each.key for each in pairs([""] * fighters).values()]
    return [*(f"league_{number + 1}" for number in range(fighters)), *of_pairs]


def _groups(names: Sequence[str], field: Document | None) -> list[Group]:
    first = names[0]
    opponent = "its twin" if len(names) == 1 else names[1] if len(names) == 2 else "each of the others"
    duel = f"{first} against {opponent}, toe to toe, each striking first in half of the duels."
    twins = "Each strikes first half the time, and a draw is half a win."
    found = [
        Group("duel", "The duel", duel, _DUEL),
        Group("feel", "How it feels", "In the same duels. Underdog aside, both fighters count.", _FEEL),
        Group(
            "damage",
            "Damage",
            f"What {first} deals and takes while both are unhurt, after armor and in each rule's own units.",
            DAMAGE,
        ),
        Group(
            "worth",
            "What an edge is worth",
            f"Points of win chance above 50% for {first} against a twin who lacks one thing. {twins}",
            _WORTH,
        ),
        Group(
            "dagger",
            "Dagger against greataxe",
            f"{first} with a dagger against a twin with a greataxe. {twins}",
            _DAGGER,
        ),
        Group("cost", "Cost at the table", "On average over the attacks of the duel.", _COST),
    ]
    if len(names) > 2:
        room = LEAGUE_WIDTH // len(names)
        league = [
            Measure(
                f"league_{number}",
                f"{number}. {name}"[:room].strip(),
                SHARE,
                f"how often {name} beats the others",
            )
            for number, name in enumerate(names, 1)
        ]
        found.insert(
            1, Group("league", "Everyone against everyone", f"Each duels all the others. {twins}", league)
        )
    if field:
        lead = f"The {field['ai']} computer player leads both sides, which take turns to move first."
        found.append(Group("battles", f"Battles on {field['title']}", lead, _BATTLES))
        found.append(Group("losses", "Someone falls", "In the same battles, won or lost.", _LOSSES))
        harm = "Shares of all the harm in those battles, counted in whole fighters' health."
        found.append(Group("harm", "Where the harm came from", harm, _HARM))
    return found


def precision(document: Document) -> str:
    if document["taken"] and any(row["intervals"] for row in document["rows"]):
        return "A figure marked ~ is sampled, and the CSV and JSON give its 95% interval. The rest are exact."
    if any(row["intervals"] for row in document["rows"]):
        return "A figure marked ~ is sampled, and comes with its 95% interval. The rest are exact."
    return "Every figure is exact: worked out from the rule, not sampled."
