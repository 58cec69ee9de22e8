"""One side's picks so far."""

from functools import partial

from gambeson.battle.scenario import Side
from gambeson.match.draft import Draft
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted, Paragraph, Text, column, panel, row, scroll
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.screens.draft.offers import moves_of


def drafted_squad(draft: Draft, side: Side) -> Node:
    colour, name = palette.SIDE_COLOUR[side], palette.SIDE_NAME[side]
    content = column(
        Text(name, 18, colour, Typeface.BOLD),
        Text(f"{draft.points_left(side)} of {draft.budget} points left", 13, palette.SOFT),
        scroll(f"{name}’s picks", *(_member(draft, side, each) for each in draft.squad(side))).grow(),
        gap=6,
    )
    return panel(content, 12, edge=colour if draft.turn is side else None)


def _member(draft: Draft, side: Side, name: str) -> Node:
    sheet, moves = draft.sheets[name], ", ".join(each.name for each in moves_of(draft, name))
    words = column(
        Paragraph(sheet.name, 14, palette.TEXT, Typeface.BOLD),
        Paragraph(moves, 12, palette.BRASS) if moves else None,
        gap=0,
    )
    return row(Painted(partial(paint_likeness, sheet=sheet, side=side), 40, 40), words.sized(0).grow())
