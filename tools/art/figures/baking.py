"""Renders a piece's layers and writes them in the form that the game reads."""

import io
import json
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from gambeson.ui.board.miniatures.layers import VERSION
from tools.art.figures.paints import CLOTH, HAIR, SKIN, TEAM
from tools.art.figures.shots import Shot
from tools.art.raycast import Array, Camera, render

_HAIRLINE = 0.45  # parts one layer from the next; the game draws the outline round the whole
_DYE_STEPS = 15
_DEPTH_STEP = 0.008  # in cells; finer steps would only make the files larger


def bake(shots: Iterable[Shot], path: Path) -> None:
    files: dict[str, bytes] = {}
    layers = {shot.name: _bake_layer(shot, files) for shot in shots}
    files["index.json"] = json.dumps({"version": VERSION, "layers": layers}).encode()
    unfinished = path.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so an unchanged model gives an unchanged file.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    unfinished.replace(path)


def _bake_layer(shot: Shot, files: dict[str, bytes]) -> dict[str, Any]:
    """Add the layer's images to `files`, and give its entry in the index."""
    picture = render(shot.posed.model, shot.zoom, 2, outline=_HAIRLINE, view=shot.view)
    rows, columns = np.nonzero(picture.rgba[..., 3])
    top, left = int(rows.min()) - 1, int(columns.min()) - 1
    crop = np.s_[top : rows.max() + 2, left : columns.max() + 2]
    rgba, depth = picture.rgba[crop].copy(), picture.depth[crop]
    rgba[rgba[..., 3] == 0] = 0

    # Empty pixels take the nearest depth, so that scaling never drags an edge into the distance.
    nearest_solid = ndimage.distance_transform_edt(depth > 100, return_distances=False, return_indices=True)
    depth = depth[tuple(nearest_solid)]
    nearest = float(depth.min())
    step = max(_DEPTH_STEP, (float(depth.max()) - nearest) / 254)
    dyes = [picture.dyes.get(dye, np.zeros(picture.depth.shape))[crop] for dye in (TEAM, SKIN, HAIR)]
    data = np.dstack(
        [
            *(np.rint(dye * _DYE_STEPS) * (255 // _DYE_STEPS) for dye in dyes),
            np.rint((depth - nearest) / step),
        ]
    )

    files[f"{shot.name}.webp"] = _webp(rgba, quality=93)
    files[f"{shot.name}.data.webp"] = _webp(data.astype(np.uint8), lossless=True)
    if CLOTH in picture.dyes:
        cloth = np.rint(picture.dyes[CLOTH][crop] * _DYE_STEPS) * (255 // _DYE_STEPS)
        files[f"{shot.name}.cloth.webp"] = _webp(cloth.astype(np.uint8), lossless=True)
    camera = Camera(shot.view, scale=1)
    return {
        "zoom": shot.zoom,
        "anchor": (picture.anchor[0] - left, picture.anchor[1] - top),
        "depth": (round(nearest, 4), round(nearest + step * 255, 4)),
        **({"cloth": True} if CLOTH in picture.dyes else {}),
        "sockets": {
            name: [round(float(value), 4) for value in (*camera.project(point), size)]
            for name, (point, size) in shot.posed.sockets.items()
        },
    }


def _webp(pixels: Array, **options: Any) -> bytes:
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, "WEBP", exact=True, **options)
    return encoded.getvalue()
