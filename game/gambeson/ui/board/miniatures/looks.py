"""What a sheet looks like: the pieces its miniature is made of, and their colours."""

import zlib
from enum import StrEnum
from typing import NamedTuple

from gambeson.battle.action import actions_of
from gambeson.battle.scenario import Side
from gambeson.rules.condition import traits_of
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.weapons import Kind
from gambeson.ui.board.miniatures.armory import WeaponModel, model_of
from gambeson.ui.board.miniatures.layers import Dyes


class Body(StrEnum):
    HUMAN = "human"
    SAGE = "sage"
    SKELETON = "skeleton"
    GOBLIN = "goblin"
    OGRE = "ogre"
    GOLEM = "golem"
    SPRITE = "sprite"
    CROCODILE = "crocodile"
    DRAGON = "dragon"


BEASTS = (Body.CROCODILE, Body.DRAGON)
_BY_FIGURE = {body.value: body for body in Body if body is not Body.SAGE}
BODY_SCALE = 0.62  # of the size that is baked: any taller, and a fighter hides the one behind it
_SCALES = {Size.TINY: 0.66, Size.SMALL: 0.84, Size.MEDIUM: 1.0, Size.LARGE: 1.2, Size.HUGE: 1.42}

_TEAM_COLOURS = {Side.A: "#2f68cc", Side.B: "#f07a1a"}
_SKINS = ("#f0bf9c", "#e6ab84", "#d9a074", "#bd8459", "#a06a46")
_HAIRS = ("#8a4a22", "#3a2a24", "#d8b060", "#a8401e", "#5c3a22", "#2a2830")
_GREY_HAIR, _GREYING_AGE = "#dcd8d2", 55


class Look(NamedTuple):
    """Sheets that look alike share their sprites."""

    body: Body
    armor: Armor
    weapon: WeaponModel | None
    shield: str | None
    scale: float
    dyes: Dyes


def look_of(sheet: Sheet, side: Side) -> Look:
    body = body_of(sheet)
    scale, dyes = BODY_SCALE * _SCALES[sheet.size], dyes_of(side, sheet)
    if body in BEASTS:
        return Look(body, Armor.NONE, None, None, scale, dyes)
    shield = shield_of(sheet) if sheet.shield else None
    return Look(body, sheet.armor, model_of(sheet.weapon), shield, scale, dyes)


def body_of(sheet: Sheet) -> Body:
    if chosen := _BY_FIGURE.get(sheet.figure.strip().casefold()):
        return chosen
    if sheet.calling is Calling.MONSTER:
        return _monster_body(sheet)
    return Body.SAGE if sheet.calling is Calling.SAGE and sheet.armor is Armor.NONE else Body.HUMAN


def _monster_body(sheet: Sheet) -> Body:
    flies = traits_of(sheet).flying
    big = sheet.size.rank > Size.MEDIUM.rank
    if any(action.motion == "flames" for action in actions_of(sheet)) or (flies and big):
        return Body.DRAGON
    if flies or sheet.size is Size.TINY:
        return Body.SPRITE
    if sheet.size is Size.SMALL:
        return Body.GOBLIN
    if sheet.weapon.natural and not sheet.shield:
        return Body.GOLEM if sheet.weapon.kind is Kind.BLUNT else Body.CROCODILE
    return Body.OGRE if big else Body.SKELETON


def shield_of(sheet: Sheet) -> str:
    return "heater" if body_of(sheet) in (Body.HUMAN, Body.SAGE) else "roundshield"


def dyes_of(side: Side, sheet: Sheet | None = None) -> Dyes:
    # Not hash(): a fighter keeps its face from one run to the next.
    lot = zlib.crc32(sheet.name.encode(errors="replace")) if sheet else 0
    hair, skin = divmod(lot, len(_SKINS))
    grey = sheet is not None and sheet.age >= _GREYING_AGE
    return Dyes(_TEAM_COLOURS[side], _SKINS[skin], _GREY_HAIR if grey else _HAIRS[hair % len(_HAIRS)])


def body_piece(body: Body, armor: Armor) -> str:
    return body.value if body in (Body.SAGE, *BEASTS) else f"{body}-{armor}"


def arms_piece(body: Body, armor: Armor) -> str:
    """Only a human's armor reaches down the arms."""
    return f"arms-{body}-{armor}" if body is Body.HUMAN else f"arms-{body}"
