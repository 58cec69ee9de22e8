from collections.abc import Collection

from gambeson.battle.aiming import band_of
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.stance import Stance
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import burst
from gambeson.field.geometry import Arc, Cell, arc_of
from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier


class Watching(Condition):
    id = "watching"
    name = "Watching"
    meaning = "Shoots, with advantage, the first enemy who ends a move in front of it, short of long range."
    icon = "watch"
    pose = "windup"
    mood = Mood.GOOD
    lasts = Lasts.UNTIL_ITS_TURN
    modifier = Modifier("Watching", edge=1)


class Watch(Stance):
    id = "watch"
    name = "Watch"
    meaning = "Until its next turn, shoot with advantage the first enemy who ends a move in the marked cone."
    readied, caption = "{user} draws, and watches.", "Watches"
    story = "{attacker} was waiting for {target}."
    icon = "watch"
    motion = "watch"
    place = 12
    condition = Watching

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.BOW

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.missile

    def covers(self, view: View, fighter: Fighter) -> Collection[Cell]:
        start, weapon = fighter.cell, fighter.sheet.weapon
        near = burst(view.board, start, weapon.range[1]) if weapon.range else ()
        cone = (cell for cell in near if cell != start and arc_of(cell, start, fighter.facing) is Arc.FRONT)
        return [
            cell for cell in cone if view.board.standable(cell) and band_of(view.board, start, cell, weapon)
        ]
