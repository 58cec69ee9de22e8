"""Short wordings that the panels share."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from gambeson.battle.view import Fighter, View
from gambeson.dice.notation import Handful
from gambeson.dice.played import Rolled
from gambeson.field.knockback import Ending, Landing
from gambeson.rules.sheet import Armor
from gambeson.rules.tracks import Status

MINUS = "\N{MINUS SIGN}"
DASH = "\N{EN DASH}"
EDGES = {1: "advantage", -1: "disadvantage"}

_INITIALS = {"hp", "ac"}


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


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def spoken(name: str) -> str:
    """A rule's name for a track, number or roll, within a sentence."""
    return " ".join(word.upper() if word in _INITIALS else word for word in name.split("_"))


def titled(name: str) -> str:
    text = spoken(name)
    return text[:1].upper() + text[1:]


def dice_text(sides: tuple[int, ...], plus: int = 0) -> str:
    """As it is said at the table: d20+3, 2d6."""
    text = str(Handful(sides, plus)).replace("-", MINUS)
    return text[1:] if text.startswith("1d") else text


def at_least(needed: int, sides: tuple[int, ...]) -> str:
    """What dice have to show, or "any" if they cannot fail."""
    return "any" if needed <= len(sides) else f"{needed}+"


def sum_text(roll: Rolled) -> str:
    """The faces and the bonus added up: 4+2+1 = 7."""
    parts = "+".join(map(str, roll.faces)) + (signed(roll.plus) if roll.plus else "")
    return f"{parts} = {plain(roll.total)}" if len(roll.faces) + bool(roll.plus) > 1 else plain(roll.total)


def gear_text(fighter: Fighter) -> str:
    sheet = fighter.sheet
    armor = "no armor" if sheet.armor is Armor.NONE else str(sheet.armor)
    if sheet.armor_magic:
        armor += f" {signed(sheet.armor_magic)}"
    weapon = f"{sheet.weapon.name} {dice_text(*sheet.weapon.damage)}"
    return ", ".join([armor.capitalize(), *(["shield"] if sheet.shield else []), weapon])


def states_of(fighter: Fighter) -> list[str]:
    """Whatever is amiss with a fighter, in a word each."""
    if fighter.gone:
        return [fighter.gone.fate.capitalize()]
    status = fighter.combatant.status
    states = [] if status is Status.OK else [status.capitalize()]
    return [*states, "Prone"] if fighter.prone else states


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
            return "Onto a trap" if trapped else "Back one cell"


def _obstacle(view: View, landing: Landing) -> str:
    tile, other = view.board.tiles.get(landing.cell), view.occupants.get(landing.cell)
    if tile is None:
        return "the edge"
    if other:
        return other.name
    return f"the {tile.terrain.name}" if tile.terrain.blocked else "the ledge"
