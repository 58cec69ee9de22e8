"""Custom properties as Tiled shows them: enums as words, paths from the map, and defaults filled in."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from gambeson.files.tiled.elements import Properties, class_of, merged, name_of, weight
from gambeson.files.tiled.limits import DEEPEST_CLASS, Budget, Limit
from gambeson.files.tiled.project import Project

# an enum's number says more here than a word such as "high"
COUNTS = ("level", "height", "elevation", "cost")
LABELS = ("name", "title")  # these describe only the thing that they are on
EXCEPTIONS_TO_TERRAIN = ("blocked", "cover")


def handed_on(properties: Properties) -> Properties:
    """What a tileset says of its tiles, or a nested class of its owner."""
    return {name: text for name, text in properties.items() if name.lower() not in LABELS}


def filled(properties: Properties) -> Properties:
    """An empty value overrides like any other, and then says nothing."""
    return {name: text for name, text in properties.items() if text}


class PropertyReader:
    def __init__(self, map_path: Path, budget: Budget, warnings: list[str]) -> None:
        self._map_path = map_path
        self._budget = budget
        self._warnings = warnings
        self._project = Project(map_path, warnings)
        self._defaults: dict[tuple[str, str], Properties] = {}

    def of(self, element: Element, use: str, declared_in: Path) -> Properties:
        """An element's own properties over its class's."""
        kind = class_of(element)
        return self.over_defaults(kind, use, self.own(element, kind, use, declared_in))

    def own(self, element: Element, kind: str, use: str, declared_in: Path) -> Properties:
        return self._texts(element.findall("properties/property"), self.members(kind, use), declared_in, 0)

    def over_defaults(self, kind: str, use: str, own: Properties) -> Properties:
        defaults = self._defaults_of(kind, use, 0)
        if any(text and name.lower() == "terrain" for name, text in own.items()):
            # A box that was left unticked in the class is no reason to open up a wall.
            defaults = {
                name: text
                for name, text in defaults.items()
                if text != "false" or name.lower() not in EXCEPTIONS_TO_TERRAIN
            }
        return merged(defaults, own)

    def members(self, kind: str, use: str) -> dict[str, Element]:
        found = self._project.classes.get((kind, use))
        return found.members if found else {}

    def _defaults_of(self, kind: str, use: str, depth: int) -> Properties:
        if (kind, use) not in self._defaults:
            self._defaults[kind, use] = {}  # for a class that holds itself
            if found := self._project.classes.get((kind, use)):
                members = filter(_was_set, found.members.values())
                self._defaults[kind, use] = filled(self._texts(members, {}, found.declared_in, depth))
        return self._defaults[kind, use]

    def _texts(
        self, saved: Iterable[Element], members: dict[str, Element], declared_in: Path, depth: int
    ) -> Properties:
        """The members of a nested class count as their owner's, unless it has its own of that name."""
        nested, own = [], {}
        for each in saved:
            name = name_of(each)
            # JSON leaves out the types of what is nested, so the class has to give them.
            typed = members[name] if name in members and not each.get("propertytype") else each
            form, kind = each.get("type") or typed.get("type"), typed.get("propertytype", "")
            if form == "class" and depth < DEEPEST_CLASS:
                defaults = {} if name in members else self._defaults_of(kind, "property", depth + 1)
                inner = each.findall("properties/property"), self.members(kind, "property")
                nested.append(handed_on(merged(defaults, self._texts(*inner, declared_in, depth + 1))))
                self._budget.spend(Limit.DETAILS, weight(nested[-1]))
            elif form not in ("class", "list"):
                text = (each.get("value") or each.text or "").strip()
                if text and form == "file":
                    text = self._from_the_map(text, declared_in)
                elif kind and form == "int" and re.fullmatch("[0-9]{1,10}", text):
                    text = self._word(name, kind, text)
                own[name] = text
        return merged(*nested, own)

    def _from_the_map(self, source: str, declared_in: Path) -> str:
        folder, home = declared_in.absolute().parent, self._map_path.absolute().parent
        if folder == home:
            return source
        path = folder / source.replace("\\", "/")
        with suppress(ValueError):  # on another drive
            path = Path(os.path.relpath(path, home))
        return path.as_posix()

    def _word(self, name: str, kind: str, digits: str) -> str:
        enum = self._project.enums.get(kind)
        if enum is None:
            self._warnings.append(
                f"the enum {kind!r} is saved as a number, and no .tiled-project near the map gives its words"
            )
            return digits
        word = enum.spelt(int(digits)).strip()
        return digits if name.lower() in COUNTS and not word.isdigit() else word


def _was_set(member: Element) -> bool:
    """Tiled gives every member a value, so a plain zero was most likely never chosen."""
    return member.get("value") not in ("0", "0.0") or bool(member.get("propertytype"))
