"""The default properties of classes. Tiled keeps them in its project file and leaves them out of maps."""

from pathlib import Path
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.documents import read_json
from gambeson.files.tiled.elements import Properties, as_text, class_of, merged, properties_of
from gambeson.files.tiled.limits import Budget

FOLDERS_SEARCHED = 3  # the map's own, and those above it


class Classes:
    def __init__(self, map_path: Path, warnings: list[str]) -> None:
        self._defaults: dict[str, Properties] = {}
        folders = map_path.absolute().parents[:FOLDERS_SEARCHED]
        project = next((path for folder in folders for path in sorted(folder.glob("*.tiled-project"))), None)
        try:
            if project:
                self._defaults = _defaults_in(project)
        except BadInput as error:
            warnings.append(f"the project {project} is ignored: {error}")

    def defaults(self, kind: str) -> Properties:
        return self._defaults.get(kind, {})

    def properties_of(self, element: Element) -> Properties:
        return merged(self.defaults(class_of(element)), properties_of(element))


def _defaults_in(project: Path) -> dict[str, Properties]:
    document = read_json(project, Budget())
    try:
        return {
            kind["name"]: {
                as_text(member["name"]): as_text(member["value"]).strip()
                for member in kind.get("members", ())
                # Tiled gives every member a value, so an empty or zero one was most likely never set.
                if isinstance(member.get("value"), str | int | float) and member["value"]
            }
            for kind in document.get("propertyTypes", ())
        }
    except (AttributeError, KeyError, TypeError):
        raise BadInput("its custom types are not as Tiled saves them") from None
