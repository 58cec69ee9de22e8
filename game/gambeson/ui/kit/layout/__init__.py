"""A screen as a tree. Functions arrange nodes; the classes are widgets that only show something."""

from gambeson.ui.kit.layout.arrangements import BOTTOM, TOP, align, behind, lay_out, pad, space, stack
from gambeson.ui.kit.layout.displays import Caps, Divider, Painted, Paragraph, Text, panel
from gambeson.ui.kit.layout.faults import layout_faults
from gambeson.ui.kit.layout.lines import column, row
from gambeson.ui.kit.layout.scroller import scroll
from gambeson.ui.kit.layout.wrapping import flow, grid
from gambeson.ui.kit.paint import CENTRE, LEFT, RIGHT
from gambeson.ui.kit.widgets.node import Node, Span

__all__ = [
    "BOTTOM",
    "CENTRE",
    "LEFT",
    "RIGHT",
    "TOP",
    "Caps",
    "Divider",
    "Node",
    "Painted",
    "Paragraph",
    "Span",
    "Text",
    "align",
    "behind",
    "column",
    "flow",
    "grid",
    "lay_out",
    "layout_faults",
    "pad",
    "panel",
    "row",
    "scroll",
    "space",
    "stack",
]
