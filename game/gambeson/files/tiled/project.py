"""The classes and enums of a Tiled project. Maps name them, but leave their defaults and words out."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.documents import located, read_json, read_root
from gambeson.files.tiled.elements import as_text, name_of
from gambeson.files.tiled.from_json import as_property
from gambeson.files.tiled.limits import Budget

FOLDERS_SEARCHED = 3  # the map's own, and those above it
USES = ("property", "map", "layer", "object", "tile", "tileset")


class TiledClass(NamedTuple):
    members: dict[str, Element]  # each a <property> that holds its default
    declared_in: Path


class TiledEnum(NamedTuple):
    words: list[str]
    flags: bool

    def spelt(self, index: int) -> str:
        """What Tiled would have saved if the enum were saved as text."""
        if self.flags and index.bit_length() <= len(self.words):
            return ",".join(self.words[bit] for bit in range(index.bit_length()) if index >> bit & 1)
        return self.words[index] if index < len(self.words) else str(index)


class Project:
    def __init__(self, map_path: Path, warnings: list[str]) -> None:
        self.classes: dict[tuple[str, str], TiledClass] = {}  # by name and use
        self.enums: dict[str, TiledEnum] = {}
        folders = map_path.absolute().parents[:FOLDERS_SEARCHED]
        path = next((path for folder in folders for path in sorted(folder.glob("*.tiled-project"))), None)
        if path is None:
            return
        try:
            self._read(path)
        except BadInput as error:
            warnings.append(f"the project {path} cannot be read in full: {error}")
        except (AttributeError, KeyError, TypeError):
            warnings.append(
                f"the project {path} cannot be read in full: its types are not as Tiled saves them"
            )

    def _read(self, path: Path) -> None:
        document = read_json(path, Budget())
        for kind in document.get("propertyTypes", ()):
            name = as_text(kind["name"])
            if "values" in kind:
                self.enums[name] = TiledEnum([*map(as_text, kind["values"])], bool(kind.get("valuesAsFlags")))
            else:
                members = [as_property(member) for member in kind.get("members", ())]
                self._add(name, members, path, tuple(kind.get("useAs", USES)))
        if source := document.get("objectTypesFile"):
            try:
                self._read_object_types(located(as_text(source), path))
            except BadInput as error:
                raise error.within(f"object types {source!r}") from None

    def _read_object_types(self, path: Path) -> None:
        """Before Tiled 1.9, the classes of objects and tiles had a file of their own."""
        if path.suffix.lower() == ".json":
            for kind in read_json(path, Budget()):
                members = [as_property(member) for member in kind.get("properties", ())]
                self._add(as_text(kind["name"]), members, path, ("object", "tile"))
            return
        for kind in read_root(path, "objecttypes", Budget()):
            members = kind.findall("property")
            for member in members:
                member.set("value", member.get("default", ""))
            self._add(name_of(kind), members, path, ("object", "tile"))

    def _add(self, name: str, members: list[Element], path: Path, uses: tuple[str, ...]) -> None:
        added = TiledClass({name_of(member): member for member in members}, path)
        for use in uses:
            self.classes.setdefault((name, use), added)
