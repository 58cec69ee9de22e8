"""A house rule's own strikes and actions, as actions of the battle."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, ClassVar

from gambeson.battle import events as ev
from gambeson.battle.action import Action, AimedAt, AnyAction, T
from gambeson.battle.aiming import Aim
from gambeson.battle.attack import Attack
from gambeson.battle.components import Effort
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.riders import Adjust, Perform
from gambeson.battle.steps.simple import Gain, Tell, TurnTo
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.geometry import Cell, distance
from gambeson.field.sight import line_between
from gambeson.rules import own_actions as own
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.riders import Does, Rider

NOT_ALLOWED = "The house rule does not allow that now."
ONCE_A_TURN = "A fighter takes only one free action of a house rule's in a turn."


class TookFreeAction(Condition):
    id = "took-free-action"
    name = "Took a free action"
    lasts = Lasts.THIS_TURN
    hidden = needs_grid = True


class _Own(Action[T]):
    """Its words are those of the file as last loaded, and its deeds those of its user's rule."""

    place = 30
    undoable = False

    def written(self, fighter: Fighter) -> Any:
        return fighter.combatant.rule.own_parts.actions[self.id]

    def barred(self, fighter: Fighter) -> str | None:
        written = self.written(fighter)
        for name, cost in written.costs.items():
            if fighter.combatant.state[name] < cost:
                return f"It takes {cost} {name.replace('_', ' ')}."
        return None if written.allowed(fighter.combatant) else NOT_ALLOWED

    def paying(self, fighter: Fighter) -> list[Step]:
        costs = self.written(fighter).costs.items()
        return [
            Adjust(fighter, fighter, Rider(Does.CHANGE, Role.ATTACKER, -cost, name)) for name, cost in costs
        ]


class OwnStrike(_Own[Fighter], Attack):
    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if self.id not in target.combatant.rule.own_parts.actions:
            return "The target fights under another rule."
        return self.barred(fighter) or super().refusal(view, fighter, target)

    def aim(self, view: View, fighter: Fighter, target: Fighter) -> Aim:
        aimed = super().aim(view, fighter, target)
        return aimed._replace(situation=aimed.situation._replace(move=self.id))

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [*super().steps(view, fighter, target), *self.paying(fighter)]


class OwnAction(_Own[Any]):
    reach: ClassVar[int]

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Any]:
        if self.aimed_at is AimedAt.NOTHING:
            return super().targets(view, fighter, among)
        side = fighter.side if self.aimed_at is AimedAt.ALLY else fighter.side.enemy
        return [each for each in (view.squad(side) if among is None else among) if each.side is side]

    def origins(
        self, view: View, fighter: Fighter, target: Any, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[cell for cell in cells if self._reaches(view, fighter.at(cell), target)]]

    def unaffordable(self, fighter: Fighter) -> str | None:
        if not self.free:
            return super().unaffordable(fighter)
        if fighter.conditions.get(TookFreeAction):
            return ONCE_A_TURN
        return None if fighter.effort.ready and fighter.all_conditions.may_act else Refusal.ACTED

    def paid(self, view: View, fighter: Fighter) -> Effort:
        return fighter.effort if self.free else super().paid(view, fighter)

    def refusal(self, view: View, fighter: Fighter, target: Any) -> str | None:
        return self.barred(fighter) or (None if self._reaches(view, fighter, target) else Refusal.NO_TARGET)

    def _reaches(self, view: View, fighter: Fighter, target: Fighter | None) -> bool:
        if target is None or target.id == fighter.id:
            return True
        if target.gone or distance(fighter.cell, target.cell) > self.reach:
            return False
        if self.reach == 1:
            return view.adjacent(fighter.cell, target.cell)
        return line_between(view.board, fighter.cell, target.cell).band((self.reach,) * 3) is not None

    def steps(self, view: View, fighter: Fighter, target: Any) -> list[Step]:
        on = fighter if target is None or target.id == fighter.id else target
        user = fighter.combatant
        for name, cost in self.written(fighter).costs.items():
            user = user.changing(name, -cost)
        return [
            *[TurnTo(fighter, on)] * (on is not fighter),
            *[Gain(fighter, TookFreeAction())] * self.free,
            Tell(fighter, ev.Acted(fighter.id, self.id, self.story, on.id)),
            *self.paying(fighter),
            Perform(on, fighter, self.written(fighter), user),
        ]


_AIMS = {own.On.SELF: AimedAt.NOTHING, own.On.ALLY: AimedAt.ALLY, own.On.ENEMY: AimedAt.ENEMY}


@lru_cache(maxsize=256)
def on_the_field(written: own.OwnAction) -> AnyAction:
    members: dict[str, Any] = {name: getattr(written, name) for name in ("name", "meaning", "icon")}
    kind: Any
    if isinstance(written, own.Action):
        members |= {"aimed_at": _AIMS[written.on], "reach": written.reach, "free": written.free}
        kind = type(written.name, (OwnAction,), members | {"story": written.story, "caption": written.name})
    else:
        story = written.story.replace("{user}", "{attacker}")
        kind = type(written.name, (OwnStrike,), members | {"story": story})
    kind.id = written.id  # only now, so that it is not registered among the game's own
    action: AnyAction = kind()
    return action
