"""A map's layers, taken out of their groups."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.elements import class_of, is_visible, merged, name_of, number, opacity_of, weight
from gambeson.files.tiled.limits import DEEPEST_GROUP, Budget, Limit
from gambeson.files.tiled.properties import PropertyReader
from gambeson.files.tiled.values import Layer


def layers_of(
    root: Element, path: Path, reader: PropertyReader, budget: Budget
) -> list[tuple[Element, Layer]]:
    """Bottom first. Each one's `nudge` is still the whole of its offset."""

    def leaves(holder: Element, group: Layer, names: tuple[str, ...]) -> Iterator[tuple[Element, Layer]]:
        if len(names) > DEEPEST_GROUP:
            raise BadInput(f"its groups nest deeper than the limit of {DEEPEST_GROUP}")
        for element in holder:
            if element.tag not in ("group", "layer", "objectgroup"):
                continue
            alpha, *colour = _tint(element)
            red, green, blue = (round(a * b / 255) for a, b in zip(group.tint, colour, strict=True))
            opacity = group.opacity * opacity_of(element) * alpha / 255
            layer = Layer(
                name_of(element),
                class_of(element),
                merged(group.properties, reader.of(element, "layer", path)),
                names,
                group.visible and is_visible(element) and opacity > 0,
                opacity,
                (red, green, blue),
                nudge=(
                    group.nudge[0] + number(element, "offsetx", 0),
                    group.nudge[1] + number(element, "offsety", 0),
                ),
            )
            budget.spend(Limit.LAYERS)
            budget.spend(Limit.DETAILS, weight(layer.properties))
            budget.spend(Limit.OBJECTS, len(element.findall("object")))
            if element.tag == "group":
                yield from leaves(element, layer, (*names, layer.name))
            else:
                yield element, layer

    found = leaves(root, Layer("", "", {}), ())
    return [(element, layer._replace(order=order)) for order, (element, layer) in enumerate(found)]


def _tint(element: Element) -> bytes:
    """Alpha, red, green and blue."""
    digits = re.fullmatch("#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})", element.get("tintcolor", ""))
    return bytes.fromhex((digits[1] or "ff") + digits[2] if digits else "ffffffff")
