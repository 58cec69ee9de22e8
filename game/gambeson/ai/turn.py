"""The search for a side's turn: one plan a fighter, judged together and by the turns that would follow."""

from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple, TypeVar

from gambeson.ai.assault import Assault, best_assault
from gambeson.ai.cast import Cast
from gambeson.ai.plans import Plan, plans_for
from gambeson.ai.pools import divided
from gambeson.ai.rehearsal import Rehearsal, TurnEnding
from gambeson.ai.shortlist import Candidate, shortlist
from gambeson.ai.stakes import stakes_of
from gambeson.ai.urgency import foresight
from gambeson.ai.zones import Holding
from gambeson.battle.power import AreaPower
from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, Facing, towards

REPLY = 1.2  # what the enemy's next turn counts for
LATER = (0.7, -0.5, 0.25)  # and the turns after it, its own and the enemy's by turns
# A position is rehearsed past the reply only if it is then within this of the best. That saves time, and
# plays better too: far ahead, the search would pick out the rehearsal's mistakes.
NEAR = 0.03
MOST_POSITIONS = 12  # judged from each start, for each fighter
MOST_WORK = 2300  # those positions times the pairs of fighters in each, so that a crowd takes no longer
FEWEST_POSITIONS = 8
A_POOL = 1.6  # fighters, for one with a pool, whose odds leave less time for the search
SWEEPS = 2
SHARED_CELL = 10  # the cost of two ending on one, where a search may have to start

T = TypeVar("T")
Working = Generator[None, None, T]
Picks = tuple[int, ...]  # which of its options each fighter takes


class Glance(NamedTuple):
    value: float  # as far as the enemy's reply
    assaults: tuple[Assault, ...]
    rehearsal: Rehearsal  # stopped there


def planned(view: View, fighters: list[Fighter]) -> Working[list[Plan]]:
    """A plan for each of these fighters, in the order in which they should go."""
    # A pool that is all on defense now will be divided anew before it strikes.
    ready = view.supposing(*map(divided, view.occupants.values()))
    # The enemy's stances end as its next turn begins, which is where a rehearsal starts.
    enemies = ready.squad(view.progress.turn.enemy)
    ready = ready.supposing(
        *(each.under(each.conditions.as_turn_begins()) for each in enemies if each.conditions)
    )
    stakes = yield from stakes_of(ready)
    return (yield from _Search(view, fighters, stakes, Cast(ready, stakes, fighters)).best())


class _Search:
    def __init__(self, view: View, fighters: list[Fighter], stakes: dict[int, float], cast: Cast) -> None:
        self._view, self._fighters, self._stakes, self._cast = view, fighters, stakes, cast
        self._holding = Holding(view) if view.scenario.goal is Goal.HOLD else None
        self._foresight = foresight(view)
        moving = {fighter.id for fighter in fighters}
        others = (each for each in view.squad(view.progress.turn) if each.id not in moving)
        self._bystanders = [
            TurnEnding(each.id, each.cell, self._facing(each, each.cell, None)) for each in others
        ]
        self._options: list[list[Candidate]] = []
        self._stances: dict[int, TurnEnding] = {}  # by the identity of a plan
        self._assaults: dict[object, Assault] = {}
        self._glances: dict[Picks, Glance] = {}
        self._judged: dict[Picks, float] = {}

    def best(self) -> Working[list[Plan]]:
        view, held = self._view, self._holding.cells if self._holding else ()
        for fighter in self._fighters:
            plans = yield from plans_for(view, fighter)
            self._options.append((yield from shortlist(view, plans, self._stakes, held)))
        # Going in alone is often worse than either all going or all waiting, so both are tried.
        boldest = (0,) * len(self._options)
        wariest = tuple(options.index(max(options, key=lambda each: each.wary)) for options in self._options)
        found = {}
        for start in dict.fromkeys((boldest, wariest)):
            picks = yield from self._improved(start)
            found[picks] = yield from self._judge(picks)
        return self._in_order(max(found, key=found.__getitem__))

    def _improved(self, picks: Picks) -> Working[Picks]:
        """Changes one fighter's plan at a time, for as long as that helps."""
        roles = (*self._cast.ours.values(), *self._cast.theirs.values())
        size = sum(A_POOL if role.fighter.combatant.pool else 1 for role in roles)
        limit = len(self._glances) + min(
            MOST_POSITIONS * len(picks), max(FEWEST_POSITIONS, MOST_WORK / size**2)
        )
        for _ in range(SWEEPS):
            before = picks
            for index, options in enumerate(self._options):
                for pick in range(len(options)):
                    tried = (*picks[:index], pick, *picks[index + 1 :])
                    if len(self._glances) < limit and (yield from self._better(tried, picks)):
                        picks = tried
            if picks == before:
                break
        return picks

    def _better(self, tried: Picks, picks: Picks) -> Working[bool]:
        yield
        if tried == picks or self._shared_cells(tried) > self._shared_cells(picks):
            return False
        if (yield from self._glance(tried)).value < (yield from self._glance(picks)).value - NEAR:
            return False
        return (yield from self._judge(tried)) > (yield from self._judge(picks))

    def _glance(self, picks: Picks) -> Working[Glance]:
        if picks not in self._glances:
            chosen, assaults = self._chosen(picks), (yield from self._assaults_of(picks))
            value = sum(option.value for option in chosen) - SHARED_CELL * self._shared_cells(picks)
            value += sum(assault.value for assault in assaults.values())
            stances = [self._stance(option.plan) for option in chosen]
            stances += self._bystanders
            if self._holding:
                survival = {target: sum(assault.health) for target, assault in assaults.items()}
                value += self._holding.value({each.id: each.cell for each in stances}, survival)
            rehearsal = Rehearsal(
                self._cast, (each for each in stances if each.id in self._cast.ours), assaults
            )
            value -= REPLY * self._foresight * (yield from rehearsal.next_turn())
            self._glances[picks] = Glance(value, tuple(assaults.values()), rehearsal)
        return self._glances[picks]

    def _judge(self, picks: Picks) -> Working[float]:
        if picks not in self._judged:
            value, _, rehearsal = yield from self._glance(picks)
            for weight in LATER:
                value += weight * self._foresight * (yield from rehearsal.next_turn())
            self._judged[picks] = value
        return self._judged[picks]

    def _chosen(self, picks: Picks) -> list[Candidate]:
        return [options[pick] for options, pick in zip(self._options, picks, strict=True)]

    def _shared_cells(self, picks: Picks) -> int:
        return len(picks) - len({option.plan.end for option in self._chosen(picks)})

    def _stance(self, plan: Plan) -> TurnEnding:
        if id(plan) not in self._stances:
            facing = self._facing(plan.fighter, plan.end, plan.target)
            option = plan.option
            idle = plan.fighter.effort.action and not (option or plan.first)
            burns = option and isinstance(option.action, AreaPower) and not self._view.settings.moves
            burnt = option.action.area(self._view, plan.actor, option.target) if option and burns else ()
            self._stances[id(plan)] = TurnEnding(plan.fighter.id, plan.end, facing, burnt, idle)
        return self._stances[id(plan)]

    def _facing(self, fighter: Fighter, cell: Cell, target: int | None) -> Facing | None:
        beside = self._view.enemies_beside(cell, fighter.side)
        faced = max(beside, key=lambda enemy: (enemy.id == target, self._stakes[enemy.id]), default=None)
        return towards(cell, faced.cell) if faced else None

    def _assaults_of(self, picks: Picks) -> Working[dict[int, Assault]]:
        on: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for index, pick in enumerate(picks):
            if (target := self._options[index][pick].plan.target) is not None:
                on[target].append((index, pick))
        found = {}
        for target, attacks in on.items():
            key = tuple(attacks)
            if key not in self._assaults:
                plans = [self._options[index][pick].plan for index, pick in attacks]
                self._assaults[key] = yield from best_assault(
                    self._view, self._view.fighters[target], plans, self._stakes[target]
                )
            found[target] = self._assaults[key]
        return found

    def _in_order(self, picks: Picks) -> list[Plan]:
        """Other actions, then the assaults from the greatest down, and last those who only move."""
        others = [option.plan for option in self._chosen(picks) if option.plan.target is None]
        assaults = sorted(self._glances[picks].assaults, key=lambda each: -each.value)
        return [
            *(plan for plan in others if plan.option),
            *(plan for assault in assaults for plan in assault.order),
            *(plan for plan in others if not plan.option),
        ]
