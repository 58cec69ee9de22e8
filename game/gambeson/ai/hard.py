"""The hard player: it plans its side's turn as a whole, and plans again after every roll."""

from gambeson.ai.answers import best_answer
from gambeson.ai.normal import closing, in_order
from gambeson.ai.player import Player, Thinking
from gambeson.ai.pools import with_dice
from gambeson.ai.turn import planned
from gambeson.battle.commands import Answer, Command
from gambeson.battle.view import View

AT_ONCE = 6  # fighters planned together; a larger side goes nearest first


class HardPlayer(Player):
    def think(self, view: View) -> Thinking:
        if view.progress.choice:
            return [Answer(best_answer(view, view.progress.choice))]
        busy = in_order(view)
        # The rest of an action that has begun is not worth planning the whole turn again for.
        for striking in (each for each in busy if each.effort.blows):
            [plan] = yield from planned(view, [striking])
            if plan.option:
                return list((yield from with_dice(view, striking, plan.commands)))
        for start in range(0, len(busy), AT_ONCE):
            commands: list[Command] = []
            for plan in (yield from planned(view, busy[start : start + AT_ONCE])):
                fighter = view.fighters[plan.fighter.id]
                commands += yield from with_dice(view, fighter, plan.commands)
                if commands and (plan.option or view.alternating):
                    break
            if commands:
                return commands
        return (yield from closing(view))
