"""A sheet of generated maps as the game draws them, to be looked over after a change."""

import argparse
import os
from pathlib import Path

import pygame

from gambeson.battle.scenario import Goal
from gambeson.landscape import COUNTRIES, generate
from gambeson.ui.board.diorama import still

COLUMNS, PICTURE, CAPTION = 4, (600, 400), 22
PAPER, INK = (30, 30, 36), (225, 215, 190)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.map_sheet", description=__doc__)
    parser.add_argument("picture", type=Path, help="the PNG to write")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--maps", type=int, default=20)
    parser.add_argument("--country", choices=COUNTRIES)
    parser.add_argument("--goal", type=Goal, choices=Goal)
    parser.add_argument("--mirrored", action="store_true")
    asked = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    font, (width, height) = pygame.Font(size=CAPTION), PICTURE
    sheet = pygame.Surface((COLUMNS * width, -(-asked.maps // COLUMNS) * height))
    sheet.fill(PAPER)
    for index in range(asked.maps):
        seed = asked.first + index
        scenario = generate(seed, asked.country, asked.goal, asked.mirrored)
        x, y = index % COLUMNS * width, index // COLUMNS * height
        sheet.blit(still(scenario, PICTURE), (x, y))
        caption = font.render(f"{seed}. {scenario.title} ({scenario.goal})", True, INK)
        sheet.blit(caption, (x + 12, y + height - CAPTION))
    pygame.image.save(sheet, asked.picture)


if __name__ == "__main__":
    main()
