from collections.abc import Collection
from functools import lru_cache

from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.stance import Stance
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import burst
from gambeson.field.board import Board
from gambeson.field.geometry import Arc, Cell, Facing, arc_of
from gambeson.field.sight import line_between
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
        return _cone(view.board, fighter.cell, fighter.facing, fighter.sheet.weapon.range or ())


@lru_cache(maxsize=256)
def _cone(board: Board, start: Cell, facing: Facing, bands: tuple[int, ...]) -> tuple[Cell, ...]:
    return tuple(
        cell
        for cell in (burst(board, start, bands[1]) if bands else ())
        if cell != start
        and arc_of(cell, start, facing) is Arc.FRONT
        and board.standable(cell)
        and line_between(board, start, cell).band(bands) is not None
    )
