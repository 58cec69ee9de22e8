"""What healing, tending, blasts and breath are worth."""

from collections.abc import Iterator

from gambeson.ai.effects import bleeding
from gambeson.ai.worth import harm_from, healing, importance
from gambeson.battle.commands import Command, Tend, UsePower
from gambeson.battle.legality import check_power, check_tend
from gambeson.battle.powers import area_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, distance, neighbours
from gambeson.rules.marks import Mark
from gambeson.rules.sheet import Power, PowerKind
from gambeson.rules.threat import Harm

A_LIFE = 0.05  # it wins no battle, so the dying are tended only by those with nobody to fight
THRIFT = {PowerKind.HEAL: 0.15, PowerKind.BLAST: 0.6, PowerKind.BREATH: 0.3}  # the least worth a use
THRIFT_FADES = 0.85  # a round: a power that is never used is worth nothing
BEST_POINTS = 3


def least_worth(view: View, power: Power) -> float:
    """Of a use."""
    return THRIFT[power.kind] * THRIFT_FADES ** (view.progress.round - 1)


def burnt_by(view: View, user: Fighter, action: Command | None) -> tuple[Cell, ...]:
    """Empty unless the action is a blast or a breath."""
    if not isinstance(action, UsePower) or (power := user.sheet.powers[action.power]).kind is PowerKind.HEAL:
        return ()
    return area_of(view, user, power, action.at)


class Powers:
    """One fighter's uses of an action, other than attacks."""

    def __init__(self, view: View, fighter: Fighter) -> None:
        self._view = view
        self._patients = [
            ally
            for ally in view.fighters.values()
            if ally.side is fighter.side and (ally.marks[Mark.BLEEDING] or ally.marks[Mark.DYING])
        ]
        self._powers = [
            (index, power, self._points(fighter, power))
            for index, power in enumerate(fighter.sheet.powers)
            if fighter.uses_left(index)
        ]

    def __bool__(self) -> bool:
        return bool(self._powers or self._patients)

    def uses(self, user: Fighter) -> Iterator[tuple[float, Command]]:
        """The user may be a copy that stands elsewhere."""
        view = self._view
        for index, power, points in self._powers:
            thrift = least_worth(view, power)
            for at in (user.cell, *points) if power.kind is PowerKind.HEAL else points:
                if distance(user.cell, at) <= power.range and not check_power(view, user, index, at):
                    value = self._value(user, power, area_of(view, user, power, at))
                    if value > thrift:
                        yield value - thrift / 2, UsePower(user.id, index, at)

    def tendings(self, user: Fighter) -> Iterator[tuple[float, Command]]:
        for patient in self._patients:
            if not check_tend(self._view, user, patient):
                yield A_LIFE if patient.gone else bleeding(patient), Tend(user.id, patient.id)

    def _points(self, user: Fighter, power: Power) -> list[Cell]:
        view = self._view
        if power.kind is PowerKind.HEAL:
            return [ally.cell for ally in view.squad(user.side) if ally.id != user.id]
        enemies = [enemy.cell for enemy in view.squad(user.side.enemy)]
        if power.kind is PowerKind.BREATH:
            return enemies
        near = [cell for enemy in enemies for cell in (enemy, *neighbours(enemy))]
        far = power.range + user.effort.moves
        points = [cell for cell in dict.fromkeys(near) if distance(user.cell, cell) <= far]

        def promise(at: Cell) -> float:
            return self._value(
                user, power, [cell for cell in view.occupants if distance(at, cell) <= power.radius]
            )

        return sorted(points, key=promise, reverse=True)[:BEST_POINTS]

    def _value(self, user: Fighter, power: Power, cells: tuple[Cell, ...] | list[Cell]) -> float:
        view, value = self._view, 0.0
        others = (each for each in view.occupants.values() if each.id != user.id)
        for fighter in (user, *others):
            if fighter.cell not in cells:
                continue
            if power.kind is PowerKind.HEAL:
                change = healing(power.damage, fighter.combatant)
            else:
                change = -harm_from(Harm.of_power(power, user.sheet), fighter.combatant)
            value += change * importance(view, fighter) * (1 if fighter.side is user.side else -1)
        return value
