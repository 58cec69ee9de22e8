"""A lane as it is seen: its rule, its picture of the fight and its readings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from gambeson.battle.battle import Frame
from gambeson.battle.scenario import Scenario
from gambeson.files.reloading import Reloader
from gambeson.plurals import counted
from gambeson.rules.rule import Rule
from gambeson.ui.battle.director import Director
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.captions import draw_captions
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Finished
from gambeson.ui.kit.layout import (
    Node,
    Painted,
    Paragraph,
    behind,
    column,
    grid,
    row,
    scroll,
)
from gambeson.ui.kit.layout.displays import Display, PanelFace
from gambeson.ui.kit.paint import CENTRE, RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena import readings
from gambeson.ui.screens.arena.ground import SharedStage
from gambeson.ui.screens.arena.lane import Lane
from gambeson.ui.screens.arena.readings import ROLL_HEIGHT, SCORE_HEIGHT
from gambeson.ui.screens.arena.solving import Prospect
from gambeson.ui.words.endings import reason_text

ASIDE = 250
LOWEST_WITH_MOTTO = 520
EXACT = (
    "The chance that each wins and the mean length, if they only stand and trade blows, Blue first.\n"
    "In the pane the computer may also shove, step back, shoot or use a power."
)
STANDING = "How many of each side are in the fight, and how much of its health the side has left."
TALLY = (
    "How this pane’s runs ended, and their mean length, with its 10th and 90th percentiles in brackets.\n"
    "Each seed counts once. The Fighters button shows who fell."
)


class LivePicture(Display):
    """Painted on every frame, since the fight never keeps still."""

    fills_height = True

    def __init__(self, paint: Callable[[Painter], object]) -> None:
        super().__init__("")
        self._paint = paint

    def draw(self, painter: Painter, attention: Attention) -> None:
        self._paint(painter)


class Pane(RuleChooser):
    def __init__(
        self, app: App, rule: Rule, scenario: Callable[[], Scenario], on_change: Callable[[], object]
    ) -> None:
        self.lane = Lane((rule, rule))
        super().__init__(app)
        self._scenario, self._on_change = scenario, on_change
        self.face, self.picture = PanelFace("", 1, None), LivePicture(lambda painter: None)
        self.face.passive = True  # a drag or the wheel moves the camera
        self.reloader = Reloader(replace(scenario(), origin=None), self.rules)  # the lineup watches the map
        self._told: Frame | None = None

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self.lane.rules

    @property
    def scenario(self) -> Scenario:
        return self._scenario()

    def apply(self, a: Rule, b: Rule) -> None:
        self.lane.rules = a, b
        self._on_change()

    def reload(self) -> bool:
        """Takes up a house rule that has been saved. True if a save was read, good or broken."""
        saved = self.reloader.poll(self.app.now, self.rules)
        if saved and self.reloader.rules != self.rules:
            self.apply(*self.reloader.rules)
        return saved

    def node(
        self,
        number: int,
        size: Vector2,
        ground: SharedStage,
        prospect: Callable[[], Finished[Prospect] | None] | None,
        show_fighters: Callable[[], object],
        film: Callable[[], object],
    ) -> Node:
        """A low, wide pane has its readings beside the picture. Only a duel has a prospect."""
        lane = self.lane
        steppers = self.steppers("Rule")
        for stepper in steppers:
            stepper.label += f" {number}"
        head = row(*(each.sized(0).grow() for each in steppers), gap=6)
        self.picture = LivePicture(partial(self._draw, ground)).sized(height=110).grow()
        roll = Painted(self._paint_roll, height=ROLL_HEIGHT, shows=self._roll)
        if prospect:
            outlook = Painted(
                lambda on, at: readings.paint_prospect(on, at, prospect()), shows=prospect, tooltip=EXACT
            )
        else:
            outlook = Painted(self._paint_squads, shows=self._squads, tooltip=STANDING)
        tally = Painted(
            lambda on, at: readings.paint_tally(on, at, lane.tally),
            shows=lambda: (lane.tally, len(lane.tally)),
            tooltip=TALLY,
        )
        outlook.label, tally.label = f"Outlook {number}", f"Tally {number}"
        buttons = (
            Button("Fighters", show_fighters, tooltip="Who fell, and what each did, over the tally."),
            Button("Film", film, tooltip="Saves this pane’s run so far as a GIF."),
        )
        scores = column(
            outlook.sized(height=SCORE_HEIGHT),
            tally.sized(height=SCORE_HEIGHT),
            row(*(each.sized(height=28).grow() for each in buttons)),
            gap=0,
        )
        if size.y < LOWEST_WITH_MOTTO and size.x <= 2 * ASIDE + 50:
            content = column(head, self.picture, scroll(f"Readings {number}", scores, roll))
        elif size.y < LOWEST_WITH_MOTTO:
            aside = column(head, scroll(f"Readings {number}", roll, scores, gap=0)).sized(ASIDE)
            content = row(column(self.picture).grow(), aside, gap=12)
        else:
            motto = " · ".join(dict.fromkeys(rule.motto for rule in self.rules))
            words = Paragraph(motto, 13, face=Typeface.ITALIC, align=CENTRE, most_lines=2).sized(height=38)
            content = column(head, words, self.picture, grid(roll, scores, least=ASIDE, gap=12), gap=4)
        return behind(self.face, content, (12, 10, 12, 10)).sized(0).grow()

    @property
    def _playback(self) -> Playback | None:
        return self.lane.director.playback if self.lane.director else None

    def _roll(self) -> tuple[Frame | None, int, Frame | None]:
        """The dice, their spin, and the story: while dice tumble, the last one stays to be read."""
        playback = self._playback
        frame, spin = (playback.roll, readings.spin_of(playback.tumble)) if playback else (None, 0)
        if not (frame and spin):
            self._told = frame
        return frame, spin, self._told

    def _paint_roll(self, painter: Painter, place: FRect) -> None:
        frame, spin, told = self._roll()
        if told:
            readings.paint_story(painter, place, told)
        readings.paint_roll(painter, place, frame, spin)

    def _squads(self) -> object:
        playback = self._playback
        return playback and [(each.combatant, each.gone) for each in playback.view.fighters.values()]

    def _paint_squads(self, painter: Painter, place: FRect) -> None:
        if self._playback:
            readings.paint_squads(painter, place, self._playback.view)

    def _draw(self, ground: SharedStage, painter: Painter) -> None:
        lane = self.lane
        with lane.guarded():
            if lane.director:
                self._draw_fight(ground, lane.director)
                painter.image(ground.painter.surface, self.picture.rect.topleft)
                self._draw_progress(painter, lane.director)
        if lane.fault:
            self._draw_fault(painter)

    def _draw_fight(self, ground: SharedStage, director: Director) -> None:
        on, stage, playback = ground.painter, ground.stage, director.playback
        stage.draw(on, playback.view, playback.tableau, Marks(goal_marks(playback.view.scenario)))
        draw_stirrings(on, stage, playback)
        stage.draw_tags(on, playback.view, drains=playback.drains)
        draw_captions(on, stage, playback, highest=34)  # below the round and the turn

    def _draw_progress(self, painter: Painter, director: Director) -> None:
        place, view = self.picture.rect, director.playback.view
        pill = partial(painter.pill, size=12)
        pill(f"Round {max(view.progress.round, 1)}", (place.left + 8, place.top + 20), palette.SOFT, align=0)
        if not (director.over and (verdict := view.progress.verdict)):
            side = view.progress.turn
            told = f"{palette.SIDE_NAME[side]}’s turn"
            pill(told, (place.right - 8, place.top + 20), palette.SIDE_COLOUR[side], align=RIGHT)
            return
        winner, band = verdict.winner, FRect(place.left, place.bottom - 54, place.width, 54)
        colour = palette.SIDE_COLOUR[winner] if winner else palette.BRASS
        painter.box(band, palette.faded(palette.NIGHT, 0.86))
        painter.box(band.move_to(height=2), colour)
        told = f"{palette.SIDE_NAME[winner]} wins in" if winner else "A draw after"
        told += f" {counted(verdict.rounds, 'round')}"
        write = partial(painter.text, align=CENTRE, width=band.width)
        write(told, (band.centerx, band.top + 20), 19 if band.width > 220 else 14, colour, Typeface.BOLD)
        write(reason_text(verdict), (band.centerx, band.top + 41), 12, palette.SOFT, Typeface.ITALIC)

    def _draw_fault(self, painter: Painter) -> None:
        place = self.picture.rect
        painter.box(place, palette.WELL)
        painter.text(
            "This rule failed", (place.centerx, place.top + 24), 19, palette.BAD, Typeface.BOLD, CENTRE
        )
        at, lines = (place.centerx, place.top + 54), int(place.height - 44) // 20
        painter.paragraph(self.lane.fault, at, place.width - 20, 14, align=CENTRE, most_lines=lines)
