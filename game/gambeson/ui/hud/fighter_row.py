"""A fighter as one row of a list."""

from collections.abc import Iterable

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.files.finding import shipped_in
from gambeson.files.sheets import ROSTER, SUFFIX
from gambeson.rules.sheet import Armor, Sheet
from gambeson.ui.hud.likeness import paint_likeness
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import Row
from gambeson.ui.words.stats import printed_numbers


def shelf_rows(names: Iterable[str]) -> list[Row[str]]:
    """The user's own fighters and then the roster, each in the order given."""
    shipped = shipped_in(ROSTER, SUFFIX)
    ordered = sorted(names, key=lambda name: name in shipped)
    return [Row(name, name, "Roster" if name in shipped else "Your fighters") for name in ordered]


def gear_text(sheet: Sheet) -> str:
    gear = ["no armor" if sheet.armor is Armor.NONE else sheet.armor.value]
    if sheet.ac is not None and sheet.armor is Armor.NONE:  # its hide is in the printed number
        gear = []
    gear += ["shield"] * sheet.shield + [each.name.lower() for each in sheet.weapons or (sheet.weapon,)]
    text = ", ".join(printed_numbers(sheet) + gear)
    return text[0].upper() + text[1:]


def paint_fighter_row(
    painter: Painter, place: FRect, sheet: Sheet, side: Side, ink: str = palette.TEXT, note: str = ""
) -> None:
    """`note` stands at the right, in place of the level."""
    size = place.height - 10
    paint_likeness(painter, FRect(place.left + 5, place.top + 5, size, size), sheet, side)
    left, room = place.left + size + 18, place.width - size - 96
    painter.text(sheet.name, (left, place.centery - 9), 15, ink, Typeface.BOLD, width=room)
    painter.text(gear_text(sheet), (left, place.centery + 11), 13, palette.DIM, width=room)
    note = note or f"Level {sheet.level}"
    painter.text(note, (place.right - 12, place.centery), 14, palette.SOFT, align=RIGHT)
