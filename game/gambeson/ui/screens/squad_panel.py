"""One side on the set-up screen: who plays it, and with whom."""

from collections.abc import Callable

from pygame import FRect

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.ui import palette
from gambeson.ui.paint import CENTRE, Face, Icon, Painter
from gambeson.ui.screens.likeness import paint_likeness
from gambeson.ui.widgets import ChoiceRow, Option, Widget

HEIGHT = 202
GAP = 6
NARROWEST_PLACE, WIDEST_PLACE = 62, 116


def describe(placement: Placement, rule: Rule) -> str:
    """A fighter's sheet in brief, with its tracks under this rule."""
    sheet = placement.sheet
    gear = ["no armor" if sheet.armor is Armor.NONE else sheet.armor.value]
    gear += ["shield"] * sheet.shield + [sheet.weapon.name.lower()]
    name = (placement.name or sheet.name) + " (leader)" * placement.leader
    lines = (
        f"{name}, level {sheet.level} {sheet.calling}",
        ", ".join(gear).capitalize(),
        _tracks(sheet, rule),
        sheet.about,
    )
    return "\n".join(filter(None, lines))


def _tracks(sheet: Sheet, rule: Rule) -> str:
    try:
        gauges = rule.condition(sheet, rule.start(sheet)).gauges
    except BadInput as error:  # set-up must stay usable, since it is where another rule is chosen
        return str(error)
    return "  ·  ".join(f"{gauge.track.name.replace('_', ' ').capitalize()} {gauge.most}" for gauge in gauges)


def player_row(
    side: Side, player: str | None, on_change: Callable[[str | None], object]
) -> ChoiceRow[str | None]:
    options: list[Option[str | None]] = [Option(None, "Person", Icon.PERSON)]
    options += [
        Option(level, level.title(), Icon.COMPUTER, f"The computer plays: {level}") for level in LEVELS
    ]
    return ChoiceRow(palette.SIDE_NAME[side], options, player, on_change, colour=palette.SIDE_COLOUR[side])


class SquadPanel:
    def __init__(self, side: Side, player: str | None, on_change: Callable[[str | None], object]) -> None:
        self.side = side
        self.rect = FRect()
        self.player = player_row(side, player, on_change)
        self._shown: list[tuple[Placement, FRect]] = []
        self._unshown: list[Placement] = []
        self._last_place = FRect()

    def layout(self, rect: FRect, scenario: Scenario, rule: Rule) -> list[Widget]:
        self.rect = rect
        inside = rect.inflate(-32, -32)
        width = min(104 * len(self.player.options), inside.width - 96)
        self.player.rect = FRect(inside.right - width, inside.top, width, 36)
        squad = [each for each in scenario.placements if each.side is self.side]
        count = max(min(len(squad), int((inside.width + GAP) // NARROWEST_PLACE)), 1)
        step = min((inside.width + GAP) / count, WIDEST_PLACE)
        places = [
            FRect(inside.left + index * step, inside.top + 48, step - GAP, 92) for index in range(count)
        ]
        room = count if len(squad) <= count else count - 1
        self._shown = list(zip(squad[:room], places, strict=False))
        self._unshown, self._last_place = squad[room:], places[-1]
        patches = [
            Widget(each.name or each.sheet.name, place, describe(each, rule)) for each, place in self._shown
        ]
        if self._unshown:
            others = ", ".join(each.name or each.sheet.name for each in self._unshown)
            patches.append(Widget("More fighters", self._last_place, others))
        return [self.player, *patches]

    def paint(self, painter: Painter) -> None:
        colour, y = palette.SIDE_COLOUR[self.side], self.player.rect.centery
        painter.panel(self.rect)
        painter.dot((self.rect.left + 24, y), 6, colour)
        painter.text(palette.SIDE_NAME[self.side], (self.rect.left + 38, y), 18, colour, Face.BOLD)
        for each, place in self._shown:
            paint_likeness(painter, place, each.sheet, self.side)
            if each.leader:
                painter.icon(Icon.STAR, (place.right - 10, place.top + 10), palette.BRASS, 14)
            name, under = each.name or each.sheet.name, (place.centerx, place.bottom + 13)
            painter.paragraph(
                name, under, place.width + GAP - 2, 13 if place.width > 90 else 12, align=CENTRE, most_lines=2
            )
        if self._unshown:
            painter.box(self._last_place, palette.RAISED, 5, palette.LINE)
            painter.text(
                f"+{len(self._unshown)}", self._last_place.center, 18, palette.DIM, Face.BOLD, CENTRE
            )
