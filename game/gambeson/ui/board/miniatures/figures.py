"""Miniatures, portraits and dropped gear. All are cached, so ask again rather than keep them."""

from collections.abc import Generator
from functools import lru_cache
from math import ceil

import numpy as np
import pygame
from cachetools import LRUCache, cached

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon
from gambeson.ui.board.miniatures import assembly
from gambeson.ui.board.miniatures.armory import WeaponModel, model_of
from gambeson.ui.board.miniatures.ground import NOTHING, PIXELS_PER_CELL, cast_shadow, ground_depth
from gambeson.ui.board.miniatures.joining import Joined, Part, join
from gambeson.ui.board.miniatures.layers import PORTRAIT, Dyes, Socket, layer
from gambeson.ui.board.miniatures.looks import BODY_SCALE, Look, dyes_of, look_of, shield_of
from gambeson.ui.board.miniatures.sprite import Sprite
from gambeson.ui.board.miniatures.stances import Pose
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size, sized_cache

_SPRAWL = 1.25  # the fallen are baked small, and would seem to shrink as they land
_ASHEN = (172, 174, 186)
_COLOUR_LEFT = 45  # of 255: enough to tell whose the fallen were
_NIGHT = "#1b2130"
_BUST_WIDTH = 0.6  # in cells, for a human
_BUST_SIDE = 100  # pixels; every smaller portrait is shrunk from one picture of this size
_BUST_BREADTH = 1.2  # of its side: as much of it as any upright portrait shows

WEDGE_ALPHA = 205  # of a wedge that is drawn over the figures

_look_of = lru_cache(maxsize=256)(look_of)


_miniatures: LRUCache[object, Sprite] = sized_cache(16, lambda sprite: sprite.weight)


def miniature(sheet: Sheet, side: Side, facing: Facing, zoom: float, pose: Pose = Pose.READY) -> Sprite:
    """`facing` is as seen: EAST is the screen's lower right. At `zoom` 1 a cell is 116 pixels wide."""
    return _miniature(_look_of(sheet, side), side, facing, zoom, pose)


def making_miniature(
    sheet: Sheet, side: Side, facing: Facing, zoom: float, pose: Pose = Pose.READY
) -> Generator[object, None, Sprite]:
    """The same in steps, since reading all of its layers would take more than a frame can spare."""
    look = _look_of(sheet, side)
    if (look, side, facing, zoom, pose) not in _miniatures:
        for part in _parts(look, side, facing, pose):
            yield part.layer.pixels()
    return _miniature(look, side, facing, zoom, pose)


def showpiece(sheet: Sheet, side: Side, facing: Facing, zoom: float, pose: Pose = Pose.READY) -> Sprite:
    """A miniature for display off the board, where it hides nobody and so can stand taller on its base."""
    look = _look_of(sheet, side)
    return _miniature(look._replace(scale=look.scale / BODY_SCALE), side, facing, zoom, pose)


@lru_cache(maxsize=16)
def facing_wedge(facing: Facing, zoom: float) -> Sprite:
    """A base's wedge alone, to be drawn again over whatever figures hide it."""
    image, depth, anchor = join([assembly.wedge(facing, dyes_of(Side.A))], zoom)
    return Sprite(image, anchor, depth, pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0), zoom)


def _parts(look: Look, side: Side, facing: Facing, pose: Pose) -> list[Part]:
    if pose is Pose.OUT:
        return assembly.fallen(look, facing, pose, Socket(scale=look.scale * _SPRAWL))
    base, top = assembly.base(side, facing, dyes_of(side))
    body = assembly.fallen if pose is Pose.PRONE else assembly.standing
    return base + body(look, facing, pose, top._replace(scale=look.scale))


@cached(_miniatures, key=lambda *arguments: arguments)
def _miniature(look: Look, side: Side, facing: Facing, zoom: float, pose: Pose) -> Sprite:
    image, depth, anchor = join(_parts(look, side, facing, pose), zoom)
    if pose is Pose.OUT:
        return _lying(Joined(_greyed(image), depth, anchor), zoom)
    # Nothing may sink into the ground, or the board would hide it.
    np.minimum(depth, ground_depth(len(depth), anchor[1], zoom), out=depth, where=depth < NOTHING)
    return Sprite(image, anchor, depth, *cast_shadow(depth, anchor, zoom), zoom)


def sit_for_portrait(sheet: Sheet, side: Side) -> None:
    """Makes the picture that small portraits are shrunk from, which is most of their cost."""
    _bust(_look_of(sheet, side), _BUST_SIDE, _BUST_BREADTH)


def portrait(sheet: Sheet, side: Side, size: int | tuple[int, int]) -> pygame.Surface:
    """A bust against its side's colour. A square shows head and shoulders; a taller one shows more."""
    return _portrait(_look_of(sheet, side), (size, size) if isinstance(size, int) else size)


@cached_by_size(3, bytes_of)
def _portrait(look: Look, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    side = max(min(size), 1) / min(max(height / max(width, 1), 1), 1.12)
    made_at = max(round(side), _BUST_SIDE)
    image, face = _bust(look, made_at, _BUST_BREADTH * ceil(width / side / _BUST_BREADTH))
    shrunk = pygame.transform.smoothscale_by(image, side / made_at)
    face_row = height * (0.5 if height <= width else 0.42)
    bust = _backdrop(look.dyes.team, size)
    bust.blit(shrunk, (width / 2, face_row) - face * (side / made_at))
    return bust


def _bust_weight(bust: tuple[pygame.Surface, pygame.Vector2]) -> int:
    return bytes_of(bust[0])


@cached_by_size(10, _bust_weight)
def _bust(look: Look, side: int, breadth: float) -> tuple[pygame.Surface, pygame.Vector2]:
    """The figure for a square portrait of some size, and the middle of its face."""
    parts = assembly.standing(look, PORTRAIT, Pose.READY, Socket())
    face = parts[0].layer.sockets["face"]
    scale = side / (_BUST_WIDTH * face.scale)
    image, _, anchor = join(parts, scale / PIXELS_PER_CELL)
    middle = anchor + pygame.Vector2(face.right, face.down) * scale
    shown = pygame.Rect(middle.x - side * breadth / 2, 0, side * breadth, image.height)
    kept = pygame.Surface(shown.size, pygame.SRCALPHA)
    kept.blit(image, (0, 0), shown)
    return kept, middle - shown.topleft


def _backdrop(colour: str, size: tuple[int, int]) -> pygame.Surface:
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    for row, glow in enumerate((0.08, 0.38)):
        ends.set_at((0, row), pygame.Color(_NIGHT).lerp(colour, glow))
    return pygame.transform.smoothscale(ends, size)


def dropped(weapon: Weapon | None, side: Side, zoom: float, owner: Sheet | None = None) -> Sprite:
    """A weapon lying on the ground, or for None a shield, in the shape that its `owner` carries."""
    if weapon is None:
        return _dropped(shield_of(owner) if owner else "heater", dyes_of(side), zoom)
    # Something that can be dropped must be seen, even if it is named like a fist.
    return _dropped(model_of(weapon) or WeaponModel.CLUB, dyes_of(side), zoom)


@lru_cache(maxsize=48)
def _dropped(piece: str, dyes: Dyes, zoom: float) -> Sprite:
    return _lying(join([Part(layer(piece, "lying", dyes), Socket(scale=BODY_SCALE))], zoom), zoom)


def _lying(joined: Joined, zoom: float) -> Sprite:
    """Press a thing to the ground, so that whoever stands on its cell is in front of it."""
    image, depth, anchor = joined
    flat = np.where(depth < NOTHING, ground_depth(len(depth), anchor[1], zoom), NOTHING)
    shadow, shadow_anchor = cast_shadow(flat, anchor, zoom)
    shadow.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, anchor, flat, shadow, shadow_anchor, zoom)


def _greyed(image: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(image)
    grey.fill(_ASHEN, special_flags=pygame.BLEND_RGB_MULT)
    trace = image.copy()
    trace.fill((_COLOUR_LEFT,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    grey.blit(trace, special_flags=pygame.BLEND_RGB_ADD)
    return grey
