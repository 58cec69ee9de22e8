"""Each lane's exact duel, worked out in another process. That process imports this, so it has no pygame."""

from collections.abc import Iterable
from typing import NamedTuple

from gambeson.files.recipes import Recipe, rebuilt, recipe
from gambeson.lab.duels.bout import Bout
from gambeson.rules.combatant import Combatant
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.kit.background import Background, Finished

Pairing = tuple[tuple[Sheet, Sheet], tuple[Rule, Rule]]


class Prospect(NamedTuple):
    win_a: float
    win_b: float
    draw: float
    unfinished: float  # the share of a sample that was too long to play out
    mean_rounds: float | None  # None if it never ends, or some were unfinished
    margin: float | None  # of the chances, with 95% confidence; None if they are exact


def prospect(sheets: tuple[Sheet, Sheet], recipes: list[Recipe]) -> Prospect:
    from gambeson.lab.duels.solving import solve  # the window itself never needs the solver

    a, b = (Combatant.fresh(sheet, rebuilt(each)) for sheet, each in zip(sheets, recipes, strict=True))
    duel = solve(Bout(a, b))
    margin = None if duel.exact else duel.margin
    return Prospect(duel.win_a, duel.win_b, duel.draw, duel.unfinished, duel.mean_rounds, margin)


class Solver:
    def __init__(self, inline: bool = False) -> None:
        self.answers: dict[Pairing, Finished[Prospect]] = {}
        self._background: Background[Prospect] = Background(inline)
        self._asked: Pairing | None = None

    def update(self, questions: Iterable[Pairing]) -> bool:
        """Works on the first that has no answer. True when one has just come."""
        wanted = next((each for each in questions if each not in self.answers), None)
        if wanted is None:
            return False
        if wanted != self._asked:
            self._asked = wanted
            self._background.request(prospect, wanted[0], [recipe(rule) for rule in wanted[1]])
        if finished := self._background.poll():
            self.answers[wanted] = finished
        return finished is not None

    def close(self) -> None:
        self._background.close()
