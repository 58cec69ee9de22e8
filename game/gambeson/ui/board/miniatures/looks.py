"""What a sheet looks like: the pieces its miniature is made of, and their colours."""

import re
from enum import StrEnum
from typing import NamedTuple

from gambeson.battle.action import actions_of
from gambeson.battle.scenario import Side
from gambeson.rules.condition import traits_of
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.weapons import Kind
from gambeson.ui.board.miniatures.armory import WeaponModel, model_of
from gambeson.ui.board.miniatures.faces import CLOTHS, HAIRS, SKINS, allot, hairdo_of, mark_of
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
    WOLF = "wolf"
    BEAR = "bear"
    HORSE = "horse"
    SPIDER = "spider"
    SNAKE = "snake"
    OOZE = "ooze"
    BIRD = "bird"
    GHOST = "ghost"
    FISH = "fish"
    TREE = "tree"


_COATS = {
    Body.WOLF: ("#8c8c90", "#9a7850", "#5c5650", "#b89c6c"),
    Body.BEAR: ("#7a5434", "#5a4636", "#948068"),
    Body.HORSE: ("#8a5634", "#b89868", "#5a4438", "#b8b4ac"),
    Body.SPIDER: ("#54485a", "#7a5438", "#7c3c38"),
    Body.SNAKE: ("#6c9444", "#b0984c", "#4c7c68"),
    Body.OOZE: ("#7cb85c", "#a884b0", "#b8b060"),
    Body.BIRD: ("#8a6440", "#6c6870", "#b09c78"),
    Body.GHOST: ("#c4dcd8", "#b4b4cc", "#dce0e4"),
    Body.FISH: ("#7c8c9c", "#5c8480", "#98a0a8"),
    Body.TREE: ("#5c8c3c", "#7c9c40", "#44744c"),
}
# A Black Bear is not left to chance.
_NAMED_COATS = {
    word: coat
    for words, coat in {
        "black shadow wraith raven panther nightmare bat killer": "#3c3a42",
        "white polar winter ice frost snow unicorn pegasus": "#e8ecf0",
        "gray grey smoke elephant rhinoceros": "#8c8c90",
        "red fire hell blood magma": "#b8402c",
        "ochre yellow lion tiger": "#c8a050",
        "purple violet": "#8c5c9c",
        "water sea": "#6cb0b4",
        "brown": "#7a5434",
    }.items()
    for word in words.split()
}
BEASTS = (Body.CROCODILE, Body.DRAGON, *_COATS)  # those that carry nothing
FACED = (Body.HUMAN, Body.SAGE, Body.SKELETON, Body.GOBLIN, Body.OGRE)  # those with hairdos or marks
_BY_FIGURE = {body.value: body for body in Body if body is not Body.SAGE}
BODY_SCALE = 0.62  # of the size that is baked: any taller, and a fighter hides the one behind it
_SCALES = {Size.TINY: 0.66, Size.SMALL: 0.84, Size.MEDIUM: 1.0, Size.LARGE: 1.2, Size.HUGE: 1.42}

_TEAM_COLOURS = {Side.A: "#2f68cc", Side.B: "#f07a1a"}
_HIDES = {
    Body.GOBLIN: ("#86ad48", "#3f7c58", "#c2bc52", "#6f9c94", "#66702e"),
    Body.OGRE: ("#a9a284", "#7c8c6c", "#c09878", "#868896", "#85664e"),
    Body.SKELETON: ("#ece4cc", "#a88e62", "#b4bcb8", "#d8c484", "#8c9470"),
}
_GREY_HAIR, _GREYING_AGE = "#dcd8d2", 55


class Look(NamedTuple):
    """Sheets that look alike share their sprites."""

    body: Body
    armor: Armor
    weapon: WeaponModel | None
    shield: str | None
    scale: float
    dyes: Dyes
    features: tuple[str, ...] = ()  # layers that are added to the head


def look_of(sheet: Sheet, side: Side) -> Look:
    body = body_of(sheet)
    scale, dyes = BODY_SCALE * _SCALES[sheet.size], dyes_of(side, sheet)
    if body in BEASTS:
        return Look(body, Armor.NONE, None, None, scale, dyes)
    shield = shield_of(sheet) if sheet.shield else None
    return Look(
        body, sheet.armor, model_of(sheet.weapon), shield, scale, dyes, _features_of(body, sheet.name)
    )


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
    name, skins = (sheet.name, _skins_of(sheet)) if sheet else ("", SKINS)
    hair = _GREY_HAIR if sheet and sheet.age >= _GREYING_AGE else allot(name, "hair", HAIRS)
    return Dyes(_TEAM_COLOURS[side], allot(name, "skin", skins), hair, allot(name, "cloth", CLOTHS))


def _skins_of(sheet: Sheet) -> tuple[str, ...]:
    body = body_of(sheet)
    if body not in _COATS:
        return _HIDES.get(body, SKINS)
    named = [_NAMED_COATS[word] for word in re.findall(r"\w+", sheet.name.casefold()) if word in _NAMED_COATS]
    return tuple(named[:1]) or _COATS[body]


def _features_of(body: Body, name: str) -> tuple[str, ...]:
    if body not in FACED:
        return ()
    hairdo = None if body is Body.SKELETON else hairdo_of(name)
    return tuple(each for each in (hairdo, mark_of(name)) if each)


def features_piece(body: Body) -> str:
    return f"features-{Body.HUMAN if body is Body.SAGE else body}"


def body_piece(body: Body, armor: Armor) -> str:
    return body.value if body in (Body.SAGE, *BEASTS) else f"{body}-{armor}"


def arms_piece(body: Body, armor: Armor) -> str:
    """Only a human's armor reaches down the arms."""
    return f"arms-{body}-{armor}" if body is Body.HUMAN else f"arms-{body}"
