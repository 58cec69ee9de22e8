"""Victory and draws."""

from collections.abc import Iterator
from functools import partial

from gambeson.battle.deadlock import deadlocked
from gambeson.battle.events import Ended
from gambeson.battle.goals import achieved, holds_alone
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.systems.moments import BattleEnds, Lull, Moment, RoundEnds, System
from gambeson.battle.table import Table, Task
from gambeson.battle.verdict import DEADLOCK_ROUNDS, QUIET_ROUNDS, Reason, Verdict
from gambeson.battle.view import View
from gambeson.battle.world import World

Judgement = tuple[Side | None, Reason]


class VictorySystem(System):
    def work(self, moment: Moment, world: World) -> Iterator[Task]:
        if isinstance(moment, Lull | RoundEnds) and not world.scenario.sandbox:
            yield partial(_judge, isinstance(moment, RoundEnds))


def _judge(round_over: bool, table: Table) -> None:
    view = table.view
    if round_over and view.scenario.goal is Goal.HOLD:
        a, b = (
            (rounds + 1) * holds_alone(view, side)
            for side, rounds in zip(Side, view.progress.held, strict=True)
        )
        table.world.progress = view.progress._replace(held=(a, b))
    if ending := _won(table.view) or (_run_out(table.view) if round_over else None):
        verdict = Verdict(*ending, view.progress.round)
        table.agenda.clear()
        table.next(BattleEnds(verdict), partial(Table.emit, event=Ended(verdict)))


def _won(view: View) -> Judgement | None:
    if not view.occupants:
        return None, Reason.ALL_DOWN
    wins = [(side, reason) for side in Side if view.squad(side) and (reason := achieved(view, side))]
    if len(wins) > 1:
        return None, Reason.BOTH_GOALS
    return wins[0] if wins else None


def _run_out(view: View) -> Judgement | None:
    progress, scenario = view.progress, view.scenario
    if scenario.goal is Goal.SURVIVE:  # where a quiet spell is the point, it is no draw
        return (Side.A, Reason.SURVIVED) if progress.round >= scenario.rounds else None
    quiet = progress.round - (progress.last_loss or 0)
    if progress.last_loss is not None and quiet >= QUIET_ROUNDS:
        return None, Reason.STALEMATE
    # Version 1 battles, which have no moves, must end as they did.
    if quiet >= DEADLOCK_ROUNDS and view.settings.moves and deadlocked(view):
        return None, Reason.DEADLOCK
    return (None, Reason.ROUND_LIMIT) if progress.round >= scenario.rounds else None
