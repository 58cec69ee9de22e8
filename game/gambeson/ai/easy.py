"""The easy player: each fighter for itself, with little thought for whom it attacks."""

from collections.abc import Generator

from gambeson.ai.normal import NormalPlayer, hopes
from gambeson.ai.plans import Plan
from gambeson.battle.view import View

CARELESSNESS = 0.3  # how far it may misjudge an attack, in whole fighters


class EasyPlayer(NormalPlayer):
    takes_stances = False

    def choose(self, view: View, plans: list[Plan]) -> Generator[None, None, Plan]:
        """It sees no danger, spends no action on its move, and barely tells a good attack from a poor one."""
        yield
        rng = self.rng(view)

        def appeal(hope: float, plan: Plan) -> float:
            if not plan.attack:
                return hope
            liking = 0 if plan.attack.thrift else 0.5 if plan.attack.intent.contest else 1
            return hope - plan.blow + CARELESSNESS * rng.random() * liking

        simple = [plan for plan in plans if not plan.shoots_first and (plan.option or not plan.first)]
        return max(hopes(view, simple), key=lambda each: appeal(*each[:2]))[1]
