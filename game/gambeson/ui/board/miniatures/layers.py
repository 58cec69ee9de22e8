"""Reads the pre-rendered layers under assets/figures.

A piece, such as a body or a weapon, is a zip file. For each layer it holds a picture and a second
image, whose red, green and blue say where the first three dyes go and whose alpha is depth. A third
image, if there is one, says where the cloth dye goes. `index.json` has the rest.
"""

import io
import json
import zipfile
from dataclasses import dataclass, replace
from functools import cache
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


@dataclass(frozen=True, eq=False)
class Layer:
    image: pygame.Surface
    depth: NDArray[np.float32]
    anchor: tuple[int, int]
    zoom: float
    sockets: dict[str, Socket]


_Undyed = tuple[Layer, NDArray[np.intp], NDArray[np.float32]]


def _weight(layer: Layer) -> int:
    return bytes_of(layer.image) + layer.depth.nbytes


def _undyed_weight(undyed: _Undyed) -> int:
    return _weight(undyed[0]) + undyed[1].nbytes + undyed[2].nbytes


@cached_by_size(18, _weight)
def layer(piece: str, name: str, dyes: Dyes) -> Layer:
    plain, dyed_pixels, shares = _undyed(piece, name)
    if not len(shares):
        return plain
    pixels = _pixels(plain.image, _NATIVE).reshape(-1, 4).copy()
    gains = np.array([pygame.Color(dye)[:3][::-1] for dye in dyes], np.float32) / UNDYED - 1
    pixels[dyed_pixels, :3] = np.clip(pixels[dyed_pixels, :3] * (1 + shares @ gains), 0, 255)
    return replace(plain, image=pygame.image.frombytes(pixels.tobytes(), plain.image.size, _NATIVE))


@cached_by_size(6, _undyed_weight)
def _undyed(piece: str, name: str) -> _Undyed:
    """A layer, the pixels of it that take dye, and each dye's share of those."""
    archive, index = _open(piece)
    entry = index[name]

    def read(ending: str) -> pygame.Surface:
        return pygame.image.load(io.BytesIO(archive.read(f"{name}.{ending}")), ending)

    picture, channels = read("webp"), _pixels(read("data.webp"), "RGBA")
    nearest, farthest = entry["depth"]
    depth = channels[..., 3] * np.float32((farthest - nearest) / 255) + np.float32(nearest)
    masks = channels.reshape(-1, 4).copy()
    masks[:, 3] = _pixels(read("cloth.webp"), "RGBA")[..., 0].ravel() if entry.get("cloth") else 0
    dyed_pixels = np.flatnonzero(masks.view(np.uint32))
    sockets = {socket: Socket(*place) for socket, place in entry["sockets"].items()}
    image = pygame.image.frombytes(pygame.image.tobytes(picture, _NATIVE), picture.size, _NATIVE)
    plain = Layer(image, depth, tuple(entry["anchor"]), entry["zoom"], sockets)
    return plain, dyed_pixels, (masks[dyed_pixels] / 255).astype(np.float32)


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
