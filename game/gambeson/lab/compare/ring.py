"""One rule's duels, each solved once, and the figures that their chances come to."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from gambeson.lab.compare.course import Course, expected_course
from gambeson.lab.compare.measures import Measurement
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.budget import SECOND, Budget, Spent
from gambeson.lab.duels.chain import Chain
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.likeness import go_alike
from gambeson.lab.duels.sampling import sample
from gambeson.lab.duels.solving import solve_exactly
from gambeson.rules.combatant import Combatant
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation

MOST_WORK = 6 * SECOND  # for all the duels of a row
MOST_COURSE_WORK = 1.2 * SECOND
TWINS = 13  # the pairs that a row's twins make


class Ring:
    def __init__(self, rule: Rule, divisions: Mapping[str, int] | None = None, pairs: int = 1) -> None:
        """Its budget is shared among so many pairs of fighters, and then the twins."""
        self.rule = rule
        self.divisions = divisions or {}  # attack dice, by the name of the fighter
        self.solved: dict[Bout, DuelOdds] = {}
        self._budget, self._pairs_left = Budget(MOST_WORK), pairs + TWINS
        self._chains: dict[Bout, Chain] = {}  # of the first pairs, whose course may be asked for
        self._pairs = pairs

    def fighter(self, sheet: Sheet, rule: Rule | None = None) -> Combatant:
        fighter = Combatant.fresh(sheet, rule or self.rule)
        if sheet.name not in self.divisions or not (pool := fighter.pool):
            return fighter
        shift = min(self.divisions[sheet.name], pool.size) - pool.even_attack
        return fighter.under(fighter.conditions.having(Shifted(shift)))

    def bout(self, a: Sheet, b: Sheet, m_a: int = 0, m_b: int = 0) -> Bout:
        fighters = self.fighter(a), self.fighter(b)
        return Bout(*fighters, (Situation(m_a), Situation(m_b)))

    def both_ways(self, a: Sheet, b: Sheet, m: int = 0) -> list[DuelOdds]:
        """As `a` sees them: striking first, then second."""
        following = self._solve(self.bout(b, a, m_b=m))
        turned = following._replace(win_a=following.win_b, win_b=following.win_a)
        return [self._solve(self.bout(a, b, m_a=m)), turned]

    def same_under(self, rule: Rule) -> bool:
        """Whether every duel so far would go the same way under another rule."""
        changed = {
            bout: bout._replace(a=self.fighter(bout.a.sheet, rule), b=self.fighter(bout.b.sheet, rule))
            for bout in self.solved
        }
        other = Ring(rule)
        other._budget = self._budget
        # Samples of different sizes cannot show that anything is the same.
        return self._all_exact and go_alike(self.solved, changed, other._solve)

    def courses(self, bouts: Sequence[Bout]) -> list[Course] | None:
        """Of duels that have been solved. None if any of them is too large or too long to follow."""
        budget, found = Budget(MOST_COURSE_WORK), {}
        if not all(bout in self._chains for bout in bouts):
            return None
        try:
            for bout in dict.fromkeys(bouts):
                if not (course := expected_course(bout, self._chains[bout], budget)):
                    return None
                found[bout] = course
        except Spent:
            return None
        return [found[bout] for bout in bouts]

    @property
    def _all_exact(self) -> bool:
        return all(each.exact for each in self.solved.values())

    def _solve(self, bout: Bout) -> DuelOdds:
        if bout not in self.solved:
            self._solve_both_ways(list(dict.fromkeys((bout, bout.turned()))))
        return self.solved[bout]

    def _solve_both_ways(self, bouts: Sequence[Bout]) -> None:
        budget, pairs = self._budget, max(2, self._pairs_left)
        self._pairs_left -= 1
        leading = len(self.solved) < 2 * self._pairs
        # Once one pair has been too large the rest probably are, and a failed attempt is work lost.
        share = min(1 / 2, 4 / pairs) if self._all_exact else 1 / (2 * pairs)
        found = solve_exactly(bouts[0], budget.part(share * budget.left), len(bouts) == 2)
        for bout, (chain, odds) in zip(bouts, found, strict=False):
            self.solved[bout] = odds
            if leading:
                self._chains[bout] = chain
        if not found:
            each = budget.left / pairs / len(bouts) * (1 if self.solved else 3)  # most rests on the first
            self.solved |= {bout: sample(bout, budget=budget.part(each)) for bout in bouts}


def score(odds: DuelOdds) -> float:
    return odds.win_a + odds.draw / 2


def margin_of(odds: Sequence[DuelOdds]) -> float:
    """Of a mean over these duels. They may share their dice, so their errors are not taken to cancel."""
    return fmean(each.margin for each in odds)


def within(value: float, margin: float, least: float = 0, most: float = 1) -> Measurement:
    if not margin:
        return Measurement(value)
    return Measurement(value, True, (max(least, value - margin), min(most, value + margin)))


def mean_chance(
    odds: Sequence[DuelOdds], chance: Callable[[DuelOdds], float], above: float = 0
) -> Measurement:
    if any(each.unfinished for each in odds):
        return Measurement(None)
    return within(fmean(map(chance, odds)) - above, margin_of(odds), -above, 1 - above)
