"""The forecast of a power: what it would do to each fighter that it touches."""

from pygame import FRect

from gambeson.battle.commands import UsePower
from gambeson.rules.sheet import PowerKind
from gambeson.ui import palette
from gambeson.ui.battle.planning.plans import Plan
from gambeson.ui.hud.words import counted, percent
from gambeson.ui.paint import RIGHT, Face, Painter

WIDTH = 312
HEAD = 84
ROW = 26
MOST_ROWS = 10


def draw_power(painter: Painter, corner: tuple[float, float], plan: Plan, use: UsePower) -> None:
    """`corner` is the panel's top right."""
    user = plan.fighter
    power = user.sheet.powers[use.power]
    heals = power.kind is PowerKind.HEAL
    rows = sorted(plan.exposures, key=lambda each: each.fighter.side is not user.side)[:MOST_ROWS]
    friends = 0 if heals else sum(each.fighter.side is user.side for each in plan.exposures)
    notes = [(f"and {len(plan.exposures) - MOST_ROWS} more", palette.SOFT)] * (
        len(plan.exposures) > MOST_ROWS
    )
    notes += [(f"This would hit {counted(friends, 'friend')}.", palette.WOUND_TEXT)] * bool(friends)
    notes += [("Nobody is in the area.", palette.SOFT)] * (not rows)
    frame = FRect(0, 0, WIDTH, HEAD + ROW * (len(rows) + len(notes)) + 12).move_to(topright=corner)
    left, right, y = frame.left + 16, frame.right - 16, frame.top + 26
    painter.panel(frame)
    painter.text(f"{power.kind.capitalize()}  {power.damage}", (left, y), 18, face=Face.BOLD, width=190)
    uses = f"{counted(user.uses_left(use.power), 'use')} left"
    painter.text(uses, (right, y), 13, palette.SOFT, align=RIGHT)
    painter.divider((left, y + 22), right - left)
    y += 44
    means = right if heals else right - 58
    painter.caps("Mean healing" if heals else "Mean damage", (means, y), align=RIGHT)
    if not heals:
        painter.caps("Out", (right, y), align=RIGHT)
    for fighter, mean, out in rows:
        y += ROW
        harmed_friend = fighter.side is user.side and not heals
        painter.dot((left + 5, y), 5, palette.SIDE_COLOUR[fighter.side])
        name, ink = (
            (f"{fighter.name}, friend", palette.WOUND_TEXT) if harmed_friend else (fighter.name, palette.TEXT)
        )
        painter.text(name, (left + 18, y), 14, ink, width=means - left - 60)
        painter.text(f"{float(mean):.1f}", (means, y), 14, ink, Face.BOLD, RIGHT)
        if not heals:
            painter.text(percent(out), (right, y), 14, ink, Face.BOLD, RIGHT)
    for text, ink in notes:
        y += ROW
        painter.text(text, (left, y), 13, ink, Face.ITALIC)
