"""The whole road as a map: its lands, the ways between its stops, and a marker to point at for each stop."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from random import Random

from pygame import FRect, Vector2
from pygame.math import invlerp, lerp, smoothstep
from pygame.typing import Point

from gambeson.battle.scenario import Goal, Side
from gambeson.campaign import Campaign, Halt, Outcome, Stop
from gambeson.ui.board.miniatures import in_person, portrait
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Span
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour, faded, mixed
from gambeson.ui.kit.widgets import Attention, Button, Widget
from gambeson.ui.screens.campaign.countryside import Countryside, LandPatch, picture

HOME = -1  # stands where a stop's id would, for the place that the band set out from
ROOMY = 105  # from one leg to the next; with less, a land shows only its law
TURN = 0.33, 0.67  # the part of a way in which it climbs or falls
GOAL_ICONS = {
    Goal.DEFEAT: Icon.STRIKE,
    Goal.HOLD: Icon.FLAG,
    Goal.REACH: Icon.MOVE,
    Goal.SLAY: Icon.SKULL,
    Goal.SURVIVE: Icon.SHIELD,
}
HALT_ICONS = {Halt.TOWN: Icon.TOWN, Halt.SHELTER: Icon.TENT, Halt.EVENT: Icon.SIGNPOST}
_TINTS = (
    *("#5aa9ff", "#ff8a55", "#78d66a", "#c58cff", "#f2d24f"),
    *("#45d6cf", "#ff7fb5", "#7a78ff", "#ff5555", "#c9a070", "#bfe35a"),
)
HOME_TINT, PASSED_TINT = "#8f9a78", "#6a717c"


def tint_of(campaign: Campaign, stop: Stop) -> Colour:
    """Lands of one law share a colour. With one rule for the whole road, those of one country do."""

    def kind(each: Stop) -> str:
        return each.land.country if campaign.road.one_rule else each.land.law.name

    kinds = list(dict.fromkeys(map(kind, campaign.road.stops)))
    return _TINTS[kinds.index(kind(stop)) % len(_TINTS)]


def still_ahead(campaign: Campaign, ways: Iterable[Stop] | None = None) -> set[int]:
    """The stops that the band can yet come to: by any way, or by one of these."""
    if campaign.over:
        return set()
    found = {each.id for each in ways} if ways is not None else {each.id for each in campaign.ways}
    for stop in campaign.road.stops:  # which come in the order of their legs
        if stop.id in found:
            found.update(stop.next)
    return found


def _paint_tag(
    painter: Painter,
    words: str,
    at: Point,
    room: float,
    size: float,
    ink: Colour,
    face: Typeface = Typeface.BOLD,
) -> None:
    """On a dark plate, and smaller if it would not fit."""
    while size > 9 and painter.measure(words, size, face) > room - 6:
        size -= 1
    plate = FRect(0, 0, painter.measure(words, size, face) + 10, size + 5)
    painter.box(plate.move_to(center=at), faded(palette.INK, 0.78), 4)
    painter.text(words, at, size, ink, face, CENTRE)


class StopMarker(Button):
    def __init__(self, campaign: Campaign, stop: Stop, on_press: Callable[[], object]) -> None:
        super().__init__(f"Stop {stop.id + 1}", on_press)
        self.campaign, self.stop = campaign, stop
        self.reach = 30

    def paint(self, painter: Painter, attention: Attention) -> None:
        campaign, stop, at, radius = self.campaign, self.stop, Vector2(self.rect.center), self.rect.width / 2
        open_now, visited = stop in campaign.ways, stop.id in campaign.path
        ahead = open_now or stop.id in still_ahead(campaign)
        ring = palette.BRIGHT_BRASS if open_now or visited else palette.SOFT if ahead else palette.EDGE
        if open_now:
            painter.glow(self.rect.scale_by(0.8), faded(palette.BRASS, 0.8), radius)
        if stop.landmark:
            for size, ink in ((1.5, ring), (1.34, palette.INK)):
                painter.polygon([at + Vector2(radius * size, 0).rotate(90 * n) for n in range(4)], ink)
        filled = self.selected and open_now
        painter.dot(at, radius, palette.BRASS if filled else palette.INK, ring, 2)
        icon, ink = GOAL_ICONS[stop.goal], palette.INK if filled else palette.TEXT if ahead else palette.FAINT
        if not open_now and (reports := [each for each in campaign.reports if each.stop == stop.id]):
            icon, ink = _OUTCOME_LOOKS[reports[-1].outcome]
        painter.icon(icon, at, ink, radius * 1.15)
        if attention.hovered or attention.focused or self.selected:
            ink = palette.TEXT if attention.hovered or attention.focused else palette.BRASS
            painter.dot(at, radius + 5, None, ink, 2.5 if attention.focused else 1.5)
        if stop.next and stop.halt in HALT_ICONS:
            badge, lit = at + Vector2(1.25, 0.45) * radius, ahead or visited
            town = stop.halt is Halt.TOWN and lit
            painter.dot(badge, radius * 0.62, palette.TEXT if town else palette.RAISED, palette.INK)
            ink = palette.INK if town else palette.SOFT if lit else palette.FAINT
            painter.icon(HALT_ICONS[stop.halt], badge, ink, radius * 0.8)


_OUTCOME_LOOKS = {
    Outcome.WON: (Icon.CHECK, palette.BRASS),
    Outcome.FLED: (Icon.WITHDRAW, palette.BAD),
    Outcome.LOST: (Icon.CLOSE, palette.WOUND_TEXT),
}


class RoadMap(Widget):
    """The routes through the `shown` stop are lit."""

    backs = fills_height = True

    def __init__(self, campaign: Campaign, on_pick: Callable[[Stop], object]) -> None:
        super().__init__("Road")
        self.campaign, self.shown = campaign, campaign.stop
        self.markers = [StopMarker(campaign, each, partial(on_pick, each)) for each in campaign.road.stops]
        self._places: dict[int, Vector2] = {}
        self._spacing, self._radius = Vector2(), 0.0

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span(260, 190)

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        legs, random = self.campaign.road.legs, Random(self.campaign.seed)
        across, down = rect.width / (len(legs) + 0.9), min(rect.height / 3.3, 190)
        self._spacing, self._radius = Vector2(across, down), min(max(min(across, down) / 7, 11), 19)
        first = Vector2(rect.left + across * 0.38, rect.centery - self._radius * 0.9)
        self._places = {HOME: first}
        for number, leg in enumerate(legs, 1):
            for index, stop in enumerate(leg):
                line = (index - (len(leg) - 1) / 2) * (1.15 if len(leg) == 2 else 1)
                line += random.uniform(-1, 1) * (0.3, 0.12, 0.04)[min(len(leg), 3) - 1]
                self._places[stop.id] = first + Vector2(across * (number - 0.1), down * line)
        for marker in self.markers:
            side = 2 * self._radius
            marker.arrange(painter, FRect(0, 0, side, side).move_to(center=self._places[marker.stop.id]))
        return [*super().arrange(painter, rect), *self.markers]

    def shows(self) -> object:
        return self.shown and self.shown.id

    def paint(self, painter: Painter, attention: Attention) -> None:
        campaign = self.campaign
        live = still_ahead(campaign) | set(campaign.path)
        painter.image(picture(self._countryside(live), painter.scale), self.rect.topleft)
        self._paint_ways(painter)
        for stop in campaign.road.stops:
            self._paint_land(painter, stop, stop.id in live)
        painter.dot(self._places[HOME], self._radius * 0.85, palette.INK, palette.BRASS, 2)
        painter.icon(Icon.TOWN, self._places[HOME], palette.BRASS, self._radius)
        if campaign.band:
            side = self._radius * 1.7
            beside = Vector2(-2.1, -0.5) if campaign.stop else Vector2(0, -1.8)
            spot = self._places[campaign.stop.id if campaign.stop else HOME] + beside * self._radius
            face = FRect(0, 0, side, side).move_to(center=spot)
            painter.picture(
                portrait(in_person(campaign.band[0]), Side.A, painter.pixels(face).size), face, side / 2
            )
            painter.dot(spot, side / 2 + 1, None, palette.BLUE, 2)

    @property
    def _roomy(self) -> bool:
        return min(self._spacing) >= ROOMY

    def _stops_of(self, stop: Stop) -> list[Stop]:
        """All those in its land."""
        return [each for each in self.campaign.road.stops if each.land.name == stop.land.name]

    def _label(self, stop: Stop) -> FRect:
        at = self._places[stop.id] + (0, self._radius * (1.5 if stop.landmark else 1.2) + 2)
        share, height = (0.88, 36) if self._roomy else (0.98, 18)
        return FRect(0, 0, self._spacing.x * share, height).move_to(midtop=at)

    def _name_place(self, stop: Stop) -> FRect:
        at = self._places[stop.id] - Vector2(0, self._radius * (1.5 if stop.landmark else 1.2) + 3)
        return FRect(0, 0, self._spacing.x, 16).move_to(midbottom=at)

    def _paint_land(self, painter: Painter, stop: Stop, live: bool) -> None:
        """Its name over the stop, and under it the law and the gear that this rewards."""
        place, land, one_rule = self._label(stop), stop.land, self.campaign.road.one_rule
        tint = mixed(tint_of(self.campaign, stop), "#ffffff", 0.5) if live else palette.DIM
        heading = land.name if one_rule else land.law.name.removeprefix("The ")
        _paint_tag(painter, heading, place.move(0, 9).midtop, place.width, 14 if self._roomy else 11, tint)
        if self._roomy and not one_rule:
            ink = palette.TEXT if live else palette.DIM
            _paint_tag(
                painter, land.law.favors, place.move(0, 27).midtop, place.width, 12, ink, Typeface.ITALIC
            )
            name = self._name_place(stop)
            if stop.landmark:
                painter.pill(land.name, name.move(0, -2).center, palette.BRIGHT_BRASS if live else ink, 11)
            elif self._stops_of(stop)[0] is stop:
                words = land.name.removeprefix("The ").upper()
                _paint_tag(painter, words, name.center, name.width, 10, palette.SOFT if live else ink)

    def _ways(self) -> list[tuple[int, int]]:
        road = self.campaign.road
        return [
            *((HOME, each.id) for each in road.legs[0]),
            *((each.id, onward) for each in road.stops for onward in each.next),
        ]

    def _course(self, start: int, end: int) -> list[Vector2]:
        """A way leaves and arrives level, and turns in the gap between two legs' names."""
        a, b = self._places[start], self._places[end]
        shares = (step / 48 for step in range(49))
        return [Vector2(lerp(a.x, b.x, t), smoothstep(a.y, b.y, invlerp(*TURN, t))) for t in shares]

    def _through(self, stop: Stop) -> set[int]:
        """The stops of every route that passes through this one."""
        before = {stop.id}
        for each in reversed(self.campaign.road.stops):
            if before.intersection(each.next):
                before.add(each.id)
        return before | still_ahead(self.campaign, [stop])

    def _paint_ways(self, painter: Painter) -> None:
        campaign, shown = self.campaign, self.shown
        walked, ahead = set(pairwise((HOME, *campaign.path))), still_ahead(campaign)
        here = campaign.stop.id if campaign.stop else HOME
        lit = self._through(shown) & ahead if shown and shown.id in ahead else ahead
        width = self._radius / 6
        for start, end in self._ways():
            course = self._course(start, end)
            open_now = start == here and end in ahead
            if (start, end) in walked:
                ink = palette.BLUE
            elif open_now:
                ink = palette.BRIGHT_BRASS
            elif start in ahead:
                ink = palette.TEXT if {start, end} <= lit else "#a2a5a8"
            else:
                ink = "#565b64"
            bold = (start, end) in walked or open_now or {start, end} <= lit
            if bold:
                painter.line(course, faded(palette.INK, 0.6), width + 3)
            painter.line(course, ink, width if bold else max(width / 2, 1.3))

    def _countryside(self, live: set[int]) -> Countryside:
        campaign, corner, side = self.campaign, Vector2(self.rect.topleft), 3.4 * self._radius
        spots = {
            id: (round(at.x - corner.x), round(at.y - corner.y + self._radius * 0.7))
            for id, at in self._places.items()
        }
        patches = [LandPatch(spots[HOME], HOME, HOME_TINT, campaign.road.home.country)]
        for stop in campaign.road.stops:
            land, tint = self._stops_of(stop), tint_of(campaign, stop)
            tint = tint if any(each.id in live for each in land) else mixed(tint, PASSED_TINT, 0.8)
            patches.append(LandPatch(spots[stop.id], land[0].id, tint, stop.land.country))
        clear = [
            *(FRect(0, 0, side, side * 0.8).move_to(center=at) for at in self._places.values()),
            *(self._label(each).scale_by(0.75, 1) for each in campaign.road.stops),
            *(self._name_place(each).scale_by(0.7, 1) for each in campaign.road.stops if self._roomy),
            *(FRect(at, (1, 1)) for way in self._ways() for at in self._course(*way)),
        ]
        boxes = tuple((round(x - corner.x), round(y - corner.y), w, h) for x, y, w, h in clear)
        return Countryside(
            campaign.seed, self.rect.size, (self._spacing.x, self._spacing.y), tuple(patches), boxes
        )
