"""Playing frames back, one animation after another. It knows nothing of who sent the commands."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import cos, sin
from typing import Generic, TypeVar

from pygame import Vector2, Vector3

from gambeson.battle.battle import Frame
from gambeson.battle.events import Asked, Struck
from gambeson.battle.view import View
from gambeson.files.preferences import INSTANT, Preferences
from gambeson.ui.board.miniatures import Pose
from gambeson.ui.board.playback.animations import script_for
from gambeson.ui.board.playback.drain import Drain
from gambeson.ui.board.playback.particles import Particles
from gambeson.ui.board.playback.script import Banner, Beat, Caption, Cue, Posing, Script, Tableau
from gambeson.ui.board.playback.sprays import as_shed
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit.sound import Sound
from gambeson.ui.words.event_text import rolls_of

CAPTION_SECONDS = 1.2
BANNER_SECONDS = 1.2
DRAIN_SECONDS = 0.8
SHAKE_SECONDS = 0.28
SHORTEST_TUMBLE = 0.36
FASTEST_WORDS = 2.0  # any faster and they could not be read
MOST_CAPTIONS = 8
FORESIGHT = 24  # events; more than ever come between a blow and the fall that it causes

Speaker = Callable[[Sound], object]
Words = TypeVar("Words")


@dataclass
class Fleeting(Generic[Words]):
    """Words that outlast their animation, without holding up the next."""

    words: Words
    share: float = 0  # of their time that has passed


def silence(sound: Sound) -> None:
    """For a playback that nobody hears."""


class Playback:
    def __init__(
        self, stage: Stage, view: View, on_shown: Callable[[Frame], object], speaker: Speaker = silence
    ) -> None:
        self.view = view  # the one on show, which trails the battle's
        self.speed = 1.0
        self.calm = False  # reduced motion
        self.captions: list[Fleeting[Caption]] = []
        self.banner: Fleeting[Banner] | None = None
        self.particles = Particles(stage)
        self.drains: dict[int, Drain] = {}  # by fighter
        self.roll: Frame | None = None  # what the tray shows, from the moment that its dice are thrown
        self.tumble = 1.0  # how nearly those have come to rest
        self.script = Script()  # the latest to have begun
        self._stage = stage
        self._on_shown = on_shown
        self._speaker = speaker
        self._frames: deque[Frame] = deque()
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._felled: dict[int, Pose] = {}
        self._elapsed = 0.0
        self._tumble_seconds = SHORTEST_TUMBLE
        self._shake = self._shake_left = 0.0
        self._skipping = False

    @property
    def busy(self) -> bool:
        return self._beat is not None

    @property
    def animating(self) -> bool:
        afterglow = self.particles.flying or self.drains or self._shake_left or self.tumble < 1
        return bool(self.busy or self.captions or self.banner or afterglow)

    @property
    def tableau(self) -> Tableau:
        tableau = self._beat.show(self._elapsed / self._beat.seconds) if self._beat else Tableau()
        posings = dict(tableau.posings)
        for id_, pose in self._felled.items():
            posings[id_] = posings.get(id_, Posing())._replace(pose=pose, tilt=0)
        if self.calm:
            posings = {id_: each._replace(flash=0) for id_, each in posings.items()}
        return tableau._replace(posings=posings)

    @property
    def jolt(self) -> Vector2:
        """How far the board is shaken from its place."""
        left = self._shake_left
        return Vector2(cos(left * 21), 0.7 * sin(left * 29)) * self._shake * left**2

    def follow(self, preferences: Preferences) -> None:
        self.speed, self.calm = preferences.speed, preferences.reduced_motion

    def play(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        if not self.busy:
            self._beats, self._elapsed = self._perform(), 0
            self._next_beat()

    def skip(self) -> None:
        """To the end, unseen and unheard."""
        self._skipping = True
        try:
            while self._beat:
                self._next_beat()
        finally:
            self._skipping = False
        self._come_to_rest()

    def cut_to(self, view: View, roll: Frame | None) -> None:
        """Drops whatever was still to be shown."""
        self._frames.clear()
        self._beats, self._beat, self._felled = iter(()), None, {}
        self.view, self.roll = view, roll
        self.clear_words()

    def clear_words(self) -> None:
        self.captions, self.banner = [], None
        self._come_to_rest()

    def update(self, dt: float) -> None:
        self._age_words(dt * min(self.speed, FASTEST_WORDS))
        if self.speed == INSTANT:
            while self._beat:
                self._next_beat()
            self._come_to_rest()
            return
        dt *= self.speed
        self.particles.update(dt)
        self.tumble = min(self.tumble + dt / self._tumble_seconds, 1)
        self._shake_left = max(self._shake_left - dt / SHAKE_SECONDS, 0)
        drains = {
            id_: each._replace(share=each.share + dt / DRAIN_SECONDS) for id_, each in self.drains.items()
        }
        self.drains = {id_: each for id_, each in drains.items() if each.share < 1}
        self._elapsed += dt
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._next_beat()

    def _come_to_rest(self) -> None:
        self.particles.flying, self.drains, self.tumble, self._shake_left = [], {}, 1, 0

    def _age_words(self, dt: float) -> None:
        for caption in self.captions:
            caption.share += dt / CAPTION_SECONDS
        self.captions = [caption for caption in self.captions if caption.share < 1]
        if self.banner:
            self.banner.share += dt / BANNER_SECONDS
            self.banner = self.banner if self.banner.share < 1 else None

    def _next_beat(self) -> None:
        self._beat = beat = next(self._beats, None)
        self._felled = {**self._felled, **beat.fells} if beat else {}
        if not beat or self._skipping:
            return
        for sound in beat.sounds:
            self._speaker(sound)
        for spray in beat.sprays:
            if spray.matter.sign or not self.calm:
                for shed in as_shed(spray, self.view):
                    self.particles.emit(shed)
        if beat.shake and not self.calm:
            self._shake, self._shake_left = beat.shake, 1

    def _throw_dice(self, frame: Frame, seconds: float) -> None:
        """They settle as the blow lands."""
        self.roll, self.tumble, self._tumble_seconds = frame, 0, max(seconds, SHORTEST_TUMBLE)
        if not self._skipping:
            self._speaker(Sound.DICE)

    def _show(self, view: View) -> None:
        for id_, was in self.view.fighters.items():
            now = view.fighters[id_].combatant
            if now.rule is was.combatant.rule and now.state != was.combatant.state:
                self.drains[id_] = Drain(tuple(was.combatant.gauges))
        self.view = view
        self._felled = {id_: pose for id_, pose in self._felled.items() if view.fighters[id_].upright}

    def _cue(self, frame: Frame) -> Cue:
        stage = self._stage
        middle, east, south = (stage.project(Vector3(x, y, 0)).x for x, y in ((0, 0), (1, 0), (0, 1)))
        coming = [each.event for each in islice(self._frames, FORESIGHT)]
        return Cue(
            self.view, frame.view, stage.spot, (middle - east, middle - south), coming, set(self._felled)
        )

    def _perform(self) -> Iterator[Beat]:
        while self._frames:
            frame = self._frames.popleft()
            self.script = script = script_for(frame.event, self._cue(frame))
            self._stage.camera.follow(script.scene)
            thrown_for_a_choice = (
                self.roll and isinstance(self.roll.event, Asked) and isinstance(frame.event, Struck)
            )
            if rolls_of(frame) and not thrown_for_a_choice:
                self._throw_dice(frame, sum(beat.seconds for beat in script.lead))
            yield from script.lead
            if isinstance(frame.event, Struck):
                self.roll = frame  # even with no dice, or the tray would tell of an older blow
            self._show(frame.view)
            self.captions = [*self.captions, *map(Fleeting, script.captions)][-MOST_CAPTIONS:]
            if script.banner:
                self.banner = Fleeting(script.banner)
            self._on_shown(frame)
            yield from script.follow
