"""How each side answers when it is asked for a defense, so that it need not be asked every time."""

from collections.abc import Mapping
from contextlib import suppress

from gambeson.battle.choice import Asking, Choice
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.rules.situation import HOLD_BACK, Situation
from gambeson.rules.threat import Blow

ASK, BEST = "ask", "best"  # or else the name of a defense


def defenses_of(view: View, side: Side) -> list[str]:
    """All that a side's fighters could declare when fresh. Empty under a rule that does not ask."""
    names: dict[str, int] = {}
    may_hold = False
    with suppress(BadInput):  # the attack that meets the fault reports it
        attackers = [enemy.combatant.as_attacker for enemy in view.squad(side.enemy)]
        for fighter in view.squad(side):
            fresh = fighter.combatant.fresh(fighter.sheet, view.rule(side))
            for attacker in attackers:
                blow = Blow(attacker, fresh, Situation())
                names |= fresh.rule.defenses(blow)
                may_hold |= view.settings.moves and bool(fresh.rule.spends(blow))
    return [HOLD_BACK, *names] if may_hold else list(names) if len(names) > 1 else []


class StandingOrders:
    def __init__(self) -> None:
        self.of = dict.fromkeys(Side, ASK)
        self._restored = False
        self.remembering = False  # the next defense chosen becomes its side's standing order

    @property
    def state(self) -> object:
        return *self.of.values(), self.remembering

    def restore(self, context: Mapping[str, object]) -> None:
        kept = context.get("standing")
        self._restored = isinstance(kept, dict)
        if isinstance(kept, dict):
            self.of = {side: str(kept.get(side.value, ASK)) for side in Side}

    def as_context(self) -> dict[str, object]:
        """For a save. Orders that were restored must be overwritten, even by the usual ones."""
        if self._restored or set(self.of.values()) != {ASK}:
            return {"standing": {side.value: order for side, order in self.of.items()}}
        return {}

    def answer(self, choice: Choice) -> str | None:
        """None to ask. A fighter who lacks the named defense, or has no cause to hold back, uses its best."""
        order = self.of[choice.side]
        if choice.asking is not Asking.DEFENSE or order == ASK:
            return None
        return order if order in choice.options else choice.options[0]

    def note(self, choice: Choice, option: str) -> None:
        if self.remembering and choice.asking is Asking.DEFENSE:
            self.of[choice.side] = option
        self.remembering = False

    def toggle_remembering(self) -> None:
        self.remembering = not self.remembering

    def step(self, view: View, side: Side) -> None:
        orders = [ASK, BEST, *defenses_of(view, side)]
        following = orders.index(self.of[side]) + 1 if self.of[side] in orders else 0
        self.of[side] = orders[following % len(orders)]
