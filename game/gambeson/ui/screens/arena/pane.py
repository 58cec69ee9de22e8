"""A lane as it is seen: its rule, its picture of the fight and its readings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from gambeson.battle.battle import Frame
from gambeson.battle.scenario import Scenario
from gambeson.files.reloading import Reloader
from gambeson.rules.rule import Rule
from gambeson.ui.battle.director import Director
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.board.playback.captions import draw_captions
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.hud.tags import Tags
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Finished
from gambeson.ui.kit.paint import CENTRE, RIGHT, Cached, Painter, Typeface
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena import readings
from gambeson.ui.screens.arena.ground import Ground
from gambeson.ui.screens.arena.lane import Lane
from gambeson.ui.screens.arena.readings import ROLL_HEIGHT, SCORE_HEIGHT
from gambeson.ui.screens.arena.solving import Prospect
from gambeson.ui.words.endings import reason_text
from gambeson.ui.words.phrases import counted

INSET, HEAD, ASIDE = 12, 38, 250
EXACT = (
    "The chance that each wins and the mean length, if they only stand and trade blows, Blue first.\n"
    "In the pane the computer may also shove, step back, shoot or use a power."
)
STANDING = "How many of each side are in the fight, and how much of its health the side has left."
TALLY = "How this pane’s runs ended, and their mean length. Each seed counts once."


class Pane(RuleChooser):
    def __init__(
        self, app: App, rule: Rule, scenario: Callable[[], Scenario], on_change: Callable[[], object]
    ) -> None:
        self.lane = Lane((rule, rule))
        super().__init__(app)
        self._scenario, self._on_change = scenario, on_change
        self.rect = self.picture = self._roll = self._outlook = self._tally = self._motto = FRect()
        self.reloader = Reloader(replace(scenario(), origin=None), self.rules)  # the bill watches the map
        self._duel = True
        self._told: Frame | None = None
        self._tags = Tags()
        self._readings = Cached(margin=0)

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

    def layout(self, rect: FRect, number: int, duel: bool) -> list[Widget]:
        """A low pane has its readings beside the picture, and a tall one has them under it."""
        self.rect, inside = rect, rect.inflate(-2 * INSET, -2 * INSET)
        height = ROLL_HEIGHT + 2 * SCORE_HEIGHT
        if rect.width > 1.5 * rect.height:
            self.picture = inside.move_to(width=inside.width - ASIDE - INSET)
            head = FRect(inside.right - ASIDE, inside.top, ASIDE, HEAD - 6)
            self._motto = FRect()
            self._roll = FRect(head.left, head.bottom + 8, ASIDE, ROLL_HEIGHT)
            score = FRect(head.left, inside.bottom + 8 - height + ROLL_HEIGHT, ASIDE, SCORE_HEIGHT)
        else:
            head = inside.move_to(height=HEAD)
            self._motto = FRect(head.bottomleft, (head.width, 32))
            self._roll = FRect(inside.left, inside.bottom + 6 - ROLL_HEIGHT, inside.width, ROLL_HEIGHT)
            if inside.width > 2 * ASIDE:
                self._roll.width = inside.width * 0.55
                left = self._roll.right + 20
                score = FRect(left, self._roll.top, inside.right - left, SCORE_HEIGHT)
            else:
                self._roll.top -= height - ROLL_HEIGHT
                score = FRect(self._roll.bottomleft, (inside.width, SCORE_HEIGHT))
            top = self._motto.bottom
            self.picture = FRect(inside.left, top, inside.width, self._roll.top - INSET - top)
        self._outlook, self._tally = score, score.move(0, SCORE_HEIGHT)
        self._duel = duel
        width = (head.width + 6) / len(self.groups)
        places = [FRect(head.left + index * width, head.top, width - 6, head.height) for index in (0, 1)]
        steppers = self.steppers("Rule", places)
        for stepper in steppers:
            stepper.label += f" {number}"
        tips = (
            Widget(f"Outlook {number}", self._outlook, EXACT if duel else STANDING),
            Widget(f"Tally {number}", self._tally, TALLY),
        )
        return [*steppers, *tips]

    def paint_frame(self, painter: Painter) -> None:
        painter.panel(self.rect, opacity=1)
        if place := self._motto:
            motto = " · ".join(dict.fromkeys(rule.motto for rule in self.rules))
            painter.text(motto, place.center, 13, palette.SOFT, Typeface.ITALIC, CENTRE, width=place.width)

    def draw(self, painter: Painter, ground: Ground, prospect: Finished[Prospect] | None) -> None:
        lane = self.lane
        with lane.guarded():
            if lane.director:
                self._draw_fight(ground, lane.director)
                painter.image(ground.painter.surface, self.picture.topleft)
                self._draw_progress(painter, lane.director)
        if lane.fault:
            self._draw_fault(painter)
        playback = lane.director.playback if lane.director else None
        frame, spin = (playback.roll, readings.spin_of(playback.tumble)) if playback else (None, 0)
        if not (frame and spin):  # while dice tumble, the last story stays to be read
            self._told = frame

        def paint(on: Painter) -> None:
            if self._told:
                readings.paint_story(on, self._roll, self._told)
            readings.paint_roll(on, self._roll, frame, spin)
            readings.paint_tally(on, self._tally, lane.tally)
            if self._duel:
                readings.paint_prospect(on, self._outlook, prospect)
            elif playback:
                readings.paint_squads(on, self._outlook, playback.view)

        outlook = (
            prospect
            if self._duel
            else playback and [(each.combatant, each.gone) for each in playback.view.fighters.values()]
        )
        shows = frame, spin, self._told, lane.tally, len(lane.tally), outlook
        self._readings.draw(painter, self._roll.union(self._tally).inflate(4, 0), shows, paint)

    def _draw_fight(self, ground: Ground, director: Director) -> None:
        on, stage, playback = ground.painter, ground.stage, director.playback
        bounds = stage.draw(on, playback.view, playback.tableau, Marks(goal_marks(playback.view.scenario)))
        draw_stirrings(on, stage, playback)
        self._tags.draw(on, playback.view, bounds, drains=playback.drains, moving=playback.tableau.posings)
        draw_captions(on, stage, playback, highest=4)

    def _draw_progress(self, painter: Painter, director: Director) -> None:
        place, view = self.picture, director.playback.view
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
        painter.text(told, (band.centerx, band.top + 20), 19, colour, Typeface.BOLD, CENTRE)
        painter.text(
            reason_text(verdict), (band.centerx, band.top + 41), 12, palette.SOFT, Typeface.ITALIC, CENTRE
        )

    def _draw_fault(self, painter: Painter) -> None:
        place = self.picture
        painter.box(place, palette.WELL)
        painter.text(
            "This rule failed", (place.centerx, place.top + 50), 19, palette.BAD, Typeface.BOLD, CENTRE
        )
        at = place.centerx, place.top + 86
        painter.paragraph(self.lane.fault, at, place.width - 40, 14, align=CENTRE, most_lines=8)
