"""Playing frames back, one animation after another. It knows nothing of who sent the commands."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from gambeson.battle.battle import Frame
from gambeson.battle.view import View
from gambeson.ui.battle.animations import script_for
from gambeson.ui.battle.script import Banner, Beat, Caption, Cue, Tableau
from gambeson.ui.battle.stage import Stage

CAPTION_SECONDS = 1.2
BANNER_SECONDS = 1.2

Words = TypeVar("Words")


@dataclass
class Fleeting(Generic[Words]):
    """Words that outlast their animation, without holding up the next."""

    words: Words
    share: float = 0  # of their time that has passed


class Playback:
    def __init__(self, stage: Stage, view: View, on_shown: Callable[[Frame], object]) -> None:
        self.view = view  # the one on show, which trails the battle's
        self.speed = 1.0
        self.captions: list[Fleeting[Caption]] = []
        self.banner: Fleeting[Banner] | None = None
        self._stage = stage
        self._on_shown = on_shown
        self._frames: deque[Frame] = deque()
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None

    @property
    def animating(self) -> bool:
        return bool(self.busy or self.captions or self.banner)

    @property
    def tableau(self) -> Tableau:
        return self._beat.show(self._elapsed / self._beat.seconds) if self._beat else Tableau()

    def play(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        if not self.busy:
            self._beats = self._perform()
            self._beat, self._elapsed = next(self._beats, None), 0

    def skip(self) -> None:
        while self._beat:
            self._beat = next(self._beats, None)

    def clear_words(self) -> None:
        self.captions, self.banner = [], None

    def update(self, dt: float) -> None:
        dt *= self.speed
        for caption in self.captions:
            caption.share += dt / CAPTION_SECONDS
        self.captions = [caption for caption in self.captions if caption.share < 1]
        if self.banner:
            self.banner.share += dt / BANNER_SECONDS
            self.banner = self.banner if self.banner.share < 1 else None
        self._elapsed += dt
        while self._beat and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._beat = next(self._beats, None)

    def _perform(self) -> Iterator[Beat]:
        while self._frames:
            frame = self._frames.popleft()
            script = script_for(frame.event, Cue(self.view, frame.view, self._stage.spot))
            for cell in script.scene:
                self._stage.camera.reveal(cell)
            yield from script.lead
            self.view = frame.view
            self.captions += [Fleeting(caption) for caption in script.captions]
            if script.banner:
                self.banner = Fleeting(script.banner)
            self._on_shown(frame)
            yield from script.follow
