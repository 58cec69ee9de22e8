"""What the enemy could do in its next turn: where it can go, and what it can do to one fighter."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.aiming import Turning, aim, can_hit, push_landing, striker
from gambeson.battle.components import Effort
from gambeson.battle.forecast import forecast
from gambeson.battle.legality import check_attack
from gambeson.battle.moving import reach
from gambeson.battle.powers import area_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS, Arc, Cell, ahead, arc_of, distance, towards
from gambeson.field.knockback import Ending
from gambeson.rules.exchange import exchange_odds, harm_odds
from gambeson.rules.marks import Mark
from gambeson.rules.sheet import PowerKind
from gambeson.rules.situation import Intent
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.tracks import Refill
from gambeson.ui.battle.plans import after_walking

NEVER = Fraction(0)
_DROPS = {Ending.CHASM: "shove into the chasm", Ending.FALL: "shove off the ledge"}


class Threat(NamedTuple):
    enemy: Fighter  # where it would attack from
    means: str
    arc: Arc | None  # None where facing is no help
    chance: Fraction  # that one attack hurts, or that a shove succeeds
    attacks: int = 1


def stances(view: View, enemy: Fighter) -> list[Fighter]:
    """An enemy with a fresh turn, on each cell where it could end its move and still act."""
    if enemy.marks[Mark.FLEEING] or (enemy.prone and not enemy.marks[Mark.PRESSING]):
        return []  # rising takes its action
    rested = enemy._replace(
        prone=False, effort=Effort(enemy.cell, ready=True, moves=enemy.sheet.speed, action=True)
    )
    return [after_walking(rested, route) for route in reach(view, rested).values() if not route.fall]


def melee_reach(view: View, standing: list[Fighter]) -> set[Cell]:
    """The cells that can be struck from any of these stances."""
    return {
        cell
        for each in standing
        if not each.sheet.weapon.missile
        for facing in FACINGS
        for steps in range(1, each.sheet.weapon.reach + 1)
        if (cell := ahead(each.cell, facing, steps)) in view.board.tiles
        and view.board.standable(cell)
        and can_hit(view, each, cell)
    }


def threats_to(view: View, fighter: Fighter) -> Iterator[Threat | None]:
    """Each enemy's best strike, shove and power. It yields None between steps, to be spread over frames.

    Each enemy is taken alone, with everyone else where they stand now.
    """
    if fighter.side is not view.scenario.first and not view.alternating:  # a new round comes first
        sheet, rule, state, _ = fighter.combatant
        fighter = fighter._replace(
            combatant=fighter.combatant.having(rule.refilled(sheet, state, Refill.ROUND))
        )
    view = view.supposing(fighter)
    for enemy in view.squad(fighter.side.enemy):
        standing = stances(view, enemy)
        yield None
        for ways in (_strikes, _shoves, _powers):
            found: list[Threat] = []
            for threat in ways(view, standing, fighter):
                found += [threat] if threat else []
                yield None
            yield max(found, key=lambda each: each.chance, default=None)


def _strikes(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    seen = set()
    for enemy in standing:
        yield None
        if check_attack(view, enemy, target, Intent.STRIKE):
            continue
        situation, _, turning = aim(view, enemy, target)
        if situation not in seen:
            seen.add(situation)
            odds = exchange_odds(striker(enemy, Intent.STRIKE), target.combatant, situation)
            hurt = sum((chance for exchange, chance in odds if exchange.outcome.damage), NEVER)
            arc = Arc.FRONT if turning is Turning.BEFORE else arc_of(enemy.cell, target.cell, target.facing)
            yield Threat(enemy, enemy.sheet.weapon.name, arc, hurt, enemy.sheet.attacks)


def _shoves(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    for enemy in standing:
        yield None
        if not check_attack(view, enemy, target, Intent.SHOVE):
            landing = push_landing(view, target, towards(enemy.cell, target.cell), enemy)
            if means := _DROPS.get(landing.ending):
                yield Threat(enemy, means, None, forecast(view, enemy, target, Intent.SHOVE).succeeds)


def _powers(view: View, standing: list[Fighter], target: Fighter) -> Iterator[Threat | None]:
    for index, power in enumerate(standing[0].sheet.powers if standing else ()):
        if power.kind is PowerKind.HEAL or not standing[0].uses_left(index):
            continue
        near = [cell for cell in view.board.tiles if distance(cell, target.cell) <= power.radius]
        for enemy in standing:
            yield None
            if any(target.cell in area_of(view, enemy, power, cell) for cell in near):
                odds = harm_odds(Harm(Peril.BLAST, power.damage), target.combatant)
                hurt = sum((chance for outcome, chance in odds.items() if outcome.damage), NEVER)
                yield Threat(enemy, power.kind, None, hurt)
                break
