"""The replay screen, which puts the stage, the projector, the bars and the input together."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.replay import Replay
from gambeson.battle.view import Fighter
from gambeson.files.saves import SavedBattle
from gambeson.ui.battle.panels import notes, tool_bar, top_bar
from gambeson.ui.battle.panels.corners import MARGIN
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.captions import draw_banner, draw_captions
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.scene import StageScene
from gambeson.ui.board.playback.speed import next_speed
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.film.dialog import offer_film
from gambeson.ui.film.take import Take, of_rounds, round_of
from gambeson.ui.hud.card_rehearsal import CardRehearsal
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerDown, Press, WheelTurn
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Painted, column, lay_out, pad, row, space
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.bars import (
    FILM,
    FILM_HEIGHT,
    FOOT_HEIGHT,
    MARK_END,
    MARK_START,
    TAKE_OVER,
    film_bar,
    foot_bar,
    head_bar,
)
from gambeson.ui.screens.replay.panels import ReplayPanels
from gambeson.ui.screens.replay.projector import Projector
from gambeson.ui.screens.replay.take_over import offer_take_over
from gambeson.ui.screens.replay.timeline import Timeline

LOW_VIEW = 640  # under this height the board needs the room: no brief, and a card only when asked for
TRAY_ROOM = 230  # at least, so that the log keeps still above it


class ReplayScene(StageScene):
    smallest_view = TIGHT_VIEW

    def __init__(self, app: App, saved: SavedBattle) -> None:
        super().__init__(app, saved.scenario.board)
        self._record = saved.record
        self._cards = CardRehearsal()
        self.projector = projector = Projector(Replay(saved.record), self.stage, app.sounds.play)
        self.log_open = False
        self._timeline = Timeline(projector)
        self._panels = ReplayPanels(projector.playback)
        self._pointed_at: int | None = None
        self._followed: int | None = None  # whose card stays on show
        self._log: Widget | None = None
        self._built_for: object = None
        self._sight: object = None  # all that the fighter pointed at depends on
        self._deeds: dict[Input, Callable[[], object]] = {
            **self._camera.actions,
            Input.CONFIRM: projector.toggle,
            Input.CURSOR_LEFT: projector.step_back,
            Input.CURSOR_RIGHT: projector.step_on,
            Input.CURSOR_UP: partial(projector.to_landmark, -1),
            Input.CURSOR_DOWN: partial(projector.to_landmark, 1),
            Input.FIRST: partial(projector.seek, 0),
            Input.LAST: partial(projector.seek, projector.last),
            Input.SPEED: partial(next_speed, app),
            Input.NEXT_FIGHTER: self._follow_next,
            Input.LOG: self._toggle_log,
            Input.PAGE_UP: partial(self._scroll, tool_bar.PAGE),
            Input.PAGE_DOWN: partial(self._scroll, -tool_bar.PAGE),
            Input.HELP: self._help,
            TAKE_OVER: partial(offer_take_over, app, saved, projector),
            FILM: self._toggle_marks,
            MARK_START: partial(self._mark, end=False),
            MARK_END: partial(self._mark, end=True),
            Input.SAVE: self._film,
            Input.CANCEL: self._leave,
        }
        projector.toggle()

    @property
    def playback(self) -> Playback:
        return self.projector.playback

    @property
    def animating(self) -> bool:
        return super().animating or self.projector.running

    @property
    def _room(self) -> FRect:
        """Between the bars."""
        window, foot = self.app.view, FOOT_HEIGHT + FILM_HEIGHT * bool(self._take)
        return FRect(0, top_bar.HEIGHT, window.width, window.height - top_bar.HEIGHT - foot)

    @property
    def _take(self) -> Take | None:
        """What is marked for filming."""
        return Take(self._record, *marks) if (marks := self._timeline.marks) else None

    @property
    def carded(self) -> Fighter | None:
        view = self.playback.view
        chooser = view.progress.choice.fighter if view.progress.choice else None
        unasked = (chooser, self.projector.actor) if self.app.view.height >= LOW_VIEW else ()
        wanted = self._pointed_at, self._followed, *unasked
        return next(
            (view.fighters[each] for each in wanted if each is not None and each in view.fighters), None
        )

    def layout(self) -> None:
        room = self._room
        right = tool_bar.LOG_WIDTH + 24 if self.log_open else 24
        self.fit_stage(FRect(24, room.top - 12, room.width - 24 - right, room.height + 8))
        self._refresh()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            for action in (event.menu_action, event.action):
                if action in self._deeds:
                    self._deeds[action]()
                    break
        else:
            self._mouse(event)
        self._refresh()

    def _mouse(self, event: InputEvent) -> None:
        if self.controls.handle(event) and isinstance(event, PointerDown | WheelTurn):
            return
        if self._camera.handle(event):
            self._point()
            self._followed = self._pointed_at

    def _point(self) -> None:
        before, view, camera = self._pointed_at, self.playback.view, self.stage.camera
        away = self.app.by_keyboard or self.controls.hovered
        sight = bool(away), self.app.mouse, camera.origin, camera.cell, camera.turn, view
        if sight == self._sight:
            return
        self._sight = sight
        cell = None if away else self.stage.pick(self.app.mouse, view)
        self._pointed_at = fighter.id if cell and (fighter := view.occupants.get(cell)) else None
        if self._pointed_at != before:
            self.app.redraw()

    def _follow_next(self) -> None:
        """After the last, nobody: the card goes with the action again."""
        ring = [None, *(each.id for each in self.playback.view.occupants.values()), None]
        self._followed = ring[ring.index(self._followed) + 1 if self._followed in ring else 1]

    def _toggle_log(self) -> None:
        self.log_open = not self.log_open
        self.layout()

    def _toggle_marks(self) -> None:
        """They start around the round on show."""
        projector = self.projector
        if self._take or not projector.last:
            self._timeline.marks = None
        else:
            projector.seek(projector.position)
            now = round_of(self._record, min(projector.position + 1, projector.last))
            take = of_rounds(self._record, now, now)
            self._timeline.marks = take.start, take.steps[-1]
        self.layout()

    def _mark(self, end: bool) -> None:
        if not self._take:
            self._toggle_marks()
        self._timeline.mark(end)

    def _film(self) -> None:
        if take := self._take:
            view = self.playback.view
            offer_film(self.app, [take], f"{view.scenario.title} {view.progress.rules[0].name}")

    def _scroll(self, notches: int) -> None:
        if self._log:
            self._log.scroll(notches)

    def _help(self) -> None:
        key = self.app.keys.label
        lines = (
            f"{key(Input.CONFIRM)} plays and pauses, and {key(Input.SPEED)} changes the speed.",
            "Left and Right step by one command.",
            "Up and Down jump between rounds, falls and rule changes.",
            f"{key(Input.FIRST)} and {key(Input.LAST)} go to the start and the end.",
            f"{key(Input.NEXT_FIGHTER)} or a click keeps a fighter’s card on show.",
            f"{key(Input.LOG)} opens the log, and {key(TAKE_OVER)} takes the battle over.",
            f"{key(FILM)} marks a stretch to save as a GIF.",
        )
        self.app.push(Notice(self.app, "Watching a replay", "\n".join(lines)))

    def _leave(self) -> None:
        if len(self.app.scenes) > 1:
            self.app.pop()
        else:
            self.app.routes.to_title()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.projector.update(dt)
        self._point()
        self._refresh()

    def _refresh(self) -> None:
        """Rebuilds the widgets, if anything that they show has changed."""
        app, projector, panels, view = self.app, self.projector, self._panels, self.playback.view
        # A card that comes with pointing at a fighter must not take the pointer from it.
        card = [(panels.card, ""), *panels.tips] if panels.card and self._pointed_at is None else []
        patches = [(panels.tray, ""), *card]
        state = (
            projector.running,
            projector.position == 0,
            projector.at_end,
            view.progress,
            self._timeline.marks,
        )
        shows = state, patches, self.log_open, app.preferences, app.view, app.keys.pad_hints
        if shows == self._built_for:
            return
        self._built_for = shows
        self._log = projector.log().widget(FRect()) if self.log_open else None
        brief = Painted(lambda painter, place: notes.paint_brief(painter, place, view), notes.WIDTH)
        brief.reach = 24
        log = column(self._log.grow()).sized(tool_bar.LOG_WIDTH + 12) if self._log else None
        corners = row(brief if app.view.height >= LOW_VIEW else None, space(), log).grow()
        tree = column(
            head_bar(app, self._deeds, view, self.log_open),
            pad(corners, (MARGIN, 14, MARGIN, max(TRAY_ROOM, panels.tray.height + 24))),
            film_bar(app, self._deeds, take) if (take := self._take) else None,
            foot_bar(app, self._deeds, projector, self._timeline),
            gap=0,
        )
        tips = [Widget(f"Panel {index}", *patch) for index, patch in enumerate(patches)]
        self.controls.replace([*tips, *lay_out(tree, app.painter, app.view)])
        app.redraw()

    def prepare(self) -> bool:
        return super().prepare() and self._cards.prepare(self.playback.view, self.app.scale)

    def draw(self, painter: Painter) -> None:
        playback, panels = self.playback, self._panels
        focus = {each for each in (self._pointed_at, self._followed) if each is not None}
        marks = Marks(
            goal_marks(playback.view.scenario),
            outlines=dict.fromkeys(focus, palette.BRIGHT_BRASS),
        )
        self.stage.draw(painter, playback.view, playback.tableau, marks)
        draw_stirrings(painter, self.stage, playback)
        if self._log:
            self.projector.log()  # which brings it up to date
        self.stage.draw_tags(painter, playback.view, focus, playback.drains)
        draw_captions(painter, self.stage, playback)
        draw_banner(painter, self.app.view, playback)
        panels.draw(painter, self._room, self.carded)
        self.controls.draw(painter)
