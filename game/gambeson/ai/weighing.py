"""Which of a fighter's options are worth anything, and how much."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from gambeson.ai.position import best_facing
from gambeson.ai.stances import own_value
from gambeson.ai.values import Judge, attack_value
from gambeson.ai.worth import importance, menace
from gambeson.battle.action import AimedAt, AnyAction
from gambeson.battle.attack import Attack, Grapple
from gambeson.battle.options import Option, Routes, Standpoints, relevant_actions, targets_of
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between

THRIFT_FADES = 0.85  # a round: a power that is never used is worth nothing
BETTER_CELL = 1.15  # about the most that position multiplies a shot's worth by

Pauses = Generator[None, None, None]


class Weighed(NamedTuple):
    option: Option
    blow: float  # if it is an attack
    gain: float  # if it is not
    keen: bool


def least_worth(view: View, action: AnyAction) -> float:
    """Of a use."""
    return action.thrift * THRIFT_FADES ** (view.progress.round - 1)


class Weighing:
    """Of every option."""

    def __init__(self, view: View, fighter: Fighter, routes: Routes) -> None:
        self.view, self.fighter = view, fighter
        self.standpoints = Standpoints(view, fighter, routes)
        self.found: list[Weighed] = []

    def best_first(self) -> Generator[None, None, list[Weighed]]:
        view, fighter = self.view, self.fighter
        actions = relevant_actions(view, fighter)
        for action in (each for each in actions if each.aimed_at is not AimedAt.NOTHING):
            targets = targets_of(view, fighter, action, None, tempting=True)
            if isinstance(action, Attack):
                yield from self.attacks(action, targets)
            else:
                for target in targets:
                    self._others(self.standpoints.options(action, target))
        # With nothing else to spend the action on, a stance is left to the end of the turn.
        if self.found:
            yield from self.stances(
                each for each in actions if each.special and each.aimed_at is AimedAt.NOTHING
            )
        return sorted(self.found, key=lambda each: -each.blow - each.gain)

    def attacks(self, action: Attack, targets: list[Fighter]) -> Pauses:
        farthest = self.fighter.effort.moves + action.reach(self.fighter)
        short = not (action.weapon(self.fighter).missile or self.fighter.sheet.routine)
        for target in targets:
            if short and steps_between(self.fighter.cell, target.cell) > farthest:
                continue
            options = self.standpoints.options(action, target)
            if isinstance(action, Grapple) and action.intent not in target.combatant.rule.intents:
                options = self._for_a_prize(action, target, options)
            yield from self.weigh(action, target, options)

    def weigh(self, action: Attack, target: Fighter, options: Iterable[Option]) -> Pauses:
        for option in options:
            yield
            if (blow := attack_value(self.view, action, option.fighter, target)) is not None:
                self.found.append(Weighed(option, blow, 0, True))

    def to_beat(self, target: Fighter) -> float:
        """What a contest's prize has to be worth."""
        return 0

    def _for_a_prize(self, action: Grapple, target: Fighter, options: Iterable[Option]) -> Iterator[Option]:
        """A contest that is not worth winning is found out without aiming."""
        for option in options:
            prize = action.prize(self.view, option.fighter, target)
            if Judge(self.view, option.fighter, target).value(prize) > self.to_beat(target):
                yield option
            elif not any(isinstance(step, Push) for step in prize):
                return  # since no other prize depends on the cell

    def _others(self, options: Iterable[Option]) -> None:
        for option in options:
            value = Judge(self.view, option.fighter).value(option.steps(self.view))
            # What costs nothing to use, as tending does, gets no nearer the end.
            if value > (least := least_worth(self.view, option.action)):
                self.found.append(Weighed(option, 0, value - least / 2, bool(least)))

    def stances(self, actions: Iterable[AnyAction]) -> Pauses:
        view, fighter = self.view, self.fighter
        for action in actions:
            for target in targets_of(view, fighter, action, None, tempting=False):
                for option in self.standpoints.options(action, target):
                    yield
                    if (value := own_value(view, option, best_facing(view, option.fighter))) > 0:
                        self.found.append(Weighed(option, 0, value, True))


class GreedyWeighing(Weighing):
    """For a fighter who plans alone. It skips what is unlikely to beat an option that it has already."""

    def _on(self, target: Fighter) -> list[Weighed]:
        return [each for each in self.found if each.option.target is target]

    def to_beat(self, target: Fighter) -> float:
        return max([0, *(each.blow for each in self._on(target))])

    def attacks(self, action: Attack, targets: list[Fighter]) -> Pauses:
        if not (self.fighter.sheet.weapon.missile and action.weapon(self.fighter).missile):
            return super().attacks(action, targets)
        return self._plain_shots(action, targets) if action.plain else self._other_shots(action, targets)

    def _plain_shots(self, action: Attack, targets: list[Fighter]) -> Pauses:
        """One from where it stands can be followed by a move to anywhere, so only a better one matters."""
        view, fighter, standpoints = self.view, self.fighter, self.standpoints
        for target in targets:
            yield from self.weigh(action, target, standpoints.options(action, target, [fighter.cell]))
        standing = max([0, *(each.blow for each in self.found)])
        elsewhere = [cell for cell in standpoints.routes if cell != fighter.cell]
        for target in targets if elsewhere else ():
            if BETTER_CELL * menace(fighter, target) * importance(view, target) >= standing:
                yield from self.weigh(action, target, standpoints.options(action, target, elsewhere))

    def _other_shots(self, action: Attack, targets: list[Fighter]) -> Pauses:
        """They are best from where a plain shot is."""
        for target in targets:
            plain = max(self._on(target), key=lambda each: each.blow, default=None)
            cells: list[Cell] | None = plain and plain.option.cells
            yield from self.weigh(action, target, self.standpoints.options(action, target, cells))

    def stances(self, actions: Iterable[AnyAction]) -> Pauses:
        """An archer who has a shot takes it."""
        return super().stances(() if self.fighter.sheet.weapon.missile else actions)
