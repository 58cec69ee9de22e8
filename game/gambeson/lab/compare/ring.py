"""One rule's duels, each solved once, and the figures that their chances come to."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from gambeson.lab.compare.measures import Measurement
from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.likeness import go_alike
from gambeson.lab.duels.solving import solve
from gambeson.rules.combatant import Combatant
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation


class Ring:
    def __init__(self, rule: Rule, divisions: Mapping[str, int] | None = None) -> None:
        self.rule = rule
        self.divisions = divisions or {}  # attack dice, by the name of the fighter
        self.solved: dict[Bout, DuelOdds] = {}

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
        return go_alike(self.solved, changed)

    def _solve(self, bout: Bout) -> DuelOdds:
        if bout not in self.solved:
            self.solved[bout] = solve(bout)
        return self.solved[bout]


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
