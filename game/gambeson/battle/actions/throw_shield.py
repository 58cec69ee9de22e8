from collections.abc import Iterable

from gambeson.battle import events as ev
from gambeson.battle.attack import Attack
from gambeson.battle.components import Effort
from gambeson.battle.step import Step
from gambeson.battle.steps.gear import LoseGear
from gambeson.battle.steps.harm import SaveOr
from gambeson.battle.steps.simple import Spend
from gambeson.battle.view import Fighter, View
from gambeson.dice.notation import d
from gambeson.field.geometry import distance
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import GearLoss, Kind, Weapon

# Natural, so that a mishap with it floors the thrower and leaves the weapon in its other hand alone.
THROWN_SHIELD = Weapon("shield", d(4), Kind.BLUNT, range=(0, 3, 3), natural=True)
KEEP_ACTION = 10
RECOVERING = ev.Trial(
    "keep action",
    "{target} recovers from the throw, and may still act.",
    "The throw costs {target} the action.",
    ("May still act", "Action spent"),
)
FARTHEST_THROW = 6  # cells, from a good height
FAILING = 0.3  # the share of health below which a target might fall to it


class ThrowShield(Attack):
    id = "throw-shield"
    name = "Throw shield"
    meaning = "Throw the shield, and lose it. A wis save keeps the action."
    story = "{attacker} throws the shield."
    icon = "throw"
    motion = "hurl"
    place = 61
    thrift = 0.15  # what a shield is worth even where this enemy's blows ignore it

    @classmethod
    def variants(cls, sheet: Sheet) -> Iterable[int]:
        return (0,) * sheet.shield

    def weapon(self, fighter: Fighter) -> Weapon:
        return THROWN_SHIELD

    def tempting(self, view: View, fighter: Fighter, target: Fighter) -> bool:
        near = distance(fighter.cell, target.cell) <= fighter.effort.moves + FARTHEST_THROW
        return near and target.combatant.standing.health < FAILING

    def paid(self, view: View, fighter: Fighter) -> Effort:
        return fighter.effort

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [
            *super().steps(view, fighter, target),
            LoseGear(fighter, GearLoss.THROWN, shield=True, beside=target),
            SaveOr(fighter, RECOVERING, "wis", KEEP_ACTION, failed=[Spend(fighter, fighter.effort.acted())]),
        ]
