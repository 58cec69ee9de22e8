"""One battle's share of a film: the rule above, the action, and below it what the last blow came to."""

from collections import deque

from pygame import FRect, Surface

from gambeson.battle.battle import Frame
from gambeson.battle.events import Contested, Ended, Harmed, Struck
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.captions import draw_captions
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import Marks, Stage
from gambeson.ui.film.camera import FilmCamera, action_in
from gambeson.ui.film.take import Take, round_of
from gambeson.ui.hud.prose import Hand
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Painter, Typeface
from gambeson.ui.kit.spare_time import Chores
from gambeson.ui.words.event_text import tell
from gambeson.ui.words.lines import Line, Run, Tone

HEAD, ROW, MARGIN = 38, 21, 12
WIDE = 600  # a narrower pane needs more rows for its words
READING_SECONDS = 1.5  # from a blow to the next step
HANDS = {  # in the order in which they get room
    Tone.HEADING: Hand(16, palette.BRASS, Typeface.BOLD),
    Tone.STORY: Hand(16, palette.TEXT),
    Tone.LOSS: Hand(14, palette.WOUND_TEXT),
    Tone.GAIN: Hand(14, palette.GOOD),
    Tone.ROLL: Hand(14, palette.SOFT),
}


class FilmPane:
    def __init__(self, take: Take, pixels: tuple[int, int], scale: float) -> None:
        self._take, self._replay = take, Replay(take.record)
        self._painter = Painter(Surface(pixels, depth=32), scale)
        self._whole = whole = FRect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self._rows = 3 if whole.width >= WIDE else 6
        self._foot = whole.bottom - self._rows * ROW - MARGIN
        self._stage = stage = Stage(take.record.scenario.board, pixels)
        self._camera = stage.camera = stage.diorama.camera = FilmCamera(
            stage.diorama.board, stage.camera.focus
        )
        # Words float up from the fighters, so these keep clear of the top.
        stage.fit(
            self._painter, whole, FRect(MARGIN, HEAD + 44, whole.width - 2 * MARGIN, self._foot - HEAD - 52)
        )
        self._shots: dict[int, set[Cell]] = {}
        self._readied: object = None
        self.rewind()

    def planning(self) -> Chores:
        action: dict[int, set[Cell]] = {}
        for step in self._take.steps:
            yield action.setdefault(step, action_in(self._replay.view(step - 1), self._replay.frames(step)))
        self._shots = self._camera.plan(action) if action else {}
        view = self._playback.view
        opening = next(iter(self._shots.values()), None)
        self._shots[self._take.start + 1] = (
            opening or {each.cell for each in view.fighters.values()} or {(0, 0)}
        )
        self.rewind()

    def rewind(self) -> None:
        start = self._take.start
        self._playback = Playback(self._stage, self._replay.view(start), self._note)
        self._coming = deque(self._take.steps)
        self._round = round_of(self._take.record, start + 1)
        self._lines: list[Line] = []
        self._told = False  # whether the lines are of the step under way
        self._wait = 0.0
        self._cut(start + 1)

    @property
    def finished(self) -> bool:
        return not (self._coming or self._playback.animating)

    def advance(self, seconds: float) -> None:
        playback = self._playback
        playback.update(seconds)
        self._wait -= seconds
        while self._coming and not playback.busy and self._wait <= 0:
            step = self._coming.popleft()
            self._cut(step)
            self._round, self._told = round_of(self._take.record, step), False
            playback.play(self._replay.frames(step))
        playback.banner = None  # the heading has the round, and the words below have the result

    def _cut(self, step: int) -> None:
        if step in self._shots:
            self._camera.aim(self._shots[step])

    def _note(self, frame: Frame) -> None:
        """A blow starts the words afresh, and what follows from it is added."""
        lines = [each for each in tell(frame) if each.tone in HANDS]
        if not any(each.tone is Tone.STORY for each in lines):
            return
        afresh = not self._told or isinstance(frame.event, Struck | Contested)
        if isinstance(frame.event, Ended):  # the last blow stays beside the result
            self._lines = [lines[0], *self._lines] if self._told else lines
        else:
            self._lines = lines if afresh else self._lines + lines
        self._told = True
        self._wait = READING_SECONDS if afresh or isinstance(frame.event, Harmed) else max(self._wait, 0.7)

    def readying(self) -> Chores:
        """Makes the scenery after a cut, a little at a time."""
        if self._readied != (seen := (self._camera.cell, self._camera.origin)):
            self._readied = seen
            yield from self._stage.diorama.making(self._camera)

    def picture(self) -> Surface:
        painter, stage, playback = self._painter, self._stage, self._playback
        marks = Marks(goal_marks(playback.view.scenario))
        stage.draw(painter, playback.view, playback.tableau, marks)
        while stage.diorama.busy:
            stage.draw(painter, playback.view, playback.tableau, marks)
        playback.particles.draw(painter)  # but no shake or dimming, which would store every pixel again
        stage.draw_tags(painter, playback.view, drains=playback.drains)
        draw_captions(painter, stage, playback, HEAD + 4)
        self._draw_head()
        self._draw_words()
        painter.box(self._whole, None, 0, palette.BAR, 2)
        return painter.surface

    def _draw_head(self) -> None:
        painter, width, view = self._painter, self._whole.width, self._playback.view
        painter.box((0, 0, width, HEAD), palette.BAR)
        moment = f"Round {self._round}"
        painter.text(moment, (width - MARGIN, HEAD / 2), 14, palette.SOFT, align=RIGHT)
        a, b = (view.rule(side).name for side in Side)
        names = [Run(a)] if a == b else [Run(a, Side.A), Run(" and "), Run(b, Side.B)]
        room = width - 3 * MARGIN - painter.measure(moment, 14)
        hands = [Hand(size, palette.BRASS, Typeface.BOLD) for size in (18, 15, 12)]
        hand = next((each for each in hands if each.measure(painter, names) <= room), hands[-1])
        hand.paint(painter, names, (MARGIN, HEAD / 2), room)

    def _draw_words(self) -> None:
        painter, width = self._painter, self._whole.width - 2 * MARGIN
        painter.box((0, self._foot, self._whole.width, self._whole.height), palette.BAR)
        rows: list[tuple[Hand, list[Run]]] = []
        for tone, hand in HANDS.items():
            gap = Run(" " if tone is Tone.STORY else "  ·  ")
            runs = [run for line in self._lines if line.tone is tone for run in (gap, *line.runs)][1:]
            wrapped = [(hand, row) for row in hand.wrap(painter, runs, width)]
            if tone is not Tone.ROLL or len(rows) + len(wrapped) <= self._rows:  # half a roll would mislead
                rows += wrapped
        for index, (hand, row) in enumerate(rows[: self._rows]):
            middle = self._whole.centerx, self._foot + MARGIN / 2 + (index + 0.5) * ROW
            hand.paint(painter, row, middle, width, CENTRE)

    def close(self) -> None:
        self._stage.close()
