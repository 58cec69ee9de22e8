"""Victory and draws."""

from gambeson.battle.goals import achieved, holds_alone
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Finish, Judge
from gambeson.battle.verdict import QUIET_ROUNDS, Reason, Verdict


class VictorySystem(System):
    def handlers(self) -> Handlers:
        return {Judge: self.judge}

    def judge(self, judge: Judge) -> None:
        if self.world.scenario.sandbox:
            return
        if judge.round_over and self.world.scenario.goal is Goal.HOLD:
            self._note_holding()
        ending = self._won() or (self._run_out() if judge.round_over else None)
        if ending:
            self.table.agenda.clear()
            self.next(Finish(Verdict(*ending, self.world.progress.round)))

    def _won(self) -> tuple[Side | None, Reason] | None:
        view = self.world.view
        if not view.occupants:
            return None, Reason.ALL_DOWN
        wins = [(side, reason) for side in Side if view.squad(side) and (reason := achieved(view, side))]
        if len(wins) > 1:
            return None, Reason.BOTH_GOALS
        return wins[0] if wins else None

    def _run_out(self) -> tuple[Side | None, Reason] | None:
        progress, scenario = self.world.progress, self.world.scenario
        if scenario.goal is Goal.SURVIVE:  # where a quiet spell is the point, it is no draw
            return (Side.A, Reason.SURVIVED) if progress.round >= scenario.rounds else None
        if progress.last_loss is not None and progress.round - progress.last_loss >= QUIET_ROUNDS:
            return None, Reason.STALEMATE
        return (None, Reason.ROUND_LIMIT) if progress.round >= scenario.rounds else None

    def _note_holding(self) -> None:
        view = self.world.view
        a, b = (
            rounds + 1 if holds_alone(view, side) else 0
            for side, rounds in zip(Side, view.progress.held, strict=True)
        )
        self.world.progress = view.progress._replace(held=(a, b))
