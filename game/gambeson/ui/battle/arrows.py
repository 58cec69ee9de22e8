"""What is drawn over the board to explain a plan: its path, its arrows and their labels."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import cos, sin, tau

from pygame import FRect, Vector2, Vector3

from gambeson.battle.answers import answer_steps
from gambeson.battle.choice import Asking, Choice
from gambeson.battle.forecast import Forecast
from gambeson.battle.moving import pinned_cells
from gambeson.battle.preview import intended_pushes
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS, STEPS, Cell, Facing
from gambeson.field.knockback import Ending, Landing
from gambeson.ui.battle.action_keys import option_hint
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.board.playback.motions import arc
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Keymap
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words.choices import PUSHES, option_label
from gambeson.ui.words.forecasts import figures, shares
from gambeson.ui.words.phrases import landing_text, percent

EDGE = "#1c1014"
CHALK = "#fff8e4"
GOLD = "#ffdf8a"
PUSH = "#ff8c42"
LABEL_SIZE = 11
_ARROW_KEYS = (Icon.ARROW_UP, Icon.ARROW_RIGHT, Icon.ARROW_DOWN, Icon.ARROW_LEFT)


def _as_in_panel(chance: Fraction, forecast: Forecast) -> str:
    """The panel rounds its shares so that they add up, and a label must not contradict it."""
    rounded = zip(shares(forecast), figures(forecast), strict=True)
    return {share.chance: figure for share, figure in rounded}.get(chance) or percent(chance)


class Arrows:
    """For one frame. Labels are drawn last, over or under the cell that they are about."""

    def __init__(self, painter: Painter, stage: Stage, room: FRect) -> None:
        self.painter = painter
        self.stage = stage
        self._room = room
        self._labels: list[tuple[str, FRect, Colour]] = []
        self._rows: Counter[tuple[Cell, int]] = Counter()  # of labels so far, by cell and way

    @property
    def taken(self) -> list[FRect]:
        return [place for _, place, _ in self._labels]

    def label(self, text: str, at: Vector2, colour: Colour) -> None:
        place = FRect((0, 0), self.painter.pill_size(text, LABEL_SIZE)).move_to(center=at)
        self._labels.append((text, place.clamp(self._room), colour))

    def over(self, cell: Cell) -> Vector2:
        return self._next_row(self.stage.over(cell), cell, -1)

    def under(self, cell: Cell) -> Vector2:
        return self._next_row(self.stage.under(cell), cell, 1)

    def _next_row(self, edge: Vector2, cell: Cell, way: int) -> Vector2:
        self._rows[cell, way] += 1
        height = self.painter.pill_size("", LABEL_SIZE)[1] + 1
        return edge + Vector2(0, way * height * (self._rows[cell, way] - 0.5))

    def explain(self, planner: Planner, keys: Keymap) -> None:
        if choice := planner.view.progress.choice:
            hints = [
                option_hint(keys, index) or option_label(choice, option)
                for index, option in enumerate(choice.options)
            ]
            self._choice(planner.view, choice, hints)
        elif planner.mode is Mode.FACE and planner.selected:
            self._facings(planner.selected)
        elif planner.plan:
            self.plan(planner.plan)

    def draw_labels(self) -> None:
        for text, place, colour in self._labels:
            self.painter.pill(text, place.center, colour, LABEL_SIZE)

    def plan(self, plan: Order) -> None:
        if plan.moves:
            self._path(plan.route.path)
        for forecast in plan.preview.forecasts:
            self._attack(plan, forecast.target, forecast)
        for shift in plan.shifts:
            self._push(plan.view, *shift)
        for each in plan.preview.exposures:
            own_risk = each.fighter.id == plan.fighter.id and each.fighter.cell not in plan.area
            if each.hurt and each.fighter.side is plan.fighter.side and not own_risk:
                self.label("Friend", self.over(each.fighter.cell), palette.WOUND_TEXT)
        if plan.moves:
            self._perils(plan)
        for name in plan.landing_here:
            self.label(f"{name} lands here", self.under(plan.fighter.cell), palette.WOUND_TEXT)

    def _choice(self, view: View, choice: Choice, keys: Sequence[str]) -> None:
        """`keys` are those of the options."""
        other = view.fighters[choice.other]
        if choice.asking is Asking.DIRECTION:
            for option, key in zip(choice.options, keys, strict=False):
                at = self.stage.project(self.stage.spot(other.cell) + Vector3(*STEPS[Facing(option)], 0))
                self.label(key, at, palette.BRIGHT_BRASS)
        elif pushing := PUSHES & set(choice.options):
            landing = next(intended_pushes(view, answer_steps(view, choice, min(pushing)))).landing(view)
            self._push(view, other, landing, landing_text(view, landing))
        else:
            self._swing(other.cell, view.fighters[choice.fighter].cell)

    def _facings(self, fighter: Fighter) -> None:
        """The arrow key for each way to face."""
        for facing in FACINGS:
            at = self.stage.project(self.stage.spot(fighter.cell) + Vector3(*STEPS[facing], 0))
            self.painter.box(FRect(0, 0, 24, 24).move_to(center=at), palette.WELL, 5, palette.OLD_BRASS)
            icon = _ARROW_KEYS[FACINGS.index(self.stage.camera.seen_facing(facing))]
            self.painter.icon(icon, at, palette.BRASS, 15)

    def _stroke(self, points: Sequence[Vector2], colour: Colour, width: float) -> None:
        self.painter.line(points, palette.faded(EDGE, 0.8), width + 3.5)
        self.painter.line(points, colour, width)

    def _path(self, path: Sequence[Cell]) -> None:
        points = [self.stage.point(cell) for cell in path]
        # It runs from base to base, rather than over the miniatures.
        start, end = points[0].lerp(points[1], 0.4), points[-1].lerp(points[-2], 0.36)
        points = [start, *points[1:-1], end]
        for _ in range(2):
            cut = [one.lerp(other, share) for one, other in pairwise(points) for share in (0.2, 0.8)]
            points = [start, *cut, end]
        width = self.stage.cell_width / 19
        self._stroke(points, CHALK, width)
        along = (end - points[-3]) or Vector2(0, 1)
        along.scale_to_length(width * 2)
        head = [end + along, end + along.rotate(120), end + along.rotate(-120)]
        self.painter.line([*head, head[0]], palette.faded(EDGE, 0.8), 3.5)
        self.painter.polygon(head, CHALK)

    def _perils(self, plan: Order) -> None:
        view, route = plan.view, plan.route
        for reaction in plan.reactions:
            enemy, cell = reaction.by, reaction.on.cell
            if not plan.target:
                self._swing(enemy.cell, cell, palette.WOUND)
            self.label(f"{reaction.action.name} by {enemy.name}", self.under(cell), palette.WOUND_TEXT)
        for cell in route.path[1:]:
            if cell in view.traps:
                self.label("Trap", self.under(cell), palette.WOUND_TEXT)
        if route.fall:
            self.label(f"Fall of {route.fall} levels", self.under(route.path[-1]), palette.WOUND_TEXT)
        elif plan.fighter.cell in pinned_cells(view, plan.fighter.side.enemy):
            self.label("Pinned here", self.under(route.path[-1]), palette.BRASS)

    def _attack(self, plan: Order, target: Fighter, forecast: Forecast) -> None:
        intent, start = forecast.situation.intent, plan.fighter.cell
        if not intent.contest:
            text = f"{shares(forecast)[-1].label}  {figures(forecast)[-1]}"  # the best that can come of it
        else:
            text = f"{forecast.action.name}  {_as_in_panel(forecast.succeeds, forecast)}"
        self.label(text, self.over(target.cell), GOLD)
        if forecast.action.weapon_in(plan.fighter, forecast.situation).missile:
            self._flight(start, target.cell)
            self.label(f"{forecast.situation.band.capitalize()} range", self.over(target.cell), palette.TEXT)
        else:
            self._swing(start, target.cell)
        intended = any(each.on.id == target.id for each in plan.pushes)
        if forecast.landing and forecast.landing.ending is not Ending.SLIDE and not intended:
            text = f"May push  {_as_in_panel(forecast.may_push, forecast)}"
            self._push(plan.view, target, forecast.landing, text)

    def _swing(self, start: Cell, end: Cell, colour: Colour = GOLD) -> None:
        tail, tip, width = self.stage.point(start, 1.4), self.stage.point(end, 1.4), self.stage.cell_width
        tail, tip = tail.lerp(tip, 0.25), tail.lerp(tip, 0.8)
        bend = tail.lerp(tip, 0.5) - (0, 0 if self.stage.camera.flat else width * 0.14)
        self.painter.arrow(tail, bend, tip, colour, width / 19)

    def _flight(self, start: Cell, end: Cell) -> None:
        ends = self.stage.spot(start), self.stage.spot(end)
        dots = max(round(ends[0].distance_to(ends[1]) * 4), 5)
        points = [self.stage.project(arc(*ends, index / dots)) for index in range(1, dots)]
        for point in points:
            self.painter.dot(point, 4, GOLD, EDGE, 1.2)
        radius = self.stage.cell_width / 9
        centre = self.stage.project(arc(*ends, 1))
        ring = [centre + Vector2(cos(tau * step / 20), sin(tau * step / 20)) * radius for step in range(21)]
        self._stroke(ring, GOLD, 2.5)

    def _push(self, view: View, target: Fighter, landing: Landing, text: str) -> None:
        here = self.stage.spot(target.cell)
        there = Vector3(*landing.cell, here.z)
        bend = self.stage.project(there + Vector3(0, 0, 0.9))
        if landing.ending is Ending.CHASM:
            there.z -= 1.2
        elif landing.ending is not Ending.COLLISION:
            there = self.stage.spot(landing.cell)
        tail, tip = self.stage.project(here + Vector3(0, 0, 0.5)), self.stage.project(there)
        tail = tail.lerp(bend, 0.3)
        self.painter.arrow(tail, tail.lerp(bend, 0.7), tip, PUSH, self.stage.cell_width / 12)
        self.label(
            text,
            self.under(landing.cell) if landing.cell in view.board.tiles else tip + Vector2(0, 24),
            palette.BAD,
        )
