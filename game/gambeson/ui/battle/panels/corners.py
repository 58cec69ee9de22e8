"""The panels in the corners, and the words between them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.forecast import Forecast
from gambeson.field.geometry import Cell
from gambeson.ui.battle.panels import notes, top_bar
from gambeson.ui.battle.panels.legend import HEIGHT, legend_strip
from gambeson.ui.battle.panels.places import NARROW_WIDTH, folded, inside
from gambeson.ui.battle.panels.preview_panel import preview_forms, preview_items
from gambeson.ui.battle.panels.threat_panel import threat_forms
from gambeson.ui.battle.planning.overlays import Legend
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.planning.threat_preview import ThreatPreview
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.hud.card import FighterCard
from gambeson.ui.hud.forecast import WIDTH, ForecastPanel
from gambeson.ui.hud.inset import Inset
from gambeson.ui.hud.tray import DiceTray
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input, Keymap
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.words.forecasts import Item
from gambeson.ui.words.previews import knock_ons, sequels, side_effects

MARGIN = 20
TOP = top_bar.HEIGHT + 10
GAP = 8
SHORTEST_ODDS = 230  # the height that the odds need, once folded
LONGEST_WAIT = 2  # frames


class Panels:
    def __init__(self, planner: Planner, stage: Stage, lookout: ThreatPreview, keys: Keymap) -> None:
        self._keys = keys
        self._lookout = lookout
        self._stage = stage
        self._planner = planner
        self.briefing: notes.Briefing = notes.motto_and_tip
        self._brief = Inset("Brief", "topleft")
        self._forecast = ForecastPanel()
        self._other_odds = Inset("Odds", "topright")
        self._card = FighterCard()
        self._tray = DiceTray()
        self._legend = Inset("Legend", "bottomright")
        self.dice: FRect | None = None  # as last drawn
        self._ground: tuple[object, list[str]] = None, []
        self._more: tuple[Order | None, list[Item]] = None, []
        self.solid: list[FRect] = []  # as last drawn, those that a click must not pass through
        self.odds: list[FRect] = []  # the forecast or the threats, which a click passes through
        self.card_height = 0.0  # the tallest so far, so that what stands above it keeps still
        self.tips: list[tuple[FRect, str]] = []
        self.waited = 0  # frames for which the card or the odds have been left as they were
        self._odds_shown: Inset | None = None
        self._card_shown = self._card_solid = False

    @property
    def state(self) -> object:
        return self.solid, self.odds, self.tips, self.card_height

    def widgets(self) -> list[Widget]:
        """Unseen patches over the panels, which take clicks and show tooltips."""
        patches = [*((place, "") for place in self.solid), *self.tips]
        return [Widget(f"Panel {index}", place, tip) for index, (place, tip) in enumerate(patches)]

    def draw(
        self,
        painter: Painter,
        window: FRect,
        taken: Sequence[FRect],
        tools: Sequence[FRect],
        legend: Legend | None,
        by_keyboard: bool,
        late: Callable[[], bool],
    ) -> None:
        """Each panel makes do with the room that `taken`, and the panels before it, have left.

        In a low window the odds may take the place of the `tools`, rather than hide their target.
        The card and the odds are slow to make, so in a frame that is `late` they stay as they were.
        """
        view, room = self._planner.view, inside(window)
        patient = self.waited < LONGEST_WAIT
        if not (patient and late()):
            self._draw_card(painter, window, by_keyboard)
        elif self._card_shown:
            self._card.inset.show(painter)
        self.solid = [self._card.inset.rect.copy()] if self._card_solid else []
        self.tips = list(self._card.tips) if self._card_solid else []
        over_tools = _free(FRect(room.left, TOP, WIDTH, room.height - TOP - self.card_height), taken)
        left = _free(over_tools, tools)
        right = _free(FRect(room.right - WIDTH, TOP, WIDTH, room.bottom - TOP), taken)
        self.waited = self.waited + 1 if patient and late() else 0
        if not self.waited:
            side = left if left.height >= SHORTEST_ODDS else over_tools
            self._odds_shown = self._draw_odds(painter, side, right)
        elif self._odds_shown:
            self._odds_shown.show(painter)
        self.odds = [self._odds_shown.rect.copy()] if self._odds_shown else []
        if not any(map(left.colliderect, self.odds)):
            shows, size = (view.progress.rules, view.progress.held), (notes.WIDTH, left.height)
            self._brief.put(
                painter, left.topleft, size, shows, partial(notes.brief_forms, view, self.briefing)
            )
            camera = self._stage.camera
            gives_way = camera.flat or window.width < NARROW_WIDTH
            if not (
                gives_way and self._hidden(self._brief.rect, self._points([*view.occupants, *camera.goals]))
            ):
                self._brief.show(painter)
        self._draw_corner(painter, window, [*taken, *self.odds], legend)

    def _points(self, cells: Iterable[Cell]) -> list[Point]:
        return [self._stage.point(cell, 1) for cell in cells]

    def _hidden(self, place: FRect, points: list[Point]) -> int:
        width = self._stage.cell_width
        return sum(map(place.inflate(width, width).collidepoint, points))

    def _clear_side(self, left: FRect, right: FRect, cells: list[Cell]) -> FRect:
        """The right, unless a panel there would hide more of these cells, or else of the fighters."""
        left = left.move_to(height=max(left.height, SHORTEST_ODDS))
        wanted, everyone = self._points(cells), self._points(self._planner.view.occupants)

        def hidden(place: FRect) -> tuple[int, int]:
            place = place.move_to(height=left.height)
            return self._hidden(place, wanted), self._hidden(place, everyone)

        return min(right, left, key=hidden)

    def _draw_odds(self, painter: Painter, left: FRect, right: FRect) -> Inset | None:
        planner, lookout, other = self._planner, self._lookout, self._other_odds
        plan = planner.plan if planner.director.taking_orders else None
        if plan and (
            plan.forecast or (plan.action and (plan.touches_tracks or plan.area or preview_items(plan)))
        ):
            room = self._clear_side(
                left, right, [*(each.cell for each in (plan.fighter, plan.target) if each), *plan.area]
            )
            if odds := plan.forecast:
                more = self._besides(plan, odds)
                key = self._keys.label(Input.WHAT_IF) if plan.target else ""
                shown = plan.view, plan.fighter, odds.target, odds, more, key
                self._forecast.draw(painter, room.topright, *shown, room.height)
                return self._forecast.inset
            assert plan.action
            other.put(painter, room.topright, room.size, plan, partial(preview_forms, plan, plan.action))
        elif fighter := lookout.fighter:
            room, danger = self._clear_side(left, right, [fighter.cell]), lookout.danger
            other.put(
                painter,
                room.topright,
                room.size,
                (fighter.name, danger),
                partial(threat_forms, fighter, danger),
            )
        else:
            return None
        other.show(painter)
        return other

    def _besides(self, plan: Order, odds: Forecast) -> list[Item]:
        """What an attack does besides its blow, worked out once for a plan."""
        if plan is not self._more[0]:
            pushes = [each for each in plan.pushes if each != odds.push]  # the forecast tells of its own
            effects = side_effects(plan.view, plan.preview, pushes)
            self._more = plan, [*sequels(plan.view, plan.steps), *effects, *knock_ons(plan.preview, odds)]
        return self._more[1]

    def _draw_card(self, painter: Painter, window: FRect, by_keyboard: bool) -> None:
        planner, view = self._planner, self._planner.view
        choice = view.progress.choice
        chooser = view.fighters[choice.fighter] if choice else None
        studied = view.fighters[planner.studied.id] if planner.studied else None
        resting = chooser or studied or planner.selected or view.fighters.get(planner.director.actor or 0)
        fighter = planner.pointed_at or resting
        self._card_shown = fighter is not None
        # A card that comes with pointing at a fighter must not take the pointer from it.
        self._card_solid = self._card_shown and (fighter is resting or by_keyboard)
        if fighter:
            drain = planner.director.playback.drains.get(fighter.id)
            room, aiming = inside(window), planner.plan and planner.plan.forecast
            tallest = room.bottom - TOP - (SHORTEST_ODDS if aiming else SHORTEST_ODDS / 3)
            card = self._card.draw(painter, room.bottomleft, view, fighter, drain, folded(window), tallest)
            self.card_height = max(self.card_height, card.height)

    def _draw_corner(
        self, painter: Painter, window: FRect, taken: list[FRect], legend: Legend | None
    ) -> None:
        """From the bottom up: the legend, the dice and the ground. What finds no room is left out."""
        planner, playback, room = self._planner, self._planner.director.playback, inside(window)
        self.dice = None

        def claim(size: Point) -> FRect | None:
            place = FRect((0, 0), size).move_to(bottomright=room.bottomright)
            while under := place.collideobjectsall(taken):
                place.bottom = min(each.top for each in under) - GAP
            if place.top < TOP:
                return None
            taken.append(place)
            return place

        if legend:
            strip = legend_strip(legend)
            if place := claim((min(strip.width_span(painter).natural, room.width - WIDTH), HEIGHT)):
                self._legend.put(painter, place.bottomright, place.size, legend, lambda: [strip])
                self._legend.show(painter)
        # In a narrow window the dice and the odds together would leave no board to be seen.
        if (frame := planner.director.last_roll) and not (self.odds and window.width < NARROW_WIDTH):
            corner, narrow = self._tray.inset.rect.bottomright, folded(window)
            if place := claim(self._tray.put(painter, corner, frame, playback.tumble >= 1, narrow).size):
                self.dice = self._tray.draw(
                    painter, place.bottomright, frame, playback.tumble, playback.calm, narrow
                )
                self.solid.append(self.dice)
                self.tips += self._tray.inset.tips
        if planner.cursor:
            route = planner.prospects.routes.get(planner.cursor) if planner.prospects else None
            if self._ground[0] != (where := (planner.view, planner.cursor, route)):
                self._ground = where, notes.ground_lines(*where)
            for line in self._ground[1]:
                if place := claim(painter.pill_size(line, 12)):
                    painter.pill(line, place.center, palette.SOFT, 12)


def _free(column: FRect, taken: Sequence[FRect]) -> FRect:
    """As much of the column as lies above everything that stands in it."""
    floor = min((each.top - GAP for each in taken if each.colliderect(column)), default=column.bottom)
    return column.move_to(height=max(floor - column.top, 0))
