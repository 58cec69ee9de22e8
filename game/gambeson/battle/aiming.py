"""What position makes of an attack. Play, the forecast and the AI all aim through here."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from gambeson.battle.refusals import Refusal
from gambeson.battle.view import Fighter, View
from gambeson.field.board import Board
from gambeson.field.geometry import Arc, Cell, ahead, arc_of, distance, towards
from gambeson.field.reach import within_reach
from gambeson.field.sight import line_between, line_of_fire
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.situation import Intent, Modifier, Situation
from gambeson.rules.weapons import BANDS, Band, Weapon

COMPANY = 2  # cells within which a third fighter keeps two from being alone


class Turning(StrEnum):
    """When the target turns to meet its attacker."""

    NEVER = "never"
    BEFORE = "before"
    AFTER = "after"


class Aim(NamedTuple):
    situation: Situation
    modifiers: tuple[Modifier, ...] = ()  # those from position, which add up to the situation's m
    turning: Turning = Turning.NEVER
    arc: Arc = Arc.FRONT  # in which the blow lands

    def plus(self, modifier: Modifier) -> "Aim":
        situation = self.situation._replace(m=self.situation.m + modifier.m)
        return self._replace(situation=situation, modifiers=(*self.modifiers, modifier))


def band_of(board: Board, start: Cell, cell: Cell, weapon: Weapon) -> Band | None:
    """The range band of a shot, or None if it is too long or blocked."""
    band = line_between(board, start, cell).band(weapon.range or ())
    return None if band is None else BANDS[band]


def out_of_reach(board: Board, start: Cell, cell: Cell, weapon: Weapon, reach: int) -> Refusal | None:
    if weapon.range:
        if line_between(board, start, cell).length > weapon.range[-1]:
            return Refusal.OUT_OF_RANGE
    elif not within_reach(board, start, cell, reach):
        return Refusal.OUT_OF_REACH
    return None if line_of_fire(board, start, cell) else Refusal.NO_LINE


def arc_met(arc: Arc, engaged: bool) -> Arc:
    """Of a melee blow. A target that faces no enemy turns to meet it, so a flank takes two fighters."""
    return arc if engaged else Arc.FRONT


@lru_cache(maxsize=1024)
def position(
    settings: FieldSettings,
    downhill: bool = False,
    shelter: int = 0,
    arc: Arc = Arc.FRONT,
    prone: bool = False,
    shield: bool = False,
) -> tuple[int, tuple[Modifier, ...]]:
    """m, and what it is made of."""
    modifiers = []
    if downhill:
        modifiers.append(Modifier("Higher ground", settings.higher_ground))
    if arc is Arc.FLANK:
        modifiers.append(Modifier("Flank", settings.flank))
    if arc is Arc.REAR:
        modifiers.append(Modifier("Rear, no shield" if shield else "Rear", settings.rear))
    if prone:
        modifiers.append(Modifier("Target prone", settings.prone))
    if shelter:
        modifiers.append(Modifier("Heavy cover" if shelter > 1 else "Cover", -shelter * abs(settings.cover)))
    return sum(modifier.m for modifier in modifiers), tuple(modifiers)


def aim(
    view: View,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    intent: Intent = Intent.STRIKE,
    stake: int = 0,
) -> Aim:
    """Either fighter may be a copy that stands somewhere else, to ask "what if"."""
    board, missile, prone, rule = view.board, weapon.missile, target.prone, target.combatant.rule
    arc, turning = arc_of(attacker.cell, target.cell, target.facing), Turning.NEVER
    if not missile and target.conditions and any(each.exposes for each in target.conditions):
        arc = Arc.REAR
    elif not (missile or prone or towards(target.cell, attacker.cell) is target.facing):
        engaged = _engaged(view, target, attacker)
        crept_up = arc_of(attacker.effort.began_at, target.cell, target.facing) is Arc.REAR
        arc = arc_met(arc, engaged or crept_up)
        turning = Turning.NEVER if engaged else Turning.AFTER if crept_up else Turning.BEFORE
    line = line_between(board, attacker.cell, target.cell)
    shelter = (
        line.cover(_others(view, attacker, target, chain(*line.screens))) if line.screens else line.shelter
    )
    m, modifiers = position(
        view.settings, line.downhill, shelter, arc, prone and not missile, target.sheet.shield
    )
    steady = not attacker.effort.moved and attacker.cell == attacker.effort.began_at
    if steady and not intent.contest and (bonus := rule.aim_bonus()):
        m, modifiers = m + bonus, (*modifiers, Modifier("Aimed", bonus))
    theirs, band = target.sheet.weapon, line.band(weapon.range) if weapon.range else None
    situation = Situation(
        m=m,
        band=Band.MEDIUM if band is None else BANDS[band],
        rear=arc is Arc.REAR,
        prone=prone,
        crowded=missile and any(each.upright for each in view.enemies_beside(attacker.cell, attacker.side)),
        intent=intent,
        stake=stake or attacker.effort.dice,
        alone=_alone(view, attacker, target),
        answerable=missile
        or not (prone or out_of_reach(board, target.cell, attacker.cell, theirs, theirs.reach)),
        flank=arc is Arc.FLANK and target.all_conditions.defend,
        footwork=rule.minds_footwork and view.settings.moves and not missile,
    )
    return Aim(situation, modifiers, turning, arc)


def provoker(view: View, fighter: Fighter) -> int | None:
    """The only enemy that a fighter may attack, if there is such a one."""
    for condition in fighter.conditions:
        if condition.binds and (enemy := view.fighters.get(condition.by)) and not enemy.gone:
            return enemy.id
    return None


def stakes(view: View, attacker: Fighter) -> range:
    """How many dice of a pool its next strike may take. Empty where there is no pool to divide."""
    pool = view.pool_to_divide(attacker)
    if pool is None:
        return range(0)
    dice = attacker.effort.dice or pool.attack
    second_arrow = attacker.sheet.weapon.missile and attacker.effort.dice
    return range(dice if second_arrow else 1, dice + 1)


def _engaged(view: View, target: Fighter, attacker: Fighter) -> bool:
    """Whether it faces an enemy other than this one."""
    faced = view.occupants.get(ahead(target.cell, target.facing))
    if not faced or faced.side is target.side or faced.id == attacker.id:
        return False
    return view.adjacent(target.cell, faced.cell)


def _others(view: View, attacker: Fighter, target: Fighter, cells: Iterable[Cell]) -> list[Cell]:
    """Those of the cells that a third fighter stands on."""
    occupants, pair = view.occupants, (attacker.id, target.id)
    return [cell for cell in cells if cell in occupants and occupants[cell].id not in pair]


def _alone(view: View, attacker: Fighter, target: Fighter) -> bool:
    """Always true under a rule that does not ask, so that its odds are not cached twice."""
    return not (target.combatant.rule.minds_company and company(view, attacker, target))


def company(view: View, attacker: Fighter, target: Fighter) -> list[Fighter]:
    """Those who stand too near for the two to be alone."""
    return [
        view.occupants[cell]
        for cell in _others(view, attacker, target, view.occupants)
        if min(distance(cell, attacker.cell), distance(cell, target.cell)) <= COMPANY
    ]
