"""The window's own icon, as a file."""

from pathlib import Path

import pygame
from PIL import Image

from gambeson.ui.kit.devices import emblem

SIDE = 256


def save(path: Path) -> Path:
    """In the format that the name asks for. An `.ico` holds every smaller size too."""
    Image.frombytes("RGBA", (SIDE, SIDE), pygame.image.tobytes(emblem(SIDE), "RGBA")).save(path)
    return path
