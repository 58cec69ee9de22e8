"""Actions that are aimed at a cell rather than at an enemy: tending and powers."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gambeson.battle.commands import Tend, UsePower
from gambeson.battle.forecast import power_forecast
from gambeson.battle.legality import check, check_power, check_tend
from gambeson.battle.powers import aiming_points, area_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route
from gambeson.rules.marks import Mark
from gambeson.rules.sheet import PowerKind
from gambeson.ui.battle.planning.plans import Plan, after_walking, plan_move

Routes = Mapping[Cell, Route]


class Errand(NamedTuple):
    route: Route
    deed: Tend | UsePower


def patients(view: View, fighter: Fighter) -> list[Fighter]:
    """The allies who are bleeding or dying, however far off."""
    allies = (each for each in view.fighters.values() if each.side is fighter.side and each.id != fighter.id)
    return [
        ally
        for ally in allies
        if (ally.marks[Mark.DYING] and not ally.gone.vanished if ally.gone else ally.marks[Mark.BLEEDING])
    ]


def tendings(view: View, fighter: Fighter, routes: Routes) -> dict[Cell, Errand]:
    def way_to(patient: Fighter) -> Route | None:
        return _shortest(fighter, routes, lambda there: not check_tend(view, there, patient))

    return {
        patient.cell: Errand(route, Tend(fighter.id, patient.id))
        for patient in patients(view, fighter)
        if (route := way_to(patient))
    }


def castings(view: View, fighter: Fighter, routes: Routes, index: int) -> dict[Cell, Errand]:
    """A healer walks to its patient. A blast or a breath is aimed from where the fighter stands."""
    power = fighter.sheet.powers[index]

    def way_to(cell: Cell) -> Route | None:
        if power.kind is PowerKind.HEAL:
            return _shortest(fighter, routes, lambda there: not check_power(view, there, index, cell))
        return None if check(view, UsePower(fighter.id, index, cell)) else routes[fighter.cell]

    allies = [each.cell for each in view.squad(fighter.side)]
    cells = allies if power.kind is PowerKind.HEAL else aiming_points(view, fighter, power)
    return {
        cell: Errand(route, UsePower(fighter.id, index, cell)) for cell in cells if (route := way_to(cell))
    }


def _shortest(fighter: Fighter, routes: Routes, serves: Callable[[Fighter], bool]) -> Route | None:
    ways = sorted(routes.values(), key=lambda route: (route.traps, route.cost)) if fighter.upright else []
    return next((route for route in ways if not route.fall and serves(after_walking(fighter, route))), None)


def plan_errand(view: View, fighter: Fighter, errand: Errand) -> Plan:
    plan, deed = plan_move(view, fighter, errand.route), errand.deed
    if isinstance(deed, Tend):
        return plan._replace(deed=deed, area=(view.fighters[deed.patient].cell,))
    area = area_of(plan.view, plan.fighter, fighter.sheet.powers[deed.power], deed.at)
    exposures = tuple(power_forecast(plan.view, plan.fighter, deed.power, deed.at))
    return plan._replace(deed=deed, area=area, exposures=exposures)
