"""The band as miniatures and faces, with what their rule keeps track of."""

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.scenario import Side
from gambeson.campaign import Member
from gambeson.field.geometry import Facing
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.board.bars import paint_bar
from gambeson.ui.board.miniatures import Pose, in_person, portrait, showpiece
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.words.campaign_text import scars
from gambeson.ui.words.phrases import titled

FIGURE_HEIGHT = 160  # at a zoom of 1


def paint_figure(painter: Painter, sheet: Sheet, feet: Point, zoom: float, pose: Pose = Pose.READY) -> None:
    sprite = showpiece(sheet, Side.A, Facing.EAST, round(zoom * painter.scale, 2), pose)
    for image, (x, y) in ((sprite.shadow, sprite.shadow_anchor), (sprite.image, sprite.anchor)):
        painter.image(image, feet, (x / image.width, y / image.height))


def figure(sheet: Sheet, zoom: float, pose: Pose = Pose.READY) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        paint_figure(painter, sheet, (place.centerx, place.bottom - 30 * zoom), zoom, pose)

    painted = Painted(paint, height=FIGURE_HEIGHT * zoom)
    painted.reach = 60  # for a raised weapon
    return painted


def face(member: Member, size: float) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        painter.picture(portrait(in_person(member), Side.A, painter.pixels(place).size), place, 4)

    return Painted(paint, size, size)


def likeness(member: Member, height: float) -> Node:
    """The whole miniature if there is room for it, and otherwise its face."""
    if height < 64:
        return face(member, height)
    return figure(in_person(member), height / FIGURE_HEIGHT).sized(height * 0.85)


def paint_harm(painter: Painter, area: FRect, rule: Rule, member: Member, after: Member) -> None:
    """`after` is the member as it would be, and whatever differs is shown in green."""
    pairs = zip(member.under(rule).gauges, after.under(rule).gauges, strict=True)
    gauges = [(was, now) for was, now in pairs if was.most or now.most]
    marks, left = scars(member, rule), scars(after, rule)
    room = area.height - 16 * bool(marks)
    if len(gauges) * 15 > room:  # such as one for each limb: the worst stand for the rest
        worst = sorted(gauges, key=lambda pair: pair[0].left - pair[0].most)[: max(int(room / 15), 1)]
        gauges = [each for each in gauges if each in worst]
    pitch, y = min(32, room / max(len(gauges), 1)), area.top
    for was, now in gauges:
        same = (was.value, was.most) == (now.value, now.most)
        count = ("" if same else f"{was.value} to ") + f"{now.value}/{now.most}"
        ink, size = palette.TEXT if same else palette.GOOD, 13 if pitch >= 24 else 11
        painter.text(count, (area.right, y + size / 2), size, ink, Typeface.BOLD, RIGHT)
        width = area.width - painter.measure(count, size, Typeface.BOLD) - 4
        painter.text(titled(now.track.name), (area.left, y + size / 2), size, palette.SOFT, width=width)
        bar = FRect(area.left, y + size + 2, area.width, min(max(pitch - size - 7, 2), 8))
        paint_bar(painter, bar, now, Side.A)
        y += pitch
    if marks:
        text = ", ".join(left).capitalize() or "All mended"
        lines = max(int((area.bottom - y) / 16), 1)
        if len(painter.wrap(text, area.width, 12)) > lines:
            text = "Needs care"
        ink = palette.BAD if left == marks else palette.GOOD
        painter.paragraph(text, (area.left, y + 8), area.width, 12, ink, most_lines=lines)
