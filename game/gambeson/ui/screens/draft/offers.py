"""The draft's fighters and rules: each as a row of the list, and at length beside it."""

from pygame import FRect

from gambeson.battle.action import AnyAction, actions_of
from gambeson.battle.scenario import Side
from gambeson.match.draft import Draft
from gambeson.rules.catalog import find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.rule_text import paint_gist
from gambeson.ui.hud.fighter_row import gear_text
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.words.phrases import titled
from gambeson.ui.words.stats import figures


def moves_of(draft: Draft, name: str) -> list[AnyAction]:
    moves = (each for each in actions_of(draft.sheets[name]) if each.special)
    return list(moves) if draft.match.field_settings.moves else []


def _vitals(rule: Rule, sheet: Sheet) -> str:
    """Its health and armor, as its card would show them."""
    fresh = Combatant.fresh(sheet, rule)
    tracks = {titled(each.track.name): str(each.most) for each in fresh.gauges if each.most}
    numbers = tracks | figures(fresh) | {"Move": str(sheet.speed)}
    return ", ".join(f"{label} {value}" for label, value in numbers.items())


def paint_offer(painter: Painter, place: FRect, draft: Draft, name: str) -> None:
    chooser, dim = draft.chooser(name), bool(draft.refusal(name)) and draft.rules_left != [name]
    left, note = place.left + 12, palette.SIDE_NAME[chooser] if chooser else ""
    if draft.picking:
        sheet, size = draft.sheets[name], place.height - 10
        paint_likeness(painter, FRect(left - 7, place.top + 5, size, size), sheet, chooser or draft.picking)
        title, line = sheet.name, ", ".join(each.name for each in moves_of(draft, name)) or gear_text(sheet)
        left, note = left + size + 6, note or str(draft.prices[name])
    else:
        title, line = find_rule(name).name, find_rule(name).tip
    room, y = place.right - 12 - left, place.top + 25
    ink = palette.FAINT if dim else palette.TEXT
    right = painter.text(title, (left, y - 9), 15, ink, Typeface.BOLD, width=room - 60)
    painter.paragraph(line, (left, y + 11), room, 13, palette.FAINT if dim else palette.BRASS)
    colour = palette.SIDE_COLOUR[chooser] if chooser else ink
    painter.text(note, (place.right - 12, y - 9), 14, colour, Typeface.BOLD, RIGHT)
    if chooser and not draft.picking:
        painter.line([(left - 3, y - 9), (right + 3, y - 9)], colour, 2)


def paint_details(painter: Painter, area: FRect, draft: Draft, name: str) -> float:
    """Paints down from the top of the area, and returns where it ended."""
    y = area.top + 14

    def write(text: str, size: float, colour: str, face: Typeface = Typeface.REGULAR, gap: float = 4) -> None:
        nonlocal y
        y = painter.paragraph(text, (area.left, y), area.width, size, colour, face) + gap

    if draft.turn and (refusal := draft.refusal(name)):
        write(refusal, 14, palette.DIM if draft.chooser(name) else palette.BAD, Typeface.BOLD)
    if not draft.picking:
        rule = find_rule(name)
        write(rule.tip, 15, palette.BRASS, Typeface.BOLD)
        return paint_gist(painter, area.move_to(top=y - 10), rule, 14)
    sheet = draft.sheets[name]
    write(f"{sheet.name}, level {sheet.level}. {gear_text(sheet)}.", 14, palette.TEXT, Typeface.BOLD)
    rule = draft.match.rules[draft.picking is Side.B]
    write(f"Under {rule.name}: {_vitals(rule, sheet)}.", 14, palette.SOFT, gap=8)
    for move in moves_of(draft, name):
        write(move.name, 14, palette.BRASS, Typeface.BOLD, gap=0)
        write(move.meaning, 14, palette.SOFT)
    if sheet.about:
        write(sheet.about, 14, palette.DIM, Typeface.ITALIC)
    return y - 14
