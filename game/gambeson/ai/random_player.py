"""The yardstick: each fighter takes any action it has, or else wanders and then takes one."""

from gambeson.ai.player import Player, Thinking
from gambeson.battle.action import AimedAt
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.moving import reach
from gambeson.battle.options import going, options, staying
from gambeson.battle.view import View


class RandomPlayer(Player):
    def think(self, view: View) -> Thinking:
        rng = self.rng(view)
        if view.progress.choice:
            return [Answer(rng.choice(view.progress.choice.options))]
        for fighter in view.squad(view.progress.turn):
            yield
            actions = list(options(view, fighter, staying(fighter)))
            routes = {} if fighter.effort.moved or not fighter.effort.action else reach(view, fighter)
            moves = [move for route in routes.values() for move in going(fighter, route)]
            aimed = [each for each in actions if each.action.aimed_at is not AimedAt.NOTHING]
            if moves and not (aimed and rng.random() < 0.5):
                return [rng.choice(moves)]
            if actions:
                return [rng.choice(actions).command]
        return [EndTurn(view.progress.turn)]
