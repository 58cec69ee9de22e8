"""Setting a scenario up as entities."""

from collections import Counter
from functools import lru_cache

from gambeson.battle.components import (
    Activated,
    Effort,
    Gear,
    Heading,
    Identity,
    Position,
    Tracks,
    Trap,
)
from gambeson.battle.scenario import Goal, Scenario, Side
from gambeson.battle.settings import field_settings
from gambeson.battle.view import Progress
from gambeson.battle.world import World
from gambeson.dice.notation import d
from gambeson.dice.played import SeededDice
from gambeson.field.geometry import Cell, Facing
from gambeson.field.terrain import TRAP
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import WEAPONS, Weapon
from gambeson.rules.worn import worn_to


def muster(scenario: Scenario, rules: tuple[Rule, Rule], seed: int) -> World:
    """Fighters get the ids 1, 2, 3... in the order of the scenario's placements."""
    world = World(scenario, field_settings(scenario, rules), Progress(rules, turn=scenario.first))
    # From a stream of their own, so that changing to a rule that reads them draws none of the battle's dice.
    luck = SeededDice(f"{seed} luck")
    with world.entered():
        for placement, name in zip(scenario.placements, names_of(scenario), strict=True):
            sheet, side, roll = _shared(placement.sheet), placement.side, luck.roll(d(6), "luck").total
            luck.gather()
            roll = dict(placement.tracks).get(LUCK, roll)
            identity = Identity(name, side, sheet, placement.leader, roll)
            rule = rules[side is Side.B]
            fighter = worn_to(Combatant(sheet, rule, rule.start(sheet, roll)), placement.tracks)
            enlist(world, identity, placement.cell, placement.facing, fighter.state)
        for cell in sorted(
            cell for cell, tile in scenario.board.tiles.items() if tile.terrain.name == TRAP.name
        ):
            world.spawn(Position(cell), Trap())
        if scenario.goal in (Goal.HOLD, Goal.REACH) and not scenario.sandbox:
            for zone in scenario.zones:
                world.spawn(Position(min(zone.cells, default=(0, 0))), zone)
    return world


def enlist(world: World, identity: Identity, cell: Cell, facing: Facing, state: Counts) -> None:
    world.spawn(
        identity, Position(cell), Heading(facing), *whole(identity.sheet, state), Effort(cell), Activated()
    )


def whole(sheet: Sheet, state: Counts) -> tuple[Gear, Tracks]:
    """A fighter's belongings as it takes the field."""
    return Gear(sheet, _sidearm(sheet)), Tracks(state)


def _sidearm(sheet: Sheet) -> Weapon | None:
    archer = sheet.weapon.missile and not (sheet.weapon.natural or sheet.weapon.dodgeable)
    return WEAPONS["dagger"] if archer and not sheet.weapons else None


@lru_cache(maxsize=512)
def _shared(sheet: Sheet) -> Sheet:
    """One object for equal sheets, which every cache of odds then tells apart without comparing them."""
    return sheet


def names_of(scenario: Scenario) -> list[str]:
    """Each fighter's name, numbered where a side has several alike."""
    keys = [(each.side, each.name or each.sheet.name) for each in scenario.placements]
    alike = Counter(keys)
    seen: Counter[tuple[Side, str]] = Counter()
    names = []
    for key in keys:
        seen[key] += 1
        names.append(f"{key[1]} {seen[key]}" if alike[key] > 1 else key[1])
    return names
