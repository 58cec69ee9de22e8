"""What stands beside a pane's picture: the last roll in brief, the exact odds and the tally."""

from fractions import Fraction

from pygame import FRect

from gambeson.battle.battle import Frame
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.dice.played import Rolled
from gambeson.plurals import counted
from gambeson.ui.hud.prose import Hand
from gambeson.ui.hud.solids import die, tumbling
from gambeson.ui.hud.tray import FELT, FELT_EDGE, SPINS, captions, die_colour
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Finished
from gambeson.ui.kit.paint import CENTRE, RIGHT, Painter, Typeface
from gambeson.ui.screens.arena.lane import Tally
from gambeson.ui.screens.arena.solving import Prospect
from gambeson.ui.words import phrases
from gambeson.ui.words.event_text import rolls_of, tell

ROLL_HEIGHT, SCORE_HEIGHT = 132, 62
FELT_HEIGHT, LARGEST_DIE, NARROWEST_ROLL, MOST_DICE = 92, 46, 76, 8
STORY = Hand(13, palette.TEXT, Typeface.ITALIC)


def spin_of(tumble: float) -> int:
    """How many steps the dice are from lying still."""
    return 0 if tumble >= 1 else 1 + int((1 - tumble) * (SPINS - 1))


def paint_roll(painter: Painter, place: FRect, frame: Frame | None, spin: int) -> None:
    felt = place.move_to(height=FELT_HEIGHT)
    painter.box(felt, FELT, 5, FELT_EDGE)
    rolls = rolls_of(frame) if frame else ()
    if not (frame and rolls):
        told = "No dice were rolled" if frame else "No blow yet"
        painter.text(told, felt.center, 13, palette.DIM, align=CENTRE)
    else:
        shown = rolls[: int(felt.width // NARROWEST_ROLL)]
        width = felt.width / len(shown)
        for index, roll in enumerate(shown):
            spot = FRect(felt.left + index * width, felt.top, width, felt.height).inflate(-6, -8)
            _paint_throw(painter, spot, roll, die_colour(frame, roll), spin)
        if unshown := len(rolls) - len(shown):
            painter.text(f"+{unshown}", (felt.right - 4, felt.top + 9), 11, palette.DIM, align=RIGHT)


def paint_story(painter: Painter, place: FRect, frame: Frame) -> None:
    """In two rows at most, under the dice."""
    felt = place.move_to(height=FELT_HEIGHT)
    for line in tell(frame)[:1]:
        rows = STORY.wrap(painter, line.runs, felt.width)
        rows[1:] = [[run for row in rows[1:] for run in (*row, row[-1]._replace(text=" "))]]
        for index, row in enumerate(rows):
            STORY.paint(painter, row, (felt.centerx, felt.bottom + 15 + 17 * index), felt.width, CENTRE)


def _paint_throw(painter: Painter, spot: FRect, roll: Rolled, colour: str, spin: int) -> None:
    dice = list(zip(roll.sides, roll.faces, strict=True))[:MOST_DICE]
    rows = 2 if len(dice) * LARGEST_DIE / 2 > spot.width else 1
    across = max(-(-len(dice) // rows), 1)
    side = min(spot.width / across, LARGEST_DIE / rows)
    size = max(round(side * painter.scale), 4)
    for index, (sides, face) in enumerate(dice):
        row, column = divmod(index, across)
        at = spot.centerx + (column - (across - 1) / 2) * side, spot.top + 25 + (row - (rows - 1) / 2) * side
        image = (
            tumbling(sides, size, colour, spin) if spin else die(sides, face, size, colour, not roll.counted)
        )
        painter.image(image, at, (0.5, 0.5))
    label = phrases.titled(roll.label) + f" ×{len(roll.faces)}" * (len(roll.faces) > MOST_DICE)
    painter.text(
        label, (spot.centerx, spot.top + 59), 12, palette.TEXT, Typeface.BOLD, CENTRE, width=spot.width
    )
    if not spin:
        text, met = captions(roll)[0]
        ink = palette.SOFT if met is None else palette.GOOD if met else palette.BAD
        painter.text(text, (spot.centerx, spot.top + 75), 12, ink, align=CENTRE, width=spot.width)


def paint_prospect(painter: Painter, place: FRect, finished: Finished[Prospect] | None) -> None:
    if not (finished and (odds := finished.answer)):
        painter.caps("Exact odds", (place.left, place.top + 8), palette.BRASS)
        told = finished.error if finished else "Working them out…"
        painter.paragraph(told, (place.left, place.top + 30), place.width, 12, palette.DIM, most_lines=2)
        return
    shares = odds.win_a, odds.draw + odds.unfinished, odds.win_b
    whole = sum(map(Fraction, shares))  # so that only a certain win reads 100%
    a, draw, b = phrases.percents([Fraction(each) / whole for each in shares])
    no_length, neither = ("too long", "undecided") if odds.unfinished else ("never ends", "draw")
    rounds = no_length if odds.mean_rounds is None else f"{odds.mean_rounds:.1f} rounds"
    heading = "Exact odds" if odds.margin is None else f"Sampled, ±{odds.margin:.1%}"
    _paint_score(painter, place, heading, rounds, shares, (a, f"{draw} {neither}" * bool(shares[1]), b))


def paint_squads(painter: Painter, place: FRect, view: View) -> None:
    """Each half of the bar is the health that a side has left."""
    squads = [view.squad(side) for side in Side]
    a, b = (
        sum(min(float(each.combatant.standing.health), 1) for each in view.squad(side))
        / sum(each.side is side for each in view.fighters.values())
        for side in Side
    )
    figures = str(len(squads[0])), "", str(len(squads[1]))
    health = "health " * (place.width > 220) + f"{phrases.percent(a)} to {phrases.percent(b)}"
    _paint_score(painter, place, "Standing", health, (a, 2 - a - b, b), figures)


def paint_tally(painter: Painter, place: FRect, tally: Tally) -> None:
    wins = tally.wins
    a, draws, b = wins[Side.A], wins[None], wins[Side.B]
    rounds = f"{tally.mean_rounds:.1f} rounds" if tally else "none finished"
    if tally and (low := tally.percentile(0.1)) != (high := tally.percentile(0.9)):
        rounds += f" ({low} to {high})" * (place.width > 260)
    heading = f"Won in {counted(len(tally), 'run')}" if tally else "Tally"
    drawn = counted(draws, "draw") * bool(draws)
    _paint_score(painter, place, heading, rounds, (a, draws, b), (str(a), drawn, str(b)))


def _paint_score(
    painter: Painter,
    place: FRect,
    heading: str,
    rounds: str,
    shares: tuple[float, float, float],
    figures: tuple[str, str, str],
) -> None:
    room = place.right - painter.caps(heading, (place.left, place.top + 8), palette.BRASS) - 6
    painter.text(rounds, (place.right, place.top + 8), 13, palette.SOFT, align=RIGHT, width=room)
    bar = FRect(place.left, place.top + 22, place.width, 9)
    painter.box(bar, palette.LINE, 2.5)
    left = bar.left
    for share, colour in zip(shares, (palette.BLUE, palette.MISS, palette.ORANGE), strict=True):
        width = bar.width * share / (sum(shares) or 1)
        if width >= 1:
            painter.box((left, bar.top, width, bar.height), colour, 2.5, palette.PANEL)
        left += width
    y = bar.bottom + 16
    painter.text(figures[0], (place.left, y), 19, palette.BLUE, Typeface.BOLD)
    painter.text(figures[1], (place.centerx, y), 12, palette.DIM, align=CENTRE)
    painter.text(figures[2], (place.right, y), 19, palette.ORANGE, Typeface.BOLD, RIGHT)
