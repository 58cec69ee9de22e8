"""Reads the pre-rendered layers under assets/figures.

A piece, such as a body or a weapon, is a zip file. For each layer it holds a picture and a second
image, whose red, green and blue say where the first three dyes go and whose alpha is depth. A third
image, if there is one, says where the cloth dye goes. `index.json` has the rest.
"""

import io
import json
import zipfile
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final, Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.errors import BadInput
from gambeson.shipped import ASSETS
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

FOLDER = ASSETS / "figures"
VERSION = 1
UNDYED = 176  # the grey in which dyed parts are baked
PORTRAIT = "portrait"  # the view that is baked beside the four facings
_NATIVE: Final = "BGRA"  # the byte order of a new Surface; blits between orders are slow


class Dyes(NamedTuple):
    team: str
    skin: str
    hair: str
    cloth: str


class Socket(NamedTuple):
    """Where one layer joins another, in cells as the camera sees them, and how large it is there."""

    right: float = 0
    down: float = 0
    depth: float = 0
    scale: float = 1

    def then(self, inner: "Socket") -> "Socket":
        """Where a socket of the layer that is placed here ends up."""
        return Socket(
            self.right + inner.right * self.scale,
            self.down + inner.down * self.scale,
            self.depth + inner.depth * self.scale,
            self.scale * inner.scale,
        )


class Pixels(NamedTuple):
    image: pygame.Surface
    depth: NDArray[np.float16]


class Layer(NamedTuple):
    pixels: Callable[[], Pixels]  # slow the first time, so a figure is planned without them
    anchor: tuple[int, int]
    zoom: float
    sockets: dict[str, Socket]


class _Undyed(NamedTuple):
    plain: Pixels
    dyeable: NDArray[np.int32]  # the pixels that take dye
    shares: NDArray[np.uint8]  # of each dye in each of those

    def weight(self) -> int:
        return _weight(self.plain) + self.dyeable.nbytes + self.shares.nbytes


def _weight(pixels: Pixels) -> int:
    return bytes_of(pixels.image) + pixels.depth.nbytes


def layer(piece: str, name: str, dyes: Dyes) -> Layer:
    entry = _open(piece)[1][name]
    sockets = {socket: Socket(*place) for socket, place in entry["sockets"].items()}
    return Layer(partial(_dyed, piece, name, dyes), tuple(entry["anchor"]), entry["zoom"], sockets)


@cached_by_size(6, _weight)
def _dyed(piece: str, name: str, dyes: Dyes) -> Pixels:
    plain, dyeable, shares = _undyed(piece, name)
    if not len(shares):
        return plain
    image = plain.image.copy()
    pixels = np.asarray(image.get_buffer()).view(np.uint32)
    gains = np.array([(*pygame.Color(dye)[:3][::-1], UNDYED) for dye in dyes], np.float32) / UNDYED - 1
    colours = pixels.take(dyeable).view(np.uint8).reshape(-1, 4) * (1 + shares @ (gains / 255))
    pixels[dyeable] = colours.clip(0, 255).astype(np.uint8).view(np.uint32).ravel()
    return plain._replace(image=image)


@cached_by_size(18, _Undyed.weight)
def _undyed(piece: str, name: str) -> _Undyed:
    archive, index = _open(piece)
    entry = index[name]

    def read(ending: str) -> pygame.Surface:
        return pygame.image.load(io.BytesIO(archive.read(f"{name}.{ending}")), ending)

    picture, channels = read("webp"), _pixels(read("data.webp"), "RGBA")
    least, most = entry["depth"]
    depth = np.linspace(least, most, 256, dtype=np.float16).take(channels[..., 3])
    masks = channels.reshape(-1, 4).copy()
    masks[:, 3] = _pixels(read("cloth.webp"), "RGBA")[..., 0].ravel() if entry.get("cloth") else 0
    dyeable = np.flatnonzero(masks.view(np.uint32)).astype(np.int32)
    image = pygame.image.frombytes(pygame.image.tobytes(picture, _NATIVE), picture.size, _NATIVE)
    return _Undyed(Pixels(image, depth), dyeable, masks.take(dyeable, axis=0))


@cache
def _open(piece: str) -> tuple[zipfile.ZipFile, dict[str, Any]]:
    path = FOLDER / f"{piece}.zip"
    try:
        archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        index = json.loads(archive.read("index.json"))
    except (OSError, zipfile.BadZipFile) as error:
        raise BadInput(f"{path} cannot be read ({error}); reinstall the game") from error
    if index["version"] != VERSION:
        raise BadInput(f"{path} is version {index['version']}, not {VERSION}; reinstall the game")
    return archive, index["layers"]


def _pixels(image: pygame.Surface, order: Literal["RGBA", "BGRA"]) -> NDArray[np.uint8]:
    return np.frombuffer(pygame.image.tobytes(image, order), np.uint8).reshape(image.height, image.width, 4)
