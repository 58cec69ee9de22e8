"""The easy player: each fighter for itself, with little thought for whom it attacks."""

from collections.abc import Generator

from gambeson.ai.normal import NormalPlayer, hopes
from gambeson.ai.plans import Plan
from gambeson.battle.commands import Attack
from gambeson.battle.view import View
from gambeson.rules.situation import Intent

CARELESSNESS = 0.3  # how far it may misjudge an attack, in whole fighters
_LIKING = {Intent.STRIKE: 1.0, Intent.THROW: 0.0}


class EasyPlayer(NormalPlayer):
    def choose(self, view: View, plans: list[Plan]) -> Generator[None, None, Plan]:
        """It sees no danger, never withdraws, and barely tells a good attack from a poor one."""
        yield
        whim = self.whim(view)

        def appeal(hope: float, plan: Plan) -> float:
            if not isinstance(plan.action, Attack):
                return hope
            return hope - plan.blow + CARELESSNESS * whim.random() * _LIKING.get(plan.action.intent, 0.5)

        simple = [plan for plan in plans if not plan.shoots_first and (plan.action or not plan.first)]
        return max(hopes(view, simple), key=lambda each: appeal(*each[:2]))[1]
