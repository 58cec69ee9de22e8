"""An offline ray caster that makes convex shapes look like painted miniatures.

Build a `Model` of balls, boxes and cones, and `render` it. One unit is one cell: +x points to the
screen's lower right, +y to its lower left and +z up.
"""

from tools.art.raycast.camera import CELL_WIDTH, LEVEL_HEIGHT, VIEW, Camera
from tools.art.raycast.lighting import BOARD, FIGURE, KEY, Lighting
from tools.art.raycast.materials import MATERIALS, Material
from tools.art.raycast.paint import Colour, Paint, fbm, linear, mix, noise, smoothstep
from tools.art.raycast.picture import Picture, render
from tools.art.raycast.shapes import Finish, Model, Plane, Shape
from tools.art.raycast.tracing import trace
from tools.art.raycast.vectors import UPRIGHT, Array, Vector, frame, ring, rotation, unit, vec

__all__ = [
    "BOARD",
    "CELL_WIDTH",
    "FIGURE",
    "KEY",
    "LEVEL_HEIGHT",
    "MATERIALS",
    "UPRIGHT",
    "VIEW",
    "Array",
    "Camera",
    "Colour",
    "Finish",
    "Lighting",
    "Material",
    "Model",
    "Paint",
    "Picture",
    "Plane",
    "Shape",
    "Vector",
    "fbm",
    "frame",
    "linear",
    "mix",
    "noise",
    "render",
    "ring",
    "rotation",
    "smoothstep",
    "trace",
    "unit",
    "vec",
]
