"""The game's sounds. With no device or no file they are simply not heard."""

from collections import Counter
from contextlib import suppress
from enum import StrEnum, auto

import pygame

from gambeson.shipped import ASSETS
from gambeson.ui.kit import devices

FOLDER = ASSETS / "sounds"
AMBIENCE = "ambience.wav"
CHANNELS = 16
SHORTEST_GAP = 40  # milliseconds; closer than this, two of a sound are only a louder one
AMBIENCE_FADE = 1500


class Sound(StrEnum):
    """Each has one or more takes, in files such as `parry-1.wav`."""

    MISS = auto()
    DODGE = auto()
    PARRY = auto()
    BLOCK = auto()
    RING = auto()  # a blow rings off armor
    GUARD_WORN = auto()
    WOUND = auto()
    CRITICAL = auto()
    SPLINTER = auto()
    FALL = auto()  # a fighter is put out
    PLUNGE = auto()
    COLLIDE = auto()
    SWING = auto()
    BOW = auto()
    ARROW_THUD = auto()
    STEP = auto()
    SPLASH = auto()
    TOPPLE = auto()
    DICE = auto()
    BLAST = auto()
    BREATH = auto()
    HEAL = auto()
    TRAP = auto()
    CLATTER = auto()  # a weapon or a shield hits the ground
    STILLNESS = auto()
    FLASH = auto()
    BASH = auto()
    COVER = auto()
    BRACE = auto()
    WATCH = auto()
    RIPOSTE = auto()
    PIN_DOWN = auto()
    SWEEP = auto()
    CHARGE = auto()
    HOOK = auto()
    FLOOR = auto()
    BACKSTAB = auto()
    HEAVE = auto()
    QUAKE = auto()
    DRAG = auto()
    SIDEARM = auto()
    MARK = auto()  # the ground is marked for a blast
    TURN = auto()
    VICTORY = auto()
    DEFEAT = auto()
    CLICK = auto()
    REFUSE = auto()


class Sounds:
    """The device is opened for the first sound, and each file read when it is first wanted."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.ambience = 0.0
        self._open: bool | None = None
        self._takes: dict[str, list[pygame.Sound]] = {}
        self._turns: Counter[Sound] = Counter()
        self._heard_at: dict[Sound, int] = {}
        self._outdoors = False
        self._looping = False

    @property
    def audible(self) -> bool:
        if self._open is None:
            self._open = devices.open_sound()
            if self._open:
                pygame.mixer.set_num_channels(CHANNELS)
                pygame.mixer.set_reserved(1)  # for the ambience
        return self._open

    def play(self, sound: Sound, loudness: float = 1) -> None:
        if not (self.volume and self.audible and (takes := self._load(f"{sound}-*.wav"))):
            return
        now = pygame.time.get_ticks()
        if now - self._heard_at.get(sound, -SHORTEST_GAP) < SHORTEST_GAP:
            return
        self._heard_at[sound] = now
        self._turns[sound] += 1
        take = takes[self._turns[sound] % len(takes)]
        take.set_volume(_gain(self.volume) * loudness)
        take.play()

    def set_volumes(self, volume: float, ambience: float) -> None:
        self.volume, self.ambience = volume, ambience
        self._follow_ambience()

    def set_outdoors(self, outdoors: bool) -> None:
        """Whether a battlefield is on show, with its wind and birds."""
        if outdoors != self._outdoors:
            self._outdoors = outdoors
            self._follow_ambience()

    def close(self) -> None:
        if self._open and pygame.mixer.get_init():
            pygame.mixer.stop()

    def _follow_ambience(self) -> None:
        gain = _gain(self.volume) * _gain(self.ambience) * self._outdoors
        if gain and self.audible:
            for loop in self._load(AMBIENCE):
                loop.set_volume(gain)
                if not self._looping:
                    pygame.Channel(0).play(loop, loops=-1, fade_ms=AMBIENCE_FADE)
                self._looping = True
        elif self._looping:
            pygame.Channel(0).fadeout(AMBIENCE_FADE // 5)
            self._looping = False

    def _load(self, pattern: str) -> list[pygame.Sound]:
        if pattern not in self._takes:
            self._takes[pattern] = []
            for path in sorted(FOLDER.glob(pattern)):
                with suppress(pygame.error, OSError):
                    self._takes[pattern].append(pygame.Sound(path))
        return self._takes[pattern]


def _gain(volume: float) -> float:
    """The ear hears ratios, so a straight line would crowd every useful level into a slider's foot."""
    return float(volume**1.7)
