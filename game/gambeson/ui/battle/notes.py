"""The small print around the board: the rule's motto, the goal, the ground, and what to do next."""

from pygame import FRect, Surface

from gambeson.battle.moving import pinned_cells
from gambeson.battle.scenario import Goal, Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD
from gambeson.battle.view import View
from gambeson.field.geometry import Cell
from gambeson.ui import palette
from gambeson.ui.battle.planner import Mode, Planner
from gambeson.ui.hud.words import item_name
from gambeson.ui.keys import Action, Keymap
from gambeson.ui.paint import Face, Icon, Painter
from gambeson.ui.palette import SIDE_COLOUR, SIDE_NAME

WIDTH = 310
_GOALS = {
    Goal.DEFEAT: "Leave no enemy in the fight",
    Goal.HOLD: "Hold the marked ground alone for {to_hold} rounds: {held}",
    Goal.REACH: "Reach the marked ground",
    Goal.SLAY: "Put the enemy’s leaders out of the fight",
    Goal.SURVIVE: "{first_side} must last {rounds} rounds",
}


def goal_text(view: View) -> str:
    held = ", ".join(
        f"{SIDE_NAME[side]} {count}" for side, count in zip(Side, view.progress.held, strict=True)
    )
    return _GOALS[view.scenario.goal].format(
        to_hold=ROUNDS_TO_HOLD, held=held, first_side=SIDE_NAME[Side.A], rounds=view.scenario.rounds
    )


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
        y = painter.paragraph(motto, (left, y + 24), WIDTH, 15, palette.SOFT, Face.ITALIC, most_lines=3) + 8
    painter.icon(Icon.FLAG, (left + 7, y), palette.BRASS, 14)
    return painter.paragraph(goal_text(view), (left + 22, y), WIDTH - 80, 13, palette.SOFT)


def ground_text(view: View, cell: Cell) -> str:
    tile = view.board.tiles[cell]
    terrain = tile.terrain
    facts = [terrain.name.replace("-", " ").capitalize()]
    if tile.chasm:
        return f"{facts[0]}  ·  a fall puts a fighter out"
    facts.append(f"height {tile.level}")
    if terrain.cover:
        facts.append("heavy cover" if terrain.cover > 1 else "cover")
    if terrain.tall:
        facts.append("blocks shots")
    elif terrain.blocked:
        facts.append("impassable")
    elif terrain.cost > 1:
        facts.append(f"costs {terrain.cost} to enter")
    for _, _, gear in (each for each in view.lying if each.cell == cell):
        facts.append(f"{view.fighters[gear.owner].name}’s {item_name(gear.weapon)} lies here")
    facts += [f"pinned by {SIDE_NAME[side]}" for side in Side if cell in pinned_cells(view, side)]
    return "  ·  ".join(facts)


def hint(planner: Planner, keys: Keymap) -> str:
    """One line on what can be done just now, or nothing where that is plain."""
    director = planner.director
    if director.battle.view.progress.verdict:
        return ""
    if director.rules != director.battle.view.progress.rules:
        return f"{director.rules[0].name} takes over after this exchange"
    if director.paused:
        return "Paused"
    if not director.taking_orders or planner.mode is Mode.LEAP:
        return ""
    if planner.mode is Mode.FACE:
        return "Click the way to face, or press an arrow key"
    if objection := planner.objection():
        return objection
    if planner.plan and len(planner.standpoints) > 1:
        return f"To attack from another cell, rest on it first or press {keys.label(Action.MOVE)}"
    if planner.mode is Mode.AIM and not planner.standpoints:
        return "Choose a target"
    return "" if planner.idle_fighters() else f"Everyone is done: {keys.label(Action.END_TURN)} ends the turn"
