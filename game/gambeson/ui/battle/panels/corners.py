"""The panels in the corners, and the words between them."""

from pygame import FRect
from pygame.typing import Point

from gambeson.field.geometry import Cell
from gambeson.ui.battle.panels import notes, top_bar
from gambeson.ui.battle.panels.legend import LegendStrip
from gambeson.ui.battle.panels.preview_panel import PreviewPanel, preview_items
from gambeson.ui.battle.panels.threat_panel import ThreatPanel
from gambeson.ui.battle.planning.overlays import Legend
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.planning.threat_preview import ThreatPreview
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.hud.card import FighterCard
from gambeson.ui.hud.forecast import ForecastPanel
from gambeson.ui.hud.tray import DiceTray
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import RIGHT, Cached, Painter
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.words.previews import side_effects

MARGIN = 20
FOOT = 18
FORECAST_SIZE = (312, 440)  # about
TOP = top_bar.HEIGHT + 18


class Panels:
    def __init__(self, planner: Planner, stage: Stage, lookout: ThreatPreview, keys: Keymap) -> None:
        self._keys = keys
        self._lookout = lookout
        self._stage = stage
        self._planner = planner
        self._brief = Cached()
        self._forecast = ForecastPanel()
        self._preview = PreviewPanel()
        self._card = FighterCard()
        self._tray = DiceTray()
        self._threats = ThreatPanel()
        self._legend = LegendStrip()
        self._ground: tuple[object, list[str]] = None, []
        self.solid: list[FRect] = []  # as last drawn, those that a click must not pass through
        self.odds: list[FRect] = []  # the forecast or the threats, which a click passes through
        self.card_height = 0.0  # the tallest so far, so that what stands above it keeps still
        self.tips: list[tuple[FRect, str]] = []

    @property
    def state(self) -> object:
        return self.solid, self.odds, self.tips, self.card_height

    def widgets(self) -> list[Widget]:
        """Unseen patches over the panels, which take clicks and show tooltips."""
        patches = [*((place, "") for place in self.solid), *self.tips]
        return [Widget(f"Panel {index}", place, tip) for index, (place, tip) in enumerate(patches)]

    def _forecast_corner(self, window: FRect, plan: Order) -> tuple[float, float]:
        cells = [*(each.cell for each in (plan.fighter, plan.target) if each), *plan.area]
        return self._clear_corner(window, cells, FORECAST_SIZE)

    def _clear_corner(self, window: FRect, cells: list[Cell], size: Point) -> tuple[float, float]:
        """At the top right, unless a panel there would hide the cells that it is about."""
        points = [self._stage.point(cell, 1) for cell in cells]
        right = FRect((0, 0), size).move_to(topright=(window.right - MARGIN, TOP))
        width = self._stage.cell_width

        def hidden(place: FRect) -> int:
            return sum(map(place.inflate(1.5 * width, width).collidepoint, points))

        return min(right, right.move_to(left=MARGIN), key=hidden).topright

    def draw(self, painter: Painter, window: FRect, legend: Legend | None, by_keyboard: bool) -> None:
        view = self._planner.view
        self.solid, self.tips = [], []
        brief = FRect(MARGIN + 4, TOP + 4, notes.WIDTH, 304)
        shows = view.progress.rules, view.progress.held
        self._brief.draw(painter, brief, shows, lambda on: notes.paint_brief(on, brief, view))
        self._draw_card(painter, window, by_keyboard)
        self._draw_corner(painter, window, legend)
        self.odds = self._draw_odds(painter, window)

    def _draw_odds(self, painter: Painter, window: FRect) -> list[FRect]:
        planner, lookout = self._planner, self._lookout
        plan = planner.plan if planner.director.taking_orders else None
        if plan and (odds := plan.forecast):
            corner = self._forecast_corner(window, plan)
            pushes = [each for each in plan.pushes if each != odds.push]  # which the forecast tells itself
            more = list(side_effects(plan.view, plan.preview, pushes))
            key = self._keys.label(Input.WHAT_IF) if plan.target else ""
            return [
                self._forecast.draw(painter, corner, plan.view, plan.fighter, odds.target, odds, more, key)
            ]
        if plan and plan.action and (plan.touches_tracks or plan.area or preview_items(plan)):
            return [self._preview.draw(painter, self._forecast_corner(window, plan), plan, plan.action)]
        if lookout.fighter:
            corner = self._clear_corner(window, [lookout.fighter.cell], FORECAST_SIZE)
            return [self._threats.draw(painter, corner, lookout.fighter, lookout.danger)]
        return []

    def _draw_card(self, painter: Painter, window: FRect, by_keyboard: bool) -> None:
        planner, view = self._planner, self._planner.view
        choice = view.progress.choice
        chooser = view.fighters[choice.fighter] if choice else None
        studied = view.fighters[planner.studied.id] if planner.studied else None
        resting = chooser or studied or planner.selected or view.fighters.get(planner.director.actor or 0)
        if fighter := planner.pointed_at or resting:
            drain = planner.director.playback.drains.get(fighter.id)
            card = self._card.draw(painter, (MARGIN, window.bottom - FOOT), view, fighter, drain)
            self.card_height = max(self.card_height, card.height)
            # A card that comes with pointing at a fighter must not take the pointer from it.
            if fighter is resting or by_keyboard:
                self.solid.append(card)
                self.tips = list(self._card.tips)

    def _draw_corner(self, painter: Painter, window: FRect, legend: Legend | None) -> None:
        planner = self._planner
        right, bottom = window.right - MARGIN, window.bottom - FOOT
        if frame := planner.director.last_roll:
            playback = planner.director.playback
            self.solid.append(
                self._tray.draw(painter, (right, bottom), frame, playback.tumble, playback.calm)
            )
            bottom = self.solid[-1].top - 8
        if legend:
            bottom = self._legend.draw(painter, (right, bottom), legend).top - 8
        if planner.cursor:
            if self._ground[0] != (where := (planner.view, planner.cursor)):
                self._ground = where, notes.ground_lines(*where)
            for row, line in enumerate(self._ground[1]):
                painter.pill(line, (right, bottom - 12 - 27 * row), palette.SOFT, 12, RIGHT)
