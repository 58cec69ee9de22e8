"""Where a replay stands and whether it is running. It shows recorded frames, and runs no command."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from gambeson.battle.battle import Frame
from gambeson.battle.events import Ended, Struck
from gambeson.battle.replay import Replay
from gambeson.battle.view import Progress
from gambeson.files.preferences import INSTANT
from gambeson.ui.board.playback.playback import Playback, Speaker, silence
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.hud.log import BattleLog
from gambeson.ui.kit.sound import Sound
from gambeson.ui.screens.replay.landmarks import landmarks
from gambeson.ui.words.event_text import rolls_of

CHOICE_SECONDS = 0.6  # a question stays this long before its answer
INSTANT_SECONDS = 0.05  # for each command, when nothing is animated
LOG_FRAMES = 600  # a jump brings no more than these into the log, so that a long battle scrubs smoothly


class Projector:
    def __init__(self, replay: Replay, stage: Stage, speaker: Speaker = silence) -> None:
        self._replay, self._steps = replay, replay.record.steps
        self._frames = lru_cache(LOG_FRAMES)(replay.frames)
        # By position, how many frames lie behind it.
        self._ends = list(accumulate(len(step.events) for step in self._steps))
        self._speaker = speaker
        self.landmarks = list(landmarks(replay))
        self.last = replay.last
        self.position = 0  # the number of commands shown, counting one that is under way
        self.running = False
        self.playback = Playback(stage, replay.view(0), self._note, speaker)
        self._log = BattleLog()
        self._log_start = 0
        self._shown = 0  # frames
        self._rested = 0.0
        self.seek(0)

    def progress_at(self, position: int) -> Progress:
        return self._steps[position].progress

    @property
    def at_end(self) -> bool:
        return self.position == self.last and not self.playback.busy

    @property
    def actor(self) -> int | None:
        """The last fighter to have been given an order."""
        for position in range(self.position, 0, -1):
            if (fighter := getattr(self._steps[position].command, "fighter", None)) is not None:
                return int(fighter)
        return None

    def log(self) -> BattleLog:
        """Brought up to the moment on show."""
        log, shown = self._log, self._shown
        start = max(shown - LOG_FRAMES, 0)
        too_few = self._log_start > max(shown - LOG_FRAMES // 2, 0)
        if too_few or self._log_start + len(log) < start:
            log.truncate(0)
            self._log_start = start
        log.truncate(shown - self._log_start)
        for index in range(self._log_start + len(log), shown):
            position = bisect_right(self._ends, index)
            log.add(self._frames(position)[index - self._ends[position]])
        return log

    def toggle(self) -> None:
        """A pause lets the command under way finish. Playing at the end starts again."""
        running = not self.running
        if running and self.at_end:
            self.seek(0)
        self.running = running and not self.at_end

    def seek(self, position: int) -> None:
        """Pauses there."""
        self.running = False
        self.position = min(max(position, 0), self.last)
        self._shown, self._rested = self._ends[self.position], 0
        roll = self._last_roll()
        self.playback.cut_to(self._replay.view(self.position), roll)

    def _last_roll(self) -> Frame | None:
        for position in range(self.position, -1, -1):
            for index, event in reversed(list(enumerate(self._steps[position].events))):
                if isinstance(event, Struck) or hasattr(event, "rolls"):
                    frame = self._frames(position)[index]
                    if isinstance(event, Struck) or rolls_of(frame):
                        return frame
        return None

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def step_on(self) -> None:
        """Plays one command, cutting short any that is under way."""
        self.running = False
        if self.playback.busy:
            self.seek(self.position)
        if self.position < self.last:
            self._advance()

    def to_landmark(self, way: int) -> None:
        """The nearest one ahead (1) or behind (-1), or else that end of the battle."""
        stops = [0, *(each.position for each in self.landmarks), self.last][::way]
        self.seek(next((stop for stop in stops if (stop - self.position) * way > 0), self.position))

    def update(self, dt: float) -> None:
        playback = self.playback
        playback.update(dt)
        if playback.busy or not self.running:
            return
        self._rested += dt
        wait = CHOICE_SECONDS / playback.speed if playback.view.progress.choice else 0
        if self.at_end:
            self.running = False
        elif self._rested >= (INSTANT_SECONDS if playback.speed == INSTANT else wait):
            self._advance()

    def _advance(self) -> None:
        self.position += 1
        self._rested = 0
        if frames := self._frames(self.position):
            self.playback.play(frames)
        else:
            self.playback.view = self._replay.view(self.position)

    def _note(self, frame: Frame) -> None:
        self._shown += 1
        if isinstance(frame.event, Ended):
            self._speaker(Sound.VICTORY if frame.event.verdict.winner else Sound.DEFEAT)
