"""The longest that `hard` thinks about one turn, at six a side."""

from tools.ai_ladder import ARENAS, Terms, fight
from tools.bench.table import Row

SQUAD = ("knight", "barbarian", "spearman", "archer", "rogue", "skeleton")
RULES = ("two-rolls", "dice-pool")  # the usual one, and the one whose odds are slowest
BATTLES = 6
MOST_SECONDS = 1


def rows() -> list[Row]:
    terms, found = Terms(("hard", "normal"), ARENAS, SQUAD, seed=0), []
    for rule in RULES:
        longest = max(fight(terms, rule, number)[1] for number in range(BATTLES))
        what = f"`hard`'s longest turn, six a side, `{rule}`"
        found.append(Row(what, f"{longest:.2f} s", "", f"{MOST_SECONDS} s", longest <= MOST_SECONDS))
    return found
