"""Turns a figure's model into a picture with depth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from tools.art.raycast.camera import CELL_WIDTH, VIEW, Camera
from tools.art.raycast.lighting import FIGURE, KEY, developed, shade
from tools.art.raycast.paint import smoothstep
from tools.art.raycast.shadows import Sun, openness
from tools.art.raycast.shapes import Shape
from tools.art.raycast.surface import Samples, sample
from tools.art.raycast.tracing import trace
from tools.art.raycast.vectors import Array

_OUTLINE_COLOUR = (0.05, 0.045, 0.07)


@dataclass(frozen=True)
class Picture:
    rgba: Array  # uint8 [h, w, 4], not premultiplied
    depth: Array  # float32 [h, w], in cells from the model's origin; smaller is nearer, and 1000 is nothing
    anchor: tuple[int, int]  # the pixel of the model's origin
    dyes: dict[int, Array]  # for each dye that shows, its share of each pixel's brightness


def render(
    shapes: Sequence[Shape], zoom: float, supersample: int, outline: float, view: Array = VIEW
) -> Picture:
    scale = CELL_WIDTH / 2**0.5 * zoom * supersample
    in_view = np.concatenate([shape.corners for shape in shapes])
    margin = max(4, int(outline * zoom**0.5) + 2) * supersample
    camera = Camera.fitting(in_view, view, scale, margin, supersample)
    depth, shown = trace(shapes, camera)
    samples = sample(shapes, camera, depth, shown)

    sun = Sun(shapes, KEY, scale * 0.6)
    sunlit = sun.reaching(samples.points + samples.normals * 0.02, FIGURE.softness)
    open_sky = openness(samples, camera, depth, FIGURE.occlusion_radii)
    pen = supersample * zoom**0.5  # lines thicken more slowly than the picture grows
    light = shade(samples, camera, FIGURE, KEY, sunlit, open_sky, _overlaps(samples, depth, pen))
    colours = developed(light)

    coverage = np.clip(outline * pen + 0.5 - ndimage.distance_transform_edt(shown < 0), 0, 1)
    # The outline takes the depth of what it surrounds.
    pixel_depth = ndimage.minimum_filter(_blocks(depth, supersample).min(axis=(1, 3)), 3)
    return Picture(
        rgba=_flattened(samples, colours, coverage, supersample),
        depth=pixel_depth,
        anchor=(camera.origin[0] // supersample, camera.origin[1] // supersample),
        dyes=_dye_shares(samples, colours, depth.shape, supersample),
    )


def _overlaps(samples: Samples, depth: Array, pen: float) -> Array:
    """1 for the samples that lie just behind the edge of something nearer."""
    nearest = ndimage.minimum_filter(depth, 2 * max(1, round(pen * 0.45)) + 1)
    return smoothstep(0.05, 0.14, samples.depth - nearest[samples.rows, samples.columns])


def _blocks(image: Array, side: int) -> Array:
    """A view in which axes 1 and 3 run over the samples of one final pixel."""
    height, width, *channels = image.shape
    return image.reshape(height // side, side, width // side, side, *channels)


def _flattened(samples: Samples, colours: Array, coverage: Array, supersample: int) -> Array:
    image = np.empty((*coverage.shape, 4), np.float32)
    image[...] = (*_OUTLINE_COLOUR, 1)
    image[samples.rows, samples.columns, :3] = colours
    image *= coverage[..., None]
    pixels = _blocks(image, supersample).mean(axis=(1, 3))
    pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-4)
    rgba: Array = (np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8)
    return rgba


def _dye_shares(
    samples: Samples, colours: Array, shape: tuple[int, ...], supersample: int
) -> dict[int, Array]:
    def brightness(weights: Array | float) -> Array:
        image = np.zeros(shape, np.float32)
        image[samples.rows, samples.columns] = colours.sum(axis=1) * weights
        total: Array = _blocks(image, supersample).sum(axis=(1, 3))
        return total

    dyes = [int(dye) for dye in np.unique(samples.dyes) if dye]
    return {dye: brightness(samples.dyes == dye) / (brightness(1) + 1e-6) for dye in dyes}
