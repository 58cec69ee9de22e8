"""One side on the set-up screen: who plays it, and with whom."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from gambeson.battle.muster import names_of
from gambeson.battle.scenario import Placement, Side
from gambeson.errors import BadInput
from gambeson.match.setup import Setup
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.hud.fighter_row import gear_text
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.hud.player_row import PLAYS, player_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.words.phrases import titled

HEIGHT = 266
GAP = 6
NARROWEST_PLACE, WIDEST_PLACE = 62, 116


def describe(placement: Placement, rule: Rule) -> str:
    """A fighter's sheet in brief, with its tracks under this rule."""
    sheet = placement.sheet
    name = (placement.name or sheet.name) + " (leader)" * placement.leader
    lines = (
        f"{name}, level {sheet.level} {sheet.calling}",
        gear_text(sheet),
        _tracks(sheet, rule),
        sheet.about,
    )
    return "\n".join(filter(None, lines))


def _tracks(sheet: Sheet, rule: Rule) -> str:
    try:
        gauges = rule.standing(sheet, rule.start(sheet)).gauges
    except BadInput as error:  # set-up must stay usable, since it is where another rule is chosen
        return str(error)
    return "  ·  ".join(f"{titled(gauge.track.name)} {gauge.most}" for gauge in gauges)


class SquadPanel:
    def __init__(self, side: Side, player: str | None, on_change: Callable[[str | None], object]) -> None:
        self.side = side
        self.rect = FRect()
        self._points, self._over = "", False
        self.player = player_row(side, player, on_change)
        self._shown: list[tuple[Placement, FRect]] = []
        self._names: list[str] = []
        self._unshown: list[Placement] = []
        self._last_place = FRect()

    def layout(self, rect: FRect, match: Setup, buttons: list[Button]) -> list[Widget]:
        self.rect, scenario, rule = rect, match.scenario, match.rule(self.side)
        points = match.points(self.side)
        self._points = f"{points} of {match.budget} points" if match.budget else f"{points} points"
        self._over = 0 < match.budget < points
        inside = rect.inflate(-32, -32)
        width = min(104 * len(self.player.options), inside.width - 96)
        self.player.rect = FRect(inside.right - width, inside.top, width, 36)
        left = inside.left
        for button in buttons:
            width = 40 if button.style is ButtonStyle.ICON else (inside.width - 80 - 3 * GAP) / 2
            button.rect = FRect(left, inside.bottom - 34, width, 36)
            left += width + GAP
        squad = scenario.squad(self.side)
        count = max(min(len(squad), int((inside.width + GAP) // NARROWEST_PLACE)), 1)
        step = min((inside.width + GAP) / count, WIDEST_PLACE)
        places = [
            FRect(inside.left + index * step, inside.top + 66, step - GAP, 92) for index in range(count)
        ]
        room = count if len(squad) <= count else count - 1
        self._shown = list(zip(squad[:room], places, strict=False))
        self._names = names_of(replace(scenario, placements=tuple(squad)))
        self._unshown, self._last_place = squad[room:], places[-1]
        patches = [
            Widget(each.name or each.sheet.name, place, describe(each, rule)) for each, place in self._shown
        ]
        if self._unshown:
            others = ", ".join(each.name or each.sheet.name for each in self._unshown)
            patches.append(Widget("More fighters", self._last_place, others))
        return [self.player, *buttons, *patches]

    def paint(self, painter: Painter) -> None:
        colour, y = palette.SIDE_COLOUR[self.side], self.player.rect.centery
        painter.panel(self.rect)
        painter.dot((self.rect.left + 24, y), 6, colour)
        painter.text(palette.SIDE_NAME[self.side], (self.rect.left + 38, y), 18, colour, Typeface.BOLD)
        ink = palette.BAD if self._over else palette.BRASS
        painter.text(self._points, (self.rect.left + 17, y + 33), 13, ink, Typeface.BOLD)
        plays = PLAYS[self.player.options[self.player.index].value]
        painter.text(plays, (self.player.rect.right, y + 33), 13, palette.DIM, align=RIGHT)
        for (each, place), called in zip(self._shown, self._names, strict=False):
            paint_likeness(painter, place, replace(each.sheet, name=called), self.side)
            if each.leader:
                painter.icon(Icon.STAR, (place.right - 10, place.top + 10), palette.BRASS, 14)
            name, under = each.name or each.sheet.name, (place.centerx, place.bottom + 13)
            painter.paragraph(
                name, under, place.width + GAP - 2, 13 if place.width > 90 else 12, align=CENTRE, most_lines=2
            )
        if self._unshown:
            painter.box(self._last_place, palette.RAISED, 5, palette.LINE)
            painter.text(
                f"+{len(self._unshown)}", self._last_place.center, 18, palette.DIM, Typeface.BOLD, CENTRE
            )
