"""Which recipe makes each sound, how loud, and in how many takes."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from gambeson.ui.kit.sound import Sound
from tools.art.sounds import blows, field, moves, table
from tools.art.sounds.synth import Wave


class Recipe(NamedTuple):
    make: Callable[[Generator], Wave]
    level: float  # of its loudest twentieth of a second, in dB below full scale
    takes: int = 1  # what is heard often must not be the same each time


RECIPES = {
    Sound.SWING: Recipe(blows.swing, -27, 2),
    Sound.MISS: Recipe(blows.miss, -20, 2),
    Sound.DODGE: Recipe(blows.dodge, -22, 2),
    Sound.PARRY: Recipe(blows.parry, -18, 2),
    Sound.BLOCK: Recipe(blows.block, -15, 2),
    Sound.RING: Recipe(blows.ring, -16, 2),
    Sound.GUARD_WORN: Recipe(blows.guard_worn, -19, 2),
    Sound.WOUND: Recipe(blows.wound, -14, 3),
    Sound.CRITICAL: Recipe(blows.critical, -11),
    Sound.SPLINTER: Recipe(blows.splinter, -17),
    Sound.FALL: Recipe(blows.fall, -13, 2),
    Sound.STEP: Recipe(field.step, -30, 4),
    Sound.SPLASH: Recipe(field.splash, -26, 2),
    Sound.TOPPLE: Recipe(field.topple, -17),
    Sound.COLLIDE: Recipe(field.collide, -15),
    Sound.PLUNGE: Recipe(field.plunge, -19),
    Sound.CLATTER: Recipe(field.clatter, -22),
    Sound.TRAP: Recipe(field.trap, -16),
    Sound.BOW: Recipe(field.bow, -19, 2),
    Sound.ARROW_THUD: Recipe(field.arrow_thud, -21, 2),
    Sound.BLAST: Recipe(field.blast, -12),
    Sound.BREATH: Recipe(field.breath, -16),
    Sound.HEAL: Recipe(field.heal, -22),
    Sound.BASH: Recipe(moves.bash, -17),
    Sound.COVER: Recipe(moves.cover, -21),
    Sound.BRACE: Recipe(moves.brace, -19),
    Sound.WATCH: Recipe(moves.watch, -24),
    Sound.RIPOSTE: Recipe(moves.riposte, -21),
    Sound.PIN_DOWN: Recipe(moves.pin_down, -21),
    Sound.SWEEP: Recipe(moves.sweep, -21),
    Sound.CHARGE: Recipe(moves.charge, -18),
    Sound.HOOK: Recipe(moves.hook, -21),
    Sound.FLOOR: Recipe(moves.floor, -21),
    Sound.BACKSTAB: Recipe(moves.backstab, -21),
    Sound.HEAVE: Recipe(moves.heave, -18),
    Sound.QUAKE: Recipe(moves.quake, -12),
    Sound.DRAG: Recipe(moves.drag, -21),
    Sound.SIDEARM: Recipe(moves.sidearm, -21),
    Sound.MARK: Recipe(moves.mark, -21),
    Sound.DICE: Recipe(table.dice, -27, 3),
    Sound.CLICK: Recipe(table.click, -31),
    Sound.REFUSE: Recipe(table.refuse, -24),
    Sound.TURN: Recipe(table.turn, -22),
    Sound.STILLNESS: Recipe(table.stillness, -18),
    Sound.FLASH: Recipe(table.flash, -19),
    Sound.VICTORY: Recipe(table.victory, -15),
    Sound.DEFEAT: Recipe(table.defeat, -16),
}
AMBIENCE_LEVEL = -25
