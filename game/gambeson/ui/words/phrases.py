"""Short wordings that the panels share."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from gambeson.battle.choice import Asking, Choice
from gambeson.battle.view import Fighter, View
from gambeson.dice.notation import Handful
from gambeson.dice.played import Need, Rolled
from gambeson.dice.readings import Throw
from gambeson.dice.roll import Asked
from gambeson.field.knockback import Ending, Landing
from gambeson.plurals import counted
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.weapons import Weapon

MINUS = "\N{MINUS SIGN}"
DASH = "\N{EN DASH}"
EDGES = {1: "advantage", -1: "disadvantage"}

_SAID = {"hp": "HP", "ac": "AC", "armor12": "armor (d12)"}
_WAYS = ("straight back", "to the right", "forward", "to the left")  # by quarter turns from straight back


def percent(chance: Fraction | float) -> str:
    """Whole percent, but never 0% or 100% unless that is exact."""
    return _rounded_to(floor(chance * 100 + Fraction(1, 2)), chance)


def percents(shares: Sequence[Fraction]) -> list[str]:
    """Shares of one whole, rounded so that they add up. Those that lose most by rounding down round up."""
    points = [floor(share * 100) for share in shares]
    spare = round(sum(shares) * 100) - sum(points)
    # On a tie the last wins: it is the best result, which is also shown on its own.
    by_loss = sorted(range(len(shares)), key=lambda each: (points[each] - shares[each] * 100, -each))
    for index in by_loss[:spare]:
        points[index] += 1
    return list(map(_rounded_to, points, shares))


def _rounded_to(points: int, chance: Fraction | float) -> str:
    if points == 0 and chance > 0:
        return "<1%"
    return ">99%" if points == 100 and chance < 1 else f"{points}%"


def plain(number: int) -> str:
    return str(number).replace("-", MINUS)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS)


def amount(count: int, plural: str) -> str:
    """So much of a track or scar, whose name may be a plural: 1 injury, 2 injuries, 1 fight."""
    return counted(count, re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", plural)), plural)


def spoken(name: str) -> str:
    """A rule's name for a track, number or roll, within a sentence."""
    return " ".join(_SAID.get(word, word) for word in name.split("_"))


def titled(name: str) -> str:
    text = spoken(name)
    return text[:1].upper() + text[1:]


def dice_text(sides: tuple[int, ...], plus: int = 0) -> str:
    """As it is said at the table: d20+3, 2d6."""
    text = str(Handful(sides, plus)).replace("-", MINUS)
    return text[1:] if text.startswith("1d") else text


def thrown_text(sides: tuple[int, ...], explodes: bool) -> str:
    """2d6, or d8!+d6! if they explode."""
    return re.sub(r"\b1d", "d", str(Throw(sides, explodes=explodes)))


def at_most(needed: int, sides: tuple[int, ...], explodes: bool) -> str:
    """What dice have to stay within, or "any" if they cannot fail."""
    return "any" if needed >= sum(sides) and not explodes else f"{plain(needed)} or less"


def at_least(needed: int, sides: tuple[int, ...]) -> str:
    """What dice have to show, or "any" if they cannot fail."""
    return "any" if needed <= len(sides) else f"{needed}+"


def scored(roll: Rolled) -> bool:
    """Whether it was read as a pool, for its successes."""
    return any(need.successes is not None for need in roll.needs)


def tally(need: Need) -> str:
    """What came of counting a pool's faces. Low ones are successes in some games and mishaps in others."""
    if need.asked is Asked.SUCCESSES:
        return f"{counted(need.successes or 0, 'success', 'successes')} on {need.needed}+"
    return f"{counted(need.successes or 0, 'die', 'dice')} of {need.needed}" + " or less" * (need.needed > 1)


def sum_text(roll: Rolled) -> str:
    """The faces and the bonus added up: 4+2+1 = 7."""
    parts = "+".join(map(str, roll.faces)) + (signed(roll.plus) if roll.plus else "")
    return f"{parts} = {plain(roll.total)}" if len(roll.faces) + bool(roll.plus) > 1 else plain(roll.total)


def initials(names: Sequence[str]) -> list[str]:
    """A different mark for each: its initial and any number it ends in, or else its place in the list too."""
    marks = [name.strip()[:1].upper() + "".join(re.findall(r"\d{1,2}$", name)) for name in names]
    marks = [
        name.strip()[:2] if marks.count(mark) > 1 else mark for name, mark in zip(names, marks, strict=True)
    ]
    return [f"#{index + 1}" if marks.count(mark) > 1 else mark for index, mark in enumerate(marks)]


def gear_text(fighter: Fighter) -> str:
    return sheet_gear_text(fighter.sheet)


def sheet_gear_text(sheet: Sheet) -> str:
    armor = "no armor" if sheet.armor is Armor.NONE else str(sheet.armor)
    if sheet.armor_magic:
        armor += f" {signed(sheet.armor_magic)}"
    weapon = f"{sheet.weapon.name} {dice_text(*sheet.weapon.damage)}"
    return ", ".join([armor.capitalize(), *(["shield"] if sheet.shield else []), weapon])


def item_name(weapon: Weapon | None) -> str:
    """Of gear that is lost or found, where None is the shield."""
    return weapon.name if weapon else "shield"


def option_text(choice: Choice, option: str) -> str:
    """The camera turns, so a direction is named as the one who pushes sees it."""
    if choice.asking is Asking.DIRECTION:
        return next(way for turns, way in enumerate(_WAYS) if choice.direction.turned(turns) == option)
    return spoken(option)


def landing_text(view: View, landing: Landing) -> str:
    """Where a push would send its target, short enough for a tag on the board."""
    other = view.occupants.get(landing.cell)
    trapped = landing.cell in view.traps and not other
    match landing.ending:
        case Ending.CHASM:
            return "Into the chasm"
        case Ending.HOVER:
            return "Flies back over the chasm"
        case Ending.FALL:
            onto = f" onto {other.name}" if other else " onto a trap" if trapped else ""
            return f"Falls {counted(landing.levels, 'level')}{onto}"
        case Ending.COLLISION:
            return f"Into {_obstacle(view, landing)}"
        case Ending.SLIDE:
            return "Onto a trap" if trapped else "Pushed one cell"


def _obstacle(view: View, landing: Landing) -> str:
    tile, other = view.board.tiles.get(landing.cell), view.occupants.get(landing.cell)
    if tile is None:
        return "the edge"
    if other:
        return other.name
    return f"the {tile.terrain.name.replace('-', ' ')}" if tile.terrain.blocked else "the ledge"
