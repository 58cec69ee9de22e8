"""The small print around the board: the rule's motto, the goal, the ground, and what to do next."""

from pygame import FRect, Surface

from gambeson.battle.moving import pinned_cells
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.field.geometry import Cell
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.palette import SIDE_COLOUR, SIDE_NAME
from gambeson.ui.words.goals import goal_text
from gambeson.ui.words.phrases import item_name
from gambeson.ui.words.stats import badge_warning

WIDTH = 310


def paint_brief(painter: Painter, area: FRect, view: View) -> None:
    # The shade is barely seen on the backdrop, and keeps the words legible over a zoomed board.
    bottom = _paint_words(Painter(Surface((1, 1)), painter.scale), area, view)
    painter.glow((area.left, area.top, WIDTH - 10, bottom - area.top), palette.faded(palette.PANEL, 0.85), 20)
    _paint_words(painter, area, view)


def _paint_words(painter: Painter, area: FRect, view: View) -> float:
    left, y = area.left, area.top + 10
    mixed = view.rule(Side.A).motto != view.rule(Side.B).motto
    for side in Side if mixed else [Side.A]:
        if mixed:
            painter.caps(f"How {SIDE_NAME[side]}’s armor works", (left, y), SIDE_COLOUR[side])
        else:
            painter.caps("How armor works here", (left, y), palette.BRASS)
        motto = view.rule(side).motto
        y = (
            painter.paragraph(motto, (left, y + 24), WIDTH, 15, palette.SOFT, Typeface.ITALIC, most_lines=3)
            + 8
        )
        if warning := badge_warning(view.rule(side)):
            painter.icon(Icon.DOWN, (left + 7, y), palette.BRASS, 14)
            painter.text(warning, (left + 22, y), 13, palette.BRASS, width=WIDTH - 22)
            y += 22
    painter.icon(Icon.FLAG, (left + 7, y), palette.BRASS, 14)
    goal = "A sandbox never ends" if view.scenario.sandbox else goal_text(view.scenario, view.progress.held)
    return painter.paragraph(goal, (left + 22, y), WIDTH - 80, 13, palette.SOFT)


def ground_lines(view: View, cell: Cell) -> list[str]:
    """The terrain, and then whatever lies on it or pins it."""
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
        lines.append(f"Pinned by {' and '.join(pinning)}")
    return lines
