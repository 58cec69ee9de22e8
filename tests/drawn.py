"""Small boards and battles, drawn in the test that uses them.

Cells are separated by spaces. Each is a terrain mark, then perhaps a level, then perhaps a fighter and the
way it faces: `.2a>` is fighter a on open ground at level 2, facing east. Fighters a to m are on side a and
n to z on side b. Their ids are 1, 2, 3... in the order of their letters.
"""

import re

from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.dice.played import ScriptedDice
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Facing
from gambeson.field.terrain import TERRAINS
from gambeson.rules.catalog import find_rule
from gambeson.rules.sheet import Armor, Override, Sheet
from gambeson.rules.weapons import WEAPONS

MARKS = {
    ".": "grass",
    ",": "rough",
    "~": "water",
    "/": "stairs",
    '"': "brush",
    "_": "chasm",
    "!": "trap",
    "=": "low-wall",
    "|": "arrow-slit",
    "#": "wall",
}
ARROWS = {"^": Facing.NORTH, ">": Facing.EAST, "v": Facing.SOUTH, "<": Facing.WEST}
CELL = re.compile(r"([^\w]|_)?(\d*)(?:([a-z])([\^>v<]))?")


def sheet(weapon="longsword", armor="none", numbers=None, name="Fighter", **fields):
    """`numbers` is a sheet's overrides, as {rule: {number: value}}."""
    overrides = tuple(
        Override(rule, number, str(value))
        for rule, table in (numbers or {}).items()
        for number, value in table.items()
    )
    weapon = WEAPONS[weapon] if isinstance(weapon, str) else weapon
    return Sheet(name, weapon=weapon, armor=Armor(armor), overrides=overrides, **fields)


def scenario(picture, sheets=None, **fields):
    tiles, placements = {}, {}
    rows = [row.split() for row in picture.strip().splitlines()]
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            if text == "-":
                continue
            mark, level, letter, arrow = CELL.fullmatch(text).groups()
            tiles[x, y] = Tile(TERRAINS[MARKS[mark or "."]], int(level or 0))
            if letter:
                side = Side.A if letter < "n" else Side.B
                own = (sheets or {}).get(letter, sheet())
                placements[letter] = Placement(letter, own, side, (x, y), ARROWS[arrow], name=letter)
    drawn = Board(max(map(len, rows)), len(rows), tiles)
    return Scenario(drawn, tuple(placements[letter] for letter in sorted(placements)), **fields)


def board(picture):
    return scenario(picture).board


def battle(picture, *faces, rule="classic", rule_b=None, sheets=None, seed=None, **fields):
    """A battle whose dice show these faces or, given a seed, roll."""
    a, b = (find_rule(each) if isinstance(each, str) else each for each in (rule, rule_b or rule))
    dice = ScriptedDice(*faces) if seed is None else None
    return Battle(scenario(picture, sheets, **fields), (a, b), seed or 0, dice)


def kinds(events):
    return [type(event).__name__ for event in events]


def only(events, kind):
    [event] = [event for event in events if isinstance(event, kind)]
    return event
