"""What the set-up screen says about a map."""

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.files.earned_bonuses import bonus_earned
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.words.goals import bonus_text, goal_text


def paint_briefing(painter: Painter, area: FRect, scenario: Scenario) -> float:
    """Paints down from the top of the area, and returns where it ended."""
    y = area.top + 14
    for warning in scenario.warnings:  # first, where a long briefing cannot hide them
        painter.icon(Icon.CLOSE, (area.left + 8, y), palette.BAD, 13)
        text = warning[0].upper() + warning[1:]
        y = painter.paragraph(text, (area.left + 26, y), area.width - 26, 13, palette.BAD) + 8
    if scenario.briefing:
        y = painter.paragraph(
            scenario.briefing, (area.left, y), area.width, 15, palette.SOFT, Typeface.ITALIC
        )
        painter.divider((area.left, y + 4), area.width)
        y += 28
    bonus, heading = scenario.bonus, "Bonus earned" if bonus_earned(scenario) else "Bonus"
    facts = (
        (Icon.FLAG, goal_text(scenario)),
        *([(Icon.STAR, bonus_text(bonus, heading))] if bonus else []),
        (Icon.MOVE, f"{palette.SIDE_NAME[scenario.first]} moves first"),
        (Icon.FIT, f"{scenario.board.width} × {scenario.board.height} cells"),
    )
    for icon, fact in facts:
        painter.icon(icon, (area.left + 8, y), palette.BRASS, 15)
        y = painter.paragraph(fact, (area.left + 26, y), area.width - 26, 14, palette.TEXT) + 8
    return y - 14
