"""The running score of two people at one keyboard."""

from dataclasses import replace
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.match.setup import Setup
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, Node, Text, column, row
from gambeson.ui.kit.paint import Typeface

KEY = "score"


class Score(NamedTuple):
    one: int = 0  # battles won by player 1
    two: int = 0
    draws: int = 0
    swaps: int = 0

    @property
    def side_of_one(self) -> Side:
        return Side.B if self.swaps % 2 else Side.A


def is_hot_seat(match: Setup) -> bool:
    return match.players == (None, None) and match.back is None


def score_of(match: Setup) -> Score:
    kept = match.context.get(KEY)
    if isinstance(kept, list) and len(kept) == len(Score()) and all(type(each) is int for each in kept):
        return Score(*kept)
    return Score()


def with_score(match: Setup, score: Score) -> Setup:
    return replace(match, context={**match.context, KEY: list(score)})


def scored(match: Setup, winner: Side | None) -> Setup:
    """The match with a battle's outcome counted."""
    if not is_hot_seat(match):
        return match
    score = score_of(match)
    name = "draws" if winner is None else "one" if winner is score.side_of_one else "two"
    return with_score(match, score._replace(**{name: getattr(score, name) + 1}))


def sides_swapped(match: Setup) -> Setup:
    """The players change seats, and their wins go with them."""
    score = score_of(match)
    return with_score(match, score._replace(swaps=score.swaps + 1))


def first_move_swapped(match: Setup) -> Setup:
    return replace(match, scenario=replace(match.scenario, first=match.scenario.first.enemy))


def tally(score: Score) -> Node:
    side = score.side_of_one
    wins = row(
        Text("Player 1", 15, palette.SIDE_COLOUR[side], Typeface.BOLD),
        Text(f"{score.one} – {score.two}", 24, face=Typeface.BOLD),
        Text("Player 2", 15, palette.SIDE_COLOUR[side.enemy], Typeface.BOLD),
        gap=14,
    )
    drawn = Text(f"{score.draws} drawn", 13, palette.DIM) if score.draws else None
    return column(wins, drawn, gap=0, align=CENTRE, justify=CENTRE)
