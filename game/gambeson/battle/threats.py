"""What the enemy could do to a fighter in its next turn, taken from the same options that the AI has."""

from collections.abc import Generator, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.attack import Attack
from gambeson.battle.exposure import Exposure, exposure, exposure_to
from gambeson.battle.forecast import NEVER, Forecast, forecast
from gambeson.battle.moving import reach
from gambeson.battle.options import Option, Outset, outsets, turn_options
from gambeson.battle.power import MarkArea
from gambeson.battle.step import Fates, Step, all_steps, fates_of, mixed
from gambeson.battle.steps.simple import TurnTo
from gambeson.battle.steps.striking import attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc, Cell
from gambeson.field.reach import striking_cells
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.routine import blows_of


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


def awaiting(view: View, fighter: Fighter) -> Fighter:
    """A fighter as the enemy's next turn will find it."""
    new_round = fighter.side is not view.scenario.first and not view.alternating
    return fighter.being(fighter.combatant.refreshed()) if new_round else fighter


def threats_to(view: View, fighter: Fighter) -> Iterator[Threat | None]:
    """Each enemy is taken alone, with everyone else where they stand. None marks a place to pause."""
    fighter = awaiting(view, fighter)
    view = view.supposing(fighter)
    for enemy in filter(None, map(rested, view.squad(fighter.side.enemy))):
        for outset, option in turn_options(view, enemy, among=[fighter]):
            yield _threat(view, outset, option, fighter)


def gravest(threats: Iterable[Threat]) -> list[Threat]:
    """Each enemy's worst use of each action and weapon. The gravest of each enemy come first."""
    worst: dict[object, Threat] = {}
    for threat in sorted(threats, key=lambda each: each.danger, reverse=True):
        enemy, action = threat.option.fighter, threat.option.action
        worst.setdefault((enemy.id, action, action.weapon(enemy)), threat)
    firsts = {each.option.fighter.id: each for each in reversed(worst.values())}
    return sorted(worst.values(), key=lambda each: firsts[each.option.fighter.id] is not each)


def onslaught(threats: Iterable[Threat]) -> list[Threat]:
    """One for each enemy that finds a cell of its own to act from, the gravest choosing first."""
    chosen: dict[int, Threat] = {}
    taken: set[Cell] = set()
    for threat in sorted(threats, key=lambda each: each.danger, reverse=True):
        enemy, free = threat.option.fighter.id, [each for each in threat.option.cells if each not in taken]
        if free and enemy not in chosen:
            chosen[enemy] = threat
            taken.add(free[0])
    return list(chosen.values())


def together(view: View, fighter: Fighter, threats: Iterable[Threat]) -> Generator[None, None, Exposure]:
    """What they would do one after another. It yields so as to pause."""
    fighter = awaiting(view, fighter)
    view = view.supposing(fighter)
    fates: Fates = {fighter.combatant: Fraction(1)}
    for step in (step for threat in threats for step in threat.steps):
        parts: list[tuple[Fates, Fraction]] = []
        for state, chance in fates.items():
            parts.append(
                (fates_of(view, [step], fighter.being(state)) if state else {None: Fraction(1)}, chance)
            )
            yield
        fates = mixed(parts)
    return exposure_to(fates, fighter)


def _threat(view: View, outset: Outset, option: Option, fighter: Fighter) -> Threat | None:
    steps = option.steps(view)
    if any(isinstance(step, MarkArea) for step in steps):  # there is a turn in which to get clear
        return None
    if not any(step.on.id == fighter.id and not isinstance(step, TurnTo) for step in all_steps(view, steps)):
        return None
    attack = next((each for each in attacks_in(steps) if each.on.id == fighter.id), None)
    if isinstance(option.action, Attack):
        action, aimed_at = option.action, option.target
        assert isinstance(aimed_at, Fighter)
        strikers = action.strikers(view, option.fighter, aimed_at)
        steps = [step for each, times in strikers for step in action.steps(view, each, aimed_at) * times]
    odds, arc = (forecast(view, attack), attack.aim.arc) if attack else (None, None)
    return Threat(outset, option, steps, exposure(view, steps, fighter), odds, arc)


def melee_reach(view: View, enemy: Fighter) -> tuple[set[Cell], set[Cell]]:
    """Where an enemy could end its next move and still act, and the cells that it could strike from there."""
    walked: set[Cell] = set()
    struck: set[Cell] = set()
    ready = rested(enemy)
    for outset in outsets(view, ready, reach(view, ready)) if ready and ready.upright else ():
        cells = [cell for cell, route in outset.routes.items() if not route.fall]
        far = max((each.reach for each in blows_of(outset.fighter.sheet) if not each.missile), default=0)
        walked.update(cells)
        struck.update(each for cell in cells for each in striking_cells(view.board, cell, far))
    return walked, struck
