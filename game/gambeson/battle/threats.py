"""What the enemy could do to a fighter in its next turn, taken from the same options that the AI has."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.attack import Attack
from gambeson.battle.forecast import NEVER, Forecast, forecast
from gambeson.battle.moving import reach
from gambeson.battle.options import Option, Outset, outsets, turn_options
from gambeson.battle.preview import Exposure, exposure
from gambeson.battle.step import Step, all_steps
from gambeson.battle.steps.simple import TurnTo
from gambeson.battle.steps.striking import attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc, Cell
from gambeson.field.reach import striking_cells
from gambeson.rules.conditions.shifted import Shifted


class Threat(NamedTuple):
    outset: Outset
    option: Option  # whose fighter stands where it would act from
    steps: list[Step]  # of a whole action, with each of its blows
    exposure: Exposure  # to those
    forecast: Forecast | None  # of one blow or contest, if that is aimed at the fighter
    arc: Arc | None  # None where facing is no help

    @property
    def danger(self) -> tuple[Fraction, Fraction, Fraction]:
        return (
            self.exposure.share + self.exposure.out,
            self.exposure.loss,
            self.forecast.succeeds if self.forecast else NEVER,
        )


def rested(enemy: Fighter) -> Fighter | None:
    """An enemy as its next turn will most likely find it. None if it will take no orders."""
    enemy = enemy.under(enemy.conditions.as_turn_begins().having(Shifted(0)))  # a pool is divided anew
    for condition in enemy.all_conditions:
        if condition.defines("at_turn_start"):
            odds = enemy.combatant.odds_under(condition.at_turn_start)
            after = max(odds, key=odds.__getitem__)
            on_grid = [each for each in enemy.conditions if each.needs_grid]
            enemy = enemy.being(after).under(after.conditions.of((*after.conditions, *on_grid)))
    return enemy._replace(effort=enemy.fresh_effort) if enemy.takes_orders else None


def threats_to(view: View, fighter: Fighter) -> Iterator[Threat | None]:
    """Each enemy's worst use of each action and weapon. It yields None between steps, so as to pause.

    Each enemy is taken alone, with everyone else where they stand now.
    """
    if fighter.side is not view.scenario.first and not view.alternating:  # a new round comes first
        fighter = fighter.being(fighter.combatant.refreshed())
    view = view.supposing(fighter)
    for enemy in filter(None, map(rested, view.squad(fighter.side.enemy))):
        worst: dict[object, Threat] = {}
        for outset, option in turn_options(view, enemy, among=[fighter]):
            yield None
            if threat := _threat(view, outset, option, fighter):
                key = option.action, option.action.weapon(option.fighter)
                worst[key] = max(worst.get(key, threat), threat, key=lambda each: each.danger)
        yield from worst.values()


def _threat(view: View, outset: Outset, option: Option, fighter: Fighter) -> Threat | None:
    steps = option.steps(view)
    if not any(step.on.id == fighter.id and not isinstance(step, TurnTo) for step in all_steps(view, steps)):
        return None
    attack = next((each for each in attacks_in(steps) if each.on.id == fighter.id), None)
    if isinstance(option.action, Attack):
        steps *= option.action.blows(option.fighter)
    odds, arc = (forecast(view, attack), attack.aim.arc) if attack else (None, None)
    return Threat(outset, option, steps, exposure(view, steps, fighter), odds, arc)


def melee_reach(view: View, enemy: Fighter) -> tuple[set[Cell], set[Cell]]:
    """Where an enemy could end its next move and still act, and the cells that it could strike from there."""
    walked: set[Cell] = set()
    struck: set[Cell] = set()
    ready = rested(enemy)
    for outset in outsets(view, ready, reach(view, ready)) if ready and ready.upright else ():
        cells, weapon = (
            [cell for cell, route in outset.routes.items() if not route.fall],
            outset.fighter.sheet.weapon,
        )
        walked.update(cells)
        if not weapon.missile:
            struck.update(each for cell in cells for each in striking_cells(view.board, cell, weapon.reach))
    return walked, struck
