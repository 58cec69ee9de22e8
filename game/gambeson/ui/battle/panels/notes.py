"""The small print around the board: the rule's motto, the goal, the ground, and what to do next."""

from collections.abc import Callable, Iterator

from pygame import FRect

from gambeson.battle.action import reactions
from gambeson.battle.moving import pinned_cells
from gambeson.battle.power import marked_power, pending_marks
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route
from gambeson.rules.rule import Rule
from gambeson.ui.hud.inset import icon_line
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Painted,
    Paragraph,
    align,
    behind,
    column,
    lay_out,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME
from gambeson.ui.kit.widgets import Attention
from gambeson.ui.words.goals import bonus_text, goal_text
from gambeson.ui.words.phrases import item_name
from gambeson.ui.words.stats import badge_warning

WIDTH = 300


Briefing = Callable[[Rule], tuple[str, str]]


def motto_and_tip(rule: Rule) -> tuple[str, str]:
    return rule.motto, rule.tip


def brief_forms(view: View, briefing: Briefing = motto_and_tip) -> Iterator[Node]:
    """The motto, the tip and the goal; the motto and the goal; the goal alone; nothing."""
    mixed, lines = view.rule(Side.A).motto != view.rule(Side.B).motto, list[Node]()
    tips = list[Node]()
    for side in Side if mixed else [Side.A]:
        title = f"How {SIDE_NAME[side]}’s armor works" if mixed else "How armor works here"
        lines.append(Caps(title, SIDE_COLOUR[side] if mixed else palette.BRASS))
        motto, tip = briefing(view.rule(side))
        lines.append(Paragraph(motto, 15, face=Typeface.ITALIC, most_lines=3))
        if tip:
            tips.append(
                Paragraph(f"Against {SIDE_NAME[side]}: {tip}" if mixed else f"Tip: {tip}", 13, palette.SOFT)
            )
        if warning := badge_warning(view.rule(side)):
            lines.append(icon_line(Icon.DOWN, palette.BRASS, Paragraph(warning, 13, palette.BRASS)))
    goal = "A sandbox never ends" if view.scenario.sandbox else goal_text(view.scenario, view.progress.held)
    last = icon_line(Icon.FLAG, palette.BRASS, Paragraph(goal, 13))
    if view.scenario.bonus and not view.scenario.sandbox:
        bonus = Paragraph(bonus_text(view.scenario.bonus), 13)
        last = column(last, icon_line(Icon.STAR, palette.BRASS, bonus), gap=6)
    # The shade is barely seen on the backdrop, and keeps the words legible over a zoomed board.
    shade = Painted(lambda painter, at: painter.glow(at, palette.faded(palette.PANEL, 0.85), 20))
    yield behind(shade, column(*lines, *tips, last, gap=6), 4)
    yield behind(shade, column(*lines, last, gap=6), 4)
    yield behind(shade, last, 4)
    yield Node()


def paint_brief(painter: Painter, area: FRect, view: View) -> None:
    for widget in lay_out(align(next(brief_forms(view)), None, 0), painter, area):
        widget.paint(painter, Attention())


def ground_lines(view: View, cell: Cell, route: Route | None = None) -> list[str]:
    """The terrain, whatever lies on it, and the meaning of its marks. `route` is the selected fighter's."""
    tile = view.board.tiles[cell]
    terrain = tile.terrain
    facts = [terrain.name.replace("-", " ").capitalize()]
    if tile.chasm:
        return [f"{facts[0]}  ·  a fall puts a fighter out"]
    facts.append(f"height {tile.level}")
    if terrain.cover:
        facts.append("heavy cover" if terrain.cover > 1 else "cover")
    if terrain.tall:
        facts.append("blocks shots")
    elif terrain.blocked:
        facts.append("impassable")
    elif terrain.cost > 1:
        facts.append(f"costs {terrain.cost} to enter")
    lines = ["  ·  ".join(facts)]
    for _, _, gear in (each for each in view.lying if each.cell == cell):
        lines.append(f"{view.fighters[gear.owner].name}’s {item_name(gear.weapon)} lies here")
    if pinning := [SIDE_NAME[side] for side in Side if cell in pinned_cells(view, side)]:
        meaning = "" if cell in view.occupants else ": stops a move; leaving draws a blow"
        lines.append(f"Pinned by {' and '.join(pinning)}{meaning}")
    if route and (route.fall or route.traps):
        lines.append(f"Red stripes: the way here {'is a fall' if route.fall else 'treads on a trap'}")
    return [*lines, *_peril_lines(view, cell)]


def _peril_lines(view: View, cell: Cell) -> Iterator[str]:
    for fighter in view.occupants.values():
        for reaction in (each for each in reactions() if cell in each.watched(view, fighter)):
            deed = "strikes and stops who enters" if reaction.stops else "attacks who stops here"
            yield f"{reaction.name}: {fighter.name} {deed}"
    for mark in (each.what for each in pending_marks(view) if cell in each.what.cells):
        user, power = view.fighters[mark.by], marked_power(mark)
        yield f"{user.name}’s {power.name.lower()} is about to land here: {power.power(user).damage}"
