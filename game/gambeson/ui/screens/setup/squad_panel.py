"""One side on the set-up screen: who plays it, and with whom."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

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
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, column, grid, panel, row
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.words.phrases import titled

PORTRAIT_HEIGHT = 92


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


def squad_panel(
    match: Setup, side: Side, on_seat: Callable[[str | None], object], buttons: list[Button], places: int
) -> Node:
    """Fighters beyond `places` are only counted."""
    squad, points, player = match.scenario.squad(side), match.points(side), match.player(side)
    names = names_of(replace(match.scenario, placements=tuple(squad)))
    room = places if len(squad) <= places else places - 1
    faces = [_member(each, name, match.rule(side)) for each, name in zip(squad[:room], names, strict=False)]
    if rest := [each.name or each.sheet.name for each in squad[room:]]:
        more = partial(_paint_more, len(rest))
        faces.append(
            column(Painted(more, None, PORTRAIT_HEIGHT, label="More fighters", tooltip=", ".join(rest)))
        )
    spent = f"{points} of {match.budget} points" if match.budget else f"{points} points"
    name = Text(palette.SIDE_NAME[side], 18, palette.SIDE_COLOUR[side], Typeface.BOLD)
    content = column(
        row(name, player_row(side, player, on_seat).sized(0, 36).grow(), gap=14),
        row(
            Text(spent, 13, palette.BAD if 0 < match.budget < points else palette.BRASS, Typeface.BOLD),
            Text(PLAYS[player], 13, palette.DIM, align=RIGHT).grow(),
        ),
        grid(*faces, least=40, columns=max(len(faces), 4), gap=6).grow(),
        row(*(each.sized(height=36).grow(each.style is not ButtonStyle.ICON) for each in buttons), gap=6),
        gap=6,
    )
    return panel(content, 14)


def _member(placement: Placement, called: str, rule: Rule) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        paint_likeness(painter, place, replace(placement.sheet, name=called), placement.side)
        if placement.leader:
            painter.icon(Icon.STAR, (place.right - 10, place.top + 10), palette.BRASS, 14)

    name = placement.name or placement.sheet.name
    face = Painted(paint, None, PORTRAIT_HEIGHT, label=name, tooltip=describe(placement, rule))
    return column(face, Paragraph(name, 12, align=CENTRE, most_lines=2).sized(height=34), gap=4)


def _paint_more(count: int, painter: Painter, place: FRect) -> None:
    painter.box(place, palette.RAISED, 5, palette.LINE)
    painter.text(f"+{count}", place.center, 18, palette.DIM, Typeface.BOLD, CENTRE)
