"""The band as miniatures, with what their rule keeps track of."""

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.scenario import Side
from gambeson.campaign import Member
from gambeson.field.geometry import Facing
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.board.bars import paint_bar
from gambeson.ui.board.miniatures import Pose, in_person, showpiece
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.words.campaign_text import scars
from gambeson.ui.words.phrases import counted, sheet_gear_text, titled

FACE_HEIGHT = 172


def paint_figure(painter: Painter, sheet: Sheet, feet: Point, zoom: float, pose: Pose = Pose.READY) -> None:
    sprite = showpiece(sheet, Side.A, Facing.EAST, round(zoom * painter.scale, 2), pose)
    for image, (x, y) in ((sprite.shadow, sprite.shadow_anchor), (sprite.image, sprite.anchor)):
        painter.image(image, feet, (x / image.width, y / image.height))


def figure(sheet: Sheet, zoom: float, pose: Pose = Pose.READY) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        paint_figure(painter, sheet, (place.centerx, place.bottom - 30 * zoom), zoom, pose)

    painted = Painted(paint, height=160 * zoom)
    painted.reach = 60  # for a raised weapon
    return painted


def paint_card(painter: Painter, card: FRect, rule: Rule, member: Member, after: Member) -> None:
    """`after` is the member as it would be, and whatever differs is shown in green."""
    inside = card.inflate(-28, 0)
    painter.text(member.name, (inside.left, card.top + 24), 19, face=Typeface.BOLD)
    if member.healing:
        changed = after.spells != member.spells
        spells = f"{member.spells} to " * changed + counted(after.spells, "spell")
        ink = palette.GOOD if after.spells > member.spells else palette.BAD if changed else palette.BRASS
        painter.text(spells, (inside.right, card.top + 25), 13, ink, Typeface.BOLD, RIGHT)
    ink = palette.DIM if after.sheet == member.sheet else palette.GOOD
    painter.text(sheet_gear_text(after.sheet), (inside.left, card.top + 46), 13, ink, width=inside.width)
    room = min(card.width * 0.36, 112)
    paint_figure(painter, in_person(member), (card.left + 6 + room / 2, card.bottom - 22), 0.74)
    beside = FRect(card.left + room + 12, card.top + 62, card.width - room - 26, card.height - 62)
    paint_harm(painter, beside, rule, member, after)


def paint_harm(painter: Painter, area: FRect, rule: Rule, member: Member, after: Member) -> None:
    pairs = zip(member.under(rule).gauges, after.under(rule).gauges, strict=True)
    gauges = [(was, now) for was, now in pairs if was.most or now.most]
    marks, left = scars(member, rule), scars(after, rule)
    pitch = min(34, (area.height - 16 * min(len(marks), 2)) / max(len(gauges), 1))
    y = area.top
    for was, now in gauges:
        same = (was.value, was.most) == (now.value, now.most)
        count = ("" if same else f"{was.value} to ") + f"{now.value}/{now.most}"
        painter.text(
            count, (area.right, y + 7), 13, palette.TEXT if same else palette.GOOD, Typeface.BOLD, RIGHT
        )
        room = area.width - painter.measure(count, 13, Typeface.BOLD) - 4
        painter.text(titled(now.track.name), (area.left, y + 7), 13, palette.SOFT, width=room)
        paint_bar(painter, FRect(area.left, y + 16, area.width, min(max(pitch - 21, 2), 9)), now, Side.A)
        y += pitch
    if marks:
        text = ", ".join(left).capitalize() or "All mended"
        ink = palette.BAD if left == marks else palette.GOOD
        lines = max(int((area.bottom - y) / 16), 1)
        painter.paragraph(text, (area.left, y + 8), area.width, 12, ink, most_lines=lines)
