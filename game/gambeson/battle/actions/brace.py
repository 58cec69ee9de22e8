from collections.abc import Collection

from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.stance import Stance
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, ahead, towards
from gambeson.field.reach import striking_cells
from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.weapons import Weapon


class Braced(Condition):
    id = "braced"
    name = "Braced"
    meaning = (
        "Strikes and stops the first enemy to come near in front. Blows from there are at a disadvantage."
    )
    icon = "brace"
    pose = "guard"
    mood = Mood.GOOD
    lasts = Lasts.UNTIL_ITS_TURN

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier("Braced", edge=-1) if situation.front and not (missile or situation.prone) else None


class Brace(Stance):
    id = "brace"
    name = "Brace"
    meaning = (
        "For a turn, stop the first enemy to come near in front, and strike with a die two sizes larger."
    )
    readied, caption = "{user} braces.", "Braces"
    story = "{target} runs onto {attacker}'s point."
    icon = "brace"
    motion = "brace"
    place = 12
    condition = Braced
    stops = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.SPEAR

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(2)

    def covers(self, view: View, fighter: Fighter) -> Collection[Cell]:
        """The cells that it reaches straight ahead, and the two beside the nearest."""
        board, way = view.board, fighter.facing
        reached = striking_cells(board, fighter.cell, fighter.sheet.weapon.reach)
        line = [cell for cell in reached if towards(fighter.cell, cell) is way]
        corners = [ahead(line[0], way.turned(quarters)) for quarters in (-1, 1)] if line else []
        return line + [cell for cell in corners if cell in striking_cells(board, line[0])]
