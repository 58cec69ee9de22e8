"""The road through the five battles, and the days that are left to travel it."""

from itertools import pairwise
from math import cos, pi

from pygame import FRect, Vector2

from gambeson.campaign import Campaign, Phase, story
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.words import campaign_text

HEIGHT = 98
DAYS_WIDTH = 340
STEPS = 18  # footprints from one battle to the next


def paint_road(painter: Painter, area: FRect, campaign: Campaign) -> None:
    chapters = story().chapters
    pitch = area.width / len(chapters)
    stops = [
        Vector2(area.left + pitch * (index + 0.5), area.top + 30 + 10 * (index % 2))
        for index in range(len(chapters))
    ]
    for index, (start, end) in enumerate(pairwise(stops)):
        ink = palette.BRASS if index < campaign.chapter else palette.EDGE
        for step in range(3, STEPS - 2):
            share = step / STEPS
            at = start.lerp(end, share)
            painter.dot((at.x, at.y - 7 * cos(3 * pi * share + pi / 2)), 2.2, ink)
    for index, stop in enumerate(stops):
        _paint_stop(painter, stop, pitch - 4, campaign, index)


def _paint_stop(painter: Painter, at: Vector2, width: float, campaign: Campaign, index: int) -> None:
    chapter, won, here = story().chapters[index], index < campaign.chapter, index == campaign.chapter
    lost = here and campaign.stage is Phase.LOST
    ink = palette.WOUND_TEXT if lost else palette.BRIGHT_BRASS if here else palette.FAINT
    if here:
        painter.glow(FRect(0, 0, 30, 30).move_to(center=at), palette.faded(ink, 0.5), 20)
    painter.dot(at, 19, palette.BRASS if won else palette.WELL, palette.BRASS if won else ink, 2)
    if won or here:
        icon = Icon.CHECK if won else Icon.SKULL if lost else Icon.STRIKE
        painter.icon(icon, at, palette.INK if won else ink, 19)
    else:
        painter.text(str(index + 1), at, 16, palette.DIM, Typeface.BOLD, CENTRE)
    title = ink if here else palette.SOFT if won else palette.DIM
    painter.text(
        chapter.title, (at.x, at.y + 34), 14 if width > 140 else 11, title, Typeface.BOLD, CENTRE, width=width
    )
    dead = [each.member.name for each in campaign.fallen if each.chapter == index]
    grave = f"Here {'lies' if len(dead) == 1 else 'lie'} {', '.join(dead)}"
    note, ink = (grave, palette.WOUND_TEXT) if dead else (chapter.place, palette.DIM)
    painter.text(note, (at.x, at.y + 52), 12, ink, Typeface.ITALIC, CENTRE, width=width)


def paint_days(painter: Painter, area: FRect, campaign: Campaign, spending: int = 0) -> None:
    painter.text(campaign_text.days_left(campaign), (area.left, area.top + 26), 20, face=Typeface.BOLD)
    pitch = (area.width + 4) / story().days
    for day in range(story().days):
        ink = palette.BAD if day >= campaign.days_left - spending else palette.BRASS
        pip = area.left + day * pitch, area.top + 48, pitch - 4, 12
        painter.box(pip, ink if day < campaign.days_left else palette.LINE, 3)
    note = "For the whole road. Foes gather as they pass."
    painter.paragraph(note, (area.left, area.top + 76), area.width, 13, palette.DIM)
