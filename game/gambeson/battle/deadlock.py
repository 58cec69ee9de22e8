"""Whether nothing more can come of a battle. Any doubt counts as a chance."""

from collections.abc import Iterator
from functools import lru_cache

from gambeson.battle.action import actions_of
from gambeson.battle.actions.quake import Quake
from gambeson.battle.aiming import out_of_reach, position
from gambeson.battle.attack import Attack, Grapple, too_large
from gambeson.battle.goals import zone_of
from gambeson.battle.power import AreaPower, pending_marks
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import burst
from gambeson.field.board import Board
from gambeson.field.geometry import Arc, Cell, distance
from gambeson.field.paths import steps_on
from gambeson.field.reach import striking_cells
from gambeson.rules.exchange import harm_odds, strike_odds
from gambeson.rules.outcome import Outcome
from gambeson.rules.situation import Situation
from gambeson.rules.threat import COLLISION, TRAP, Harm
from gambeson.rules.weapons import UNARMED, Band, Weapon

MOVE_BONUS = 4  # to m: a move's own, on a target that has overreached

Cells = frozenset[Cell]


def deadlocked(view: View) -> bool:
    fighters = view.occupants.values()
    if pending_marks(view) or not all(each.takes_orders for each in fighters):
        return False
    if any(rule.own_parts.actions or rule.own_parts.conditions for rule in view.progress.rules):
        return False  # there is no telling what they may come to
    roams = {
        each.id: _roaming(view.board, each.cell, each.sheet.speed, each.traits.flying) for each in fighters
    }
    if view.scenario.goal in (Goal.HOLD, Goal.REACH) and any(
        roams[each.id] & zone_of(view, each.side) for each in fighters
    ):
        return False
    return not any(
        _threatens(view, fighter, enemy, roams[fighter.id], roams[enemy.id])
        for side in Side
        for fighter in view.squad(side)
        for enemy in view.squad(side.enemy)
    )


def _roaming(board: Board, start: Cell, speed: int, flying: bool) -> Cells:
    """Everywhere that a fighter could come to stand, given time and a dash."""
    steps, found, edge = steps_on(board, flying), {start}, [start]
    while edge:
        for hop in steps[edge.pop()]:
            if hop.to not in found and hop.cost <= 2 * speed:
                found.add(hop.to)
                edge.append(hop.to)
    return frozenset(filter(board.standable, found))


def _threatens(view: View, fighter: Fighter, enemy: Fighter, ours: Cells, theirs: Cells) -> bool:
    board = view.board
    return (
        any(
            _in_reach(board, ours, theirs, weapon) and _blow_tells(view, fighter, enemy, weapon)
            for weapon in _weapons(view, fighter)
        )
        or (
            _in_reach(board, ours, theirs, UNARMED)
            and not too_large(fighter, enemy)
            and _push_tells(view, enemy)
        )
        or any(
            _hurts(harm, enemy) and _in_area(board, ours, theirs, range_, radius)
            for harm, range_, radius in _areas(fighter)
        )
    )


def _weapons(view: View, fighter: Fighter) -> list[Weapon]:
    """All that it has, or could take in hand."""
    attacks = (
        each
        for each in actions_of(fighter.sheet)
        if isinstance(each, Attack) and not isinstance(each, Grapple)
    )
    dropped = (each.what.weapon for each in view.lying if each.what.owner == fighter.id)
    weapons = (
        *(each.weapon(fighter) for each in attacks),
        fighter.gear.spare,
        *fighter.sheet.weapons,
        *dropped,
    )
    return list(dict.fromkeys(filter(None, weapons)))


def _areas(fighter: Fighter) -> Iterator[tuple[Harm, int, int]]:
    """Each with its range and radius."""
    for action in actions_of(fighter.sheet):
        if isinstance(action, AreaPower) and fighter.uses_left(action.variant):
            yield action.harm(fighter), action.power(fighter).range, action.power(fighter).radius
        elif isinstance(action, Quake):
            yield COLLISION, 0, 1


@lru_cache(maxsize=64)
def _in_reach(board: Board, ours: Cells, theirs: Cells, weapon: Weapon) -> bool:
    if not weapon.range:
        return any(not theirs.isdisjoint(striking_cells(board, cell, weapon.reach)) for cell in ours)
    return any(
        0 < distance(start, cell) <= weapon.range[-1] and not out_of_reach(board, start, cell, weapon, 1)
        for start in ours
        for cell in theirs
    )


@lru_cache(maxsize=64)
def _in_area(board: Board, ours: Cells, theirs: Cells, range_: int, radius: int) -> bool:
    centres = {centre for cell in theirs for centre in burst(board, cell, radius)}
    return any(not centres.isdisjoint(burst(board, cell, range_)) for cell in ours)


def _blow_tells(view: View, fighter: Fighter, enemy: Fighter, weapon: Weapon) -> bool:
    """As things stand, or from the best of positions."""
    melee, pool = not weapon.missile, view.pool_to_divide(fighter)
    m, _ = position(view.settings, _uneven(view.board), arc=Arc.REAR, prone=melee)
    best = Situation(
        m=m + enemy.combatant.rule.aim_bonus() + MOVE_BONUS,
        band=Band.MEDIUM if melee else Band.CLOSE,
        rear=True,
        prone=melee,
        stake=pool.size if pool else 0,
    )
    striker = fighter.combatant.holding(weapon).as_attacker
    return any(
        _changes(outcome, enemy) or outcome.following or outcome.offer or outcome.branches
        for situation in (Situation(), best)
        for outcome in strike_odds(striker, enemy.combatant, situation)
    )


def _push_tells(view: View, enemy: Fighter) -> bool:
    board = view.board
    if _uneven(board) or any(tile.chasm for tile in board.tiles.values()):
        return True
    return _hurts(COLLISION, enemy) or (bool(view.traps) and _hurts(TRAP, enemy))


def _uneven(board: Board) -> bool:
    return len({tile.level for tile in board.tiles.values()}) > 1


def _hurts(harm: Harm, enemy: Fighter) -> bool:
    return any(_changes(outcome, enemy) for outcome in harm_odds(harm, enemy.combatant))


def _changes(outcome: Outcome, enemy: Fighter) -> bool:
    return outcome.state != enemy.combatant.state
