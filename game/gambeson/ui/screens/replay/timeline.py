"""The whole battle as a strip to scrub: turns in the sides' colours, rounds below, landmarks above."""

from itertools import groupby

from pygame import FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Widget
from gambeson.ui.screens.replay.landmarks import Landmark, LandmarkKind
from gambeson.ui.screens.replay.projector import Projector

INSET = 24  # room for the knob, and for the flag at the end
SIGN = 15
SNAP = 9  # how near the pointer must be to a landmark's sign
ROUND_GAP = 22  # at least, between numbers; a long battle numbers only some
MOST_TOLD = 6
_SIGNS = {LandmarkKind.RULE: Icon.SHIELD, LandmarkKind.FALL: Icon.SKULL, LandmarkKind.END: Icon.FLAG}


class Timeline(Widget):
    reach = SIGN

    def __init__(self, projector: Projector) -> None:
        super().__init__("Timeline")
        self._projector = projector
        self.marks: tuple[int, int] | None = None  # the positions between which a film is to be made
        self._held: int | None = None  # which of them is being dragged
        self._signs = [each for each in projector.landmarks if each.kind in _SIGNS]
        turns = groupby(range(projector.last), lambda each: projector.progress_at(each).turn)
        self._turns = [(side, list(positions)) for side, positions in turns]

    @property
    def track(self) -> FRect:
        return FRect(self.rect.left + INSET / 2, self.rect.centery - 3, self.rect.width - 1.5 * INSET, 8)

    def x_of(self, position: int) -> float:
        return self.track.left + self.track.width * position / max(self._projector.last, 1)

    def _position_at(self, pointer: Vector2) -> int:
        """Above the track, a sign draws the pointer to its moment."""

        def distance(landmark: Landmark) -> float:
            return abs(self.x_of(landmark.position) - pointer.x)

        nearest = min(self._signs, key=distance, default=None)
        if nearest and distance(nearest) <= SNAP and self.rect.top <= pointer.y < self.track.top:
            return nearest.position
        share = (pointer.x - self.track.left) / self.track.width
        return round(min(max(share, 0), 1) * self._projector.last)

    def press(self, pointer: Vector2) -> None:
        away = [abs(self.x_of(each) - pointer.x) for each in self.marks or ()]
        self._held = away.index(min(away)) if away and min(away) <= SNAP else None
        self.drag(pointer)

    def drag(self, pointer: Vector2) -> None:
        """The board shows the moment under a mark that is being dragged."""
        self._projector.seek(self._position_at(pointer))
        if self._held is not None:
            self.mark(end=bool(self._held))

    def mark(self, end: bool) -> None:
        """Puts one mark at the moment on show. It pushes the other ahead of it, a step away."""
        if self.marks:
            (first, last), now = self.marks, self._projector.position
            if end:
                self.marks = min(first, max(now, 1) - 1), max(now, 1)
            else:
                now = min(now, self._projector.last - 1)
                self.marks = now, max(last, now + 1)

    def scroll(self, notches: float) -> None:
        self._projector.seek(self._projector.position - round(notches))

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        position = self._projector.position if pointer is None else self._position_at(pointer)
        progress = self._projector.progress_at(position)
        told = [each.words for each in self._signs if each.position == position][:MOST_TOLD]
        heading = f"Round {progress.round}  ·  {palette.SIDE_NAME[progress.turn]}’s turn"
        return "\n".join([heading, *told]), FRect(self.x_of(position), self.rect.top, 1, self.rect.height)

    def shows(self) -> object:
        return self._projector.position, self.marks

    def paint(self, painter: Painter, attention: Attention) -> None:
        track, now = self.track, self._projector.position
        if self.marks:
            left, right = map(self.x_of, self.marks)
            painter.box((left, track.top - 7, right - left, 22), palette.faded(palette.BRASS, 0.35))
        painter.box(track, palette.LINE, 2)
        for side, turn in self._turns:
            for end, strength in ((turn[-1] + 1, 0.3), (min(turn[-1] + 1, now), 0.95)):
                left, colour = (
                    self.x_of(turn[0]),
                    palette.mixed(palette.BAR, palette.SIDE_COLOUR[side], strength),
                )
                if end > turn[0]:
                    painter.box((left, track.top, self.x_of(end) - left, track.height), colour)
        self._paint_marks(painter)
        for position, inwards in zip(self.marks or (), (6, -6), strict=False):
            x, top, bottom = self.x_of(position), track.top - 9, track.bottom + 9
            bracket = [(x + inwards, top), (x, top), (x, bottom), (x + inwards, bottom)]
            painter.line(bracket, palette.TEXT, 3)

    def draw(self, painter: Painter, attention: Attention) -> None:
        """The knobs follow the pointer, so they are no part of the kept picture."""
        super().draw(painter, attention)
        track, x = self.track, self.x_of(self._projector.position)
        if attention.pointer and not attention.pressed:
            painter.dot((self.x_of(self._position_at(attention.pointer)), track.centery), 5, palette.TEXT)
        lit = attention.hovered or attention.pressed
        painter.dot((x, track.centery), 9, palette.BRIGHT_BRASS if lit else palette.BRASS, palette.NIGHT, 2)

    def _paint_marks(self, painter: Painter) -> None:
        track, free_from = self.track, 0.0
        for each in self._projector.landmarks:
            if each.kind is LandmarkKind.ROUND and (x := self.x_of(each.position)) >= free_from:
                painter.divider((x, track.top), track.height + 6, palette.SOFT, upright=True)
                painter.text(str(each.round), (x, track.bottom + 15), 12, palette.DIM, Typeface.BOLD, CENTRE)
                free_from = x + painter.measure(str(each.round), 12, Typeface.BOLD) + ROUND_GAP
        # Falls come first, so that the rarer signs lie on top of them.
        for each in sorted(self._signs, key=lambda each: each.kind is not LandmarkKind.FALL):
            at = self.x_of(each.position), track.top - 15
            if each.kind is LandmarkKind.END:  # the last fall is at the same moment
                at = at[0] + SIGN, at[1]
            painter.dot(at, SIGN / 2 + 1, palette.BAR)
            colour = palette.SIDE_COLOUR[each.side] if each.side else palette.BRASS
            painter.icon(_SIGNS[each.kind], at, colour, SIGN)
