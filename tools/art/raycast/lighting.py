"""The painted-miniature look: a warm key light, cool sky, blue rim and drybrushed edges."""

from typing import NamedTuple

import numpy as np

from tools.art.raycast.camera import Camera
from tools.art.raycast.paint import GAMMA, fbm, mix, noise
from tools.art.raycast.surface import Samples
from tools.art.raycast.vectors import Array, unit, vec

KEY = unit(vec(-0.16, 0.62, 0.80))
_KEY_COLOUR = vec(1.22, 1.04, 0.78)
_RIM = unit(vec(0.35, -0.85, 0.38))
_RIM_COLOUR = vec(0.5, 0.72, 1)
_GROUND_GLOW, _SKY_GLOW = vec(0.11, 0.11, 0.15), vec(0.25, 0.31, 0.45)

# What metal reflects, by the height of the reflected ray: earth, a dark horizon, glare, then sky.
_REFLECTIONS = np.array(
    [
        (-1.1, 0.34, 0.29, 0.22),
        (-0.7, 0.14, 0.15, 0.19),
        (-0.3, 0.03, 0.045, 0.09),
        (-0.08, 0.55, 0.66, 0.85),
        (0.2, 1.35, 1.35, 1.3),
        (0.6, 0.42, 0.56, 0.85),
        (1.0, 0.3, 0.44, 0.75),
    ]
)


class Lighting(NamedTuple):
    softness: float  # of cast shadows, in cells
    occlusion_radii: tuple[float, ...]
    fill: Array  # light from the camera
    rim: float
    ink: float  # darkness of the line behind every overlap


FIGURE = Lighting(0.018, (0.04, 0.13), fill=vec(0.30, 0.28, 0.26), rim=1.3, ink=0.6)
BOARD = Lighting(0.04, (0.08, 0.36), fill=vec(0.05, 0.06, 0.09), rim=0.35, ink=0.38)


def shade(
    samples: Samples,
    camera: Camera,
    lighting: Lighting,
    key: Array,
    sunlit: Array,
    open_sky: Array,
    ink: Array,
) -> Array:
    """The linear colour of each sample."""
    metal, specular, gloss, *_, glow = samples.materials.T
    colours, normals = _weathered(samples)
    head_on = np.clip(normals @ camera.view, 0, 1)

    direct = np.clip(normals @ key * 0.92 + 0.08, 0, 1) * sunlit * (0.55 + 0.45 * open_sky)
    light = np.outer(direct, _KEY_COLOUR) + np.outer(head_on * open_sky, lighting.fill)
    light += open_sky[:, None] * mix(_GROUND_GLOW, _SKY_GLOW, normals[:, 2] * 0.5 + 0.5)
    mirrored = _reflections(normals, head_on, camera) * (open_sky * (0.6 + 0.4 * sunlit))[:, None]
    lit = colours * mix(light, mirrored * 0.95 + light * 0.13, metal)

    glint = np.clip(normals @ unit(key + camera.view), 0, 1) ** gloss * specular * sunlit
    lit += glint[:, None] * mix(vec(1, 0.95, 0.85), colours * 1.3 + 0.15, metal)
    rim = np.clip(normals @ _RIM, 0, 1) * (1 - head_on) ** 1.6 * open_sky * lighting.rim
    lit += np.outer(rim, _RIM_COLOUR) * (colours * 0.9 + 0.12)
    lit *= (1 - lighting.ink * ink)[:, None]
    return mix(lit, colours * 1.5, glow)


def developed(light: Array) -> Array:
    """Linear light as screen colour, with highlights rolled off rather than clipped."""
    rolled = np.where(light > 0.7, 0.7 + 0.3 * np.tanh((light - 0.7) / 0.3), np.maximum(light, 0))
    screen: Array = rolled ** (1 / GAMMA)
    return screen


def _weathered(samples: Samples) -> tuple[Array, Array]:
    """Colours and normals after mottling, bumps and drybrushing."""
    *_, mottle, bump, drybrush, _ = samples.materials.T
    points = samples.points
    blotches = np.clip(1 + mottle * (fbm(points, 7) + noise(points, 55) * 0.6), 0.2, 2)
    dents = np.column_stack(
        [noise(points, 13, axis) * 0.6 + noise(points, 37, axis + 3) * 0.7 for axis in range(3)]
    )
    normals = unit(samples.normals + bump[:, None] * dents)
    highlights = 1 + samples.edges * drybrush * (0.65 + 0.45 * normals[:, 2])
    return samples.colours * (blotches * highlights)[:, None], normals


def _reflections(normals: Array, head_on: Array, camera: Camera) -> Array:
    reflected = 2 * head_on[:, None] * normals - camera.view
    height = reflected[:, 2] - 0.35 * (reflected @ camera.right)
    heights, *channels = _REFLECTIONS.T
    return np.column_stack([np.interp(height, heights, channel) for channel in channels])
