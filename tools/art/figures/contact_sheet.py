"""Draws the baked miniatures side by side: `python -m tools.art.figures.contact_sheet FOLDER`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pygame

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.rules.sheet import Armor, Calling, Sheet, Size
from gambeson.rules.weapons import UNARMED, WEAPONS
from gambeson.ui.board.miniatures import Pose, Sprite, dropped, miniature, portrait
from gambeson.ui.board.miniatures.armory import WeaponModel
from gambeson.ui.board.miniatures.looks import BEASTS

_BACKDROP = "#39453f"
_FACINGS = (Facing.EAST, Facing.SOUTH, Facing.WEST, Facing.NORTH)

CAST = (
    Sheet("Knight", armor=Armor.PLATE, weapon=WEAPONS["longsword"], shield=True),
    Sheet("Pikeman", armor=Armor.CHAIN, weapon=WEAPONS["spear"]),
    Sheet("Raider", armor=Armor.SCALE, weapon=WEAPONS["battleaxe"], shield=True),
    Sheet("Archer", armor=Armor.LEATHER, weapon=WEAPONS["longbow"]),
    Sheet("Duellist", weapon=WEAPONS["shortsword"]),
    Sheet("Sage", Calling.SAGE, weapon=UNARMED._replace(name="staff"), age=70),
    Sheet("Skeleton", figure="skeleton", weapon=WEAPONS["shortsword"], shield=True),
    Sheet("Goblin", figure="goblin", size=Size.SMALL, armor=Armor.LEATHER, weapon=WEAPONS["handaxe"]),
    Sheet("Sprite", figure="sprite", size=Size.TINY, weapon=WEAPONS["dagger"]),
    Sheet("Ogre", figure="ogre", size=Size.LARGE, weapon=WEAPONS["club"]),
    Sheet("Golem", figure="golem", size=Size.LARGE, weapon=WEAPONS["slam"]),
    Sheet("Crocodile", figure="crocodile", size=Size.LARGE),
    Sheet("Dragon", figure="dragon", size=Size.HUGE),
)


def grid(rows: Sequence[Sequence[Sprite]], zoom: float) -> pygame.Surface:
    width, height = round(122 * zoom), round(168 * zoom)
    page = pygame.Surface((width * max(map(len, rows)) + width // 2, height * len(rows) + height // 8))
    page.fill(_BACKDROP)
    for row, sprites in enumerate(rows):
        for column, sprite in enumerate(sprites):
            spot = pygame.Vector2((column + 0.6) * width, (row + 0.92) * height)
            page.blit(sprite.shadow, spot - sprite.shadow_anchor)
            page.blit(sprite.image, spot - sprite.anchor)
    return page


def facings(zoom: float) -> pygame.Surface:
    views = zip(cycle(Side), _FACINGS)
    return grid([[miniature(sheet, side, facing, zoom) for sheet in CAST] for side, facing in views], zoom)


def poses(zoom: float) -> pygame.Surface:
    rows = zip(cycle(Side), list(Pose)[1:])
    return grid(
        [[miniature(sheet, side, Facing.EAST, zoom, pose) for sheet in CAST] for side, pose in rows], zoom
    )


def armors(zoom: float) -> pygame.Surface:
    """Every body in every armor, and every weapon in hand and on the ground."""
    weapons = [UNARMED._replace(name=model.value) for model in WeaponModel]
    in_turn = cycle(weapons)
    sheets = [
        Sheet(f"{figure} {armor}", figure=figure, armor=armor, weapon=next(in_turn))
        for figure in ("human", "skeleton", "goblin", "sprite", "ogre", "golem")
        for armor in Armor
    ]
    sprites = [miniature(sheet, Side.B, Facing.EAST, zoom) for sheet in sheets]
    sprites += [dropped(weapon, Side.A, zoom) for weapon in (*weapons, None)]
    return grid([sprites[start : start + 10] for start in range(0, len(sprites), 10)], zoom)


def beasts(zoom: float) -> pygame.Surface:
    sheets = [Sheet(body, figure=body) for body in BEASTS]
    rows = zip(cycle(Side), cycle(_FACINGS), Pose)
    return grid(
        [[miniature(sheet, side, facing, zoom, pose) for sheet in sheets] for side, facing, pose in rows],
        zoom,
    )


def portraits(zoom: float) -> pygame.Surface:
    width, height, square = (round(side * zoom) for side in (112, 152, 40))
    page = pygame.Surface(((width + 8) * len(CAST), height + square + 8))
    page.fill(_BACKDROP)
    for column, (sheet, side) in enumerate(zip(CAST, cycle(Side))):
        page.blit(portrait(sheet, side, (width, height)), (column * (width + 8), 0))
        page.blit(portrait(sheet, side.enemy, square), (column * (width + 8), height + 8))
    return page


def squads(zoom: float) -> pygame.Surface:
    """Four fighters from each sheet, on the board and in portraits."""
    cast = [
        replace(sheet, name=f"{sheet.name} {n}")
        for sheet in CAST[:10]
        for n in range(1, 5)
        if sheet.figure != "sprite"
    ]
    width, height = round(100 * zoom), round(200 * zoom)
    page = pygame.Surface((width * 12, height * 3))
    page.fill(_BACKDROP)
    for index, sheet in enumerate(cast):
        side, corner = list(Side)[index // 4 % 2], pygame.Vector2(index % 12 * width, index // 12 * height)
        page.blit(portrait(sheet, side, width - 8), corner)
        sprite = miniature(sheet, side, Facing.EAST, zoom)
        page.blit(sprite.image, corner + pygame.Vector2(width / 2, height * 0.9) - sprite.anchor)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the baked miniatures side by side.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--zoom", type=float, default=1.25)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for page in (facings, poses, armors, beasts, portraits, squads):
        pygame.image.save(page(arguments.zoom), arguments.folder / f"{page.__name__}.png")


if __name__ == "__main__":
    main()
