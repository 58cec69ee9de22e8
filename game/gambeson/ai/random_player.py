"""The yardstick: each fighter takes any action it has, or else wanders and then takes one."""

from gambeson.ai.player import Player, Thinking
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.options import actions_of, moves_of
from gambeson.battle.view import View


class RandomPlayer(Player):
    def think(self, view: View) -> Thinking:
        whim = self.whim(view)
        if view.progress.choice:
            return [Answer(whim.choice(view.progress.choice.options))]
        for fighter in view.squad(view.progress.turn):
            yield
            actions = actions_of(view, fighter)
            moves = [] if fighter.effort.moved or not fighter.effort.action else moves_of(view, fighter)
            if actions and (not moves or whim.random() < 0.5):
                return [whim.choice(actions)]
            if moves:
                return [whim.choice(moves)]
        return [EndTurn(view.progress.turn)]
